#pragma once

#include "core/model/element.h"
#include "core/world/live_team.h"

namespace sortie {

enum class NoiseKind : std::uint8_t { Shot, Explosion, Movement };

/// Hears what happens in a world, at once. It may change the world from inside a notice; the
/// references that it is handed last until the end of the frame.
class Listener {
public:
    Listener() = default;
    Listener(const Listener&) = default;
    Listener& operator=(const Listener&) = default;
    virtual ~Listener() = default;

    /// A vehicle, soldier or ship that is not fully cloaked has finished a move into its cell.
    virtual void arrived(Entity& /*mover*/) {}

    /// It is in the middle of a bend, where the game tells no trigger.
    virtual void droveOver(const Entity& /*vehicle*/) {}

    /// An engineer or a thief has gone in. On a change of owner both are the object itself.
    virtual void entered(Entity& /*object*/, Entity& /*visitor*/) {}
    virtual void spied(Entity& /*building*/, Entity& /*spy*/) {}

    // A death with a killer sends attacked, discovered and destroyed, in that order. A sale or a
    // change of owner sends destroyed too.
    virtual void attacked(Entity& /*victim*/) {}
    virtual void discovered(Entity& /*object*/) {}
    virtual void destroyed(Entity& /*victim*/) {}

    /// It is gone for good, dead or not.
    virtual void removed(Entity& /*object*/) {}

    virtual void baseAttacked(HouseId /*house*/) {}
    virtual void bridgeFell() {}

    virtual void teamCreated(const LiveTeam& /*team*/) {}
    virtual void teamEnded(const LiveTeam& /*team*/) {}

    /// It is empty and flagged, and ends next: the time to check the general list.
    virtual void teamLeftMap(const LiveTeam& /*team*/) {}
    virtual void memberJoined(const LiveTeam& /*team*/, Entity& /*member*/) {}

    /// Sent for a dead member too, after its destroyed notice.
    virtual void memberLeft(const LiveTeam& /*team*/, Entity& /*member*/) {}
    virtual void stepBegan(const LiveTeam& /*team*/) {}
    virtual void teamSetsGlobal(const LiveTeam& /*team*/, VariableId /*global*/) {}

    /// A reinforcement has been put on the map.
    virtual void spawned(Entity& /*member*/) {}

    /// Something that the designer should read in the log.
    virtual void remark(const QString& /*text*/, const ElementRef& /*subject*/) {}

    /// The announcer speaks to the player: a code of the ruleset's speech list.
    virtual void speech(int /*code*/) {}

    /// Only in a designer's own game. The source may be none.
    virtual void noise(NoiseKind /*kind*/, Point /*where*/, EntityId /*source*/) {}
};

} // namespace sortie
