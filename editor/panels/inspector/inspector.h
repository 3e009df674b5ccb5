#pragma once

class QScrollArea;

namespace sortie {

class Form;
class Workbench;

/// The panel that edits whatever is selected, through the pages of PanelHooks.
void installInspector(Workbench& workbench);

/// Its pages for objects, waypoints, variables and cells.
void installObjectPage(Workbench& workbench);
void installPlacePages(Workbench& workbench);

/// A panel's scrolling frame around a form, which then follows the document.
QScrollArea* scrollingForm(Form* form);

} // namespace sortie
