#include "core/games/own_game/tmx/tiled_xml.h"

#include "core/model/tr.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <cmath>

namespace sortie::tiled {
namespace {

constexpr int maxPropertyDepth = 16;
constexpr size_t maxProperties = 1000;
constexpr size_t maxTiledFlaws = 200;

PropertyValue propertyValueOf(Reader& xml, QStringView type, const QString& text)
{
    bool isValid = true;
    PropertyValue value;
    if (type == u"int")
        value = std::int64_t{text.toLongLong(&isValid)};
    else if (type == u"float")
        value = text.toDouble(&isValid);
    else if (type == u"bool")
        value = text == u"true" || text == u"1";
    else if (type == u"object")
        value = ObjectId{text.toInt(&isValid)};
    else if (type == u"color" && !text.isEmpty())
        value = Colour{text.right(6).toUInt(&isValid, 16)};
    else
        value = Text{text.toUtf8()};
    if (isValid)
        return value;
    xml.addFlaw(Tr::tr("“%1” is not a value of type %2, so it is kept as text.")
                    .arg(text, type.toString()));
    return Text{text.toUtf8()};
}

/// The members of a class are flattened to "outer.inner".
void readNestedProperties(Reader& xml, Properties& properties, const QByteArray& prefix, int depth)
{
    if (depth > maxPropertyDepth)
        xml.fail(Tr::tr("Properties are nested more than %1 deep.").arg(maxPropertyDepth));
    while (xml.readNextStartElement()) {
        const QXmlStreamAttributes all = xml.attributes();
        const Text name{prefix + all.value(QLatin1StringView("name")).toUtf8()};
        const QStringView type = all.value(QLatin1StringView("type"));
        if (type == u"class") {
            while (xml.readNextStartElement())
                readNestedProperties(xml, properties, name.bytes + '.', depth + 1);
            continue;
        }
        const QString content = xml.readElementText(QXmlStreamReader::SkipChildElements);
        const QStringView given = all.value(QLatin1StringView("value"));
        take(properties, name.bytes);
        properties.push_back(
            {name, propertyValueOf(xml, type, given.isNull() ? content : given.toString())});
        if (properties.size() > maxProperties)
            xml.fail(Tr::tr("An element has more than %1 properties.").arg(maxProperties));
    }
}

} // namespace

Reader::Reader(const QByteArray& bytes, QString path, Diagnostics& flaws)
    : QXmlStreamReader(bytes), m_path(std::move(path)), m_flaws(flaws)
{
    setNamespaceProcessing(false);
}

QString Reader::attribute(QLatin1StringView key) const
{
    return attributes().value(key).toString();
}

bool Reader::has(const char* key) const
{
    return attributes().hasAttribute(QLatin1StringView(key));
}

double Reader::real(const char* key, double unset, double least, double most)
{
    const QXmlStreamAttributes all = attributes();
    const QStringView text = all.value(QLatin1StringView(key));
    if (text.isEmpty())
        return unset;
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    fail(Tr::tr("“%1” must be a number from %2 to %3, not “%4”.")
             .arg(key, QString::number(least, 'f', 0), QString::number(most, 'f', 0),
                  text.toString()));
    return unset;
}

int Reader::integer(const char* key, int unset, int least, int most)
{
    return static_cast<int>(real(key, unset, least, most));
}

Gid Reader::gid(const char* key)
{
    return static_cast<Gid>(real(key, 0, 0, 0xFFFFFFFF));
}

QString Reader::pathOf(const char* key) const
{
    const QString path = attribute(key).replace('\\', '/');
    return QDir::cleanPath(QDir(QFileInfo(m_path).path()).filePath(path));
}

int Reader::lineInMap() const
{
    return m_path.isEmpty() ? static_cast<int>(lineNumber()) : 0;
}

void Reader::leaveOut(const QString& message)
{
    if (std::ranges::find(m_flaws, message, &Diagnostic::message) == m_flaws.end())
        m_flaws.push_back({Severity::Note, "tmx.left-out", message, {}, lineInMap()});
}

void Reader::addFlaw(const QString& message)
{
    if (m_flaws.size() < maxTiledFlaws)
        m_flaws.push_back({Severity::Warning, "tmx.flaw", message, {}, lineInMap()});
}

void Reader::fail(const QString& message)
{
    if (!hasError())
        raiseError(message);
}

Error Reader::failure() const
{
    return {errorString(), static_cast<int>(lineNumber()), static_cast<int>(columnNumber()),
            m_path};
}

void readProperties(Reader& xml, Properties& properties)
{
    readNestedProperties(xml, properties, {}, 0);
}

std::optional<PropertyValue> take(Properties& properties, QByteArrayView name)
{
    const auto found = std::ranges::find_if(
        properties, [&](const Property& property) { return property.name.bytes == name; });
    if (found == properties.end())
        return std::nullopt;
    PropertyValue value = std::move(found->value);
    properties.erase(found);
    return value;
}

} // namespace sortie::tiled
