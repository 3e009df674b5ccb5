#pragma once

#include "core/games/starcraft/text/comments.h"
#include "core/model/result.h"

#include <QByteArray>

#include <cstdint>
#include <optional>
#include <vector>

namespace sortie {

inline constexpr int mostTextBlocks = 65'536;

/// How many digits a `\x` escape has.
enum class EscapeDialect : std::uint8_t {
    ScmDraft, ///< Three when the first is 0, else two.
    Chkdraft, ///< Two.
};

struct TextToken {
    enum class Kind : std::uint8_t { Words, Quoted, Number };

    Kind kind = Kind::Words;
    QByteArray bytes{}; ///< Without quotes and escapes.
    std::uint32_t number = 0;
    qsizetype at = 0;       ///< The offset of its first byte.
    bool isUnicode = false; ///< It was typed with a character that the encoding lacks.
};

struct TextStatement {
    TextToken name;
    std::vector<TextToken> arguments{};
    bool enabled = true;
    Comments comments{};
};

/// A `Trigger` or a `Briefing`, before its names are looked up.
struct TextBlock {
    bool isBriefing = false;
    qsizetype start = 0;
    qsizetype end = 0;
    std::vector<TextToken> owners{};
    std::vector<TextStatement> conditions{};
    std::vector<TextStatement> actions{};
    std::uint32_t flags = 0;
    Comments comments{};
};

struct ParsedText {
    std::vector<TextBlock> blocks;
    Comments comments; ///< Above and below them all.
};

/// With `typedFor`, `text` is UTF-8, and what it quotes is put into that encoding. `opening` is
/// what an error says that a block begins with.
Result<ParsedText> parseTriggerText(const QByteArray& text, EscapeDialect dialect,
                                    const std::optional<Encoding>& typedFor = {},
                                    const char* opening = "Trigger(");

/// None when `text` holds anything else.
std::optional<std::vector<TextComment>> parseComments(const QByteArray& text);

/// An error at the line and column of a byte of `text`.
Error errorInText(const QByteArray& text, qsizetype at, const QString& message);

/// Names and keywords compare without letter case and blanks.
QByteArray foldedName(QByteArrayView name);

} // namespace sortie
