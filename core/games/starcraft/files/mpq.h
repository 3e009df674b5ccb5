#pragma once

#include <QByteArray>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

/// The tables and sectors of a version 1 MPQ archive.
namespace sortie::mpq {

inline constexpr int usualSectorShift = 3;
inline constexpr std::uint16_t neutralLocale = 0;
inline constexpr std::uint16_t englishLocale = 0x409;

/// All that an archive holds of a member's path.
using NameHash = std::uint64_t;
NameHash hashOfName(const QByteArray& name);

/// A member as it is stored.
struct Entry {
    NameHash hash = 0;
    std::uint16_t locale = 0; ///< A Windows language; 0 is neutral.
    std::uint32_t flags = 0;
    std::uint32_t size = 0;   ///< Unpacked.
    std::uint32_t offset = 0; ///< From the header.
    QByteArrayView stored{};

    /// Whether its key depends on its offset.
    [[nodiscard]] bool isPinned() const;

    /// Whether a new archive has a place for it.
    [[nodiscard]] bool canBeCopied() const;
};

/// An archive read as leniently as the game reads it.
class Reader {
public:
    /// None when `bytes` have no header.
    static std::optional<Reader> open(const QByteArray& bytes);

    [[nodiscard]] int sectorShift() const { return m_sectorShift; }
    [[nodiscard]] QByteArray beforeHeader() const { return m_bytes.left(m_start); }

    /// By their slot in the table. They last as long as this.
    [[nodiscard]] const std::map<std::uint32_t, Entry>& entries() const { return m_entries; }

    /// The entries of that name, in the order in which the game meets them.
    [[nodiscard]] std::vector<const Entry*> find(const QByteArray& name) const;

    /// The entry that the game reads in each locale: the first of a language, the last neutral one.
    [[nodiscard]] std::map<std::uint16_t, const Entry*> byLocale(const QByteArray& name) const;

    /// The English entry, or else the neutral one, or else any.
    [[nodiscard]] const Entry* inEnglish(const QByteArray& name) const;

    /// None for a damaged member.
    [[nodiscard]] std::optional<QByteArray> unpack(const Entry& entry,
                                                   const QByteArray& name) const;

private:
    void readTables();

    QByteArray m_bytes;
    qsizetype m_start = 0;
    int m_sectorShift = 0;
    std::uint32_t m_slotMask = 0;
    std::uint32_t m_slotCount = 0;
    std::vector<std::uint32_t> m_freeSlots;
    std::map<std::uint32_t, Entry> m_entries;
    std::multimap<NameHash, std::uint32_t> m_slotsByName;
};

/// Makes an archive without unused space. Of two members with one name, the later is met last.
class Writer {
public:
    explicit Writer(int sectorShift) : m_sectorShift(sectorShift) {}

    void pack(const QByteArray& name, std::uint16_t locale, const QByteArray& bytes);

    /// Adds another archive's entry, if that unpacks to `bytes` wherever it stands.
    bool reuse(const QByteArray& name, const Entry& entry, const QByteArray& bytes);

    void addNameless(const Entry& entry);

    [[nodiscard]] QByteArray bytes() const;

private:
    struct Item {
        std::optional<QByteArray> name;
        Entry entry;
        QByteArray stored;
    };

    [[nodiscard]] std::vector<std::uint32_t> offsets() const;
    [[nodiscard]] QByteArray hashTable() const;

    int m_sectorShift;
    std::vector<Item> m_items;
};

} // namespace sortie::mpq
