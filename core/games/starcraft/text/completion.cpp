#include "core/games/starcraft/text/completion.h"

#include "core/games/starcraft/text/counter_names.h"
#include "core/games/starcraft/text/syntax.h"
#include "core/games/starcraft/text/writer.h"
#include "core/rules/vocabulary/scan/layouts.h"

namespace sortie {
namespace {

/// The statement that a line leaves unfinished.
struct OpenStatement {
    QString name;
    std::optional<size_t> argument; ///< None while its name is being typed.
    qsizetype start = 0;
    bool isOver = false;     ///< Only a semicolon or a brace can follow, or a comment has begun.
    QString firstArgument{}; ///< Once a comma has ended it.
};

OpenStatement openStatementOf(const QString& line)
{
    OpenStatement open;
    bool quoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QChar c = line[at];
        if (quoted || c == '"') {
            at += c == '\\' ? 1 : 0;
            quoted = quoted != (c == '"');
        } else if (c == '/') {
            return {.isOver = true};
        } else if (c == '(') {
            open = {line.sliced(open.start, at - open.start), 0, at + 1};
        } else if (c == ',' && open.argument) {
            if (open.argument == 0U)
                open.firstArgument = line.sliced(open.start, at - open.start).trimmed();
            ++*open.argument;
            open.start = at + 1;
        } else if (c == ')') {
            open.isOver = true;
        } else if (QStringView(u";:{}").contains(c)) {
            open = {.start = at + 1};
        } else if (c.isSpace() && open.start == at) {
            ++open.start;
        }
    }
    return open;
}

QStringList statementOffers(std::optional<Role> role, TextPart part, const Scenario& map)
{
    if (!role)
        return {part == TextPart::Briefing ? "Briefing(" : "Trigger("};
    QStringList offers;
    for (const ScanLayout& form : scanLayouts()) {
        if (roleOf(form.word) == role && *form.textName != '\0')
            offers.append(QString(form.textName) + (form.parameters.empty() ? "();" : "("));
    }
    if (role != Role::Briefing && !countersOf(map, false).empty())
        offers.append(counterStatement(*role) + '(');
    std::ranges::sort(offers, {},
                      [](const QString& offer) { return offer.section('(', 0, 0).toLower(); });
    if (role == Role::Condition)
        offers << "Conditions:"
               << "Actions:";
    return offers;
}

QStringList argumentOffers(const ScanParameter& form, const Scenario& map,
                           Spelling spelling = Spelling::Stock)
{
    QStringList offers;
    MapNames all(map, spelling);
    if (const TextNames* names = all.of(form.parameter.kind)) {
        const TextWriter writer(map, map.encoding);
        for (const Text& name : names->names())
            offers.append(Encoding{}.decode({writer.quoted(name)}));
        return offers;
    }
    for (const char* keyword : form.keywords)
        offers.append(keyword);
    return offers;
}

QString helpOnArgument(const ScanLayout& form, size_t position)
{
    QStringList labels;
    for (const ScanParameter& parameter : form.parameters)
        labels.append(parameter.parameter.label.text());
    if (position < form.parameters.size())
        labels[static_cast<qsizetype>(position)].prepend('[').append(']');
    return QString("%1(%2)  %3").arg(form.textName, labels.join(", "), form.help.text());
}

/// After the name of one player's counter, the arguments come one place earlier than in Deaths.
TextCompletion counterCompletion(const OpenStatement& open, Role role, const Scenario& map)
{
    const TextWriter writer(map, map.encoding);
    QStringList ofOnePlayer;
    QStringList ofEachPlayer;
    for (const VariableId id : countersOf(map, false))
        (counterOf(map, id)->player ? ofOnePlayer : ofEachPlayer)
            << Encoding{}.decode({writer.quoted(map.variables[id].name)});

    const ScanLayout& form = *findLayout(role == Role::Condition ? Word(ScanCondition::Deaths)
                                                                 : Word(ScanAction::SetDeaths));
    const size_t position =
        *open.argument + (ofOnePlayer.contains(open.firstArgument, Qt::CaseInsensitive) ? 1 : 0);
    TextCompletion completion{open.start,
                              {},
                              Tr::tr("A named death counter, after a player if each player has it; "
                                     "then a keyword and an amount.")};
    if (position == 0)
        completion.offers = ofOnePlayer;
    if (position == 1)
        completion.offers = ofEachPlayer;
    else if (position == 2 || (position == 0 && !ofEachPlayer.isEmpty()))
        completion.offers << argumentOffers(form.parameters[position], map);
    for (QString& offer : completion.offers)
        offer += ", ";
    return completion;
}

} // namespace

TextCompletion completionAt(const QString& line, std::optional<Role> role, TextPart part,
                            const Scenario& map, Spelling spelling)
{
    const OpenStatement open = openStatementOf(line);
    if (open.isOver)
        return {};
    if (!open.argument)
        return {open.start, statementOffers(role, part, map)};
    const QByteArray name = foldedName(open.name.toLatin1());
    if (name == "trigger" || name == "briefing")
        return {open.start, argumentOffers(scanParameters().player, map)};
    if (role && role != Role::Briefing && name == foldedName(counterStatement(*role)))
        return counterCompletion(open, *role, map);
    for (const ScanLayout& form : scanLayouts()) {
        if (roleOf(form.word) != role || foldedName(form.textName) != name || name.isEmpty())
            continue;
        TextCompletion completion{open.start, {}, helpOnArgument(form, *open.argument)};
        if (*open.argument < form.parameters.size()) {
            for (const QString& offer :
                 argumentOffers(form.parameters[*open.argument], map, spelling))
                completion.offers.append(
                    offer + (*open.argument + 1 == form.parameters.size() ? ");" : ", "));
        }
        return completion;
    }
    return {};
}

} // namespace sortie
