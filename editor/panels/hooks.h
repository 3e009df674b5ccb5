#pragma once

#include "core/model/scenario.h"
#include "editor/app/availability.h"

#include <QColor>
#include <QObject>

#include <functional>
#include <optional>

namespace sortie {

class Document;
class Form;
class Workbench;

/// How one kind of trigger is made and edited. Name, folder, colour and note are common to all.
struct TriggerKindSpec {
    TriggerKind kind = TriggerKind::Event;
    QByteArray actionId; ///< Such as "trigger.new-scan".
    QString actionTitle; ///< Such as "New Scan Trigger".
    std::vector<Game> games;

    /// A new trigger, not yet added. It may add what the trigger needs, such as a region.
    std::function<Trigger(Scenario&)> make;

    /// Called once. Bind the fields to selectedBodies.
    std::function<void(Form&)> addFields;

    /// For the table's Owner column.
    std::function<QString(const Document&, const Trigger&)> owner{};
};

/// The inspector shows every page that suits the selection, one under another.
struct InspectorPage {
    int order = 50;
    std::function<bool(const Document&)> suits;
    std::function<void(Form&)> addFields; ///< Called once, when it first suits.
};

/// A tab of the Scenario panel.
struct SettingsPage {
    QString title;
    Availability available{};
    int order = 50;
    std::function<void(Form&)> addFields; ///< Called once, when it is first shown.
};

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

/// Where other features plug into the tables, the inspector, the settings and the graph.
class PanelHooks : public QObject {
    Q_OBJECT

public:
    using LiveStates = std::function<LiveState(const ElementRef&)>;
    using Breakpoints = std::function<bool(const ElementRef&)>;

    /// That workbench's hooks, made on first use.
    static PanelHooks& of(Workbench& workbench);

    void addTriggerKind(TriggerKindSpec spec);
    void addInspectorPage(InspectorPage page);
    void addSettingsPage(SettingsPage page);

    /// Offers a workbench action in the context menu of the trigger, team and name tables.
    void addRowAction(const QByteArray& actionId) { m_rowActions.push_back(actionId); }

    /// Shows a State column for triggers, teams and variables; an empty function hides it again.
    void setLiveStates(LiveStates states, std::function<LiveMission()> mission = {});
    void setBreakpoints(Breakpoints breakpoints);

    /// Call when either function would now answer differently; a few times a second is plenty.
    void refreshLive() { emit liveChanged(); }

    [[nodiscard]] bool isLive() const { return static_cast<bool>(m_states); }
    [[nodiscard]] LiveState liveState(const ElementRef& element) const;
    [[nodiscard]] LiveMission liveMission() const
    {
        return m_mission ? m_mission() : LiveMission{};
    }
    [[nodiscard]] bool hasBreakpoint(const ElementRef& element) const;
    [[nodiscard]] const std::vector<TriggerKindSpec>& triggerKinds() const { return m_kinds; }
    [[nodiscard]] const std::vector<InspectorPage>& inspectorPages() const { return m_pages; }
    [[nodiscard]] const std::vector<SettingsPage>& settingsPages() const { return m_settings; }
    [[nodiscard]] const std::vector<QByteArray>& rowActions() const { return m_rowActions; }

signals:
    void liveChanged();

private:
    explicit PanelHooks(Workbench& workbench);

    Workbench& m_workbench;
    std::vector<TriggerKindSpec> m_kinds;
    std::vector<InspectorPage> m_pages;
    std::vector<SettingsPage> m_settings;
    std::vector<QByteArray> m_rowActions;
    LiveStates m_states;
    std::function<LiveMission()> m_mission;
    Breakpoints m_breakpoints;
};

} // namespace sortie
