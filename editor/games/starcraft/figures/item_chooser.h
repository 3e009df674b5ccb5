#pragma once

#include "core/games/starcraft/settings/own_figures.h"
#include "editor/forms/field.h"

class QCheckBox;
class QLineEdit;
class QTreeWidget;

namespace sortie {

/// A searchable list of the units, weapons, upgrades or technologies. Those that the map changes
/// stand out.
class ItemChooser : public Field {
public:
    ItemChooser(MapWorkbench& workbench, starcraft::Subject subject, std::function<void()> chosen);

    void refresh() override;
    [[nodiscard]] starcraft::Item current() const { return m_current; }
    void choose(int number);

private:
    void fill(const std::vector<starcraft::Item>& items);
    void narrow();

    MapWorkbench& m_workbench;
    starcraft::Item m_current;
    std::vector<starcraft::Item> m_items; ///< One for each row.
    std::weak_ptr<const Rules> m_shownRules;
    QLineEdit* m_search;
    QCheckBox* m_onlyChanged;
    QTreeWidget* m_list;
};

/// The game's name for it.
QString stockTitleOf(starcraft::Item item);

} // namespace sortie
