#include "core/analysis/solver/quest.h"

#include "core/analysis/solver/forces.h"
#include "core/model/area.h"
#include "core/model/references.h"
#include "core/play/script_player.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/compass.h"

#include <QSet>

#include <list>
#include <random>

namespace sortie::solver {
namespace {

constexpr size_t mostBranches = 400;
/// After so many moves in a row that change only amounts, the other branches have their turn.
constexpr int patience = 48;
constexpr size_t bytesForEachSignature = 32;
constexpr int longestWalk = 3000;
constexpr int longestWait = 27'000;

void addAnswers(const Prompt& prompt, const Sentences& words, const Scenario& scenario,
                std::vector<Move>& moves)
{
    for (int option = 0; option < prompt.optionCount(); ++option) {
        const QString text = prompt.dialogue ? scenario.shown(prompt.choices[option]->text)
                                             : words.clause(prompt.offers[option]);
        moves.push_back({Tr::tr("Choose: %1").arg(text), {}, {commands::Choose{option + 1}}, 1});
    }
    if (!prompt.dialogue || prompt.choices.empty())
        moves.push_back({Tr::tr("Go on."), {}, {commands::Continue{}}, 1});
}

void addWalks(const Session& session, const Entity& hero, const Sentences& words,
              const Deadline& deadline, std::vector<Move>& moves)
{
    const World& world = session.world();
    const auto walk = [&](const ElementRef& goal, Cell cell) {
        // An object without a name goes by its place already.
        const auto* object = std::get_if<ObjectId>(&goal);
        const bool isPlaced = object && session.scenario().objects[*object].name.isEmpty();
        moves.push_back({isPlaced
                             ? Tr::tr("Walk to %1.").arg(words.name(goal))
                             : Tr::tr("Walk to %1 at %2.").arg(words.name(goal), words.name(cell)),
                         cell,
                         {commands::Walk{cell}},
                         1});
    };
    for (const auto& [cell, stack] : session.state().tiles().eventLayer(world.floor).stacks()) {
        if (stack.fixed || !stack.dynamic.empty())
            walk(stack.fixed ? stack.fixed->data : stack.dynamic.back().data, cell);
    }
    for (const PlacedObject& object : session.scenario().objects) {
        if (const auto cell = object.dialogue ? whereIs(world, object) : std::nullopt)
            walk(object.id, *cell);
    }
    for (const Region& region : session.scenario().regions) {
        if (region.floor != world.floor.id || deadline.hasPassed())
            continue;
        const std::vector<Cell> cells = cellsOf(region.area, world.bounds());
        const auto distance = [&](Cell cell) {
            return world.ground.isPassable(cell, hero.type->locomotion)
                       ? stepsBetween(cell, cellOf(middleOf(region.area)))
                       : INT32_MAX;
        };
        if (!cells.empty())
            walk(region.id, std::ranges::min(cells, {}, distance));
    }
    for (const Trigger& trigger : session.scenario().triggers) {
        const auto* body = trigger.as<RegionTrigger>();
        if (!body || deadline.hasPassed())
            continue;
        for (const Argument& argument : body->when.arguments) {
            const auto* object = std::get_if<ObjectId>(&argument);
            if (const auto* cell = std::get_if<Cell>(&argument))
                walk(trigger.id, *cell);
            else if (const Entity* other = object ? findEntity(world, *object) : nullptr;
                     other && other != &hero)
                walk(*object, other->cell());
        }
    }
    std::ranges::stable_sort(moves, {}, [&](const Move& move) {
        return stepsBetween(std::get<Cell>(move.subject), hero.cell());
    });
}

std::vector<Move> questMoves(const Session& session, const Deadline& deadline)
{
    const Sentences words(session.scenario(), session.rules());
    const World& world = session.world();
    std::vector<Move> moves;
    if (const Prompt* prompt = session.state().story().prompt()) {
        addAnswers(*prompt, words, session.scenario(), moves);
        return moves;
    }
    if (const Entity* hero = world.entities.find(session.state().tiles().hero().entity()))
        addWalks(session, *hero, words, deadline, moves);

    // Where the terrain is not known, nothing says where units could get to.
    if (world.has(Feature::Passability)) {
        const Forces forces(world);
        Move fight{Tr::tr("Destroy the enemies within reach.")};
        for (const Entity& entity : world.entities) {
            if (entity.isActive() && !entity.has(Trait::Civilian) && forces.isHostile(entity)
                && !deadline.hasPassed() && forces.attackerOf(entity))
                fight.commands.emplace_back(commands::Destroy{nameOf(entity)});
        }
        if (!fight.commands.empty())
            moves.push_back(fight);
    }
    moves.push_back(waitingMove());
    return moves;
}

int triggersFired(const Session& session)
{
    return static_cast<int>(session.mission().firings.size());
}

/// What has happened and what is being asked, without the amounts that the variables hold.
size_t situationOf(const Session& session)
{
    const PlayState& state = session.state();
    const Prompt* prompt = state.story().prompt();
    size_t hash = qHashMulti(0, state.floor(), prompt != nullptr, prompt ? prompt->line : nullptr,
                             session.world().entities.size());
    for (const Trigger& trigger : session.scenario().triggers)
        hash = qHashMulti(hash, session.mission().firingsOf(trigger.id).count > 0);
    for (const auto& [place, layer] : state.tiles().layers()) {
        for (const auto& [cell, stack] : layer.stacks())
            hash = qHashMulti(hash, cell.x, cell.y, stack.dynamic.size(), stack.fixed.has_value());
    }
    return hash;
}

/// Two states with the same signature count as one.
size_t signatureOf(const Session& session, size_t situation)
{
    for (const VariableState& variable : session.mission().variables)
        situation = qHashMulti(situation, variable.value);
    return situation;
}

/// Runs until the game waits for the player again. A move without commands waits for a new firing.
bool follow(Attempt& attempt, const Move& move)
{
    if (!attempt.carryOut(move))
        return false;
    const bool waits = move.commands.empty();
    const Session& session = attempt.session();
    const int fired = triggersFired(session);
    attempt.wait(waits ? 1 : move.frames);
    for (int left = waits ? move.frames : longestWalk; left > 0 && attempt.goesOn(); --left) {
        const bool done =
            waits ? triggersFired(session) > fired : hasComeAbout(awaited::Turn{}, session);
        if (done || session.state().story().prompt())
            break;
        attempt.wait(1);
    }
    return !attempt.isLost();
}

struct Branch {
    Attempt attempt;
    std::vector<Move> untried; ///< The most promising last.
    int idleMoves = 0;         ///< Since the last that led to a new situation.
    size_t bytes = 0;
};

Branch branchOf(Attempt attempt, int idleMoves, const Deadline& deadline, MoveFinder findMoves)
{
    std::vector<Move> moves = findMoves(attempt.session(), deadline);
    // What has been done least comes first, or a giver who never runs out would be asked for ever.
    // Waiting is dear, and stays last.
    QHash<QString, int> times;
    for (const DoneMove& done : attempt.moves())
        ++times[done.move->text];
    std::ranges::stable_sort(moves, {}, [&](const Move& move) {
        return move.commands.empty() ? INT32_MAX : times.value(move.text);
    });
    std::ranges::reverse(moves);
    size_t bytes = attempt.bytes();
    for (const Move& move : moves)
        bytes += move.bytes();
    return {std::move(attempt), std::move(moves), idleMoves, bytes};
}

/// The branches that have moves left, the next to be tried last.
class OpenBranches {
public:
    explicit OpenBranches(size_t mostBytes) : m_mostBytes(mostBytes) {}

