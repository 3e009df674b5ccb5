#pragma once

#include "editor/workbench/specs.h"

#include <QDeadlineTimer>
#include <QWidget>

namespace sortie {

/// The notices, floating in the top right corner of the widget that they are about.
class NoticeStack : public QWidget {
    Q_OBJECT

public:
    explicit NoticeStack(QWidget* over);

    void post(const Notice& notice);

    /// Takes away those that have stood long enough to be read, and ask nothing.
    void dismissOld();

    /// All that shows, a line for each text and detail.
    [[nodiscard]] QString text() const;

signals:
    /// The part of the widget under the notices; empty without any.
    void placed(QRect covered);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Shown {
        Notice notice;
        QWidget* card;
        QWidget* details; ///< Null without any.
        QDeadlineTimer unread;
    };

    QWidget* makeCard(const Notice& notice, QWidget* details);
    void dismiss(QWidget* card);

    /// Hides the details of older notices while all would not fit.
    void foldToFit(int width, int height);
    void place();

    std::vector<Shown> m_shown;
};

} // namespace sortie
