#include "core/analysis/trials/report/drawing.h"

#include "core/model/tr.h"
#include "core/play/trace_text.h"
#include "core/rules/starts.h"
#include "core/rules/vocabulary/sentences.h"

#include <set>

namespace sortie::trials {
namespace {

double widthOfLetter(QChar letter)
{
    constexpr char16_t firstIdeograph = 0x2E80;
    return letterHeight * (letter.unicode() >= firstIdeograph ? 1 : letter.isUpper() ? 0.7 : 0.58);
}

} // namespace

const Hotspot* Drawing::hotspotAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        hotspots, [&](const Hotspot& hotspot) { return hotspot.area.contains(point); });
    return found == hotspots.end() ? nullptr : &*found;
}

double widthOfText(QStringView text)
{
    return std::transform_reduce(text.begin(), text.end(), 0.0, std::plus(), widthOfLetter);
}

QString shortened(QString text, double width)
{
    if (widthOfText(text) <= width)
        return text;
    qsizetype kept = 0;
    for (double used = letterHeight; (used += widthOfLetter(text[kept])) <= width;)
        ++kept;
    text.truncate(text[kept].isLowSurrogate() ? kept - 1 : kept);
    return text + u'…';
}

QString Sheet::name(const ElementRef& element) const
{
    return Sentences(report.scenario, *report.rules).name(element);
}

QString Sheet::clock(int frame) const
{
    return frameClock(frame, *report.rules);
}

QString Sheet::text(Moment moment) const
{
    return Tr::tr("Seed %1 at %2").arg(report.plan.seedOf(moment.run)).arg(clock(moment.frame));
}

Hotspot Sheet::hotspot(QRectF area, const QString& tip, Moment moment, ElementRef subject,
                       std::optional<Location> where) const
{
    if (isEarlier)
        return {area, Tr::tr("Before: %1").arg(tip)};
    return {area, tip + '\n' + text(moment), Link{figures.difficulty, moment, subject, where}};
}

Colour Sheet::colourOf(WaypointId start) const
{
    for (const auto& [house, home] : figures.homes) {
        if (home == start)
            return colourOf(house);
    }
    return colourOf(HouseId{firstSeat.value + start.value});
}

Colour Sheet::colourOf(HouseId house) const
{
    const auto ownColour = [&](HouseId id) {
        const HouseType* type = report.rules->findHouse(id);
        return type ? type->colour : Colour{0x808080};
    };
    constexpr std::array<Colour, 4> spares{{{0xA05CD6}, {0x1FA8A0}, {0xD66BA8}, {0x8C9A2B}}};
    size_t repeats = 0;
    std::set<std::uint32_t> taken;
    for (const auto& [other, amounts] : figures.houses) {
        const bool isRepeat = !taken.insert(ownColour(other).rgb).second;
        if (other == house && isRepeat)
            return spares.at(repeats % spares.size());
        repeats += isRepeat ? 1 : 0;
    }
    return ownColour(house);
}

QString percentText(double share)
{
    // What is rare must not read as never, nor as twice as likely.
    const double rarity = std::min(share, 1 - share);
    if (rarity > 0 && rarity < 0.0095)
        return QString::number(std::clamp(share * 100, 0.1, 99.9), 'f', 1) + '%';
    return QString::number(qRound(share * 100)) + '%';
}

QString intervalText(Share share)
{
    const Interval interval = intervalOf(share);
    return QString("%1 (%2–%3)")
        .arg(percentText(share.value()), percentText(interval.low).chopped(1),
             percentText(interval.high));
}

QString titleOf(Ending ending)
{
    return std::array{Tr::tr("Won"), Tr::tr("Lost"), Tr::tr("Drawn"), Tr::tr("Unfinished")}.at(
        static_cast<size_t>(ending));
}

Paint paintOf(Ending ending)
{
    return {std::array{Ink::Good, Ink::Bad, Ink::Caution, Ink::Neutral}.at(
        static_cast<size_t>(ending))};
}

} // namespace sortie::trials
