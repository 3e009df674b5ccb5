#pragma once

#include <QByteArrayView>

#include <cstdint>

namespace sortie {

/// Reads little-endian numbers. Past the end it answers zeros and remembers that it did.
class ArtBytes {
public:
    explicit ArtBytes(QByteArrayView bytes, qint64 position = 0)
        : m_bytes(bytes), m_position(position)
    {
    }

    [[nodiscard]] bool ranOut() const { return m_ranOut; }

    /// Empty unless all of them are there.
    QByteArrayView take(qint64 count)
    {
        m_ranOut = m_ranOut || m_position + count > m_bytes.size();
        m_position += count;
        return m_ranOut ? QByteArrayView() : m_bytes.sliced(m_position - count, count);
    }

    std::uint32_t number(int size)
    {
        std::uint32_t value = 0;
        int shift = 0;
        for (const char byte : take(size)) {
            value |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
            shift += 8;
        }
        return value;
    }

    int byte() { return static_cast<int>(number(1)); }
    int word() { return static_cast<int>(number(2)); }

private:
    QByteArrayView m_bytes;
    qint64 m_position;
    bool m_ranOut = false;
};

} // namespace sortie
