#pragma once

#include "core/model/result.h"

#include <QByteArray>
#include <QString>

namespace sortie {

/// A designer's text as the bytes that the game will read. Scenario::shown decodes it.
struct Text {
    QByteArray bytes;
    bool isUnicode = false; ///< UTF-8 whatever the encoding, for words that the game never shows.

    /// A note for the designer, which reads the same under every encoding.
    static Text note(const QString& words);

    [[nodiscard]] bool isEmpty() const { return bytes.isEmpty(); }
    bool operator==(const Text&) const = default;
};

/// UTF-8's, which some editors put at the start of a file.
inline constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

/// Whether they differ in ASCII letter case at most.
inline bool sameName(QByteArrayView a, QByteArrayView b)
{
    return a.size() == b.size() && a.compare(b, Qt::CaseInsensitive) == 0;
}

/// How text bytes are shown and typed. The name is one that QStringDecoder knows.
struct Encoding {
    QByteArray name = "UTF-8";

    [[nodiscard]] bool isKnown() const;
    [[nodiscard]] QString decode(const Text& text) const;

    /// Fails, naming the character, when this encoding lacks one.
    [[nodiscard]] Result<Text> encode(const QString& text) const;

    /// A name that the game never shows: in this encoding if it can be, and otherwise in Unicode.
    [[nodiscard]] Text encodeName(const QString& words) const;

    bool operator==(const Encoding&) const = default;
};

} // namespace sortie
