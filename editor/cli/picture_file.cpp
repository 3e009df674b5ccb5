#include "editor/cli/picture_file.h"

#include "core/model/tr.h"
#include "core/project/file_job.h"
#include "core/project/files.h"

#include <QFileInfo>
#include <QImageWriter>

namespace sortie::cli {
namespace {

/// PERF: Qt writes a picture row by row, and the disk takes large blocks in half the time.
class BlockWriter : public QIODevice {
public:
    explicit BlockWriter(QIODevice& file) : m_file(file) { QIODevice::open(WriteOnly); }

    bool flush()
    {
        if (!writeAll(m_file, m_block))
            return false;
        m_block.resize(0);
        return true;
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char* data, qint64 size) override
    {
        constexpr qsizetype blockBytes = 2 << 20;
        m_block.append(data, size);
        return m_block.size() < blockBytes || flush() ? size : -1;
    }

private:
    QIODevice& m_file;
    QByteArray m_block;
};

} // namespace

Result<QByteArray> pictureFormatOf(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "png" || suffix == "bmp" || suffix == "ppm")
        return suffix.toLatin1();
    return Error{Tr::tr("The name must end in one of %1.").arg(".png, .bmp, .ppm")}.inFile(path);
}

Result<void> writePicture(const QImage& picture, const QString& path, const QByteArray& format,
                          const QStringList& inputs)
{
    FileJob job(inputs);
    job.add(path, [&](QIODevice& file) {
        BlockWriter blocks(file);
        QImageWriter writer(&blocks, format);
        // For PNG, light compression: several times as fast, and hardly larger.
        writer.setQuality(80);
        return writer.write(picture) && blocks.flush();
    });
    return job.commit();
}

} // namespace sortie::cli
