#include "core/analysis/why/explanation.h"

#include <algorithm>

namespace sortie {
namespace {

bool isNever(const Explanation& statement)
{
    return statement.finding == Finding::Never;
}

void appendExplanation(QString& text, const Explanation& explanation, qsizetype depth)
{
    text += QString(2 * depth, ' ') + explanation.text + '\n';
    for (const Explanation& cause : explanation.causes)
        appendExplanation(text, cause, depth + 1);
}

} // namespace

bool anyIsNever(const std::vector<Explanation>& statements)
{
    return std::ranges::any_of(statements, isNever);
}

bool allAreNever(const std::vector<Explanation>& statements)
{
    return std::ranges::all_of(statements, isNever);
}

QString plainText(const Explanation& explanation)
{
    QString text;
    appendExplanation(text, explanation, 0);
    return text;
}

} // namespace sortie
