#pragma once

#include "core/model/diagnostic.h"
#include "core/model/result.h"

#include <QByteArray>

#include <cstdint>
#include <optional>
#include <vector>

namespace sortie {

/// Where a little-endian number stands in a record.
struct ChkField {
    qsizetype offset = 0;
    int size = 0;

    /// Bytes past the end read as 0.
    [[nodiscard]] std::uint32_t read(QByteArrayView bytes) const;
    [[nodiscard]] int readInt(QByteArrayView bytes) const { return static_cast<int>(read(bytes)); }

    /// Pads `bytes` with zeros when they are too short.
    void write(QByteArray& bytes, std::int64_t value) const;

    void setBits(QByteArray& bytes, std::uint32_t bits, bool on) const
    {
        write(bytes, on ? read(bytes) | bits : read(bytes) & ~bits);
    }

    /// The field at that position in an array of them.
    [[nodiscard]] constexpr ChkField at(qsizetype position) const
    {
        return {offset + position * size, size};
    }
};

struct ChkSection {
    QByteArray name; ///< Four bytes.
    QByteArray data;
};

/// A scenario as its run of sections, with every copy and every stray byte.
class ChkFile {
public:
    static Result<ChkFile> parse(const QByteArray& bytes, Diagnostics& flaws);

    [[nodiscard]] const std::vector<ChkSection>& sections() const { return m_sections; }

    [[nodiscard]] bool has(QByteArrayView name) const;
    [[nodiscard]] std::vector<QByteArray> copies(QByteArrayView name) const;

    /// The last copy of `size` bytes, or else the last copy padded or cut to that size.
    [[nodiscard]] QByteArray last(QByteArrayView name, qsizetype size) const;

    /// Every copy laid over the ones before it.
    [[nodiscard]] QByteArray overlaid(QByteArrayView name) const;

    /// The whole records of every copy, in order. They last as long as this file is unchanged.
    [[nodiscard]] std::vector<QByteArrayView> records(QByteArrayView name, qsizetype size) const;

    void append(ChkSection section) { m_sections.push_back(std::move(section)); }
    void remove(QByteArrayView name);

    /// Puts `data` where the last copy stood, or at the end, and drops the other copies.
    void set(const QByteArray& name, const QByteArray& data);

    /// The same, but the other copies stay.
    void replaceLast(const QByteArray& name, const QByteArray& data);

    [[nodiscard]] QByteArray bytes() const;

    /// The same, with a note when that is a flattened copy.
    [[nodiscard]] QByteArray bytes(Diagnostics& notes) const;

private:
    std::vector<ChkSection> m_sections;
    QByteArray m_tail; ///< What follows the last whole section.
    /// What the tail holds of a section that is found nowhere else.
    std::optional<ChkSection> m_cutShort;
    bool m_overlaps = false; ///< Negative lengths did that, so bytes() is a flattened copy.
};

/// A warning about a StarCraft file.
Diagnostic chkFlaw(const char* rule, const QString& message);

} // namespace sortie
