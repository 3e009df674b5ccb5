#include "core/formats/yaml/annotations.h"
#include "core/formats/yaml/parts.h"

namespace sortie::yaml {
namespace {

// In the order of Word, as format 1 spells them.
constexpr std::array wordFamilies{"red-alert-event",     "red-alert-action", "red-alert-step",
                                  "starcraft-condition", "starcraft-action", "starcraft-briefing",
                                  "open-condition",      "open-action"};
static_assert(wordFamilies.size() == std::variant_size_v<Word>);

template <size_t... family>
Word wordOf(size_t wanted, int code, std::index_sequence<family...> /*all*/)
{
    return std::array{Word(static_cast<std::variant_alternative_t<family, Word>>(code))...}.at(
        wanted);
}

/// A clause that the vocabulary cannot spell, by its code and its fields.
void mapRawClause(Value value, Clause& clause, Role role)
{
    int family = static_cast<int>(clause.word.index());
    int code = codeOf(clause.word);
    Fields fields(value);
    fields.required("of", family,
                    [](Value place, int& index) { mapWord(place, index, wordFamilies); });
    fields.required("code", code);
    fields.optional("fields", clause.arguments, {},
                    [](Value place, std::vector<Argument>& arguments) {
                        mapList(place, arguments, [](Value item, Argument& argument) {
                            mapArgument(item, argument, {.kind = ParameterKind::Option});
                        });
                    });
    fields.finish();
    if (!value.reading())
        return;
    const bool exists = family >= 0 && family < std::ssize(wordFamilies);
    if (exists)
        clause.word = wordOf(family, code, std::make_index_sequence<wordFamilies.size()>());
    if (!exists || roleOf(clause.word) != role)
        value.fail(Tr::tr("This kind of word does not belong here."));
    if (const Entry* entry = findEntry(clause.word);
        entry && clause.arguments.size() < entry->parameters.size())
        clause.arguments.resize(entry->parameters.size());
}

/// What a parameter is when a file leaves it out; none for one that must be given.
std::optional<Argument> unsaid(const Parameter& parameter, const Context& context)
{
    switch (parameter.kind) {
    case ParameterKind::Number:
    case ParameterKind::Option:
    case ParameterKind::Subject:
        return Number{parameter.initial};
    case ParameterKind::Floor:
        return context.firstFloor;
    case ParameterKind::Text:
        return Text{};
    default:
        return std::nullopt;
    }
}

void mapArguments(Value value, Clause& clause, const Entry& entry)
{
    clause.arguments.resize(entry.parameters.size());
    if (entry.parameters.size() == 1 && !value.context.forPrograms)
        return mapArgument(value, clause.arguments[0], entry.parameters[0]);
    Fields fields(value);
    for (size_t position = 0; position < entry.parameters.size(); ++position) {
        const Parameter& parameter = entry.parameters[position];
        if (const auto place = fields.open(parameter.key, true))
            mapArgument(*place, clause.arguments[position], parameter);
        else if (const auto usual = unsaid(parameter, value.context))
            clause.arguments[position] = *usual;
        else
            fields.missing(parameter.key);
    }
    fields.finish();
}

const Entry& entryNamed(Value value, const QByteArray& key, Role role)
{
    if (const Entry* entry = findEntry(role, key.toLower()))
        return *entry;
    QStringList known;
    for (const TriggerKind kind : value.context.rules->triggerKinds) {
        for (const Entry* entry : entriesFor(*value.context.rules, kind, role))
            known << entry->key;
    }
    const QString message = role == Role::Condition ? Tr::tr("Unknown condition “%1”.")
                            : role == Role::Step    ? Tr::tr("Unknown team step “%1”.")
                                                    : Tr::tr("Unknown action “%1”.");
    value.failUnknown(message, key, known);
}

void readClause(Value value, Clause& clause, Role role)
{
    if (value.in->isScalar()) {
        const Entry& entry = entryNamed(value, value.scalar(), role);
        const YamlNode nothing{.line = value.in->line, .column = value.in->column};
        if (entry.parameters.size() == 1)
            value.fail(
                Tr::tr("This needs a value: write {%1: VALUE}.").arg(QLatin1String(entry.key)));
        clause = {entry.word};
        return mapArguments(value.at(nothing), clause, entry);
    }
    const YamlNode* word = nullptr;
    clause = {};
    for (const YamlNode& entry : value.entries()) {
        if (sameName(entry.key, "enabled"))
            map(value.at(entry), clause.enabled);
        else if (sameName(entry.key, "comments"))
            mapComments(value.at(entry), clause.comments);
        else if (sameName(entry.key, "spare"))
            mapSpare(value.at(entry), clause.spare);
        else if (std::exchange(word, &entry))
            value.at(entry).fail(Tr::tr("Each condition or action is a list item of its own."));
    }
    if (!word)
        value.fail(Tr::tr("A condition or an action is missing here."));
    if (sameName(word->key, "raw"))
        return mapRawClause(value.at(*word), clause, role);
    const Entry& entry = entryNamed(value.at(*word), word->key, role);
    clause.word = entry.word;
    mapArguments(value.at(*word), clause, entry);
}

void writeClause(Value value, Clause& clause, Role role)
{
    value.setLayout(YamlNode::Layout::OneLine);
    const Entry* entry = findEntry(clause.word);
    if (!entry || entry->parameters.size() != clause.arguments.size())
        mapRawClause(value.addEntry("raw"), clause, role);
    else if (entry->parameters.empty() && clause == Clause{clause.word})
        value.put(entry->key);
    else
        mapArguments(value.addEntry(entry->key), clause, *entry);
    if (!clause.enabled)
        map(value.addEntry("enabled"), clause.enabled);
    if (!clause.comments.isEmpty())
        mapComments(value.addEntry("comments"), clause.comments);
    if (!clause.spare.isEmpty())
        mapSpare(value.addEntry("spare"), clause.spare);
}

void spellOutClause(Value value, Clause& clause, Role role)
{
    const Entry* entry = findEntry(clause.word);
    const bool isKnown = entry && entry->parameters.size() == clause.arguments.size();
    value.addEntry("word").put(isKnown ? entry->key : "raw");
    map(value.addEntry("enabled"), clause.enabled);
    if (isKnown)
        mapArguments(value.addEntry("arguments"), clause, *entry);
    else
        mapRawClause(value.addEntry("arguments"), clause, role);
}

} // namespace

void mapClause(Value value, Clause& clause, Role role)
{
    if (value.refersToSchema(
            std::array{"condition", "action", "step", "briefing"}.at(static_cast<size_t>(role))))
        return;
    if (value.reading())
        readClause(value, clause, role);
    else if (value.context.forPrograms)
        spellOutClause(value, clause, role);
    else
        writeClause(value, clause, role);
}

} // namespace sortie::yaml
