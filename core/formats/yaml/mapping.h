#pragma once

#include "core/formats/yaml/names.h"
#include "core/model/diagnostic.h"
#include "core/model/tr.h"
#include "core/rules/ruleset.h"
#include "core/rules/yaml/yaml_tree.h"

#include <QVarLengthArray>

#include <concepts>
#include <span>

// One function `map(Value, T&)` describes each type, and serves reading, writing and the schema.

namespace sortie::yaml {

/// What the parts of one file need to know of each other.
struct Context {
    const Rules* rules = nullptr;
    NeighbourLoader load{}; ///< For a ruleset of the designer's.
    Encoding encoding;
    FloorId firstFloor;
    Names names;
    QSet<QString> ownTypes;
    std::map<ElementRef, int> lines; ///< Filled by reading. When writing, where rows once stood.
    std::map<ElementRef, QByteArray> comments{}; ///< To write above rows, in UTF-8.
    Diagnostics flaws;
    bool example = false;     ///< Write every key, to derive the schema from.
    bool forPrograms = false; ///< Write every value in one spelling, and the defaults too.
    /// How much more text the rows of layers may take. Beyond it they are written compressed.
    std::int64_t tileTextBudget = INT64_MAX;
};

/// Thrown by Value::fail, and turned into an Error by `read`.
struct Failure : std::exception {
    explicit Failure(Error cause) : error(std::move(cause)) {}
    Error error;
};

/// One place in a document that is being read or written.
struct Value {
    Context& context;
    const YamlNode* in = nullptr;
    YamlNode* out = nullptr;

    [[nodiscard]] bool reading() const { return in != nullptr; }
    [[nodiscard]] Value at(const YamlNode& child) const { return {context, &child}; }
    [[noreturn]] void fail(const QString& message) const { throw Failure(in->error(message)); }

    /// Fails, suggesting the nearest of `known`. `message` has %1 for what was found.
    [[noreturn]] void failUnknown(const QString& message, const QString& found,
                                  const QStringList& known) const;

    // Reading. Each fails when the value has another shape. An empty value is an empty collection.
    [[nodiscard]] const QByteArray& scalar() const;
    [[nodiscard]] const std::vector<YamlNode>& items() const;
    [[nodiscard]] const std::vector<YamlNode>& entries() const;
    [[nodiscard]] std::optional<std::int64_t> plainInteger() const;
    [[nodiscard]] std::optional<double> plainReal() const;

    // Writing.
    void put(const QByteArray& word) const;
    void putText(const QByteArray& utf8) const; ///< Quoted when it would read as something else.
    void putReal(double real) const; ///< So that no reader takes it for a whole number or a text.
    void setLayout(YamlNode::Layout layout) const;
    [[nodiscard]] Value addItem() const;
    [[nodiscard]] Value addEntry(const QByteArray& key) const;
    [[nodiscard]] Value addEntry(int number) const;

