#include "editor/tools/tool_settings.h"

#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"

#include <QAction>

namespace sortie {

ToolSettings::ToolSettings(MapWorkbench& workbench) : QObject(&workbench), m_workbench(workbench)
{
    connect(&workbench, &Workbench::documentChanged, this, &ToolSettings::suitDocument);
    connect(&workbench, &Workbench::selectionChanged, this, [this] {
        if (!m_workbench.document()->selection().empty())
            setArea({});
    });
    connect(&workbench, &Workbench::scenarioChanged, this, [this](const Change& change) {
        // Tiles name their sheets by position.
        if (m_workbench.document()->scenario().definitions.sheets.size()
            < change.before.definitions.sheets.size()) {
            m_stamp = {};
            emit changed();
        }
    });
    connect(this, &ToolSettings::changed, &workbench.canvas(), qOverload<>(&Canvas::update));
}

void ToolSettings::suitDocument()
{
    m_area = {};
    m_stamp = {};
    m_type = {};
    m_facing = {};
    m_brushSizes.clear();
    if (const Document* document = m_workbench.document()) {
        const Scenario& scenario = document->scenario();
        const bool hasPlayer = hasChoiceOfPlayer(scenario.ruleset) || scenario.has(Feature::Hero);
        m_house = hasPlayer ? scenario.settings.player : HouseId{0};
    }
    emit changed();
}

std::vector<ElementRef> ToolSettings::selectable(std::vector<ElementRef> elements) const
{
    const Document& document = *m_workbench.document();
    const SelectionFilter& filter = m_selectionFilter;
    std::erase_if(elements, [&](const ElementRef& element) {
        const auto* id = std::get_if<ObjectId>(&element);
        if (!id)
            return filter.kind || filter.house;
        const PlacedObject& object = document.scenario().objects[*id];
        const ObjectType* type = document.rules().findType(object.type);
        return (filter.kind && (!type || type->kind != filter.kind))
               || (filter.house && object.house != filter.house);
    });
    return elements;
}

void ToolSettings::takeStamp(TileStamp stamp)
{
    m_stamp = std::move(stamp);
    if (m_workbench.chosenTool().lays != Lays::Tiles)
        m_workbench.chooseTool("brush");
    emit stampTaken();
    emit changed();
}

void ToolSettings::takeType(TypeName type)
{
    m_type = std::move(type);
    const ObjectType* found = m_workbench.document()->rules().findType(m_type);
    const bool isBuilding = found && found->kind == ObjectKind::Building;
    const Lays lays = m_workbench.chosenTool().lays;
    if (lays != Lays::Objects && !(isBuilding && lays == Lays::Buildings))
        m_workbench.chooseTool("object");
    emit typeTaken();
    emit changed();
}

void ToolSettings::setHouse(HouseId house)
{
    if (std::exchange(m_house, house) != house)
        emit changed();
}

void ToolSettings::setFacing(Facing facing)
{
    m_facing = facing;
    emit changed();
}

void ToolSettings::setBrushSize(const Tool* tool, int size)
{
    size = std::clamp(size, 1, largestBrush);
    if (brushSize(tool) == size)
        return;
    m_brushSizes.insert(tool, size);
    emit changed();
}

void ToolSettings::setVariesTiles(bool varies)
{
    if (std::exchange(m_variesTiles, varies) != varies)
        emit changed();
}

void ToolSettings::setArea(CellRect area)
{
    if (std::exchange(m_area, area) != area)
        emit changed();
}

void ToolSettings::offerOnly(std::optional<QSet<int>> sets)
{
    m_offeredSets = std::move(sets);
    emit offerChanged();
}

} // namespace sortie
