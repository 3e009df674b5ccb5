#include "core/games/starcraft/files/chk_file.h"

#include "core/model/tr.h"

#include <algorithm>
#include <set>

namespace sortie {
namespace {

constexpr qsizetype chkHeaderSize = 8;
constexpr ChkField chkLengthField{4, 4};
constexpr size_t maxChkSections = 100'000;
constexpr qsizetype maxChkBytesWalked = 128 << 20;

} // namespace

std::uint32_t ChkField::read(QByteArrayView bytes) const
{
    std::uint32_t value = 0;
    for (int i = 0; i < size && offset + i < bytes.size(); ++i)
        value |= std::uint32_t{static_cast<std::uint8_t>(bytes[offset + i])} << 8 * i;
    return value;
}

void ChkField::write(QByteArray& bytes, std::int64_t value) const
{
    if (bytes.size() < offset + size)
        bytes.append(offset + size - bytes.size(), '\0');
    for (int i = 0; i < size; ++i)
        bytes[offset + i] = static_cast<char>(value >> 8 * i);
}

Diagnostic chkFlaw(const char* rule, const QString& message)
{
    return {.severity = Severity::Warning, .rule = rule, .message = message};
}

Result<ChkFile> ChkFile::parse(const QByteArray& bytes, Diagnostics& flaws)
{
    ChkFile file;
    std::set<qsizetype> visited;
    qsizetype walked = 0;
    qsizetype at = 0;
    while (at >= 0 && at + chkHeaderSize <= bytes.size() && visited.insert(at).second) {
        const QByteArray name = bytes.mid(at, 4);
        const qsizetype length = chkLengthField.readInt(QByteArrayView(bytes).sliced(at));
        if (length > bytes.size() - at - chkHeaderSize) {
            if (!file.has(name))
                file.m_cutShort = ChkSection{name, bytes.mid(at + chkHeaderSize)};
            file.m_tail = bytes.mid(at);
            flaws.push_back(
                chkFlaw("chk.cut-short", Tr::tr("The section at byte %1 runs past the end of the "
                                                "file. The game stops reading there.")
                                             .arg(at)));
            break;
        }
        if (length < 0)
            file.m_overlaps = true;
        else
            file.append({name, bytes.mid(at + chkHeaderSize, length)});
        walked += std::max<qsizetype>(length, 0);
        if (visited.size() > maxChkSections || walked > maxChkBytesWalked)
            return Error{Tr::tr("The map has more than %1 sections or %2 MiB in them, which is "
                                "more than Sortie opens.")
                             .arg(maxChkSections)
                             .arg(maxChkBytesWalked >> 20)};
        at += chkHeaderSize + length;
    }
    if (file.m_overlaps)
        flaws.push_back(
            chkFlaw("chk.overlapping", Tr::tr("The map’s sections overlap, as in protected maps. "
                                              "An edit saves a flattened copy.")));
    else
        file.m_tail = bytes.mid(at);
    return file;
}

bool ChkFile::has(QByteArrayView name) const
{
    return !copies(name).empty();
}

std::vector<QByteArray> ChkFile::copies(QByteArrayView name) const
{
    std::vector<QByteArray> found;
    for (const ChkSection& section : m_sections) {
        if (section.name == name)
            found.push_back(section.data);
    }
    if (m_cutShort && m_cutShort->name == name)
        found.push_back(m_cutShort->data);
    return found;
}

QByteArray ChkFile::last(QByteArrayView name, qsizetype size) const
{
    const std::vector<QByteArray> all = copies(name);
    const auto exact = std::find_if(all.rbegin(), all.rend(),
                                    [&](const QByteArray& data) { return data.size() == size; });
    if (exact != all.rend())
        return *exact;
    return (all.empty() ? QByteArray() : all.back()).leftJustified(size, '\0', true);
}

QByteArray ChkFile::overlaid(QByteArrayView name) const
{
    QByteArray result;
    for (const QByteArray& data : copies(name))
        result.replace(0, std::min(result.size(), data.size()), data);
    return result;
}

std::vector<QByteArrayView> ChkFile::records(QByteArrayView name, qsizetype size) const
{
    std::vector<QByteArrayView> found;
    // Each copy shares its bytes with a section of this file.
    for (const QByteArray& data : copies(name)) {
        for (qsizetype at = 0; at + size <= data.size(); at += size)
            found.emplace_back(data.constData() + at, size);
    }
    return found;
}

void ChkFile::remove(QByteArrayView name)
{
    std::erase_if(m_sections, [&](const ChkSection& section) { return section.name == name; });
    if (m_cutShort && m_cutShort->name == name) {
        m_cutShort.reset();
        m_tail.clear();
    }
}

void ChkFile::set(const QByteArray& name, const QByteArray& data)
{
    const auto after =
        std::ranges::find(m_sections.rbegin(), m_sections.rend(), name, &ChkSection::name);
    const auto following = after == m_sections.rend() ? 0 : after - m_sections.rbegin();
    remove(name);
    m_sections.insert(m_sections.end() - following, {name, data});
}

void ChkFile::replaceLast(const QByteArray& name, const QByteArray& data)
{
    const auto found =
        std::ranges::find(m_sections.rbegin(), m_sections.rend(), name, &ChkSection::name);
    if (found == m_sections.rend())
        set(name, data);
    else
        found->data = data;
}

QByteArray ChkFile::bytes() const
{
    QByteArray all;
    for (const ChkSection& section : m_sections) {
        QByteArray header = section.name;
        chkLengthField.write(header, section.data.size());
        all += header;
        all += section.data;
    }
    return all + m_tail;
}

QByteArray ChkFile::bytes(Diagnostics& notes) const
{
    if (m_overlaps)
        notes.push_back(
            chkFlaw("chk.flattened",
                    Tr::tr("The map’s sections overlapped, so it was saved as a flattened copy.")));
    return bytes();
}

} // namespace sortie
