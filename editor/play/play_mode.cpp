#include "editor/play/play_mode.h"

#include "core/model/references.h"
#include "core/play/progress.h"
#include "core/play/seats.h"
#include "core/rules/scan/numbers.h"
#include "core/triggers/scan/scan_schedule.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/orders/order_tool.h"
#include "editor/play/play_scene.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>

#include <algorithm>
#include <chrono>
#include <map>

namespace sortie {
namespace {

using namespace std::chrono_literals;

constexpr auto playTickInterval = 16ms;
constexpr auto playTickBudget = 12ms; ///< The rest of a tick is for drawing and input.
constexpr auto panelRefreshInterval = 200ms;
constexpr auto replayDelay = 250ms; ///< Lets a run of typing end first.

constexpr double leastOpeningScale = 24;
constexpr double leastFramedScale = 14; ///< Below it, the view is an overview.

/// Where the game opens its view: at Home or the start location, or else on the player's forces.
std::optional<Point> openingViewOf(const Session& session)
{
    const Waypoint* home = session.scenario().waypoints.find(homeWaypoint);
    const World& world = session.world();
    if (home && world.rules->has(Feature::HomeWaypoint) && !session.scenario().settings.multiplayer)
        return centreOf(home->cell);
    for (const PlacedObject& object : session.scenario().objects) {
        if (object.house != world.player || !world.rules->has(Feature::UnitNumbers))
            continue;
        if (const ObjectType* type = world.rules->findType(object.type);
            type && type->code == startLocationUnit)
            return object.position;
    }
    const auto own = std::ranges::find_if(world.entities, [&](const Entity& entity) {
        return entity.house == world.player && entity.isActive();
    });
    return own == world.entities.end() ? std::nullopt : std::optional(own->centre());
}

} // namespace

struct PlayMode::Parts {
    explicit Parts(PlayMode& play) : scene(play), tool(play) {}

    PlayScene scene;
    OrderTool tool;
    QTimer ticker;
    QTimer refresher;
    QTimer replayer;
    QElapsedTimer clock;
    double framesDue = 0;
    bool seeksFiring = false;
    QSet<TriggerId> incessant; ///< Those that fire in every frame, where seeking does not stop.
    Script script;
    Selection selectionBefore;
    QPointer<const Document> owner;                               ///< Of the present run.
    std::map<const Document*, std::unique_ptr<History>> lastRuns; ///< Of the other tabs.
    std::map<const Document*, PlayOptions> lastOptions;

    /// A run that goes on when its tab comes back.
    struct Suspended {
        Scenario scenario;
        Script script;
        bool isStale = false;
    };
    std::map<const Document*, Suspended> suspended;

    bool isStale = false;            ///< The scenario has changed since the run was played.
    std::unique_ptr<QObject> replay; ///< Lives while a job replays. Deleting it drops the answer.
    std::shared_ptr<std::atomic<bool>> isReplayWanted;
    std::vector<std::function<void()>> afterReplay;

