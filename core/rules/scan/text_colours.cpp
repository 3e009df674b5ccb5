#include "core/rules/scan/text_colours.h"

#include <QRegularExpression>

#include <algorithm>

namespace sortie {
namespace {

constexpr char hidingCode = 0x0B;
constexpr char otherHidingCode = 0x14;
constexpr char droppingCode = 0x0C;
constexpr char rightCode = 0x12;
constexpr char centreCode = 0x13;

constexpr TextCode allTextCodes[] = {
    {0x02, Tr::mark("Pale blue"), Colour{0xb8b8e8}},
    {0x03, Tr::mark("Yellow"), Colour{0xdcdc3c}},
    {0x04, Tr::mark("White"), Colour{0xffffff}},
    {0x05, Tr::mark("Grey"), Colour{0x847474}},
    {0x06, Tr::mark("Red"), Colour{0xc81818}},
    {0x07, Tr::mark("Green"), Colour{0x10fc18}},
    {0x08, Tr::mark("Player 1’s red"), Colour{0xf40404}},
    {0x0E, Tr::mark("Player 2’s blue"), Colour{0x0c48cc}},
    {0x0F, Tr::mark("Player 3’s teal"), Colour{0x2cb494}},
    {0x10, Tr::mark("Player 4’s purple"), Colour{0x88409c}},
    {0x11, Tr::mark("Player 5’s orange"), Colour{0xf88c14}},
    {0x15, Tr::mark("Player 6’s brown"), Colour{0x703014}},
    {0x16, Tr::mark("Player 7’s white"), Colour{0xcce0d0}},
    {0x17, Tr::mark("Player 8’s yellow"), Colour{0xfcfc38}},
    {0x18, Tr::mark("Dark green"), Colour{0x088008}},
    {0x19, Tr::mark("Pale yellow"), Colour{0xfcfc7c}},
    {0x1B, Tr::mark("Tan"), Colour{0xecc4b0}},
    {0x1C, Tr::mark("Dark aqua"), Colour{0x4068d4}},
    {0x1D, Tr::mark("Grey-green"), Colour{0x74a47c}},
    {0x1E, Tr::mark("Blue-grey"), Colour{0x9090b8}},
    {0x1F, Tr::mark("Turquoise"), Colour{0x00e4fc}},
    {centreCode, Tr::mark("Centre the line")},
    {rightCode, Tr::mark("Align the line right")},
    {otherHidingCode, Tr::mark("Invisible")},
};

bool isTextCode(QChar c)
{
    return c < ' ' && c != '\n' && c != '\t' && c != '\r';
}

/// The code of the tag that `text` starts with.
std::optional<QChar> codeOfTag(QStringView text)
{
    static const QRegularExpression tag("^<[0-9A-Fa-f]{2}>");
    if (!text.startsWith('<') || !text.left(4).toString().contains(tag))
        return std::nullopt;
    const QChar code(text.sliced(1, 2).toInt(nullptr, 16));
    return (isTextCode(code) && !code.isNull()) || code == '<' ? std::optional(code) : std::nullopt;
}

} // namespace

std::span<const TextCode> textCodes()
{
    return allTextCodes;
}

std::optional<Colour> colourOfCode(QChar code)
{
    const auto* found = std::ranges::find(allTextCodes, code.toLatin1(), &TextCode::code);
    return found == std::end(allTextCodes) ? std::nullopt : found->colour;
}

bool hasTextColours(const Scenario& scenario)
{
    return scenario.has(Feature::PlayerSlots);
}

bool holdsTextCodes(QStringView text)
{
    return std::ranges::any_of(text, isTextCode);
}

std::vector<ColouredLine> colouredLines(const QString& text)
{
    std::vector<ColouredLine> lines(1);
    ColouredRun run;
    const auto endRun = [&] {
        if (!run.text.isEmpty())
            lines.back().runs.push_back(run);
        run.text.clear();
    };
    for (const QChar c : text) {
        if (c == droppingCode)
            break;
        if (c >= ' ' || c == '\t') {
            run.text += c;
            continue;
        }
        endRun();
        if (c == '\n') {
            lines.emplace_back();
            run = {};
        } else if (c == centreCode || c == rightCode) {
            lines.back().alignment = c == centreCode ? Qt::AlignHCenter : Qt::AlignRight;
        } else if (c == hidingCode || c == otherHidingCode) {
            run.isHidden = true;
        } else if (const std::optional<Colour> colour = colourOfCode(c)) {
            run.colour = colour;
        }
    }
    endRun();
    return lines;
}

QString asDisplayed(const Scenario& scenario, const QString& text)
{
    const bool isRemastered = scenario.scan.version == 64 || scenario.scan.version == 206;
    QString displayed;
    QString inForce;
    for (const QChar c : text) {
        if (c != '\r')
            displayed += c;
        if (c == '\n' && isRemastered)
            displayed += inForce;
        else if (c < ' ' && colourOfCode(c))
            inForce = c;
    }
    return displayed;
}

QString withCodeTags(const QString& text)
{
    QString tagged;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (isTextCode(text[at]) || codeOfTag(QStringView(text).sliced(at)))
            tagged += '<' + QString::number(text[at].unicode(), 16).toUpper().rightJustified(2, '0')
                      + '>';
        else
            tagged += text[at];
    }
    return tagged;
}

QString withoutCodeTags(const QString& tagged)
{
    QString text;
    for (qsizetype at = 0; at < tagged.size(); ++at) {
        const std::optional<QChar> code = codeOfTag(QStringView(tagged).sliced(at));
        text += code.value_or(tagged[at]);
        at += code ? 3 : 0;
    }
    return text;
}

} // namespace sortie
