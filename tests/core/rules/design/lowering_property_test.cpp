// Random long triggers and objectives, exported and played, against what their designer meant.

#include "core/analysis/checks/checks.h"
#include "core/model/references.h"
#include "core/rules/design/design.h"
#include "core/rules/design/variants.h"
#include "tests/core/games/red_alert/missions.h"
#include "tests/core/play/plays.h"
#include "tests/core/play/random_play.h"
#include "tests/support/renumbered.h"

using namespace sortie;
using namespace sortie::test;

namespace lowering_property {

constexpr int playedFrames = 1800;
constexpr int lag = 4; ///< Each hop from one of the game's triggers to the next can take a frame.
constexpr HouseId greece{1};
constexpr HouseId spain{0};

/// Something that the player brings about. `target` is a trigger or a global.
struct Deed {
    enum class Kind { Set, Clear, Enter, Destroy, DestroyOther, Capture, Escort, Earn };

    int frame = 0;
    Kind kind = Kind::Set;
    int target = 0;
};

// Each trigger has a row of the map to itself.
Cell cellOfTrigger(int trigger, int column)
{
    return {40 + 4 * column, 40 + 6 * trigger};
}

class Designer {
public:
    Scenario scenario = scenarioOf("[Greece]\nAllies=Spain,USSR\n[USSR]\nAllies=Greece,Spain\n"
                                   "[Waypoints]\n98=5160\n");
    int count = 1 + anyUpTo(3);

    Designer()
    {
        scenario.objects.add({.type = {"TRUK"}, .position = centreOf({90, 90}), .house = greece});
        const int objectives = anyUpTo(std::min(count, 2));
        for (int position = 0; position < count; ++position) {
            EventTrigger body = position < objectives ? objective() : longTrigger(objectives);
            body.owner = greece;
            body.cells = {cellOfTrigger(position, 0)};
            body.times = {anyOf(std::array{100, 100, 200}), anyOf(std::array{100, 100, 50})};
            const bool isEscort = body.objective && body.objective->kind == ObjectiveKind::Escort;
            const bool hasTwo = body.objective && body.objective->kind == ObjectiveKind::Destroy;
            const TriggerId id = scenario.triggers.add(
                {.name = {"a trigger whose name is too long for the game "
                          + QByteArray::number(position)},
                 .body = body,
                 .absentOn = anyOf(std::array{Difficulties{}, Difficulties{},
                                              Difficulties{Difficulty::Easy},
                                              Difficulties{Difficulty::Normal}})});
            for (int column = 1; column <= (hasTwo ? 2 : 1); ++column)
                scenario.objects.add({.type = {isEscort ? "TRUK" : "POWR"},
                                      .position = centreOf(cellOfTrigger(position, column)),
                                      .house = isEscort ? spain : HouseId{2},
                                      .trigger = id});
        }
        scenario.objects.sort([](const auto& a, const auto& b) { return b.type < a.type; });
        // The checks must see a way to all that the deeds do.
        EventTrigger late{.owner = greece};
        late.setEvents({{EventCondition::Elapsed, {Number{500}}}});
        late.setActions({{EventAction::SetGlobal, {VariableId{0}}},
                         {EventAction::SetGlobal, {VariableId{1}}},
                         {EventAction::SetGlobal, {VariableId{2}}},
                         {EventAction::Win, {greece}}});
        scenario.triggers.add({.name = {"late"}, .body = late});
    }

private:
    Clauses actions(bool mayWait)
    {
        Clauses list;
        for (int left = 1 + anyUpTo(3); left > 0; --left) {
            if (mayWait && anyUpTo(2) == 0)
                list.push_back({EventAction::Delay, {Number{1 + anyUpTo(2)}}});
            list.push_back({EventAction::PlaySound, {Number{++m_sounds}}});
        }
        return list;
    }

    static Clause global()
    {
        const int number = anyUpTo(2);
        return {number == 2 ? EventCondition::GlobalClear : EventCondition::GlobalSet,
                {VariableId{number}}};
    }

