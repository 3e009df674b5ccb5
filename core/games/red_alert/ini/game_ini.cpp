#include "core/games/red_alert/ini/ini.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/rules/figures.h"

#include <QFileInfo>

namespace sortie {

Result<Sections> readGameIni(const QByteArray& bytes)
{
    const auto ini = red_alert::parseIni(bytes);
    if (!ini)
        return ini.error();
    Sections sections;
    for (const red_alert::IniSection& section : ini->sections) {
        if (!section.repeated && !section.entries.empty())
            sections.append(section.settings());
    }
    return sections;
}

std::map<int, Text> tutorialMessages(const Sections& tutorial)
{
    std::map<int, Text> messages;
    if (const Section* section = findSection(tutorial, "Tutorial")) {
        for (const auto& [key, value] : section->settings) {
            if (const int number = readDecimal(key); QByteArray::number(number) == key)
                messages.emplace(number, Text{value});
        }
    }
    return messages;
}

std::optional<Text> missionBriefing(const Sections& missions, const QString& fileName)
{
    const Section* section = findSection(missions, QFileInfo(fileName).fileName().toUtf8());
    if (!section)
        return std::nullopt;
    QByteArrayList lines;
    for (const Setting& line : section->settings)
        lines.append(line.value);
    return Text{lines.join(' ')};
}

} // namespace sortie
