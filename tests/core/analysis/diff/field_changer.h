#pragma once

#include "core/games/starcraft/part/starcraft_part.h"
#include "core/model/members.h"
#include "core/model/references.h"

#include <functional>
#include <map>
#include <set>
#include <typeinfo>

namespace sortie::test {

/// Changes each value that a scenario holds, one at a time. It finds them by the types alone, so a
/// new field is changed too, and one of a type that it cannot change does not compile.
class FieldChanger {
public:
    /// Gets the scenario before and after one change, and answers whether that counts as tried.
    using Trial = std::function<bool(const Scenario&, const Scenario&, const QString& path)>;

    void changeEach(const Scenario& seed, const Trial& trial)
    {
        Scenario before = seed;
        m_scenario = seed;
        m_before = &before;
        m_trial = trial;
        change(m_scenario, {});
    }

    /// The fields of which no change has counted, over all the seeds so far.
    [[nodiscard]] QStringList untried() const
    {
        QStringList fields;
        for (const auto& [field, trials] : m_trials) {
            if (trials == 0)
                fields << field;
        }
        return fields;
    }

    [[nodiscard]] size_t fieldsMet() const { return m_trials.size(); }

private:
    /// Tries `value`, and then with `deeper` each change to that.
    template <class T>
    void tryValue(T& field, T value, const QString& path, const std::function<void()>& deeper = {})
    {
        T old = std::exchange(field, std::move(value));
        if (m_store)
            m_store();
        if (m_trial(*m_before, m_scenario, path)) {
            ++m_counted;
            if (deeper) {
                // A copy would share the rows that are being changed.
                const Scenario base = unshared(m_scenario);
                const Scenario* outer = std::exchange(m_before, &base);
                deeper();
                m_before = outer;
            }
        }
        field = std::move(old);
        if (m_store)
            m_store();
    }

    template <class T>
    static void detach(T& value)
    {
        if constexpr (std::is_same_v<T, RulesetRef>) {
            return;
        } else if constexpr (std::is_same_v<T, GamePart>) {
            detach(value.template edit<StarCraftPart>());
        } else if constexpr (requires { typename T::RowId; }) {
            for (int position = 0; position < value.size(); ++position)
                detach(value.edit(value.atPosition(position).id));
        } else if constexpr (requires {
                                 value.detach();
                                 value.begin();
                             }) {
            value.detach();
            for (auto&& item : value)
                detach(item);
        } else if constexpr (requires { value.valueless_by_exception(); }) {
            std::visit([](auto& held) { detach(held); }, value);
        } else if constexpr (requires { value.has_value(); }) {
            if (value)
                detach(*value);
        } else if constexpr (requires { value.second; }) {
            detach(value.second);
        } else if constexpr (requires { value.begin(); }) {
            for (auto& item : value)
                detach(item);
        } else if constexpr (std::is_aggregate_v<T> && !std::is_empty_v<T>) {
            withMembers(value, [](auto&... fields) { (detach(fields), ...); });
        }
    }

    static Scenario unshared(Scenario scenario)
    {
        detach(scenario);
        return scenario;
    }

    /// True the first time, to keep the number of trials small.
    bool isFirst(const char* type, size_t choice = 0)
    {
        return m_explored.emplace(type, choice).second;
    }

    template <class T>
    [[nodiscard]] bool isThere(const T& value) const
    {
        if constexpr (requires {
                          value.value;
                          ElementRef(value);
                      })
            return exists(m_scenario, value);
        else
            return true;
    }

    /// `skipped` is how many fields come first that are no content: a row's id.
    template <class Record>
    void changeFields(Record& record, const QString& path, int skipped = 0)
    {
        int number = 0;
        const auto changeField = [&](auto& field) {
            if (++number <= skipped)
                return;
            const QString name = QString("%1.%2").arg(typeid(Record).name()).arg(number);
            const int counted = m_counted;
            change(field, path + '/' + name);
            m_trials[name] += m_counted - counted;
        };
        withMembers(record, [&](auto&... fields) { (changeField(fields), ...); });
    }

    template <class T>
    void change(T& field, const QString& path)
    {
        if constexpr (std::is_same_v<T, bool>)
            tryValue(field, !field, path);
        else if constexpr (std::is_same_v<T, GamePart>)
            changeFields(field.template edit<StarCraftPart>(), path);
        else if constexpr (std::is_enum_v<T>)
            tryValue(field, static_cast<T>(static_cast<int>(field) == 1 ? 2 : 1), path);
        else if constexpr (std::is_arithmetic_v<T>)
            tryValue(field, static_cast<T>(field == std::numeric_limits<T>::max() ? 1 : field + 1),
                     path);
        else if constexpr (requires { field.emplace_back(); })
            changeList(field, path);
        else if constexpr (requires { typename T::mapped_type; })
            changeMap(field, path);
        else
            changeFields(field, path);
    }

    void change(QByteArray& bytes, const QString& path)
    {
        tryValue<QByteArray>(bytes, bytes + 'x', path);
    }
    void change(QString& text, const QString& path) { tryValue<QString>(text, text + 'x', path); }
    void change(Text& text, const QString& path) { change(text.bytes, path); }
    void change(Encoding& encoding, const QString& path)
    {
        tryValue(encoding, {"ISO-8859-1"}, path);
    }

