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

Element::Spelling& Element::spelling()
{
    return m_spelling.empty() ? m_spelling.emplace_back(Spelling{.startTag = '<' + m_name})
                              : m_spelling.front();
}

std::vector<Element::Attribute> Element::attributes() const
{
    std::vector<Attribute> all;
    for (const char* at = m_attributes.data(); *at != '\0';) {
        const std::string_view key = at;
        const std::string_view value = at + key.size() + 1;
        all.emplace_back(key, value);
        at = value.data() + value.size() + 1;
    }
    return all;
}

std::string_view Element::operator[](std::string_view key) const
{
    for (const char* at = m_attributes.data(); *at != '\0' && !key.empty();) {
        // PERF: keys and values are short, so plain loops beat the library's calls.
        const char* start = at;
        while (*++at != '\0') {
        }
        const char* value = ++at;
        while (*at++ != '\0') {
        }
        if (*start == *key.data() && std::string_view(start, value - 1) == key)
            return {value, at - 1};
    }
    return {};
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
    const std::string_view tag = m_spelling.at(0).startTag;
    size_t start = m_name.size() + 1;
    for (const Attribute& attribute : attributes()) {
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
    const std::string_view old = (*this)[key];
    std::string text(value.begin(), value.end());
    std::erase(text, '\0');
    if (old.data() && old == text)
        return *this;
    std::string& tag = spelling().startTag;
    const std::string quoted = '"' + escaped(value, true) + '"';
    if (old.data()) {
        const auto [start, end] = spanOf(key);
        const size_t quote = tag.find_first_of("\"'", start);
        tag.replace(quote, end - quote, quoted);
        m_attributes.replace(old.data() - m_attributes.data(), old.size(), text);
    } else {
        tag.insert(tag.find_last_not_of(xmlSpace) + 1, ' ' + std::string(key) + '=' + quoted);
        (m_attributes.append(key) += '\0').append(text) += '\0';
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
    const std::string_view value = (*this)[key];
    if (!value.data())
        return;
    const auto [start, end] = spanOf(key);
    spelling().startTag.erase(start, end - start);
    m_attributes.erase(value.data() - m_attributes.data() - key.size() - 1,
                       key.size() + value.size() + 2);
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
    spelling().tail = std::move(markup);
    spelling().tailIsNew = true;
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
    spelling().before.reset();
    if (!children.empty())
        spelling().tail.clear();
    std::ranges::for_each(children, &Element::loosen);
}

bool Element::operator==(const Element& other) const
{
    return m_name == other.m_name && m_text == other.m_text && children == other.children
           && (m_attributes == other.m_attributes
               || std::ranges::is_permutation(attributes(), other.attributes()));
}

/// `newLine` is the line end and the indentation of this element.
void Element::write(std::string& out, const std::string& newLine) const
{
    const Spelling plain{.startTag = '<' + m_name};
    const Spelling& own = m_spelling.empty() ? plain : m_spelling.front();
    const std::string_view lineEnd(newLine.data(), newLine.find('\n') + 1);
    out += own.before ? *own.before : newLine;
    out += own.startTag;
    if (children.empty() && own.tail.empty() && own.endTag.empty()) {
        out += "/>";
        return;
    }
    out += '>';
    const auto beforeOf = [](const Element& child) {
        return child.m_spelling.empty() || !child.m_spelling[0].before
                   ? std::string_view()
                   : std::string_view(*child.m_spelling[0].before);
    };
    const auto isIndented = [&](const Element& child) {
        const size_t last = beforeOf(child).find_last_not_of(" \t");
        return last != std::string_view::npos && beforeOf(child)[last] == '\n';
    };
    const auto model = std::ranges::find_if(children, isIndented);
    const std::string inner = model == children.end()
                                  ? newLine + ' '
                                  : std::string(lineEnd).append(
                                      beforeOf(*model).substr(beforeOf(*model).rfind('\n') + 1));
    for (const Element& child : children)
        child.write(out, inner);
    if (own.tail.empty() && !children.empty() && !beforeOf(children.back()).data())
        out += newLine;
    else if (own.tailIsNew && lineEnd.size() > 1)
        out += QByteArray::fromStdString(own.tail).replace('\n', lineEnd).toStdString();
    else
        out += own.tail;
    out += own.endTag.empty() ? "</" + m_name + '>' : own.endTag;
}

QByteArray Document::bytes() const
{
    std::string out;
    root.write(out, lineEnd);
    return QByteArray::fromStdString(out += after);
}

} // namespace sortie::tiled
