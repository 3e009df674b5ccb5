#pragma once

#include "core/games/red_alert/ini/red_alert_ini.h"
#include "tests/support/suite.h"

namespace sortie::test {

/// A small file with CR LF line ends: `sections`, after [Basic] and [Map] unless it has those.
inline QByteArray missionText(QByteArray sections)
{
    if (!sections.contains("[Map]"))
        sections.prepend("[Map]\nTheater=TEMPERATE\nX=32\nY=32\nWidth=64\nHeight=64\n");
    if (!sections.contains("[Basic]"))
        sections.prepend("[Basic]\nName=Test\nPlayer=Greece\nNewINIFormat=3\nOneTimeOnly=yes\n");
    return sections.replace("\n", "\r\n");
}

inline Source readMission(const QByteArray& bytes)
{
    return orAbort(readRedAlert(bytes, "test.ini"));
}

/// The scenario of a small file with those sections.
inline Scenario scenarioOf(const QByteArray& sections)
{
    return readMission(missionText(sections)).scenario;
}

inline Written saveMission(const Scenario& scenario, const Source& source = {})
{
    return orAbort(saveRedAlert(scenario, *rulesFor(scenario), source, "test.ini"));
}

inline EventTrigger& editLogic(Scenario& scenario, TriggerId id)
{
    return std::get<EventTrigger>(scenario.triggers.edit(id).body);
}

} // namespace sortie::test
