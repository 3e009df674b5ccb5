#include "core/edit/adjusting.h"

#include "core/model/tr.h"
#include "core/rules/design/variants.h"

#include <QRegularExpression>

#include <cmath>

namespace sortie {
namespace {

std::optional<Adjustment> readFactor(const QString& text)
{
    static const QRegularExpression product(R"(^\s*([x×*/÷])\s*(\d{0,4}[.,]?\d{1,4})\s*$)");
    const QRegularExpressionMatch match = product.match(text);
    const double number = match.captured(2).replace(',', '.').toDouble();
    if (number <= 0)
        return std::nullopt;
    return Adjustment{QStringView(u"/÷").contains(match.captured(1)) ? 1 / number : number};
}

double signOf(const QString& sign)
{
    return sign == "+" ? 1 : -1;
}

} // namespace

std::int64_t Adjustment::of(std::int64_t units, int unitSize, std::int64_t least) const
{
    const double result = static_cast<double>(units) * factor + offset / unitSize;
    return std::llround(std::clamp(result, static_cast<double>(least), double{INT_MAX}));
}

Result<Adjustment> readTimeAdjustment(const QString& text)
{
    static const QRegularExpression sum(
        R"(^\s*([-+−])\s*(?:(\d{1,3}):(\d\d)|(\d{1,5}) ?([sm]))\s*$)");
    if (const QRegularExpressionMatch match = sum.match(text); match.hasMatch()) {
        const int seconds = match.captured(2).toInt() * 60 + match.captured(3).toInt()
                            + match.captured(4).toInt() * (match.captured(5) == "m" ? 60 : 1);
        return Adjustment{1, signOf(match.captured(1)) * seconds * 1000};
    }
    if (const auto factor = readFactor(text))
        return *factor;
    return Error{Tr::tr("Type a change such as +2:00, -30s or ×0.75.")};
}

Result<Adjustment> readCountAdjustment(const QString& text)
{
    static const QRegularExpression sum(R"(^\s*([-+−])\s*(\d{1,3})\s*$)");
    if (const QRegularExpressionMatch match = sum.match(text); match.hasMatch())
        return Adjustment{1, signOf(match.captured(1)) * match.captured(2).toInt()};
    if (const auto factor = readFactor(text))
        return *factor;
    return Error{Tr::tr("Type a change such as +1, -2 or ×1.5.")};
}

void adjustTimes(Scenario& scenario, const std::vector<ElementRef>& rows, Adjustment adjustment)
{
    for (const ElementRef& row : rows) {
        bool isFirst = true;
        const auto adjust = [&](std::int64_t& time, int milliseconds) {
            if (time >= 0 && (std::exchange(isFirst, false) || adjustment.offset == 0))
                time =
                    adjustment.of(time, milliseconds, adjustment.offset == 0 && time > 0 ? 1 : 0);
        };
        if (const auto* trigger = std::get_if<TriggerId>(&row))
            editTimes(scenario.triggers.edit(*trigger), adjust);
        if (const auto* team = std::get_if<TeamId>(&row)) {
            for (Clause& step : scenario.teams.edit(*team).script)
                editTimes(step, adjust);
        }
    }
}

void adjustCounts(Scenario& scenario, const std::vector<ElementRef>& rows, Adjustment adjustment)
{
    const auto adjusted = [&](int count) {
        return count > 0 ? static_cast<int>(adjustment.of(count, 1, 1)) : count;
    };
    for (const ElementRef& row : rows) {
        const auto* team = std::get_if<TeamId>(&row);
        if (!team)
            continue;
        for (TeamMember& member : scenario.teams.edit(*team).members) {
            member.count = adjusted(member.count);
            for (std::optional<int>* other : {&member.easy, &member.hard}) {
                if (*other && (*other = adjusted(**other)) == member.count)
                    other->reset();
            }
        }
    }
}

} // namespace sortie
