#include "editor/panels/inspector/inspector.h"

#include "editor/panels/forms/form.h"
#include "editor/panels/hooks.h"

#include <QLayout>
#include <QScrollArea>

#include <algorithm>

namespace sortie {
namespace {

class InspectorForm : public Form {
public:
    using Form::Form;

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

    /// On first use, when every feature has added its pages.
    void placePages()
    {
        for (const InspectorPage& spec : PanelHooks::of(workbench()).inspectorPages())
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

    std::vector<Page> m_pages;
};

} // namespace

QScrollArea* scrollingForm(Form* form)
{
    form->layout()->setContentsMargins(8, 6, 8, 8);
    form->followDocument();
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(form);
    return area;
}

void installInspector(Workbench& workbench)
{
    workbench.addPanel({.id = "inspector",
                        .title = Tr::tr("Inspector"),
                        .group = PanelGroup::Inspector,
                        .order = 10},
                       scrollingForm(new InspectorForm(workbench)));
}

} // namespace sortie