    static Clause time() { return {EventCondition::Elapsed, {Number{1 + anyUpTo(8)}}}; }

    EventTrigger longTrigger(int objectives)
    {
        EventTrigger body;
        const bool repeats = anyUpTo(2) == 0;
        const Clause entered{EventCondition::EnteredBy, {greece}};
        Clauses events{repeats ? entered : anyOf(Clauses{entered, time(), global()})};
        Clauses others{global(), global(), global(), {EventCondition::Destroyed}};
        if (!repeats)
            others.insert(others.end(), {time(), {EventCondition::Credits, {Number{700}}}});
        if (objectives > 0)
            others.push_back({EventCondition::ObjectiveDone, {TriggerId{anyUpTo(objectives - 1)}}});
        // Two events keep the game's own habits, which other tests cover.
        for (int left = anyOf(std::array{0, 2, 2, 3}); left > 0; --left) {
            const auto drawn = others.begin() + anyUpTo(static_cast<int>(others.size()) - 1);
            events.push_back(*drawn);
            others.erase(drawn);
        }
        body.mode = repeats || anyUpTo(2) > 0 ? EventMode::And : EventMode::Or;
        body.persistence = repeats ? Persistence::Persistent : Persistence::Volatile;
        body.setEvents(events);
        body.setActions(actions(true));
        return body;
    }

    EventTrigger objective()
    {
        EventTrigger body;
        Objective task{.kind = static_cast<ObjectiveKind>(anyUpTo(5)),
                       .required = anyUpTo(1) == 0,
                       .text = {"Do it " + QByteArray::number(m_sounds)}};
        if (task.kind == ObjectiveKind::Survive || task.kind == ObjectiveKind::Protect)
            task.time = anyUpTo(8) + (task.kind == ObjectiveKind::Survive ? 1 : 0);
        if (task.kind == ObjectiveKind::Escort)
            task.house = spain;
        task.failure = actions(!task.required);
        body.setEvents(
            anyOf(std::vector<Clauses>{{}, {time()}, {global()}, {time(), global(), time()}}));
        body.setActions(actions(true));
        body.objective = task;
        return body;
    }

    int m_sounds = 0;
};

/// No two fall on nearby frames of the game's six seconds, so their order is never in doubt.
std::vector<Deed> randomDeedsFor(int triggers)
{
    std::vector<Deed> deeds;
    for (int slot = 1; slot <= 8; ++slot) {
        const auto kind =
            static_cast<Deed::Kind>(anyOf(std::array{0, 0, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7}));
        deeds.push_back({anyUpTo(9) * framesPerTimeUnit + slot * 10, kind,
                         anyUpTo(kind <= Deed::Kind::Clear ? 2 : triggers - 1)});
    }
    std::ranges::sort(deeds, {}, &Deed::frame);
    return deeds;
}

bool isKind(const Trigger& trigger, ObjectiveKind kind)
{
    return trigger.objective() && trigger.objective()->kind == kind;
}

/// None for one that makes no sense with its trigger.
std::optional<Command> commandFor(const Deed& deed, const Scenario& scenario,
                                  const Session& session)
{
    const auto object = [&](int column) {
        const Cell cell = cellOfTrigger(deed.target, column);
        return QString("%1@%2,%3")
            .arg(isKind(scenario.triggers[{deed.target}], ObjectiveKind::Escort) ? "TRUK" : "POWR")
            .arg(cell.x)
            .arg(cell.y);
    };
    const QString cell =
        QString("%1,%2").arg(cellOfTrigger(deed.target, 0).x).arg(cellOfTrigger(deed.target, 0).y);
    QString text = "credits Greece 900";
    if (deed.kind <= Deed::Kind::Clear)
        return commands::SetGlobal{{deed.target}, deed.kind == Deed::Kind::Set};
    if (deed.kind == Deed::Kind::Enter)
        text = "enter TRUK@90,90 " + cell;
    if (deed.kind == Deed::Kind::Destroy || deed.kind == Deed::Kind::DestroyOther)
        text = "destroy " + object(deed.kind == Deed::Kind::Destroy ? 1 : 2);
    if (deed.kind == Deed::Kind::Capture)
        text = isKind(scenario.triggers[{deed.target}], ObjectiveKind::Capture)
                   ? "capture " + object(1) + " Greece"
                   : "";
    if (deed.kind == Deed::Kind::Escort)
        text = isKind(scenario.triggers[{deed.target}], ObjectiveKind::Escort)
                   ? "enter " + object(1) + ' ' + cell
                   : "";
    const auto command = readCommand(text, session.scenario(), session.rules());
    return command ? std::optional(*command) : std::nullopt;
}

using FramesBySound = std::map<std::int64_t, std::vector<int>>;

/// What the manual says that the designer's form means, with no parts and no flags.
class Reference {
public:
    Reference(const Scenario& scenario, Difficulty difficulty)
        : m_scenario(scenario), m_difficulty(difficulty), m_states(scenario.triggers.size())
    {
    }

