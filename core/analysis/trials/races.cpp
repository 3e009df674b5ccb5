#include "core/analysis/trials/races.h"

#include "core/model/tr.h"

namespace sortie::trials {

Stakes::Stakes(const Sentences& words) : m_graph(graphOf(words)), m_effects(m_graph.nodes.size())
{
    for (size_t node = 0; node < m_graph.nodes.size(); ++node) {
        if (const auto* trigger = std::get_if<TriggerId>(&m_graph.nodes[node].element))
            m_nodes.insert(*trigger, node);
    }
    for (const GraphEdge& edge : m_graph.edges)
        m_effects[edge.from].push_back(edge.to);
    std::ranges::for_each(m_effects, std::ranges::sort);
}

bool Stakes::changes(size_t trigger, size_t node) const
{
    return std::ranges::binary_search(m_effects[trigger], node);
}

QString Stakes::between(TriggerId a, TriggerId b) const
{
    if (!m_nodes.contains(a) || !m_nodes.contains(b))
        return {};
    const auto titleOfNode = [&](size_t node) { return m_graph.nodes[node].title; };
    const auto reaches = [&](size_t trigger, GraphNode::Kind kind) {
        return std::ranges::any_of(m_effects[trigger],
                                   [&](size_t node) { return m_graph.nodes[node].kind == kind; });
    };
    for (const auto& [one, other] : {std::pair(m_nodes[a], m_nodes[b]), {m_nodes[b], m_nodes[a]}}) {
        if (reaches(one, GraphNode::Kind::Win) && reaches(other, GraphNode::Kind::Lose))
            return Tr::tr("One wins the mission, and the other loses it.");
        if (changes(one, other))
            return Tr::tr("%1 acts on %2.").arg(titleOfNode(one), titleOfNode(other));
        for (const size_t node : m_effects[one]) {
            if (changes(other, node))
                return Tr::tr("Both act on %1.").arg(titleOfNode(node));
            if (changes(node, other))
                return Tr::tr("%1 bears on %2 through %3.")
                    .arg(titleOfNode(one), titleOfNode(other), titleOfNode(node));
        }
    }
    return {};
}

void RaceTally::add(const RunRecord& record, int run)
{
    std::vector<std::pair<size_t, int>> order;
    for (const Firing& firing : record.firings) {
        if (!m_numbers.contains(firing.trigger) && std::ssize(m_racers) < mostRacers) {
            m_numbers.insert(firing.trigger, m_racers.size());
            m_racers.push_back(firing.trigger);
        }
        if (const auto found = m_numbers.constFind(firing.trigger); found != m_numbers.cend())
            order.emplace_back(*found, firing.frame);
    }
    m_before.resize(m_racers.size());
    for (std::vector<Precedence>& row : m_before)
        row.resize(m_racers.size());
    for (auto first = order.begin(); first != order.end(); ++first) {
        for (auto second = first + 1; second != order.end(); ++second) {
            Precedence& precedence = m_before[first->first][second->first];
            precedence.count.add({run, first->second});
            precedence.wins += record.ending == Ending::Won ? 1 : 0;
        }
    }
}

void RaceTally::report(Figures& figures, const Stakes& stakes) const
{
    std::vector<Race> races;
    for (size_t a = 0; a < m_racers.size(); ++a) {
        for (size_t b = a + 1; b < m_racers.size(); ++b) {
            const Precedence& forth = m_before[a][b];
            const Precedence& back = m_before[b][a];
            if (forth.count.runs == 0 || back.count.runs == 0)
                continue;
            Race race{
                {{{m_racers[a], forth.count, forth.wins}, {m_racers[b], back.count, back.wins}}}};
            if (back.count.runs > forth.count.runs)
                std::swap(race.orders[0], race.orders[1]);
            race.stake = stakes.between(m_racers[a], m_racers[b]);
            races.push_back(std::move(race));
        }
    }
    // Among many pairs, some would go with the outcome by luck.
    const double rareEnough = 0.01 / static_cast<double>(std::max<size_t>(1, races.size()));
    for (Race& race : races) {
        const auto& [usual, other] = race.orders;
        race.decides =
            chanceOfDifference({usual.wins, usual.count.runs}, {other.wins, other.count.runs})
            < rareEnough;
    }
    std::ranges::stable_sort(races, std::greater(), [](const Race& race) {
        return std::tuple(!race.stake.isEmpty(), race.decides, race.orders[1].count.runs);
    });
    figures.raceCount = static_cast<int>(races.size());
    races.resize(std::min(figures.raceCount, mostRaces));
    figures.races = std::move(races);
}

} // namespace sortie::trials
