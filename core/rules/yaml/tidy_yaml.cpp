#include "core/rules/yaml/tidy_yaml.h"

#include <yaml-cpp/mark.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

namespace sortie {
namespace {

struct UntidyYaml : std::exception {};

using ByteSet = std::array<bool, 256>;

/// With the control characters, among which are the ends of a line and of the text.
constexpr ByteSet controlsAnd(std::string_view others)
{
    ByteSet set{};
    std::fill_n(set.begin(), ' ', true);
    for (const char byte : others)
        set[static_cast<unsigned char>(byte)] = true;
    return set;
}

constexpr ByteSet endsLine = controlsAnd("");
constexpr ByteSet endsQuoted = controlsAnd("\"\\");
constexpr ByteSet endsBare = controlsAnd(":#");
constexpr ByteSet endsBareInFlow = controlsAnd(":#,?[]{}");
constexpr ByteSet startsNoWord = controlsAnd(" -?:,[]{}#&*!|>'\"%@`");

bool isIn(const ByteSet& set, char byte)
{
    return set[static_cast<unsigned char>(byte)];
}

bool spellsNull(std::string_view word)
{
    return word == "~" || word == "null" || word == "Null" || word == "NULL";
}

void expectTidy(bool isTidy)
{
    if (!isTidy)
        throw UntidyYaml();
}

/// The zero that ends a QByteArray stops every scan.
class TidyYamlReader {
public:
    TidyYamlReader(const QByteArray& text, YAML::EventHandler& handler)
        : m_text(text.constData(), text.size()), m_handler(handler)
    {
    }

    void readDocument()
    {
        // yaml-cpp guesses an encoding from the first bytes.
        expectTidy(static_cast<unsigned char>(*m_at) < 0x80);
        findEntry();
        expectTidy(m_indent == 0);
        m_handler.OnDocumentStart(mark());
        readBlock(0);
        expectTidy(m_indent == atEnd);
        m_handler.OnDocumentEnd();
    }

private:
    static constexpr int atEnd = -1;
    static constexpr int deepest = 100;
    static constexpr int longestKey = 1000;

    [[nodiscard]] const char* end() const { return m_text.data() + m_text.size(); }
    [[nodiscard]] int column() const { return static_cast<int>(m_at - m_lineStart); }
    [[nodiscard]] bool isAtLineEnd() const { return *m_at == '\n' || *m_at == '\r'; }
    [[nodiscard]] bool isAtItem() const
    {
        return *m_at == '-' && (m_at[1] == ' ' || isIn(endsLine, m_at[1]));
    }

    [[nodiscard]] YAML::Mark mark() const
    {
        YAML::Mark here;
        here.pos = static_cast<int>(m_at - m_text.data());
        here.line = m_line;
        here.column = column();
        return here;
    }

    bool take(std::string_view spelling)
    {
        const bool found = std::string_view(m_at, end()).starts_with(spelling);
        m_at += found ? spelling.size() : 0;
        return found;
    }

    std::string_view takeUntil(const ByteSet& stops)
    {
        const char* at = m_at;
        while (!isIn(stops, *at))
            ++at;
        return {std::exchange(m_at, at), at};
    }

    void skipSpaces()
    {
        while (*m_at == ' ')
            ++m_at;
    }

    void startNextLine()
    {
        expectTidy(take("\n") || take("\r\n"));
        m_lineStart = m_at;
        ++m_line;
    }

    /// From the end of a value or the start of a line, past blanks and comments.
    void findEntry()
    {
        for (;; startNextLine()) {
            skipSpaces();
            if (*m_at == '#' && (m_at == m_lineStart || m_at[-1] == ' '))
                takeUntil(endsLine);
            if (!isAtLineEnd())
                break;
        }
        m_indent = m_at == end() ? atEnd : column();
        expectTidy(m_indent == atEnd
                   || std::all_of(m_lineStart, m_at, [](char byte) { return byte == ' '; }));
    }

    char takeEscaped()
    {
        if (take("u00")) { // StarCraft's colours are control characters.
            const size_t high = std::string_view("01").find(*m_at++);
            expectTidy(high != std::string_view::npos);
            const size_t low = std::string_view("0123456789abcdef").find(*m_at++);
            expectTidy(low != std::string_view::npos);
            return static_cast<char>(16 * high + low);
        }
        const size_t escape = std::string_view("\"\\nrt").find(*m_at++);
        expectTidy(escape != std::string_view::npos);
        return "\"\\\n\r\t"[escape];
    }

    void scanQuoted()
    {
        m_value = takeUntil(endsQuoted);
        while (take("\\")) {
            m_value += takeEscaped();
            m_value += takeUntil(endsQuoted);
        }
        expectTidy(take("\""));
    }

