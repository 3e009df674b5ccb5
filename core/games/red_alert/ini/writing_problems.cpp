#include "core/games/red_alert/ini/writing_problems.h"

#include "core/games/red_alert/ini/ini.h"
#include "core/games/red_alert/ini/packed_block.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/ini/target_keys.h"
#include "core/games/red_alert/targets/retarget.h"
#include "core/model/references.h"
#include "core/rules/vocabulary/sentences.h"

#include <algorithm>

namespace sortie::red_alert {
namespace {

class ObstacleSearch {
public:
    explicit ObstacleSearch(const Writing& writing)
        : m_writing(writing), m_scenario(writing.scenario), m_words(writing.scenario, writing.rules)
    {
    }

    Diagnostics run()
    {
        searchMap();
        searchObjects();
        searchHouses();
        searchScript();
        for (const Diagnostic& lack :
             whatTargetLacks(m_scenario, m_writing.rules, m_scenario.ruleset))
            m_found.push_back(
                {Severity::Warning, "format.inexpressible", lack.message, lack.subject});
        searchLines(layOutTeams(m_writing));
        searchLines(layOutTriggers(m_writing));
        return m_found;
    }

private:
    /// The message has %1 for the subject's name.
    void report(const ElementRef& subject, const QString& message)
    {
        m_found.push_back({Severity::Warning, "format.inexpressible",
                           subject == ElementRef() ? message : message.arg(m_words.name(subject)),
                           subject});
    }

    void searchMap()
    {
        const Floor& floor = m_scenario.firstFloor();
        if (m_scenario.floors.size() > 1 || floor.layers.size() > 2 || floor.rect() != gridRect)
            report({}, Tr::tr("Red Alert has one floor of 128 × 128 cells, with two layers."));
        for (const Region& region : m_scenario.regions)
            report(region.id, Tr::tr("Red Alert has no regions, such as %1."));
        for (const Dialogue& dialogue : m_scenario.dialogues)
            report(dialogue.id, Tr::tr("Red Alert has no dialogues, such as %1."));
        for (const Waypoint& waypoint : m_scenario.waypoints) {
            if (waypoint.id.value < 0 || waypoint.id.value > lastWaypoint)
                report(waypoint.id, Tr::tr("Red Alert reads waypoints 0 to 100 only, so not %1."));
            if (!gridRect.contains(waypoint.cell))
                report(waypoint.id, Tr::tr("%1 is outside the 128 × 128 grid."));
        }
    }

    void searchObjects()
    {
        for (const PlacedObject& object : m_scenario.objects) {
            const ObjectType* type = m_writing.rules.findType(object.type);
            const bool hasTrigger = std::holds_alternative<TriggerId>(object.trigger);
            if (!type)
                report(object.id, Tr::tr("Red Alert does not have the type of %1."));
            else if (!gridRect.contains(object.cell()))
                report(object.id, Tr::tr("%1 is outside the 128 × 128 grid."));
            else if (!type->isScenery() && !m_writing.rules.findHouse(object.house))
                report(object.id, Tr::tr("%1 belongs to no house."));
            else if (hasTrigger && (type->isScenery() || type->kind == ObjectKind::Aircraft))
                report(object.id, Tr::tr("Red Alert cannot attach a trigger to %1."));
        }
    }

    void searchHouses()
    {
        for (const HouseSettings& house : m_scenario.houses) {
            if (house.credits % creditsPerUnit != 0)
                report(house.id, Tr::tr("Red Alert counts the credits of %1 in whole hundreds."));
        }
    }

    void searchScript()
    {
        const auto isForeign = [](const Clause* clause) {
            return !isRedAlertWord(clause->word) || !clause->enabled;
        };
        const auto isOutside = [](Cell cell) { return !gridRect.contains(cell); };
        for (const Trigger& trigger : m_scenario.triggers) {
            const auto* event = trigger.as<EventTrigger>();
            if (!event || std::ranges::any_of(clausesOf(trigger), isForeign))
                report(trigger.id, Tr::tr("Trigger %1 uses something that Red Alert lacks."));
            else if (std::ranges::any_of(event->cells, isOutside))
                report(trigger.id, Tr::tr("Trigger %1 has a cell outside the 128 × 128 grid."));
        }
        for (const Variable& global : m_scenario.variables) {
            if (global.initial != 0)
                report(global.id, Tr::tr("Red Alert starts with %1 clear."));
        }
    }

