#include "core/games/red_alert/ini/other_keys.h"

#include "core/games/red_alert/ini/editor_data.h"
#include "core/games/red_alert/ini/red_alert_ini.h"
#include "core/games/red_alert/ini/target_keys.h"
#include "core/model/tr.h"

namespace sortie::red_alert {
namespace {

/// The reader is asked, so that no second list of its keys is needed.
bool hasField(const Scenario& scenario, const QByteArray& section, const Setting& line)
{
    const QByteArray target = stockRules(scenario.ruleset)->target.key.toUtf8();
    const QByteArray probe = '[' + section + "]\n" + line.key + '=' + line.value
                             + "\n[Sortie]\n1=scenario//target/" + target + "\n[Map]\nX=1\n";
    const auto read = readRedAlert(probe, {});
    const Section* kept = read ? findSection(read->scenario.kept, section) : nullptr;
    return !kept || !kept->find(line.key);
}

} // namespace

bool holdsOtherKeys(const QByteArray& section)
{
    constexpr std::array lists{"Trigs",    "TeamTypes", "CellTriggers",
                               "Briefing", "MapPack",   "OverlayPack",
                               "OVERLAY",  "Digest",    editorSectionName};
    const auto isNamed = [&](const char* name) { return sameName(section, name); };
    return !section.startsWith(repeatedPrefix) && !section.startsWith(damagedPrefix)
           && std::ranges::none_of(lists, isNamed)
           && std::ranges::none_of(objectSections, isNamed, &ObjectSection::name);
}

Result<void> setOtherKey(Scenario& scenario, const QString& section, const QString& key,
                         const QString& value)
{
    std::array<QByteArray, 3> parts;
    for (size_t position = 0; const QString& part : {section, key, value}) {
        const Result<Text> typed = scenario.typed(part.trimmed());
        if (!typed)
            return typed.error();
        parts.at(position++) = typed->bytes;
    }
    const QByteArray& name = parts[0];
    const Setting line{parts[1], parts[2]};
    if (line.value.isEmpty()) {
        ensureSection(scenario.kept, name).settings.removeIf([&](const Setting& old) {
            return sameName(old.key, line.key);
        });
        scenario.kept.removeIf([&](const Section& each) {
            return sameName(each.name, name) && each.settings.isEmpty();
        });
        return {};
    }
    if (headerText(name) != name || keyText(line.key) != line.key
        || valueText(line.value) != line.value)
        return Error{Tr::tr("A section and a key need a name without “=”, “[” and “]”, and nothing "
                            "can hold a semicolon.")};
    if (line.key.size() + 1 + line.value.size() > maxLineBytes)
        return Error{Tr::tr("The game reads only %1 bytes of a line.").arg(maxLineBytes)};
    if (!holdsOtherKeys(name) || hasField(scenario, name, line))
        return Error{
            Tr::tr("%1 of [%2] has a place of its own in Sortie. Set it there.").arg(key, section)};
    ensureSection(scenario.kept, name).set(line.key, line.value);
    std::ranges::stable_sort(scenario.kept, [](const Section& a, const Section& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    return {};
}

} // namespace sortie::red_alert
