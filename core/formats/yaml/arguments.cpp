#include "core/formats/yaml/parts.h"

namespace sortie::yaml {
namespace {

// In the order of Argument, after none.
constexpr std::array argumentTags{"number",  "text",     "house",    "type",      "team",
                                  "trigger", "waypoint", "variable", "region",    "dialogue",
                                  "object",  "floor",    "cell",     "unresolved"};
static_assert(argumentTags.size() + 1 == std::variant_size_v<Argument>);

template <size_t... index>
Argument blankArgument(size_t wanted, std::index_sequence<index...> /*all*/)
{
    return std::array{Argument(std::in_place_index<index>)...}.at(wanted);
}

/// The alternative that a parameter's bare value stands for.
Argument blankFor(ParameterKind kind)
{
    switch (kind) {
    case ParameterKind::Number:
    case ParameterKind::Time:
    case ParameterKind::Option:
    case ParameterKind::Listed:
    case ParameterKind::Message:
    case ParameterKind::Step:
        return Number{};
    case ParameterKind::Text:
        return Text{};
    case ParameterKind::House:
        return HouseId{};
    case ParameterKind::Type:
        return TypeName{};
    case ParameterKind::Team:
        return TeamId{};
    case ParameterKind::Trigger:
        return TriggerId{};
    case ParameterKind::Waypoint:
        return WaypointId{};
    case ParameterKind::Variable:
        return VariableId{};
    case ParameterKind::Region:
        return RegionId{};
    case ParameterKind::Dialogue:
        return DialogueId{};
    case ParameterKind::Subject:
    case ParameterKind::Object:
        return ObjectId{};
    case ParameterKind::Floor:
        return FloorId{};
    case ParameterKind::Cell:
        return Cell{};
    }
    return {};
}

void mapHeld(Value value, Argument& argument)
{
    std::visit(
        [&]<class T>(T& held) {
            if constexpr (std::is_same_v<T, Number>)
                map(value, held.value);
            else if constexpr (std::is_same_v<T, Unresolved>)
                map(value, held.text);
            else if constexpr (!std::is_same_v<T, std::monostate>)
                map(value, held);
        },
        argument);
}

/// The codes of a parameter that go by a word.
std::vector<std::pair<int, QByteArray>> wordsOf(const Parameter& parameter, const Rules& rules)
{
    std::vector<std::pair<int, QByteArray>> words;
    for (const Option& option : parameter.options)
        words.emplace_back(option.code, option.key);
    const Rules& owner = !rules.listsFrom.isEmpty() && *parameter.list
                             ? *stockRules(builtInRuleset(rules.listsFrom))
                             : rules;
    if (const auto list = owner.lists.find(parameter.list); list != owner.lists.end()) {
        for (const ListItem& item : list->second)
            words.emplace_back(item.code, item.key.toUtf8());
    }
    return words;
}

Argument coded(const Parameter& parameter, int code)
{
    return parameter.kind == ParameterKind::House ? Argument(HouseId{code})
                                                  : Argument(Number{code});
}

void readArgument(Value value, Argument& argument, const Parameter& parameter)
{
    if (value.in->isNull() || value.in->kind == YamlNode::Kind::Map)
        return mapTagged(value, argument);

    argument = blankFor(parameter.kind);
    auto* number = std::get_if<Number>(&argument);
    const auto words = wordsOf(parameter, *value.context.rules);
    const bool takesNames = !number && parameter.kind != ParameterKind::House;
    for (const auto& [code, word] : words) {
        if (sameName(value.in->text, word) && !(takesNames && value.in->quoted)) {
            argument = coded(parameter, code);
            return;
        }
    }
    if (parameter.kind == ParameterKind::Time)
        return mapTime(value, number->value, parameter.millisecondsPerUnit);
    if (number && !words.empty() && !value.plainInteger()) {
        QStringList known;
        for (const auto& word : words)
            known << word.second;
        value.failUnknown(Tr::tr("Unknown word “%1”."), value.scalar(), known);
    }
    if (parameter.kind == ParameterKind::Number || parameter.kind == ParameterKind::Step)
        return mapInteger(value, number->value, INT32_MIN, UINT32_MAX);
    mapHeld(value, argument);
}

void writeArgument(Value value, Argument& argument, const Parameter& parameter)
{
    const auto words = wordsOf(parameter, *value.context.rules);
    const auto firstSpelt = [&](const QByteArray& text) {
        return std::ranges::find_if(words,
                                    [&](const auto& word) { return sameName(word.second, text); });
    };
    for (const auto& [code, word] : words) {
        if (argument == coded(parameter, code) && !word.isEmpty()
            && firstSpelt(word)->first == code)
            return value.putText(word);
    }
    if (argument.index() != blankFor(parameter.kind).index())
        return mapTagged(value, argument);
    if (parameter.kind == ParameterKind::Time)
        return mapTime(value, std::get<Number>(argument).value, parameter.millisecondsPerUnit);
    mapHeld(value, argument);
    if (firstSpelt(value.out->text) != words.end())
        value.out->quoted = true;
}

} // namespace

void mapTagged(Value value, Argument& argument)
{
    if (!value.reading()) {
        if (argument.index() > 0)
            mapHeld(value.addEntry(argumentTags.at(argument.index() - 1)), argument);
        return;
    }
    if (value.entries().size() > 1)
        value.fail(Tr::tr("This takes one key, such as {team: NAME}."));
    argument = {};
    Fields fields(value);
    for (size_t tag = 0; tag < argumentTags.size(); ++tag) {
        if (const auto place = fields.open(argumentTags[tag], false)) {
            argument =
                blankArgument(tag + 1, std::make_index_sequence<std::variant_size_v<Argument>>());
            mapHeld(*place, argument);
        }
    }
    fields.finish();
}

void mapArgument(Value value, Argument& argument, const Parameter& parameter)
{
    if (value.reading())
        readArgument(value, argument, parameter);
    else
        writeArgument(value, argument, parameter);
}

} // namespace sortie::yaml
