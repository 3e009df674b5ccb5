#include "core/games/starcraft/text/syntax.h"

#include "core/games/starcraft/files/remainder.h"
#include "core/model/text.h"
#include "core/model/tr.h"
#include "core/rules/vocabulary/scan_words.h"

#include <QString>

#include <utility>

namespace sortie {
namespace {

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
    TriggerTextParser(const QByteArray& text, EscapeDialect dialect,
                      std::optional<Encoding> typedFor, const char* opening = "")
        : m_text(text), m_dialect(dialect), m_typedFor(std::move(typedFor)), m_opening(opening)
    {
    }

    std::optional<std::vector<TextComment>> parseComments()
    {
        return skipBlanks() && m_at == m_text.size() ? std::optional(m_comments) : std::nullopt;
    }

    Result<ParsedText> parse()
    {
        if (m_text.left(4).contains('\0'))
            return Error{Tr::tr("This is not trigger text in a one-byte encoding or UTF-8. If it "
                                "is UTF-16, save it as UTF-8."),
                         1, 1};
        ParsedText parsed;
        std::vector<TextBlock>& blocks = parsed.blocks;
        const auto endGap = [&](Comments* next) {
            shareOutComments(
                std::exchange(m_comments, {}), m_breaks,
                {blocks.empty() ? nullptr : &blocks.back().comments, next, parsed.comments});
        };
        while (skipBlanks() && m_at < m_text.size()) {
            if (std::ssize(blocks) == mostTextBlocks)
                fail(m_at,
                     Tr::tr("The text has more than %1 triggers, which is more than Sortie opens.")
                         .arg(mostTextBlocks));
            TextBlock block;
            endGap(&block.comments);
            if (m_error || !readBlock(block))
                break;
            blocks.push_back(std::move(block));
        }
        if (m_error)
            return *m_error;
        endGap(nullptr);
        return parsed;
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

    /// The comment from here to `end`, unless it is a line of the remainder.
    void readComment(qsizetype end)
    {
        if (!isAt(remainderMark)) {
            QByteArray bytes = m_text.mid(m_at, end - m_at).trimmed();
            m_comments.push_back(
                {bytes.replace("\r\n", "\n").replace('\r', '\n'), std::exchange(m_breaks, 0)});
        }
        m_at = end;
    }

    /// Gives that place the comments that were passed over.
    void keepPassed(Comments& kept, CommentPlace place)
    {
        keepComments(kept, place, m_comments);
        m_comments.clear();
    }

    /// Gives that place the comments that follow on this line.
    void keepFollowing(Comments& kept, CommentPlace place)
    {
        skipBlanks();
        const auto end =
            std::ranges::find_if(m_comments, [](const TextComment& one) { return one.breaks > 0; });
        keepComments(kept, place, {m_comments.begin(), end});
        m_comments.erase(m_comments.begin(), end);
    }

    bool skipBlanks()
    {
        if (m_at != m_blanksEnd)
            m_breaks = 0;
        while (m_at < m_text.size()) {
            const char c = peek();
            if (c == ' ' || c == '\t' || c == '\r' || c == '\n') {
                m_breaks += c == '\n' || (c == '\r' && peek(1) != '\n') ? 1 : 0;
                ++m_at;
            } else if (c == '/' && peek(1) == '/') {
                readComment(std::find_if(m_text.begin() + m_at, m_text.end(),
                                         [](char one) { return one == '\n' || one == '\r'; })
                            - m_text.begin());
            } else if (c == '/' && peek(1) == '*') {
                const qsizetype end = m_text.indexOf("*/", m_at + 2);
                if (end < 0)
                    return fail(m_at, Tr::tr("This comment is never closed."));
                readComment(end + 2);
            } else if (c == noBreakSpace[0] && isAt(noBreakSpace)) {
                m_at += 2;
            } else if (c == byteOrderMark[0] && isAt(byteOrderMark)) {
                m_at += byteOrderMark.size();
            } else {
                break;
            }
        }
        m_blanksEnd = m_at;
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
        QByteArray asTyped;
        while (peek() != '"') {
            const qsizetype start = m_at;
            while (!QByteArrayView("\"\\\r\n\0", 5).contains(peek()))
                ++m_at;
            if (m_at > start) {
                const QByteArray run = m_text.mid(start, m_at - start);
                const Text text =
                    m_typedFor ? m_typedFor->encodeName(Encoding{}.decode({run})) : Text{run};
                token.isUnicode = token.isUnicode || text.isUnicode;
                token.bytes += text.bytes;
                asTyped += run;
            } else if (peek() != '\\') {
                return fail(token.at,
                            Tr::tr("This text has no closing quotation mark on its line."));
            } else if (readEscape(token.bytes)) {
                asTyped += token.bytes.back();
            } else {
                return false;
            }
        }
        ++m_at;
        if (token.isUnicode)
            token.bytes = asTyped;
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
                return failExpecting(m_at, block.isBriefing
                                               ? Tr::tr("Expected an action or “}”.")
                                               : Tr::tr("Expected a condition, an action or “}”."));
            if (accept(':')) {
                const QByteArray heading = foldedName(name.bytes);
                if (heading == "conditions" && !list) {
                    list = &block.conditions;
                    keepPassed(block.comments, CommentPlace::BeforeConditions);
                    keepFollowing(block.comments, CommentPlace::Conditions);
                } else if (heading == "actions" && list != &block.actions) {
                    list = &block.actions;
                    keepPassed(block.comments, CommentPlace::AfterConditions);
                    keepFollowing(block.comments, CommentPlace::Actions);
                } else if (heading != "flags" || !readFlags(block)) {
                    return fail(
                        name.at,
                        block.isBriefing
                            ? Tr::tr("A briefing has only actions, and no heading above them.")
                            : Tr::tr(
                                "A trigger has “Conditions:” and then “Actions:”, once each."));
                }
                continue;
            }
            if (!list)
                return fail(name.at, Tr::tr("Expected “%1”.").arg("Conditions:"));
            if (list->size()
                == static_cast<size_t>(list == &block.actions ? maxScanActions : maxScanConditions))
                return fail(name.at,
                            block.isBriefing
                                ? Tr::tr("A briefing holds 64 actions at most.")
                                : Tr::tr("A trigger holds 16 conditions and 64 actions at most."));
            list->push_back({.name = name, .enabled = enabled});
            if (!readList(list->back().arguments, false) || !expect(';'))
                return false;
            keepPassed(list->back().comments, CommentPlace::Above);
            keepFollowing(list->back().comments, CommentPlace::Beside);
        }
        keepPassed(block.comments, CommentPlace::AfterActions);
        return true;
    }

