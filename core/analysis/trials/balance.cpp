#include "core/analysis/trials/balance.h"

#include <cmath>

namespace sortie::trials {

Balance balanceOf(const Report& report, const Figures& figures)
{
    constexpr double riskOfUnfair = 0.01;
    constexpr double riskOfSuspect = 0.05;
    constexpr double marginOfUnfair = 0.1;

    const PlayOptions& options = report.plan.options;
    if (!comparesStarts(report.scenario, options) || figures.sides < 2 || figures.starts.size() < 2)
        return {};
    const double even = 1.0 / figures.sides;
    // Of two starts, one is ahead whenever the other is behind.
    const bool isDuel = figures.starts.size() == 2;
    const auto tests = static_cast<double>(figures.starts.size()) * (isDuel ? 1 : 2);

    // The start whose share is least likely if all lie within the margin, and a bound on the chance
    // that any start's would be so unlikely.
    const auto oddestStart = [&](double margin) {
        std::pair<Balance, double> oddest{{}, HUGE_VAL};
        for (const auto& [start, results] : figures.starts) {
            const int ahead = results.of(Lead::Ahead).runs;
            const int led = ahead + results.of(Lead::Behind).runs;
            const double chance =
                std::min(chanceOfAtLeast({ahead, led}, even * (1 + margin)),
                         isDuel ? 1 : chanceOfAtLeast({led - ahead, led}, 1 - even * (1 - margin)));
            if (chance * tests < oddest.second)
                oddest = {{Balance::Verdict::NoEvidence, start, {ahead, led}, even},
                          chance * tests};
        }
        return oddest;
    };
    auto [balance, chance] = oddestStart(0);
    if (chance >= riskOfSuspect)
        return balance;
    if (!options.countries.empty() && !figures.countries.empty()) {
        balance.verdict = Balance::Verdict::UnequalCountries;
    } else if (const auto clearest = oddestStart(marginOfUnfair); clearest.second < riskOfUnfair) {
        balance = clearest.first;
        balance.verdict = Balance::Verdict::Unfair;
    } else {
        balance.verdict = Balance::Verdict::Suspect;
    }
    return balance;
}

} // namespace sortie::trials