    FramesBySound sounds;
    std::optional<int> lostAt;

    void apply(const Deed& deed)
    {
        State& state = m_states[deed.kind <= Deed::Kind::Clear ? 0 : deed.target];
        switch (deed.kind) {
        case Deed::Kind::Set:
        case Deed::Kind::Clear:
            m_globals[deed.target] = deed.kind == Deed::Kind::Set;
            break;
        case Deed::Kind::Enter:
            state.entered = true;
            break;
        case Deed::Kind::Destroy:
            state.destroyed = true;
            break;
        case Deed::Kind::DestroyOther:
            state.otherDestroyed = true;
            break;
        case Deed::Kind::Capture:
        case Deed::Kind::Escort:
            state.secured = state.secured || !state.destroyed;
            break;
        case Deed::Kind::Earn:
            m_isRich = true;
        }
    }

    void step(int frame)
    {
        m_frame = frame;
        for (const Trigger& trigger : m_scenario.triggers) {
            if (trigger.absentOn.has(m_difficulty))
                continue;
            State& state = m_states[trigger.id.value];
            for (const auto& [position, due] : std::map(state.waits)) {
                if (due == frame && state.waits.erase(position) > 0)
                    run(trigger, position + 1);
            }
            if (trigger.objective()) {
                stepObjective(trigger, state);
            } else if (!state.isDone && isMet(trigger)) {
                state.isDone = trigger.as<EventTrigger>()->persistence != Persistence::Persistent;
                state.entered = state.destroyed = false;
                run(trigger, 0);
            }
        }
    }

    /// When the last required objective had done all that follows it.
    [[nodiscard]] std::optional<int> wonAt() const
    {
        std::optional<int> last;
        for (const Trigger& trigger : m_scenario.triggers) {
            const Objective* task =
                trigger.absentOn.has(m_difficulty) ? nullptr : trigger.objective();
            if (!task || !task->required
                || (task->kind == ObjectiveKind::Protect && task->time == 0))
                continue;
            const State& state = m_states[trigger.id.value];
            if (!state.isDone || !state.finishedAt)
                return std::nullopt;
            last = std::max(last, state.finishedAt);
        }
        return last;
    }

private:
    struct State {
        bool entered = false;
        bool destroyed = false;
        bool otherDestroyed = false;
        bool secured = false; ///< Captured, or escorted to its cell.
        bool isDone = false;
        bool hasFailed = false;
        std::optional<int> appearedAt;
        std::optional<int> finishedAt;
        std::map<size_t, int> waits; ///< When each ends, by its place among the actions.
    };

