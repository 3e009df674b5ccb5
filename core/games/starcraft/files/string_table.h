#pragma once

#include "core/games/starcraft/files/chk_file.h"
#include "core/model/text.h"

#include <QHash>

#include <map>
#include <set>

namespace sortie {

/// The strings of a scenario. Their numbers never change.
class StringTable {
public:
    /// Reads the section that the game would, or starts an empty one.
    StringTable(const ChkFile& file, int version);

    [[nodiscard]] const QByteArray& sectionName() const { return m_name; }
    [[nodiscard]] const QByteArray& sectionData() const { return m_data; }

    /// Empty for 0 and for a number or an offset out of range.
    Text at(std::uint32_t number);

    /// The number of a string with these bytes, or a number that nothing in the file referred to.
    std::uint32_t numberFor(const Text& text);

    /// The same, but an empty text gets a number too.
    std::uint32_t slotFor(const Text& text);

    /// Whether the strings read so far come to more than any real map holds.
    [[nodiscard]] bool isExhausted() const;

    /// Keeps new strings from taking these numbers.
    void reserve(const std::set<std::uint32_t>& numbers);

    /// Writes the new strings into `file`, whose other sections are final, and cuts out those that
    /// they replace. Unless strings `mayMove`, that is done at the end of the table only.
    Result<void> storeIn(ChkFile& file, bool mayMove);

private:
    [[nodiscard]] bool isWide() const { return m_name == "STRx"; }
    [[nodiscard]] ChkField offsetField(std::uint32_t number) const;
    [[nodiscard]] std::uint32_t count() const;
    void indexStrings();
    [[nodiscard]] QByteArray dataWithout(const std::set<std::uint32_t>& dead, bool mayMove) const;
    bool appendNewStrings(const std::set<std::uint32_t>& used, bool mayMove);
    Result<void> rebuild(const std::set<std::uint32_t>& used);

    ChkFile m_original;
    QByteArray m_name;
    QByteArray m_data;
    QHash<std::uint32_t, Text> m_read;
    qsizetype m_bytesRead = 0;

    bool m_indexed = false;
    std::set<std::uint32_t> m_referred; ///< By the file as it was.
    std::set<std::uint32_t> m_taken;
    QHash<QByteArray, std::uint32_t> m_numbers;
    std::map<std::uint32_t, Text> m_added;
    std::uint32_t m_lastAdded = 0;
};

} // namespace sortie
