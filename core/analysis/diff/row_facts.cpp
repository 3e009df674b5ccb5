#include "core/analysis/diff/facts.h"
#include "core/model/open/area.h"
#include "core/rules/open/tile_types.h"
#include "core/rules/starcraft/wording.h"
#include "core/rules/vocabulary/red_alert_words.h"

namespace sortie {
namespace {

/// "trigger rnf1", but not "trigger trigger 3".
QString logicSubject(const Sentences& sentences, const QString& withNoun, const ElementRef& element)
{
    const QString name = sentences.name(element);
    return name.startsWith(withNoun.arg(QString())) ? name : withNoun.arg(name);
}

template <class IdType>
QString referenceFact(const Sentences& sentences, const Ref<IdType>& ref)
{
    return sentences.argument({}, std::visit([](const auto& held) { return Argument(held); }, ref));
}

/// In cells, with a fraction only off their centres.
QString positionFact(Point point)
{
    const auto axis = [](int value) {
        return QString::number((value - cellSpan / 2.0) / cellSpan);
    };
    return axis(point.x) + ',' + axis(point.y);
}

void addBodyFacts(Facts& facts, const Sentences& sentences, const EventTrigger& trigger)
{
    const QStringList repeats{Tr::tr("Once"), Tr::tr("Once, after all"), Tr::tr("Every time")};
    const QStringList modes{Tr::tr("No second event"), Tr::tr("And"), Tr::tr("Or"),
                            Tr::tr("Linked")};
    const auto wordFor = [](const QStringList& words, auto value) {
        return words.value(static_cast<int>(value), QString::number(static_cast<int>(value)));
    };
    facts.add(Tr::tr("owner"), sentences.name(trigger.owner));
    facts.add(Tr::tr("repeat"), wordFor(repeats, trigger.persistence));
    facts.add(Tr::tr("combine"), wordFor(modes, trigger.mode));
    if (!trigger.cells.empty()
        && std::ranges::count(trigger.events, Word(RaEvent::ZoneEntry), &Clause::word) > 0)
        facts.add(Tr::tr("zone"), sentences.name(trigger.cells.back()));
    facts.lists = {{Tr::tr("event %1"),
                    {trigger.events.begin(), trigger.events.begin() + trigger.eventsInUse()}},
                   {Tr::tr("action %1"),
                    {trigger.actions.begin(), trigger.actions.begin() + trigger.actionsInUse()}}};
    facts.floor = trigger.floor;
    facts.area = trigger.cells;
}

void addBodyFacts(Facts& facts, const Sentences& sentences, const ScanTrigger& trigger)
{
    facts.add(Tr::tr("owner"), ownersText(sentences, trigger.owners));
    facts.addNumber(Tr::tr("flags"), trigger.flags);
    facts.lists = {{Tr::tr("condition %1"), trigger.conditions},
                   {Tr::tr("action %1"), trigger.actions}};
}

void addBodyFacts(Facts& facts, const Sentences&, const RegionTrigger& trigger)
{
    facts.addFlag(Tr::tr("repeat"), trigger.repeats);
    facts.addFlag(Tr::tr("dormant"), trigger.dormant);
    facts.lists = {{Tr::tr("event %1"), {trigger.when}},
                   {Tr::tr("condition %1"), trigger.conditions},
                   {Tr::tr("action %1 when added"), trigger.actions(Stage::Init)},
                   {Tr::tr("action %1"), trigger.actions(Stage::Enter)},
                   {Tr::tr("action %1 on leaving"), trigger.actions(Stage::Leave)},
                   {Tr::tr("action %1 afterwards"), trigger.actions(Stage::CleanUp)}};
}

void addBodyFacts(Facts& facts, const Sentences& sentences, const TileTriggerData& trigger)
{
    facts.add(Tr::tr("type"), tileTypeTitle(trigger.type));
    facts.add(Tr::tr("tile"), QString("%1:%2").arg(trigger.look.set).arg(trigger.look.index));
    facts.addFlag(Tr::tr("blocks"), trigger.blocks);
    QStringList elsewhere;
    for (const TilePlace& place : trigger.places) {
        facts.floor = trigger.places[0].floor;
        if (place.floor == facts.floor)
            facts.area.push_back(place.cell);
        else
            elsewhere << sentences.name(place.floor) + ' ' + positionFact(centreOf(place.cell));
    }
    facts.add(Tr::tr("on other floors"), listText(elsewhere));
    facts.addProperties(sentences, trigger.properties);
    facts.lists = {{Tr::tr("condition %1"), trigger.conditions},
                   {Tr::tr("action %1"), trigger.actions}};
}

QString dialogueJumpFact(const Scenario& scenario, const DialogueJump& jump)
{
    return jump.ends ? Tr::tr("the end") : scenario.shown(jump.label);
}

} // namespace

Facts factsOf(const Sentences& sentences, const Trigger& trigger)
{
    const Scenario& scenario = sentences.scenario();
    Facts facts{logicSubject(sentences, Tr::tr("trigger %1"), trigger.id),
                sentences.trigger(trigger)};
    facts.addFlag(Tr::tr("enabled"), trigger.enabled);
    facts.add(Tr::tr("folder"), scenario.shown(trigger.folder));
    facts.add(Tr::tr("note"), scenario.shown(trigger.note));
    facts.add(Tr::tr("colour"), trigger.colour ? colourFact(*trigger.colour) : QString());
    std::visit([&](const auto& body) { addBodyFacts(facts, sentences, body); }, trigger.body);
    return facts;
}

Facts factsOf(const Sentences& sentences, const Team& team)
{
    Facts facts{logicSubject(sentences, Tr::tr("team %1"), team.id), sentences.team(team)};
    facts.add(Tr::tr("house"), sentences.name(team.house));
    facts.add(Tr::tr("members"),
              team.members.empty() ? QString() : sentences.team({.members = team.members}));
    facts.add(Tr::tr("origin"), team.origin ? sentences.name(*team.origin) : QString());
    facts.add(Tr::tr("trigger"), referenceFact(sentences, team.trigger));
    facts.addFlag(Tr::tr("avoids threats"), team.avoidsThreats);
    facts.addFlag(Tr::tr("suicide"), team.suicide);
    facts.addFlag(Tr::tr("autocreate"), team.autocreate);
    facts.addFlag(Tr::tr("prebuild"), team.prebuild);
    facts.addFlag(Tr::tr("reinforceable"), team.reinforceable);
    facts.addNumber(Tr::tr("priority"), team.priority);
    facts.addNumber(Tr::tr("automatic teams"), team.max);
    facts.add(Tr::tr("note"), sentences.scenario().shown(team.note));
    facts.lists = {{Tr::tr("step %1"), team.script}};
    return facts;
}

Facts factsOf(const Sentences& sentences, const Dialogue& dialogue)
{
    const Scenario& scenario = sentences.scenario();
    Facts facts{logicSubject(sentences, Tr::tr("dialogue %1"), dialogue.id)};
    const auto addPart = [&](const QString& label, const auto& part) {
        facts.add(label, Tr::tr("“%1”").arg(scenario.shown(part.text)));
        facts.add(Tr::tr("%1 leads to").arg(label), dialogueJumpFact(scenario, part.next));
        facts.lists.push_back(
            {label + Tr::tr(", ", "between items") + Tr::tr("condition %1"), part.conditions});
        facts.lists.push_back(
            {label + Tr::tr(", ", "between items") + Tr::tr("action %1"), part.actions});
    };
    for (int number = 1; const DialogueLine& line : dialogue.lines) {
        const QString label = Tr::tr("line %1").arg(number++);
        addPart(label, line);
        facts.add(Tr::tr("%1 speaker").arg(label), scenario.shown(line.speaker));
        facts.add(Tr::tr("%1 label").arg(label), scenario.shown(line.label));
        for (int choice = 1; const DialogueChoice& each : line.choices)
            addPart(Tr::tr("%1, choice %2").arg(label).arg(choice++), each);
    }
    return facts;
}

Facts factsOf(const Sentences& sentences, const Variable& variable)
{
    const Game game = sentences.scenario().game;
    const QString noun = game == Game::Open       ? Tr::tr("variable %1")
                         : game == Game::RedAlert ? Tr::tr("global %1")
                                                  : Tr::tr("switch %1");
    Facts facts{logicSubject(sentences, noun, variable.id)};
    facts.addNumber(Tr::tr("first value"), variable.initial);
    return facts;
}

Facts factsOf(const Sentences& sentences, const PlacedObject& object)
{
    const Cell cell = object.cell();
    Facts facts{.subject = Tr::tr("object %1").arg(sentences.name(object.id)),
                .floor = object.floor,
                .place = cell};
    const QString type = sentences.type(object.type);
    facts.summary =
        object.house == noHouse ? type : Tr::tr("%1 of %2").arg(type, sentences.name(object.house));
    facts.add(Tr::tr("type"), object.type.key);
    facts.add(Tr::tr("house"), sentences.name(object.house));
    facts.add(Tr::tr("floor"), sentences.name(object.floor));
    facts.add(Tr::tr("place"), positionFact(object.position));
    facts.addNumber(Tr::tr("facing"), object.facing.value);
    facts.add(Tr::tr("health"), QString("%1%").arg(object.health * 100.0 / fullHealth, 0, 'g', 3));
    facts.add(Tr::tr("order"), sentences.argument({.options = orderOptions()},
                                                  Number{static_cast<int>(object.order)}));
    facts.add(Tr::tr("trigger"), referenceFact(sentences, object.trigger));
    facts.addFlag(Tr::tr("sellable"), object.sellable);
    facts.addFlag(Tr::tr("repaired"), object.rebuild);
    const UnitDetails details = object.details.value_or(UnitDetails{});
    facts.addNumber(Tr::tr("shields"), details.shields);
    facts.addNumber(Tr::tr("energy"), details.energy);
    facts.addNumber(Tr::tr("resources"), details.resources);
    facts.addFlag(Tr::tr("invincible"), details.invincible);
    facts.addProperties(sentences, object.properties);
    return facts;
}

Facts factsOf(const Sentences& sentences, const Waypoint& waypoint)
{
    Facts facts{.subject = logicSubject(sentences, Tr::tr("waypoint %1"), waypoint.id),
                .summary = sentences.name(waypoint.cell),
                .floor = waypoint.floor,
                .place = waypoint.cell};
    facts.add(Tr::tr("floor"), sentences.name(waypoint.floor));
    facts.add(Tr::tr("place"), positionFact(centreOf(waypoint.cell)));
    facts.addProperties(sentences, waypoint.properties);
    return facts;
}

Facts factsOf(const Sentences& sentences, const Region& region)
{
    const bool isLocation = sentences.scenario().game == Game::StarCraft;
    Facts facts{.subject = logicSubject(
                    sentences, isLocation ? Tr::tr("location %1") : Tr::tr("region %1"), region.id),
                .floor = region.floor,
                .place = cellOf(middleOf(region.area))};
    if (const auto* painted = std::get_if<PaintedCells>(&region.area)) {
        facts.area = painted->cells;
        facts.place.reset();
    } else {
        const Box box = boundsOf(region.area);
        const auto corner = [](int x, int y) {
            return QString("%1,%2").arg(x / double{cellSpan}).arg(y / double{cellSpan});
        };
        facts.summary =
            (std::holds_alternative<Circle>(region.area) ? Tr::tr("circle from %1 to %2")
                                                         : Tr::tr("from %1 to %2"))
                .arg(corner(box.left, box.top), corner(box.right, box.bottom));
    }
    facts.add(Tr::tr("floor"), sentences.name(region.floor));
    facts.add(Tr::tr("area"), facts.summary);
    facts.addNumber(Tr::tr("excluded heights"), region.excludedHeights);
    facts.addProperties(sentences, region.properties);
    return facts;
}

Facts factsOf(const Sentences& sentences, const Floor& floor)
{
    const CellRect& bounds = floor.bounds;
    Facts facts{.subject = sentences.scenario().floors.size() == 1
                               ? Tr::tr("map")
                               : logicSubject(sentences, Tr::tr("floor %1"), floor.id),
                .summary = QString("%1×%2").arg(floor.width).arg(floor.height),
                .floor = floor.id};
    QStringList layers;
    for (const Layer& layer : floor.layers)
        layers << sentences.scenario().shown(layer.name);
    facts.add(Tr::tr("size"), facts.summary);
    facts.add(
        Tr::tr("bounds"),
        Tr::tr("%1×%2 at %3,%4").arg(bounds.width).arg(bounds.height).arg(bounds.x).arg(bounds.y));
    facts.add(Tr::tr("layers"), listText(layers));
    facts.addProperties(sentences, floor.properties);
    return facts;
}

} // namespace sortie
