#include "core/formats/yaml/patch/rearrange.h"

#include "core/formats/yaml/patch/matching.h"
#include "core/rules/yaml/yaml_text.h"

#include <span>

namespace sortie::yaml {
namespace {

bool startsItsLine(const QByteArray& text, qsizetype at)
{
    return skipAll(text, startOfLine(text, at), " ") == at;
}

/// Where the comments start that stand directly above a block entry, but not before `limit`.
qsizetype startOfHeading(const QByteArray& text, const YamlSyntax& entry, qsizetype limit)
{
    if (!startsItsLine(text, entry.head))
        return entry.head;
    qsizetype line = startOfLine(text, entry.head);
    while (line > limit && text[skipAll(text, startOfLine(text, line - 1), " \t")] == '#')
        line = startOfLine(text, line - 1);
    return line;
}

bool endsInBlockText(const YamlSyntax& node)
{
    return node.isBlock() ? endsInBlockText(node.children.back())
                          : node.form == YamlSyntax::Form::BlockText;
}

std::vector<bool> findRemoved(const YamlSyntax& written, const std::vector<int>& origins)
{
    std::vector<bool> removed(written.children.size(), true);
    for (const int origin : origins) {
        if (origin != unmatched)
            removed[origin] = false;
    }
    return removed;
}

/// A new item is written in one line or in several, as its neighbour is.
YamlNode laidOutLike(YamlNode item, const YamlSyntax& neighbour)
{
    const bool isSimilar = item.kind == YamlNode::Kind::Map && neighbour.isMap();
    if (isSimilar && countBlockTexts(item) == 0)
        item.layout = neighbour.isBlock() ? YamlNode::Layout::Block : YamlNode::Layout::OneLine;
    return item;
}

class BlockArranger {
public:
    BlockArranger(QByteArray& out, const WrittenFile& file, const YamlSyntax& written,
                  const Plan& plan)
        : m_out(out), m_file(file), m_written(written), m_plan(plan),
          m_origins(plan.originsIn(written)), m_removed(findRemoved(written, m_origins)),
          m_indent(file.columnOf(written.children.front().head))
    {
    }

    void write(const WriteStep& writeStep)
    {
        const qsizetype start = m_out.size();
        const std::vector<bool> stays = longestRise(m_origins);
        const QByteArray spacing = evenSpacing();
        const YamlSyntax* neighbour = &m_written.children.front();
        for (size_t position = 0; position < m_origins.size(); ++position) {
            const Step& step = m_plan.steps[position];
            if (!spacing.isEmpty() && position > 0)
                m_out += spacing;
            else if (spacing.isEmpty() && stays[position])
                passGaps(m_origins[position] + 1);
            if (step.written) {
                neighbour = step.written;
                appendRemarks(heading(m_origins[position]));
                m_out.append(m_indent, ' ');
                writeStep(step);
            } else {
                appendNew(*step.after, *neighbour);
            }
            m_inText = (step.written && endsInBlockText(*step.written))
                       || (step.after && countBlockTexts(*step.after) > 0);
        }
        if (spacing.isEmpty())
            passGaps(std::ssize(m_written.children));
        appendRemarks(m_file.slice(m_written.children.back().tail, m_written.tail));
        // After a dash, the first line is indented already.
        if (!startsItsLine(m_file.text(), m_written.children.front().head))
            m_out.remove(start, std::min<qsizetype>(skipAll(m_out, start, " ") - start, m_indent));
    }

private:
    [[nodiscard]] qsizetype headingStart(qsizetype position) const
    {
        const auto& children = m_written.children;
        return startOfHeading(m_file.text(), children[position],
                              position == 0 ? 0 : children[position - 1].tail);
    }

    /// The comments directly above a child, which move with it.
    [[nodiscard]] QByteArray heading(qsizetype position) const
    {
        return m_file.slice(headingStart(position),
                            startOfLine(m_file.text(), m_written.children[position].head));
    }

    /// The other lines between a child and the one before.
    [[nodiscard]] QByteArray gap(qsizetype position) const
    {
        return position == 0
                   ? QByteArray()
                   : m_file.slice(m_written.children[position - 1].tail, headingStart(position));
    }

