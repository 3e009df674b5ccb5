// Starting, pausing, stepping and stopping.

#include "core/model/tr.h"
#include "editor/app/workbench.h"
#include "editor/canvas/canvas.h"
#include "editor/play/features.h"
#include "editor/play/orders/cell_picker.h"
#include "editor/play/play_mode.h"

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
        pickCell(canvas, Tr::tr("Start with the player's units here"), startAt);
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

} // namespace

void addPlayControls(PlayMode& play)
{
    Workbench& workbench = play.workbench();
    const Availability editing{When::Editing};
    const Availability playing{When::Playing};
    const auto isUnderWay = [&play] { return play.isPlaying() && !play.session().outcome(); };

    workbench.addAction(
        {"play.start", Tr::tr("&Play"), Menu::Play, 10, Qt::Key_F5, "play", Toolbar::Play, editing},
        [&play] { play.start(); });
    workbench.addAction({"play.from-cursor",
                         Tr::tr("Play with the Units at the &Cursor"),
                         Menu::Play,
                         10,
                         Qt::CTRL | Qt::Key_F5,
                         {},
                         Toolbar::None,
                         editing},
                        [&play] { playFromCursor(play); });
    workbench.addAction({"play.stop", Tr::tr("&Stop"), Menu::Play, 10, Qt::SHIFT | Qt::Key_F5,
                         "stop", Toolbar::Play, playing},
                        [&play] { play.stop(); });
    workbench.addAction({"play.restart", Tr::tr("&Restart"), Menu::Play, 10,
                         Qt::CTRL | Qt::SHIFT | Qt::Key_F5, "restart", Toolbar::Play, playing},
                        [&play] { play.restart(); });

    QAction* pause =
        workbench.addAction({"play.pause", Tr::tr("P&ause"), Menu::Play, 20, Qt::Key_F6, "pause",
                             Toolbar::Play, playing, true, isUnderWay},
                            [&play] { play.setPaused(!play.isPaused()); });
    workbench.addAction({"play.continue",
                         Tr::tr("C&ontinue"),
                         Menu::Play,
                         20,
                         Qt::Key_F5,
                         {},
                         Toolbar::None,
                         playing,
                         false,
                         isUnderWay},
                        [&play] { play.setPaused(false); });
    workbench.addAction({"play.step", Tr::tr("Step One &Frame"), Menu::Play, 20, Qt::Key_F10,
                         "step", Toolbar::Play, playing, false, isUnderWay},
                        [&play] { play.step(); });
    workbench.addAction({"play.step-back",
                         Tr::tr("Step &Back"),
                         Menu::Play,
                         20,
                         Qt::SHIFT | Qt::Key_F10,
                         {},
                         Toolbar::None,
                         playing},
                        [&play] { play.seek(play.session().frame() - 1); });
    workbench.addAction({"play.next-firing", Tr::tr("Run to the &Next Firing"), Menu::Play, 20,
                         Qt::Key_F11, "fast-forward", Toolbar::Play, playing, false, isUnderWay},
                        [&play] { play.runToNextFiring(); });
    workbench.addAction({"play.faster",
                         Tr::tr("Faster", "speed up"),
                         Menu::Play,
                         20,
                         Qt::Key_BracketRight,
                         {},
                         Toolbar::None,
                         playing},
                        [&play] { play.setRate(play.rate() * 2); });
    workbench.addAction({"play.slower",
                         Tr::tr("Slower", "slow down"),
                         Menu::Play,
                         20,
                         Qt::Key_BracketLeft,
                         {},
                         Toolbar::None,
                         playing},
                        [&play] { play.setRate(play.rate() / 2); });
    addRateBox(play);

    QAction* reveal = workbench.addAction({"play.see-through-shroud",
                                           Tr::tr("See Through the S&hroud"),
                                           Menu::Play,
                                           30,
                                           Qt::Key_F7,
                                           "eye",
                                           Toolbar::Play,
                                           {When::Playing, {Game::RedAlert}},
                                           true},
                                          [&play] { play.setShroud(!play.view().shroud); });
    QObject::connect(&play, &PlayMode::controlsChanged, pause, [&play, pause, reveal] {
        pause->setChecked(play.isPaused());
        reveal->setChecked(!play.view().shroud);
    });
}

} // namespace sortie
