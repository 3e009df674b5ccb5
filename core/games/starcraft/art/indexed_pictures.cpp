#include "core/games/starcraft/art/indexed_pictures.h"

#include "core/games/starcraft/files/chk_file.h"
#include "core/model/tr.h"

namespace sortie {
namespace {

constexpr int minitilePixels = 8;

/// Fills one row of a frame, and answers whether its bytes were all there.
bool unpackGrpRow(QByteArrayView bytes, std::span<std::int16_t> row)
{
    for (size_t x = 0; x < row.size();) {
        const auto code = std::uint8_t(bytes.isEmpty() ? 0 : bytes.front());
        const bool skips = (code & 0x80) != 0;
        const bool repeats = !skips && (code & 0x40) != 0;
        const int count = code & (skips ? 0x7F : 0x3F);
        const int length = 1 + (skips ? 0 : repeats ? 1 : count);
        if (count == 0 || bytes.size() < length)
            return false;
        for (int i = 0; i < count && x < row.size(); ++i)
            row[x++] = skips ? IndexedPicture::clear : std::uint8_t(bytes[repeats ? 1 : 1 + i]);
        bytes = bytes.sliced(length);
    }
    return true;
}

} // namespace

Result<TilePictureFiles> TilePictureFiles::read(const StarCraftFolder& folder,
                                                const terrain::Tileset& tileset)
{
    return read([&](const QString& name) { return folder.read(name); }, tileset);
}

Result<TilePictureFiles> TilePictureFiles::read(const NeighbourLoader& load,
                                                const terrain::Tileset& tileset)
{
    const QString stem = QString("tileset\\%1.").arg(tileset.fileName());
    TilePictureFiles files;
    const bool isExtended = bool(load(stem + "vx4ex"));
    files.m_referenceSize = isExtended ? 4 : 2;
    for (const auto& [suffix, bytes] : {std::pair{"cv5", &files.m_groups},
                                        {isExtended ? "vx4ex" : "vx4", &files.m_megatiles},
                                        {"vr4", &files.m_minitiles},
                                        {"wpe", &files.m_palette}}) {
        const Result<QByteArray> read = load(stem + suffix);
        if (!read)
            return read.error();
        *bytes = *read;
    }
    if (files.m_palette.size() < 256 * 4)
        return Error{Tr::tr("%1 is damaged.").arg(stem + "wpe")};
    return files;
}

std::uint32_t TilePictureFiles::colour(int index) const
{
    const auto part = [&](int which) { return ChkField{4 * index + which, 1}.read(m_palette); };
    return part(0) << 16 | part(1) << 8 | part(2);
}

std::optional<IndexedPicture> TilePictureFiles::tile(Tile tile) const
{
    constexpr qsizetype groupSize = 52;
    constexpr int count = terrain::minitilesAcross * terrain::minitilesAcross;
    if ((tile.set + 1) * groupSize > m_groups.size())
        return std::nullopt;
    const qsizetype megatile = ChkField{tile.set * groupSize + 20, 2}
                                   .at(tile.index % terrain::variationCount)
                                   .read(m_groups);
    if ((megatile + 1) * count * m_referenceSize > m_megatiles.size())
        return std::nullopt;
    IndexedPicture picture{{gameTilePixels, gameTilePixels}};
    for (int y = 0; y < gameTilePixels; ++y) {
        for (int column = 0; column < terrain::minitilesAcross; ++column) {
            const qsizetype reference =
                ChkField{0, m_referenceSize}
                    .at(megatile * count + y / minitilePixels * terrain::minitilesAcross + column)
                    .read(m_megatiles);
            const qsizetype row =
                (reference / 2 * minitilePixels + y % minitilePixels) * minitilePixels;
            if (row + minitilePixels > m_minitiles.size())
                return std::nullopt;
            for (int x = 0; x < minitilePixels; ++x)
                picture.pixels.push_back(std::uint8_t(
                    m_minitiles[row + (reference % 2 != 0 ? minitilePixels - 1 - x : x)]));
        }
    }
    return picture;
}

int grpFrameCount(const QByteArray& grp)
{
    return ChkField{0, 2}.readInt(grp);
}

std::optional<IndexedPicture> grpFrame(const QByteArray& grp, int frame)
{
    const qsizetype header = 6 + qsizetype{8} * frame;
    if (frame >= grpFrameCount(grp) || header + 8 > grp.size())
        return std::nullopt;
    const auto byteAt = [&](int position) { return ChkField{header + position, 1}.readInt(grp); };
    const QPoint middle(ChkField{2, 2}.readInt(grp) / 2, ChkField{4, 2}.readInt(grp) / 2);
    IndexedPicture picture{{byteAt(2), byteAt(3)}, QPoint(byteAt(0), byteAt(1)) - middle};
    const size_t width = picture.size.width();
    picture.pixels.resize(width * picture.size.height());
    const qsizetype rows = ChkField{header + 4, 4}.read(grp);
    for (int y = 0; y < picture.size.height(); ++y) {
        const qsizetype start = rows + ChkField{rows, 2}.at(y).read(grp);
        if (start > grp.size()
            || !unpackGrpRow(QByteArrayView(grp).sliced(start),
                             std::span(picture.pixels).subspan(y * width, width)))
            return std::nullopt;
    }
    return picture;
}

QByteArray playerColourRamps(const QByteArray& pcx)
{
    constexpr qsizetype headerSize = 128;
    constexpr qsizetype width = 128;
    QByteArray row;
    for (qsizetype at = headerSize; at + 1 < pcx.size() && row.size() < width; ++at) {
        const auto code = std::uint8_t(pcx[at]);
        if (code >= 0xC0)
            row.append(code & 0x3F, pcx[++at]);
        else
            row.append(char(code));
    }
    return row.size() < width ? QByteArray() : row.left(width);
}

} // namespace sortie
