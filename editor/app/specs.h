#pragma once

#include "core/model/diagnostic.h"
#include "editor/app/availability.h"

#include <QKeySequence>
#include <QStringList>

#include <functional>

class QWidget;

// What a feature tells the workbench about the things that it adds. An icon is the name of a file
// in resources/icons, without ".svg".

namespace sortie {

enum class Menu : std::uint8_t { None, File, Edit, View, Map, Tools, Scenario, Play, Window, Help };
enum class Toolbar : std::uint8_t { None, Main, View, Play };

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

struct PanelSpec {
    QByteArray id; ///< Its action is "panel.ID".
    QString title; ///< One short word fits a tab best.
    PanelGroup group = PanelGroup::Lists;
    Availability available{};
    int order = 50;         ///< The lowest of a group is first, and in front at the start.
    bool startsOpen = true; ///< Otherwise it waits for the Window menu or raisePanel.
    QKeySequence shortcut{};
};

struct ToolSpec {
    QByteArray id; ///< Its action is "tool.ID".
    QString title;
    QString icon;
    QKeySequence shortcut{};
    std::vector<Game> games{}; ///< Empty is every game.
    int section = 50;          ///< 10 selects, 20 paints tiles, 30 places things, 40 is for logic.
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

struct PreferencePage {
    QString title;
    std::function<QWidget*()> make; ///< The page stores each change at once.
};

} // namespace sortie
