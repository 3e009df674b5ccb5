// Passes the designer's keys, mouse and selection to a map that reads them from the game's memory.

#include "core/games/starcraft/simulation/engine.h"
#include "core/games/starcraft/simulation/memory.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/play/play_mode.h"

#include <QKeyEvent>

namespace sortie::starcraft {
namespace {

std::optional<int> codeOfKey(int key)
{
    static const QHash<int, QString> words{{Qt::Key_Return, "enter"},
                                           {Qt::Key_Escape, "escape"},
                                           {Qt::Key_Shift, "shift"},
                                           {Qt::Key_Control, "ctrl"},
                                           {Qt::Key_Alt, "alt"}};
    return keyCodeOf(words.value(key, QKeySequence(key).toString()));
}

std::optional<int> codeOfButton(Qt::MouseButton button)
{
    return button == Qt::LeftButton    ? leftButton
           : button == Qt::RightButton ? rightButton
                                       : middleButton;
}

class DeskRecorder : public QObject {
public:
    explicit DeskRecorder(PlayMode& play) : QObject(&play), m_play(play)
    {
        Canvas& canvas = play.workbench().canvas();
        canvas.installEventFilter(this);
        connect(&play, &PlayMode::rewritten, this, [this] { m_use.reset(); });
        connect(&canvas, &Canvas::pointerMoved, this, &DeskRecorder::followMouse);
        connect(&play, &PlayMode::controlsChanged, this, &DeskRecorder::followSelection);
    }

protected:
    /// The editor still acts on each, as the game does. A key that is a shortcut comes only as an
    /// override.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        const QEvent::Type type = event->type();
        if (type == QEvent::ShortcutOverride || type == QEvent::KeyPress
            || type == QEvent::KeyRelease) {
            if (const auto* key = static_cast<QKeyEvent*>(event); !key->isAutoRepeat())
                followKey(codeOfKey(key->key()), type != QEvent::KeyRelease);
        } else if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick
                   || type == QEvent::MouseButtonRelease) {
            followKey(codeOfButton(static_cast<QMouseEvent*>(event)->button()),
                      type != QEvent::MouseButtonRelease);
        }
        return false;
    }

private:
    /// Null in the past too, where a command would start a new run.
    const Field* presentField()
    {
        if (!m_play.isPlaying() || m_play.isReplaying() || m_play.session().outcome()
            || m_play.session().frame() < m_play.history()->furthestFrame())
            return nullptr;
        const Field* field = fieldOf(m_play.session().state());
        if (field && !m_use)
            m_use = deskUseOf(m_play.session().state());
        return field;
    }

    void followKey(std::optional<int> code, bool isDown)
    {
        const Field* field = code ? presentField() : nullptr;
        if (field && m_use->keys[*code] && field->desk.keys[*code] != isDown)
            m_play.give(isDown ? Command(commands::Press{keyWordOf(*code)})
                               : commands::Release{keyWordOf(*code)});
    }

    void followMouse()
    {
        const std::optional<Pointer>& pointer = m_play.workbench().canvas().pointer();
        const Field* field = presentField();
        if (!field || !m_use->mouse || !pointer
            || !m_play.session().world().floor.rect().contains(pointer->cell))
            return;
        const Pixel view = viewOf(field->desk, m_play.session().state());
        if (view.moved(field->desk.mouse.x, field->desk.mouse.y).tile() != pointer->cell)
            m_play.give(commands::PointAt{pointer->cell});
    }

    void followSelection()
    {
        const std::vector<EntityId> before = std::exchange(m_selected, m_play.view().selected);
        if (before == m_selected || !presentField() || !m_use->selection)
            return;
        commands::Select selection;
        for (const Entity* unit : m_play.selection())
            selection.objects.push_back(nameOf(*unit));
        m_play.give(selection.objects.empty() ? Command(commands::SelectNone{}) : selection);
    }

    PlayMode& m_play;
    std::optional<DeskUse> m_use;
    std::vector<EntityId> m_selected;
};

} // namespace
} // namespace sortie::starcraft

namespace sortie {

void installDeskRecorder(PlayMode& play)
{
    new starcraft::DeskRecorder(play);
}

} // namespace sortie