    /// The blank lines that stand between every two items of a list that loses none.
    [[nodiscard]] QByteArray evenSpacing() const
    {
        QByteArray first = m_written.isList() && m_removed.size() > 1 ? gap(1) : QByteArray();
        for (qsizetype position = 0; position < std::ssize(m_removed); ++position) {
            if (m_removed[position] || (position > 0 && gap(position) != first))
                return {};
        }
        return first.contains('#') ? QByteArray() : first;
    }

    void passGaps(qsizetype end)
    {
        for (; m_passed < end; ++m_passed) {
            appendRemarks(gap(m_passed));
            if (!m_removed[m_passed])
                continue;
            appendRemarks(heading(m_passed));
            if (!m_plan.holdsRows)
                appendRemarks(commentLines(m_file, commentsLeftBy(m_passed), m_indent));
        }
    }

    [[nodiscard]] QByteArrayList commentsLeftBy(qsizetype position) const
    {
        const YamlSyntax& child = m_written.children[position];
        return m_file.commentsIn(child, !m_plan.removedTables.contains(&child));
    }

    /// A deep comment that comes to follow the text of a `|` would be taken for more of it.
    void appendRemarks(QByteArray lines)
    {
        if (const qsizetype mark = lines.indexOf('#');
            mark >= 0 && std::exchange(m_inText, false)) {
            const qsizetype line = startOfLine(lines, mark);
            lines.remove(line, std::max<qsizetype>(mark - line - m_indent, 0));
        }
        m_out += lines;
    }

    void appendNew(const YamlNode& node, const YamlSyntax& neighbour)
    {
        const BlockPlace place{m_indent, m_written.isList(), m_file.indents()};
        m_out += entryText(place.isItem ? laidOutLike(node, neighbour) : node, place)
                     .replace('\n', m_file.lineEnd());
    }

    QByteArray& m_out;
    const WrittenFile& m_file;
    const YamlSyntax& m_written;
    const Plan& m_plan;
    std::vector<int> m_origins;
    std::vector<bool> m_removed;
    int m_indent;
    qsizetype m_passed = 0;
    bool m_inText = false;
};

/// What stands between two values of a flow collection, or between one and a bracket.
struct FlowGap {
    bool hasComma = false;
    QByteArray restOfLine{}; ///< With its line end. Empty if the gap has none.
    QByteArray wholeLines{};
    QByteArray spaces{}; ///< Directly before the next value.

    [[nodiscard]] bool breaks() const { return !restOfLine.isEmpty(); }

    static FlowGap of(QByteArray text)
    {
        FlowGap gap;
        qsizetype at = skipUntil(text, 0, ",#");
        while (at < text.size() && text[at] == '#')
            at = skipUntil(text, startOfNextLine(text, at), ",#");
        gap.hasComma = at < text.size();
        text.remove(at, 1);
        const qsizetype first = text.indexOf('\n') + 1;
        const qsizetype last = text.lastIndexOf('\n') + 1;
        gap.restOfLine = text.left(first);
        gap.wholeLines = text.mid(first, last - first);
        gap.spaces = text.mid(last);
        return gap;
    }
};

class FlowArranger {
public:
    FlowArranger(QByteArray& out, const WrittenFile& file, const YamlSyntax& written,
                 const Plan& plan)
        : m_out(out), m_file(file), m_written(written), m_plan(plan),
          m_origins(plan.originsIn(written)), m_removed(findRemoved(written, m_origins))
    {
        qsizetype at = written.body + 1;
        for (const YamlSyntax& child : written.children)
            m_gaps.push_back(FlowGap::of(file.slice(std::exchange(at, child.end), child.head)));
        m_gaps.push_back(FlowGap::of(file.slice(at, written.end - 1)));

        const auto leads = std::span(m_gaps).first(written.children.size());
        const auto broken = std::ranges::find_if(leads, &FlowGap::breaks);
        m_eachOnALine =
            broken != leads.end() && std::ranges::all_of(leads.subspan(1), &FlowGap::breaks);
        if (broken != leads.end())
            m_indent = broken->spaces;
        else if (!file.isOneLine(written.body, written.end))
            m_indent = QByteArray(file.columnOf(written.body) + 1, ' ');
        if (leads.size() > 1 && !leads[1].breaks() && leads[1].spaces.isEmpty())
            m_space.clear();
    }

