#include "core/rules/yaml/yaml_text.h"

#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/rules/yaml/yaml_tree.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <yaml-cpp/exceptions.h>

namespace sortie {
namespace {

std::string_view viewOf(const QByteArray& text)
{
    return {text.constData(), static_cast<size_t>(text.size())};
}

/// YAML allows UTF-16 and UTF-32, and a file without a mark starts with an ASCII character.
QStringConverter::Encoding yamlEncodingOf(const QByteArray& file)
{
    const auto first = static_cast<unsigned char>(file.constData()[skipAll(file, 0, {"\0", 1})]);
    return QStringConverter::encodingForData(file, first).value_or(QStringConverter::Utf8);
}

QByteArray utf8Of(const QByteArray& file)
{
    const auto encoding = yamlEncodingOf(file);
    if (encoding == QStringConverter::Utf8)
        return file;
    return QString(QStringDecoder(encoding, QStringConverter::Flag::ConvertInitialBom)(file))
        .toUtf8();
}

Error errorAtByte(const QByteArray& text, qsizetype at, const QString& message)
{
    return {message, static_cast<int>(std::count(text.cbegin(), text.cbegin() + at, '\n')) + 1,
            static_cast<int>(at - startOfLine(text, at)) + 1};
}

/// Whether a line in the quotes reads as an entry, and is not indented as more of the text would
/// be.
bool quoteSwallowsAnEntry(const QByteArray& text, qsizetype open, qsizetype close)
{
    static const QRegularExpression entry(R"(^(-|[a-z][a-z-]*:)\s)");
    const qsizetype start = startOfLine(text, open);
    const qsizetype key = skipAll(text, start, " -");
    const qsizetype deepest = key - start - (key == open ? 1 : 0);
    for (qsizetype line = startOfNextLine(text, open); line <= close;
         line = startOfNextLine(text, line)) {
        const qsizetype word = skipAll(text, line, " ");
        if (word - line <= deepest && entry.match(QString::fromUtf8(text.mid(word, 40))).hasMatch())
            return true;
    }
    return false;
}

/// Follows the quotes, brackets and indentation of a text that did not parse.
class SlipFinder {
public:
    SlipFinder(const QByteArray& text, int failedLine) : m_text(text)
    {
        for (int line = 1; line < failedLine && m_failedAt < text.size(); ++line)
            m_failedAt = startOfNextLine(text, m_failedAt);
    }

    std::optional<Error> find()
    {
        const qsizetype lastCause = startOfNextLine(m_text, m_failedAt);
        while (!m_found && m_at < m_text.size() && (m_at < lastCause || !m_brackets.empty()))
            scanLine(m_at < lastCause);
        if (!m_found && !m_brackets.empty())
            blameBracket();
        return m_found;
    }

private:
    void blameBracket()
    {
        const char open = m_text[m_brackets.back()];
        m_found = errorAtByte(m_text, m_brackets.back(),
                              Tr::tr("This “%1” is never closed with “%2”.")
                                  .arg(QChar(open), QChar(open == '[' ? ']' : '}')));
    }

    [[nodiscard]] bool isBlankAt(qsizetype at) const
    {
        return static_cast<unsigned char>(m_text.constData()[at]) <= ' ';
    }

    void scanLine(bool mayBeTheCause)
    {
        const qsizetype indent = skipAll(m_text, m_at, " ") - m_at;
        const qsizetype word = skipAll(m_text, m_at, " \t");
        const bool inBlockText = m_blockIndent >= 0 && indent > m_blockIndent;
        if (isBlankAt(word) || m_text[word] == '#' || inBlockText) {
            m_at = startOfNextLine(m_text, m_at);
            return;
        }
        m_blockIndent = -1;
        if (mayBeTheCause && m_brackets.empty() && word > m_at + indent) {
            m_found = errorAtByte(m_text, m_at + indent,
                                  Tr::tr("This line is indented with a tab. Use spaces."));
        }
        const qsizetype start = std::exchange(m_at, word);
        for (bool valueMayStart = true; !m_found && m_at < m_text.size() && m_text[m_at] != '\n';) {
            if (valueMayStart && (m_text[m_at] == '|' || m_text[m_at] == '>')) {
                const qsizetype key = skipAll(m_text, word, " -");
                m_blockIndent = key == m_at ? indent : key - start;
            }
            valueMayStart = scanToken(valueMayStart);
        }
        ++m_at;
    }