    void dropReplay()
    {
        replayer.stop();
        if (replay)
            *isReplayWanted = false;
        replay.reset();
    }
};

PlayMode::PlayMode(MapWorkbench& workbench)
    : QObject(&workbench), m_workbench(workbench), m_parts(std::make_unique<Parts>(*this))
{
    m_parts->ticker.setInterval(playTickInterval);
    m_parts->ticker.setTimerType(Qt::PreciseTimer);
    m_parts->refresher.setInterval(panelRefreshInterval);
    m_parts->refresher.setSingleShot(true);
    m_parts->replayer.setInterval(replayDelay);
    m_parts->replayer.setSingleShot(true);
    connect(&m_parts->ticker, &QTimer::timeout, this, &PlayMode::tick);
    connect(&m_parts->refresher, &QTimer::timeout, this, &PlayMode::refreshed);
    connect(&m_parts->replayer, &QTimer::timeout, this, &PlayMode::replayEdits);
    connect(this, &PlayMode::controlsChanged, &workbench, &Workbench::refreshActions);

    // A run must not go on unseen behind a pick.
    connect(&workbench.canvas(), &Canvas::sceneChanged, this, [this] {
        if (m_playing && !m_paused && m_workbench.canvas().hasTemporaryTool()
            && m_workbench.canvas().scene() != &m_parts->scene)
            setPaused(true);
    });
    connect(&workbench, &Workbench::modeChanged, this, [this](Mode mode) {
        if (mode == Mode::Edit)
            leave();
    });
    connect(&workbench, &Workbench::documentChanged, this, &PlayMode::switchRun);
    connect(&workbench, &Workbench::documentAdded, this, [this](const Document* document) {
        connect(document, &QObject::destroyed, this, [this, document] {
            m_parts->lastRuns.erase(document);
            m_parts->lastOptions.erase(document);
            m_parts->suspended.erase(document);
        });
    });
    connect(&workbench, &Workbench::documentAboutToChange, this, [this] {
        if (const Document* document = m_workbench.document(); m_playing && !session().outcome())
            m_parts->suspended[document] = {document->scenario(), m_parts->script,
                                            m_parts->isStale};
    });
    connect(&workbench, &Workbench::scenarioChanged, this, [this] {
        if (!m_playing)
            return;
        setPaused(true);
        m_parts->dropReplay();
        m_parts->isStale = true;
        m_parts->replayer.start();
    });
}

PlayMode::~PlayMode() = default;

void PlayMode::setOptions(PlayOptions options)
{
    m_options = std::move(options);
    m_workbench.setDifficulty(m_options.difficulty);
    emit controlsChanged();
}

void PlayMode::start(const PlayOptions& options, Script script)
{
    const Document* document = m_workbench.document();
    if (!document)
        return;
    History history(Session(document->scenario(), document->project().rules,
                            withEveryStartTaken(options, document->scenario())),
                    script);
    begin(std::move(history), std::move(script), false);
}

void PlayMode::takeUp(History history, Script script)
{
    begin(std::move(history), std::move(script), true);
}

void PlayMode::begin(History history, Script script, bool paused)
{
    const Document* document = m_workbench.document();
    Canvas& canvas = m_workbench.canvas();
    canvas.cancelDrag();
    m_parts->dropReplay();
    m_parts->isStale = false;
    m_parts->afterReplay.clear();
    m_parts->suspended.erase(document);
    m_parts->script = std::move(script);
    m_history = std::make_unique<History>(std::move(history));
    m_view.selected.clear();
    emit rewritten();

    if (!m_playing)
        enter();
    // A view that the designer has framed round the opening stays.
    const std::optional<Point> opening = openingViewOf(session());
    if (canvas.view().scale < leastFramedScale
        || (opening && !canvas.viewport().shown().contains(inCells(*opening)))) {
        if (canvas.view().scale < leastFramedScale)
            canvas.setView({canvas.view().centre, leastOpeningScale});
        lookAtHome();
    }
    canvas.setFocus();
    emit started();
    setPaused(paused);
    announce();
    emit refreshed();
}

void PlayMode::enter()
{
    m_playing = true;
    m_parts->selectionBefore = m_workbench.document()->selection();
    m_workbench.canvas().takeOver(m_parts->scene, m_parts->tool);
    m_workbench.setMode(Mode::Play);
}

void PlayMode::resume(const Document* document)
{
    if (document != m_workbench.document() || !m_history)
        return;
    auto left = m_parts->suspended.extract(document);
    if (!left)
        return;
    m_parts->script = std::move(left.mapped().script);
    m_parts->isStale = left.mapped().isStale || left.mapped().scenario != document->scenario();
    enter();
    emit started();
    setPaused(true);
    if (m_parts->isStale)
        replayEdits();
}

bool PlayMode::isReplaying() const
{
    return m_parts->isStale;
}

void PlayMode::restart()
{
    if (m_history)
        start(PlayOptions(session().state().options()), m_parts->script);
}

void PlayMode::stop()
{
    m_workbench.setMode(Mode::Edit);
}

void PlayMode::leave()
{
    if (!std::exchange(m_playing, false))
        return;
    m_parts->ticker.stop();
    m_parts->dropReplay();
    m_parts->isStale = false;
    m_parts->afterReplay.clear();
    m_view.selected.clear();
    m_workbench.canvas().handBack();

    Document& document = *m_workbench.document();
    Selection selection = std::move(m_parts->selectionBefore);
    std::erase_if(selection, [&](const ElementRef& was) {
        return !std::holds_alternative<VariableId>(was) && !exists(document.scenario(), was);
    });
    document.select(std::move(selection));
    emit stopped();
    emit refreshed();
}

void PlayMode::switchRun(const Document* document)
{
    if (m_parts->owner) {
        m_parts->lastRuns[m_parts->owner] = std::move(m_history);
        m_parts->lastOptions[m_parts->owner] = m_options;
    }
    m_parts->owner = document;
    setRate(1);
    m_history = document ? std::move(m_parts->lastRuns[document]) : nullptr;
    // Who plays, and from where, belongs to the map.
    const PlayOptions& own = m_parts->lastOptions[document];
    m_options.playedHouse = own.playedHouse;
    m_options.players = own.players;
    m_options.starts = own.starts;
    m_options.countries = own.countries;
    // Queued, as the canvas does not show that document yet.
    if (m_parts->suspended.contains(document))
        QTimer::singleShot(0, this, [this, document] { resume(document); });
    emit rewritten();
    emit refreshed();
}

void PlayMode::setPaused(bool paused)
{
    // The keys that steer the run must not go to a form. This also ends a field's edit.
    if (Canvas& canvas = m_workbench.canvas(); m_playing && !paused) {
        if (canvas.scene() != &m_parts->scene)
            canvas.endTemporaryTool();
        canvas.setFocus();
    }
    if (!m_playing || (!paused && waitsForReplay([this] { setPaused(false); })))
        return;
    m_paused = paused || session().outcome();
    m_parts->seeksFiring = false;
    m_parts->framesDue = 0;
    m_view.between = 1;
    if (m_paused) {
        m_parts->ticker.stop();
        announce();
    } else {
        m_parts->clock.start();
        m_parts->ticker.start();
    }
    emit controlsChanged();
}

void PlayMode::setRate(int rate)
{
    m_rate = std::clamp(rate, 1, maxRate);
    emit controlsChanged();
}

void PlayMode::step()
{
    if (!m_playing || waitsForReplay([this] { step(); }))
        return;
    runFrame();
    setPaused(true);
}

void PlayMode::seek(int frame)
{
    if (!m_playing || waitsForReplay([this, frame] { seek(frame); }))
        return;
    const bool wasOver = session().outcome().has_value();
    m_history->seek(frame);
    setPaused(true);
    if (session().outcome() && !wasOver)
        emit ended(*session().outcome());
}

void PlayMode::runToNextFiring()
{
    if (waitsForReplay([this] { runToNextFiring(); }))
        return;
    setPaused(false);
    m_parts->seeksFiring = m_playing && !m_paused;
    m_parts->incessant.clear();
    if (!m_parts->seeksFiring)
        return;
    for (const auto& [trigger, firings] : session().mission().firings.asKeyValueRange()) {
        if (firings.last.frame == session().frame() - 1 && firings.count > 1)
            m_parts->incessant.insert(trigger);
    }
}

bool PlayMode::give(const Command& command)
{
    if (!m_playing)
        return false;
    if (waitsForReplay([this, command] { give(command); }))
        return true;
    const bool branches = m_history->traceSoFar().size() < m_history->trace().size()
                          || session().frame() < m_history->furthestFrame();
    const size_t known = m_history->traceSoFar().size();
    if (const Result<void> result = m_history->give(command); !result) {
        m_workbench.showStatus(result.error().message);
        return false;
    }
    if (branches)
        emit rewritten();
    if (!goesOnAfter(known))
        setPaused(true);
    announce();
    return true;
}

void PlayMode::select(std::vector<EntityId> entities)
{
    m_view.selected = std::move(entities);
    m_workbench.canvas().update();
    emit controlsChanged();
}

std::vector<const Entity*> PlayMode::selection() const
{
    std::vector<const Entity*> living;
    for (const EntityId id : m_view.selected) {
        if (const Entity* entity = session().world().entities.find(id);
            entity && entity->isActive())
            living.push_back(entity);
    }
    return living;
}

void PlayMode::setShroud(bool shown)
{
    m_view.shroud = shown;
    m_workbench.canvas().refreshScene();
    emit controlsChanged();
}

void PlayMode::lookAtHome()
{
    const auto opening = openingViewOf(session());
    if (!opening)
        return;
    // Like the game, it shows as little as it can of what lies beyond the edge.
    Canvas& canvas = m_workbench.canvas();
    const QSizeF shown = canvas.viewport().shown().size();
    const CellRect map = m_parts->scene.extent();
    const auto within = [](double wanted, double start, double length, double seen) {
        const double margin = std::min(length, seen) / 2;
        return std::clamp(wanted, start + margin, start + length - margin);
    };
    canvas.setView({{within(inCells(*opening).x(), map.x, map.width, shown.width()),
                     within(inCells(*opening).y(), map.y, map.height, shown.height())},
                    canvas.view().scale});
}

void PlayMode::tick()
{
    // Frames that do not fit into a tick are dropped, so the window stays responsive.
    const double seconds = static_cast<double>(m_parts->clock.restart()) / 1000;
    double& due = m_parts->framesDue;
    // With a game speed, its seconds pass faster or slower.
    const double framesPerSecond =
        session().scenario().has(Feature::GameSpeeds)
            ? 1000.0 / frameMilliseconds(session().state().options().speed)
            : session().rules().framesPerSecond;
    due += std::min(seconds, 0.25) * m_rate * framesPerSecond;
    const QDeadlineTimer deadline(playTickBudget, Qt::PreciseTimer);
    while (due >= 1 || m_parts->seeksFiring) {
        due = std::max(0.0, due - 1);
        if (!runFrame())
            return setPaused(true);
        if (deadline.hasExpired()) {
            due = std::min(due, 1.0);
            break;
        }
    }
    m_view.between = due;
    announce();
}

bool PlayMode::runFrame()
{
    if (session().outcome())
        return false;
    const size_t known = m_history->traceSoFar().size();
    m_history->step();
    if (const auto& jump = session().mission().viewJump;
        jump && jump->frame == session().frame() - 1)
        m_workbench.canvas().centreOn(centreOf(jump->cell));
    return goesOnAfter(known);
}

bool PlayMode::goesOnAfter(size_t knownEvents)
{
    const auto fresh = m_history->traceSoFar().subspan(knownEvents);
    const auto hit = std::ranges::find_if(fresh, [this](const TraceEvent& event) {
        const auto* fired = m_parts->seeksFiring ? event.as<traced::Fired>() : nullptr;
        return (fired && !isPlumbing(event, session().state())
                && !m_parts->incessant.contains(fired->trigger))
               || (m_breaks && m_breaks(event));
    });
    const bool breaks = hit != fresh.end();
    if (breaks)
        emit pausedAt(*hit);

    // Queued, because a campaign answers by starting another run.
    const std::optional<Outcome> outcome = session().outcome();
    if (outcome) {
        QTimer::singleShot(0, this, [this, outcome] {
            if (m_playing && session().outcome() == outcome)
                emit ended(*outcome);
        });
    }
    return !breaks && !outcome;
}

void PlayMode::announce()
{
    if (m_paused)
        m_workbench.canvas().refreshScene();
    else
        m_workbench.canvas().refreshCells(m_parts->scene.extent());
    emit advanced();
    if (m_paused) {
        m_parts->refresher.stop();
        emit refreshed();
    } else if (!m_parts->refresher.isActive()) {
        m_parts->refresher.start();
    }
}

bool PlayMode::waitsForReplay(std::function<void()> then)
{
    if (!m_parts->isStale)
        return false;
    m_parts->afterReplay.push_back(std::move(then));
    if (!m_parts->replay)
        replayEdits();
    return true;
}

void PlayMode::replayEdits()
{
    m_parts->dropReplay();
    m_parts->replay = std::make_unique<QObject>();
    m_parts->isReplayWanted = std::make_shared<std::atomic<bool>>(true);
    m_workbench.runJob(
        Tr::tr("Replaying with the edits"), m_parts->replay.get(),
        [replay = m_history->replay(), project = m_workbench.document()->project(),
         isWanted = m_parts->isReplayWanted](Job& job) {
            return std::make_unique<History>(
                replay.on(project.scenario, project.rules, [&](int frame) {
                    job.setProgress(frame, replay.frame);
                    return *isWanted && !job.isCancelled();
                }));
        },
        [this](std::unique_ptr<History> replay) {
            m_parts->replay.release()->deleteLater();
            adoptReplay(std::move(replay));
        },
        [this] {
            m_parts->replay.release()->deleteLater();
            m_parts->afterReplay.clear();
        });
}

void PlayMode::adoptReplay(std::unique_ptr<History> replay)
{
    m_parts->isStale = false;
    const auto before = std::exchange(m_history, std::move(replay));

    // Ids can differ in the new run; origins do not.
    std::vector<EntityId> selected;
    for (const EntityId id : m_view.selected) {
        const Entity* old = before->session().world().entities.find(id);
        if (const Entity* entity = old ? findEntity(session().world(), nameOf(*old)) : nullptr)
            selected.push_back(entity->id);
    }
    emit rewritten();
    select(std::move(selected));
    announce();
    emit replayed(*before);
    for (const std::function<void()>& then : std::exchange(m_parts->afterReplay, {}))
        then();
}

} // namespace sortie