    void scanBare(const ByteSet& stops)
    {
        expectTidy(!isIn(startsNoWord, m_at[*m_at == '-' ? 1 : 0]));
        std::string_view word = takeUntil(stops);
        word = word.substr(0, word.find_last_not_of(' ') + 1);
        expectTidy(!word.starts_with("..."));
        m_value = word;
    }

    /// Leaves the text in m_value, and answers its tag.
    const std::string& scanScalar(const ByteSet& stops)
    {
        const bool isBinary = take("!!binary \"");
        if (isBinary || take("\"")) {
            scanQuoted();
            return isBinary ? m_binaryTag : m_textTag;
        }
        scanBare(stops);
        return m_noTag;
    }

    void readScalar(const ByteSet& stops)
    {
        const YAML::Mark start = mark();
        const std::string& tag = scanScalar(stops);
        if (&tag == &m_noTag && spellsNull(m_value))
            m_handler.OnNull(start, YAML::NullAnchor);
        else
            m_handler.OnScalar(start, tag, YAML::NullAnchor, m_value);
    }

    void readKey(const ByteSet& stops)
    {
        const char* start = m_at;
        readScalar(stops);
        expectTidy(m_at - start < longestKey && take(":") && (*m_at == ' ' || isAtLineEnd()));
        skipSpaces();
    }

    bool isAtKey()
    {
        if (*m_at == '[' || *m_at == '{' || *m_at == '|')
            return false;
        const char* start = m_at;
        scanScalar(endsBare);
        return *std::exchange(m_at, start) == ':';
    }

    void open(bool isList, YAML::EmitterStyle::value style, int depth)
    {
        expectTidy(depth < deepest);
        if (isList)
            m_handler.OnSequenceStart(mark(), m_noTag, YAML::NullAnchor, style);
        else
            m_handler.OnMapStart(mark(), m_noTag, YAML::NullAnchor, style);
    }

    void close(bool isList) { isList ? m_handler.OnSequenceEnd() : m_handler.OnMapEnd(); }

    void readFlow(const ByteSet& stops, int depth)
    {
        const bool isList = *m_at == '[';
        if (!isList && *m_at != '{')
            return readScalar(stops);
        open(isList, YAML::EmitterStyle::Flow, depth);
        const char* first = ++m_at;
        while (!take(isList ? "]" : "}")) {
            expectTidy(m_at == first || take(","));
            skipSpaces();
            if (!isList)
                readKey(endsBareInFlow);
            readFlow(endsBareInFlow, depth + 1);
            skipSpaces();
        }
        close(isList);
    }

    void readBlockText(int outerIndent)
    {
        const YAML::Mark start = mark();
        ++m_at;
        const bool endsInBreak = !take("-");
        startNextLine();
        skipSpaces();
        const int indent = column();
        expectTidy(indent > outerIndent && !isIn(endsLine, *m_at));
        m_value.clear();
        while (column() >= indent || (column() == 0 && isAtLineEnd())) {
            m_at = std::min(m_at, m_lineStart + indent);
            m_value.append(takeUntil(endsLine)).push_back('\n');
            startNextLine();
            skipSpaces();
        }
        expectTidy(!isAtLineEnd());
        m_value.resize(m_value.find_last_not_of('\n') + (endsInBreak ? 2 : 1));
        m_handler.OnScalar(start, m_textTag, YAML::NullAnchor, m_value);
    }

    /// What follows a key or a dash that stands at `indent`.
    void readValue(int indent, bool isItem, int depth)
    {
        if (isAtLineEnd() || *m_at == '#') {
            findEntry();
            expectTidy(m_indent > indent || (m_indent == indent && !isItem && isAtItem()));
            return readBlock(depth);
        }
        if (isItem && isAtKey()) {
            m_indent = column();
            return readBlock(depth);
        }
        *m_at == '|' ? readBlockText(indent) : readFlow(endsBare, depth);
        findEntry();
    }

    void readBlock(int depth)
    {
        const int indent = m_indent;
        const bool isList = isAtItem();
        open(isList, YAML::EmitterStyle::Block, depth);
        while (m_indent == indent && isAtItem() == isList) {
            if (isList) {
                ++m_at;
                skipSpaces();
            } else {
                readKey(endsBare);
            }
            readValue(indent, isList, depth + 1);
        }
        expectTidy(m_indent <= indent);
        close(isList);
    }

    const std::string m_noTag = "?";
    const std::string m_textTag = "!";
    const std::string m_binaryTag = "tag:yaml.org,2002:binary";

    std::string_view m_text;
    YAML::EventHandler& m_handler;
    const char* m_at = m_text.data();
    const char* m_lineStart = m_at;
    int m_line = 0;
    int m_indent = 0; ///< Of the entry that m_at has come to.
    std::string m_value;
};

} // namespace

bool readTidyYaml(const QByteArray& text, YAML::EventHandler& handler)
{
    try {
        TidyYamlReader(text, handler).readDocument();
        return true;
    } catch (const UntidyYaml&) {
        return false;
    }
}

} // namespace sortie
