#include "core/games/own_game/tmx/element.h"

#include "core/model/tr.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace sortie::tiled {
namespace {

constexpr std::string_view xmlSpace = " \t\r\n";

/// Without the control characters that XML cannot hold.
std::string escaped(QByteArrayView text, bool isAttribute)
{
    std::string markup;
    for (const char letter : text) {
        const bool isSpace = letter != ' ' && xmlSpace.find(letter) != std::string_view::npos;
        if (letter == '&' || letter == '<' || letter == '>')
            markup += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : "&gt;";
        else if (letter == '"' && isAttribute)
            markup += "&quot;";
        else if (letter == '\r' || (isAttribute && isSpace))
            markup += "&#" + std::to_string(int{letter}) + ';';
        else if (isSpace || static_cast<unsigned char>(letter) >= ' ')
            markup += letter;
    }
    return markup;
}

} // namespace

Element::Element(std::string_view name) : m_name(name), m_startTag('<' + m_name) {}

bool Element::has(std::string_view key) const
{
    return std::ranges::find(m_attributes, key, &Attribute::first) != m_attributes.end();
}

std::string_view Element::operator[](std::string_view key) const
{
    const auto found = std::ranges::find(m_attributes, key, &Attribute::first);
    return found == m_attributes.end() ? std::string_view() : found->second;
}

QByteArray Element::bytes(std::string_view key) const
{
    return QByteArrayView((*this)[key]).toByteArray();
}

double Element::real(std::string_view key, double unset, double least, double most) const
{
    const QByteArrayView text = QByteArrayView((*this)[key]).trimmed();
    if (text.isEmpty())
        return unset;
    double value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc() || end != text.end() || !(value >= least && value <= most)) {
        fail(Tr::tr("“%1” must be a number from %2 to %3, not “%4”.")
                 .arg(QString::fromUtf8(key), QString::number(least, 'f', 0),
                      QString::number(most, 'f', 0), QString::fromUtf8(text).left(40)));
    }
    return value;
}

int Element::integer(std::string_view key, int unset, int least, int most) const
{
    return static_cast<int>(real(key, unset, least, most));
}

/// From the space before the key to past the closing quote. Empty, after the last, if it is
/// missing.
std::pair<size_t, size_t> Element::spanOf(std::string_view key) const
{
    const std::string_view tag = m_startTag;
    size_t start = m_name.size() + 1;
    for (const Attribute& attribute : m_attributes) {
        const size_t quote = tag.find_first_of("\"'", start);
        const size_t end = tag.find(tag[quote], quote + 1) + 1;
        if (attribute.first == key)
            return {start, end};
        start = end;
    }
    return {start, start};
}

Element& Element::set(std::string_view key, QByteArrayView value)
{
    const auto found = std::ranges::find(m_attributes, key, &Attribute::first);
    if (found != m_attributes.end() && QByteArrayView(found->second) == value)
        return *this;
    const auto [start, end] = spanOf(key);
    const std::string quoted = '"' + escaped(value, true) + '"';
    if (found == m_attributes.end()) {
        m_startTag.insert(end, ' ' + std::string(key) + '=' + quoted);
        m_attributes.emplace_back(key, std::string(value.begin(), value.end()));
    } else {
        const size_t quote = m_startTag.find_first_of("\"'", start);
        m_startTag.replace(quote, end - quote, quoted);
        found->second.assign(value.begin(), value.end());
    }
    return *this;
}

Element& Element::set(std::string_view key, double number)
{
    constexpr double precision = 1e8; // Less than the noise of sums. Adding 0 drops a minus.
    return set(key, QByteArray::number(std::round(number * precision) / precision + 0.0, 'g', 15));
}

void Element::unset(std::string_view key)
{
    const auto [start, end] = spanOf(key);
    m_startTag.erase(start, end - start);
    std::erase_if(m_attributes, [&](const Attribute& each) { return each.first == key; });
}

void Element::adjust(std::string_view key, double number, double implied)
{
    constexpr double noise = 1e-6;
    constexpr double any = std::numeric_limits<double>::max();
    if (std::abs(real(key, implied, -any, any) - number) > noise)
        set(key, number);
}

void Element::setText(QByteArrayView text)
{
    setMarkup(escaped(text, false));
    m_text.assign(text.begin(), text.end());
}

void Element::setMarkup(std::string markup)
{
    m_text.clear();
    m_tail = std::move(markup);
    m_tailIsNew = true;
}

const Element* Element::find(std::string_view name) const
{
    const auto found = std::ranges::find(children, name, &Element::name);
    return found == children.end() ? nullptr : &*found;
}

Element* Element::find(std::string_view name)
{
    return const_cast<Element*>(std::as_const(*this).find(name));
}

Element& Element::ensure(std::string_view name)
{
    Element* found = find(name);
    return found ? *found : *children.emplace(children.begin(), name);
}

void Element::removeAll(std::string_view name)
{
    std::erase_if(children, [&](const Element& child) { return child.is(name); });
}

void Element::loosen()
{
    m_before.reset();
    if (!children.empty())
        m_tail.clear();
    std::ranges::for_each(children, &Element::loosen);
}

bool Element::operator==(const Element& other) const
{
    return m_name == other.m_name && m_text == other.m_text && children == other.children
           && std::ranges::is_permutation(m_attributes, other.m_attributes);
}

/// `newLine` is the line end and the indentation of this element.
void Element::write(std::string& out, const std::string& newLine) const
{
    const std::string_view lineEnd(newLine.data(), newLine.find('\n') + 1);
    out += m_before ? *m_before : newLine;
    out += m_startTag;
    if (children.empty() && m_tail.empty() && m_endTag.empty()) {
        out += "/>";
        return;
    }
    out += '>';
    std::string inner = newLine + ' ';
    const auto isOnALine = [](const Element& child) {
        return child.m_before && child.m_before->find('\n') != std::string::npos;
    };
    if (const auto model = std::ranges::find_if(children, isOnALine); model != children.end()) {
        const std::string_view indent =
            std::string_view(*model->m_before).substr(model->m_before->rfind('\n') + 1);
        if (indent.find_first_not_of(xmlSpace) == std::string_view::npos)
            inner = std::string(lineEnd).append(indent);
    }
    for (const Element& child : children)
        child.write(out, inner);
    if (m_tail.empty() && !children.empty() && !children.back().m_before)
        out += newLine;
    else if (m_tailIsNew && lineEnd.size() > 1)
        out += QByteArray::fromStdString(m_tail).replace('\n', lineEnd).toStdString();
    else
        out += m_tail;
    out += m_endTag.empty() ? "</" + m_name + '>' : m_endTag;
}

QByteArray Document::bytes() const
{
    std::string out;
    root.write(out, lineEnd);
    return QByteArray::fromStdString(out += after);
}

} // namespace sortie::tiled
