#pragma once

#include "core/rules/rules.h"
#include "core/rules/scan/players.h"
#include "core/rules/vocabulary/scan_words.h"

#include <span>

namespace sortie {

/// A unit type or a class of types, as a position in the tables of counters.
struct UnitKind {
    static constexpr int unused = 0; ///< What no unit is.
    static constexpr int any = 1;
    static constexpr int men = 2;
    static constexpr int buildings = 3;
    static constexpr int factories = 4;
    static constexpr int firstType = 5;

    int slot = unused;

    static UnitKind of(const ObjectType& type) { return {firstType + type.index.value}; }

    /// As actions match: "any unit" takes in minerals and power-ups too.
    [[nodiscard]] bool includes(const ObjectType& type, const Rules& rules) const
    {
        switch (slot) {
        case any:
            return true;
        case men:
            return rules.has(Feature::UnitNumbers) ? type.has(Trait::Men) : type.isMobile();
        case buildings:
            return type.kind == ObjectKind::Building;
        case factories:
            return type.has(Trait::Factory);
        default:
            return slot == of(type).slot;
        }
    }

    /// Null for a class.
    [[nodiscard]] const ObjectType* type(const Rules& rules) const;
};

/// A clause with its arguments sorted by meaning, so that a sweep looks nothing up.
struct ScanOp {
    static constexpr int foreign = -1; ///< A word of another vocabulary.
    static constexpr int noLocation = -1;

    const Clause* clause = nullptr;
    int position = 0; ///< In its trigger's list.
    int code = foreign;
    bool accessesMemory = false;
    std::optional<std::uint32_t> address; ///< Of a clause about deaths.
    HouseId player;
    UnitKind unit;
    int location = noLocation;
    int mode = 0;             ///< A comparison, a state, a modifier, an order or a count.
    int kind = 0;             ///< A resource, a score, a stance or a condition's switch.
    std::uint32_t number = 0; ///< An amount, a second player or location, or an action's switch.
    std::uint32_t time = 0;
    std::uint32_t mask = 0xFFFFFFFF;
    Text text;
    Text sound;

    [[nodiscard]] ScanCondition condition() const { return static_cast<ScanCondition>(code); }
    [[nodiscard]] ScanAction action() const { return static_cast<ScanAction>(code); }
};

/// The enabled clauses of a scan trigger.
struct ScanRoutine {
    std::vector<ScanOp> conditions;
    std::vector<ScanOp> actions;
};

/// What sweeps run. It never changes, so all snapshots share it.
struct ScanProgram {
    ScanProgram(const Scenario& scenario, const Rules& rules);

    Table<Trigger> triggers;           ///< Keeps the clauses alive.
    std::vector<ScanRoutine> routines; ///< By the trigger's position.
    std::vector<TriggerCopy> copies;
    int unitKinds = 0;

    [[nodiscard]] const ScanRoutine& routineOf(size_t copy) const
    {
        return routines[copies[copy].index];
    }
};

} // namespace sortie
