#pragma once

#include "core/model/diagnostic.h"
#include "editor/workbench/availability.h"

#include <QKeySequence>
#include <QStringList>

#include <functional>

class QWidget;

// What the workbench is told about the things that are added to it. An icon is the name of a file
// in resources/icons, without ".svg".

namespace sortie {

class Document;

enum class Menu : std::uint8_t { None, File, Edit, View, Map, Tools, Scenario, Play, Window, Help };
enum class Toolbar : std::uint8_t { None, Main, View, Play };

/// Something that the designer can do from a menu, a toolbar or a key.
struct ActionSpec {
    QByteArray id; ///< Such as "play.start". Rebound keys are stored under it.
    QString title;
    Menu menu = Menu::None;
    int section = 50; ///< Sections ascend through a menu or a toolbar, with a line between them.
    QKeySequence shortcut{};
    QString icon{};
    Toolbar toolbar = Toolbar::None;
    Availability available{};
    bool checkable = false;

    /// A further condition, asked after each edit, selection and Workbench::refreshActions.
    std::function<bool()> enabled{};
};

/// Panels of one group start as tabs of one dock.
enum class PanelGroup : std::uint8_t {
    Overview,  ///< Top left, about 250 by 180: minimap, layers.
    Palette,   ///< Left, about 250 by 420: palette, build sidebar.
    Inspector, ///< Right, about 320 wide at full height: forms, Why, watch.
    Lists,     ///< Under the map, about 750 by 200: triggers, teams, problems, log, graph.
    Strip,     ///< One row between the map and the lists: the timeline.
};

/// A dock: where it starts, and when it shows.
struct PanelSpec {
    QByteArray id; ///< Its action is "panel.ID".
    QString title; ///< One short word fits a tab best.
    PanelGroup group = PanelGroup::Lists;
    Availability available{};
    int order = 50;         ///< The lowest of a group is first, and in front at the start.
    bool startsOpen = true; ///< Otherwise it waits for the Window menu or raisePanel.
    QKeySequence shortcut{};
};

enum class EditCommand : std::uint8_t { Cut, Copy, Paste, Duplicate, Delete, SelectAll };

/// A message that floats over the map and blocks nothing. All of it is plain text.
/// One without a text only takes away the notice on its topic.
struct Notice {
    struct Choice {
        QString title;
        std::function<void()> act;
    };

    Severity severity = Severity::Note; ///< A bare note fades; the rest stay until dismissed.
    QString text;
    QStringList details{};
    std::vector<Choice> choices{}; ///< Buttons. Each also dismisses the notice.
    QByteArray topic{};            ///< A notice replaces the last one with the same topic.
};

/// Opens files that are not one scenario, such as a campaign or an archive.
struct FileOpener {
    std::function<bool(const QString& path)> takes;
    std::function<void(const QString& path, std::function<void(Document&)> then)> open;
    QString title{}; ///< With `suffixes`, a filter of the Open dialog. Empty for none.
    QStringList suffixes{};
};

/// A tab of the Preferences dialog.
struct PreferencePage {
    QString title;
    std::function<QWidget*()> make; ///< The page stores each change at once.
};

} // namespace sortie
