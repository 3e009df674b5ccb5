#include "editor/cli/picture_file.h"

#include "core/model/tr.h"
#include "core/project/file_job.h"
#include "core/project/files.h"
#include "core/project/operating_system.h"

#include <QBuffer>
#include <QDataStream>
#include <QFileInfo>
#include <QImageWriter>
#include <QtEndian>

#include <future>
#include <span>

namespace sortie::cli {
namespace {

qsizetype bytesOfRow(PictureFormat format, int width)
{
    const qsizetype bytes = qsizetype{3} * width;
    return format == PictureFormat::Bmp ? (bytes + 3) / 4 * 4 : bytes;
}

QByteArray rasterHeader(PictureFormat format, QSize size)
{
    if (format == PictureFormat::Ppm)
        return QString("P6\n%1 %2\n255\n").arg(size.width()).arg(size.height()).toLatin1();
    constexpr qint32 headers = 54;
    constexpr qint32 infoHeader = 40;
    constexpr qint32 onePlaneOf24Bits = 1 | 24 << 16;
    constexpr qint32 dotsPerMetre = 3780;
    const auto bytes = static_cast<qint32>(bytesOfRow(format, size.width()) * size.height());
    QByteArray fields;
    QDataStream out(&fields, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    for (const qint32 field : {headers + bytes, 0, headers, infoHeader, size.width(), size.height(),
                               onePlaneOf24Bits, 0, bytes, dotsPerMetre, dotsPerMetre, 0, 0})
        out << field;
    return "BM" + fields;
}

/// BMP goes from the bottom up, and from blue to red.
bool writeRows(QIODevice& file, const QImage& band, PictureFormat format, QByteArray& buffer)
{
    const bool isBmp = format == PictureFormat::Bmp;
    const qsizetype stride = bytesOfRow(format, band.width());
    buffer.resize(stride * band.height() + 3);
    for (int row = 0; row < band.height(); ++row) {
        const auto* pixels = reinterpret_cast<const QRgb*>(
            band.constScanLine(isBmp ? band.height() - 1 - row : row));
        char* out = buffer.data() + row * stride;
        // PERF: four bytes at a time, of which the next pixel overwrites the last.
        for (const QRgb pixel : std::span(pixels, band.width())) {
            qToLittleEndian(isBmp ? pixel : qbswap(pixel << 8), out);
            out += 3;
        }
        std::fill_n(out, 3, '\0');
    }
    const bool written = writeAll(file, QByteArrayView(buffer).chopped(3));
    os::startFlushing(file);
    return written;
}

/// PERF: Qt writes only whole pictures. Here one band goes to the disk while the next is painted.
bool writeRaster(QIODevice& file, const BandedPicture& picture, PictureFormat format)
{
    QByteArray buffer;
    bool isWhole = writeAll(file, rasterHeader(format, picture.size));
    std::future<bool> writing;
    for (int done = 0; isWhole && done < picture.bands; ++done) {
        const QImage band =
            picture.paint(format == PictureFormat::Bmp ? picture.bands - 1 - done : done);
        isWhole = (!writing.valid() || writing.get()) && !band.isNull();
        if (isWhole) {
            writing = std::async(std::launch::async,
                                 [&, band] { return writeRows(file, band, format, buffer); });
        }
    }
    return isWhole && writing.get();
}

bool writePng(QIODevice& file, const QImage& image)
{
    QByteArray bytes;
    QBuffer buffer(&bytes);
    QImageWriter writer(&buffer, "png");
    // Light compression: several times as fast, and hardly larger.
    writer.setQuality(80);
    return writer.write(image) && writeAll(file, bytes);
}

} // namespace

Result<PictureFormat> pictureFormatOf(const QString& path)
{
    const qsizetype format =
        QStringList{"png", "bmp", "ppm"}.indexOf(QFileInfo(path).suffix().toLower());
    if (format >= 0)
        return static_cast<PictureFormat>(format);
    return Error{Tr::tr("The name must end in one of %1.").arg(".png, .bmp, .ppm")}.inFile(path);
}

Result<void> writePicture(const BandedPicture& picture, const QString& path, PictureFormat format,
                          const QStringList& inputs)
{
    bool isPainted = true;
    const auto paint = [&](int band) {
        QImage image = picture.paint(band);
        isPainted = !image.isNull();
        return image;
    };
    FileJob job(inputs);
    job.add(path, [&](QIODevice& file) {
        return format == PictureFormat::Png
                   ? writePng(file, paint(0))
                   : writeRaster(file, {picture.size, picture.bands, paint}, format);
    });
    const Result<void> written = job.commit();
    return isPainted ? written : Error{Tr::tr("The picture could not be made.")};
}

} // namespace sortie::cli
