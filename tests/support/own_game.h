#pragma once

#include "core/play/session.h"
#include "core/world/world.h"

namespace sortie::test {

/// A scenario of the open ruleset: `yaml` with two bare floors, `ground` and `attic`, of 24 by 12
/// cells, a hero at 1,1 with the usual attributes, the variables `n` and `key`, and more `objects`.
Scenario ownGame(const QByteArray& yaml, const QByteArray& objects = {});

/// Plays one, and reads it by names.
class OwnPlay {
public:
    explicit OwnPlay(const Scenario& scenario);
    explicit OwnPlay(const QByteArray& yaml, const QByteArray& objects = {})
        : OwnPlay(ownGame(yaml, objects))
    {
    }

    void run(int frames);
    bool send(const QString& command);
    /// Until the hero rests or something is asked, and one frame more.
    void walk(int x, int y);

    [[nodiscard]] std::int64_t value(const char* variable) const;
    /// The triggers that have fired, in order and joined by blanks.
    [[nodiscard]] QString fired() const;
    /// Every message so far, joined by blanks.
    [[nodiscard]] QString said() const;
    [[nodiscard]] const Entity& entity(const char* name) const;
    [[nodiscard]] const Entity& hero() const;
    [[nodiscard]] TriggerId trigger(const char* name) const;

    Session session;
    Trace trace;
};

} // namespace sortie::test
