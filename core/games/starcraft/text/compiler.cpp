#include "core/games/starcraft/text/compiler.h"

#include "core/formats/yaml/mapping.h"
#include "core/games/starcraft/files/trigger_record.h"
#include "core/games/starcraft/text/counter_names.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/scan/players.h"

namespace sortie {
namespace {

QString unknownNameMessage(ParameterKind kind, const QString& name)
{
    if (kind == ParameterKind::House)
        return Tr::tr("There is no player, group or force called “%1”.").arg(name);
    if (kind == ParameterKind::Type)
        return Tr::tr("Neither StarCraft nor this map has a unit called “%1”. If another map names "
                      "it so, open that map and import this text.")
            .arg(name);
    if (kind == ParameterKind::Region)
        return Tr::tr("The map has no location called “%1”.").arg(name);
    return Tr::tr("The map has no switch called “%1”.").arg(name);
}

/// Declared locations lie side by side, so that they can be told apart in play.
Region declaredLocation(RegionId id, const QByteArray& name)
{
    constexpr int span = 4 * cellSpan;
    constexpr int perRow = 16;
    const Point corner{(id.value - 1) % perRow * span, (id.value - 1) / perRow * span};
    return {.id = id,
            .name = {name},
            .area = Box{corner.x + cellSpan / 2, corner.y + cellSpan / 2,
                        corner.x + span - cellSpan / 2, corner.y + span - cellSpan / 2}};
}

} // namespace

TextCompiler::TextCompiler(const QByteArray& text, Scenario& map)
    : m_text(text), m_map(map), m_names(map)
{
    for (const ScanLayout& form : scanLayouts())
        m_forms.emplace(std::pair(roleOf(form.word), foldedName(form.textName)), &form);
}

Error TextCompiler::errorAt(const TextToken& token, const QString& message) const
{
    return errorInText(m_text, token.at, message);
}

void TextCompiler::declareByUse(const std::vector<TextBlock>& blocks)
{
    m_declares = true;
    const auto take = [&](const TextToken& token, ParameterKind kind) {
        if (const TextNames* names = m_names.of(kind))
            m_taken.emplace(kind, token.kind == TextToken::Kind::Number
                                      ? token.number
                                      : names->numberOf(token.bytes).value_or(0xFFFFFFFF));
    };
    const auto takeAll = [&](const std::vector<TextStatement>& statements, Role role) {
        for (const TextStatement& statement : statements) {
            const auto found = m_forms.find({role, foldedName(statement.name.bytes)});
            if (found == m_forms.end())
                continue;
            const auto& parameters = found->second->parameters;
            for (size_t i = 0; i < std::min(statement.arguments.size(), parameters.size()); ++i)
                take(statement.arguments[i], parameters[i].parameter.kind);
        }
    };
    m_taken.emplace(ParameterKind::Region, anywhere.value);
    for (const TextBlock& block : blocks) {
        for (const TextToken& owner : block.owners)
            take(owner, ParameterKind::House);
        takeAll(block.conditions, Role::Condition);
        takeAll(block.actions, Role::Action);
    }
}

std::optional<std::uint32_t> TextCompiler::declare(const QByteArray& name, ParameterKind kind)
{
    const auto firstFree = [&](int first, int count) -> std::optional<int> {
        for (int number = first; number < first + count; ++number) {
            if (m_taken.emplace(kind, number).second)
                return number;
        }
        return std::nullopt;
    };
    if (!m_declares || name.isEmpty())
        return std::nullopt;
    std::optional<int> number;
    if (kind == ParameterKind::Region) {
        number = firstFree(1, locationCount);
        if (number)
            putInOrder(m_map.regions, declaredLocation({*number}, name));
    } else if (kind == ParameterKind::Variable) {
        number = firstFree(0, switchCount);
        if (number)
            putInOrder(m_map.variables, Variable{.id = {*number}, .name = {name}});
    } else if (kind == ParameterKind::House && !isNumberedPlayer(name)) {
        number = firstFree(forceGroup(0).value, forceCount);
        if (number)
            m_map.scan.forces[forceOf({*number}).value()].name = {name};
    }
    if (number)
        m_names.of(kind)->add({name}, *number);
    return number;
}

Result<std::uint32_t> TextCompiler::numberOf(const TextToken& token, const ScanParameter& form)
{
    if (token.kind == TextToken::Kind::Number)
        return token.number;
    const ParameterKind kind = form.parameter.kind;
    if (const TextNames* names = m_names.of(kind)) {
        if (const auto number = names->numberOf(token.bytes))
            return *number;
        if (const auto number =
                token.kind == TextToken::Kind::Quoted ? declare(token.bytes, kind) : std::nullopt)
            return *number;
        const QString typed = m_map.shown({token.bytes, token.isUnicode});
        QStringList known;
        for (const Text& name : names->names())
            known << m_map.shown(name);
        return errorAt(token, unknownNameMessage(kind, typed) + yaml::suggestion(typed, known));
    }
    // Other editors' words for the same states.
    static const QHash<QByteArray, QByteArray> synonyms{{"cleared", "notset"},
                                                        {"enable", "enabled"},
                                                        {"disable", "disabled"},
                                                        {"random", "randomize"}};
    const QByteArray folded = foldedName(token.bytes);
    QStringList offered;
    for (size_t i = 0; i < form.keywords.size(); ++i) {
        if (foldedName(form.keywords[i]) == synonyms.value(folded, folded))
            return static_cast<std::uint32_t>(form.parameter.options[i].code);
        offered.append(form.keywords[i]);
    }
    if (kind != ParameterKind::Option)
        return errorAt(token, Tr::tr("Expected a whole number from 0 to 4294967295."));
    return errorAt(token, Tr::tr("Expected one of these: %1.").arg(offered.join(", ")));
}

Result<Argument> TextCompiler::argument(const TextToken& token, const ScanLayout& form,
                                        size_t position)
{
    const ScanParameter& parameter = form.parameters[position];
    if (parameter.parameter.kind == ParameterKind::Text) {
        if (token.kind == TextToken::Kind::Number && (parameter.isScript() || token.number == 0))
            return argumentOfNumber(parameter, token.number, m_map);
        if (token.kind == TextToken::Kind::Words
            && QByteArrayList{"nostring", "nosound", "nowav", "noscript"}.contains(
                foldedName(token.bytes)))
            return Argument(Text{});
        if (token.kind != TextToken::Kind::Quoted)
            return errorAt(token, Tr::tr("Expected a text in quotation marks."));
        if (token.isUnicode) {
            const Result<Text> encoded = m_map.typed(m_map.shown({token.bytes, true}));
            return encoded ? Result<Argument>(*encoded) : errorAt(token, encoded.error().message);
        }
        if (parameter.isScript() && token.bytes.size() > 4)
            return errorAt(token, Tr::tr("The name of an AI script has four letters."));
        return Argument(Text{token.bytes});
    }
    const Result<std::uint32_t> number = numberOf(token, parameter);
    if (!number)
        return number.error();
    if (const std::uint32_t largest = largestStored(form.word, position); *number > largest)
        return errorAt(token, Tr::tr("The most that fits here is %1.").arg(largest));
    return argumentOfNumber(parameter, *number, m_map);
}

Result<Clause> TextCompiler::compileCustom(const TextStatement& statement, Role role)
{
    const std::span<const ChkField> fields = rawFieldsOf(role);
    const bool allNumbers = std::ranges::all_of(statement.arguments, [](const TextToken& token) {
        return token.kind == TextToken::Kind::Number;
    });
    if (statement.arguments.size() != fields.size() || !allNumbers)
        return errorAt(statement.name, Tr::tr("Custom takes %1 numbers here.").arg(fields.size()));
    QByteArray record;
    for (size_t i = 0; i < fields.size(); ++i)
        fields[i].write(record, statement.arguments[i].number);
    StringTable noStrings({}, 0);
    Clause clause = TriggerRecords(m_map, noStrings).readClause(record, role);
    if (codeOf(clause.word) == 0)
        return errorAt(statement.name,
                       Tr::tr("A condition or an action of type 0 would end its list."));
    return clause;
}

Result<Clause> TextCompiler::compileCounter(TextStatement statement, Role role)
{
    std::vector<TextToken>& arguments = statement.arguments;
    const bool hasPlayer = arguments.size() == 4;
    if (!hasPlayer && arguments.size() != 3)
        return errorAt(statement.name, Tr::tr("Expected a counter’s name, a keyword and an amount, "
                                              "after a player if each player has that counter."));
    const TextToken name = arguments[hasPlayer ? 1 : 0];
    const Text words{name.bytes, name.isUnicode};
    const std::optional<DeathCounter> counter = counterCalled(m_map, words);
    if (!counter)
        return errorAt(name,
                       Tr::tr("The map has no counter called “%1”. Name one in the Names panel.")
                           .arg(m_map.shown(words)));
    if (counter->player.has_value() == hasPlayer)
        return errorAt(
            name, hasPlayer
                      ? Tr::tr("This counter is one player’s, so leave the player out.")
                      : Tr::tr("Each player has this counter, so put a player before its name."));
    const auto numberToken = [](int number) {
        return TextToken{.kind = TextToken::Kind::Number,
                         .number = static_cast<std::uint32_t>(number)};
    };
    if (counter->player)
        arguments.insert(arguments.begin(), numberToken(counter->player->value));
    arguments[1] = numberToken(counter->unit);
    return compileArguments(statement,
                            *findLayout(role == Role::Condition ? Word(ScanCondition::Deaths)
                                                                : Word(ScanAction::SetDeaths)));
}

/// Each of these is Deaths or Set Deaths of the first unit type, for a player that is out of range.
Result<Clause> TextCompiler::compileMemory(const TextStatement& statement, Role role,
                                           const QByteArray& name)
{
    const bool masked = name.contains("masked");
    if (statement.arguments.size() != (masked ? 4U : 3U)
        || statement.arguments[0].kind != TextToken::Kind::Number)
        return errorAt(
            statement.name,
            Tr::tr("Expected an address, a keyword, an amount and, for a masked form, the mask."));
    TextStatement deaths = statement;
    TextToken& player = deaths.arguments[0];
    if (name != "memory") {
        const auto distance = static_cast<std::int32_t>(player.number - deathCountersAddress);
        if (distance % 4 != 0)
            return errorAt(player, Tr::tr("An address must be a multiple of 4."));
        player.number = static_cast<std::uint32_t>(distance / 4);
    }
    deaths.arguments.insert(deaths.arguments.begin() + 1, {.kind = TextToken::Kind::Number});
    const Word word = role == Role::Condition
                          ? Word(masked ? ScanCondition::MaskedDeaths : ScanCondition::Deaths)
                          : Word(masked ? ScanAction::SetMaskedDeaths : ScanAction::SetDeaths);
    return compileArguments(deaths, *findLayout(word));
}

Result<Clause> TextCompiler::compileArguments(const TextStatement& statement,
                                              const ScanLayout& form)
{
    if (statement.arguments.size() != form.parameters.size()) {
        QStringList labels;
        for (const ScanParameter& parameter : form.parameters)
            labels.append(parameter.parameter.label.text());
        return errorAt(
            statement.name,
            Tr::tr("The arguments do not match %1(%2).").arg(form.textName, labels.join(", ")));
    }
    Clause clause{form.word};
    for (size_t i = 0; i < form.parameters.size(); ++i) {
        Result<Argument> value = argument(statement.arguments[i], form, i);
        if (!value)
            return value.error();
        clause.arguments.push_back(*std::move(value));
    }
    return clause;
}

Result<Clause> TextCompiler::compile(const TextStatement& statement, Role role)
{
    static const QByteArrayList memoryForms{"memory",       "memoryaddr", "maskedmemoryaddr",
                                            "memorymasked", "setmemory",  "setmemorymasked"};
    const QByteArray name = foldedName(statement.name.bytes);
    if (const auto found = m_forms.find({role, name}); found != m_forms.end())
        return compileArguments(statement, *found->second);
    if (name == "custom")
        return compileCustom(statement, role);
    if (memoryForms.contains(name) && role != Role::Briefing)
        return compileMemory(statement, role, name);
    if (name == foldedName(counterStatement(role)) && role != Role::Briefing)
        return compileCounter(statement, role);
    const QString message =
        role == Role::Condition ? Tr::tr("There is no condition called “%1”.")
        : role == Role::Action
            ? Tr::tr("There is no action called “%1”.")
            : Tr::tr("A briefing has no action called “%1”. Ctrl+Space lists those that it has.");
    return errorAt(statement.name, message.arg(QString::fromLatin1(statement.name.bytes)));
}

Result<Clauses> TextCompiler::compile(const std::vector<TextStatement>& statements, Role role)
{
    Clauses clauses;
    for (const TextStatement& statement : statements) {
        Result<Clause> clause = compile(statement, role);
        if (!clause)
            return clause.error();
        clause->enabled = clause->enabled && statement.enabled;
        clause->comments = statement.comments;
        clauses.push_back(*std::move(clause));
    }
    return clauses;
}

Result<Trigger> TextCompiler::compile(const TextBlock& block)
{
    std::set<HouseId> owners;
    for (const TextToken& token : block.owners) {
        const Result<std::uint32_t> number = numberOf(token, m_owner);
        if (!number)
            return number.error();
        if (*number >= groupCount)
            return errorAt(token, Tr::tr("The most that fits here is %1.").arg(groupCount - 1));
        owners.insert({static_cast<int>(*number)});
    }
    Result<Clauses> conditions = compile(block.conditions, Role::Condition);
    if (!conditions)
        return conditions.error();
    Result<Clauses> actions =
        compile(block.actions, block.isBriefing ? Role::Briefing : Role::Action);
    if (!actions)
        return actions.error();
    return triggerWithFlags({.owners = {owners.begin(), owners.end()},
                             .conditions = *std::move(conditions),
                             .actions = *std::move(actions),
                             .comments = block.comments},
                            block.flags);
}

} // namespace sortie
