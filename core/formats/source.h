#pragma once

#include "core/model/diagnostic.h"
#include "core/model/scenario.h"

#include <QStringList>

#include <map>
#include <optional>

namespace sortie {

/// Tells the formats of files apart. Each game names its own.
enum class FormatId : std::uint32_t {};

/// From up to four letters.
constexpr FormatId formatId(std::string_view letters)
{
    std::uint32_t number = 0;
    for (const char letter : letters)
        number = number << 8U | static_cast<std::uint8_t>(letter);
    return FormatId{number};
}

inline constexpr FormatId yamlFormat = formatId("YAML");

/// A line of comment, and the element that it stood above or beside, if any.
struct FileComment {
    ElementRef subject;
    Text text;
};

/// The file that was opened. It never changes; saving patches it by what was edited.
struct Source {
    FormatId format = yamlFormat;
    QByteArray bytes;  ///< Empty for a scenario that no file gave.
    Scenario scenario; ///< What the bytes were read as.
    std::map<ElementRef, int> lines;
    Diagnostics flaws;
    std::optional<Scenario> gamePart{};  ///< What the game reads, where the file holds more.
    std::vector<FileComment> comments{}; ///< For carrying them into another format.
    QString home{};                      ///< Its folder, if it refers to files outside that.

    [[nodiscard]] const Scenario& asInTheGame() const { return gamePart ? *gamePart : scenario; }

    /// The line on which an element stood, from 1; 0 is unknown.
    [[nodiscard]] int lineOf(const ElementRef& element) const
    {
        const auto found = lines.find(element);
        return found == lines.end() ? 0 : found->second;
    }
};

/// A file that goes beside the one written, such as TUTORIAL.INI or a tile sheet.
struct Companion {
    QString fileName;
    QByteArray bytes;

    /// The bytes that this was merged from; the file may be replaced while it still holds them.
    std::optional<QByteArray> replaces{};
    bool isOptional = false; ///< Another's file of that name stays, and the rest is written.
};

/// What a writer made, and what the designer should know about it.
struct Written {
    QByteArray bytes;
    Diagnostics notes{};
    std::vector<Companion> companions{};
    Diagnostics losses{}; ///< What the file would not give back when opened.
};

} // namespace sortie
