#include "tests/support/packages.h"

#include <QFile>
#include <QtEndian>

#include <zip.h>

#include <memory>
#include <stdexcept>

namespace sortie::test {
namespace {

void demandOfPackage(bool holds, const QString& what)
{
    if (!holds)
        throw std::runtime_error(what.toStdString());
}

template <class Number>
int numberAt(const QByteArray& bytes, qsizetype offset)
{
    demandOfPackage(offset + qsizetype{sizeof(Number)} <= bytes.size(), "The file ends early");
    return static_cast<int>(qFromLittleEndian<Number>(bytes.constData() + offset));
}

QByteArray memberOfZip(const QString& path, const char* name)
{
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open(QFile::encodeName(path), ZIP_RDONLY | ZIP_CHECKCONS, nullptr), zip_discard);
    zip_stat_t status;
    demandOfPackage(archive && zip_stat(archive.get(), name, 0, &status) == 0,
                    QString("No ") + name);
    QByteArray bytes(static_cast<qsizetype>(status.size), '\0');
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(archive.get(), name, 0),
                                                                 zip_fclose);
    demandOfPackage(zip_fread(file.get(), bytes.data(), status.size) == bytes.size(),
                    "A short read");
    return bytes;
}

MiniYaml readMiniYaml(const QByteArray& bytes)
{
    MiniYaml root;
    for (QString line : QString::fromUtf8(bytes).split('\n')) {
        line = line.replace("\\#", "\1").section('#', 0, 0).replace('\1', '#');
        if (line.trimmed().isEmpty())
            continue;
        MiniYaml* parent = &root;
        for (; line.startsWith('\t'); line.remove(0, 1)) {
            demandOfPackage(!parent->children.empty(), "Too deep: " + line);
            parent = &parent->children.back();
        }
        parent->children.push_back({line.section(':', 0, 0), line.section(':', 1).trimmed()});
    }
    return root;
}

} // namespace

TgaPicture readTga(const QByteArray& bytes)
{
    constexpr int headerBytes = 18;
    demandOfPackage(numberAt<quint8>(bytes, 1) == 0 && numberAt<quint8>(bytes, 2) == 2,
                    "Not plain true colour");
    demandOfPackage(numberAt<quint8>(bytes, 16) == 32
                        && (numberAt<quint8>(bytes, 17) & 0x30) == 0x20,
                    "Not 32 bits from the top left");
    const QSize size(numberAt<quint16>(bytes, 12), numberAt<quint16>(bytes, 14));
    const qsizetype length = qsizetype{4} * size.width() * size.height();
    const QByteArray pixels = bytes.mid(headerBytes + numberAt<quint8>(bytes, 0), length);
    demandOfPackage(pixels.size() == length, "Pixels are missing");
    return {size, pixels};
}

const MiniYaml& MiniYaml::operator[](const QString& name) const
{
    const auto found = std::ranges::find(children, name, &MiniYaml::key);
    demandOfPackage(found != children.end(), "No key " + name);
    return *found;
}

QStringList OpenRaPackage::placesOf(const QString& type) const
{
    QStringList places;
    for (const MiniYaml& actor : map["Actors"].children) {
        if (actor.value == type)
            places << actor["Location"].value;
    }
    return places;
}

OpenRaPackage readOpenRaPackage(const QString& path)
{
    OpenRaPackage package{.map = readMiniYaml(memberOfZip(path, "map.yaml")),
                          .picture = memberOfZip(path, "map.png")};
    const MiniYaml& map = package.map;
    for (const char* key : {"MapFormat", "RequiresMod", "Title", "Author", "Tileset", "Bounds",
                            "Visibility", "Categories"})
        demandOfPackage(!map[key].value.isEmpty(), QString("Empty: ") + key);
    QStringList players;
    qsizetype playable = 0;
    for (const MiniYaml& player : map["Players"].children) {
        players << player["Name"].value;
        playable += std::ranges::count(player.children, "Playable", &MiniYaml::key);
    }
    for (const MiniYaml& actor : map["Actors"].children)
        demandOfPackage(players.contains(actor["Owner"].value),
                        "No such owner: " + actor["Owner"].value);
    demandOfPackage(playable == package.placesOf("mpspawn").size(), "Players and spawns differ");

    const QByteArray cells = memberOfZip(path, "map.bin");
    const int width = numberAt<quint16>(cells, 1);
    const int height = numberAt<quint16>(cells, 3);
    demandOfPackage(numberAt<quint8>(cells, 0) == 2
                        && map["MapSize"].value == QString("%1,%2").arg(width).arg(height),
                    "Another size");
    package.size = {width, height};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int tile = numberAt<quint32>(cells, 5) + 3 * (x * height + y);
            package.squares.push_back(
                {numberAt<quint16>(cells, tile), numberAt<quint8>(cells, tile + 2),
                 numberAt<quint8>(cells, numberAt<quint32>(cells, 13) + 2 * (x * height + y))});
        }
    }
    return package;
}

} // namespace sortie::test
