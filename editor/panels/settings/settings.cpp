#include "editor/panels/settings/settings.h"

#include "editor/panels/forms/form.h"
#include "editor/panels/hooks.h"
#include "editor/panels/inspector/inspector.h"

#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace sortie {
namespace {

/// Adds its page's fields when it is first shown.
class SettingsForm : public Form {
public:
    SettingsForm(Workbench& workbench, SettingsPage page) : Form(workbench), m_page(std::move(page))
    {
    }

    void refresh() override
    {
        const Document* document = workbench().document();
        if (!document || !m_page.available.suits(document->scenario().game))
            return;
        if (!std::exchange(m_built, true)) {
            m_page.addFields(*this);
            reorderTabStops();
        }
        Form::refresh();
    }

private:
    SettingsPage m_page;
    bool m_built = false;
};

class SettingsPanel : public QTabWidget {
public:
    explicit SettingsPanel(Workbench& workbench) : m_workbench(workbench)
    {
        setDocumentMode(true);
        tabBar()->setAccessibleName(Tr::tr("Settings"));
        connect(&workbench, &Workbench::documentChanged, this, [this] { showTabs(); });
    }

private:
    void showTabs()
    {
        if (!m_workbench.document())
            return;
        if (m_pages.empty()) {
            m_pages = PanelHooks::of(m_workbench).settingsPages();
            std::ranges::stable_sort(m_pages, {}, &SettingsPage::order);
            for (const SettingsPage& page : m_pages)
                addTab(scrollingForm(new SettingsForm(m_workbench, page)), page.title);
        }
        for (int tab = 0; const SettingsPage& page : m_pages)
            setTabVisible(tab++, page.available.suits(m_workbench.document()->scenario().game));
    }

    Workbench& m_workbench;
    std::vector<SettingsPage> m_pages;
};

} // namespace

void installSettings(Workbench& workbench)
{
    workbench.addPanel({.id = "settings",
                        .title = Tr::tr("Scenario"),
                        .group = PanelGroup::Inspector,
                        .order = 20},
                       new SettingsPanel(workbench));
    workbench.addAction({.id = "scenario.settings",
                         .title = Tr::tr("Scenario Settings"),
                         .menu = Menu::Scenario,
                         .section = 5,
                         .icon = "settings"},
                        [&workbench] { workbench.raisePanel("settings"); });
    installBasicsPage(workbench);
    installBriefingPage(workbench);
    installHousesPage(workbench);
    installRulesPage(workbench);
}

} // namespace sortie
