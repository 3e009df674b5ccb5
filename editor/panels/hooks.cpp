#include "editor/panels/hooks.h"

#include "core/model/tr.h"
#include "editor/app/workbench.h"
#include "editor/document/document.h"
#include "core/edit/triggers.h"

namespace sortie {

PanelHooks::PanelHooks(Workbench& workbench) : QObject(&workbench), m_workbench(workbench) {}

PanelHooks& PanelHooks::of(Workbench& workbench)
{
    auto* hooks = workbench.findChild<PanelHooks*>(QString(), Qt::FindDirectChildrenOnly);
    return hooks ? *hooks : *new PanelHooks(workbench);
}

void PanelHooks::addTriggerKind(TriggerKindSpec spec)
{
    m_workbench.addAction({.id = spec.actionId,
                           .title = spec.actionTitle,
                           .menu = Menu::Scenario,
                           .section = 10,
                           .icon = "trigger",
                           .available = {When::Open, spec.games}},
                          [this, make = spec.make] {
                              Document& document = *m_workbench.document();
                              const std::vector<TriggerId> selected =
                                  document.selected<TriggerId>();
                              TriggerId id;
                              document.edit(Tr::tr("New trigger"), [&](Scenario& scenario) {
                                  Trigger trigger = make(scenario);
                                  if (!selected.empty())
                                      trigger.folder = scenario.triggers[selected.back()].folder;
                                  id = addTrigger(scenario, std::move(trigger));
                              });
                              document.reveal(id);
                              m_workbench.raisePanel("triggers");
                              m_workbench.raisePanel("inspector");
                          });
    m_kinds.push_back(std::move(spec));
}

void PanelHooks::addInspectorPage(InspectorPage page)
{
    m_pages.push_back(std::move(page));
}

void PanelHooks::addSettingsPage(SettingsPage page)
{
    m_settings.push_back(std::move(page));
}

void PanelHooks::setLiveStates(LiveStates states, std::function<LiveMission()> mission)
{
    m_mission = std::move(mission);
    m_states = std::move(states);
    emit liveChanged();
}

void PanelHooks::setBreakpoints(Breakpoints breakpoints)
{
    m_breakpoints = std::move(breakpoints);
    emit liveChanged();
}

LiveState PanelHooks::liveState(const ElementRef& element) const
{
    return m_states ? m_states(element) : LiveState{};
}

bool PanelHooks::hasBreakpoint(const ElementRef& element) const
{
    return m_breakpoints && m_breakpoints(element);
}

} // namespace sortie
