#pragma once

#include "core/analysis/trials/report/pictures.h"
#include "editor/panels/trials/trial_runner.h"

class QPainter;
class QWidget;

namespace sortie {

/// The timeline's lane for the latest trial, on the difficulty that is edited: a row for each
/// trigger that fired. Without such a trial it takes no room.
class SpreadLane {
public:
    /// In the view's pixels.
    struct Place {
        trials::TimeAxis axis;
        int top = 0;
    };

    explicit SpreadLane(TrialRunner& trials) : m_trials(trials) {}

    [[nodiscard]] int height() const;
    [[nodiscard]] int lastFrame() const;

    void paint(QPainter& painter, const Place& place, const QWidget& view) const;
    [[nodiscard]] QString toolTipAt(QPoint position, const Place& place) const;

    /// Answers whether it led anywhere.
    bool click(QPoint position, const Place& place);

private:
    [[nodiscard]] const trials::Figures* figures() const;
    [[nodiscard]] trials::Drawing drawing(const trials::TimeAxis& axis) const;
    [[nodiscard]] std::optional<trials::Hotspot> hotspotAt(QPoint position,
                                                           const Place& place) const;

    TrialRunner& m_trials;
};

} // namespace sortie
