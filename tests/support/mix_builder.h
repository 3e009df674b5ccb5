#pragma once

#include "core/games/red_alert/ini/name_hash.h"

#include <QDataStream>
#include <QIODevice>

#include <map>

namespace sortie::test {

/// A plain MIX archive of these files, by name.
inline QByteArray mixOf(const std::map<QByteArray, QByteArray>& files)
{
    QByteArray body;
    for (const auto& [name, bytes] : files)
        body += bytes;
    QByteArray index;
    QDataStream stream(&index, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << quint16(files.size()) << quint32(body.size());
    quint32 offset = 0;
    for (const auto& [name, bytes] : files) {
        stream << quint32(nameHash(name)) << offset << quint32(bytes.size());
        offset += quint32(bytes.size());
    }
    return index + body;
}

} // namespace sortie::test
