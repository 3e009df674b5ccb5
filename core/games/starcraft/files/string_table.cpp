#include "core/games/starcraft/files/string_table.h"

#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/trigger_record.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/model/tr.h"
#include "core/rules/scan/numbers.h"

namespace sortie {
namespace {

constexpr qsizetype maxStringBytesRead = 64 << 20;
constexpr std::uint32_t usualStringCount = 1024;
constexpr qsizetype largestNarrowNumber = 0xFFFF;

std::set<std::uint32_t> stringsReferredTo(const ChkFile& file)
{
    std::set<std::uint32_t> numbers;
    const auto addArray = [&](const char* name, ChkField first, int count) {
        for (const QByteArray& data : file.copies(name)) {
            for (int i = 0; i < count; ++i)
                numbers.insert(first.at(i).read(data));
        }
    };
    addArray("SPRP", chk::wordArray, 2);
    addArray("FORC", chk::forceNames, forceCount);
    addArray("UNIS", chk::unitNames, unitTypeCount);
    addArray("UNIx", chk::unitNames, unitTypeCount);
    addArray("SWNM", chk::longArray, switchCount);
    addArray("WAV ", chk::longArray, chk::soundCount);
    for (const QByteArrayView record : file.records("MRGN", chk::locationSize))
        numbers.insert(chk::locationName.read(record));
    for (const char* name : {"TRIG", "MBRF"}) {
        for (const QByteArrayView record : file.records(name, chk::triggerSize))
            addStringsOfTrigger(record, numbers);
    }
    numbers.erase(0);
    return numbers;
}

std::optional<QByteArray> lastTableOf(const ChkFile& file, const char* name, qsizetype countSize)
{
    std::optional<QByteArray> table;
    for (const QByteArray& data : file.copies(name)) {
        if (data.size() >= countSize)
            table = data;
    }
    return table;
}

} // namespace

StringTable::StringTable(const ChkFile& file, int version) : m_original(file)
{
    const auto narrow = lastTableOf(file, "STR ", 2);
    const auto wide = lastTableOf(file, "STRx", 4);
    const bool remastered = version == 64 || version == 206;
    const bool takesWide = narrow ? remastered && wide : remastered || wide;
    m_name = takesWide ? "STRx" : "STR ";
    m_data = (takesWide ? wide : narrow).value_or(QByteArray());
}

ChkField StringTable::offsetField(std::uint32_t number) const
{
    return (isWide() ? chk::longArray : chk::wordArray).at(number);
}

std::uint32_t StringTable::count() const
{
    const auto fitting = std::max<qsizetype>(m_data.size() / offsetField(0).size - 1, 0);
    return std::min(offsetField(0).read(m_data), static_cast<std::uint32_t>(fitting));
}

bool StringTable::isExhausted() const
{
    return m_bytesRead > maxStringBytesRead;
}

Text StringTable::at(std::uint32_t number)
{
    if (number == 0 || number > count() || isExhausted())
        return {};
    if (const auto known = m_read.constFind(number); known != m_read.cend())
        return *known;
    const qsizetype start = offsetField(number).read(m_data);
    const qsizetype end = m_data.indexOf('\0', start);
    const Text text{m_data.mid(start, end < 0 ? -1 : end - start)};
    m_bytesRead += text.bytes.size();
    return *m_read.insert(number, text);
}

void StringTable::indexStrings()
{
    m_indexed = true;
    m_referred = stringsReferredTo(m_original);
    m_taken.insert(m_referred.begin(), m_referred.end());
    // Sections that are yet to be written can refer to any string of a table that was kept.
    if (!m_original.has("TRIG")) {
        for (std::uint32_t number = 1; number <= count(); ++number) {
            if (!at(number).isEmpty())
                m_taken.insert(number);
        }
    }
    for (auto number = m_taken.rbegin(); number != m_taken.rend(); ++number) {
        if (*number <= count())
            m_numbers.insert(at(*number).bytes, *number);
    }
}

void StringTable::reserve(const std::set<std::uint32_t>& numbers)
{
    m_taken.insert(numbers.begin(), numbers.end());
}

std::uint32_t StringTable::numberFor(const Text& text)
{
    return text.isEmpty() ? 0 : slotFor(text);
}

std::uint32_t StringTable::slotFor(const Text& text)
{
    if (!m_indexed)
        indexStrings();
    std::uint32_t& number = m_numbers[text.bytes];
    if (number == 0) {
        while (m_taken.contains(++m_lastAdded)) {
        }
        number = m_lastAdded;
        m_added.emplace(number, text);
    }
    return number;
}

/// The table without the bytes of the `dead` strings, where no other string shares them.
QByteArray StringTable::dataWithout(const std::set<std::uint32_t>& dead, bool mayMove) const
{
    std::set<qsizetype> liveStarts;
    std::set<qsizetype> deadStarts;
    for (std::uint32_t number = 1; number <= count(); ++number) {
        const qsizetype start = offsetField(number).read(m_data);
        if (start < m_data.size() && m_data[start] != '\0')
            (dead.contains(number) ? deadStarts : liveStarts).insert(start);
    }
    std::map<qsizetype, qsizetype> cuts; // From the first byte to the one after the last.
    for (auto next = deadStarts.rbegin(); next != deadStarts.rend(); ++next) {
        const qsizetype start = *next;
        if (start <= offsetField(count() + 1).offset || m_data[start - 1] != '\0')
            continue;
        const qsizetype end = m_data.indexOf('\0', start) + 1;
        const auto live = liveStarts.lower_bound(start);
        const bool isLast = end == (cuts.empty() ? m_data.size() : cuts.begin()->first);
        if (end > 0 && (live == liveStarts.end() || *live >= end) && (mayMove || isLast))
            cuts.emplace(start, end);
    }

    QByteArray data;
    std::map<qsizetype, qsizetype> shorterAt{
        {0, 0}}; // By how much, after the cut that starts there.
    qsizetype copied = 0;
    for (const auto& [start, end] : cuts) {
        data += m_data.mid(copied, start - copied);
        copied = end;
        shorterAt[start] = end - data.size();
    }
    data += m_data.mid(copied);
    for (std::uint32_t number = 1; number <= count(); ++number) {
        const qsizetype offset = offsetField(number).read(m_data);
        const auto [start, shorter] = *std::prev(shorterAt.upper_bound(offset));
        // What pointed into a cut now points at the zero before it.
        const qsizetype held = cuts.contains(start) ? std::max(offset, cuts[start] - 1) : offset;
        offsetField(number).write(data, held - shorter);
    }
    return data;
}

bool StringTable::appendNewStrings(const std::set<std::uint32_t>& used, bool mayMove)
{
    if (m_lastAdded > count())
        return false;
    std::set<std::uint32_t> dead;
    std::ranges::set_difference(m_referred, used, std::inserter(dead, dead.end()));
    for (const auto& [number, text] : m_added)
        dead.insert(number);
    QByteArray data = dataWithout(dead, mayMove);
    if (!data.endsWith('\0'))
        data += '\0';
    for (const auto& [number, text] : m_added) {
        if (!isWide() && data.size() > largestNarrowNumber)
            return false;
        offsetField(number).write(data, data.size());
        data += text.bytes + '\0';
    }
    // A string can lie inside the table of offsets, where the new ones may have changed it.
    ChkFile probe;
    probe.append({m_name, data});
    StringTable after(probe, 0);
    const bool intact = std::ranges::all_of(used, [&](std::uint32_t number) {
        return m_added.contains(number) || after.at(number) == at(number);
    });
    if (intact)
        m_data = data;
    return intact;
}

Result<void> StringTable::rebuild(const std::set<std::uint32_t>& used)
{
    const std::uint32_t total = std::max({count(), usualStringCount, m_lastAdded});
    QByteArray data(offsetField(total + 1).offset + 1, '\0');
    const qsizetype emptyString = data.size() - 1;
    offsetField(0).write(data, total);
    for (std::uint32_t number = 1; number <= total; ++number) {
        const auto added = m_added.find(number);
        const Text text = added != m_added.end()  ? added->second
                          : used.contains(number) ? at(number)
                                                  : Text{};
        const qsizetype offset = text.isEmpty() ? emptyString : data.size();
        if (!isWide() && offset > largestNarrowNumber)
            return Error{Tr::tr("The map’s texts need more than the 64 KiB that its string table "
                                "can hold. Shorten some, or make it a Remastered map.")};
        offsetField(number).write(data, offset);
        if (!text.isEmpty())
            data += text.bytes + '\0';
    }
    m_data = data;
    return {};
}

Result<void> StringTable::storeIn(ChkFile& file, bool mayMove)
{
    if (m_added.empty() && file.has(m_name))
        return {};
    if (m_lastAdded > largestNarrowNumber)
        return Error{Tr::tr("The map has more than 65,535 different texts.")};
    for (const auto& [number, text] : m_added) {
        if (text.bytes.contains('\0'))
            return Error{Tr::tr("A text holds a zero byte, which a StarCraft map cannot store.")};
    }
    const std::set<std::uint32_t> used = stringsReferredTo(file);
    if (m_data.isEmpty() || !appendNewStrings(used, mayMove)) {
        if (!mayMove && !isWide() && m_data.size() > largestNarrowNumber)
            return Error{Tr::tr("The map keeps data among its texts, and has no room for another "
                                "text without moving that data.")};
        if (const auto rebuilt = rebuild(used); !rebuilt)
            return rebuilt;
    }
    file.set(m_name, m_data);
    return {};
}

} // namespace sortie
