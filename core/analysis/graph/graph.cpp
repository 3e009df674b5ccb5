#include "core/analysis/graph/graph.h"

#include "core/analysis/logic.h"
#include "core/model/references.h"
#include "core/rules/scan/numbers.h"
#include "core/triggers/event/lists.h"

#include <map>
#include <set>

namespace sortie {
namespace {

class GraphBuilder {
public:
    explicit GraphBuilder(const Sentences& sentences)
        : m_sentences(sentences), m_scenario(sentences.scenario())
    {
    }

    Graph build()
    {
        for (const Trigger& trigger : m_scenario.triggers)
            nodeOf(trigger.id);
        for (const Trigger& trigger : m_scenario.triggers) {
            if (trigger.enabled)
                linkClauses(trigger.id, usedClausesOf(trigger));
            if (trigger.enabled && trigger.objective() && trigger.objective()->required)
                linkOutcomes(trigger.id, *trigger.objective());
        }
        for (const Dialogue& dialogue : m_scenario.dialogues)
            linkClauses(dialogue.id, clausesOf(dialogue));
        for (const Team& team : m_scenario.teams)
            linkTeam(team);
        linkCounterTests();
        m_graph.edges.assign(m_edges.begin(), m_edges.end());
        return std::move(m_graph);
    }

private:
    using Kind = GraphNode::Kind;

    size_t nodeOf(Kind kind, const ElementRef& element, const QString& title)
    {
        const auto [place, isNew] =
            m_positions.try_emplace({kind, element, title}, m_graph.nodes.size());
        if (isNew)
            m_graph.nodes.push_back(
                {kind, element, title.isNull() ? m_sentences.name(element) : title});
        return place->second;
    }

    /// None for what is not part of the logic, such as a waypoint.
    std::optional<size_t> nodeOf(const ElementRef& element)
    {
        if (std::holds_alternative<VariableId>(element))
            return nodeOf(Kind::Variable, element, {});
        if (!exists(m_scenario, element))
            return std::nullopt;
        if (std::holds_alternative<TriggerId>(element))
            return nodeOf(Kind::Trigger, element, {});
        if (std::holds_alternative<TeamId>(element))
            return nodeOf(Kind::Team, element, {});
        if (std::holds_alternative<DialogueId>(element))
            return nodeOf(Kind::Dialogue, element, {});
        return std::nullopt;
    }

    size_t nodeOfTopic(Topic topic, const Clause& clause)
    {
        if (topic == Topic::Timer)
            return nodeOf(Kind::Timer, {}, Tr::tr("Timer"));
        return outcomeOf(clause, judgedHouseOf(m_scenario)) == Outcome::Lost
                   ? nodeOf(Kind::Lose, {}, Tr::tr("Defeat"))
                   : nodeOf(Kind::Win, {}, Tr::tr("Victory"));
    }

    [[nodiscard]] GraphEdge::Kind effectOf(const Clause& clause) const
    {
        if (const Impact impact = wordFacts(clause.word).impact; impact != Impact::Removes)
            return impact == Impact::Stops || stateLeftBy(clause) == false
                       ? GraphEdge::Kind::Clears
                       : GraphEdge::Kind::Starts;
        // A trigger that holds the win back lets go of it when it is destroyed.
        const auto* id = clause.get<TriggerId>();
        const Trigger* target = id ? m_scenario.triggers.find(*id) : nullptr;
        const auto* event = target ? target->as<EventTrigger>() : nullptr;
        return event && releasesWin(*event) ? GraphEdge::Kind::Clears : GraphEdge::Kind::Destroys;
    }

    void linkClause(size_t owner, const Clause& clause)
    {
        const Entry* entry = findEntry(clause.word);
        if (!entry || !clause.enabled)
            return;
        const auto link = [&](size_t other, bool changes) {
            m_edges.insert(changes ? GraphEdge{owner, other, effectOf(clause)}
                                   : GraphEdge{other, owner, GraphEdge::Kind::Informs});
        };
        for (size_t position = 0;
             position < std::min(entry->parameters.size(), clause.arguments.size()); ++position) {
            if (const auto target = nodeOf(targetOf(clause.arguments[position])))
                link(*target, entry->parameters[position].changes);
        }
        const Topic topic = entry->facts.topic;
        if (topic == Topic::Timer || topic == Topic::Win || topic == Topic::Lose)
            link(nodeOfTopic(topic, clause), roleOf(clause.word) != Role::Condition);
        else if (topic == Topic::Deaths)
            noteDeathCounter(owner, *entry, clause);
    }

    void linkClauses(const ElementRef& owner, const std::vector<const Clause*>& clauses)
    {
        const size_t node = *nodeOf(owner);
        for (const Clause* clause : clauses)
            linkClause(node, *clause);
    }

    void linkOutcomes(TriggerId id, const Objective& objective)
    {
        using enum ObjectiveKind;
        if (objective.kind != Protect || objective.time > 0)
            m_edges.insert({*nodeOf(id), nodeOf(Kind::Win, {}, Tr::tr("Victory"))});
        if (objective.kind != Destroy && objective.kind != Reach)
            m_edges.insert({*nodeOf(id), nodeOf(Kind::Lose, {}, Tr::tr("Defeat"))});
    }

    void linkTeam(const Team& team)
    {
        const size_t node = *nodeOf(team.id);
        for (const Clause& step : team.script)
            linkClause(node, step);
        const auto* carried = std::get_if<TriggerId>(&team.trigger);
        if (const auto trigger = carried ? nodeOf(*carried) : std::nullopt)
            m_edges.insert({node, *trigger, GraphEdge::Kind::Informs});
    }

    /// Scan triggers keep their numbers in the death counters of unused units.
    void noteDeathCounter(size_t owner, const Entry& entry, const Clause& clause)
    {
        if (clause.arguments.size() < 2 || accessesMemory(clause))
            return;
        const QString title =
            Tr::tr("Deaths of %1")
                .arg(m_sentences.argument(entry.parameters[1], clause.arguments[1]));
        if (roleOf(clause.word) == Role::Action)
            m_edges.insert({owner, nodeOf(Kind::Counter, {}, title), GraphEdge::Kind::Starts});
        else
            m_counterTests.emplace_back(title, owner);
    }

    /// A counter that no trigger sets only counts real deaths.
    void linkCounterTests()
    {
        for (const auto& [title, tester] : m_counterTests) {
            if (const auto counter = m_positions.find({Kind::Counter, {}, title});
                counter != m_positions.end())
                m_edges.insert({counter->second, tester, GraphEdge::Kind::Informs});
        }
    }

    const Sentences& m_sentences;
    const Scenario& m_scenario;
    Graph m_graph;
    std::map<std::tuple<Kind, ElementRef, QString>, size_t> m_positions;
    std::set<GraphEdge> m_edges;
    std::vector<std::pair<QString, size_t>> m_counterTests;
};

} // namespace

Graph graphOf(const Sentences& sentences)
{
    return GraphBuilder(sentences).build();
}

} // namespace sortie
