#include "core/games/own_game/tmx/layer_data.h"

#include "core/model/tr.h"

#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace sortie::tiled {
namespace {

bool isBetweenGids(char letter)
{
    return letter == ',' || (letter >= 0 && letter <= ' ');
}

/// Calls `visit(gid, digits)` for each number, `most` times at most.
template <class Visit>
void forEachListed(const Element& holder, size_t most, Visit visit)
{
    const char* end = holder.text().data() + holder.text().size();
    for (const char* at = holder.text().data();
         (at = std::find_if_not(at, end, isBetweenGids)) != end && most-- > 0;) {
        Gid gid = 0;
        const auto [next, error] = std::from_chars(at, end, gid);
        if (error != std::errc() || (next != end && !isBetweenGids(*next))) {
            const QByteArrayView word(at, std::find_if(at, end, isBetweenGids));
            holder.fail(
                Tr::tr("“%1” is not the number of a tile.").arg(QString::fromUtf8(word).left(20)));
        }
        visit(gid, std::string_view(at, next));
        at = next;
    }
}

/// Never more than `size` bytes. Empty after a fault.
QByteArray unpacked(QByteArray packed, std::string_view compression, size_t size)
{
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (compression == "zstd")
        return ZSTD_decompress(bytes.data(), size, packed.constData(), packed.size()) == size
                   ? bytes
                   : QByteArray();
    constexpr int eitherHeader = 32;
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

QByteArray packed(QByteArray bytes, std::string_view compression)
{
    if (compression.empty())
        return bytes;
    QByteArray room(bytes.size() + bytes.size() / 8 + 256, Qt::Uninitialized);
    if (compression == "zstd")
        return room.first(static_cast<qsizetype>(ZSTD_compress(
            room.data(), room.size(), bytes.constData(), bytes.size(), ZSTD_CLEVEL_DEFAULT)));
    constexpr int gzipHeader = 16;
    constexpr int usualMemory = 8;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(room.data());
    stream.avail_out = static_cast<uInt>(room.size());
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                 MAX_WBITS + (compression == "gzip" ? gzipHeader : 0), usualMemory,
                 Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return room.first(static_cast<qsizetype>(stream.total_out));
}

std::vector<Gid> decodedGids(const Element& data, const Element& holder, size_t count)
{
    const std::string_view compression = data["compression"];
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromStdString(holder.text()));
    if (compression == "zlib" || compression == "gzip" || compression == "zstd") {
        bytes = unpacked(std::move(bytes), compression, count * sizeof(Gid));
        if (bytes.isEmpty())
            holder.fail(Tr::tr("The layer's packed tiles are damaged, or too many."));
    } else if (!compression.empty()) {
        data.fail(
            Tr::tr("“%1” is not an encoding of Tiled's.").arg(QString::fromUtf8(compression)));
    }
    std::vector<Gid> gids(bytes.size() / sizeof(Gid));
    if (!gids.empty())
        qFromLittleEndian<Gid>(bytes.constData(), std::ssize(gids), gids.data());
    return gids;
}

/// Only the numbers change, so the lines stay as they are.
std::string patchedList(const Element& holder, std::span<const Gid> gids)
{
    std::string text;
    const char* copied = holder.text().data();
    auto wanted = gids.begin();
    forEachListed(holder, gids.size(), [&](Gid gid, std::string_view digits) {
        if (const Gid now = *wanted++; now != gid) {
            text.append(copied, digits.data()) += std::to_string(now);
            copied = digits.data() + digits.size();
        }
    });
    return text += copied;
}

std::string freshList(std::span<const Gid> gids, int width)
{
    std::string text;
    for (size_t position = 0; position < gids.size(); ++position)
        ((text += position % width == 0 ? "\n" : "") += std::to_string(gids[position])) += ',';
    text.back() = '\n';
    return text;
}

} // namespace

CellRect cellsOfChunk(const Element& chunk)
{
    constexpr int far = 1 << 20;
    return {chunk.integer("x", 0, -far, far), chunk.integer("y", 0, -far, far),
            chunk.integer("width", 16, 1, maxMapSize), chunk.integer("height", 16, 1, maxMapSize)};
}

std::vector<Gid> readGids(const Map& map, const Element& data, const Element& holder,
                          CellRect cells)
{
    const auto count = static_cast<size_t>(cells.width) * cells.height;
    std::vector<Gid> gids;
    if (map.isOutline && holder.text().empty()) {
        gids.resize(count);
    } else if (data["encoding"] == "base64") {
        gids = decodedGids(data, holder, count);
    } else if (data["encoding"] == "csv" || data["encoding"].empty()) {
        gids.reserve(count);
        forEachListed(holder, count + 1, [&](Gid gid, std::string_view) { gids.push_back(gid); });
    } else {
        data.fail(
            Tr::tr("“%1” is not an encoding of Tiled's.").arg(QString::fromUtf8(data["encoding"])));
    }
    if (gids.size() != count)
        holder.fail(Tr::tr("The layer does not hold the %1 × %2 tiles that it should.")
                        .arg(cells.width)
                        .arg(cells.height));
    return gids;
}

void writeGids(const Element& data, Element& holder, std::span<const Gid> gids, int width,
               std::span<const Gid> before)
{
    const bool hasText = !before.empty() && !holder.text().empty();
    if (hasText && std::ranges::equal(gids, before))
        return;
    std::string markup;
    if (data["encoding"] == "csv") {
        markup = hasText ? patchedList(holder, gids) : freshList(gids, width);
    } else if (data["encoding"] == "base64") {
        QByteArray bytes(static_cast<qsizetype>(gids.size_bytes()), Qt::Uninitialized);
        qToLittleEndian<Gid>(gids.data(), std::ssize(gids), bytes.data());
        markup = "\n   " + packed(std::move(bytes), data["compression"]).toBase64().toStdString()
                 + "\n  ";
    } else {
        for (const Gid gid : gids)
            markup +=
                gid == 0 ? "\n   <tile/>" : "\n   <tile gid=\"" + std::to_string(gid) + "\"/>";
        markup += "\n  ";
    }
    holder.setMarkup(std::move(markup));
}

} // namespace sortie::tiled
