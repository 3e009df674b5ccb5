#pragma once

#include "core/model/sections.h"

#include <QAbstractTableModel>

#include <vector>

namespace sortie {

class MapWorkbench;

/// Every figure of the rules: its name, its base value, and what the scenario makes of it.
class FigureModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Name, Base, Override, ColumnCount };

    static constexpr int searchRole = Qt::UserRole;

    FigureModel(MapWorkbench& workbench, QObject* parent);

    void refresh();

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Figure {
        QByteArray section;
        QByteArray key;
        QByteArray base{};
        QByteArray own{};
        QString typeTitle{};
    };

    [[nodiscard]] std::vector<Figure> collect() const;

    MapWorkbench& m_workbench;
    std::weak_ptr<const void> m_shownRules;
    std::vector<Figure> m_figures;
};

} // namespace sortie
