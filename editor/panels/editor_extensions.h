#pragma once

#include "core/model/scenario.h"
#include "core/model/tr.h"
#include "editor/panels/palette/pieces.h"
#include "editor/workbench/availability.h"

#include <functional>
#include <optional>

class QAction;
class QWidget;

namespace sortie {

class Document;
class Form;
class MapWorkbench;

/// How one kind of trigger is made and edited. Name, folder, colour and note are common to all.
struct TriggerKindSpec {
    TriggerKind kind = TriggerKind::Event;
    QByteArray actionId; ///< Such as "trigger.new-scan".
    QString actionTitle; ///< Such as "New Scan Trigger".
    GameFilter games;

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

/// Fields that only some games have on a shared page.
struct GameFields {
    GameFilter games;
    std::function<void(Form&)> addFields;
};

/// What some games add to the palette.
struct PaletteAddition {
    GameFilter games;
    std::function<std::vector<Piece>()> terrain{};
    QAction* terrainSwitch = nullptr; ///< Shown beside the search.

    /// In place of the list, for a category of terrain that `showsCategory` takes.
    QWidget* view = nullptr;
    std::function<bool(const QString& category)> showsCategory{};
};

/// A page of docs/ that only one game needs.
struct ManualPageAddition {
    const char* name;
    Translatable title;
    const char* before; ///< The name of the page that follows it.
    std::optional<GameFilter> tutorialOf{};
};

/// Says that a scenario's text seems to be in another encoding, and in which.
struct EncodingAdvice {
    QString text;
    std::vector<std::pair<QString, Encoding>> choices;
};

/// What each kind of trigger and each game adds to the shared panels and dialogs. It is filled at
/// the start, and first read when a document opens.
struct EditorExtensions {
    std::vector<TriggerKindSpec> triggerKinds;              ///< See addTriggerKind.
    std::vector<QString (*)(const Document&)> triggerHints; ///< Under the selected trigger's name.
    std::vector<InspectorPage> inspectorPages;
    std::vector<SettingsPage> settingsPages;
    std::vector<GameFields> basicSettings;
    std::vector<GameFields> objectFields; ///< Near the top of the page of objects.
    std::vector<QByteArray> rowActions;   ///< Offered in the context menu of every table.
    QList<QAction*> recipes;
    std::vector<PaletteAddition> paletteAdditions;
    std::vector<ManualPageAddition> manualPages;

    // Each answers none for a scenario of another game.
    std::vector<std::optional<Point> (*)(const Scenario&)> openingPlaces; ///< For the first view.
    std::vector<std::optional<EncodingAdvice> (*)(const Scenario&)> encodingAdvisers;
};

/// Also adds the action that makes such a trigger.
void addTriggerKind(MapWorkbench& workbench, EditorExtensions& extensions, TriggerKindSpec spec);

} // namespace sortie
