#pragma once

#include "core/model/element.h"
#include "core/model/floor.h"
#include "core/model/game_part.h"
#include "core/model/mission_settings.h"
#include "core/model/object_kind.h"
#include "core/model/placed_object.h"
#include "core/model/places.h"
#include "core/model/ruleset_ref.h"
#include "core/model/sections.h"
#include "core/model/team.h"
#include "core/model/trigger.h"

namespace sortie {

/// A cell that a flawed file tags with a trigger that does not exist.
struct StrayTag {
    Cell cell;
    Text name;

    bool operator==(const StrayTag&) const = default;
};

/// A finding that the designer has accepted: for one subject, or for all when there is none.
struct Silence {
    QByteArray rule;
    ElementRef subject{};

    bool operator==(const Silence&) const = default;
};

/// All that a map tells of a type that a mod adds.
struct ModType {
    TypeName name;
    ObjectKind kind = ObjectKind::Vehicle;

    bool operator==(const ModType&) const = default;
};

/// Everything that a designer authors: a plain value, cheap to copy and to compare.
struct Scenario {
    RulesetRef ruleset;
    Encoding encoding;
    Text name;
    Text briefing;   ///< With Terms::lineBreak between its lines.
    int theater = 0; ///< A position in the ruleset's list.
    MissionSettings settings;
    Table<HouseSettings> houses; ///< Only those that the scenario mentions, by ascending id.

    Table<Floor> floors; ///< Never empty.
    Table<PlacedObject> objects;
    Table<Waypoint> waypoints; ///< By ascending id.
    Table<Region> regions;
    BasePlan base;

    Table<Trigger> triggers;
    Table<Team> teams;
    Table<Variable> variables; ///< By ascending id. Globals and switches work without a row.
    Table<Dialogue> dialogues;
    Table<Message> messages; ///< By ascending id.
    std::vector<StrayTag> strayTags;

    Sections ruleOverrides;
    std::vector<ModType> modTypes; ///< Placed, and not of the stock game.
    ScanSetup scan;
    Definitions definitions;
    GamePart gamePart;
    Properties properties;
    std::vector<Silence> silenced;
    Sections kept; ///< What a game's file held that the model does not know.

    [[nodiscard]] bool has(Feature feature) const { return ruleset.features.has(feature); }
    [[nodiscard]] const Floor& firstFloor() const { return floors.atPosition(0); }
    [[nodiscard]] QString shown(const Text& text) const { return encoding.decode(text); }
    [[nodiscard]] Result<Text> typed(const QString& text) const { return encoding.encode(text); }

    /// That house's settings, or the defaults.
    [[nodiscard]] HouseSettings house(HouseId id) const;

    bool operator==(const Scenario& other) const;
};

/// Whether its texts seem to be UTF-8 while they are shown in a code page.
bool hasMisreadUnicode(const Scenario& scenario);

/// Puts a row into one of the tables that are kept by ascending id.
template <class Row>
void putInOrder(Table<Row>& table, Row row)
{
    const bool staysInOrder =
        table.isEmpty() || table.contains(row.id) || table.atPosition(table.size() - 1).id < row.id;
    table.put(std::move(row));
    if (!staysInOrder)
        table.sort([](const Row& a, const Row& b) { return a.id < b.id; });
}

} // namespace sortie
