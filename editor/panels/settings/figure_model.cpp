#include "editor/panels/settings/figure_model.h"

#include "core/edit/settings.h"
#include "core/model/tr.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/widgets/small_widgets.h"

#include <QGuiApplication>
#include <QPalette>

#include <map>

namespace sortie {

FigureModel::FigureModel(MapWorkbench& workbench, QObject* parent)
    : QAbstractTableModel(parent), m_workbench(workbench)
{
}

std::vector<FigureModel::Figure> FigureModel::collect() const
{
    const Project& project = m_workbench.document()->project();
    std::map<std::pair<QByteArray, QByteArray>, Figure> byName;
    const auto take = [&](const Sections& sections, QByteArray Figure::*value) {
        for (const Section& section : sections) {
            const ObjectType* type = project.rules->findType({QString::fromLatin1(section.name)});
            for (const Setting& setting : section.settings) {
                Figure& figure = byName
                                     .try_emplace({section.name.toUpper(), setting.key.toUpper()},
                                                  Figure{section.name, setting.key})
                                     .first->second;
                figure.*value = setting.value;
                figure.typeTitle = type ? type->title() : QString();
            }
        }
    };
    take(baseFigures(project.scenario, *project.gameData), &Figure::base);
    take(project.scenario.ruleOverrides, &Figure::own);

    std::vector<Figure> figures;
    figures.reserve(byName.size());
    for (auto& [name, figure] : byName)
        figures.push_back(std::move(figure));
    return figures;
}

void FigureModel::refresh()
{
    const SharedRules& rules = m_workbench.document()->project().rules;
    if (std::exchange(m_shownRules, rules).lock() == rules)
        return;
    std::vector<Figure> figures = collect();
    const bool sameRows =
        std::ranges::equal(figures, m_figures, [](const Figure& a, const Figure& b) {
            return a.section == b.section && a.key == b.key;
        });
    if (!sameRows)
        beginResetModel();
    m_figures = std::move(figures);
    if (!sameRows)
        endResetModel();
    else if (!m_figures.empty())
        emit dataChanged(index(0, Name), index(rowCount({}) - 1, Override));
}

int FigureModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_figures.size());
}

int FigureModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FigureModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Figure", "of the rules"), Tr::tr("Base", "of a rule"),
                       Tr::tr("Override")}
        .value(section);
}

QVariant FigureModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || !m_workbench.document())
        return {};
    const Figure& figure = m_figures[static_cast<size_t>(index.row())];
    const auto shown = [&](const QByteArray& bytes) {
        return m_workbench.document()->scenario().shown({bytes});
    };
    const QString name = shown(figure.section + ' ' + figure.key);
    const QString text =
        index.column() == Name ? name : shown(index.column() == Base ? figure.base : figure.own);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return text;
    case Qt::ToolTipRole:
        return plainToolTip(
            index.column() == Name ? QString(name + '\n' + figure.typeTitle).trimmed() : text);
    case Qt::ForegroundRole:
        return index.column() == Base ? QGuiApplication::palette().placeholderText() : QVariant();
    case searchRole:
        return QString(name + ' ' + figure.typeTitle);
    default:
        return {};
    }
}

Qt::ItemFlags FigureModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.column() == Override);
}

bool FigureModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || index.column() != Override)
        return false;
    const Figure figure = m_figures[static_cast<size_t>(index.row())];
    const Result<void> done =
        m_workbench.document()->tryEdit(Tr::tr("Override a rule"), [&](Scenario& scenario) {
            return overrideFigure(scenario, figure.section, figure.key, value.toString());
        });
    if (!done)
        m_workbench.report(done.error());
    return static_cast<bool>(done);
}

} // namespace sortie
