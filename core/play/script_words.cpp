#include "core/play/script_words.h"

#include "core/model/overloaded.h"
#include "core/rules/scan/counters.h"
#include "core/rules/scan/game_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace sortie {
namespace {

constexpr std::array<const char*, specialCount> specialWords{
    "sonar",        "nuke",      "chronosphere", "parabomb",
    "paratroopers", "spy-plane", "iron-curtain", "gps"};

bool isSameWord(const QString& a, const QString& b)
{
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

/// Takes a final `#N` off a word. Answers how many namesakes come before the one meant.
int takeNamesakes(QString& word)
{
    const qsizetype mark = word.lastIndexOf('#');
    const int number = mark < 0 ? 0 : word.mid(mark + 1).toInt();
    if (number < 1)
        return 0;
    word.truncate(mark);
    return number - 1;
}

template <class Row, class Matches>
const Row* findNamesake(const Table<Row>& table, int before, Matches matches)
{
    for (const Row& row : table) {
        if (matches(row) && before-- == 0)
            return &row;
    }
    return nullptr;
}

template <class Row, class Matches>
QString namesakeSuffix(const Table<Row>& table, const Row& meant, Matches matches)
{
    const auto end = std::ranges::find(table, meant.id, &Row::id);
    const auto before = std::count_if(table.begin(), end, matches);
    return before == 0 ? QString() : '#' + QString::number(before + 1);
}

template <class Row>
const Row* findNamedRow(const Table<Row>& table, QString word, const Scenario& scenario)
{
    const auto exact = [&](const Row& row) { return scenario.shown(row.name) == word; };
    if (const Row* row = findNamesake(table, 0, exact))
        return row;
    const int before = takeNamesakes(word);
    if (const Row* row = findNamesake(table, before, exact))
        return row;
    return findNamesake(table, before,
                        [&](const Row& row) { return isSameWord(scenario.shown(row.name), word); });
}

template <class Row>
QString wordForRow(const Table<Row>& table, decltype(Row::id) id, const Scenario& scenario)
{
    const Row* meant = table.find(id);
    if (!meant)
        return "?";
    return scenario.shown(meant->name)
           + namesakeSuffix(table, *meant, [&](const Row& row) { return row.name == meant->name; });
}

auto isPlacedAs(const TypeName& type, Cell cell)
{
    return [type, cell](const PlacedObject& object) {
        return object.cell() == cell && object.type == type;
    };
}

} // namespace

bool ScriptWords::read(const QString& word, int& number) const
{
    bool isNumber = false;
    number = word.toInt(&isNumber);
    return isNumber && number >= 0;
}

bool ScriptWords::read(const QString& word, std::int64_t& number) const
{
    bool isNumber = false;
    number = word.toLongLong(&isNumber);
    return isNumber;
}

bool ScriptWords::read(const QString& word, bool& set) const
{
    set = isSameWord(word, "set");
    return set || isSameWord(word, "clear");
}

bool ScriptWords::read(const QString& word, Cell& cell) const
{
    const QStringList parts = word.split(',');
    if (parts.size() == 2)
        return read(parts[0], cell.x) && read(parts[1], cell.y);
    int number = 0;
    const int width = std::max(1, scenario.firstFloor().width);
    if (!read(word, number))
        return false;
    cell = {number % width, number / width};
    return true;
}

bool ScriptWords::read(const QString& word, HouseId& house) const
{
    // Traces write the players of slots as P1 to P8.
    const HouseType* named = rules.findHouse(word);
    if (!named && word.startsWith('P', Qt::CaseInsensitive))
        named = rules.findHouse(QString("Player " + word.mid(1)));
    if (named)
        house = named->id;
    return named || (read(word, house.value) && rules.findHouse(house));
}

bool ScriptWords::read(const QString& word, QString& name) const
{
    name = word;
    return !name.isEmpty();
}

bool ScriptWords::read(const QString& word, TypeName& type) const
{
    const ObjectType* named = rules.findType({word});
    if (named)
        type = named->name;
    return named != nullptr;
}

// A game may number them from 1.
bool ScriptWords::read(const QString& word, VariableId& variable) const
{
    if (read(word, variable.value)) {
        variable.value -= rules.terms.firstVariable;
        return true;
    }
    const Variable* named = findNamedRow(scenario.variables, word, scenario);
    if (named) {
        variable = named->id;
        return true;
    }
    // One player's of a counter that each player has is NAME/PLAYER.
    named = findNamedRow(scenario.variables, word.section('/', 0, -2), scenario);
    const auto counter = named ? counterOf(rules, named->id) : std::nullopt;
    HouseId player;
    if (!counter || counter->player || !read(word.section('/', -1), player))
        return false;
    variable = variableOf({counter->unit, player});
    return true;
}

bool ScriptWords::read(const QString& word, TriggerId& trigger) const
{
    // A trigger without a name goes by its comment, or by its position as in `run` lines.
    const Trigger* named = findNamedRow(scenario.triggers, word, scenario);
    named = named ? named : triggerWithComment(scenario, word);
    if (int position = 0; !named && read(word, position) && position < scenario.triggers.size())
        named = &scenario.triggers.atPosition(position);
    if (named)
        trigger = named->id;
    return named != nullptr;
}

bool ScriptWords::read(const QString& word, TeamId& team) const
{
    const Team* named = findNamedRow(scenario.teams, word, scenario);
    if (named)
        team = named->id;
    return named != nullptr;
}

bool ScriptWords::read(const QString& word, Special& special) const
{
    const auto* found = std::find_if(specialWords.begin(), specialWords.end(),
                                     [&](const char* key) { return isSameWord(word, key); });
    special = static_cast<Special>(found - specialWords.begin());
    return found != specialWords.end();
}

bool ScriptWords::read(const QString& word, ObjectName& object) const
{
    static const QRegularExpression member(R"(^team:(.*)/(\d+)/(\d+)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gained(R"(^new:(.*)/(.*)/(\d+)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    if (const auto match = member.match(word); match.hasMatch()) {
        object = TeamOrigin{{}, match.captured(2).toInt() - 1, match.captured(3).toInt() - 1};
        return read(match.captured(1), std::get<TeamOrigin>(object).type);
    }
    if (const auto match = gained.match(word); match.hasMatch()) {
        auto& origin = object.emplace<HouseOrigin>();
        origin.ordinal = match.captured(3).toInt() - 1;
        return read(match.captured(1), origin.house) && read(match.captured(2), origin.type);
    }

    const qsizetype at = word.lastIndexOf('@');
    if (at < 0 && read(word, object.emplace<Cell>()))
        return true;
    const PlacedObject* placed = nullptr;
    if (at >= 0) {
        QString place = word.mid(at + 1);
        const int before = takeNamesakes(place);
        TypeName type;
        if (Cell cell; read(word.left(at), type) && read(place, cell))
            placed = findNamesake(scenario.objects, before, isPlacedAs(type, cell));
    } else if (!word.isEmpty()) {
        placed = findNamedRow(scenario.objects, word, scenario);
    }
    if (placed)
        object = placed->id;
    return placed != nullptr;
}

QString ScriptWords::write(int number) const
{
    return QString::number(number);
}

QString ScriptWords::write(std::int64_t number) const
{
    return QString::number(number);
}

QString ScriptWords::write(bool set) const
{
    return set ? "set" : "clear";
}

QString ScriptWords::write(Cell cell) const
{
    return write(cell.x) + ',' + write(cell.y);
}

QString ScriptWords::write(HouseId house) const
{
    const HouseType* type = rules.findHouse(house);
    return type ? type->key : write(house.value);
}

QString ScriptWords::write(const TypeName& type) const
{
    return type.key;
}

QString ScriptWords::write(VariableId variable) const
{
    const auto counter = counterOf(rules, variable);
    if (const Variable* row = counter ? nameOfCounter(scenario, *counter) : nullptr)
        return wordForRow(scenario.variables, row->id, scenario)
               + (row->id == variable ? QString() : "/P" + write(counter->player->value + 1));
    const Variable* named = scenario.variables.find(variable);
    if (scenario.has(Feature::NamedVariables) && named && !named->name.isEmpty())
        return wordForRow(scenario.variables, variable, scenario);
    return write(variable.value + rules.terms.firstVariable);
}

QString ScriptWords::write(TriggerId trigger) const
{
    const auto position = scenario.triggers.positionOf(trigger);
    if (position && scenario.triggers[trigger].name.isEmpty())
        return write(*position);
    return wordForRow(scenario.triggers, trigger, scenario);
}

QString ScriptWords::write(Special special) const
{
    return specialWords.at(static_cast<size_t>(special));
}

QString ScriptWords::write(const ObjectName& object) const
{
    return std::visit(Overloaded{
                          [&](Cell cell) { return write(cell); },
                          [&](ObjectId id) -> QString {
                              const PlacedObject* placed = scenario.objects.find(id);
                              if (!placed)
                                  return "?";
                              return placed->type.key + '@' + write(placed->cell())
                                     + namesakeSuffix(scenario.objects, *placed,
                                                      isPlacedAs(placed->type, placed->cell()));
                          },
                          [&](const TeamOrigin& origin) -> QString {
                              return "team:" + wordForRow(scenario.teams, origin.type, scenario)
                                     + '/' + write(origin.team + 1) + '/'
                                     + write(origin.member + 1);
                          },
                          [&](const HouseOrigin& origin) -> QString {
                              return "new:" + write(origin.house) + '/' + origin.type.key + '/'
                                     + write(origin.ordinal + 1);
                          },
                      },
                      object);
}

} // namespace sortie
