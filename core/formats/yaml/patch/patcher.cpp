#include "core/formats/yaml/patch/patcher.h"

#include "core/formats/yaml/patch/matching.h"
#include "core/formats/yaml/patch/rearrange.h"
#include "core/formats/yaml/patch/scalar_edit.h"
#include "core/rules/yaml/yaml_text.h"

namespace sortie::yaml {
namespace {

/// What an anchor's name stands for at some point of the new text.
struct Definition {
    int anchor = 0;
    const YamlNode* edited = nullptr; ///< None while it means what it did.
    QSet<QByteArray> editedKeys{};
};

QSet<QByteArray> differingKeys(const YamlNode& before, const YamlNode& after)
{
    QSet<QByteArray> keys;
    for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        const Entries entries(*other);
        for (const YamlNode& entry : one->children) {
            const YamlNode* twin = entries.find(entry.key);
            if (!twin || !sameTree(*twin, entry))
                keys << entry.key;
        }
    }
    return keys;
}

/// Whether the parts of `read` can be found in the text that it was read from.
bool hasShapeOf(const YamlSyntax& written, const YamlNode& read)
{
    if (written.isMap())
        return read.kind == YamlNode::Kind::Map
               && (read.children.size() != 1 || sharesAKey(written, read));
    return !written.isList() || read.kind == YamlNode::Kind::List;
}

/// What a value inherits from those around it.
struct Surroundings {
    bool isItem = false;
    bool isSpelt = false;
    const QSet<QByteArray>* settledKeys = nullptr; ///< Under a merge key: see Plan::settled.
};

class Patcher {
public:
    Patcher(const WrittenFile& file, const Repairs& repairs) : m_file(file), m_repairs(repairs) {}

    QByteArray document(const YamlNode* before, const YamlNode& after)
    {
        const YamlSyntax& root = m_file.root();
        // Only an alias further down shows that an anchor has to leave its value.
        for (qsizetype released = -1; released != m_released.size();) {
            released = m_released.size();
            m_definitions.clear();
            m_out.clear();
            m_start = root.isBlock() ? std::min<qsizetype>(root.slot, startOfChildren(m_file, root))
                                     : root.slot;
            copy(0, m_start);
            writeValue({&root, before, &after}, {});
            copy(root.tail, m_file.text().size());
        }
        return m_file.bytesWith(std::move(m_out));
    }

private:
    void copy(qsizetype from, qsizetype to)
    {
        if (to > from)
            m_out.append(m_file.text().constData() + from, to - from);
    }

    [[nodiscard]] bool isRoot(const YamlSyntax& written) const
    {
        return &written == &m_file.root();
    }

    [[nodiscard]] bool keepsAnchor(const YamlSyntax& written) const
    {
        return written.isAnchored() && !m_released.contains(written.anchor);
    }

    /// Copies from the `slot` up to `end`, without an anchor that has moved to one of its aliases.
    void copyOpening(const YamlSyntax& written, qsizetype end)
    {
        qsizetype at = isRoot(written) ? m_start : written.slot;
        if (written.isAnchored() && !keepsAnchor(written)) {
            const auto [first, last] = m_file.anchorSpan(written);
            const bool spaceBefore =
                first > at && m_file.text()[first - 1] == ' ' && m_file.isOneLine(at, first);
            copy(at, first - (spaceBefore ? 1 : 0));
            at = spaceBefore ? last : skipAll(m_file.text(), last, " ");
        }
        copy(at, end);
    }

