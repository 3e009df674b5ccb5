#include "core/analysis/diff/diff.h"

namespace sortie {

std::vector<DifferenceGroup> groupsOf(const std::vector<Difference>& differences,
                                      const QString& filter)
{
    constexpr size_t fewestInGroup = 3;
    const QStringList words = filter.split(' ', Qt::SkipEmptyParts);
    std::vector<size_t> shown;
    QHash<QString, std::vector<size_t>> alike;
    for (size_t position = 0; position < differences.size(); ++position) {
        const Difference& difference = differences[position];
        const QString text = difference.text() + ' ' + difference.likeness;
        if (std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            })) {
            shown.push_back(position);
            alike[difference.likeness].push_back(position);
        }
    }
    std::vector<DifferenceGroup> groups;
    for (const size_t position : shown) {
        QString heading = differences[position].likeness;
        const std::vector<size_t>& members = alike[heading];
        if (heading.isEmpty() || members.size() < fewestInGroup)
            groups.push_back({{}, {position}});
        else if (members.front() == position)
            groups.push_back(
                {heading.replace(heading.indexOf("%1"), 2, QString::number(members.size())),
                 members});
    }
    return groups;
}

} // namespace sortie
