#pragma once

#include "core/formats/yaml/game_block.h"
#include "core/model/members.h"
#include "core/rules/ruleset.h"

#include <QDataStream>
#include <QIODevice>

#include <typeinfo>

namespace sortie {

template <class T>
concept ImageScalar =
    std::is_same_v<T, Difficulties> || std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T>
concept ImageRecord = std::is_aggregate_v<T> && !std::ranges::range<T> && !std::is_empty_v<T>;

template <class T>
concept ImageString = std::is_same_v<T, QString> || std::is_same_v<T, QByteArray>;

template <class T>
concept ImageMap = requires { typename T::mapped_type; };

template <class T>
concept ImageList = std::ranges::range<T> && !ImageString<T> && !ImageMap<T>;

/// Stands before each record and variant, so that a change of the model shows.
template <class... Parts>
quint16 shapeOf()
{
    static const quint16 shape = qChecksum(typeid(void (*)(Parts*...)).name());
    return shape;
}

/// Writes any plain value exactly as it is in memory, for an ImageReader of the same build.
class ImageWriter {
public:
    explicit ImageWriter(QByteArray& bytes) : m_stream(&bytes, QIODevice::WriteOnly) {}

    void put(std::monostate /*nothing*/) {}
    void put(const ImageString auto& text) { m_stream << text; }
    void put(const ImageScalar auto& number) { putBytes(&number, sizeof number); }

    void put(const ImageRecord auto& record)
    {
        withMembers(record, [this]<class... Members>(const Members&... members) {
            this->put(shapeOf<Members...>());
            (this->put(members), ...);
        });
    }

    void put(const ImageList auto& list)
    {
        putCount(std::ssize(list));
        for (const auto& item : list)
            put(item);
    }

    void put(const ImageMap auto& map)
    {
        putCount(std::ssize(map));
        for (auto entry = map.begin(); entry != map.end(); ++entry) {
            if constexpr (requires { entry.key(); }) {
                put(entry.key());
                put(entry.value());
            } else {
                put(entry->first);
                put(entry->second);
            }
        }
    }

    template <class Value>
    void put(const std::optional<Value>& value)
    {
        put(value.has_value());
        if (value)
            put(*value);
    }

    template <class... Kinds>
    void put(const std::variant<Kinds...>& value)
    {
        put(shapeOf<Kinds...>());
        put(static_cast<quint8>(value.index()));
        std::visit([this](const auto& held) { this->put(held); }, value);
    }

    template <class Row>
    void put(const Table<Row>& table)
    {
        // A new row must not take the id of a deleted one, which the source still has.
        put(Table<Row>(table).add({}));
        putCount(table.size());
        for (const Row& row : table)
            put(row);
    }

    void put(const RulesetRef& ruleset)
    {
        put(ruleset.name);
        put(ruleset.files);
    }

    void put(const GamePart& part)
    {
        putCount(std::ssize(gameBlocks()));
        for (const GameBlock& block : gameBlocks())
            block.writeImage(*this, part);
    }

    void put(const TileGrid& grid)
    {
        put(Tile{});
        put(grid.width());
        put(grid.height());
        for (int y = 0; y < grid.height(); ++y)
            putBytes(grid.row(y).data(), grid.row(y).size_bytes());
    }

private:
    void putCount(qsizetype count) { put(static_cast<quint32>(count)); }

    void putBytes(const void* bytes, size_t size)
    {
        m_stream.writeRawData(static_cast<const char*>(bytes), static_cast<int>(size));
    }

    QDataStream m_stream;
};

/// After a failure it reads nothing more, and gives zeros.
class ImageReader {
public:
    explicit ImageReader(const QByteArray& bytes) : m_stream(bytes) {}

    [[nodiscard]] bool isSound() const { return m_stream.status() == QDataStream::Ok; }

