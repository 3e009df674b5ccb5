#pragma once

#include "core/triggers/behaviour.h"
#include "core/triggers/play_state.h"
#include "core/triggers/trace.h"

namespace sortie {

/// What schedules and actions work through for the length of one step or command. It changes the
/// shared state, keeps the trace and hands the world's notices to the schedules.
class TriggerContext final : private Listener {
public:
    /// While it lives, whatever is recorded is put down to that event and that trigger or team.
    class Cause {
    public:
        Cause(TriggerContext& context, std::optional<EventId> event, ElementRef actor = {});
        /// Takes up a cause that was noted earlier.
        Cause(TriggerContext& context, const Stamp& stamp) : Cause(context, stamp.event, stamp.by)
        {
        }
        Cause(const Cause&) = delete;
        Cause& operator=(const Cause&) = delete;
        ~Cause() { m_context.m_cause = m_outer; }

    private:
        TriggerContext& m_context;
        Stamp m_outer;
    };

    /// `onlooker` also hears the notices `removed` and `stepBegan`, and must change nothing.
    TriggerContext(PlayState& state, Trace* trace, Listener* onlooker = nullptr)
        : m_state(state), m_trace(trace), m_onlooker(onlooker)
    {
    }

    [[nodiscard]] PlayState& state() const { return m_state; }
    [[nodiscard]] const Scenario& scenario() const { return m_state.scenario(); }
    [[nodiscard]] const Rules& rules() const { return m_state.rules(); }
    [[nodiscard]] int frame() const { return m_state.frame(); }
    [[nodiscard]] int clock() const { return m_state.clock(); }
    [[nodiscard]] World& world() const { return m_state.world(); }
    [[nodiscard]] Sim sim() { return {world(), *this}; }

    /// Now, by whoever the present Cause names.
    [[nodiscard]] Stamp stamp() const { return {frame(), m_cause.by, m_cause.event}; }

    EventId record(Happening what);

    /// Notes that a trigger starts its actions. Keep the result while they run.
    [[nodiscard]] Cause fire(TriggerId trigger, HouseId player = noHouse);

    /// Corrects an ActionRan that was recorded when the action started.
    void markFailed(EventId action);

    /// Only a real change is traced and reaches the event triggers.
    void setVariable(VariableId variable, std::int64_t value);
    void setTimer(int frames, bool running);

    /// `frames` 0 is the usual time for its kind.
    void show(MessageKind kind, const QString& text, int frames = 0, const QString& written = {});

    /// Shows an item of the ruleset's movies, music, sounds or speech.
    void caption(MessageKind kind, int code);

    /// Tells the designer something, once in a run, such as what is not simulated.
    void remarkOnce(const QString& text, const ElementRef& subject = {});
    /// The same for where the game would crash, hang or stall, which also fails a mission test.
    void remarkCrash(const QString& text, const ElementRef& subject);
    /// The same, with the trigger's name in place of %1.
    void remarkCrashIn(const QString& sentence, TriggerId trigger);

    /// The mission ends with this frame. The first outcome stands.
    void end(Outcome outcome);

private:
    void arrived(Entity& mover) override;
    void droveOver(const Entity& vehicle) override;
    void entered(Entity& object, Entity& visitor) override;
    void spied(Entity& building, Entity& spy) override;
    void attacked(Entity& victim) override;
    void discovered(Entity& object) override;
    void destroyed(Entity& victim) override;
    void removed(Entity& object) override;
    void baseAttacked(HouseId house) override;
    void bridgeFell() override;
    void teamCreated(const LiveTeam& team) override;
    void teamEnded(const LiveTeam& team) override;
    void teamLeftMap(const LiveTeam& team) override;
    void memberJoined(const LiveTeam& team, Entity& member) override;
    void memberLeft(const LiveTeam& team, Entity& member) override;
    void stepBegan(const LiveTeam& team) override;
    void teamSetsGlobal(const LiveTeam& team, VariableId global) override;
    void spawned(Entity& member) override;
    void remark(const QString& text, const ElementRef& subject) override;
    void speech(int code) override;
    void noise(NoiseKind kind, Point where, EntityId source) override;

    [[nodiscard]] Cause causedBy(const LiveTeam& team);

    PlayState& m_state;
    Trace* m_trace;
    Listener* m_onlooker;
    Stamp m_cause;
};

} // namespace sortie