    void searchLines(const SectionLayout& section)
    {
        for (const Row& row : section.rows) {
            const qsizetype length = row.key.size() + 1 + row.value().size();
            if (length <= maxLineBytes)
                continue;
            m_found.push_back(
                {Severity::Error, "format.long-line",
                 Tr::tr("The line of %1 needs %2 bytes. The game reads %3, and crashes on the "
                        "stump. Shorten its name or its lists.")
                     .arg(m_words.name(row.element), QString::number(length),
                          QString::number(maxLineBytes)),
                 row.element});
        }
    }

    const Writing& m_writing;
    const Scenario& m_scenario;
    Sentences m_words;
    Diagnostics m_found;
};

} // namespace

Diagnostics obstaclesTo(const Writing& writing)
{
    return ObstacleSearch(writing).run();
}

Diagnostics oversizedPacks(const Layout& layout)
{
    Diagnostics found;
    for (const SectionLayout& section : layout) {
        qsizetype characters = 0;
        for (const Row& row : section.rows)
            characters += row.fields.front().text.size();
        if (section.name == "MapPack" && characters / 4 * 3 > maxPackedBytes) {
            found.push_back({Severity::Warning, "format.inexpressible",
                             Tr::tr("The terrain is too varied to pack into the %1 bytes that the "
                                    "game reads.")
                                 .arg(maxPackedBytes)});
        }
    }
    return found;
}

Diagnostics alterationsTo(const Writing& writing)
{
    const Scenario& scenario = writing.scenario;
    Diagnostics found;
    const auto checkText = [&](const Text& text, const QString& message) {
        if (text.bytes.contains(';'))
            found.push_back({Severity::Warning, "format.semicolon", message});
    };
    checkText(scenario.name, Tr::tr("The game cannot read a semicolon, so the title has a comma "
                                    "in its place there."));
    if (!hasRemasteredKeys(scenario))
        checkText(scenario.briefing,
                  Tr::tr("The game cannot read a semicolon, so the briefing has a "
                         "comma in its place there."));
    for (const Message& message : scenario.messages) {
        checkText(message.text,
                  Tr::tr("The game cannot read a semicolon, so message %1 has a comma "
                         "in its place there.")
                      .arg(message.id.value));
    }

    for (const Section& section : scenario.ruleOverrides) {
        for (const Setting& setting : section.settings) {
            checkText({setting.value},
                      Tr::tr("The game cannot read a semicolon, so %1 of [%2] has a comma in its "
                             "place there.")
                          .arg(scenario.shown({setting.key}), scenario.shown({section.name})));
        }
    }
    for (const HouseSettings& house : scenario.houses) {
        if (house.allies.empty() || !isSeat(house.allies.back()) || scenario.settings.isCoop())
            continue;
        found.push_back({Severity::Note, "format.multiplayer-ally",
                         Tr::tr("The game ignores Multi1 to Multi8 among the allies of %1.")
                             .arg(Sentences(scenario, writing.rules).name(house.id)),
                         house.id});
    }

    const auto checkName = [&](const auto& row) {
        const QByteArray key = writing.keyOf(row.id);
        if (key.isEmpty() || key == row.name.bytes)
            return;
        found.push_back({Severity::Warning, "format.renamed",
                         Tr::tr("The game cannot read the name “%1”, or cannot tell it from "
                                "another, so its file says “%2”.")
                             .arg(scenario.shown(row.name), scenario.shown({key})),
                         row.id});
    };
    std::ranges::for_each(scenario.triggers, checkName);
    std::ranges::for_each(scenario.teams, checkName);
    return found;
}

} // namespace sortie::red_alert

namespace sortie {

Diagnostics redAlertWritingProblems(const Scenario& scenario, const Rules& rules)
{
    const red_alert::Writing writing(scenario, rules);
    Diagnostics found = red_alert::obstaclesTo(writing);
    std::ranges::copy(red_alert::alterationsTo(writing), std::back_inserter(found));
    return found;
}

} // namespace sortie
