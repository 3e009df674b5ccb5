#include "core/games/own_game/tmx/tiled_xml.h"
#include "core/model/tr.h"
#include "core/rules/own_definitions.h"

#include <QtEndian>

#include <zlib.h>

namespace sortie::tiled {
namespace {

struct DataFormat {
    QString encoding;
    QString compression;
};

void appendCsv(Reader& xml, QStringView text, Chunk& chunk, size_t most)
{
    for (const QStringView field : text.tokenize(u',')) {
        const QStringView digits = field.trimmed();
        if (digits.isEmpty())
            continue;
        bool isNumber = false;
        chunk.gids.push_back(digits.toUInt(&isNumber));
        if (!isNumber)
            return xml.fail(Tr::tr("“%1” is not the number of a tile.").arg(digits.left(20)));
        if (chunk.gids.size() > most)
            return;
    }
}

/// Reads zlib's and gzip's streams, and never more than `size` bytes. Empty after a fault.
QByteArray inflated(QByteArray packed, size_t size)
{
    constexpr int eitherHeader = 32;
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(size);
    const bool isWhole = inflateInit2(&stream, MAX_WBITS + eitherHeader) == Z_OK
                         && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes.resize(isWhole ? static_cast<qsizetype>(stream.total_out) : 0);
    inflateEnd(&stream);
    return bytes;
}

void decodeBase64(Reader& xml, const QString& text, const QString& compression, Chunk& chunk,
                  size_t count)
{
    QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    if (compression == u"zlib" || compression == u"gzip") {
        bytes = inflated(std::move(bytes), count * sizeof(Gid));
        if (bytes.isEmpty())
            return xml.fail(Tr::tr("The layer's packed tiles are damaged, or too many."));
    } else if (!compression.isEmpty()) {
        return xml.fail(
            Tr::tr("Sortie cannot unpack “%1”. In Tiled's map properties, choose CSV or "
                   "zlib as the tile layer format.")
                .arg(compression));
    }
    chunk.gids.resize(bytes.size() / sizeof(Gid));
    qFromLittleEndian<Gid>(bytes.constData(), std::ssize(chunk.gids), chunk.gids.data());
}

/// Reads a `data` or a `chunk` element. Only the first can hold chunks.
void readChunks(Reader& xml, const DataFormat& format, CellRect cells, qint64& cellsLeft,
                std::vector<Chunk>& chunks)
{
    const bool isOuter = xml.isAt(u"data");
    const size_t chunksBefore = chunks.size();
    Chunk chunk{cells, {}};
    QString text;
    while (!xml.atEnd() && xml.readNext() != Reader::EndElement) {
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isStartElement() && isOuter && xml.isAt(u"chunk")) {
            constexpr int far = 1 << 20;
            const CellRect part{xml.integer("x", 0, -far, far), xml.integer("y", 0, -far, far),
                                xml.integer("width", 16, 1, maxMapSize),
                                xml.integer("height", 16, 1, maxMapSize)};
            readChunks(xml, format, part, cellsLeft, chunks);
        } else if (xml.isStartElement()) {
            chunk.gids.push_back(xml.gid("gid"));
            xml.skipCurrentElement();
        }
    }
    if (xml.hasError() || chunks.size() > chunksBefore || cells.isEmpty())
        return;

    const auto count = static_cast<size_t>(cells.width) * cells.height;
    cellsLeft -= static_cast<qint64>(count);
    if (cellsLeft < 0)
        return xml.fail(Tr::tr("The layers hold more than %1 cells together.").arg(maxLayerCells));
    chunk.gids.reserve(count);
    if (format.encoding == u"csv")
        appendCsv(xml, text, chunk, count);
    else if (format.encoding == u"base64")
        decodeBase64(xml, text, format.compression, chunk, count);
    else if (!format.encoding.isEmpty())
        xml.fail(Tr::tr("“%1” is not an encoding of Tiled's.").arg(format.encoding));
    if (chunk.gids.size() != count)
        xml.fail(Tr::tr("The layer does not hold the %1 × %2 tiles that it should.")
                     .arg(cells.width)
                     .arg(cells.height));
    chunks.push_back(std::move(chunk));
}

} // namespace

std::vector<Chunk> readLayerData(Reader& xml, CellRect layer, qint64& cellsLeft)
{
    std::vector<Chunk> chunks;
    readChunks(xml, {xml.attribute("encoding"), xml.attribute("compression")}, layer, cellsLeft,
               chunks);
    return chunks;
}

} // namespace sortie::tiled
