#pragma once

#include <QSyntaxHighlighter>

namespace sortie {

/// Colours trigger text to suit the application's palette.
class TriggerHighlighter : public QSyntaxHighlighter {
public:
    /// The state of a line that ends inside /* */.
    static constexpr int inRemark = 1;

    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;

private:
    void markCodes(const QString& quoted, qsizetype start);
};

} // namespace sortie
