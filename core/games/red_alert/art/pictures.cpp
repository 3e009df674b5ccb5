#include "core/games/red_alert/art/pictures.h"

#include "core/games/red_alert/art/art_bytes.h"
#include "core/games/red_alert/ini/lcw.h"
#include "core/model/tr.h"

#include <QHash>

namespace sortie {
namespace {

constexpr int westwoodPaletteSize = 768;

enum class FrameKind : std::uint8_t { Whole = 0x80, FromWhole = 0x40, FromPrevious = 0x20 };

Error artCutShort()
{
    return {Tr::tr("The picture is cut short.")};
}

Result<QByteArray> unpackedFrame(QByteArrayView packed, qint64 size)
{
    auto pixels = decodeLcw(packed, size);
    if (pixels && pixels->size() != size)
        return artCutShort();
    return pixels;
}

/// One command of an XOR delta: so many pixels to skip, or to change with a value or with bytes.
struct DeltaRun {
    enum class Kind : std::uint8_t { End, Skip, Value, Bytes };

    Kind kind = Kind::End;
    int count = 0;
};

DeltaRun nextDeltaRun(ArtBytes& reader)
{
    using enum DeltaRun::Kind;
    const int command = reader.byte();
    if (command == 0)
        return {Value, reader.byte()};
    if (command != 0x80)
        return {command < 0x80 ? Bytes : Skip, command & 0x7F};
    const int word = reader.word();
    if (word < 0x8000)
        return {word == 0 ? End : Skip, word};
    return {word < 0xC000 ? Bytes : Value, word & 0x3FFF};
}

Result<QByteArray> frameWithDelta(QByteArray pixels, QByteArrayView delta)
{
    using enum DeltaRun::Kind;
    ArtBytes reader(delta);
    qint64 position = 0;
    // Each run but an empty one moves on, so this many are enough for any real frame.
    for (qint64 runs = 0; runs <= pixels.size(); ++runs) {
        const DeltaRun run = nextDeltaRun(reader);
        const QByteArrayView bytes = reader.take(run.kind == Bytes   ? run.count
                                                 : run.kind == Value ? 1
                                                                     : 0);
        if (reader.ranOut())
            return artCutShort();
        if (run.kind == End)
            return pixels;
        if (position + run.count > pixels.size())
            break;
        for (int step = 0; run.kind != Skip && step < run.count; ++step)
            pixels[position + step] =
                char(pixels.at(position + step) ^ bytes[run.kind == Bytes ? step : 0]);
        position += run.count;
    }
    return Error{Tr::tr("A frame changes pixels outside the picture.")};
}

} // namespace

Result<WestwoodPalette> readWestwoodPalette(QByteArrayView bytes)
{
    if (bytes.size() < westwoodPaletteSize)
        return Error{Tr::tr("The palette is cut short.")};
    ArtBytes reader(bytes);
    WestwoodPalette palette;
    for (Colour& colour : palette) {
        for (int part = 0; part < 3; ++part)
            colour.rgb = colour.rgb << 8 | (reader.number(1) & 63) * 255 / 63;
    }
    return palette;
}

Result<WestwoodFrames> readWestwoodTemplate(QByteArrayView bytes)
{
    constexpr int side = 24;
    constexpr int iconSize = side * side;
    constexpr int hole = 255;
    if (ArtBytes(bytes, 0).word() != side || ArtBytes(bytes, 2).word() != side)
        return Error{Tr::tr("This is not a terrain template.")};
    if (ArtBytes(bytes, 12).number(4) > bytes.size() || bytes.size() < 40)
        return artCutShort();

    const qint64 imagesAt = ArtBytes(bytes, 16).number(4);
    ArtBytes icons(bytes, ArtBytes(bytes, 36).number(4));
    WestwoodFrames result{side, side, {}};
    for (int left = ArtBytes(bytes, 4).word(); left > 0; --left) {
        const int image = icons.byte();
        ArtBytes pixels(bytes, imagesAt + qint64{image} * iconSize);
        result.frames.push_back(image == hole ? QByteArray() : pixels.take(iconSize).toByteArray());
        if (icons.ranOut() || pixels.ranOut())
            return artCutShort();
    }
    if (result.frames.empty())
        return artCutShort();
    return result;
}

Result<WestwoodFrames> readWestwoodScreen(QByteArrayView bytes)
{
    constexpr int lcwMethod = 4;
    WestwoodFrames result{320, 200, {}};
    const qint64 start = 10 + ArtBytes(bytes, 8).word();
    if (start > bytes.size())
        return artCutShort();
    if (ArtBytes(bytes, 2).word() != lcwMethod)
        return Error{Tr::tr("The picture is packed in an unknown way.")};
    const auto pixels = unpackedFrame(bytes.sliced(start), qint64{result.width} * result.height);
    if (!pixels)
        return pixels.error();
    result.frames.push_back(*pixels);
    return result;
}

Result<WestwoodFrames> readWestwoodSprite(QByteArrayView bytes)
{
    const int count = ArtBytes(bytes, 0).word();
    WestwoodFrames result{ArtBytes(bytes, 6).word(), ArtBytes(bytes, 8).word(), {}};
    const qint64 size = qint64{result.width} * result.height;
    const int shift = (ArtBytes(bytes, 12).word() & 1) != 0 ? westwoodPaletteSize : 0;
    if (size * count == 0 || size * count > maxArtPixels)
        return Error{Tr::tr("This is not a sprite, or it is too large.")};

    QHash<qint64, QByteArray> wholeFrames;
    for (int frame = 0; frame < count; ++frame) {
        ArtBytes entry(bytes, 14 + qint64{8} * frame);
        const qint64 offset = entry.number(3);
        const auto kind = static_cast<FrameKind>(entry.byte());
        const qint64 reference = entry.number(3);
        entry.take(1);
        const qint64 end = entry.number(3);
        if (entry.ranOut() || end < offset || end + shift > bytes.size())
            return artCutShort();

        const QByteArrayView data = bytes.sliced(offset + shift, end - offset);
        const QByteArray base = kind == FrameKind::FromWhole ? wholeFrames.value(reference)
                                : kind == FrameKind::FromPrevious && frame > 0
                                    ? result.frames.back()
                                    : QByteArray();
        if (kind != FrameKind::Whole && base.isEmpty())
            return Error{Tr::tr("Frame %1 builds on a frame that is not there.").arg(frame)};
        const auto pixels =
            kind == FrameKind::Whole ? unpackedFrame(data, size) : frameWithDelta(base, data);
        if (!pixels)
            return pixels.error();
        if (kind == FrameKind::Whole)
            wholeFrames.insert(offset, *pixels);
        result.frames.push_back(*pixels);
    }
    return result;
}

} // namespace sortie
