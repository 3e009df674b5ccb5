#pragma once

#include "core/formats/source.h"
#include "core/games/red_alert/ini/ini.h"
#include "core/games/red_alert/ini/terms.h"
#include "core/rules/vocabulary/vocabulary.h"

namespace sortie::red_alert {

/// The state of reading one file. A line that no part of the reader takes goes to Scenario::kept.
class Reading {
public:
    Reading(const Ini& file, Source& result, const RulesetRef& target);

    const Ini& ini;
    const Rules& rules;
    Source& source;
    Scenario& scenario;
    int format = currentIniFormat;

    /// The section, with a flaw when the 1996 game would not find it under this spelling.
    const IniSection* open(QByteArrayView name);
    /// The lines of a section that is a list, all of them taken.
    std::vector<const IniEntry*> takeList(QByteArrayView name);
    /// Null when the section or the key is absent.
    const IniEntry* take(const IniSection* section, QByteArrayView key);
    void take(const IniEntry& entry) { m_taken[entry.line] = true; }
    [[nodiscard]] bool isTaken(const IniEntry& entry) const { return m_taken[entry.line]; }

    /// Gives back a line that the game passes over.
    void skip(const IniEntry& entry, const QString& message);
    /// Gives back a setting whose value means nothing to the game, so that it is kept as it is.
    void skipValue(const IniEntry& entry, const QString& standIn);
    void skipOutsideCell(const IniEntry& entry, int cell);
    void skipUnknownType(const IniEntry& entry, const QByteArray& type);
    /// Keeps the text of a line that the game cannot survive.
    void damaged(QByteArrayView section, const IniEntry& entry, const QString& message,
                 ElementRef subject = {});
    void keep(const QByteArray& section, const IniEntry& entry);
    void flaw(Severity severity, const char* rule, const QString& message, int line,
              ElementRef subject = {});

    /// Gives the triggers and teams their ids, so that lines can refer to later ones.
    void nameScript();
    [[nodiscard]] Ref<TriggerId> triggerNamed(const QByteArray& name) const;
    [[nodiscard]] Ref<TeamId> teamNamed(const QByteArray& name) const;
    [[nodiscard]] Ref<TriggerId> triggerAt(int index) const;
    [[nodiscard]] Ref<TeamId> teamAt(int index) const;
    [[nodiscard]] const HouseType* houseNamed(const QByteArray& name) const;
    /// In the rules' spelling when they have it.
    [[nodiscard]] TypeName typeNamed(const QByteArray& name) const;

    [[nodiscard]] QString shown(const QByteArray& bytes) const { return scenario.shown({bytes}); }

private:
    void checkLetterCase(const QByteArray& written, QByteArrayView wanted, int line);

    std::vector<bool> m_taken;
    QHash<QByteArray, TriggerId> m_triggerByName;
    QHash<QByteArray, TeamId> m_teamByName;
};

// The parts of the reader, in the order in which they run.
void readBasic(Reading& reading);
void readHouses(Reading& reading);
void readScript(Reading& reading);
void readMap(Reading& reading);
void readObjects(Reading& reading);
void readBriefing(Reading& reading);

/// The logic of a trigger from the fields of its line. Fields that are missing are blank.
EventTrigger readTriggerFields(const Reading& reading, const QByteArrayList& fields, int format);

/// What a number means as that parameter, which names neither a team nor a trigger.
Argument readPlainArgument(int number, const Parameter& parameter, const Rules& rules);

/// The game that a file belongs to when that is not Red Alert, or an empty string.
QString otherGameOf(const Ini& ini);

} // namespace sortie::red_alert
