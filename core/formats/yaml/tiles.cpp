#include "core/formats/yaml/parts.h"

#include <zlib.h>

#include <charconv>

namespace sortie::yaml {
namespace {

constexpr std::string_view flipLetters = "hvd";

std::optional<int> smallNumber(std::string_view digits)
{
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const bool valid = error == std::errc() && end == digits.data() + digits.size();
    return valid && number >= 0 && number <= 0xFFFF ? std::optional(number) : std::nullopt;
}

/// Cuts what follows `mark` off the token.
std::optional<std::string_view> cutAfter(std::string_view& token, char mark)
{
    const size_t at = token.find(mark);
    if (at == std::string_view::npos)
        return std::nullopt;
    const std::string_view tail = token.substr(at + 1);
    token = token.substr(0, at);
    return tail;
}

void appendNumber(QByteArray& text, int number)
{
    std::array<char, 12> digits{};
    text.append(digits.data(),
                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr
                    - digits.data());
}

/// `SET[:INDEX][/FLIPS]`. The set is a name, a number, `@2` for a sheet, or `.` for none. A number
/// alone is a tile of the first sheet.
class TileSpelling {
public:
    TileSpelling(const Rules& rules, bool isOverlay) : m_rules(rules), m_isOverlay(isOverlay) {}

    void write(QByteArray& text, Tile tile) const
    {
        const bool onSheet =
            m_rules.has(Feature::TileSheets) && tile.set >= firstSheetSet && !tile.isEmpty();
        if (onSheet && tile.set == firstSheetSet) {
            appendNumber(text, tile.index);
        } else {
            const QByteArray name =
                onSheet ? '@' + QByteArray::number(tile.set - firstSheetSet + 1) : nameOf(tile);
            text += name.isEmpty() ? QByteArray::number(tile.set) : name;
            if (tile.index != 0 || name.isEmpty())
                appendNumber(text += ':', tile.index);
        }
        if (tile.flips != 0)
            text += '/';
        for (size_t bit = 0; tile.flips >> bit != 0 && bit < flipLetters.size(); ++bit) {
            if ((tile.flips >> bit & 1) != 0)
                text += flipLetters[bit];
        }
    }

    std::optional<Tile> read(std::string_view token)
    {
        Tile tile;
        for (const char letter : cutAfter(token, '/').value_or("")) {
            const size_t bit = flipLetters.find(static_cast<char>(letter | 0x20));
            if (bit == std::string_view::npos)
                return std::nullopt;
            tile.flips |= 1U << bit;
        }
        const auto indexText = cutAfter(token, ':');
        auto index = indexText ? smallNumber(*indexText) : 0;
        auto set = smallNumber(token);
        if (set && !indexText && m_rules.has(Feature::TileSheets))
            index = std::exchange(set, firstSheetSet);
        else if (!set)
            set = setNamed(token);
        if (!set || !index)
            return std::nullopt;
        tile.set = static_cast<std::uint16_t>(*set);
        tile.index = static_cast<std::uint16_t>(*index);
        return tile;
    }

    [[nodiscard]] QString complaint(std::string_view token) const
    {
        QStringList known;
        for (const TileSet& set : m_rules.tileSets)
            known << set.key;
        for (const OverlayType& overlay : m_rules.overlays)
            known << overlay.key;
        const QString text = QString::fromUtf8(token.substr(0, 80));
        return Tr::tr("“%1” is not a tile of this layer.").arg(text)
               + suggestion(text.section(':', 0, 0), known);
    }

private:
    [[nodiscard]] QByteArray nameOf(Tile tile) const
    {
        if (tile.isEmpty())
            return ".";
        if (m_isOverlay) {
            const OverlayType* overlay = m_rules.findOverlay(tile.set);
            return overlay ? overlay->key.toUtf8() : QByteArray();
        }
        const TileSet* set = m_rules.findTileSet(tile.set);
        // Template 255 is clear ground, whatever piece has that number.
        const bool named = set && !(m_rules.has(Feature::Templates) && tile.set == 255);
        return named ? set->key.toUtf8() : QByteArray();
    }

