#pragma once

#include "core/model/result.h"
#include "core/model/sections.h"
#include "core/model/text.h"

#include <QByteArrayList>
#include <QHash>

#include <cstdint>
#include <vector>

namespace sortie::red_alert {

/// The game drops what a line holds beyond this.
inline constexpr qsizetype maxLineBytes = 127;

/// In [Briefing]. Its line is of any length, and a semicolon in it starts no comment.
inline constexpr QByteArrayView oneLineBriefingKey = "Text";

struct IniEntry {
    QByteArray key;
    QByteArray value;
    QByteArray comment;    ///< From the semicolon on.
    int line = 0;          ///< From 1.
    qsizetype length = 0;  ///< Of the line, up to the end of the value.
    bool repeated = false; ///< The game takes its key for an earlier one, and drops the line.
};

struct IniSection {
    QByteArray name;
    int line = 0;
    bool repeated = false;         ///< The game reads an earlier section of this name instead.
    std::vector<IniEntry> entries; ///< In file order, repeats included.
    std::vector<IniEntry> rubbish; ///< Lines that lack a key or a value, whole in `value`.
    QHash<std::uint32_t, size_t> firstByHash;

    /// The entry that the game finds under that key, or null.
    [[nodiscard]] const IniEntry* find(QByteArrayView key) const;
    /// The section as the game sees it.
    [[nodiscard]] Section settings() const;
    /// The values in file order, as briefings and packed blocks are read.
    [[nodiscard]] QByteArray joined(QByteArrayView separator = {}) const;
};

struct IniComment {
    QByteArray text;     ///< Without its semicolon. Whatever precedes the first section counts too.
    int subjectLine = 0; ///< Its own, or else the next that holds a section or a key.
    QByteArray place{};  ///< Such as "[Basic] Name: ".
};

/// A file in the game's INI dialect, with the line of everything in it.
struct Ini {
    std::vector<IniSection> sections; ///< In file order, empty ones and repeats included.
    QHash<std::uint32_t, size_t> firstByHash;
    std::vector<IniComment> comments;
    int lineCount = 0;

    /// The section that the game finds under that name, or null.
    [[nodiscard]] const IniSection* find(QByteArrayView name) const;
    [[nodiscard]] const IniEntry* find(QByteArrayView section, QByteArrayView key) const;
    /// What [Digest] has to hold.
    [[nodiscard]] QByteArray digest() const;
};

/// Fails on UTF-16, and past the limits on lines and sections.
Result<Ini> parseIni(QByteArrayView bytes);

/// The fields of a list. A run of separators counts as one.
QByteArrayList splitFields(QByteArrayView value, QByteArrayView separators = ",");

} // namespace sortie::red_alert