    [[nodiscard]] int framesOf(const Trigger& trigger, std::int64_t units) const
    {
        const TimeScale scale = trigger.as<EventTrigger>()->times;
        const int percent =
            std::array{scale.easy, 100, scale.hard}[static_cast<size_t>(m_difficulty)];
        return static_cast<int>((units * percent + 50) / 100) * framesPerTimeUnit;
    }

    [[nodiscard]] bool isMet(const Trigger& trigger) const
    {
        const State& state = m_states[trigger.id.value];
        const auto holds = [&](const Clause& event) {
            if (const auto* global = event.get<VariableId>())
                return m_globals[global->value] == event.is(EventCondition::GlobalSet);
            if (const auto* other = event.get<TriggerId>())
                return m_states[other->value].isDone
                       || m_scenario.triggers[*other].absentOn.has(m_difficulty);
            if (event.is(EventCondition::Elapsed))
                return m_frame >= framesOf(trigger, event.number());
            return event.is(EventCondition::None) || (event.is(EventCondition::Credits) && m_isRich)
                   || (event.is(EventCondition::EnteredBy) && state.entered)
                   || (event.is(EventCondition::Destroyed) && state.destroyed);
        };
        const EventTrigger& body = *trigger.as<EventTrigger>();
        return body.mode == EventMode::Or ? std::ranges::any_of(body.allEvents(), holds)
                                          : std::ranges::all_of(body.allEvents(), holds);
    }

    void stepObjective(const Trigger& trigger, State& state)
    {
        using enum ObjectiveKind;
        const Objective& task = *trigger.objective();
        if (!state.appearedAt) {
            state.entered = false;
            state.appearedAt = isMet(trigger) ? std::optional(m_frame) : std::nullopt;
        }
        if (!state.appearedAt || state.isDone || state.hasFailed)
            return;
        const bool timeIsUp =
            task.time > 0 && m_frame >= *state.appearedAt + framesOf(trigger, task.time);
        state.isDone = timeIsUp || (task.kind == Destroy && state.destroyed && state.otherDestroyed)
                       || (task.kind == Reach && state.entered) || state.secured;
        state.hasFailed = !state.isDone && state.destroyed
                          && (task.kind == Capture || task.kind == Protect || task.kind == Escort);
        if (state.isDone || state.hasFailed)
            run(trigger, 0);
        if (state.hasFailed && task.required)
            lostAt = lostAt.value_or(m_frame);
    }

    void run(const Trigger& trigger, size_t from)
    {
        State& state = m_states[trigger.id.value];
        const Clauses actions = state.hasFailed ? trigger.objective()->failure
                                                : trigger.as<EventTrigger>()->allActions();
        for (size_t position = from; position < actions.size(); ++position) {
            if (actions[position].is(EventAction::Delay)) {
                state.waits.emplace(position,
                                    m_frame + framesOf(trigger, actions[position].number()));
                return;
            }
            sounds[actions[position].number()].push_back(m_frame);
        }
        state.finishedAt = m_frame;
    }