    bool readBlock(TextBlock& block)
    {
        const TextToken opening = readWords();
        block.start = opening.at;
        block.isBriefing = foldedName(opening.bytes) == "briefing";
        if (!block.isBriefing && foldedName(opening.bytes) != "trigger")
            return failExpecting(opening.at, Tr::tr("Expected “%1”.").arg(m_opening));
        if (!readList(block.owners, true) || !expect('{'))
            return false;
        keepPassed(block.comments, CommentPlace::BeforeConditions);
        keepFollowing(block.comments, CommentPlace::Opening);
        const bool read = readBody(block);
        block.end = m_at;
        return read;
    }

    const QByteArray& m_text;
    EscapeDialect m_dialect;
    std::optional<Encoding> m_typedFor;
    const char* m_opening;
    qsizetype m_at = 0;
    std::vector<TextComment> m_comments; ///< Passed over, and not yet given a place.
    int m_breaks = 0;                    ///< Line ends since the last comment or token.
    qsizetype m_blanksEnd = 0;
    std::optional<Error> m_error;
};

} // namespace

Result<ParsedText> parseTriggerText(const QByteArray& text, EscapeDialect dialect,
                                    const std::optional<Encoding>& typedFor, const char* opening)
{
    // Text is UTF-8 already, and converting each run of it would only take time.
    return TriggerTextParser(text, dialect, typedFor == Encoding{} ? std::nullopt : typedFor,
                             opening)
        .parse();
}

std::optional<std::vector<TextComment>> parseComments(const QByteArray& text)
{
    return TriggerTextParser(text, EscapeDialect::ScmDraft, {}).parseComments();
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
