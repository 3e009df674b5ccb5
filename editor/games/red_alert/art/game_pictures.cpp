#include "editor/games/red_alert/art/game_pictures.h"

#include "core/model/tr.h"
#include "editor/render/built_in/tint.h"

#include <cstring>

namespace sortie {
namespace {

constexpr int gameShadowIndex = 4;
constexpr int firstHouseIndex = 80;
constexpr int houseShades = 16;
constexpr int houseColourRows = 8;
constexpr int mostNamesInNote = 12;

QImage colouredFrame(const WestwoodFrames& frames, int frame, const QList<QRgb>& colours)
{
    QImage image(frames.width, frames.height, QImage::Format_Indexed8);
    image.setColorTable(colours);
    image.fill(0);
    if (frame >= 0 && frame < std::ssize(frames.frames) && !frames.frames[frame].isEmpty()) {
        for (int y = 0; y < frames.height; ++y)
            std::memcpy(image.scanLine(y),
                        frames.frames[frame].constData() + qsizetype{y} * frames.width,
                        frames.width);
    }
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

} // namespace

GamePictures::GamePictures(std::shared_ptr<const GameFolder> folder, SharedRules rules, int theater)
    : m_folder(std::move(folder)), m_rules(std::move(rules))
{
    const bool known = theater >= 0 && theater < std::ssize(m_rules->theaters);
    const QString key = m_rules->theaters[known ? theater : 0].key;
    m_extension = '.' + key.left(3);

    const QString paletteFile = key.left(8) + ".PAL";
    const auto bytes = m_folder->read(paletteFile);
    const auto palette = bytes ? readWestwoodPalette(*bytes) : bytes.error();
    if (!palette) {
        m_damaged.append(palette.error().inFile(paletteFile).text());
        return;
    }
    for (const Colour colour : *palette)
        m_colours.append(0xff000000U | colour.rgb);
    m_colours[0] = 0;
    if (m_folder->contains("PALETTE.CPS"))
        m_houseColours = load("PALETTE.CPS", readWestwoodScreen);
}

const WestwoodFrames* GamePictures::terrain(const QString& name)
{
    return load(name + m_extension, readWestwoodTemplate);
}

const WestwoodFrames* GamePictures::sprite(const QString& name)
{
    const QString ofTheater = name + m_extension;
    return load(m_folder->contains(ofTheater) ? ofTheater : name + ".SHP", readWestwoodSprite);
}

const WestwoodFrames* GamePictures::load(const QString& file, Decoder decode)
{
    const auto [entry, isNew] = m_files.try_emplace(file);
    if (isNew && !m_folder->contains(file)) {
        m_missing.append(file.section('.', 0, 0));
    } else if (isNew) {
        const auto bytes = m_folder->read(file);
        if (auto frames = bytes ? decode(*bytes) : bytes.error())
            entry->second = *std::move(frames);
        else
            m_damaged.append(frames.error().inFile(file).text());
    }
    return entry->second ? &*entry->second : nullptr;
}

QImage GamePictures::terrainImage(const WestwoodFrames& frames, int frame) const
{
    return colouredFrame(frames, frame, m_colours);
}

QImage GamePictures::spriteImage(const WestwoodFrames& frames, int frame,
                                 std::optional<QRgb> house) const
{
    QList<QRgb> colours = m_colours;
    colours[gameShadowIndex] = qRgba(0, 0, 0, m_extension == ".SNO" ? 90 : 128);
    if (house)
        recolour(colours, *house);
    return colouredFrame(frames, frame, colours);
}

void GamePictures::recolour(QList<QRgb>& colours, QRgb house) const
{
    // The first colours are in the order of the game's table.
    const auto row =
        std::ranges::find(m_rules->houseColours, Colour{house & RGB_MASK}, &NamedColour::colour)
        - m_rules->houseColours.begin();
    for (int shade = 0; shade < houseShades; ++shade) {
        if (m_houseColours && row < houseColourRows) {
            const QByteArray& table = m_houseColours->frames.front();
            colours[quint8(table[shade])] =
                m_colours[quint8(table.at(row * m_houseColours->width + shade))];
        } else {
            colours[firstHouseIndex + shade] =
                Tint::of(house).lit(1.08F - 0.06F * float(shade)).rgb();
        }
    }
}

QStringList GamePictures::notes() const
{
    QStringList notes = m_folder->notes() + m_damaged;
    if (!hasPalette())
        notes.append(
            Tr::tr("Without the theater's palette, Sortie draws everything in its own art."));
    if (m_missing.isEmpty())
        return notes;
    QStringList names = m_missing;
    names.sort();
    if (names.size() > mostNamesInNote)
        names = names.first(mostNamesInNote) << "…";
    notes.append(
        Tr::tr("Sortie's own art stands in for pictures that the game folder lacks (%1): %2")
            .arg(QString::number(m_missing.size()), names.join(", ")));
    return notes;
}

} // namespace sortie