    /// Appends from the `slot` of a value to its `tail`.
    void writeValue(Step step, Surroundings around)
    {
        const YamlSyntax& written = *step.written;
        const auto differs = [&] {
            return m_repairs.visited.contains(step.after) || !sameTree(*step.before, *step.after);
        };
        bool edited =
            step.after && (!step.before || m_repairs.spelt.contains(step.after) || differs());
        YamlNode meaning;
        if (edited
            && (!step.before || m_repairs.spelt.contains(step.after)
                || (m_repairs.speltRows && step.after->line != 0)
                || !hasShapeOf(written, *step.before))) {
            meaning = m_file.meaningOf(written);
            step.before = &meaning;
            around.isSpelt = true;
        }
        if (edited && around.isSpelt && !m_repairs.keyOrder)
            edited = !sameInAnyOrder(*step.before, *step.after);

        if (written.form == YamlSyntax::Form::Alias)
            return writeAlias(step, edited, around);
        if (keepsAnchor(written)) {
            m_definitions[m_file.anchorName(written)] = {
                written.anchor, edited ? step.after : nullptr,
                edited ? differingKeys(*step.before, *step.after) : QSet<QByteArray>()};
        }
        if (edited)
            writeEdited(step, around);
        else if (written.linked)
            writeChildren(written, Plan::keeping(written), around);
        else
            copyOpening(written, written.tail);
    }

    void writeAlias(const Step& step, bool edited, Surroundings around)
    {
        const YamlSyntax& written = *step.written;
        const QByteArray name = m_file.anchorName(written);
        const Definition now = m_definitions.value(name);
        const bool stillFits =
            !now.edited  ? !edited
            : step.after ? sameInAnyOrder(*now.edited, *step.after)
                         : around.settledKeys && around.settledKeys->contains(now.editedKeys);
        if (now.anchor == written.anchor && stillFits)
            return copy(written.slot, written.tail);
        if (edited)
            return replace(step, *step.after, {}, around);
        // The value that it meant is edited, gone or further down. It moves here, with its anchor.
        m_released << written.anchor;
        m_definitions[name] = {written.anchor};
        replace(step, m_file.meaningOf(written), " &" + name, around);
    }

    void writeEdited(const Step& step, Surroundings around)
    {
        const YamlSyntax& written = *step.written;
        if (const auto plan = planFor(step, around))
            return writeChildren(written, *plan, around);
        if (const auto text = editedScalar(m_file, written, *step.before, *step.after)) {
            copyOpening(written, written.body);
            m_out += *text;
            return copy(written.end, written.tail);
        }
        replace(step, *step.after,
                keepsAnchor(written) ? " &" + m_file.anchorName(written) : QByteArray(), around);
    }

    /// None for a value that is better written anew.
    [[nodiscard]] std::optional<Plan> planFor(const Step& step, Surroundings around) const
    {
        const YamlSyntax& written = *step.written;
        const YamlNode& after = *step.after;
        const bool sameKind = after.kind == YamlNode::Kind::Map
                                  ? written.isMap()
                                  : after.kind == YamlNode::Kind::List && written.isList();
        const bool mayBecomeBlock = !written.isBlock() && !written.inFlow && !isRoot(written);
        if (!sameKind || (written.children.empty() && !isRoot(written))
            || (mayBecomeBlock && countBlockTexts(after) > countBlockTexts(*step.before)))
            return std::nullopt;
        const PlanOptions options{.forced = m_repairs.visited,
                                  .prunes = m_repairs.pruned.contains(&after),
                                  .reorders = !around.isSpelt || m_repairs.keyOrder,
                                  .editedMerge = editedMergeOf(written)};
        Plan plan =
            (written.isMap() ? planMap : planList)(m_file, written, *step.before, after, options);
        const bool isPair = written.form == YamlSyntax::Form::Pair;
        if ((plan.steps.empty() && written.isBlock()) || (isPair && !plan.keepsOrderOf(written)))
            return std::nullopt;
        return plan;
    }

    [[nodiscard]] const YamlNode* editedMergeOf(const YamlSyntax& map) const
    {
        const auto entry = std::ranges::find_if(map.children, &YamlSyntax::merges);
        if (entry == map.children.end() || entry->form != YamlSyntax::Form::Alias)
            return nullptr;
        const Definition now = m_definitions.value(m_file.anchorName(*entry));
        return now.anchor == entry->anchor ? now.edited : nullptr;
    }

