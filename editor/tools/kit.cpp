#include "editor/tools/kit.h"

#include "editor/app/workbench.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"

#include <QAction>

namespace sortie {

Kit& Kit::of(Workbench& workbench)
{
    Kit* kit = workbench.findChild<Kit*>({}, Qt::FindDirectChildrenOnly);
    return *(kit ? kit : new Kit(workbench));
}

Kit::Kit(Workbench& workbench) : QObject(&workbench), m_workbench(workbench)
{
    connect(&workbench, &Workbench::documentChanged, this, &Kit::suitDocument);
    connect(&workbench, &Workbench::selectionChanged, this, [this] {
        if (!m_workbench.document()->selection().empty())
            setArea({});
    });
    connect(&workbench, &Workbench::scenarioChanged, this, [this](const Change& change) {
        // Tiles name their sheets by position.
        if (m_workbench.document()->scenario().ownGame.sheets.size()
            < change.before.ownGame.sheets.size()) {
            m_stamp = {};
            emit changed();
        }
    });
    connect(this, &Kit::changed, &workbench.canvas(), qOverload<>(&Canvas::update));
}

void Kit::suitDocument()
{
    m_area = {};
    m_stamp = {};
    m_type = {};
    m_facing = {};
    m_brushSizes.clear();
    if (const Document* document = m_workbench.document()) {
        const Scenario& scenario = document->scenario();
        m_house = scenario.game == Game::RedAlert ? scenario.settings.player : HouseId{0};
    }
    emit changed();
}

void Kit::chooseToolUnless(std::initializer_list<const char*> suitable)
{
    const bool suits = std::ranges::any_of(suitable, [this](const char* id) {
        return m_workbench.action(QByteArray("tool.") + id)->isChecked();
    });
    if (!suits)
        m_workbench.chooseTool(*suitable.begin());
}

std::vector<ElementRef> Kit::selectable(std::vector<ElementRef> elements) const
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

void Kit::takeStamp(TileStamp stamp)
{
    m_stamp = std::move(stamp);
    chooseToolUnless({"brush", "line", "rectangle", "fill"});
    emit stampTaken();
    emit changed();
}

void Kit::takeType(TypeName type)
{
    m_type = std::move(type);
    const ObjectType* found = m_workbench.document()->rules().findType(m_type);
    if (found && found->kind == ObjectKind::Building)
        chooseToolUnless({"object", "base"});
    else
        chooseToolUnless({"object"});
    emit typeTaken();
    emit changed();
}

void Kit::setHouse(HouseId house)
{
    if (std::exchange(m_house, house) != house)
        emit changed();
}

void Kit::setFacing(Facing facing)
{
    m_facing = facing;
    emit changed();
}

void Kit::setBrushSize(const Tool* tool, int size)
{
    size = std::clamp(size, 1, largestBrush);
    if (brushSize(tool) == size)
        return;
    m_brushSizes.insert(tool, size);
    emit changed();
}

void Kit::setVariesTiles(bool varies)
{
    if (std::exchange(m_variesTiles, varies) != varies)
        emit changed();
}

void Kit::setArea(CellRect area)
{
    if (std::exchange(m_area, area) != area)
        emit changed();
}

void Kit::offerOnly(std::optional<QSet<int>> sets)
{
    m_offeredSets = std::move(sets);
    emit offerChanged();
}

} // namespace sortie
