#pragma once

#include <QByteArrayView>

#include <cstdint>

namespace sortie::mpq {

/// Reads each byte from its lowest bit up. Zeros follow the end.
class BitReader {
public:
    explicit BitReader(QByteArrayView bytes) : m_bytes(bytes) {}

    /// Negative once more was taken than there is.
    [[nodiscard]] qsizetype left() const { return 8 * m_bytes.size() - m_taken; }

    /// Up to 16 bits.
    [[nodiscard]] int peek(int count) const
    {
        const qsizetype first = m_taken / 8;
        const int window = byteAt(first) | byteAt(first + 1) << 8 | byteAt(first + 2) << 16;
        return window >> m_taken % 8 & ((1 << count) - 1);
    }

    void skip(int count) { m_taken += count; }

    int take(int count)
    {
        const int value = peek(count);
        skip(count);
        return value;
    }

private:
    [[nodiscard]] int byteAt(qsizetype at) const
    {
        return at < m_bytes.size() ? static_cast<std::uint8_t>(m_bytes[at]) : 0;
    }

    QByteArrayView m_bytes;
    qsizetype m_taken = 0;
};

} // namespace sortie::mpq
