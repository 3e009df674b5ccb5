#pragma once

#include "core/analysis/checks/campaign_checks.h"

#include <QAbstractTableModel>

namespace sortie {

class CampaignDocument;

/// The missions of the open campaign. The choice can be edited in place.
class MissionListModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { TitleColumn, NextColumn, CarryColumn, ChoiceColumn, ColumnCount };

    MissionListModel(CampaignDocument& document, QObject* parent);

    void reload();

    /// Null for an invalid index.
    [[nodiscard]] const CampaignMission* missionAt(const QModelIndex& index) const;
    [[nodiscard]] const std::vector<CampaignProblem>& problems() const { return m_problems; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QString textOf(const CampaignMission& mission, int column) const;

    CampaignDocument& m_document;
    Campaign m_campaign;
    std::vector<CampaignProblem> m_problems;
};

} // namespace sortie
