#pragma once

#include <QSyntaxHighlighter>

namespace sortie {

/// Colours trigger text to suit the application's palette.
class TriggerHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override;
};

} // namespace sortie
