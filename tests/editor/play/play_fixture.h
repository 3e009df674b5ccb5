#pragma once

#include "core/play/script_text.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/play_mode.h"
#include "tests/core/play/plays.h"
#include "tests/editor/support/editor_fixture.h"

#include <QMenu>
#include <QTest>

namespace sortie::test {

/// The editor, with the steps of a play-test.
class PlayFixture : public EditorFixture {
public:
    [[nodiscard]] const Session& session() const { return play().session(); }

    void startPaused()
    {
        trigger("play.start");
        trigger("play.pause");
    }

    /// Lets play run at its fastest, until it pauses by itself.
    [[nodiscard]] bool runUntilPaused(const QByteArray& action = "play.continue")
    {
        while (play().rate() < PlayMode::maxRate)
            trigger("play.faster");
        trigger(action);
        return QTest::qWaitFor([this] { return play().isPaused(); }, 120'000);
    }

    /// Chooses an entry of the Director menu.
    void direct(const QByteArray& actionId)
    {
        auto& menu = find<QMenu>("play.director");
        menu.popup(window().geometry().center());
        menu.setActiveAction(workbench().action(actionId));
        press(Qt::Key_Return);
    }

    void pass(int frames) { play().seek(session().frame() + frames); }

    [[nodiscard]] TriggerId triggerNamed(const QString& name) const
    {
        return *findTriggerNamed(name, scenario());
    }

    [[nodiscard]] std::vector<const Entity*> living(const QString& type) const
    {
        return activeOfType(session(), type);
    }

    /// The recorded commands, without their frames.
    [[nodiscard]] QStringList commands() const
    {
        QStringList lines;
        for (const TimedCommand& given : play().history()->commands())
            lines.append(writeCommand(given.command, session().scenario(), session().rules()));
        return lines;
    }
};

/// The first item, at any depth, whose text contains `text`.
inline QModelIndex itemWithText(const QAbstractItemModel& model, const QString& text,
                                int column = 0)
{
    return model
        .match(model.index(0, column), Qt::DisplayRole, text, 1,
               Qt::MatchContains | Qt::MatchRecursive)
        .value(0);
}

} // namespace sortie::test
