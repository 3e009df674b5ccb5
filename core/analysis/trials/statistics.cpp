#include "core/analysis/trials/statistics.h"

#include "core/analysis/trials/plan.h"

#include <algorithm>
#include <cmath>

namespace sortie::trials {
namespace {

/// A table, since std::lgamma is not safe among threads.
double logFactorial(int number)
{
    static const std::vector<double> table = [] {
        std::vector<double> sums(2 * mostRuns + 1);
        for (size_t factor = 2; factor < sums.size(); ++factor)
            sums[factor] = sums[factor - 1] + std::log(factor);
        return sums;
    }();
    return table.at(number);
}

double logChoices(int of, int count)
{
    return logFactorial(of) - logFactorial(count) - logFactorial(of - count);
}

} // namespace

Interval intervalOf(Share share)
{
    if (share.of == 0)
        return {};
    constexpr double z = 1.959964;
    const double count = share.count;
    const double centre = (count + z * z / 2) / (share.of + z * z);
    const double reach =
        z * std::sqrt(count * (1 - share.value()) + z * z / 4) / (share.of + z * z);
    return {share.count == 0 ? 0 : centre - reach, share.count == share.of ? 1 : centre + reach};
}

double chanceOfAtLeast(Share share, double chance)
{
    if (chance >= 1)
        return 1;
    double sum = 0;
    for (int count = share.count; count <= share.of; ++count)
        sum += std::exp(logChoices(share.of, count) + count * std::log(chance)
                        + (share.of - count) * std::log1p(-chance));
    return sum;
}

double chanceOfDifference(Share a, Share b)
{
    const int both = a.count + b.count;
    const auto chanceOf = [&](int inA) {
        return std::exp(logChoices(a.of, inA) + logChoices(b.of, both - inA)
                        - logChoices(a.of + b.of, both));
    };
    const double seen = chanceOf(a.count) * (1 + 1e-7); // Rounding must not split a tie.
    double sum = 0;
    for (int inA = std::max(0, both - b.of); inA <= std::min(a.of, both); ++inA) {
        if (const double chance = chanceOf(inA); chance <= seen)
            sum += chance;
    }
    return sum;
}

void Spread::add(Moment moment)
{
    auto place = std::ranges::lower_bound(m_frames, moment.frame, {},
                                          [](const RunCount& each) { return each.first.frame; });
    if (place == m_frames.end() || place->first.frame != moment.frame)
        place = m_frames.emplace(place);
    place->add(moment);
    ++m_runs;
}

Moment Spread::at(double share) const
{
    auto before = static_cast<int>(share * (m_runs - 1));
    for (const RunCount& frame : m_frames) {
        if ((before -= frame.runs) < 0)
            return frame.first;
    }
    return {};
}

} // namespace sortie::trials
