#include "editor/panels/problems/problem_model.h"

#include "core/model/tr.h"
#include "core/rules/vocabulary/phrases.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>

namespace sortie {
namespace {

QString problemText(const Problem& problem, int column)
{
    if (column == ProblemModel::MessageColumn)
        return closedUp(problem.message.simplified());
    if (column == ProblemModel::FixColumn)
        return problem.fix ? closedUp(problem.fix->title) : QString();
    return problem.line > 0 ? Tr::tr("line %1").arg(problem.line) : QString();
}

} // namespace

void ProblemModel::setProblems(Problems problems)
{
    beginResetModel();
    m_problems = std::move(problems);
    std::ranges::stable_sort(m_problems, std::greater(), &Problem::severity);
    chooseRows();
    endResetModel();
}

void ProblemModel::setFilter(Filter filter)
{
    beginResetModel();
    m_filter = std::move(filter);
    chooseRows();
    endResetModel();
}

void ProblemModel::chooseRows()
{
    m_rows.clear();
    for (const Problem& problem : m_problems) {
        const bool isWanted = problem.silenced
                                  ? m_filter.silenced
                                  : m_filter.severities[static_cast<size_t>(problem.severity)];
        if (isWanted
            && (problem.message + ' ' + problem.rule).contains(m_filter.text, Qt::CaseInsensitive))
            m_rows.push_back(&problem);
    }
}

const Problem* ProblemModel::problemAt(const QModelIndex& index) const
{
    return index.isValid() ? m_rows[index.row()] : nullptr;
}

QModelIndex ProblemModel::indexOf(const Diagnostic& problem) const
{
    const auto found =
        std::ranges::find_if(m_rows, [&](const Diagnostic* row) { return *row == problem; });
    return index(static_cast<int>(found - m_rows.begin()), MessageColumn);
}

int ProblemModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ProblemModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ProblemModel::data(const QModelIndex& index, int role) const
{
    const Problem* problem = problemAt(index);
    if (!problem)
        return {};
    const int column = index.column();
    const QPalette palette = QGuiApplication::palette();
    if (role == Qt::DisplayRole)
        return problemText(*problem, column);
    if (role == Qt::ToolTipRole && column != LineColumn && !problemText(*problem, column).isEmpty())
        return plainToolTip(problemText(*problem, column));
    if (role == Qt::DecorationRole && column == MessageColumn)
        return problem->silenced ? icon("eye-off") : severityIcon(problem->severity);
    if (role == Qt::ForegroundRole && column == FixColumn)
        return palette.link();
    if (role == Qt::ForegroundRole && (column == LineColumn || problem->silenced))
        return palette.placeholderText();
    return {};
}

QVariant ProblemModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Problem"), Tr::tr("Fix"), Tr::tr("Line", "of a file")}.value(
        section);
}

} // namespace sortie
