#include "core/analysis/prospects/obstacles.h"

#include "core/analysis/logic.h"
#include "core/analysis/prospects/event_logic.h"
#include "core/model/references.h"

namespace sortie::prospects {
namespace {

/// In a skirmish or a melee game the game itself decides who has won.
bool isWonWithoutTriggers(const Scenario& scenario)
{
    return scenario.has(Feature::PlayerSlots)
               ? scenario.triggers.isEmpty()
               : scenario.has(Feature::Skirmish) && scenario.settings.isSkirmish();
}

Obstacle missingWinOf(const Possibilities& possible)
{
    const auto wins = [&](const Clause* clause) {
        return outcomeOf(*clause, possible.player()) == Outcome::Won;
    };
    for (const Trigger& trigger : possible.scenario().triggers) {
        if (std::ranges::any_of(clausesOf(trigger), wins))
            return {Obstacle::Kind::WinNeverRuns, trigger.id};
    }
    for (const Dialogue& dialogue : possible.scenario().dialogues) {
        if (std::ranges::any_of(clausesOf(dialogue), wins))
            return {Obstacle::Kind::WinNeverRuns, dialogue.id};
    }
    return {};
}

/// A block is lifted each time that an instance with Allow Win as its first action is removed.
enum class Releases : std::uint8_t { None, One, Many };

Releases releasesOf(TriggerId id, const EventTrigger& trigger, const Possibilities& possible)
{
    if (!releasesWin(trigger))
        return Releases::None;
    if (possible.isOnLiveTeam(id))
        return Releases::Many;
    const bool hasInstance = joinsGeneralList(trigger) || joinsHouseList(trigger)
                             || joinsZoneList(trigger) || !trigger.cells.empty()
                             || possible.isOnPlacedObject(id) || possible.isForced(id);
    const bool isRemoved = (possible.canFire(id) && trigger.persistence != Persistence::Persistent)
                           || (hasInstance && possible.canRemove(id));
    if (!isRemoved)
        return Releases::None;
    return possible.isForced(id) ? Releases::Many : Releases::One;
}

std::vector<Obstacle> lastingBlocksOf(const Possibilities& possible)
{
    using enum Obstacle::Kind;
    const auto isHeldBack = [](const Word& word) {
        return std::holds_alternative<EventAction>(word);
    };
    bool isFinal = !possible.hasUnknowns() && std::ranges::all_of(possible.waysToWin(), isHeldBack);
    std::vector<Obstacle> blocks;
    for (const Trigger& trigger : possible.scenario().triggers) {
        const auto* body = trigger.as<EventTrigger>();
        if (!body || !trigger.enabled || body->owner != possible.player() || !blocksWin(*body))
            continue;
        const Releases releases = releasesOf(trigger.id, *body, possible);
        isFinal = isFinal && releases != Releases::Many;
        if (releases != Releases::None)
            continue;
        blocks.push_back({!releasesWin(*body)                            ? BlockInSecondSlot
                          : body->persistence == Persistence::Persistent ? BlockRepeats
                                                                         : BlockNeverFires,
                          trigger.id});
    }
    for (Obstacle& block : blocks)
        block.isFinal = isFinal;
    return blocks;
}

QString causeOf(const Obstacle& obstacle, const Sentences& words)
{
    const QString name = words.name(obstacle.subject);
    switch (obstacle.kind) {
    case Obstacle::Kind::NoWinningAction:
        return Tr::tr("No action makes the player win.");
    case Obstacle::Kind::WinNeverRuns:
        return Tr::tr("Nothing that can happen runs the winning action of %1 for the player.")
            .arg(name);
    case Obstacle::Kind::BlockInSecondSlot:
        return Tr::tr("Trigger %1 has Allow Win as its second action, where it never lets go.")
            .arg(name);
    case Obstacle::Kind::BlockRepeats:
        return Tr::tr("Trigger %1 repeats and is never destroyed, so its Allow Win never lets go.")
            .arg(name);
    case Obstacle::Kind::BlockNeverFires:
        break;
    }
    return Tr::tr("Trigger %1 never fires, so its Allow Win never lets go.").arg(name);
}

} // namespace

std::vector<Obstacle> obstaclesToWinning(const Possibilities& possible)
{
    if (isWonWithoutTriggers(possible.scenario()))
        return {};
    std::vector<Obstacle> obstacles = lastingBlocksOf(possible);
    if (possible.waysToWin().empty() && !possible.hasUnknowns())
        obstacles.insert(obstacles.begin(), missingWinOf(possible));
    return obstacles;
}

QString reasonOf(const Obstacle& obstacle, const Sentences& words)
{
    return (obstacle.isFinal ? Tr::tr("The mission cannot be won. %1")
                             : Tr::tr("%1 A win depends on something else lifting that block."))
        .arg(causeOf(obstacle, words));
}

} // namespace sortie::prospects
