#include "core/formats/yaml/mapping.h"
#include "core/rules/figures.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace sortie::yaml {
namespace {

void putBinary(Value value, const QByteArray& bytes)
{
    value.put(bytes);
    value.out->binary = true;
}

template <class Part, class MapItem>
void mapTuple(Value value, std::initializer_list<Part*> parts, const char* shape, MapItem mapItem)
{
    if (value.reading()
        && (value.in->kind != YamlNode::Kind::List || value.in->children.size() != parts.size()))
        value.fail(Tr::tr("This must have the form %1.").arg(QLatin1String(shape)));
    value.setLayout(YamlNode::Layout::OneLine);
    size_t position = 0;
    for (Part* part : parts)
        mapItem(value.reading() ? value.at(value.in->children[position++]) : value.addItem(),
                *part);
}

/// Far outside any map, yet small enough that sums of positions cannot overflow.
constexpr int farthestCell = 1 << 24;
constexpr auto mapCoordinate = mapBounded<-farthestCell, farthestCell>;

QByteArray timeText(std::int64_t milliseconds)
{
    const std::int64_t size = std::abs(milliseconds);
    QByteArray text = milliseconds < 0 ? "-" : "";
    if (size >= 60'000)
        text += QByteArray::number(size / 60'000) + 'm';
    if (size % 60'000 != 0 || size == 0)
        text += QByteArray::number(static_cast<double>(size % 60'000) / 1000, 'g', 6) + 's';
    return text;
}

std::optional<std::int64_t> millisecondsOf(const QString& text)
{
    static const QRegularExpression withUnits(
        R"(^(-?)(?=\d)(?:(\d{1,9})h *)?(?:(\d{1,9})m(?!s) *)?(?:(\d{1,11}(?:\.\d{1,3})?)s *)?(?:(\d{1,14})ms)?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression asClock(
        R"(^(-?)(?:(\d{1,9}):)?(\d{1,9}):(\d\d(?:\.\d{1,3})?)$)");
    if (text == "0")
        return 0;
    const auto match = (text.contains(':') ? asClock : withUnits).match(text);
    if (!match.hasMatch())
        return std::nullopt;
    const std::int64_t size =
        (match.captured(2).toLongLong() * 60 + match.captured(3).toLongLong()) * 60'000
        + std::llround(match.captured(4).toDouble() * 1000) + match.captured(5).toLongLong();
    return match.captured(1).isEmpty() ? size : -size;
}

} // namespace

void map(Value value, bool& flag)
{
    if (!value.reading())
        return value.put(flag ? "true" : "false");
    const QByteArray word = value.scalar().toLower();
    flag = word == "true" || word == "yes" || word == "on";
    if (!flag && word != "false" && word != "no" && word != "off")
        value.fail(Tr::tr("This must be true or false."));
}

void mapInteger(Value value, std::int64_t& number, std::int64_t least, std::int64_t most)
{
    if (!value.reading())
        return value.put(QByteArray::number(number));
    bool isNumber = false;
    number = value.scalar().toLongLong(&isNumber);
    if (!isNumber)
        value.fail(
            Tr::tr("“%1” is not a whole number.").arg(QString::fromUtf8(value.scalar().left(80))));
    if (number < least || number > most)
        value.fail(Tr::tr("This must be from %1 to %2.").arg(least).arg(most));
}

void map(Value value, std::int64_t& number)
{
    mapInteger(value, number, INT64_MIN, INT64_MAX);
}

void map(Value value, int& number)
{
    mapBounded<INT32_MIN, INT32_MAX>(value, number);
}

void map(Value value, QString& text)
{
    if (!value.reading())
        return value.putText(text.toUtf8());
    if (!value.in->isNull() && !value.scalar().isValidUtf8())
        value.fail(Tr::tr("This text is not UTF-8. Save the file as UTF-8."));
    text = Encoding{}.decode({value.in->text});
}

void map(Value value, QByteArray& bytes)
{
    if (value.reading())
        bytes = value.in->isNull() ? QByteArray() : value.scalar();
    else if (bytes.isValidUtf8() && !bytes.contains('\0'))
        value.putText(bytes);
    else
        putBinary(value, bytes);
}

void map(Value value, Text& text)
{
    const Encoding& encoding = value.context.encoding;
    const bool same = encoding == Encoding{};
    if (!value.reading()) {
        if (same || text.isUnicode)
            return map(value, text.bytes);
        QString shown = encoding.decode(text);
        const auto again = encoding.encode(shown);
        return again && *again == text ? map(value, shown) : putBinary(value, text.bytes);
    }
    if (value.in->binary || (same && value.in->isScalar() && value.in->text.isValidUtf8()))
        return map(value, text.bytes);
    QString typed;
    map(value, typed);
    const auto encoded = encoding.encode(typed);
    if (!encoded)
        value.fail(encoded.error().message);
    text = *encoded;
}

void mapName(Value value, Text& name)
{
    if (!value.reading() || value.in->binary)
        return map(value, name);
    QString typed;
    map(value, typed);
    name = value.context.encoding.encodeName(typed);
}

void mapNote(Value value, Text& note)
{
    mapName(value, note);
    if (value.reading())
        note = Text::note(value.context.encoding.decode(note));
}

void map(Value value, Fraction& fraction)
{
    static const QRegularExpression form(R"(^(\d+%|\d+|\d*\.\d+)$)");
    if (!value.reading())
        return value.put(writeFraction(fraction));
    if (!form.match(QString::fromUtf8(value.scalar())).hasMatch())
        value.fail(Tr::tr("This must be a share such as 0.25 or 25%."));
    fraction = readFraction(value.scalar());
}

void map(Value value, Colour& colour)
{
    if (!value.reading())
        return value.put('#' + QByteArray::number(colour.rgb, 16).rightJustified(6, '0'));
    bool isNumber = false;
    colour.rgb = value.in->text.mid(1).toUInt(&isNumber, 16);
    if (!isNumber || !value.in->text.startsWith('#') || value.in->text.size() < 7)
        value.fail(Tr::tr("This must be a colour in quotes, such as \"#ff8800\"."));
}

void mapLength(Value value, int& length)
{
    if (!value.reading())
        return value.put(
            QByteArray::number(length / double{cellSpan}, 'f', QLocale::FloatingPointShortest));
    bool isNumber = false;
    const double units = value.scalar().toDouble(&isNumber) * cellSpan;
    if (!isNumber || !(units >= INT32_MIN && units <= INT32_MAX))
        value.fail(Tr::tr("This must be a number of cells, such as 12 or 12.5."));
    length = static_cast<int>(std::lround(units));
}

void map(Value value, Cell& cell)
{
    mapTuple(value, {&cell.x, &cell.y}, "[x, y]", mapCoordinate);
}

void map(Value value, CellRect& rect)
{
    mapTuple(value, {&rect.x, &rect.y, &rect.width, &rect.height}, "[x, y, width, height]",
             mapCoordinate);
}

void map(Value value, Point& point)
{
    mapTuple(value, {&point.x, &point.y}, "[x, y]", mapLength);
}

void map(Value value, double& real)
{
    constexpr double most = 1e9;
    if (!value.reading())
        return value.put(QByteArray::number(real, 'f', QLocale::FloatingPointShortest));
    const std::optional<double> read = value.plainReal();
    if (!read || !(std::abs(*read) <= most))
        value.fail(Tr::tr("This must be a number, of nine digits at most."));
    real = *read;
}

void map(Value value, Pixels& pixels)
{
    mapTuple(value, {&pixels.x, &pixels.y}, "[x, y]", mapAny);
}

void map(Value value, ExternalId& id)
{
    map(value, id.value);
}

void map(Value value, LayerId& id)
{
    map(value, id.value);
}

void map(Value value, Box& box)
{
    mapTuple(value, {&box.left, &box.top, &box.right, &box.bottom}, "[left, top, right, bottom]",
             mapLength);
}

void mapTime(Value value, std::int64_t& units, int millisecondsPerUnit)
{
    if (value.context.forPrograms)
        return value.put(QByteArray::number(static_cast<qint64>(units * millisecondsPerUnit)));
    if (!value.reading())
        return value.put(timeText(units * millisecondsPerUnit));
    const auto milliseconds = millisecondsOf(QString::fromUtf8(value.scalar()));
    if (!milliseconds)
        value.fail(Tr::tr("This must be a time such as 30s, 1m30s or 1:30."));
    units = *milliseconds / millisecondsPerUnit;
    if (units < INT32_MIN || units > UINT32_MAX)
        value.fail(Tr::tr("This time is longer than the game can count."));
    if (*milliseconds % millisecondsPerUnit != 0) {
        value.fail(Tr::tr("The game counts this time in steps of %1. Use %2 or %3.")
                       .arg(QString(timeText(millisecondsPerUnit)),
                            QString(timeText(units * millisecondsPerUnit)),
                            QString(timeText((units + 1) * millisecondsPerUnit))));
    }
}

void mapWord(Value value, int& code, std::span<const char* const> words, int first)
{
    if (value.context.example) {
        value.put("$word");
        for (const char* word : words)
            value.out->children.push_back({.text = word});
    } else if (!value.reading()) {
        const std::int64_t position = std::int64_t{code} - first;
        const bool hasWord = position >= 0 && position < std::ssize(words);
        if (hasWord)
            value.putText(words[position]);
        else
            value.put(QByteArray::number(code));
    } else if (value.plainInteger()) {
        map(value, code);
    } else {
        const auto found = std::ranges::find_if(
            words, [&](const char* word) { return sameName(value.scalar(), word); });
        if (found == words.end())
            value.failUnknown(Tr::tr("Unknown word “%1”."), value.scalar(),
                              {words.begin(), words.end()});
        code = static_cast<int>(found - words.begin()) + first;
    }
}

} // namespace sortie::yaml
