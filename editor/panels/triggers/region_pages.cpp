// The inspector's pages for a region and for a region trigger.

#include "core/edit/places.h"
#include "core/edit/story.h"
#include "core/edit/triggers.h"
#include "core/model/area.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/region/watched_areas.h"
#include "editor/canvas/canvas.h"
#include "editor/forms/common_fields.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/triggers/trigger_pages.h"
#include "editor/widgets/focus.h"
#include "editor/widgets/small_widgets.h"

#include <QMainWindow>

namespace sortie {
namespace {

enum class AreaShape : std::uint8_t { Rectangle, Circle, Painted };

/// Another shape over about the same ground.
Area reshaped(const Area& area, AreaShape shape, CellRect floor)
{
    if (static_cast<AreaShape>(area.index()) == shape)
        return area;
    const Box box = boxOf(cellsAround(area));
    if (shape == AreaShape::Circle)
        return Circle{middleOf(area), std::max(box.right - box.left, box.bottom - box.top) / 2};
    return shape == AreaShape::Rectangle ? Area(box) : Area(PaintedCells{cellsOf(area, floor)});
}

int wholeCells(int length)
{
    return qRound(static_cast<double>(length) / cellSpan);
}

void addAreaFields(Form& form, const Rows<Region>& regions)
{
    form.addChoice(
        Tr::tr("Shape"),
        regions.bind(
            [](const Region& region) { return static_cast<AreaShape>(region.area.index()); },
            [&form](Region& region, AreaShape shape) {
                region.area = reshaped(region.area, shape,
                                       form.document().scenario().floors[region.floor].rect());
            }),
        {{AreaShape::Rectangle, Tr::tr("Rectangle")},
         {AreaShape::Circle, Tr::tr("Circle")},
         {AreaShape::Painted, Tr::tr("Painted cells")}});
    const auto anchor = [](const Region& region) {
        const Box box = boundsOf(region.area);
        return cellOf(std::holds_alternative<Circle>(region.area) ? middleOf(region.area)
                                                                  : Point{box.left, box.top});
    };
    form.addPlace(Tr::tr("Position"),
                  regions.bind(anchor,
                               [anchor](Region& region, Cell to) {
                                   region.area =
                                       movedBy(region.area, (to.x - anchor(region).x) * cellSpan,
                                               (to.y - anchor(region).y) * cellSpan);
                               }),
                  regions.bind(&Region::floor));

    const NumberRange cells{1, 1024};
    const Rows<Box> boxes =
        regions.parts([](auto& region) { return std::get_if<Box>(&region.area); });
    Form& sides = form.addGroup([boxes] { return boxes.only() != nullptr; });
    sides.addNumber(
        Tr::tr("Width"),
        boxes.bind([](const Box& box) { return wholeCells(box.right - box.left); },
                   [](Box& box, int width) { box.right = box.left + width * cellSpan; }),
        cells);
    sides.addNumber(
        Tr::tr("Height"),
        boxes.bind([](const Box& box) { return wholeCells(box.bottom - box.top); },
                   [](Box& box, int height) { box.bottom = box.top + height * cellSpan; }),
        cells);
    const Rows<Circle> circles =
        regions.parts([](auto& region) { return std::get_if<Circle>(&region.area); });
    form.showWhen(
        form.addNumber(
            Tr::tr("Radius"),
            circles.bind([](const Circle& circle) { return wholeCells(circle.radius); },
                         [](Circle& circle, int radius) { circle.radius = radius * cellSpan; }),
            cells),
        [circles] { return circles.only() != nullptr; });
}

void hangTriggerOnRegion(MapWorkbench& workbench, bool startsDialogue)
{
    Document& document = *workbench.document();
    ElementRef made;
    document.edit(Tr::tr("New trigger"), [&](Scenario& scenario) {
        Trigger trigger = regionTriggerOn(scenario, document.selected<RegionId>().at(0));
        const auto dialogue = startsDialogue ? std::optional(addDialogue(scenario)) : std::nullopt;
        if (dialogue)
            std::get<RegionTrigger>(trigger.body).actions(Stage::Enter) = {
                {RegionAction::StartDialogue, {*dialogue}}};
        const TriggerId id = addTrigger(scenario, std::move(trigger));
        made = dialogue ? ElementRef(*dialogue) : id;
    });
    document.reveal(made);
    if (startsDialogue)
        focusField(*workbench.panel("inspector"), Tr::tr("Text"));
}

void addRegionFields(Form& form)
{
    const Rows<Region> regions = selectedRows(form.workbench(), &Scenario::regions);
    form.addSummary([] { return Tr::tr("Region"); });
    addNameField(form, onlySelected<RegionId>(form));
    addAreaFields(form, regions);
    form.addHeading(Tr::tr("On entry"));
    form.addButtons({{Tr::tr("Add a Trigger"), "trigger",
                      [&form] { hangTriggerOnRegion(form.workbench(), false); }}});
    form.showWhen(form.addButtons({{Tr::tr("Start a Dialogue"), "dialogue",
                                    [&form] { hangTriggerOnRegion(form.workbench(), true); }}}),
                  form.gameHas(Feature::Dialogues));
    addUsersField(form, onlySelected<RegionId>(form));
    form.showWhen(form.addProperties(regions.bind(&Region::properties)),
                  form.gameHas(Feature::Properties));
}

void addRegionsAtCell(Form& form)
{
    const auto regions = [&form] {
        const Document& document = form.document();
        std::vector<ElementRef> holding;
        for (const Region& region : document.scenario().regions) {
            if (region.floor == document.currentFloor().id
                && areaContains(region.area, centreOf(document.selected<Cell>().at(0))))
                holding.emplace_back(region.id);
        }
        return holding;
    };
    form.showWhen(form.addLinks(Tr::tr("Regions"), regions),
                  [regions] { return !regions().empty(); });
}

void addRegionTriggerFields(Form& form)
{
    const Rows<RegionTrigger> triggers = selectedBodies<RegionTrigger>(form.workbench());
    const ClausePlace condition{TriggerKind::Region, Role::Condition};
    const auto addStage = [&](Stage stage, const QString& title) {
        form.addHeading(title);
        form.addClauses(title, triggers.bind([stage](auto& trigger) -> auto& {
            return trigger.actions(stage);
        }),
                        {TriggerKind::Region, Role::Action});
    };
    form.addChoice(
        Tr::tr("Repeat"), triggers.bind(&RegionTrigger::repeats),
        {{false, Tr::tr("Once"), Tr::tr("Fires on the first entry, and then leaves the manager.")},
         {true, Tr::tr("On each entry"),
          Tr::tr("Fires on each entry, and not while the subject stays inside.")}});
    form.addClause(Tr::tr("When"), triggers.bind(&RegionTrigger::when), condition);
    addStage(Stage::Enter, Tr::tr("Do"));
    form.addHeading(Tr::tr("Only if"));
    form.addClauses(Tr::tr("Only if"), triggers.bind(&RegionTrigger::conditions), condition);
    addStage(Stage::CleanUp, Tr::tr("After its actions have ended"));
    addStage(Stage::Leave, Tr::tr("When the subject leaves"));
    addStage(Stage::Init, Tr::tr("When it is added"));
    form.addCheck(Tr::tr("Dormant until an action adds it"),
                  triggers.bind(&RegionTrigger::dormant));
}

/// On the selected region, or else on a new one in the middle of the view.
Trigger regionTriggerInSight(MapWorkbench& workbench, Scenario& scenario)
{
    const Document& document = *workbench.document();
    if (const auto selected = document.selected<RegionId>(); !selected.empty())
        return regionTriggerOn(scenario, selected.front());
    const Floor& floor = document.currentFloor();
    const QPoint middle = workbench.canvas().view().centre.toPoint();
    const CellRect cells =
        CellRect{middle.x(), middle.y(), 1, 1}.grown(1).intersected(floor.bounds);
    const RegionId region =
        addRegion(scenario, floor.id, boxOf(cells.isEmpty() ? floor.bounds : cells));
    return regionTriggerOn(scenario, region);
}

QString subjectTitleOf(const Document& document, const Trigger& trigger)
{
    const Clause& when = trigger.as<RegionTrigger>()->when;
    const auto position = subjectPositionOf(when);
    if (!position || *position >= when.arguments.size())
        return {};
    return Sentences(document.scenario(), document.rules())
        .argument(findEntry(when.word)->parameters[*position], when.arguments[*position]);
}

} // namespace

void installRegionPages(MapWorkbench& workbench, EditorExtensions& extensions)
{
    extensions.inspectorPages.push_back({40,
                                         [](const Document& document) {
                                             return document.scenario().has(Feature::Regions)
                                                    && selectsOnly<RegionId>(document);
                                         },
                                         addRegionFields});
    extensions.inspectorPages.push_back({45,
                                         [](const Document& document) {
                                             return document.scenario().has(Feature::Regions)
                                                    && selectsOnly<Cell>(document);
                                         },
                                         addRegionsAtCell});
    addTriggerKind(workbench, extensions,
                   {.kind = TriggerKind::Region,
                    .actionId = "trigger.new-region",
                    .actionTitle = Tr::tr("New Region Trigger"),
                    .games = Feature::RegionTriggers,
                    .make = std::bind_front(regionTriggerInSight, std::ref(workbench)),
                    .addFields = addRegionTriggerFields,
                    .owner = subjectTitleOf});
}

} // namespace sortie
