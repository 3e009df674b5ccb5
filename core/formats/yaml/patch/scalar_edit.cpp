#include "core/formats/yaml/patch/scalar_edit.h"

#include "core/rules/yaml/yaml_scalars.h"
#include "core/rules/yaml/yaml_text.h"

namespace sortie::yaml {
namespace {

std::optional<QByteArray> requoted(char quote, const YamlNode& after)
{
    if (!after.quoted && looksTyped(after.text))
        return std::nullopt;
    if (quote == '\'' && isPrintable(after.text))
        return quote + QByteArray(after.text).replace("'", "''") + quote;
    return flowText({.kind = YamlNode::Kind::Scalar, .quoted = true, .text = after.text});
}

/// A word of a line, and how often it counts: `wall*3` is three tiles.
std::pair<QByteArray, qsizetype> runOf(const QByteArray& word)
{
    const qsizetype star = word.indexOf('*');
    return star < 0 ? std::pair(word, qsizetype{1})
                    : std::pair(word.left(star), qsizetype{word.mid(star + 1).toUShort()});
}

QByteArrayList cellsOf(const QByteArray& line)
{
    QByteArrayList cells;
    for (const QByteArray& word : line.simplified().split(' ')) {
        const auto [cell, count] = runOf(word);
        cells.insert(cells.size(), count, cell);
    }
    return cells;
}

/// A row that a designer has drawn in their own way keeps its spaces and its unchanged words.
QByteArray withEditedCells(const QByteArray& spelt, const QByteArray& before,
                           const QByteArray& after)
{
    const QByteArrayList was = cellsOf(before);
    const QByteArrayList now = cellsOf(after);
    if (spelt == before || was.size() != now.size() || cellsOf(spelt).size() != was.size())
        return after;
    QByteArray edited;
    for (qsizetype at = 0, cell = 0; at < spelt.size();) {
        const qsizetype end = skipUntil(spelt, at, " \t");
        const QByteArray word = spelt.mid(at, end - at);
        const qsizetype last = cell + runOf(word).second;
        if (std::equal(was.begin() + cell, was.begin() + last, now.begin() + cell)) {
            edited += word;
            cell = last;
        }
        while (cell < last) {
            const qsizetype first = cell;
            while (cell < last && now[cell] == now[first])
                ++cell;
            edited += now[first] + (cell - first > 1 ? '*' + QByteArray::number(cell - first) : "");
            edited += cell < last ? " " : "";
        }
        at = skipAll(spelt, end, " \t");
        edited += spelt.mid(end, at - end);
    }
    return edited;
}

/// For a text such as the rows of a layer, whose lines the file may spell in its own way.
std::optional<QByteArray> withEditedLines(const QByteArray& block, const QByteArray& before,
                                          const QByteArray& after)
{
    const QByteArrayList was = before.trimmed().split('\n');
    const QByteArrayList now = after.trimmed().split('\n');
    if (was.size() != now.size() || now.contains(QByteArray())
        || before.endsWith('\n') != after.endsWith('\n'))
        return std::nullopt;
    QByteArrayList lines = block.split('\n');
    qsizetype row = 0;
    for (auto line = lines.begin() + 1; line != lines.end(); ++line) {
        const QByteArray spelt = line->trimmed();
        if (spelt.isEmpty())
            continue;
        if (row < was.size() && was[row] != now[row])
            line->replace(skipAll(*line, 0, " \t"), spelt.size(),
                          withEditedCells(spelt, was[row], now[row]));
        ++row;
    }
    return row == was.size() ? std::optional(lines.join('\n')) : std::nullopt;
}

/// Replaces the stretch between the common start and end, so that the other lines keep their
/// breaks.
std::optional<QByteArray> withEditedStretch(const QByteArray& block, const QByteArray& before,
                                            const QByteArray& after, const QByteArray& lineEnd)
{
    const QByteArray was = before.trimmed();
    const QByteArray now = after.trimmed();
    if (!fitsBlockText(before) || before.mid(was.size()) != (block[1] == '-' ? "" : "\n"))
        return std::nullopt;
    const auto isBlank = [&](qsizetype at) { return static_cast<unsigned char>(was[at]) <= ' '; };
    qsizetype start = std::ranges::mismatch(was, now).in1 - was.begin();
    for (start = std::max<qsizetype>(start - 1, 0); isBlank(start);)
        --start;
    qsizetype kept = 0;
    while (kept + start + 1 < std::min(was.size(), now.size())
           && was[was.size() - 1 - kept] == now[now.size() - 1 - kept])
        ++kept;
    for (kept = std::max<qsizetype>(kept - 1, 0); isBlank(was.size() - 1 - kept);)
        --kept;

    const bool folds = block.front() == '>';
    const qsizetype first = startOfNextLine(block, 0);
    const qsizetype from = skipPrinted(block, first, was.left(start + 1)) - 1;
    const qsizetype to = skipPrinted(block, first, was.chopped(kept));
    const qsizetype word = skipAll(block, first, " \r\n");
    const QByteArray indent(word - startOfLine(block, word), ' ');
    const QByteArray stretch = now.mid(start, now.size() - kept - start);
    // Folding treats indented lines in another way.
    if (folds && (now.contains("\n ") || now.contains("\n\t") || was.contains("\n ")))
        return std::nullopt;

    QByteArray edited = block.left(from);
    for (qsizetype at = 0; at < stretch.size(); ++at) {
        const bool isFirstBreak = stretch[at] == '\n' && stretch[at - 1] != '\n';
        if (folds && isFirstBreak)
            edited += lineEnd;
        if (at > 0 && stretch[at - 1] == '\n' && stretch[at] != '\n')
            edited += indent;
        edited += stretch[at] == '\n' ? lineEnd : QByteArray(1, stretch[at]);
    }
    edited += block.mid(to);
    if (before.endsWith('\n') != after.endsWith('\n'))
        edited.replace(1, block[1] == '-' || block[1] == '+' ? 1 : 0,
                       after.endsWith('\n') ? "" : "-");
    return edited;
}

} // namespace

std::optional<QByteArray> editedScalar(const WrittenFile& file, const YamlSyntax& written,
                                       const YamlNode& before, const YamlNode& after)
{
    if (!after.isScalar() || after.binary || written.binary)
        return std::nullopt;
    const char opener = file.text().constData()[written.body];
    if (written.form == YamlSyntax::Form::Quoted && file.isOneLine(written.body, written.end))
        return requoted(opener, after);
    const bool isText = after.quoted || !looksTyped(after.text);
    if (written.form != YamlSyntax::Form::BlockText || !isText || !fitsBlockText(after.text))
        return std::nullopt;
    const QByteArray block = file.slice(written.body, written.end);
    if (opener == '|' && after.layout == YamlNode::Layout::Block) {
        if (auto edited = withEditedLines(block, before.text, after.text))
            return edited;
    }
    return withEditedStretch(block, written.text, after.text, file.lineEnd());
}

} // namespace sortie::yaml
