#include "core/formats/starcraft/text/syntax.h"

#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/starcraft_words.h"

#include <QString>

namespace sortie {
namespace {

constexpr size_t mostTextBlocks = 65'536;
constexpr size_t mostTextArguments = 64;
constexpr char noBreakSpace[] = "\xC2\xA0"; ///< Text copied from a web page has these.

bool isTextDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isTextLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isTextHexDigit(char c)
{
    return isTextDigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}

/// Each step answers false after it has recorded an error.
class TriggerTextParser {
public:
    TriggerTextParser(const QByteArray& text, EscapeDialect dialect)
        : m_text(text), m_dialect(dialect)
    {
    }

    Result<std::vector<TextBlock>> parse()
    {
        if (m_text.left(4).contains('\0'))
            return Error{Tr::tr("This is not trigger text in a one-byte encoding or UTF-8. If it "
                                "is UTF-16, save it as UTF-8."),
                         1, 1};
        std::vector<TextBlock> blocks;
        while (skipBlanks() && m_at < m_text.size()) {
            if (blocks.size() == mostTextBlocks)
                fail(m_at,
                     Tr::tr("The text has more than %1 triggers, which is more than Sortie opens.")
                         .arg(mostTextBlocks));
            if (m_error || !readBlock(blocks.emplace_back()))
                break;
        }
        if (m_error)
            return *m_error;
        return blocks;
    }

private:
    [[nodiscard]] char peek(qsizetype ahead = 0) const
    {
        return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0';
    }

    [[nodiscard]] bool isAt(QByteArrayView bytes) const
    {
        return QByteArrayView(m_text).sliced(m_at).startsWith(bytes);
    }

    bool fail(qsizetype at, const QString& message)
    {
        if (!m_error)
            m_error = errorInText(m_text, at, message);
        return false;
    }

    /// Names the character instead, when it is one that can hardly be seen or told from another.
    bool failExpecting(qsizetype at, const QString& message)
    {
        if (m_at == m_text.size() || (peek() >= ' ' && peek() <= '~'))
            return fail(at, message);
        const uint code = QString::fromUtf8(m_text.mid(m_at, 4)).toUcs4().value(0);
        return fail(m_at,
                    Tr::tr("The character U+%1 cannot stand outside straight quotation marks.")
                        .arg(QString::number(code, 16).toUpper().rightJustified(4, '0')));
    }

    bool skipBlanks()
    {
        while (m_at < m_text.size()) {
            const char c = peek();
            if (c == ' ' || c == '\t' || c == '\r' || c == '\n') {
                ++m_at;
            } else if (c == '/' && peek(1) == '/') {
                while (m_at < m_text.size() && peek() != '\n' && peek() != '\r')
                    ++m_at;
            } else if (c == '/' && peek(1) == '*') {
                const qsizetype end = m_text.indexOf("*/", m_at + 2);
                if (end < 0)
                    return fail(m_at, Tr::tr("This comment is never closed."));
                m_at = end + 2;
            } else if (c == noBreakSpace[0] && isAt(noBreakSpace)) {
                m_at += 2;
            } else if (c == byteOrderMark[0] && isAt(byteOrderMark)) {
                m_at += byteOrderMark.size();
            } else {
                break;
            }
        }
        return true;
    }

    bool accept(char mark)
    {
        const bool found = skipBlanks() && peek() == mark;
        m_at += found ? 1 : 0;
        return found;
    }

    bool expect(char mark)
    {
        const qsizetype afterLast = m_at;
        // A missing semicolon belongs to the line that lacks it.
        return accept(mark)
               || failExpecting(mark == ';' ? afterLast : m_at,
                                Tr::tr("Expected “%1”.").arg(QLatin1Char(mark)));
    }

    TextToken readWords()
    {
        skipBlanks();
        const qsizetype start = m_at;
        while (isTextLetter(peek())
               || (m_at > start
                   && (isTextDigit(peek()) || peek() == ' ' || peek() == '\t' || peek() == '\''
                       || isAt(noBreakSpace))))
            m_at += isAt(noBreakSpace) ? 2 : 1;
        return {.bytes = m_text.mid(start, m_at - start).replace(noBreakSpace, " ").trimmed(),
                .at = start};
    }

    bool readNumber(TextToken& token)
    {
        token = {.kind = TextToken::Kind::Number, .at = m_at};
        while (isTextDigit(peek()) || isTextLetter(peek()))
            token.bytes += m_text[m_at++];
        bool fits = false;
        token.number = token.bytes.toLower().startsWith("0x") ? token.bytes.toUInt(&fits, 16)
                                                              : token.bytes.toUInt(&fits);
        return fits || fail(token.at, Tr::tr("Expected a whole number from 0 to 4294967295."));
    }

    bool readEscape(QByteArray& bytes)
    {
        const qsizetype start = m_at;
        const char letter = peek(1);
        m_at = std::min(m_at + 2, m_text.size());
        if (const qsizetype simple = QByteArrayView("rnt\"\\").indexOf(letter); simple >= 0) {
            bytes += "\r\n\t\"\\"[simple];
            return true;
        }
        if (letter != 'x' || !isTextHexDigit(peek()))
            return fail(start, Tr::tr("Unknown escape. Write a backslash as \\\\."));
        int digits = isTextHexDigit(peek(1)) ? 2 : 1;
        if (m_dialect == EscapeDialect::ScmDraft && digits == 2 && peek() == '0'
            && isTextHexDigit(peek(2)))
            digits = 3;
        bytes += static_cast<char>(m_text.mid(m_at, digits).toInt(nullptr, 16));
        m_at += digits;
        return bytes.back() != '\0' || fail(start, Tr::tr("A text cannot hold a zero byte."));
    }