    void write(const WriteStep& writeStep)
    {
        const std::vector<bool> stays = longestRise(m_origins);
        const FlowGap& closing = m_gaps.back();
        m_out += m_gaps.front().breaks() ? m_gaps.front().restOfLine : m_gaps.front().spaces;
        for (size_t position = 0; position < m_origins.size(); ++position) {
            const Step& step = m_plan.steps[position];
            const int origin = m_origins[position];
            if (stays[position])
                passRemoved(origin);
            startValue(origin, position == 0);
            if (step.written)
                writeStep(step);
            else if (m_written.isMap())
                m_out += keyText(*step.after, std::nullopt) + ' ' + flowText(*step.after);
            else
                m_out += flowText(*step.after);
            if (position + 1 < m_origins.size() || closing.hasComma)
                m_out += ',';
            if (step.written && m_gaps[origin + 1].restOfLine.contains('#'))
                m_out += m_gaps[origin + 1].restOfLine;
        }
        passRemoved(std::ssize(m_removed));
        if (closing.breaks())
            endLine();
        else if (atLineStart())
            m_out += m_indent;
        m_out += closing.wholeLines + closing.spaces;
        m_out += m_file.slice(m_written.end - 1, m_written.tail);
    }

private:
    [[nodiscard]] bool atLineStart() const { return m_out.endsWith('\n'); }

    void endLine()
    {
        if (!atLineStart())
            m_out += m_file.lineEnd();
    }

    void startValue(int origin, bool isFirst)
    {
        const FlowGap* own = origin == unmatched ? nullptr : &m_gaps[origin];
        const bool breaks = m_eachOnALine || (own && origin > 0 && own->breaks());
        if ((breaks && !isFirst) || (own && own->wholeLines.contains('#')))
            endLine();
        if (atLineStart())
            m_out += own && own->breaks() ? own->wholeLines + own->spaces : m_indent;
        else if (!isFirst)
            m_out += own && origin > 0 ? own->spaces : m_space;
    }

    void passRemoved(qsizetype end)
    {
        for (; m_passed < end; ++m_passed) {
            if (!m_removed[m_passed])
                continue;
            const YamlSyntax& child = m_written.children[m_passed];
            QByteArray kept = m_gaps[m_passed].wholeLines;
            QByteArrayList comments;
            if (!m_plan.holdsRows)
                comments = m_file.commentsIn(child, !m_plan.removedTables.contains(&child));
            const QByteArray beside = m_gaps[m_passed + 1].restOfLine.trimmed();
            if (!beside.isEmpty() && !(m_plan.holdsRows && m_eachOnALine))
                comments << beside;
            kept += commentLines(m_file, comments, static_cast<int>(m_indent.size()));
            if (!kept.isEmpty())
                endLine();
            m_out += kept;
        }
    }

    QByteArray& m_out;
    const WrittenFile& m_file;
    const YamlSyntax& m_written;
    const Plan& m_plan;
    std::vector<int> m_origins;
    std::vector<bool> m_removed;
    std::vector<FlowGap> m_gaps; ///< Before each child, and before the closing bracket.
    QByteArray m_indent;
    QByteArray m_space = " ";
    bool m_eachOnALine = false;
    qsizetype m_passed = 0;
};

} // namespace

qsizetype startOfChildren(const WrittenFile& file, const YamlSyntax& written)
{
    return written.isBlock() ? startOfHeading(file.text(), written.children.front(), 0)
                             : written.body + 1;
}

void rearrange(QByteArray& out, const WrittenFile& file, const YamlSyntax& written,
               const Plan& plan, const WriteStep& writeStep)
{
    if (written.isBlock())
        BlockArranger(out, file, written, plan).write(writeStep);
    else
        FlowArranger(out, file, written, plan).write(writeStep);
}

int countBlockTexts(const YamlNode& node)
{
    int count = node.isScalar() && node.layout == YamlNode::Layout::Block ? 1 : 0;
    for (const YamlNode& child : node.children)
        count += countBlockTexts(child);
    return count;
}

QByteArray commentLines(const WrittenFile& file, const QByteArrayList& comments, int indent)
{
    QByteArray lines;
    for (const QByteArray& comment : comments)
        lines.append(comment.startsWith('#') ? indent : 0, ' ').append(comment + file.lineEnd());
    return lines;
}

} // namespace sortie::yaml
