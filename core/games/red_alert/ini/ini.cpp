#include "core/games/red_alert/ini/ini.h"

#include "core/games/red_alert/ini/name_hash.h"
#include "core/model/tr.h"

#include <QCryptographicHash>

#include <algorithm>

namespace sortie::red_alert {
namespace {

constexpr int maxIniLines = 200'000;
constexpr size_t maxIniSections = 2'000;

/// Whether an earlier name has the same hash; if not, this one is now the first.
bool isRepeat(QHash<std::uint32_t, size_t>& firstByHash, QByteArrayView name, size_t position)
{
    const std::uint32_t hash = nameHash(name);
    if (firstByHash.contains(hash))
        return true;
    firstByHash.insert(hash, position);
    return false;
}

/// -1 without a comment.
qsizetype commentStartIn(const QByteArray& line, const IniSection* section)
{
    const bool isWhole = section && sameName(section->name, "Briefing") && line.contains('=')
                         && sameName(line.left(line.indexOf('=')).trimmed(), oneLineBriefingKey);
    return isWhole ? -1 : line.indexOf(';');
}

void addIniLine(IniSection& section, const QByteArray& text, int line)
{
    const qsizetype semicolon = commentStartIn(text, &section);
    const QByteArray content = semicolon < 0 ? text : text.first(semicolon);
    const qsizetype equals = content.indexOf('=');
    IniEntry entry{content.left(equals).trimmed(), content.mid(equals + 1).trimmed(),
                   text.sliced(content.size()), line};
    if (!entry.key.isEmpty() && !entry.value.isEmpty()) {
        entry.length = content.lastIndexOf(entry.value) + entry.value.size();
        entry.repeated = isRepeat(section.firstByHash, entry.key, section.entries.size());
        section.entries.push_back(std::move(entry));
    } else if (std::ranges::any_of(content, [](uchar byte) { return byte > ' '; })) {
        section.rubbish.push_back({{}, content.trimmed(), {}, line});
    }
}

/// Call after the line itself has been added. `waiting` is the first comment without a subject.
void addComment(Ini& ini, const QByteArray& line, size_t& waiting)
{
    const qsizetype semicolon =
        commentStartIn(line, ini.sections.empty() ? nullptr : &ini.sections.back());
    if (semicolon >= 0 || (ini.sections.empty() && !line.trimmed().isEmpty())) {
        const bool isWhole = ini.sections.empty() && !line.trimmed().startsWith(';');
        ini.comments.push_back({line.mid(isWhole ? 0 : semicolon + 1).trimmed()});
    }
    if (ini.sections.empty()) {
        waiting = ini.comments.size();
        return;
    }
    const IniSection& section = ini.sections.back();
    const bool isKey = !section.entries.empty() && section.entries.back().line == ini.lineCount;
    if (!isKey && section.line != ini.lineCount)
        return;
    for (; waiting < ini.comments.size(); ++waiting) {
        ini.comments[waiting].subjectLine = ini.lineCount;
        ini.comments[waiting].place =
            '[' + section.name + ']' + (isKey ? ' ' + section.entries.back().key : "") + ": ";
    }
}

} // namespace

const IniEntry* IniSection::find(QByteArrayView key) const
{
    const auto found = firstByHash.constFind(nameHash(key));
    return found == firstByHash.cend() ? nullptr : &entries[*found];
}

Section IniSection::settings() const
{
    Section section{name};
    for (const IniEntry& entry : entries) {
        if (!entry.repeated)
            section.settings.append({entry.key, entry.value});
    }
    return section;
}

QByteArray IniSection::joined(QByteArrayView separator) const
{
    QByteArrayList values;
    for (const IniEntry& entry : entries) {
        if (!entry.repeated)
            values.append(entry.value);
    }
    return values.join(separator.toByteArray());
}

const IniSection* Ini::find(QByteArrayView name) const
{
    const auto found = firstByHash.constFind(nameHash(name));
    return found == firstByHash.cend() ? nullptr : &sections[*found];
}

const IniEntry* Ini::find(QByteArrayView section, QByteArrayView key) const
{
    const IniSection* found = find(section);
    return found ? found->find(key) : nullptr;
}

QByteArray Ini::digest() const
{
    QByteArray content;
    for (const IniSection& section : sections) {
        if (section.entries.empty() || sameName(section.name, "Digest"))
            continue;
        content += '[' + section.name + "]\r\n";
        for (const IniEntry& entry : section.entries) {
            const qsizetype cut = std::max<qsizetype>(0, entry.length - maxLineBytes);
            content += entry.key + '=' + entry.value.left(entry.value.size() - cut).trimmed();
            content += "\r\n";
        }
        content += "\r\n";
    }
    return QCryptographicHash::hash(content, QCryptographicHash::Sha1).toBase64();
}

Result<Ini> parseIni(QByteArrayView bytes)
{
    if (bytes.startsWith("\xFF\xFE") || bytes.startsWith("\xFE\xFF")) {
        return Error{Tr::tr("The file is saved as UTF-16, which the game cannot read. Save it as "
                            "ANSI or UTF-8.")};
    }
    if (bytes.contains('\r') && !bytes.contains('\n'))
        return Error{Tr::tr(
            "The lines end in CR alone, which the game cannot read. Save the file with CR LF.")};
    if (bytes.startsWith(byteOrderMark))
        bytes = bytes.sliced(byteOrderMark.size());

    Ini ini;
    size_t waitingComment = 0;
    while (!bytes.isEmpty()) {
        if (++ini.lineCount > maxIniLines)
            return Error{Tr::tr("The file has more than %1 lines.").arg(maxIniLines)};
        const qsizetype end = bytes.indexOf('\n');
        QByteArray text = (end < 0 ? bytes : bytes.first(end)).toByteArray();
        bytes = bytes.sliced(end < 0 ? bytes.size() : end + 1);
        text.removeIf([](char byte) { return byte == '\r'; });

        const QByteArrayView trimmed = QByteArrayView(text).trimmed();
        if (trimmed.startsWith('[') && trimmed.contains(']')) {
            if (ini.sections.size() == maxIniSections)
                return Error{Tr::tr("The file has more than %1 sections.").arg(maxIniSections)};
            IniSection& section = ini.sections.emplace_back();
            section.name = trimmed.first(trimmed.indexOf(']')).sliced(1).trimmed().toByteArray();
            section.line = ini.lineCount;
        } else if (!ini.sections.empty()) {
            addIniLine(ini.sections.back(), text, ini.lineCount);
        }
        addComment(ini, text, waitingComment);
    }
    for (size_t position = 0; position < ini.sections.size(); ++position) {
        IniSection& section = ini.sections[position];
        if (!section.entries.empty())
            section.repeated = isRepeat(ini.firstByHash, section.name, position);
    }
    return ini;
}

QByteArrayList splitFields(QByteArrayView value, QByteArrayView separators)
{
    QByteArrayList fields;
    for (auto start = value.begin(); start != value.end();) {
        const auto end =
            std::find_first_of(start, value.end(), separators.begin(), separators.end());
        if (end != start)
            fields.append(QByteArray(start, end - start));
        start = end == value.end() ? end : end + 1;
    }
    return fields;
}

} // namespace sortie::red_alert
