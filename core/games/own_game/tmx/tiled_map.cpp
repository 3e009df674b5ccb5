#include "core/games/own_game/tmx/tiled_map.h"

#include "core/model/tr.h"

#include <QDir>
#include <QFileInfo>

namespace sortie::tiled {

Point PixelGrid::pointOf(Pixels pixels) const
{
    const auto position = [](double inCells) {
        constexpr double far = 1 << 16;
        return qRound(std::clamp(inCells, -far, far) * cellSpan);
    };
    return {position(pixels.x / cell.x - cells.x), position(pixels.y / cell.y - cells.y)};
}

Pixels PixelGrid::pixelsOf(Point point) const
{
    return Pixels{double(point.x) / cellSpan + cells.x, double(point.y) / cellSpan + cells.y}
           * cell;
}

Inherited Inherited::within(const Element& layer) const
{
    Inherited inner = *this;
    inner.prefix += layer.bytes("name") + '/';
    inner.visible = visible && layer["visible"] != "0";
    inner.opacity *= std::clamp(layer.real("opacity", 1), 0.0, 1.0);
    inner.offset = offset + Pixels{layer.real("offsetx"), layer.real("offsety")};
    if (const auto own = colourIn(layer["tintcolor"]); own && layer["tintcolor"].starts_with('#')) {
        const std::uint32_t outer = tint.value_or(Colour{0xFFFFFF}).rgb;
        inner.tint = Colour{};
        for (const unsigned shift : {0U, 8U, 16U})
            inner.tint->rgb |= ((outer >> shift & 255U) * (own->rgb >> shift & 255U) + 127) / 255
                               << shift;
        if (const QByteArray text = layer.bytes("tintcolor"); text.size() > 7)
            inner.tintOpacity *= text.right(8).left(2).toInt(nullptr, 16) / 255.0;
    }
    return inner;
}

std::optional<LayerKind> kindOfLayer(const Element& element)
{
    if (element.is("layer"))
        return LayerKind::Tiles;
    if (element.is("objectgroup"))
        return LayerKind::Objects;
    return element.is("imagelayer") ? std::optional(LayerKind::Picture) : std::nullopt;
}

void Map::addFlaw(int line, const QString& message)
{
    constexpr size_t mostFlaws = 200;
    if (source.flaws.size() < mostFlaws)
        source.flaws.push_back({Severity::Warning, "tmx.flaw", message, {}, line});
}

void Map::noteUnused(int line, const QString& message)
{
    if (std::ranges::count(source.flaws, message, &Diagnostic::message) == 0)
        source.flaws.push_back({Severity::Note, "tmx.left-out", message, {}, line});
}

bool Map::readFile(const Element& user, const QString& path, std::string_view kind,
                   const std::function<void(const Element&)>& read)
{
    constexpr size_t mostFiles = 4096;
    std::vector<QString>& files = source.scenario.definitions.imported.files;
    if (files.size() >= mostFiles)
        user.fail(Tr::tr("The map names more than %1 tilesets and templates.").arg(mostFiles));
    if (std::ranges::count(files, path) == 0)
        files.push_back(path);
    const auto bytes = load(path);
    if (!bytes) {
        addFlaw(user.line(), bytes.error().text());
        return false;
    }
    try {
        const bool isJson =
            QStringList{"json", "tsj", "tj"}.contains(QFileInfo(path).suffix().toLower());
        const Element root =
            isJson ? elementOfJson(*bytes) : Document::parse(*bytes, Document::Use::Reading).root;
        if (!root.is(kind))
            root.fail(kind == "tileset" ? Tr::tr("This is not a tileset of Tiled's.")
                                        : Tr::tr("This is not a template of Tiled's."));
        read(root);
    } catch (const Fault& fault) {
        user.fail(fault.error.inFile(path).text());
    }
    return true;
}

QString pathIn(const QString& within, std::string_view named)
{
    const QString path = QString::fromUtf8(named).replace('\\', '/');
    return QDir::cleanPath(QDir(QFileInfo(within).path()).filePath(path));
}

std::optional<Colour> colourIn(std::string_view text)
{
    bool isNumber = false;
    const Colour colour{text.size() < 6 ? 0 : QByteArrayView(text).last(6).toUInt(&isNumber, 16)};
    return isNumber ? std::optional(colour) : std::nullopt;
}

QByteArray colourText(Colour colour)
{
    return '#' + QByteArray::number(colour.rgb, 16).rightJustified(6, '0');
}

bool isStub(const Map& map, const Element& object)
{
    return map.isOutline && object.has("outlined");
}

} // namespace sortie::tiled