    const Scenario& m_scenario;
    Difficulty m_difficulty;
    std::vector<State> m_states;
    std::array<bool, 3> m_globals{};
    bool m_isRich = false;
    int m_frame = 0;
};

FramesBySound soundsIn(const Trace& trace, const Scenario& played)
{
    FramesBySound sounds;
    for (const TraceEvent& event : trace) {
        if (const auto* ran = event.as<traced::ActionRan>();
            ran && ran->code == codeOf(EventAction::PlaySound))
            sounds[played.triggers[ran->trigger].as<EventTrigger>()->actions[ran->slot].number()]
                .push_back(event.frame);
    }
    return sounds;
}

void assertSameSounds(FramesBySound meant, FramesBySound played, int lastFrame)
{
    for (std::int64_t sound = 1; sound < 60; ++sound) {
        RC_LOG() << "sound " << sound << ": " << rc::toString(meant[sound])
                 << rc::toString(played[sound]) << '\n';
        RC_ASSERT(played[sound].size() <= meant[sound].size());
        for (size_t time = 0; time < meant[sound].size(); ++time) {
            const int frame = meant[sound][time];
            if (frame + lag >= lastFrame)
                break;
            RC_ASSERT(time < played[sound].size());
            RC_ASSERT(played[sound][time] >= frame && played[sound][time] <= frame + lag);
        }
    }
}

void assertPlaysAsMeant(const Scenario& designed, const Scenario& exported, Difficulty difficulty,
                        const std::vector<Deed>& deeds)
{
    Play play(exported);
    Reference reference(designed, difficulty);
    for (int frame = 0; frame < playedFrames && !play.session.outcome(); ++frame) {
        for (const Deed& deed : deeds) {
            const auto command =
                deed.frame == frame ? commandFor(deed, designed, play.session) : std::nullopt;
            if (!command || !play.session.apply(*command, &play.trace))
                continue;
            RC_LOG() << frame << ' '
                     << writeCommand(*command, exported, play.session.rules()).toStdString()
                     << '\n';
            reference.apply(deed);
        }
        reference.step(frame);
        play.session.step(&play.trace);
    }
    RC_ASSERT(play.session.mission().crashes.isEmpty());
    const int end = play.session.frame();
    assertSameSounds(reference.sounds, soundsIn(play.trace, exported), end);
    constexpr int longestVerdict = 60 + lag;
    if (play.session.outcome() == Outcome::Won)
        RC_ASSERT(reference.wonAt() && reference.lostAt.value_or(end) >= end - lag);
    else if (play.session.outcome() == Outcome::Lost)
        RC_ASSERT(reference.lostAt.has_value());
    const std::optional<int> decided = reference.lostAt ? reference.lostAt : reference.wonAt();
    RC_ASSERT(decided.value_or(end) + longestVerdict >= end);
}

} // namespace lowering_property

class LoweringPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void theExportPlaysAsMeantAndReopensAsDesigned()
    {
        using namespace lowering_property;
        QVERIFY(rc::check([] {
            const Designer designer;
            const Rules& rules = *stockRules(redAlertRuleset());
            const Difficulty difficulty = anyOf(allDifficulties);
            Scenario scenario = designer.scenario;
            scenario.settings.toInherit = false;
            const ListUse use = listUseOf(scenario, rules);
            RC_PRE(use.triggers <= rules.limits.triggers && use.globals < rules.limits.variables);
            for (const Trigger& trigger : scenario.triggers)
                RC_LOG() << Sentences(scenario, rules).trigger(trigger).toStdString() << '\n';
            RC_LOG() << "difficulty " << static_cast<int>(difficulty) << '\n';

            const Scenario meant = difficulty == Difficulty::Normal
                                       ? scenario
                                       : onDifficulty(scenario, rules, difficulty);
            const Result<Written> written = exportRedAlert(meant, rules, "test.ini");
            RC_ASSERT((written ? QString() : written.error().message).toStdString().empty());
            const Source read = readMission(written->bytes);
            RC_ASSERT(read.flaws.empty());
            RC_ASSERT(renumbered(read.scenario) == renumbered(meant));

            const Scenario& inTheGame = read.asInTheGame();
            RC_ASSERT(!needsLowering(inTheGame));
            for (const Trigger& trigger : inTheGame.triggers) {
                for (const Clause* clause : clausesOf(trigger))
                    RC_ASSERT(findEntry(clause->word) && codeOf(clause->word) < extendedCodeOffset);
            }
            for (const Scenario* checked : {&inTheGame, &read.scenario}) {
                for (const Problem& problem : checkScenario(*checked, rules)) {
                    RC_LOG() << problem.message.toStdString() << '\n';
                    RC_ASSERT(problem.severity != Severity::Error);
                }
            }
            assertPlaysAsMeant(scenario, inTheGame, difficulty, randomDeedsFor(designer.count));
        }));
    }
};

SORTIE_SUITE(LoweringPropertyTest)
#include "lowering_property_test.moc"
