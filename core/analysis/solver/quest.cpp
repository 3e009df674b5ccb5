#include "core/analysis/solver/quest.h"

#include "core/analysis/solver/forces.h"
#include "core/model/open/area.h"
#include "core/model/references.h"
#include "core/play/script_player.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/story/story.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/compass.h"

#include <random>

namespace sortie::solver {
namespace {

constexpr size_t mostBranches = 400;
constexpr int longestWalk = 3000;
constexpr int longestWait = 27'000;

void addAnswers(const Prompt& prompt, const Sentences& words, const Scenario& scenario,
                std::vector<Deed>& deeds)
{
    for (int option = 0; option < prompt.optionCount(); ++option) {
        const QString text = prompt.dialogue ? scenario.shown(prompt.choices[option]->text)
                                             : words.clause(prompt.offers[option]);
        deeds.push_back({Tr::tr("Choose “%1”.").arg(text), {}, {commands::Choose{option + 1}}, 1});
    }
    if (!prompt.dialogue || prompt.choices.empty())
        deeds.push_back({Tr::tr("Go on."), {}, {commands::Continue{}}, 1});
}

void addWalks(const Session& session, const Entity& hero, const Sentences& words,
              std::vector<Deed>& deeds)
{
    const World& world = session.world();
    const auto walk = [&](const ElementRef& goal, Cell cell) {
        deeds.push_back({Tr::tr("Walk to %1 at %2.").arg(words.name(goal), words.name(cell)),
                         cell,
                         {commands::Walk{cell}},
                         1});
    };
    for (const auto& [cell, stack] : session.state().tiles().eventLayer(world.floor).stacks()) {
        if (stack.fixed || !stack.dynamic.empty())
            walk(stack.fixed ? stack.fixed->data : stack.dynamic.back().data, cell);
    }
    for (const Region& region : session.scenario().regions) {
        if (region.floor != world.floor.id)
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
        if (!body)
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
    std::ranges::stable_sort(deeds, {}, [&](const Deed& deed) {
        return stepsBetween(std::get<Cell>(deed.subject), hero.cell());
    });
}

std::vector<Deed> questDeeds(const Session& session)
{
    const Sentences words(session.scenario(), session.rules());
    const World& world = session.world();
    std::vector<Deed> deeds;
    if (const Prompt* prompt = session.state().story().prompt()) {
        addAnswers(*prompt, words, session.scenario(), deeds);
        return deeds;
    }
    if (const Entity* hero = world.entities.find(session.state().tiles().hero().entity()))
        addWalks(session, *hero, words, deeds);

    // StarCraft's terrain is not known, so nothing says where its units could get to.
    if (world.game() == Game::Open) {
        const Forces forces(world);
        Deed fight{Tr::tr("Destroy the enemies within reach.")};
        for (const Entity& entity : world.entities) {
            if (entity.isActive() && !entity.has(Trait::Civilian) && forces.isHostile(entity)
                && forces.attackerOf(entity))
                fight.commands.emplace_back(commands::Destroy{nameOf(entity)});
        }
        if (!fight.commands.empty())
            deeds.push_back(fight);
    }
    deeds.push_back({.frames = longestWait});
    return deeds;
}

int triggersFired(const Session& session)
{
    return static_cast<int>(session.mission().firings.size());
}

/// Two states with the same signature count as one.
size_t signatureOf(const Session& session)
{
    const PlayState& state = session.state();
    const Prompt* prompt = state.story().prompt();
    size_t hash = qHashMulti(0, state.floor(), prompt != nullptr, prompt ? prompt->line : nullptr,
                             session.world().entities.size());
    for (const VariableState& variable : session.mission().variables)
        hash = qHashMulti(hash, variable.value);
    for (const Trigger& trigger : session.scenario().triggers)
        hash = qHashMulti(hash, session.mission().firingsOf(trigger.id).count > 0);
    for (const auto& [place, layer] : state.tiles().layers()) {
        for (const auto& [cell, stack] : layer.stacks())
            hash = qHashMulti(hash, cell.x, cell.y, stack.dynamic.size(), stack.fixed.has_value());
    }
    return hash;
}

/// Runs until the game waits for the player again. A deed without commands waits for a new firing.
bool follow(Attempt& attempt, const Deed& deed, const Deadline& deadline)
{
    const bool waits = deed.commands.empty();
    if (!waits && !attempt.carryOut(deed))
        return false;
    const Session& session = attempt.session();
    const int fired = triggersFired(session);
    attempt.wait(waits ? 1 : deed.frames);
    for (int left = waits ? deed.frames : longestWalk;
         left > 0 && !session.outcome() && !deadline.hasPassed(); --left) {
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
    std::vector<Deed> untried; ///< The most promising last.
};

Branch branchOf(Attempt attempt)
{
    std::vector<Deed> deeds = questDeeds(attempt.session());
    std::ranges::reverse(deeds);
    return {std::move(attempt), std::move(deeds)};
}

} // namespace

std::optional<Attempt> searchQuest(const Session& start, const Deadline& deadline)
{
    std::list<Branch> open{branchOf(Attempt(start))};
    QSet<size_t> seen{signatureOf(start)};
    std::minstd_rand random(1);
    for (int turn = 1; !open.empty() && !deadline.hasPassed(); ++turn) {
        // Depth first, with a jump now and then, so that one early mistake does not use up the
        // time.
        if (turn % 1000 == 0)
            open.splice(open.end(), open,
                        std::next(open.begin(), static_cast<int>(random() % open.size())));
        Branch& branch = open.back();
        Attempt next = branch.attempt;
        const bool goesOn = follow(next, branch.untried.back(), deadline);
        if (next.isWon())
            return next;
        branch.untried.pop_back();
        if (branch.untried.empty())
            open.pop_back();
        const size_t signature = signatureOf(next.session());
        if (!goesOn || seen.contains(signature))
            continue;
        seen << signature;
        open.push_back(branchOf(std::move(next)));
        if (open.size() > mostBranches)
            open.erase(std::next(open.begin(), static_cast<int>(random() % (mostBranches - 1))));
    }
    return std::nullopt;
}

} // namespace sortie::solver