    /// The rest would mean something else in another game.
    void change(RulesetRef&, const QString&) { ++m_counted; }

    /// Its family goes with its place, and a known word would need other arguments.
    void change(Word& word, const QString& path)
    {
        std::visit([&]<class Code>(Code& code) { this->tryValue(code, Code{200}, path); }, word);
    }

    /// The seeds hold a trigger of each kind, so a blank one need not be explored.
    void change(decltype(Trigger::body)& body, const QString& path)
    {
        std::visit([&](auto& held) { this->change(held, path); }, body);
        if (!std::holds_alternative<ScanTrigger>(body))
            tryValue(body, {ScanTrigger{}}, path + " of another kind");
    }

    template <class Tag>
    void change(Id<Tag>& id, const QString& path)
    {
        if (const Id<Tag> other{id.value == 1 ? 0 : 1}; isThere(other))
            tryValue(id, other, path);
    }

    void change(Difficulties& absentOn, const QString& path)
    {
        Difficulties other = absentOn;
        other.set(Difficulty::Hard, !absentOn.has(Difficulty::Hard));
        tryValue(absentOn, other, path);
    }

    void change(std::monostate&, const QString&) {}

    void change(TileGrid& grid, const QString& path)
    {
        Tile tile = grid.at({1, 1});
        m_store = [&] { grid.set({1, 1}, tile); };
        change(tile, path);
        m_store = {};
    }

    template <class T>
    void change(std::optional<T>& field, const QString& path)
    {
        if (field) {
            change(*field, path);
            tryValue(field, {}, path + " unset");
        } else if (isThere(T{})) {
            tryValue(field, {T{}}, path + " set", [&] {
                if (isFirst(typeid(field).name()))
                    change(*field, path);
            });
        }
    }

    template <class... Kinds>
    void change(std::variant<Kinds...>& field, const QString& path)
    {
        const auto changeHeld = [&] {
            std::visit([&](auto& held) { this->change(held, path); }, field);
        };
        changeHeld();
        size_t index = 0;
        const auto tryKind = [&](auto blank) {
            if (index++ != field.index() && isThere(blank) && isFirst(typeid(field).name(), index))
                tryValue(field, {blank}, path + " as " + typeid(blank).name(), changeHeld);
        };
        (tryKind(Kinds{}), ...);
    }

    template <class T, size_t size>
    void change(std::array<T, size>& items, const QString& path)
    {
        for (size_t position = 0; position < size; ++position)
            change(items[position], path + QString("[%1]").arg(position));
    }

    template <class List>
    void changeList(List& list, const QString& path)
    {
        using Item = typename List::value_type;
        if (list.empty()) {
            // A blank clause belongs to no role, and a clause's arguments go with its word.
            if (!std::is_same_v<Item, Clause> && !std::is_same_v<Item, Argument>)
                tryValue(list, List(1), path + " filled", [&] {
                    if (isFirst(typeid(list).name()))
                        change(list.back(), path);
                });
            return;
        }
        for (int position = 0; Item & item : list)
            change(item, path + QString("[%1]").arg(position++));
        if constexpr (!std::is_same_v<Item, Argument>)
            tryValue(list, List(list.begin(), std::prev(list.end())), path + " shortened");
    }

    /// A map keeps no key whose value is empty.
    template <class T>
    static T filled()
    {
        if constexpr (std::is_same_v<T, Text> || std::is_same_v<T, QByteArray>)
            return {"FORC"};
        else if constexpr (std::is_arithmetic_v<T>)
            return 7;
        else if constexpr (requires { typename T::mapped_type; })
            return {{filled<typename T::key_type>(), filled<typename T::mapped_type>()}};
        else if constexpr (requires(T list) { list.emplace_back(); })
            return T(1);
        else
            return {};
    }

    template <class Map>
    void changeMap(Map& map, const QString& path)
    {
        const auto key = filled<typename Map::key_type>();
        if (map.contains(key))
            return change(map[key], path);
        Map larger = map;
        larger[key] = filled<typename Map::mapped_type>();
        tryValue(map, std::move(larger), path + " with a key", [&] { change(map[key], path); });
    }

    template <class Row>
    void change(Table<Row>& table, const QString& path)
    {
        for (int position = 0; position < table.size(); ++position)
            changeFields(table.edit(table.atPosition(position).id),
                         path + QString("[%1]").arg(position), 1);
        if (table.isEmpty())
            return;
        Table<Row> longer = table;
        longer.add(table.atPosition(table.size() - 1));
        tryValue(table, std::move(longer), path + " with another row");
    }

    Scenario m_scenario;
    const Scenario* m_before = nullptr;
    Trial m_trial;
    std::function<void()> m_store; ///< Puts a changed tile back into its grid.
    std::map<QString, int> m_trials;
    std::set<std::pair<QByteArray, size_t>> m_explored;
    int m_counted = 0;
};

} // namespace sortie::test