    [[nodiscard]] bool isEmpty() const { return m_branches.empty(); }
    Branch& next() { return m_branches.back(); }
    void dropNext() { drop(std::prev(m_branches.end())); }
    void jump() { m_branches.splice(m_branches.end(), m_branches, anyOfFirst(m_branches.size())); }

    /// Forgets older ones at random when there is no room.
    void add(Branch branch)
    {
        m_bytes += branch.bytes;
        while (!isEmpty() && (m_branches.size() >= mostBranches || m_bytes > m_mostBytes))
            drop(anyOfFirst(std::max<size_t>(m_branches.size() - 1, 1)));
        const bool givesWay = branch.idleMoves > 0 && branch.idleMoves % patience == 0;
        m_branches.insert(givesWay ? m_branches.begin() : m_branches.end(), std::move(branch));
    }

private:
    using Place = std::list<Branch>::iterator;

    Place anyOfFirst(size_t count)
    {
        return std::next(m_branches.begin(), static_cast<int>(m_random() % count));
    }

    void drop(Place branch)
    {
        m_bytes -= branch->bytes;
        m_branches.erase(branch);
    }

    std::list<Branch> m_branches;
    size_t m_bytes = 0;
    size_t m_mostBytes;
    std::minstd_rand m_random{1};
};

} // namespace

Move waitingMove()
{
    return {.frames = longestWait};
}

std::optional<Attempt> searchQuest(const Session& start, const SolveOptions& options,
                                   const Deadline& deadline)
{
    return searchMoves(start, options, deadline, questMoves);
}

std::optional<Attempt> searchMoves(const Session& start, const SolveOptions& options,
                                   const Deadline& deadline, MoveFinder findMoves)
{
    // Three quarters of the memory are for branches, and the rest for the states that were seen.
    OpenBranches open(options.mostBytes / 4 * 3);
    const auto mostSeen = static_cast<qsizetype>(options.mostBytes / 4 / bytesForEachSignature);
    open.add(branchOf(Attempt(start, deadline), 0, deadline, findMoves));
    QSet<size_t> situations{situationOf(start)};
    QSet<size_t> seen{signatureOf(start, situationOf(start))};
    for (int turn = 1;
         !open.isEmpty() && !deadline.hasPassed() && seen.size() + situations.size() < mostSeen;
         ++turn) {
        // Depth first, with a jump now and then, so that one early mistake does not use up the
        // time.
        if (turn % 1000 == 0)
            open.jump();
        Branch& branch = open.next();
        Attempt next = branch.attempt;
        const int idleMoves = branch.idleMoves;
        const bool goesOn = follow(next, branch.untried.back());
        if (next.isWon())
            return next;
        branch.untried.pop_back();
        if (branch.untried.empty())
            open.dropNext();
        const size_t situation = situationOf(next.session());
        const size_t signature = signatureOf(next.session(), situation);
        if (!goesOn || seen.contains(signature))
            continue;
        open.add(branchOf(std::move(next), situations.contains(situation) ? idleMoves + 1 : 0,
                          deadline, findMoves));
        seen << signature;
        situations << situation;
    }
    return std::nullopt;
}

void redoInQuest(Attempt& attempt, const DoneMove& done)
{
    const Session& session = attempt.session();
    const Prompt* prompt = session.state().story().prompt();
    const auto& given = done.move->commands;
    if (!prompt || given.empty() || !std::holds_alternative<commands::Choose>(given.front())) {
        follow(attempt, *done.move);
        return;
    }
    // The same choice may have another number now, or not be on offer.
    std::vector<Move> answers;
    addAnswers(*prompt, Sentences(session.scenario(), session.rules()), session.scenario(),
               answers);
    if (const auto same = std::ranges::find(answers, done.move->text, &Move::text);
        same != answers.end())
        follow(attempt, *same);
}

} // namespace sortie::solver