    /// Answers whether a value may start after it.
    bool scanToken(bool valueMayStart)
    {
        const qsizetype at = m_at++;
        const char byte = m_text[at];
        const bool inFlow = !m_brackets.empty();
        if (isBlankAt(at))
            return valueMayStart;
        if (byte == '#' && isBlankAt(at - 1)) {
            m_at = skipUntil(m_text, at, "\n");
        } else if (valueMayStart && (byte == '"' || byte == '\'')) {
            if (const auto closed = checkQuote(m_text, at); !closed)
                m_found = closed.error();
            m_at = closingQuote(m_text, at) + 1;
        } else if (valueMayStart && (byte == '&' || byte == '!')) {
            m_at = skipUntil(m_text, at, " \t\n");
            return true;
        } else if ((valueMayStart || inFlow) && (byte == '[' || byte == '{')) {
            m_brackets.push_back(at);
            return true;
        } else if (inFlow && (byte == ']' || byte == '}')) {
            if (m_text[m_brackets.back()] != (byte == ']' ? '[' : '{'))
                blameBracket();
            m_brackets.pop_back();
        }
        return (inFlow && byte == ',')
               || ((byte == ':' || (valueMayStart && byte == '-')) && isBlankAt(m_at));
    }

    const QByteArray& m_text;
    qsizetype m_failedAt = 0;
    qsizetype m_at = 0;
    qsizetype m_blockIndent = -1; ///< Deeper lines are the text of a `|` or `>`.
    std::vector<qsizetype> m_brackets;
    std::optional<Error> m_found;
};

QString plainWordsFor(const QString& complaint)
{
    using namespace YAML::ErrorMsg;
    const auto is = [&](auto... messages) { return (complaint.startsWith(messages) || ...); };
    if (is(TAB_IN_INDENTATION))
        return Tr::tr("This line is indented with a tab. Use spaces.");
    if (is(END_OF_MAP_FLOW, END_OF_SEQ_FLOW))
        return Tr::tr(
            "A comma or a closing bracket is missing here. Text with any of , : ? [ ] { } "
            "needs quotes.");
    if (is(END_OF_MAP, END_OF_SEQ))
        return Tr::tr("This does not line up with the entries above it, or follows a value that "
                      "has ended. Check the indentation and the quotes.");
    if (is(MAP_VALUE, MAP_KEY))
        return Tr::tr("A key cannot stand here. Check the indentation and the colon of the line "
                      "above, or put text with “: ” in quotes.");
    if (is(BLOCK_ENTRY))
        return Tr::tr("A list item cannot start here. Give it a line of its own, or put text that "
                      "starts with “- ” in quotes.");
    if (is(FLOW_END))
        return Tr::tr("This bracket closes nothing.");
    if (is(INVALID_ESCAPE, INVALID_HEX, INVALID_UNICODE))
        return Tr::tr(
            "In double quotes a backslash starts an escape, and this is none. Write \\\\, "
            "or use single quotes.");
    if (is(UNKNOWN_ANCHOR))
        return Tr::tr(
            "No anchor of this name stands above. Text that starts with “*” needs quotes.");
    if (is(UNKNOWN_TOKEN, ALIAS_NOT_FOUND, ANCHOR_NOT_FOUND, CHAR_IN_ALIAS, CHAR_IN_ANCHOR,
           CHAR_IN_TAG_HANDLE, TAG_WITH_NO_SUFFIX, END_OF_VERBATIM_TAG, MULTIPLE_TAGS,
           MULTIPLE_ANCHORS))
        return Tr::tr("A value cannot start like this. Put the text in quotes.");
    if (is(CHAR_IN_BLOCK, ZERO_INDENT_IN_BLOCK))
        return Tr::tr("After “|” or “>” the text starts on the next line. Move it there, or put it "
                      "in quotes.");
    return Tr::tr("This is not valid YAML: %1.").arg(complaint);
}

} // namespace

QByteArray yamlTextOf(const QByteArray& file)
{
    QByteArray text = utf8Of(file);
    if (text.startsWith(byteOrderMark))
        text.remove(0, byteOrderMark.size());
    // yaml-cpp does not take a carriage return alone for a line end, as YAML does.
    if (!text.contains('\n'))
        text.replace('\r', '\n');
    return text;
}

QByteArray yamlFileLike(const QByteArray& file, QByteArray text)
{
    const QByteArray model = utf8Of(file);
    if (model.contains('\r') && !model.contains('\n'))
        text.replace('\n', '\r');
    if (model.startsWith(byteOrderMark))
        text.prepend(byteOrderMark);
    const auto encoding = yamlEncodingOf(file);
    if (encoding == QStringConverter::Utf8)
        return text;
    QStringDecoder decode(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    return QStringEncoder(encoding)(QString(decode(text)));
}

Result<void> checkYamlLength(const QByteArray& text)
{
    // Parsing up to the limit takes seconds, and nearly every value ends in one of these.
    if (text.size() > maxYamlNodes && std::ranges::count_if(text, [](char byte) {
                                          return byte == '\n' || byte == ',';
                                      }) > maxYamlNodes)
        return Error{Tr::tr("The file has more than %1 values or lines.").arg(maxYamlNodes)};
    return {};
}

qsizetype startOfLine(const QByteArray& text, qsizetype at)
{
    return at == 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

qsizetype startOfNextLine(const QByteArray& text, qsizetype at)
{
    const qsizetype end = text.indexOf('\n', at);
    return end < 0 ? text.size() : end + 1;
}

qsizetype skipAll(const QByteArray& text, qsizetype at, std::string_view bytes)
{
    return static_cast<qsizetype>(
        std::min<size_t>(viewOf(text).find_first_not_of(bytes, at), text.size()));
}

qsizetype skipUntil(const QByteArray& text, qsizetype at, std::string_view bytes)
{
    return static_cast<qsizetype>(
        std::min<size_t>(viewOf(text).find_first_of(bytes, at), text.size()));
}

qsizetype closingQuote(const QByteArray& text, qsizetype at)
{
    const char quote = text[at];
    for (++at; at < text.size(); ++at) {
        const bool doubled =
            quote == '\'' && text[at] == quote && text.constData()[at + 1] == quote;
        if (doubled || (quote == '"' && text[at] == '\\'))
            ++at;
        else if (text[at] == quote)
            return at;
    }
    return text.size();
}

Result<void> checkQuote(const QByteArray& text, qsizetype at)
{
    const qsizetype close = closingQuote(text, at);
    if (close == text.size())
        return errorAtByte(text, at, Tr::tr("This quote is never closed."));
    if (std::count(text.cbegin() + at, text.cbegin() + close, '\n') == 0)
        return {};
    const qsizetype next = skipAll(text, close + 1, " \t");
    const bool endsTheValue = next == skipUntil(text, next, "\r\n#,]}");
    if (endsTheValue && !quoteSwallowsAnEntry(text, at, close))
        return {};
    return errorAtByte(text, at,
                       Tr::tr("This quote is not closed, so its text runs on to line %1. Close it, "
                              "or indent the lines that belong to it.")
                           .arg(errorAtByte(text, close, {}).line));
}

Error explainSyntaxError(const QByteArray& text, const Error& complaint)
{
    // The colon then ends no key, which shows on that line or the next.
    if (const qsizetype colon = text.indexOf(":\xC2\xA0"); colon >= 0) {
        Error pasted = errorAtByte(
            text, colon + 1,
            Tr::tr("This is a no-break space, as in text from a web page. Type a plain space."));
        if (pasted.line == complaint.line || pasted.line + 1 == complaint.line)
            return pasted;
    }
    return SlipFinder(text, complaint.line)
        .find()
        .value_or(Error{plainWordsFor(complaint.message), complaint.line, complaint.column});
}

} // namespace sortie
