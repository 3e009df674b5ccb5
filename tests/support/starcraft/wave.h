#pragma once

#include <QByteArray>
#include <QtEndian>

namespace sortie::test {

/// A WAV file of silence, at 8,000 samples of one byte a second.
inline QByteArray waveOf(int milliseconds)
{
    const auto number = [](int value) {
        QByteArray bytes(4, '\0');
        qToLittleEndian(value, bytes.data());
        return bytes;
    };
    const QByteArray body = "WAVEfmt " + number(16) + number(0x10001) + number(8000) + number(8000)
                            + number(0x80001) + "data" + number(8 * milliseconds)
                            + QByteArray(8 * milliseconds, '\x80');
    return "RIFF" + number(static_cast<int>(body.size())) + body;
}

} // namespace sortie::test