    template <class Value>
    Value take()
    {
        Value value{};
        if (isSound())
            get(value);
        return value;
    }

private:
    void get(std::monostate& /*nothing*/) {}
    void get(ImageString auto& text) { m_stream >> text; }
    void get(ImageScalar auto& number) { getBytes(&number, sizeof number); }
    void get(bool& flag) { flag = take<quint8>() != 0; }

    void get(ImageRecord auto& record)
    {
        withMembers(record, [this]<class... Members>(Members&... members) {
            this->require(this->take<quint16>() == shapeOf<Members...>());
            ((members = this->take<Members>()), ...);
        });
    }

    template <ImageList List>
    void get(List& list)
    {
        for (quint32 left = take<quint32>(); left > 0 && isSound(); --left)
            list.insert(list.cend(), take<typename List::value_type>());
    }

    template <class Item, size_t size>
    void get(std::array<Item, size>& items)
    {
        require(take<quint32>() == size);
        for (Item& item : items)
            item = take<Item>();
    }

    template <ImageMap Map>
    void get(Map& map)
    {
        for (quint32 left = take<quint32>(); left > 0 && isSound(); --left) {
            const auto key = take<typename Map::key_type>();
            map[key] = take<typename Map::mapped_type>();
        }
    }

    template <class Value>
    void get(std::optional<Value>& value)
    {
        if (take<bool>())
            value = take<Value>();
    }

    template <class... Kinds>
    void get(std::variant<Kinds...>& value)
    {
        require(take<quint16>() == shapeOf<Kinds...>());
        const int held = take<quint8>();
        int index = 0;
        ((index++ == held ? void(value.template emplace<Kinds>(take<Kinds>())) : void()), ...);
    }

    template <class Row>
    void get(Table<Row>& table)
    {
        const int nextId = take<typename Table<Row>::RowId>().value;
        require(nextId >= 0);
        Row lastGiven{};
        lastGiven.id.value = std::max(nextId, 0) - 1;
        table.put(lastGiven);
        table.remove(lastGiven.id);
        for (quint32 left = take<quint32>(); left > 0 && isSound(); --left) {
            Row row = take<Row>();
            require(row.id.value < nextId);
            if (isSound())
                table.put(std::move(row));
        }
    }

    void get(RulesetRef& ruleset)
    {
        const auto name = take<QString>();
        const auto found = findRuleset(name, loaderOfFiles(take<QMap<QString, QByteArray>>()));
        require(found || name.isEmpty());
        ruleset = found ? *found : RulesetRef();
    }

    void get(GamePart& part)
    {
        require(take<quint32>() == gameBlocks().size());
        for (const GameBlock& block : gameBlocks())
            block.readImage(*this, part);
    }

    void get(TileGrid& grid)
    {
        take<Tile>();
        const int width = take<int>();
        const int height = take<int>();
        require(width >= 0 && height >= 0 && std::max(width, height) <= 0xFFFF
                && qint64{width} * height <= m_stream.device()->bytesAvailable());
        if (isSound())
            grid = TileGrid(width, height);
        for (int y = 0; y < grid.height(); ++y) {
            const std::span<Tile> row = grid.editRow(y);
            getBytes(row.data(), row.size_bytes());
        }
    }

    void getBytes(void* bytes, size_t size)
    {
        const int wanted = static_cast<int>(size);
        require(m_stream.readRawData(static_cast<char*>(bytes), wanted) == wanted);
    }

    void require(bool holds)
    {
        if (!holds)
            m_stream.setStatus(QDataStream::ReadCorruptData);
    }

    QDataStream m_stream;
};

/// GameBlock::writeImage for a part of that type.
template <class Part>
void writePartImage(ImageWriter& writer, const GamePart& part)
{
    writer.put(part.as<Part>());
}

template <class Part>
void readPartImage(ImageReader& reader, GamePart& part)
{
    if (Part read = reader.take<Part>(); read != Part{})
        part.edit<Part>() = std::move(read);
}

} // namespace sortie