    void writeChildren(const YamlSyntax& written, const Plan& plan, Surroundings around)
    {
        const auto writeStep = [&](const Step& step) {
            const YamlSyntax& child = *step.written;
            if (step.rekeyed) {
                const auto indent =
                    child.inFlow ? std::nullopt : std::optional(m_file.columnOf(child.head));
                m_out += keyText(*step.after, indent).replace('\n', m_file.lineEnd());
            } else {
                copy(child.head, child.slot);
            }
            const auto* inherited = written.isList() ? around.settledKeys : nullptr;
            writeValue(
                step, {written.isList(), around.isSpelt, child.merges ? &plan.settled : inherited});
        };
        if (!plan.keepsOrderOf(written)) {
            copyOpening(written, startOfChildren(m_file, written));
            return rearrange(m_out, m_file, written, plan, writeStep);
        }
        qsizetype at = plan.steps.empty() ? written.tail : written.children.front().head;
        copyOpening(written, at);
        for (const Step& step : plan.steps) {
            copy(std::exchange(at, step.written->tail), step.written->head);
            writeStep(step);
        }
        copy(at, written.tail);
    }

    /// Writes `value` in place of what is there. The comments stay.
    void replace(const Step& step, const YamlNode& value, const QByteArray& anchor,
                 Surroundings around)
    {
        const YamlSyntax& written = *step.written;
        const bool isFlow =
            written.form == YamlSyntax::Form::FlowList || written.form == YamlSyntax::Form::FlowMap;
        const bool staysFlow =
            written.inFlow || (isFlow && !written.children.empty() && countBlockTexts(value) == 0);
        const auto line = staysFlow ? flowText(value) : oneLineText(value);
        const bool wasOneLine = !written.isBlock() && written.form != YamlSyntax::Form::BlockText
                                && m_file.isOneLine(written.begin, written.end);
        const bool heldRows = step.before && holdsRows(*step.before);
        if (line && (wasOneLine || written.inFlow)) {
            copy(written.slot, written.begin);
            if (written.begin == written.slot && written.slot != written.head)
                m_out += ' ';
            if (!wasOneLine && m_file.commentsBetween(written.slot, written.begin).isEmpty()) {
                const QByteArray indent(m_file.columnOf(written.begin), ' ');
                for (const QByteArray& comment : m_file.commentsIn(written, !heldRows))
                    m_out += comment.trimmed() + m_file.lineEnd() + indent;
            }
            m_out += anchor.isEmpty() ? *line : anchor.mid(1) + ' ' + *line;
            return copy(written.end, written.tail);
        }

        const int indent = m_file.columnOf(written.head);
        QByteArray text = line
                              ? anchor + ' ' + *line + '\n'
                              : valueText(value, {indent, around.isItem, m_file.indents()}, anchor);
        QByteArrayList comments = m_file.commentsIn(written, !heldRows);
        if (!comments.isEmpty() && comments.front().startsWith('#'))
            text.insert(text.indexOf('\n'), "  " + comments.takeFirst());
        if (countBlockTexts(value) > 0 && !comments.isEmpty())
            comments.front() = comments.front().trimmed();
        m_out += text.replace('\n', m_file.lineEnd()) + commentLines(m_file, comments, indent);
    }

    const WrittenFile& m_file;
    const Repairs& m_repairs;
    QSet<int> m_released;
    QHash<QByteArray, Definition> m_definitions;
    qsizetype m_start = 0; ///< Of the root, with the comments on its first entry.
    QByteArray m_out;
};

} // namespace

QByteArray patch(const WrittenFile& file, const YamlNode* before, const YamlNode& after,
                 const Repairs& repairs)
{
    return Patcher(file, repairs).document(before, after);
}

} // namespace sortie::yaml