    /// For an example: marks a value whose shape the schema takes from its definitions.
    [[nodiscard]] bool refersToSchema(const char* definition) const;
};

/// " Did you mean “x”?", or nothing when none of `known` is near.
QString suggestion(const QString& found, const QStringList& known);

void map(Value value, bool& flag);
void map(Value value, int& number);
void map(Value value, std::int64_t& number);
void map(Value value, double& real);
void map(Value value, QString& text);
void map(Value value, QByteArray& bytes);
void map(Value value, Text& text);
void map(Value value, Fraction& fraction);
void map(Value value, Colour& colour);
void map(Value value, Cell& cell);
void map(Value value, CellRect& rect);
void map(Value value, Point& point);
void map(Value value, Box& box);
void map(Value value, Pixels& pixels);
void map(Value value, ExternalId& id);
void map(Value value, LayerId& id);
void map(Value value, Tile& tile);
void map(Value value, TypeName& type);
void map(Value value, HouseId& house);
void map(Value value, Properties& properties);
void map(Value value, Unresolved& unresolved);

// Words that the game never shows, so they may be any Unicode.
void mapName(Value value, Text& name);
void mapNote(Value value, Text& note);

void mapInteger(Value value, std::int64_t& number, std::int64_t least, std::int64_t most);

template <std::int64_t least, std::int64_t most>
struct BoundedMapper {
    template <std::integral T>
    void operator()(Value value, T& number) const
    {
        std::int64_t wide = number;
        mapInteger(value, wide, least, most);
        number = static_cast<T>(wide);
    }
};

/// For a whole number of any width.
template <std::int64_t least, std::int64_t most>
inline constexpr BoundedMapper<least, most> mapBounded{};

/// A length in 1/256 of a cell, written in cells.
void mapLength(Value value, int& length);

/// A time such as `1m30s`, `1.5s` or `1:30`, as a whole number of units.
void mapTime(Value value, std::int64_t& units, int millisecondsPerUnit);

/// `words[0]` stands for `first`. A value without a word is written as its number.
void mapWord(Value value, int& code, std::span<const char* const> words, int first = 0);

template <class Enum>
void mapEnum(Value value, Enum& choice, std::initializer_list<const char*> words, int first = 0)
{
    int code = static_cast<int>(choice);
    mapWord(value, code, words, first);
    choice = static_cast<Enum>(code);
}

/// By name. `element` comes in holding an id of the kind that is wanted.
void mapElement(Value value, ElementRef& element);

template <class Tag>
    requires std::constructible_from<ElementRef, Id<Tag>>
void map(Value value, Id<Tag>& id)
{
    ElementRef element = id;
    mapElement(value, element);
    id = std::get<Id<Tag>>(element);
}

template <class Tag>
void map(Value value, std::variant<std::monostate, Id<Tag>, Unresolved>& ref)
{
    if (value.refersToSchema("reference"))
        return;
    if (value.reading() && value.in->isScalar())
        ref = Id<Tag>{};
    else if (value.reading() && !value.in->isNull())
        ref = Unresolved{};
    if (auto* id = std::get_if<Id<Tag>>(&ref))
        map(value, *id);
    else if (auto* unresolved = std::get_if<Unresolved>(&ref))
        map(value, *unresolved);
}

template <class T>
void map(Value value, std::optional<T>& optional)
{
    if (value.reading() ? !value.in->isNull() : value.context.example)
        optional.emplace();
    if (optional)
        map(value, *optional);
}

inline constexpr auto mapAny = [](Value value, auto& item) { map(value, item); };

template <class List, class MapItem>
void mapList(Value value, List& list, MapItem mapItem)
{
    if (value.reading()) {
        list.clear();
        for (const YamlNode& item : value.items())
            mapItem(value.at(item), list.emplace_back());
        return;
    }
    value.out->kind = YamlNode::Kind::List;
    if (value.context.example)
        list.resize(1);
    for (auto& item : list)
        mapItem(value.addItem(), item);
}

template <class T>
void map(Value value, std::vector<T>& list)
{
    mapList(value, list, mapAny);
}

template <class T>
void map(Value value, QList<T>& list)
{
    mapList(value, list, mapAny);
}

/// Items missing at the end keep their defaults.
template <class T, size_t size>
void map(Value value, std::array<T, size>& array)
{
    std::vector<T> list(array.begin(), array.end());
    while (!list.empty() && list.back() == T{})
        list.pop_back();
    map(value, list);
    if (list.size() > size)
        value.fail(Tr::tr("This list has room for %1 items.").arg(size));
    std::ranges::copy(list, array.begin());
}

template <class T>
void map(Value value, std::map<int, T>& numbered)
{
    if (value.refersToSchema("map"))
        return;
    if (!value.reading()) {
        for (auto& [number, item] : numbered)
            map(value.addEntry(number), item);
        return;
    }
    for (const YamlNode& entry : value.entries()) {
        bool isNumber = false;
        const int number = entry.key.toInt(&isNumber);
        if (!isNumber)
            value.at(entry).fail(Tr::tr("This key must be a whole number."));
        map(value.at(entry), numbered[number]);
    }
}

/// The keys of one map. Defaults are left out, and an unknown key fails with the nearest known one.
class Fields {
public:
    explicit Fields(Value value);

    [[nodiscard]] bool reading() const { return m_value.reading(); }
    [[nodiscard]] Value value() const { return m_value; }

    /// The place of a key, when it is there to read or `wanted` for writing.
    std::optional<Value> open(const char* key, bool wanted);

    template <class T, class Mapper = decltype(mapAny)>
    void optional(const char* key, T& field, const std::type_identity_t<T>& unset = {},
                  Mapper mapper = {})
    {
        if (const auto place =
                open(key, reading() || m_value.context.forPrograms || !(field == unset)))
            mapper(*place, field);
        else if (reading())
            field = unset;
    }

    template <class T, class Mapper = decltype(mapAny)>
    void required(const char* key, T& field, Mapper mapper = {})
    {
        if (const auto place = open(key, true))
            mapper(*place, field);
        else
            missing(key);
    }

    /// Notes a key that must be there. A misspelt key is reported first, as it is the likely cause.
    void missing(const char* key);

    void finish() const;

private:
    Value m_value;
    QVarLengthArray<const char*, 24> m_known;
    size_t m_found = 0;
    const char* m_missing = nullptr;
};

/// The fields of one struct, whose own initial values are the defaults.
template <class T>
class Record : public Fields {
public:
    Record(Value value, T& record) : Fields(value), m_record(record) {}

    template <class Member, class Mapper = decltype(mapAny)>
    void operator()(const char* key, Member T::*member, Mapper mapper = {})
    {
        static const T defaults{};
        optional(key, m_record.*member, defaults.*member, mapper);
    }

    /// The floor that it stands on, which goes unsaid when that is the first.
    void floor() { optional("floor", m_record.floor, value().context.firstFloor); }

private:
    T& m_record;
};

template <class T, class Describe>
void mapRecord(Value value, T& record, Describe describe)
{
    Record<T> fields(value, record);
    describe(fields);
    fields.finish();
}

/// Runs `describe(Value)` over a parsed document.
template <class Describe>
Result<void> read(Context& context, const YamlNode& root, Describe describe)
{
    try {
        describe(Value{context, &root});
    } catch (const Failure& failure) {
        return failure.error;
    }
    return {};
}

/// The `format:` key that starts every file. Fails on a version newer than `current`.
void mapFormatVersion(Fields& fields, int current);

} // namespace sortie::yaml
