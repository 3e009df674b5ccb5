#pragma once

#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/forms/retyping.h"

#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

namespace sortie {

/// Ties a field to a value of the document in front. Used only while there is one.
template <class T>
struct Binding {
    /// None when there is no such value, or the selected things differ in it.
    std::function<std::optional<T>()> get;
    std::function<Result<void>(Scenario&, const T&)> set;

    /// The same value seen as another type. `from` may answer a Result, to refuse a value.
    template <class To, class From>
    [[nodiscard]] auto converted(To to, From from) const
    {
        using Other = std::remove_cvref_t<std::invoke_result_t<To, const T&>>;
        return Binding<Other>{
            [get = get, to]() -> std::optional<Other> {
                const std::optional<T> value = get();
                return value ? std::optional<Other>(std::in_place, to(*value)) : std::nullopt;
            },
            [set = set, from](Scenario& scenario, const Other& other) -> Result<void> {
                const Result<T> value(from(other));
                return value ? set(scenario, *value) : value.error();
            }};
    }
};

/// The things that a form edits together, such as the selected objects.
template <class Row>
struct Rows {
    using Edit = std::function<void(Row&)>;

    std::function<std::vector<const Row*>()> read;
    std::function<void(Scenario&, const Edit&)> edit;

    /// Null unless there is exactly one.
    [[nodiscard]] const Row* only() const
    {
        const std::vector<const Row*> rows = read();
        return rows.size() == 1 ? rows[0] : nullptr;
    }

    /// `get(const Row&)` answers a value, and `set(Row&, value)` stores it.
    template <class Get, class Set>
    [[nodiscard]] auto bind(Get get, Set set) const
    {
        using T = std::remove_cvref_t<std::invoke_result_t<Get, const Row&>>;
        return Binding<T>{[read = read, get]() -> std::optional<T> {
                              std::optional<T> common;
                              for (const Row* row : read()) {
                                  if (!common)
                                      common.emplace(std::invoke(get, *row));
                                  else if (*common != std::invoke(get, *row))
                                      return std::nullopt;
                              }
                              return common;
                          },
                          [edit = edit, set](Scenario& scenario, const T& value) {
                              edit(scenario, [&](Row& row) { set(row, value); });
                              return Result<void>();
                          }};
    }

    /// `member` is a pointer to a member, or like `[](auto& row) -> auto& { return row.a[0]; }`.
    template <class Member>
    [[nodiscard]] auto bind(Member member) const
    {
        return bind(member,
                    [member](Row& row, const auto& value) { std::invoke(member, row) = value; });
    }

    /// One part of each row. `find(row)` answers a pointer to it, or null to leave that row out.
    template <class Find>
    [[nodiscard]] auto parts(Find find) const
    {
        using Part = std::remove_pointer_t<std::invoke_result_t<Find, Row&>>;
        return Rows<Part>{[read = read, find] {
                              std::vector<const Part*> found;
                              for (const Row* row : read()) {
                                  if (const Part* part = find(*row))
                                      found.push_back(part);
                              }
                              return found;
                          },
                          [edit = edit, find](Scenario& scenario, const auto& change) {
                              edit(scenario, [&](Row& row) {
                                  if (Part* part = find(row))
                                      change(*part);
                              });
                          }};
    }
};

inline Rows<Scenario> wholeScenario(MapWorkbench& workbench)
{
    return {[&workbench] { return std::vector{&workbench.document()->scenario()}; },
            [](Scenario& scenario, const auto& change) { change(scenario); }};
}

/// The selected rows of a table, such as `&Scenario::teams`.
template <class Row>
Rows<Row> selectedRows(MapWorkbench& workbench, Table<Row> Scenario::*table)
{
    using RowId = typename Table<Row>::RowId;
    return {[&workbench, table] {
                const Document& document = *workbench.document();
                std::vector<const Row*> rows;
                for (const RowId id : document.selected<RowId>()) {
                    if (const Row* row = (document.scenario().*table).find(id))
                        rows.push_back(row);
                }
                return rows;
            },
            [&workbench, table](Scenario& scenario, const auto& change) {
                for (const RowId id : workbench.document()->selected<RowId>()) {
                    if ((scenario.*table).contains(id))
                        change((scenario.*table).edit(id));
                }
            }};
}

/// The selected triggers of one kind, such as ScanTrigger.
template <class Body>
Rows<Body> selectedBodies(MapWorkbench& workbench)
{
    return selectedRows(workbench, &Scenario::triggers).parts([](auto& trigger) {
        return std::get_if<Body>(&trigger.body);
    });
}

// A reference or a cell as the argument that Form::addArgument edits.

template <class T>
Binding<Argument> asArgument(const Binding<T>& binding)
{
    return binding.converted([](const T& value) { return Argument(value); },
                             [](const Argument& argument) {
                                 const T* value = std::get_if<T>(&argument);
                                 return value ? *value : T{};
                             });
}

template <class T>
Binding<Argument> asArgument(const Binding<std::optional<T>>& binding)
{
    return binding.converted(
        [](const std::optional<T>& value) { return value ? Argument(*value) : Argument(); },
        [](const Argument& argument) {
            const T* value = std::get_if<T>(&argument);
            return value ? std::optional(*value) : std::nullopt;
        });
}

template <class T>
Binding<Argument> asArgument(const Binding<Ref<T>>& binding)
{
    return binding.converted(
        [](const Ref<T>& ref) {
            return std::visit([](const auto& held) { return Argument(held); }, ref);
        },
        [](const Argument& argument) {
            const T* value = std::get_if<T>(&argument);
            return value ? Ref<T>(*value) : Ref<T>();
        });
}

template <class Integer>
Binding<std::int64_t> asNumber(const Binding<Integer>& binding)
{
    return binding.converted([](Integer value) { return static_cast<std::int64_t>(value); },
                             [](std::int64_t value) { return static_cast<Integer>(value); });
}

/// Text in the scenario's encoding. It refuses a character that the encoding lacks, and keeps the
/// bytes around an edit.
inline Binding<QString> asString(MapWorkbench& workbench, const Binding<Text>& binding)
{
    return binding.converted(
        [&workbench](const Text& text) {
            return asInWidget(text, workbench.document()->scenario().encoding);
        },
        [&workbench, stored = binding.get](const QString& text) {
            return retyped(stored().value_or(Text{}), text,
                           workbench.document()->scenario().encoding);
        });
}

inline Binding<QString> asName(MapWorkbench& workbench, const Binding<Text>& binding)
{
    return binding.converted(
        [&workbench](const Text& text) { return workbench.document()->scenario().shown(text); },
        [&workbench](const QString& text) {
            return workbench.document()->scenario().encoding.encodeName(text);
        });
}

inline Binding<QString> asNote(const Binding<Text>& binding)
{
    return binding.converted([](const Text& note) { return Encoding{}.decode(note); }, &Text::note);
}

} // namespace sortie
