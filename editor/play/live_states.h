#pragma once

#include "core/model/element.h"

#include <QColor>
#include <QObject>

#include <functional>

namespace sortie {

/// What play mode knows of a trigger or a team. It is asked only for rows in sight.
struct LiveState {
    QString text{};
    QColor colour{};   ///< Invalid for the usual one.
    QString toolTip{}; ///< Plain text.
    bool lit = false;  ///< It has just fired, or is running: the graph lights it up.
    bool done = false; ///< It has fired or run at some time.
};

/// The same for the graph's nodes that are in no table.
struct LiveMission {
    LiveState timer{};
    LiveState victory{};
    LiveState defeat{};
};

/// How play mode tells the tables and the graph what is going on.
class LiveStates : public QObject {
    Q_OBJECT

public:
    using StateOf = std::function<LiveState(const ElementRef&)>;
    using HasBreakpoint = std::function<bool(const ElementRef&)>;

    using QObject::QObject;

    /// Shows a State column for triggers, teams and variables; an empty function hides it again.
    void setStates(StateOf stateOf, std::function<LiveMission()> mission = {});
    void setBreakpoints(HasBreakpoint hasBreakpoint);

    [[nodiscard]] bool isLive() const { return static_cast<bool>(m_stateOf); }
    [[nodiscard]] LiveState stateOf(const ElementRef& element) const;
    [[nodiscard]] LiveMission mission() const { return m_mission ? m_mission() : LiveMission{}; }
    [[nodiscard]] bool hasBreakpoint(const ElementRef& element) const;

signals:
    /// Send it when a function would now answer differently; a few times a second is plenty.
    void changed();

private:
    StateOf m_stateOf;
    std::function<LiveMission()> m_mission;
    HasBreakpoint m_hasBreakpoint;
};

} // namespace sortie
