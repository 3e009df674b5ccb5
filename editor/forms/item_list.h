#pragma once

#include "editor/forms/form.h"
#include "editor/widgets/row_list.h"

namespace sortie {

class Sentences;

/// What a list of items shows, and how it adds, removes and moves them.
struct ItemListSpec {
    QString label;
    QString addTitle;
    QString removeTitle;
    std::function<QStringList()> lines;
    /// Adds an item after row `current`, or at the end, and answers its row.
    std::function<int(int current)> add;
    std::function<void(Scenario&, size_t row)> remove;
    std::function<void(Scenario&, size_t from, size_t to)> move{}; ///< Empty for a fixed order.
    QString typedInto{}; ///< The label of the field that gets the keys when an item is added.
    /// What else would go with an item, for the designer to agree to.
    std::function<QStringList(const Sentences&, size_t row)> losses{};
};

/// A list with buttons to add and remove. The form shows its current item in the rows that follow.
RowList* addItemList(Form& form, const ItemListSpec& spec);

/// The item of a vector that a list's current row stands for.
template <class Item>
Rows<Item> currentItemOf(const Rows<std::vector<Item>>& items, const RowList* list)
{
    return items.parts([list](auto& all) {
        const auto row = static_cast<size_t>(list->currentRow());
        return row < all.size() ? &all[row] : nullptr;
    });
}

/// Fills in the functions of `spec` for a plain vector. `make(Scenario&)` answers a new item.
template <class Item, class Describe, class Make>
ItemListSpec vectorList(Form& form, ItemListSpec spec, const Rows<std::vector<Item>>& items,
                        Describe describe, Make make)
{
    spec.lines = [items, describe] {
        QStringList lines;
        for (const std::vector<Item>* all : items.read()) {
            for (const Item& item : *all)
                lines << describe(item);
        }
        return lines;
    };
    spec.add = [&form, items, make, title = spec.addTitle](int current) {
        form.document().edit(title, [&](Scenario& scenario) {
            const Item item = make(scenario);
            items.edit(scenario, [&](std::vector<Item>& all) {
                all.insert(all.begin() + (current + 1), item);
            });
        });
        return current + 1;
    };
    spec.remove = [items](Scenario& scenario, size_t row) {
        items.edit(scenario, [row](std::vector<Item>& all) {
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(row));
        });
    };
    spec.move = [items](Scenario& scenario, size_t from, size_t to) {
        items.edit(scenario, [=](std::vector<Item>& all) {
            Item moved = std::move(all[from]);
            all.erase(all.begin() + static_cast<std::ptrdiff_t>(from));
            all.insert(all.begin() + static_cast<std::ptrdiff_t>(to), std::move(moved));
        });
    };
    return spec;
}

} // namespace sortie
