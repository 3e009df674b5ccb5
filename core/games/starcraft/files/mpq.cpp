#include "core/games/starcraft/files/mpq.h"

#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/codecs.h"

#include <QtEndian>

#include <bit>

namespace sortie::mpq {
namespace {

constexpr QByteArrayView signature = "MPQ\x1A";
constexpr std::uint32_t headerSize = 32;
constexpr qsizetype headerAlignment = 512;
constexpr ChkField headerLength{4, 4};
constexpr ChkField archiveLength{8, 4};
constexpr ChkField sectorShiftField{14, 1};
constexpr ChkField hashTableOffset{16, 4};
constexpr ChkField blockTableOffset{20, 4};
constexpr ChkField hashTableCount{24, 4};
constexpr ChkField blockTableCount{28, 4};

constexpr qsizetype rowSize = 16;
constexpr ChkField rowHashHigh{0, 4};
constexpr ChkField rowHashLow{4, 4};
constexpr ChkField rowLocale{8, 2};
constexpr ChkField rowPlatform{10, 2};
constexpr ChkField rowBlock{12, 4};
constexpr ChkField blockOffset{0, 4};
constexpr ChkField blockStoredSize{4, 4};
constexpr ChkField blockSize{8, 4};
constexpr ChkField blockFlags{12, 4};

constexpr std::uint32_t freeRow = 0xFFFFFFFF;
constexpr std::uint32_t deletedRow = 0xFFFFFFFE;

constexpr std::uint32_t implodedFlag = 0x100;
constexpr std::uint32_t compressedFlag = 0x200;
constexpr std::uint32_t encryptedFlag = 0x10000;
constexpr std::uint32_t pinnedFlag = 0x20000;
constexpr std::uint32_t oneSectorFlag = 0x1000000;
constexpr std::uint32_t existsFlag = 0x80000000;

/// The game multiplies by the size of a row in 32 bits, and protectors fill what overflows.
constexpr std::uint32_t rowNumberBits = 0x0FFFFFFF;

enum class Use : std::uint8_t { Slot, NameHigh, NameLow, Key, Cipher };

std::uint32_t scrambled(Use use, std::uint32_t byte)
{
    static const auto table = [] {
        std::array<std::array<std::uint32_t, 256>, 5> numbers{};
        std::uint32_t seed = 0x100001;
        const auto next = [&] { return (seed = (seed * 125 + 3) % 0x2AAAAB) & 0xFFFF; };
        for (size_t column = 0; column < 256; ++column) {
            for (auto& row : numbers) {
                const std::uint32_t high = next();
                row[column] = high << 16 | next();
            }
        }
        return numbers;
    }();
    return table[static_cast<size_t>(use)][byte & 0xFF];
}

std::uint32_t hashFor(Use use, const QByteArray& name)
{
    std::uint32_t hash = 0x7FED7FED;
    std::uint32_t carry = 0xEEEEEEEE;
    const QByteArray spelling = name.toUpper().replace('/', '\\');
    for (const char c : spelling) {
        const auto byte = static_cast<std::uint8_t>(c);
        hash = scrambled(use, byte) ^ (hash + carry);
        carry = byte + hash + carry * 33 + 3;
    }
    return hash;
}

enum class Direction : std::uint8_t { Encrypt, Decrypt };

QByteArray ciphered(QByteArray bytes, std::optional<std::uint32_t> key, Direction direction)
{
    std::uint32_t carry = 0xEEEEEEEE;
    for (qsizetype at = 0; key && at + 4 <= bytes.size(); at += 4) {
        carry += scrambled(Use::Cipher, *key);
        const auto before = qFromLittleEndian<std::uint32_t>(bytes.constData() + at);
        const std::uint32_t after = before ^ (*key + carry);
        qToLittleEndian(after, bytes.data() + at);
        key = ((~*key << 21) + 0x11111111) | *key >> 11;
        carry = (direction == Direction::Encrypt ? before : after) + carry * 33 + 3;
    }
    return bytes;
}

std::uint32_t hashTableKey()
{
    return hashFor(Use::Key, "(hash table)");
}

std::uint32_t blockTableKey()
{
    return hashFor(Use::Key, "(block table)");
}

/// What there is of that range. Offsets wrap at 32 bits, so that one can lead backwards.
QByteArrayView partOf(QByteArrayView bytes, qsizetype offset, qsizetype length)
{
    const qsizetype start = std::min<qsizetype>(static_cast<std::uint32_t>(offset), bytes.size());
    return bytes.sliced(start, std::min(length, bytes.size() - start));
}

qsizetype sectorSizeOf(int shift)
{
    return qsizetype{512} << shift;
}

/// Unpacks `entry`, which starts at `start` in `bytes`.
std::optional<QByteArray> unpacked(QByteArrayView bytes, qsizetype start, const Entry& entry,
                                   const QByteArray& name, int sectorShift)
{
    const qsizetype folderEnd = std::max(name.lastIndexOf('\\'), name.lastIndexOf('/'));
    const std::uint32_t key = hashFor(Use::Key, name.mid(folderEnd + 1));
    const auto keyOf = [&](qsizetype sector) {
        const std::uint32_t first = entry.isPinned() ? (key + entry.offset) ^ entry.size : key;
        return (entry.flags & encryptedFlag) != 0
                   ? std::optional(static_cast<std::uint32_t>(first + sector))
                   : std::nullopt;
    };
    const qsizetype size = entry.size;
    const bool isWhole = (entry.flags & oneSectorFlag) != 0;
    const bool isPacked = (entry.flags & (compressedFlag | implodedFlag)) != 0;
    const qsizetype sectorSize = isWhole ? std::max<qsizetype>(size, 1) : sectorSizeOf(sectorShift);
    const qsizetype sectors = (size + sectorSize - 1) / sectorSize;
    const QByteArray bounds = ciphered(partOf(bytes, start, 4 * (sectors + 1)).toByteArray(),
                                       keyOf(-1), Direction::Decrypt);
    const auto boundOf = [&](qsizetype sector) -> qsizetype {
        if (!isPacked)
            return std::min(sector * sectorSize, size);
        return isWhole ? sector * entry.stored.size() : chk::longArray.at(sector).readInt(bounds);
    };

    QByteArray result;
    for (qsizetype sector = 0; sector < sectors; ++sector) {
        const qsizetype wanted = std::min(sectorSize, size - sector * sectorSize);
        const qsizetype length =
            std::clamp<qsizetype>(boundOf(sector + 1) - boundOf(sector), 0, wanted + 3);
        QByteArray data = ciphered(partOf(bytes, start + boundOf(sector), length).toByteArray(),
                                   keyOf(sector), Direction::Decrypt);
        if (length < wanted)
            data = (entry.flags & compressedFlag) != 0 ? decompressed(data, wanted)
                                                       : exploded(data, wanted);
        if (data.isEmpty())
            return std::nullopt;
        // The game does not notice a sector that unpacks short.
        result += sector + 1 < sectors ? data.leftJustified(wanted, '\0', true) : data.left(wanted);
    }
    return result;
}

} // namespace

NameHash hashOfName(const QByteArray& name)
{
    return NameHash{hashFor(Use::NameHigh, name)} << 32 | hashFor(Use::NameLow, name);
}

bool Entry::isPinned() const
{
    return (flags & encryptedFlag) != 0 && (flags & pinnedFlag) != 0;
}

bool Entry::canBeCopied() const
{
    constexpr std::uint32_t farthest = 64 << 20;
    return !isPinned() || (offset >= headerSize && offset < farthest);
}

std::optional<Reader> Reader::open(const QByteArray& bytes)
{
    for (qsizetype start = 0; start + headerSize <= bytes.size(); start += headerAlignment) {
        const QByteArrayView header = partOf(bytes, start, headerSize);
        if (!header.startsWith(signature) || headerLength.read(header) < headerSize)
            continue;
        Reader reader;
        reader.m_bytes = bytes;
        reader.m_start = start;
        reader.m_sectorShift = sectorShiftField.readInt(header) & 31;
        reader.readTables();
        return reader;
    }
    return std::nullopt;
}

void Reader::readTables()
{
    const QByteArrayView header = partOf(m_bytes, m_start, headerSize);
    const auto table = [&](ChkField offset, ChkField count, std::uint32_t key) {
        return ciphered(partOf(m_bytes, m_start + offset.read(header),
                               (count.read(header) & rowNumberBits) * rowSize)
                            .toByteArray(),
                        key, Direction::Decrypt);
    };
    const QByteArray rows = table(hashTableOffset, hashTableCount, hashTableKey());
    const QByteArray blocks = table(blockTableOffset, blockTableCount, blockTableKey());
    m_slotMask = (hashTableCount.read(header) - 1) & rowNumberBits;
    m_slotCount = static_cast<std::uint32_t>(rows.size() / rowSize);
    for (std::uint32_t slot = 0; slot < m_slotCount; ++slot) {
        const QByteArrayView row = partOf(rows, slot * rowSize, rowSize);
        if (rowBlock.read(row) == freeRow)
            m_freeSlots.push_back(slot);
        const QByteArrayView block =
            partOf(blocks, (rowBlock.read(row) & rowNumberBits) * rowSize, rowSize);
        if ((blockFlags.read(block) & existsFlag) == 0)
            continue;
        const Entry entry{
            NameHash{rowHashHigh.read(row)} << 32 | rowHashLow.read(row),
            static_cast<std::uint16_t>(rowLocale.read(row)),
            blockFlags.read(block),
            blockSize.read(block),
            blockOffset.read(block),
            partOf(m_bytes, m_start + blockOffset.read(block), blockStoredSize.read(block))};
        m_entries.emplace(slot, entry);
        m_slotsByName.emplace(entry.hash, slot);
    }
}

std::vector<const Entry*> Reader::find(const QByteArray& name) const
{
    // The search goes round the table from here to the first free slot.
    std::uint32_t start = hashFor(Use::Slot, name) & m_slotMask;
    start = start < m_slotCount ? start : 0;
    const auto distance = [&](std::uint32_t slot) {
        return (slot + m_slotCount - start) % m_slotCount;
    };
    const auto next = std::ranges::lower_bound(m_freeSlots, start);
    const std::uint32_t reach =
        m_freeSlots.empty() ? m_slotCount
                            : distance(next == m_freeSlots.end() ? m_freeSlots.front() : *next);
    std::map<std::uint32_t, const Entry*> met;
    for (auto [one, end] = m_slotsByName.equal_range(hashOfName(name)); one != end; ++one) {
        if (distance(one->second) < reach)
            met.emplace(distance(one->second), &m_entries.at(one->second));
    }
    std::vector<const Entry*> found;
    for (const auto& [steps, entry] : met)
        found.push_back(entry);
    return found;
}

std::map<std::uint16_t, const Entry*> Reader::byLocale(const QByteArray& name) const
{
    std::map<std::uint16_t, const Entry*> entries;
    for (const Entry* entry : find(name)) {
        if (entry->locale == neutralLocale || !entries.contains(entry->locale))
            entries[entry->locale] = entry;
    }
    return entries;
}

const Entry* Reader::inEnglish(const QByteArray& name) const
{
    const auto entries = byLocale(name);
    for (const std::uint16_t locale : {englishLocale, neutralLocale}) {
        if (entries.contains(locale))
            return entries.at(locale);
    }
    return entries.empty() ? nullptr : entries.at(find(name).back()->locale);
}

std::optional<QByteArray> Reader::unpack(const Entry& entry, const QByteArray& name) const
{
    return unpacked(m_bytes, m_start + entry.offset, entry, name, m_sectorShift);
}

void Writer::pack(const QByteArray& name, std::uint16_t locale, const QByteArray& bytes)
{
    const qsizetype sectorSize = sectorSizeOf(m_sectorShift);
    const qsizetype sectors = (bytes.size() + sectorSize - 1) / sectorSize;
    QByteArray stored;
    chk::longArray.at(sectors).write(stored, 0);
    chk::longArray.write(stored, stored.size());
    for (qsizetype sector = 0; sector < sectors; ++sector) {
        const QByteArray plain = bytes.mid(sector * sectorSize, sectorSize);
        const QByteArray packed = compressed(plain);
        stored += packed.size() < plain.size() ? packed : plain;
        chk::longArray.at(sector + 1).write(stored, stored.size());
    }
    m_items.push_back({name,
                       {hashOfName(name), locale, existsFlag | compressedFlag,
                        static_cast<std::uint32_t>(bytes.size())},
                       stored});
}

bool Writer::reuse(const QByteArray& name, const Entry& entry, const QByteArray& bytes)
{
    // Packing adds far less than this, so the entry claims bytes that are not its own.
    const bool isPadded = entry.stored.size() > 2 * bytes.size() + 64;
    if (entry.isPinned() || isPadded || entry.size != bytes.size()
        || unpacked(entry.stored, 0, entry, name, m_sectorShift) != bytes)
        return false;
    m_items.push_back({name, entry, entry.stored.toByteArray()});
    return true;
}

void Writer::addNameless(const Entry& entry)
{
    m_items.push_back({std::nullopt, entry, entry.stored.toByteArray()});
}

/// Pinned members stay where they were, and each other one takes the first gap that holds it.
std::vector<std::uint32_t> Writer::offsets() const
{
    std::multimap<qsizetype, qsizetype> pinned;
    for (const Item& item : m_items) {
        if (item.entry.isPinned())
            pinned.emplace(item.entry.offset, item.entry.offset + item.stored.size());
    }
    struct Gap {
        qsizetype start;
        qsizetype end;
    };
    std::vector<Gap> gaps{{headerSize, 0}};
    for (const auto& [start, end] : pinned) {
        gaps.back().end = start;
        gaps.push_back({std::max(gaps.back().start, end), 0});
    }
    gaps.back().end = std::numeric_limits<qsizetype>::max();

    std::vector<std::uint32_t> offsets;
    for (const Item& item : m_items) {
        if (item.entry.isPinned()) {
            offsets.push_back(item.entry.offset);
            continue;
        }
        Gap& gap = *std::ranges::find_if(
            gaps, [&](const Gap& one) { return one.end - one.start >= item.stored.size(); });
        offsets.push_back(static_cast<std::uint32_t>(gap.start));
        gap.start += item.stored.size();
    }
    return offsets;
}

QByteArray Writer::hashTable() const
{
    const size_t count = std::bit_ceil(2 * m_items.size() + 16);
    // Only its name tells where the search for a member starts. With no free slot to end the
    // search, it is found from anywhere.
    const bool allNamed =
        std::ranges::all_of(m_items, [](const Item& item) { return item.name.has_value(); });
    QByteArray unused(rowSize, '\xFF');
    rowBlock.write(unused, allNamed ? freeRow : deletedRow);
    QByteArrayList rows(static_cast<qsizetype>(count), unused);
    for (size_t block = 0; block < m_items.size(); ++block) {
        const Item& item = m_items[block];
        size_t slot = item.name ? hashFor(Use::Slot, *item.name) : 2 * block;
        while (rows.at(static_cast<qsizetype>(slot % count)) != unused)
            ++slot;
        QByteArray& row = rows[static_cast<qsizetype>(slot % count)];
        rowHashHigh.write(row, static_cast<std::uint32_t>(item.entry.hash >> 32));
        rowHashLow.write(row, static_cast<std::uint32_t>(item.entry.hash));
        rowLocale.write(row, item.entry.locale);
        rowPlatform.write(row, 0);
        rowBlock.write(row, static_cast<std::int64_t>(block));
    }
    return rows.join();
}

QByteArray Writer::bytes() const
{
    QByteArray archive = signature.toByteArray().leftJustified(headerSize, '\0');
    QByteArray blocks;
    const std::vector<std::uint32_t> starts = offsets();
    for (size_t i = 0; i < m_items.size(); ++i) {
        const Item& item = m_items[i];
        archive.append(std::max<qsizetype>(starts[i] + item.stored.size() - archive.size(), 0),
                       '\0');
        std::ranges::copy(item.stored, archive.begin() + starts[i]);
        QByteArray block;
        blockOffset.write(block, starts[i]);
        blockStoredSize.write(block, item.stored.size());
        blockSize.write(block, item.entry.size);
        blockFlags.write(block, item.entry.flags);
        blocks += block;
    }
    const auto append = [&](const QByteArray& table, ChkField offset, ChkField count,
                            std::uint32_t key) {
        offset.write(archive, archive.size());
        count.write(archive, table.size() / rowSize);
        archive += ciphered(table, key, Direction::Encrypt);
    };
    append(hashTable(), hashTableOffset, hashTableCount, hashTableKey());
    append(blocks, blockTableOffset, blockTableCount, blockTableKey());
    headerLength.write(archive, headerSize);
    archiveLength.write(archive, archive.size());
    sectorShiftField.write(archive, m_sectorShift);
    return archive;
}

} // namespace sortie::mpq
