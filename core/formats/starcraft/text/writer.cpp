#include "core/formats/starcraft/text/writer.h"

#include "core/formats/starcraft/trigger_record.h"
#include "core/rules/starcraft/numbers.h"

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
    const auto distance = static_cast<std::int32_t>(memoryAddress(clause) - deathCountersAddress);
    return player && player->value == distance / 4 && clause.arguments[1] == unitArgument(0);
}

/// Text widgets turn these into plain blanks and line breaks.
bool survivesEditing(const QByteArray& bytes, const Encoding& encoding)
{
    const QString shown = encoding.decode({bytes});
    const Result<Text> back = encoding.encode(shown);
    return back && back->bytes == bytes && std::ranges::none_of(shown, [](QChar c) {
               return c == QChar::Nbsp || c == QChar::LineSeparator
                      || c == QChar::ParagraphSeparator;
           });
}

} // namespace

TextWriter::TextWriter(const Scenario& map, std::optional<Encoding> shownIn)
    : m_map(map), m_shownIn(std::move(shownIn)), m_names(map)
{
}

QByteArray TextWriter::separator()
{
    return "\n\n//" + QByteArray(65, '-') + "//\n\n";
}

QByteArray TextWriter::quoted(const QByteArray& bytes) const
{
    const auto isHigh = [](char c) { return static_cast<std::uint8_t>(c) >= 0x80; };
    const bool escapesHigh =
        m_shownIn && std::ranges::any_of(bytes, isHigh) && !survivesEditing(bytes, *m_shownIn);
    QByteArray text = "\"";
    for (const char c : bytes) {
        if (const qsizetype simple = QByteArrayView("\r\n\t\"\\").indexOf(c); simple >= 0)
            text.append('\\').append("rnt\"\\"[simple]);
        else if (isHigh(c) ? escapesHigh : c < ' ' || c == 0x7F)
            text += "\\x0" + QByteArray(1, c).toHex();
        else
            text += c;
    }
    return text + '"';
}

QByteArray TextWriter::argument(const ScParameter& form, const Argument& argument)
{
    const ParameterKind kind = form.parameter.kind;
    const auto* text = std::get_if<Text>(&argument);
    if (kind == ParameterKind::Text && !(text && text->bytes.contains('\0') && form.isScript()))
        return quoted(text ? text->bytes : QByteArray());
    const auto number = static_cast<std::uint32_t>(numberOfArgument(argument));
    if (const TextNames* names = m_names.of(kind)) {
        if (const auto name = names->nameOf(number))
            return quoted(*name);
        if (kind == ParameterKind::House || kind == ParameterKind::Type)
            return quoted("Int:" + QByteArray::number(number));
        return QByteArray::number(number);
    }
    for (size_t i = 0; i < form.keywords.size(); ++i) {
        if (static_cast<std::uint32_t>(form.parameter.options[i].code) == number)
            return form.keywords[i];
    }
    return form.field == ScField::Location ? hexadecimalText(number) : QByteArray::number(number);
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

QByteArray TextWriter::statement(const Clause& clause)
{
    const ScForm* form = findForm(clause.word);
    if (!form || clause.arguments.size() != form->parameters.size())
        return custom(clause);
    QByteArray name = form->textName;
    QByteArrayList arguments;
    for (size_t i = 0; i < form->parameters.size(); ++i)
        arguments.append(argument(form->parameters[i], clause.arguments[i]));

    const bool masked = codeOf(clause.word) >= maskedCode;
    if ((masked || accessesMemory(clause)) && hasAddressForm(clause)) {
        const bool byOffset = clause.is(ScCondition::Deaths);
        name = byOffset ? "Memory" : masked ? "Masked MemoryAddr" : "MemoryAddr";
        arguments.removeAt(1);
        arguments[0] =
            byOffset ? QByteArray::number(static_cast<std::uint32_t>(clause.get<HouseId>()->value))
                     : hexadecimalText(memoryAddress(clause));
    }
    return name.isEmpty() ? custom(clause) : name + '(' + arguments.join(", ") + ')';
}

QByteArray TextWriter::statements(const Clauses& clauses)
{
    QByteArray text;
    for (const Clause& clause : clauses)
        text += (clause.enabled ? "\t" : "\t;") + statement(clause) + ";\n";
    return text;
}

QByteArray TextWriter::header(const char* opening, const std::vector<HouseId>& owners)
{
    QByteArrayList names;
    for (const HouseId owner : owners)
        names.append(argument(m_owner, owner));
    return opening + names.join(", ") + "){\n";
}

QByteArray TextWriter::trigger(const Trigger& trigger)
{
    const auto& scan = std::get<ScanTrigger>(trigger.body);
    QByteArray text = header("Trigger(", scan.owners) + "Conditions:\n"
                      + statements(scan.conditions) + "\nActions:\n" + statements(scan.actions);
    if (const std::uint32_t flags = storedFlagsOf(trigger))
        text += "\nFlags:\n" + QByteArray::number(flags, 2).rightJustified(32, '0') + ";\n";
    return text + '}';
}

QByteArray TextWriter::briefing(const BriefingTrigger& briefing)
{
    return header("Briefing(", briefing.owners) + statements(briefing.actions) + '}';
}

} // namespace sortie
