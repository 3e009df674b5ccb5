#include "core/formats/yaml/mapping.h"

#include "core/rules/yaml/yaml_scalars.h"

#include <QLocale>

#include <cmath>
#include <numeric>

namespace sortie::yaml {
namespace {

int editDistance(const QString& a, const QString& b)
{
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        int diagonal = row[0]++;
        for (int at = 0; at < b.size(); ++at) {
            const int replaced = diagonal + (letter == b[at] ? 0 : 1);
            diagonal =
                std::exchange(row[at + 1], std::min({replaced, row[at] + 1, row[at + 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

QString suggestion(const QString& found, const QStringList& known)
{
    constexpr int longest = 40;
    const QString typed = found.left(longest).toLower();
    QString nearest;
    int best = static_cast<int>(typed.size()) / 2 + 2;
    for (const QString& candidate : known) {
        if (const int distance = editDistance(typed, candidate.left(longest).toLower());
            distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest.isEmpty() ? QString() : ' ' + Tr::tr("Did you mean “%1”?").arg(nearest);
}

void Value::failUnknown(const QString& message, const QString& found,
                        const QStringList& known) const
{
    QString hint = suggestion(found, known);
    if (hint.isEmpty() && !known.isEmpty() && known.size() <= 32)
        hint = ' ' + Tr::tr("Known here: %1.").arg(known.join(", "));
    fail(message.arg(found.left(80)) + hint);
}

const QByteArray& Value::scalar() const
{
    if (!in->isScalar())
        fail(in->isNull() ? Tr::tr("A value is missing here.")
                          : Tr::tr("A single value belongs here, not a list or a map."));
    return in->text;
}

const std::vector<YamlNode>& Value::items() const
{
    if (in->kind != YamlNode::Kind::List && !in->isNull())
        fail(Tr::tr("A list belongs here."));
    return in->children;
}

const std::vector<YamlNode>& Value::entries() const
{
    if (in->kind != YamlNode::Kind::Map && !in->isNull())
        fail(Tr::tr("A map of keys and values belongs here."));
    return in->children;
}

std::optional<std::int64_t> Value::plainInteger() const
{
    bool isNumber = false;
    const std::int64_t number = in->text.toLongLong(&isNumber);
    return isNumber && !in->quoted ? std::optional(number) : std::nullopt;
}

std::optional<double> Value::plainReal() const
{
    if (in->quoted)
        return std::nullopt;
    bool isNumber = false;
    const double number =
        in->text.toLower().replace(".inf", "inf").replace(".nan", "nan").toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

void Value::put(const QByteArray& word) const
{
    out->kind = YamlNode::Kind::Scalar;
    out->text = word;
}

void Value::putText(const QByteArray& utf8) const
{
    put(utf8);
    out->quoted = looksTyped(utf8);
}

void Value::putReal(double real) const
{
    if (!std::isfinite(real))
        return put(std::isnan(real) ? ".nan" : real > 0 ? ".inf" : "-.inf");
    // YAML 1.1 wants a point even before an exponent.
    QByteArray text = QByteArray::number(real, 'g', QLocale::FloatingPointShortest);
    if (!text.contains('.'))
        text.insert(text.contains('e') ? text.indexOf('e') : text.size(), ".0");
    put(text);
}

void Value::setLayout(YamlNode::Layout layout) const
{
    if (out)
        out->layout = layout;
}

Value Value::addItem() const
{
    out->kind = YamlNode::Kind::List;
    return {context, nullptr, &out->children.emplace_back()};
}

Value Value::addEntry(const QByteArray& key) const
{
    out->kind = YamlNode::Kind::Map;
    return {context, nullptr,
            &out->children.emplace_back(YamlNode{.quotedKey = looksTyped(key), .key = key})};
}

Value Value::addEntry(int number) const
{
    const Value entry = addEntry(QByteArray());
    entry.out->key = QByteArray::number(number);
    return entry;
}

bool Value::refersToSchema(const char* definition) const
{
    if (context.example)
        put(QByteArray("$") + definition);
    return context.example;
}

Fields::Fields(Value value) : m_value(value)
{
    if (reading())
        std::ignore = value.entries();
    else
        value.out->kind = YamlNode::Kind::Map;
}

std::optional<Value> Fields::open(const char* key, bool wanted)
{
    const QByteArrayView name(key);
    if (!reading()) {
        if (!wanted && !m_value.context.example)
            return std::nullopt;
        return m_value.addEntry(QByteArray::fromRawData(key, name.size()));
    }
    m_known.append(key);
    for (const YamlNode& entry : m_value.in->children) {
        if (sameName(entry.key, name)) {
            ++m_found;
            return m_value.at(entry);
        }
    }
    return std::nullopt;
}

void Fields::missing(const char* key)
{
    if (!m_missing)
        m_missing = key;
}

void Fields::finish() const
{
    if (!reading())
        return;
    if (m_found < m_value.in->children.size()) {
        const QStringList known(m_known.begin(), m_known.end());
        QStringList seen;
        for (const YamlNode& entry : m_value.in->children) {
            const QString key = QString::fromUtf8(entry.key);
            if (key == "<<")
                m_value.at(entry).fail(Tr::tr("The merge key “<<” takes a map or a list of maps."));
            if (!known.contains(key, Qt::CaseInsensitive))
                m_value.at(entry).failUnknown(Tr::tr("Unknown key “%1”."), key, known);
            if (seen.contains(key, Qt::CaseInsensitive))
                m_value.at(entry).fail(Tr::tr("The key “%1” is given twice.").arg(key));
            seen << key;
        }
    }
    if (m_missing)
        m_value.fail(Tr::tr("The key “%1” is missing.").arg(QLatin1String(m_missing)));
}

void mapFormatVersion(Fields& fields, int current)
{
    int version = current;
    const auto place = fields.open("format", true);
    if (!place) {
        fields.value().fail(
            Tr::tr("The key “format” is missing. Sortie's files start with “format: %1”.")
                .arg(current));
    }
    map(*place, version);
    if (version > current) {
        place->fail(Tr::tr("This file has format %1, from a newer Sortie. This one reads up to %2.")
                        .arg(version)
                        .arg(current));
    }
    if (version < 1)
        place->fail(Tr::tr("There is no format %1.").arg(version));
}

} // namespace sortie::yaml
