#include "core/analysis/why/explanation.h"

namespace sortie {
namespace {

void appendExplanation(QString& text, const Explanation& explanation, qsizetype depth)
{
    text += QString(2 * depth, ' ') + explanation.text + '\n';
    for (const Explanation& cause : explanation.causes)
        appendExplanation(text, cause, depth + 1);
}

} // namespace

QString plainText(const Explanation& explanation)
{
    QString text;
    appendExplanation(text, explanation, 0);
    return text;
}

} // namespace sortie
