#include "core/games/red_alert/ini/reading.h"

#include "core/model/tr.h"

namespace sortie::red_alert {
namespace {

template <class IdType>
Ref<IdType> rowNamed(const QHash<QByteArray, IdType>& byName, const QByteArray& name)
{
    if (const auto found = byName.constFind(name.toUpper()); found != byName.cend())
        return *found;
    if (name.trimmed().isEmpty() || sameName(name, noTrigger) || sameName(name, noMovie))
        return {};
    return Unresolved{{name}};
}

template <class Row>
Ref<decltype(Row::id)> rowAt(const Table<Row>& table, int index)
{
    if (index == -1)
        return {};
    if (index < 0 || index >= table.size())
        return Unresolved{{QByteArray::number(index)}};
    return table.atPosition(index).id;
}

template <class Row>
void addNamedRows(const IniSection* section, Table<Row>& table,
                  QHash<QByteArray, decltype(Row::id)>& byName, Source& source)
{
    if (!section)
        return;
    for (const IniEntry& entry : section->entries) {
        if (entry.repeated)
            continue;
        Row row;
        row.name = {entry.key};
        const auto id = table.add(std::move(row));
        source.lines[id] = entry.line;
        if (const QByteArray name = entry.key.left(maxNameBytes).toUpper(); !byName.contains(name))
            byName.insert(name, id);
    }
}

} // namespace

Reading::Reading(const Ini& file, Source& result, const RulesetRef& target)
    : ini(file), rules(*stockRules(target)), source(result), scenario(result.scenario),
      m_taken(file.lineCount + 1)
{
    scenario.ruleset = target;
}

void Reading::checkLetterCase(const QByteArray& written, QByteArrayView wanted, int line)
{
    if (written != wanted && !rules.hasHabit("has-remastered-keys")) {
        flaw(Severity::Warning, "file.letter-case",
             Tr::tr("The 1996 game finds “%1” only when it is spelled “%2”.")
                 .arg(shown(written), QString::fromLatin1(wanted)),
             line);
    }
}

const IniSection* Reading::open(QByteArrayView name)
{
    const IniSection* section = ini.find(name);
    if (section)
        checkLetterCase(section->name, name, section->line);
    return section;
}

std::vector<const IniEntry*> Reading::takeList(QByteArrayView name)
{
    std::vector<const IniEntry*> entries;
    const IniSection* section = open(name);
    if (!section)
        return entries;
    for (const IniEntry& entry : section->entries) {
        if (!entry.repeated) {
            take(entry);
            entries.push_back(&entry);
        }
    }
    for (const IniEntry& line : section->rubbish) {
        if (line.value.endsWith('='))
            continue;
        keep(damagedPrefix.toByteArray() + name.toByteArray(), {"line", line.value, {}});
        flaw(Severity::Warning, "file.skipped-line",
             Tr::tr("The game skips this line, as it is not of the form “key=value”."), line.line);
    }
    return entries;
}

const IniEntry* Reading::take(const IniSection* section, QByteArrayView key)
{
    const IniEntry* entry = section ? section->find(key) : nullptr;
    if (!entry)
        return nullptr;
    take(*entry);
    checkLetterCase(entry->key, key, entry->line);
    return entry;
}

void Reading::skip(const IniEntry& entry, const QString& message)
{
    m_taken[entry.line] = false;
    flaw(Severity::Warning, "file.skipped-line", message, entry.line);
}

void Reading::skipValue(const IniEntry& entry, const QString& standIn)
{
    skip(entry, Tr::tr("Sortie does not know “%1” as %2, and takes %3. The line stays as it is.")
                    .arg(shown(entry.value), shown(entry.key), standIn));
}

void Reading::skipOutsideCell(const IniEntry& entry, int cell)
{
    skip(entry,
         Tr::tr("Cell %1 is outside the map, so Sortie leaves this line as it is.").arg(cell));
}

void Reading::skipUnknownType(const IniEntry& entry, const QByteArray& type)
{
    skip(entry, Tr::tr("The game skips this line, as it has no type “%1” here.").arg(shown(type)));
}

void Reading::damaged(QByteArrayView section, const IniEntry& entry, const QString& message,
                      ElementRef subject)
{
    keep(damagedPrefix.toByteArray() + section.toByteArray(), entry);
    flaw(Severity::Error, "file.damaged-line", message, entry.line, subject);
}

void Reading::keep(const QByteArray& section, const IniEntry& entry)
{
    Sections& kept = scenario.kept;
    const bool continues = !kept.isEmpty() && kept.last().name == section;
    (continues ? kept.last() : ensureSection(kept, section))
        .settings.append({entry.key, entry.value});
}

void Reading::flaw(Severity severity, const char* rule, const QString& message, int line,
                   ElementRef subject)
{
    source.flaws.push_back({severity, rule, message, subject, line});
}

void Reading::nameScript()
{
    addNamedRows(ini.find("TeamTypes"), scenario.teams, m_teamByName, source);
    addNamedRows(ini.find("Trigs"), scenario.triggers, m_triggerByName, source);
}

Ref<TriggerId> Reading::triggerNamed(const QByteArray& name) const
{
    return rowNamed(m_triggerByName, name);
}

Ref<TeamId> Reading::teamNamed(const QByteArray& name) const
{
    return rowNamed(m_teamByName, name);
}

Ref<TriggerId> Reading::triggerAt(int index) const
{
    return rowAt(scenario.triggers, index);
}

Ref<TeamId> Reading::teamAt(int index) const
{
    return rowAt(scenario.teams, index);
}

const HouseType* Reading::houseNamed(const QByteArray& name) const
{
    return rules.findHouse(QString::fromLatin1(name));
}

TypeName Reading::typeNamed(const QByteArray& name) const
{
    const TypeName written{QString::fromLatin1(name)};
    const ObjectType* type = rules.findType(written);
    return type ? type->name : written;
}

} // namespace sortie::red_alert
