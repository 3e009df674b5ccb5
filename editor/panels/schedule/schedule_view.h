#pragma once

#include "core/analysis/schedule.h"
#include "editor/document/document.h"
#include "editor/panels/schedule/spread_lane.h"

#include <QAbstractScrollArea>

#include <set>

namespace sortie {

class MapWorkbench;

/// Scheduled actions on a time axis, a lane for each house. Dragging re-times them. The latest
/// trial has a lane below.
class ScheduleView : public QAbstractScrollArea {
public:
    explicit ScheduleView(TrialRunner& trials);

    void showSchedule(std::vector<ScheduledAction> schedule);
    void zoom(double factor);
    void fit();

    /// Gives each selected action, or without any all of them, the time that `moved` answers.
    void retimeSelection(const std::function<int(int frame)>& moved);

    /// Where the first time of an action shows. Null if it does not.
    [[nodiscard]] QRect boxOf(ActionRef action) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Lane {
        HouseId house;
        int top = 0;
        int height = 0;
    };

    void layOut();
    [[nodiscard]] int xOf(int frame) const;
    [[nodiscard]] QPoint scrolled() const;
    [[nodiscard]] QString captionOf(const ScheduledAction& entry) const;
    [[nodiscard]] const ScheduledAction* entryAt(QPoint position) const;
    [[nodiscard]] SpreadLane::Place placeOfSpreads() const;
    void selectTriggers();
    void paintRuler(QPainter& painter) const;
    void paintEntry(QPainter& painter, const ScheduledAction& entry, QRect box) const;

    MapWorkbench& m_workbench;
    SpreadLane m_spreads;
    std::vector<ScheduledAction> m_schedule;
    std::vector<QRect> m_boxes; ///< For each entry, before scrolling.
    std::vector<Lane> m_lanes;
    std::set<ActionRef> m_selected;
    double m_pixelsPerFrame = 0.05;
    int m_strongest = 1;
    int m_spreadsTop = 0;

    std::optional<QPoint> m_pressedAt;
    bool m_dragsEntries = false; ///< Or else a band round them.
    QPoint m_draggedTo;
};

} // namespace sortie
