#include "editor/panels/inspector/inspector.h"

#include "editor/canvas/canvas.h"
#include "editor/forms/form.h"
#include "editor/panels/editor_extensions.h"
#include "editor/widgets/focus.h"

#include <QLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

#include <algorithm>

namespace sortie {
namespace {

class InspectorForm : public Form {
public:
    InspectorForm(MapWorkbench& workbench, const EditorExtensions& extensions)
        : Form(workbench), m_extensions(extensions)
    {
    }

    void refresh() override
    {
        if (!workbench().document())
            return;
        if (m_pages.empty())
            placePages();
        for (Page& page : m_pages) {
            page.suits = page.spec.suits(document());
            if (page.suits && !std::exchange(page.built, true)) {
                page.spec.addFields(*page.form);
                reorderTabStops();
            }
        }
        Form::refresh();
    }

private:
    struct Page {
        InspectorPage spec;
        Form* form = nullptr;
        bool built = false;
        bool suits = false;
    };

    /// On first use, when all pages have been added.
    void placePages()
    {
        for (const InspectorPage& spec : m_extensions.inspectorPages)
            m_pages.push_back({spec});
        std::ranges::stable_sort(m_pages, {}, [](const Page& page) { return page.spec.order; });
        for (Page& page : m_pages)
            page.form = &addGroup([&page] { return page.suits; });
        addHint([this] {
            return std::ranges::any_of(m_pages, &Page::suits)
                       ? QString()
                       : Tr::tr("Select something on the map or in a table to edit it here.");
        });
    }

    const EditorExtensions& m_extensions;
    std::vector<Page> m_pages;
};

} // namespace

void focusNameField(MapWorkbench& workbench)
{
    workbench.raisePanel("inspector");
    // Queued, as a form fills itself once it shows.
    QTimer::singleShot(0, &workbench, [&workbench] {
        if (!focusField(*workbench.panel("inspector"), Tr::tr("Name")))
            workbench.showStatus(Tr::tr("That has no name."));
    });
}

void installInspector(MapWorkbench& workbench, const EditorExtensions& extensions)
{
    QScrollArea* area = scrollingForm(new InspectorForm(workbench, extensions));
    QObject::connect(&workbench, &Workbench::selectionChanged, area, [&workbench, area] {
        area->verticalScrollBar()->setValue(0);
        // The settings share its place, and do not answer a click on the map.
        if (workbench.canvas().hasFocus() && workbench.panel("settings")->isVisible()
            && workbench.document() && !workbench.document()->selection().empty())
            workbench.raisePanel("inspector");
    });
    workbench.addPanel({.id = "inspector",
                        .title = Tr::tr("Inspector"),
                        .group = PanelGroup::Inspector,
                        .order = 10},
                       area);
    workbench.addAction(
        {.id = "edit.rename",
         .title = Tr::tr("Rename"),
         .menu = Menu::Edit,
         .section = 30,
         .shortcut = Qt::Key_F2,
         .available = {When::Editing},
         .enabled = [&workbench] { return workbench.document()->selection().size() == 1; }},
        [&workbench] { focusNameField(workbench); });
}

} // namespace sortie
