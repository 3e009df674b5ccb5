#include "editor/panels/campaign/mission_list_model.h"

#include "editor/play/campaign/campaign_document.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

namespace sortie {
namespace {

/// "Inherits the survivors, 50% of the money and the timer. Records its survivors."
QString carryOverText(const MissionSettings& settings)
{
    QStringList inherited;
    if (settings.toInherit.value_or(false))
        inherited << Tr::tr("the survivors");
    if (settings.carryOverMoney.raw > 0 && settings.carryOverCap != 0) {
        const QString share = Tr::tr("%1% of the money").arg(settings.carryOverMoney.of(100));
        inherited
            << (settings.carryOverCap < 0
                    ? share
                    : Tr::tr("%1 up to %2").arg(share, QString::number(settings.carryOverCap)));
    }
    if (settings.timerInherit)
        inherited << Tr::tr("the timer");

    QStringList sentences;
    if (!inherited.isEmpty())
        sentences << Tr::tr("Inherits %1.").arg(listText(inherited));
    if (settings.toCarryOver)
        sentences << Tr::tr("Records its survivors.");
    return sentences.join(' ');
}

} // namespace

MissionListModel::MissionListModel(CampaignDocument& document, QObject* parent)
    : QAbstractTableModel(parent), m_document(document)
{
}

void MissionListModel::reload()
{
    const bool keepsRows = m_campaign.missions.hasSameOrderAs(m_document.campaign().missions);
    if (!keepsRows)
        beginResetModel();
    m_campaign = m_document.campaign();
    m_problems = checkCampaign(m_campaign, m_document.summaries());
    if (!keepsRows)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

const CampaignMission* MissionListModel::missionAt(const QModelIndex& index) const
{
    return index.isValid() ? &m_campaign.missions.atPosition(index.row()) : nullptr;
}

int MissionListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_campaign.missions.size();
}

int MissionListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString MissionListModel::textOf(const CampaignMission& mission, int column) const
{
    if (column == TitleColumn)
        return m_document.titleOf(mission.id);
    if (column == ChoiceColumn)
        return mission.choice;
    const auto known = m_document.summaries().find(mission.id);
    const bool isRead = known != m_document.summaries().end() && known->second;
    const MissionSettings settings = isRead ? known->second->settings : MissionSettings();
    if (column == CarryColumn)
        return carryOverText(settings);
    if (settings.oneTimeOnly || settings.endOfGame)
        return settings.oneTimeOnly ? Tr::tr("(none while “Return to the menu” is on)")
                                    : Tr::tr("(final mission)");
    QStringList titles;
    for (const MissionId next : successorsOf(mission, settings))
        titles << m_document.titleOf(next);
    return titles.join(" | ");
}

QVariant MissionListModel::data(const QModelIndex& index, int role) const
{
    const CampaignMission* mission = missionAt(index);
    if (!mission)
        return {};
    const bool isTitle = index.column() == TitleColumn;
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return textOf(*mission, index.column());
    if (role == Qt::ToolTipRole)
        return plainToolTip(isTitle ? mission->file : textOf(*mission, index.column()));
    if (role != Qt::DecorationRole || !isTitle)
        return {};
    const auto problem = std::ranges::find(m_problems, mission->id, &CampaignProblem::mission);
    return problem != m_problems.end() ? severityIcon(problem->severity)
                                       : icon(index.row() == 0 ? "flag" : "map");
}

QVariant MissionListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Mission"), Tr::tr("Leads to"), Tr::tr("Carry-over"),
                       Tr::tr("Offered as")}
        .value(section);
}

Qt::ItemFlags MissionListModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(
        Qt::ItemIsEditable, index.column() == ChoiceColumn && m_document.isEditable());
}

bool MissionListModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    m_document.edit(Tr::tr("Change the Offer"), [&, id = missionAt(index)->id](Campaign& campaign) {
        campaign.missions.edit(id).choice = value.toString();
    });
    return true;
}

} // namespace sortie
