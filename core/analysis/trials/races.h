#pragma once

#include "core/analysis/graph/graph.h"
#include "core/analysis/trials/figures.h"

namespace sortie::trials {

/// Of the triggers that fire, those after so many are not compared.
inline constexpr int mostRacers = 1000;
inline constexpr int mostRaces = 500;

/// Says what two triggers of a scenario both bear on.
class Stakes {
public:
    explicit Stakes(const Sentences& words);

    /// A sentence, or nothing.
    [[nodiscard]] QString between(TriggerId a, TriggerId b) const;

private:
    [[nodiscard]] bool changes(size_t trigger, size_t node) const;

    Graph m_graph;
    QHash<TriggerId, size_t> m_nodes;
    std::vector<std::vector<size_t>> m_effects; ///< For each node, in ascending order.
};

/// Counts for each pair of triggers which came first, in room that does not depend on the runs.
class RaceTally {
public:
    void add(const RunRecord& record, int run);

    /// Sets the races of the figures, which must be of the same runs.
    void report(Figures& figures, const Stakes& stakes) const;

private:
    struct Precedence {
        RunCount count;
        int wins = 0;
    };

    std::vector<TriggerId> m_racers;
    QHash<TriggerId, size_t> m_numbers;
    std::vector<std::vector<Precedence>> m_before; ///< [a][b] is for a before b.
};

} // namespace sortie::trials
