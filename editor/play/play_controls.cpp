// Starting, pausing, stepping and stopping.

#include "core/model/tr.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/orders/cell_picker.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_parts.h"

#include <QAction>
#include <QComboBox>

#include <bit>

namespace sortie {
namespace {

void playFromCursor(PlayMode& play)
{
    const auto startAt = [&play](Cell cell) {
        play.start(play.options(), {{play.options().firstFrame, commands::Gather{cell}}});
        play.workbench().canvas().centreOn(centreOf(cell));
    };
    Canvas& canvas = play.workbench().canvas();
    if (canvas.pointer())
        startAt(canvas.pointer()->cell);
    else
        askForCell(canvas, Tr::tr("Start with the player's units here"), startAt);
}

void addRateBox(PlayMode& play)
{
    auto* box = new QComboBox;
    box->setObjectName("play.rate");
    box->setAccessibleName(Tr::tr("Playback speed"));
    box->setToolTip(box->accessibleName());
    box->setFocusPolicy(Qt::TabFocus);
    for (int rate = 1; rate <= PlayMode::maxRate; rate *= 2)
        box->addItem(QString::number(rate) + "×");
    QObject::connect(box, &QComboBox::activated, &play,
                     [&play](int row) { play.setRate(1 << row); });
    QObject::connect(&play, &PlayMode::controlsChanged, box, [&play, box] {
        box->setCurrentIndex(std::countr_zero(static_cast<unsigned>(play.rate())));
    });
    play.workbench().addToolbarWidget(Toolbar::Play, 20, box, {When::Playing});
}

void addStartAndStop(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    const Availability editing{When::Editing};
    const Availability playing{When::Playing};
    workbench.addAction({.id = "play.start",
                         .title = Tr::tr("&Play"),
                         .menu = Menu::Play,
                         .section = 10,
                         .shortcut = Qt::Key_F5,
                         .icon = "play",
                         .toolbar = Toolbar::Play,
                         .available = editing},
                        [&play] { play.start(); });
    workbench.addAction({.id = "play.from-cursor",
                         .title = Tr::tr("Play with the Units at the &Cursor"),
                         .menu = Menu::Play,
                         .section = 10,
                         .shortcut = Qt::CTRL | Qt::Key_F5,
                         .available = editing},
                        [&play] { playFromCursor(play); });
    workbench.addAction({.id = "play.stop",
                         .title = Tr::tr("&Stop"),
                         .menu = Menu::Play,
                         .section = 10,
                         .shortcut = Qt::SHIFT | Qt::Key_F5,
                         .icon = "stop",
                         .toolbar = Toolbar::Play,
                         .available = playing},
                        [&play] { play.stop(); });
    workbench.addAction({.id = "play.restart",
                         .title = Tr::tr("&Restart"),
                         .menu = Menu::Play,
                         .section = 10,
                         .shortcut = Qt::CTRL | Qt::SHIFT | Qt::Key_F5,
                         .icon = "restart",
                         .toolbar = Toolbar::Play,
                         .available = playing},
                        [&play] { play.restart(); });
}

void addPauseAndSteps(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    const Availability playing{When::Playing};
    const auto isUnderWay = [&play] { return play.isPlaying() && !play.session().outcome(); };
    QAction* pause = workbench.addAction({.id = "play.pause",
                                          .title = Tr::tr("P&ause"),
                                          .menu = Menu::Play,
                                          .section = 20,
                                          .shortcut = Qt::Key_F6,
                                          .icon = "pause",
                                          .toolbar = Toolbar::Play,
                                          .available = playing,
                                          .checkable = true,
                                          .enabled = isUnderWay},
                                         [&play] { play.setPaused(!play.isPaused()); });
    workbench.addAction({.id = "play.continue",
                         .title = Tr::tr("C&ontinue"),
                         .menu = Menu::Play,
                         .section = 20,
                         .shortcut = Qt::Key_F5,
                         .available = playing,
                         .enabled = isUnderWay},
                        [&play] { play.setPaused(false); });
    workbench.addAction({.id = "play.step",
                         .title = Tr::tr("Step One &Frame"),
                         .menu = Menu::Play,
                         .section = 20,
                         .shortcut = Qt::Key_F10,
                         .icon = "step",
                         .toolbar = Toolbar::Play,
                         .available = playing,
                         .enabled = isUnderWay},
                        [&play] { play.step(); });
    workbench.addAction({.id = "play.step-back",
                         .title = Tr::tr("Step &Back"),
                         .menu = Menu::Play,
                         .section = 20,
                         .shortcut = Qt::SHIFT | Qt::Key_F10,
                         .available = playing},
                        [&play] { play.seek(play.session().frame() - 1); });
    workbench.addAction({.id = "play.next-firing",
                         .title = Tr::tr("Run to the &Next Firing"),
                         .menu = Menu::Play,
                         .section = 20,
                         .shortcut = Qt::Key_F11,
                         .icon = "fast-forward",
                         .toolbar = Toolbar::Play,
                         .available = playing,
                         .enabled = isUnderWay},
                        [&play] { play.runToNextFiring(); });
    QObject::connect(&play, &PlayMode::controlsChanged, pause,
                     [&play, pause] { pause->setChecked(play.isPaused()); });
}

void addRateActions(PlayMode& play)
{
    MapWorkbench& workbench = play.workbench();
    const Availability playing{When::Playing};
    workbench.addAction({.id = "play.faster",
                         .title = Tr::tr("Faster", "speed up"),
                         .menu = Menu::Play,
                         .section = 20,
                         .shortcut = Qt::Key_BracketRight,
                         .available = playing},
                        [&play] { play.setRate(play.rate() * 2); });
    workbench.addAction({.id = "play.slower",
                         .title = Tr::tr("Slower", "slow down"),
                         .menu = Menu::Play,
                         .section = 20,
                         .shortcut = Qt::Key_BracketLeft,
                         .available = playing},
                        [&play] { play.setRate(play.rate() / 2); });
}

void addShroudSwitch(PlayMode& play)
{
    QAction* reveal = play.workbench().addAction({.id = "play.see-through-shroud",
                                                  .title = Tr::tr("See Through the S&hroud"),
                                                  .menu = Menu::Play,
                                                  .section = 30,
                                                  .shortcut = Qt::Key_F7,
                                                  .icon = "eye",
                                                  .toolbar = Toolbar::Play,
                                                  .available = {When::Playing, Feature::Shroud},
                                                  .checkable = true},
                                                 [&play] { play.setShroud(!play.view().shroud); });
    QObject::connect(&play, &PlayMode::controlsChanged, reveal,
                     [&play, reveal] { reveal->setChecked(!play.view().shroud); });
}

} // namespace

void addPlayControls(PlayMode& play)
{
    addStartAndStop(play);
    addPauseAndSteps(play);
    addRateActions(play);
    addRateBox(play);
    addShroudSwitch(play);
}

} // namespace sortie
