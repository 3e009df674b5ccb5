#include "core/analysis/diff/headings.h"

#include "core/model/area.h"
#include "core/rules/scan/counters.h"

namespace sortie {
namespace {

/// "trigger rnf1", but not "trigger trigger 3".
QString logicSubject(const Sentences& sentences, const QString& withNoun, const ElementRef& element)
{
    const QString name = sentences.name(element);
    return name.startsWith(withNoun.arg(QString())) ? name : withNoun.arg(name);
}

} // namespace

Heading headingOf(const Sentences& sentences, const Trigger& trigger)
{
    Heading heading{logicSubject(sentences, Tr::tr("trigger %1"), trigger.id),
                    sentences.trigger(trigger)};
    if (const auto* event = trigger.as<EventTrigger>())
        heading.floor = event->floor;
    if (const auto* tile = trigger.as<TileTriggerData>(); tile && !tile->places.empty())
        heading.floor = tile->places.front().floor;
    return heading;
}

Heading headingOf(const Sentences& sentences, const Team& team)
{
    return {logicSubject(sentences, Tr::tr("team %1"), team.id), sentences.team(team)};
}

Heading headingOf(const Sentences& sentences, const Dialogue& dialogue)
{
    return {logicSubject(sentences, Tr::tr("dialogue %1"), dialogue.id)};
}

Heading headingOf(const Sentences& sentences, const Variable& variable)
{
    const QString noun = counterOf(sentences.rules(), variable.id)
                             ? Tr::tr("counter %1")
                             : translatedLabel(sentences.rules().terms.variable);
    return {logicSubject(sentences, noun, variable.id)};
}

Heading headingOf(const Sentences& sentences, const PlacedObject& object)
{
    const QString type = sentences.type(object.type);
    return {Tr::tr("object %1").arg(sentences.name(object.id)),
            object.house == noHouse ? type
                                    : Tr::tr("%1 of %2").arg(type, sentences.name(object.house)),
            object.floor, object.cell()};
}

Heading headingOf(const Sentences& sentences, const Waypoint& waypoint)
{
    return {logicSubject(sentences, Tr::tr("waypoint %1"), waypoint.id),
            sentences.name(waypoint.cell), waypoint.floor, waypoint.cell};
}

Heading headingOf(const Sentences& sentences, const Region& region)
{
    Heading heading{.subject = logicSubject(
                        sentences, translatedLabel(sentences.rules().terms.region), region.id),
                    .floor = region.floor};
    if (std::holds_alternative<PaintedCells>(region.area))
        return heading;
    const Box box = boundsOf(region.area);
    const auto corner = [](int x, int y) {
        return QString("%1,%2").arg(x / double{cellSpan}).arg(y / double{cellSpan});
    };
    heading.summary = (std::holds_alternative<Circle>(region.area) ? Tr::tr("circle from %1 to %2")
                                                                   : Tr::tr("from %1 to %2"))
                          .arg(corner(box.left, box.top), corner(box.right, box.bottom));
    heading.place = cellOf(middleOf(region.area));
    return heading;
}

Heading headingOf(const Sentences& sentences, const Floor& floor)
{
    return {sentences.scenario().floors.size() == 1
                ? Tr::tr("map")
                : logicSubject(sentences, Tr::tr("floor %1"), floor.id),
            QString("%1×%2").arg(floor.width).arg(floor.height), floor.id};
}

} // namespace sortie
