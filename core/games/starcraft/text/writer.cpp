#include "core/games/starcraft/text/writer.h"

#include "core/games/starcraft/files/trigger_record.h"
#include "core/games/starcraft/starcraft.h"
#include "core/games/starcraft/text/counter_names.h"
#include "core/games/starcraft/text/syntax.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/rules/scan/numbers.h"

namespace sortie {
namespace {

QByteArray hexadecimalText(std::int64_t number)
{
    return "0x" + QByteArray::number(number, 16).toUpper().rightJustified(8, '0');
}

/// Whether the address of a Deaths clause leads back to its player and its unit.
bool hasAddressForm(const Clause& clause)
{
    const auto* player = clause.get<HouseId>(0);
    const auto distance = static_cast<std::int32_t>(
        memoryAddress(clause, *stockRules(starCraftRuleset())) - deathCountersAddress);
    return player && player->value == distance / 4 && clause.arguments[1] == unitArgument(0);
}

/// Text widgets turn these into plain blanks and line breaks, or drop them.
bool changesInWidgets(QChar c)
{
    return QStringView(u"\u00A0\u2028\u2029\uFDD0\uFDD1\uFEFF").contains(c);
}

QByteArray escaped(const QByteArray& bytes, bool highBytesToo)
{
    QByteArray text;
    for (const char c : bytes) {
        const auto byte = static_cast<std::uint8_t>(c);
        if (const qsizetype simple = QByteArrayView("\r\n\t\"\\").indexOf(c); simple >= 0)
            text.append('\\').append("rnt\"\\"[simple]);
        else if (byte >= 0x80 ? highBytesToo : byte < ' ' || byte == 0x7F)
            text += "\\x0" + QByteArray(1, c).toHex();
        else
            text += c;
    }
    return text;
}

QByteArray escapedForWidget(const Text& text, const Encoding& encoding)
{
    if (std::ranges::all_of(text.bytes, [](char c) { return static_cast<std::uint8_t>(c) < 0x80; }))
        return escaped(text.bytes, false);
    const Encoding own = text.isUnicode ? Encoding{} : encoding;
    const QString shown = own.decode(text);
    if (const Result<Text> back = own.encode(shown); !back || back->bytes != text.bytes)
        return escaped(text.bytes, true);
    QByteArray result;
    for (auto start = shown.begin(); start != shown.end();) {
        const bool changes = changesInWidgets(*start);
        const auto end = std::find_if(start, shown.end(),
                                      [&](QChar c) { return changesInWidgets(c) != changes; });
        const QString run = QStringView(start, end).toString();
        const Result<Text> bytes = changes ? own.encode(run) : Text{run.toUtf8()};
        result += escaped(bytes ? bytes->bytes : QByteArray(), changes);
        start = end;
    }
    return result;
}

} // namespace

TextWriter::TextWriter(const Scenario& map, std::optional<Encoding> shownIn, Spelling spelling)
    : m_map(map), m_shownIn(std::move(shownIn)), m_spelling(spelling), m_names(map, spelling)
{
}

QByteArray TextWriter::quoted(const Text& text) const
{
    return '"' + (m_shownIn ? escapedForWidget(text, *m_shownIn) : escaped(text.bytes, false))
           + '"';
}

QByteArray TextWriter::comment(const Text& text, const QByteArray& indent) const
{
    QByteArray bytes = text.bytes;
    if (m_shownIn) {
        QString shown = m_shownIn->decode(text);
        std::ranges::replace_if(shown, changesInWidgets, QChar(' '));
        bytes = shown.toUtf8();
    }
    auto comments = parseComments(bytes);
    if (!comments)
        comments = parseComments("// " + bytes.trimmed().replace('\r', "").replace('\n', "\n// "));
    return joinedComments(*comments, indent);
}

QByteArray TextWriter::commentLines(const Comments& comments, CommentPlace place,
                                    const QByteArray& indent) const
{
    return comments.contains(place) ? indent + comment(comments[place], indent) + '\n'
                                    : QByteArray();
}

QByteArray TextWriter::commentBeside(const Comments& comments, CommentPlace place) const
{
    return (comments.contains(place) ? ' ' + comment(comments[place]) : QByteArray()) + '\n';
}

QByteArray TextWriter::gap(const Comments* previous, const Comments* next,
                           const Comments& whole) const
{
    QByteArray after =
        next ? commentLines(*next, CommentPlace::Above) : commentLines(whole, CommentPlace::Below);
    if (next && next->value(CommentPlace::Above).bytes.endsWith('\n'))
        after += '\n';
    const QByteArray before = previous ? commentBeside(*previous, CommentPlace::Beside)
                                             + commentLines(*previous, CommentPlace::Below)
                                       : commentLines(whole, CommentPlace::Above);
    // Without a separator, these would be read as the heading of the whole text.
    const bool readsAsHeading =
        next ? after.contains("\n\n") || after.contains(separatorLine()) : !after.isEmpty();
    if (before.isEmpty() && !readsAsHeading)
        return after;
    return before + (before.isEmpty() ? "" : "\n") + separatorLine() + "\n\n" + after;
}

QByteArray TextWriter::argument(const ScanParameter& form, const Argument& argument)
{
    const ParameterKind kind = form.parameter.kind;
    const auto* text = std::get_if<Text>(&argument);
    if (kind == ParameterKind::Text && !(text && text->bytes.contains('\0') && form.isScript()))
        return quoted(text ? *text : Text{});
    const auto number = static_cast<std::uint32_t>(numberOfArgument(argument));
    if (const TextNames* names = m_names.of(kind)) {
        if (const auto name = names->nameOf(number))
            return quoted(*name);
        if (kind == ParameterKind::House || kind == ParameterKind::Type)
            return quoted({"Int:" + QByteArray::number(number)});
        return QByteArray::number(number);
    }
    for (size_t i = 0; i < form.keywords.size(); ++i) {
        if (static_cast<std::uint32_t>(form.parameter.options[i].code) == number)
            return form.keywords[i];
    }
    return form.field == ScanField::Location ? hexadecimalText(number) : QByteArray::number(number);
}

QByteArray TextWriter::custom(const Clause& clause)
{
    StringTable noStrings({}, 0);
    Clause enabled = clause;
    enabled.enabled = true;
    const QByteArray record = TriggerRecords(m_map, noStrings).patchedClause({}, enabled);
    QByteArrayList fields;
    for (const ChkField field : rawFieldsOf(roleOf(clause.word)))
        fields.append(QByteArray::number(field.read(record)));
    return "Custom(" + fields.join(", ") + ')';
}

/// Null unless that name is to be written, and leads back to the counter.
const Variable* TextWriter::counterNamedBy(const Clause& clause) const
{
    if (m_spelling == Spelling::Stock || codeOf(clause.word) >= maskedCode)
        return nullptr;
    const std::optional<DeathCounter> counter = counterOf(m_map, clause);
    const Variable* row = counter ? nameOfCounter(m_map, *counter) : nullptr;
    const auto back = row ? counterCalled(m_map, row->name) : std::nullopt;
    return back && variableOf(*back) == row->id ? row : nullptr;
}

QByteArray TextWriter::statement(const Clause& clause)
{
    const ScanLayout* form = findLayout(clause.word);
    if (!form || clause.arguments.size() != form->parameters.size())
        return custom(clause);
    QByteArray name = form->textName;
    QByteArrayList arguments;
    for (size_t i = 0; i < form->parameters.size(); ++i)
        arguments.append(argument(form->parameters[i], clause.arguments[i]));

    if (const Variable* row = counterNamedBy(clause)) {
        name = counterStatement(roleOf(clause.word));
        arguments[1] = quoted(row->name);
        if (counterOf(m_map, row->id)->player)
            arguments.removeFirst();
    }
    const bool masked = codeOf(clause.word) >= maskedCode;
    if ((masked || accessesMemory(clause)) && hasAddressForm(clause)) {
        const bool byOffset = clause.is(ScanCondition::Deaths);
        name = byOffset ? "Memory" : masked ? "Masked MemoryAddr" : "MemoryAddr";
        arguments.removeAt(1);
        arguments[0] =
            byOffset ? QByteArray::number(static_cast<std::uint32_t>(clause.get<HouseId>()->value))
                     : hexadecimalText(memoryAddress(clause, *stockRules(starCraftRuleset())));
    }
    return name.isEmpty() ? custom(clause) : name + '(' + arguments.join(", ") + ')';
}

QByteArray TextWriter::statements(const Clauses& clauses)
{
    QByteArray text;
    for (const Clause& clause : clauses)
        text += commentLines(clause.comments, CommentPlace::Above, "\t")
                + (clause.enabled ? "\t" : "\t;") + statement(clause) + ';'
                + commentBeside(clause.comments, CommentPlace::Beside);
    return text;
}

QByteArray TextWriter::header(const char* opening, const std::vector<HouseId>& owners,
                              const Comments& comments)
{
    QByteArrayList names;
    for (const HouseId owner : owners)
        names.append(argument(m_owner, owner));
    return opening + names.join(", ") + "){" + commentBeside(comments, CommentPlace::Opening)
           + commentLines(comments, CommentPlace::BeforeConditions);
}

QByteArray TextWriter::trigger(const Trigger& trigger)
{
    const auto& scan = std::get<ScanTrigger>(trigger.body);
    QByteArray text = header("Trigger(", scan.owners, scan.comments);
    text += "Conditions:" + commentBeside(scan.comments, CommentPlace::Conditions);
    text += statements(scan.conditions)
            + commentLines(scan.comments, CommentPlace::AfterConditions, "\t");
    text += "\nActions:" + commentBeside(scan.comments, CommentPlace::Actions);
    text +=
        statements(scan.actions) + commentLines(scan.comments, CommentPlace::AfterActions, "\t");
    if (const std::uint32_t flags = storedFlagsOf(trigger))
        text += "\nFlags:\n" + QByteArray::number(flags, 2).rightJustified(32, '0') + ";\n";
    return text + '}';
}

QByteArray TextWriter::briefing(const BriefingTrigger& briefing)
{
    return header("Briefing(", briefing.owners, briefing.comments) + statements(briefing.actions)
           + commentLines(briefing.comments, CommentPlace::AfterActions, "\t") + '}';
}

} // namespace sortie
