#pragma once

#include "core/model/scenario.h"
#include "core/model/tr.h"

#include <span>

// The characters below the blank by which a game's texts are coloured, aligned and hidden.
namespace sortie {

struct TextCode {
    char code = 0;
    Translatable title;
    std::optional<Colour> colour{};
};

/// The colours, the usual one first, and then the others.
std::span<const TextCode> textCodes();
/// None for a character that sets no colour.
std::optional<Colour> colourOfCode(QChar code);
bool hasTextColours(const Scenario& scenario);
bool holdsTextCodes(QStringView text);

struct ColouredRun {
    QString text;
    std::optional<Colour> colour{}; ///< None until a code sets one.
    bool isHidden = false;          ///< It takes its room and is not drawn.
    bool operator==(const ColouredRun&) const = default;
};

struct ColouredLine {
    std::vector<ColouredRun> runs{};
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// Each line starts in the usual colour.
std::vector<ColouredLine> colouredLines(const QString& text);
/// Without carriage returns. Where this map's game carries a colour on to the next line, that line
/// gets the code again.
QString asDisplayed(const Scenario& scenario, const QString& text);

/// Each code as a tag such as `<04>`, which can be seen and typed, and back. A "<" that would read
/// as the start of a tag is `<3C>`.
QString withCodeTags(const QString& text);
QString withoutCodeTags(const QString& tagged);

} // namespace sortie
