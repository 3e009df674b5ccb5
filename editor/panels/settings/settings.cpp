#include "editor/panels/settings/settings.h"

#include "editor/forms/form.h"
#include "editor/panels/editor_extensions.h"

#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace sortie {
namespace {

/// Adds its page's fields when it is first shown.
class SettingsForm : public Form {
public:
    SettingsForm(MapWorkbench& workbench, SettingsPage page)
        : Form(workbench), m_page(std::move(page))
    {
    }

    void refresh() override
    {
        const Document* document = workbench().document();
        if (!document || !m_page.available.games.admits(document->scenario().ruleset))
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
    SettingsPanel(MapWorkbench& workbench, const EditorExtensions& extensions)
        : m_workbench(workbench), m_extensions(extensions)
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
            m_pages = m_extensions.settingsPages;
            std::ranges::stable_sort(m_pages, {}, &SettingsPage::order);
            for (const SettingsPage& page : m_pages)
                addTab(scrollingForm(new SettingsForm(m_workbench, page)), page.title);
        }
        for (int tab = 0; const SettingsPage& page : m_pages)
            setTabVisible(tab++,
                          page.available.games.admits(m_workbench.document()->scenario().ruleset));
    }

    MapWorkbench& m_workbench;
    const EditorExtensions& m_extensions;
    std::vector<SettingsPage> m_pages;
};

} // namespace

void installSettings(MapWorkbench& workbench, EditorExtensions& extensions)
{
    workbench.addPanel({.id = "settings",
                        .title = Tr::tr("Scenario"),
                        .group = PanelGroup::Inspector,
                        .order = 20},
                       new SettingsPanel(workbench, extensions));
    workbench.addAction({.id = "scenario.settings",
                         .title = Tr::tr("Scenario Settings"),
                         .menu = Menu::Scenario,
                         .section = 5,
                         .icon = "settings"},
                        [&workbench] { workbench.raisePanel("settings"); });
    installBasicsPage(extensions);
    installHousesPage(extensions);
    installRulesPage(extensions);
}

} // namespace sortie
