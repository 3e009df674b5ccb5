#pragma once

#include "core/rules/vocabulary/vocabulary.h"

#include <map>
#include <set>

namespace sortie::prospects {

/// Whether Sortie cannot tell what running it does: a word that it lacks, a write to the game's
/// memory, or a call into the designer's own game.
bool isOpaque(const Clause& action);

/// What could ever happen in a scenario of any game, for the checks and the solver alike. It takes
/// whatever depends on the map, on a fight or on an unknown condition to be possible, so only its
/// "no" is certain. Its cost is in proportion to the scenario.
class Possibilities {
public:
    /// The least and the most that a variable could hold.
    struct Range {
        std::int64_t least = 0;
        std::int64_t most = 0;
    };

    /// Both must outlive this. The player is the scenario's own unless told.
    Possibilities(const Scenario& scenario, const Rules& rules, std::optional<HouseId> player = {});

    [[nodiscard]] const Scenario& scenario() const { return m_scenario; }
    [[nodiscard]] HouseId player() const { return m_player; }

    /// Whether something opaque could run, after which nothing is certain. The other answers leave
    /// out what it might do.
    [[nodiscard]] bool hasUnknowns() const { return m_hasUnknowns; }

    /// The words of the actions that could win for the player.
    [[nodiscard]] const std::set<Word>& waysToWin() const { return m_waysToWin; }

    [[nodiscard]] bool canFire(TriggerId id) const { return firesByEvents(id) || isForced(id); }
    [[nodiscard]] bool firesByEvents(TriggerId id) const { return m_fired.contains(id); }
    [[nodiscard]] bool isForced(TriggerId id) const;
    [[nodiscard]] bool isOnPlacedObject(TriggerId id) const { return m_onObjects.contains(id); }
    [[nodiscard]] bool isOnLiveTeam(TriggerId id) const { return m_onTeams.contains(id); }
    [[nodiscard]] bool canExist(TeamId id) const { return m_teams.contains(id); }

    /// Whether an action or a step with that trait could run, for that first argument if told.
    [[nodiscard]] bool canRun(WordTrait trait, const std::optional<ElementRef>& target = {}) const;
    [[nodiscard]] bool canRemove(TriggerId id) const;
    /// Whether something could let a dormant trigger, or one without tiles, fire.
    [[nodiscard]] bool canArm(const Trigger& trigger) const;
    [[nodiscard]] bool timerCanRun() const;

    [[nodiscard]] Range rangeOf(VariableId variable) const;
    [[nodiscard]] bool canBeSet(VariableId variable) const;
    /// Whether something that could run may turn it to zero, and not only that it starts so.
    [[nodiscard]] bool canBeCleared(VariableId variable) const;
    [[nodiscard]] bool hasVariable(VariableId variable) const;

    /// Apart from whether its trigger is attached to anything.
    [[nodiscard]] bool canHold(const Clause& condition) const;

    /// Whether its events can never be true on the same check.
    [[nodiscard]] bool contradicts(const EventTrigger& trigger) const;

private:
    class Spread;

    template <class Matches>
    [[nodiscard]] bool canRunAny(Matches matches, const std::optional<ElementRef>& target) const;

    const Scenario& m_scenario;
    const Rules& m_rules;
    HouseId m_player;
    std::map<Word, std::set<ElementRef>> m_targets;
    std::map<VariableId, Range> m_ranges;
    std::set<VariableId> m_cleared;
    std::set<TriggerId> m_fired;
    std::set<TriggerId> m_onObjects;
    std::set<TriggerId> m_onTeams;
    std::set<TeamId> m_teams;
    std::set<Word> m_waysToWin;
    bool m_hasUnknowns = false;
};

} // namespace sortie::prospects