    std::optional<int> setNamed(std::string_view name)
    {
        if (name == ".")
            return Tile::noSet;
        if (name.starts_with('@')) {
            const int sheet = smallNumber(name.substr(1)).value_or(0);
            const int set = firstSheetSet + sheet - 1;
            return sheet > 0 && set < Tile::noSet ? std::optional(set) : std::nullopt;
        }
        const auto [known, isNew] = m_sets.try_emplace(name);
        if (isNew) {
            const QString key = QString::fromUtf8(name);
            if (const OverlayType* overlay = m_isOverlay ? m_rules.findOverlay(key) : nullptr)
                known->second = overlay->id;
            if (const TileSet* set = m_isOverlay ? nullptr : m_rules.findTileSet(key))
                known->second = set->id;
        }
        return known->second;
    }

    const Rules& m_rules;
    bool m_isOverlay;
    std::map<std::string_view, std::optional<int>> m_sets;
};

/// The words of a line, or the lines of a text, one at a time.
std::string_view nextPart(std::string_view& rest, std::string_view separators)
{
    const auto separates = [&](char byte) {
        return std::ranges::find(separators, byte) != separators.end();
    };
    const auto start = std::ranges::find_if_not(rest, separates);
    const auto end = std::find_if(start, rest.end(), separates);
    const std::string_view part(start, end);
    rest = {end, rest.end()};
    return part;
}

QString readTileRow(std::string_view line, std::span<Tile> row, TileSpelling& spelling)
{
    const size_t width = row.size();
    for (std::string_view token = nextPart(line, " \t"); !token.empty();
         token = nextPart(line, " \t")) {
        const std::string_view whole = token;
        const auto repeats = cutAfter(token, '*');
        const auto count = repeats ? smallNumber(*repeats) : 1;
        const auto tile = spelling.read(token);
        if (!tile || !count)
            return spelling.complaint(whole);
        if (*count > std::ssize(row))
            return Tr::tr("This row has more than the floor's %1 cells.").arg(width);
        std::fill_n(row.begin(), *count, *tile);
        row = row.subspan(*count);
    }
    if (!row.empty())
        return Tr::tr("This row has %1 cells, and the floor has %2.")
            .arg(width - row.size())
            .arg(width);
    return {};
}

void readTileRows(Value value, TileGrid& grid, TileSpelling& spelling)
{
    const QByteArray& text = value.scalar();
    std::string_view rest(text.constData(), text.size());
    int y = 0;
    for (std::string_view line = nextPart(rest, "\r\n"); !line.empty();
         line = nextPart(rest, "\r\n")) {
        if (line.find_first_not_of(" \t") == std::string_view::npos)
            continue;
        const QString problem = y < grid.height()
                                    ? readTileRow(line, grid.editRow(y++), spelling)
                                    : Tr::tr("The floor has only %1 rows.").arg(grid.height());
        if (!problem.isEmpty()) {
            const auto linesBefore = std::count(text.constData(), line.data(), '\n');
            throw Failure(
                {problem, value.in->line + 1 + static_cast<int>(linesBefore), value.in->column});
        }
    }
    if (y != grid.height())
        value.fail(
            Tr::tr("There are %1 rows here, and the floor has %2.").arg(y).arg(grid.height()));
}

void writeTileRows(Value value, const TileGrid& grid, const TileSpelling& spelling)
{
    QByteArray text;
    for (int y = 0; y < grid.height(); ++y) {
        for (std::span<const Tile> row = grid.row(y); !row.empty();) {
            const auto run =
                std::ranges::find_if(row, [&](Tile tile) { return tile != row[0]; }) - row.begin();
            spelling.write(text, row[0]);
            if (run > 1)
                appendNumber(text += '*', static_cast<int>(run));
            row = row.subspan(run);
            text += row.empty() ? '\n' : ' ';
        }
    }
    value.context.tileTextBudget -= text.size();
    value.put(text);
    value.setLayout(YamlNode::Layout::Block);
}

/// Packed tiles are one zlib stream of five planes, each with a byte for every cell: the low and
/// the high byte of the set, the same of the index, and the flips.
constexpr qsizetype tilePlanes = 5;

void packTiles(Value value, const TileGrid& grid)
{
    const qsizetype cells = qsizetype{grid.width()} * grid.height();
    std::vector<uchar> planes(cells * tilePlanes);
    uchar* cell = planes.data();
    for (int y = 0; y < grid.height(); ++y) {
        for (const Tile tile : grid.row(y)) {
            cell[0] = static_cast<uchar>(tile.set);
            cell[cells] = static_cast<uchar>(tile.set >> 8);
            cell[2 * cells] = static_cast<uchar>(tile.index);
            cell[3 * cells] = static_cast<uchar>(tile.index >> 8);
            cell++ [4 * cells] = tile.flips;
        }
    }
    constexpr int lengthPrefix = 4;
    value.put(qCompress(planes.data(), std::ssize(planes)).mid(lengthPrefix));
    value.out->binary = true;
}

void unpackTiles(Value value, TileGrid& grid)
{
    const qsizetype cells = qsizetype{grid.width()} * grid.height();
    std::vector<uchar> planes(cells * tilePlanes);
    auto size = static_cast<uLongf>(planes.size());
    const QByteArray& packed = value.scalar();
    if (uncompress(planes.data(), &size, reinterpret_cast<const Bytef*>(packed.constData()),
                   static_cast<uLong>(packed.size()))
            != Z_OK
        || size != planes.size())
        value.fail(Tr::tr("These packed rows are damaged, or belong to a floor of another size."));
    constexpr int allFlips = Tile::Horizontal | Tile::Vertical | Tile::Diagonal;
    const uchar* cell = planes.data();
    for (int y = 0; y < grid.height(); ++y) {
        for (Tile& tile : grid.editRow(y)) {
            tile = {static_cast<std::uint16_t>(cell[0] | cell[cells] << 8),
                    static_cast<std::uint16_t>(cell[2 * cells] | cell[3 * cells] << 8),
                    static_cast<std::uint8_t>(cell[4 * cells] & allFlips)};
            ++cell;
        }
    }
}

void spellOutTile(Value value, Tile tile)
{
    const TileSet* stock =
        tile.set < firstSheetSet || !value.context.rules->has(Feature::TileSheets)
            ? value.context.rules->findTileSet(tile.set)
            : nullptr;
    if (value.refersToSchema("tile") || tile.isEmpty())
        return;
    if (stock)
        value.addEntry("name").putText(stock->key.toUtf8());
    else if (value.context.rules->has(Feature::TileSheets) && tile.set >= firstSheetSet)
        value.addEntry("sheet").put(QByteArray::number(tile.set - firstSheetSet));
    value.addEntry("index").put(QByteArray::number(tile.index));
    value.addEntry("flips").put(QByteArray::number(tile.flips));
}

/// Each tile once, and then rows of positions in that list. A row is one text, as a layer may have
/// a million cells.
void spellOutRows(Value value, const TileGrid& grid)
{
    if (value.refersToSchema("rows"))
        return;
    std::vector<Tile> tiles;
    QHash<quint64, int> positions;
    const Value cells = value.addEntry("cells");
    for (int y = 0; y < grid.height(); ++y) {
        YamlNode& row = *cells.addItem().out;
        row.kind = YamlNode::Kind::List;
        for (const Tile tile : grid.row(y)) {
            const quint64 key = quint64{tile.flips} << 32U | quint64{tile.set} << 16U | tile.index;
            if (!positions.contains(key)) {
                positions.insert(key, static_cast<int>(tiles.size()));
                tiles.push_back(tile);
            }
            appendNumber(row.text += row.text.isEmpty() ? "" : ",", positions.value(key));
        }
    }
    mapList(value.addEntry("tiles"), tiles, spellOutTile);
}

} // namespace

void map(Value value, Tile& tile)
{
    if (value.context.forPrograms)
        return spellOutTile(value, tile);
    TileSpelling spelling(*value.context.rules, false);
    if (value.refersToSchema("name"))
        return;
    if (!value.reading()) {
        QByteArray text;
        spelling.write(text, tile);
        return value.put(text);
    }
    const std::string_view token(value.scalar().constData(), value.scalar().size());
    const auto found = spelling.read(token);
    if (!found)
        value.fail(spelling.complaint(token));
    tile = *found;
}

void mapTileRows(Value value, TileGrid& grid, bool isOverlay)
{
    TileSpelling spelling(*value.context.rules, isOverlay);
    if (value.context.forPrograms)
        spellOutRows(value, grid);
    else if (value.reading() && value.in->binary)
        unpackTiles(value, grid);
    else if (value.reading())
        readTileRows(value, grid, spelling);
    else if (value.context.tileTextBudget <= 0)
        packTiles(value, grid);
    else
        writeTileRows(value, grid, spelling);
}

} // namespace sortie::yaml