    bool readQuoted(TextToken& token)
    {
        token = {.kind = TextToken::Kind::Quoted, .at = m_at++};
        while (peek() != '"') {
            if (peek() == '\0' || peek() == '\n' || peek() == '\r')
                return fail(token.at,
                            Tr::tr("This text has no closing quotation mark on its line."));
            if (peek() != '\\')
                token.bytes += m_text[m_at++];
            else if (!readEscape(token.bytes))
                return false;
        }
        ++m_at;
        return true;
    }

    bool readValue(TextToken& token)
    {
        skipBlanks();
        if (peek() == '"')
            return readQuoted(token);
        if (isTextDigit(peek()))
            return readNumber(token);
        token = readWords();
        return !token.bytes.isEmpty()
               || failExpecting(
                   m_at, Tr::tr("Expected a name in quotation marks, a number or a keyword."));
    }

    bool readList(std::vector<TextToken>& tokens, bool ofOwners)
    {
        if (!expect('('))
            return false;
        if (accept(')'))
            return true;
        qsizetype afterLast = m_at;
        do {
            if (tokens.size() == mostTextArguments)
                return fail(m_at, Tr::tr("This list is too long."));
            if (!readValue(tokens.emplace_back()))
                return false;
            afterLast = m_at;
            // Chkdraft can give an owner's mark a value, which only matters when it is 0.
            if (TextToken mark; ofOwners && accept(':')) {
                if (!skipBlanks() || !readNumber(mark))
                    return false;
                if (mark.number == 0)
                    tokens.pop_back();
            }
        } while (accept(','));
        return accept(')') || failExpecting(afterLast, Tr::tr("Expected “,” or “)”."));
    }

    bool readFlags(TextBlock& block)
    {
        skipBlanks();
        const qsizetype start = m_at;
        while (peek() == '0' || peek() == '1')
            ++m_at;
        if (m_at - start != 32)
            return fail(start, Tr::tr("Expected 32 binary digits."));
        block.flags = m_text.mid(start, 32).toUInt(nullptr, 2);
        return expect(';');
    }

    bool readBody(TextBlock& block)
    {
        std::vector<TextStatement>* list = block.isBriefing ? &block.actions : nullptr;
        while (!accept('}')) {
            const bool enabled = !accept(';');
            const TextToken name = readWords();
            if (name.bytes.isEmpty())
                return failExpecting(m_at, Tr::tr("Expected a condition, an action or “}”."));
            if (accept(':')) {
                const QByteArray heading = foldedName(name.bytes);
                if (heading == "conditions" && !list)
                    list = &block.conditions;
                else if (heading == "actions" && list != &block.actions)
                    list = &block.actions;
                else if (heading != "flags" || !readFlags(block))
                    return fail(
                        name.at,
                        Tr::tr("A trigger has “Conditions:” and then “Actions:”, once each."));
                continue;
            }
            if (!list)
                return fail(name.at, Tr::tr("Expected “%1”.").arg("Conditions:"));
            if (list->size()
                == static_cast<size_t>(list == &block.actions ? maxScanActions : maxScanConditions))
                return fail(name.at,
                            Tr::tr("A trigger holds 16 conditions and 64 actions at most."));
            list->push_back({.name = name, .enabled = enabled});
            if (!readList(list->back().arguments, false) || !expect(';'))
                return false;
        }
        return true;
    }

    bool readBlock(TextBlock& block)
    {
        const TextToken opening = readWords();
        block.start = opening.at;
        block.isBriefing = foldedName(opening.bytes) == "briefing";
        if (!block.isBriefing && foldedName(opening.bytes) != "trigger")
            return failExpecting(opening.at, Tr::tr("Expected “%1”.").arg("Trigger("));
        const bool read = readList(block.owners, true) && expect('{') && readBody(block);
        block.end = m_at;
        return read;
    }

    const QByteArray& m_text;
    EscapeDialect m_dialect;
    qsizetype m_at = 0;
    std::optional<Error> m_error;
};

} // namespace

Result<std::vector<TextBlock>> parseTriggerText(const QByteArray& text, EscapeDialect dialect)
{
    return TriggerTextParser(text, dialect).parse();
}

Error errorInText(const QByteArray& text, qsizetype at, const QString& message)
{
    const QByteArray before = text.left(at).replace("\r\n", "\n").replace('\r', '\n');
    const QByteArray line = before.mid(before.lastIndexOf('\n') + 1).replace(byteOrderMark, "");
    return {message, static_cast<int>(before.count('\n') + 1),
            static_cast<int>(QString::fromUtf8(line).size() + 1)};
}

QByteArray foldedName(QByteArrayView name)
{
    QByteArray folded = name.toByteArray().toLower().replace(noBreakSpace, "");
    folded.removeIf([](char c) { return c == ' ' || c == '\t'; });
    return folded;
}

} // namespace sortie
