#include "core/games/red_alert/ini/layout.h"

#include "core/games/red_alert/ini/name_hash.h"
#include "core/games/red_alert/ini/target_keys.h"

#include <QSet>

#include <algorithm>

namespace sortie::red_alert {
namespace {

/// Hands out keys that the game can tell apart.
class KeyMaker {
public:
    QByteArray make(const QByteArray& name)
    {
        constexpr qsizetype roomForNumber = 5;
        const QByteArray wanted = keyText(name);
        QByteArray key = wanted;
        for (int& number = m_lastNumber[wanted.toUpper()]; !claim(key);)
            key = wanted.left(maxNameBytes - roomForNumber) + QByteArray::number(++number + 1);
        return key;
    }

private:
    bool claim(const QByteArray& key)
    {
        const QByteArray kept = key.left(maxNameBytes).toUpper();
        if (m_hashes.contains(nameHash(key)) || m_keptParts.contains(kept))
            return false;
        m_hashes.insert(nameHash(key));
        m_keptParts.insert(kept);
        return true;
    }

    QSet<std::uint32_t> m_hashes;
    QSet<QByteArray> m_keptParts;
    QHash<QByteArray, int> m_lastNumber;
};

/// A blank before or after a name can be all that keeps it from meaning a trigger, so it stays.
QByteArray unresolvedField(const QByteArray& name)
{
    return valueText('|' + name + '|').replace(',', '_').mid(1).chopped(1);
}

bool isContinuationByte(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/// The last lone blank up to `limit`, which the game puts back when it joins lines; or -1.
qsizetype loneBlankBefore(const QByteArray& text, qsizetype limit)
{
    for (qsizetype at = std::min(limit, text.size() - 2); at > 0; --at) {
        if (text[at] == ' ' && uchar(text[at - 1]) > ' ' && uchar(text[at + 1]) > ' ')
            return at;
    }
    return -1;
}

} // namespace

QByteArray Row::value() const
{
    QByteArray text;
    for (const Field& field : fields)
        text += text.isEmpty() ? field.text : field.separator + field.text;
    return text;
}

void SectionLayout::addNumbered(const QByteArrayList& values)
{
    for (const QByteArray& value : values)
        add(QByteArray::number(rows.size() + 1), value);
}

const SectionLayout* sectionIn(const Layout& layout, QByteArrayView name)
{
    const auto found = std::ranges::find_if(
        layout, [&](const SectionLayout& section) { return sameName(section.name, name); });
    return found == layout.end() ? nullptr : &*found;
}

SectionLayout& ensureSectionIn(Layout& layout, const QByteArray& name)
{
    const auto found = std::ranges::find_if(
        layout, [&](const SectionLayout& section) { return sameName(section.name, name); });
    return found == layout.end() ? layout.emplace_back(SectionLayout{name}) : *found;
}

Writing::Writing(const Scenario& written, const Rules& itsRules)
    : scenario(written), rules(itsRules)
{
    QSet<TriggerId> attached;
    for (const ObjectSection& section : objectSections) {
        for (const PlacedObject& object : scenario.objects) {
            const ObjectType* type = rules.findType(object.type);
            if (!type || type->kind != section.kind || !gridRect.contains(object.cell()))
                continue;
            m_indices[object.id] = static_cast<int>(objects.size());
            objects.push_back(&object);
            if (const auto* trigger = std::get_if<TriggerId>(&object.trigger))
                attached.insert(*trigger);
        }
    }

    KeyMaker triggerKeys;
    for (const Trigger& trigger : scenario.triggers) {
        if (!trigger.as<EventTrigger>())
            continue;
        QByteArray name = trigger.name.bytes;
        if (attached.contains(trigger.id))
            name = valueText(name).replace(',', '_'); // It will stand in a list.
        const QByteArray& key = m_keys[trigger.id] = triggerKeys.make(name);
        if (sameName(key, noTrigger))
            m_noTrigger = noMovie.toByteArray();
        m_indices[trigger.id] = static_cast<int>(triggers.size());
        triggers.push_back(&trigger);
    }

    KeyMaker teamKeys;
    for (int position = 0; const Team& team : scenario.teams) {
        m_keys[team.id] = teamKeys.make(team.name.bytes);
        m_indices[team.id] = position++;
    }
}

QByteArray Writing::keyOf(const ElementRef& element) const
{
    const auto found = m_keys.find(element);
    return found == m_keys.end() ? QByteArray() : found->second;
}

QByteArray Writing::referenceTo(const Ref<TriggerId>& trigger) const
{
    QByteArray name;
    if (const auto* id = std::get_if<TriggerId>(&trigger))
        name = keyOf(*id).left(maxNameBytes);
    else if (const auto* unresolved = std::get_if<Unresolved>(&trigger))
        name = unresolvedField(unresolved->text.bytes);
    return name.isEmpty() ? m_noTrigger : name;
}

int Writing::indexOf(const ElementRef& element) const
{
    const auto found = m_indices.find(element);
    return found == m_indices.end() ? -1 : found->second;
}

Layout layOut(const Writing& writing)
{
    Layout layout;
    layOutSettings(writing, layout);
    layOutTargetKeys(writing, layout);
    layout.push_back(layOutTeams(writing));
    layout.push_back(layOutTriggers(writing));
    layOutPlaces(writing, layout);
    layout.push_back({"Briefing", Pairing::ByPosition});
    const Text& briefing = writing.scenario.briefing;
    if (!hasRemasteredKeys(writing.scenario))
        layout.back().addNumbered(briefingLines(briefing));
    else if (const QByteArray line =
                 QByteArray(briefing.bytes).replace('\r', "").replace('\n', '@').trimmed();
             !line.isEmpty())
        layout.back().add(oneLineBriefingKey.toByteArray(), line);
    layOutPacks(writing, layout);
    return layout;
}

QByteArray valueText(const QByteArray& text)
{
    return QByteArray(text).replace(';', ',').replace('\r', "").replace('\n', ' ').trimmed();
}

QByteArray keyText(const QByteArray& text)
{
    QByteArray key = valueText(text).replace('=', '_');
    return key.isEmpty() || key.startsWith('[') ? key.prepend('_') : key;
}

QByteArray headerText(const QByteArray& text)
{
    return keyText(text).replace(']', '_');
}

QByteArray yesOrNo(bool flag)
{
    return flag ? "yes" : "no";
}

QByteArrayList briefingLines(const Text& briefing)
{
    constexpr qsizetype usualWidth = 74;
    constexpr qsizetype greatestWidth = 120;

    QByteArrayList lines;
    QByteArray rest = valueText(QByteArray(briefing.bytes).replace('\n', '@'));
    while (!rest.isEmpty()) {
        qsizetype end = rest.size() <= usualWidth ? rest.size() : loneBlankBefore(rest, usualWidth);
        if (end < 0 && rest.size() > greatestWidth)
            end = loneBlankBefore(rest, greatestWidth);
        if (end < 0) {
            end = std::min(rest.size(), greatestWidth);
            while (end > usualWidth && end < rest.size() && isContinuationByte(rest.at(end)))
                --end;
        }
        lines.append(rest.first(end).trimmed());
        rest = rest.sliced(end).trimmed();
    }
    return lines;
}

} // namespace sortie::red_alert
