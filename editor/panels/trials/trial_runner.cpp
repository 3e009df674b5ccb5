#include "editor/panels/trials/trial_runner.h"

#include "core/model/references.h"
#include "core/model/tr.h"
#include "core/model/trigger_parts.h"
#include "core/play/script_text.h"
#include "core/project/script_file.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/world.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "editor/play/play_mode.h"

#include <mutex>

namespace sortie {

namespace {

bool isPlayedAlike(const trials::Plan& a, const trials::Plan& b, const Project& project)
{
    return a.options == b.options && a.frames == b.frames
           && writeScript(a.script, project.scenario, *project.rules)
                  == writeScript(b.script, project.scenario, *project.rules);
}

/// A cell or an object that carries the trigger.
std::optional<Cell> cellCarrying(TriggerId id, const Scenario& scenario)
{
    const Trigger* trigger = scenario.triggers.find(id);
    if (const auto* event = trigger ? trigger->as<EventTrigger>() : nullptr;
        event && !event->cells.empty())
        return event->cells.back();
    const auto carrier = std::ranges::find_if(
        scenario.objects, [&](const PlacedObject& object) { return refersTo(object.trigger, id); });
    return carrier == scenario.objects.end() ? std::nullopt : std::optional(carrier->cell());
}

/// What decides who is ahead in a skirmish. Empty in a mission.
QString buildingCountsOf(const Session& session)
{
    const World& world = session.world();
    QStringList counts;
    for (const HouseId seat : world.economy.seats)
        counts << Sentences(session.scenario(), session.rules()).name(seat) + ' '
                      + QString::number(
                          world.house(seat).owned[static_cast<size_t>(ObjectKind::Building)]);
    return counts.isEmpty() ? QString() : Tr::tr("Buildings: %1").arg(counts.join(", "));
}

} // namespace

/// What a trial's thread shares with the window.
struct TrialRunner::Running {
    std::atomic<bool> isWanted = true;
    bool hasEnded = false; ///< Only the window uses it.

    void post(trials::Report report)
    {
        auto shared = std::make_shared<const trials::Report>(std::move(report));
        const std::scoped_lock lock(m_mutex);
        m_report = std::move(shared);
    }

    SharedReport take()
    {
        const std::scoped_lock lock(m_mutex);
        return std::exchange(m_report, nullptr);
    }

private:
    std::mutex m_mutex;
    SharedReport m_report;
};

TrialRunner::TrialRunner(PlayMode& play) : QObject(&play.workbench()), m_play(play)
{
    m_collector.setInterval(150);
    connect(&m_collector, &QTimer::timeout, this, &TrialRunner::collect);
    const MapWorkbench* workbench = &play.workbench();
    connect(workbench, &Workbench::documentAdded, this, [this](const Document* document) {
        connect(document, &QObject::destroyed, this, [this, document] {
            if (const auto gone = m_entries.extract(document); gone && gone.mapped().running)
                gone.mapped().running->isWanted = false;
        });
    });
    connect(workbench, &Workbench::documentChanged, this, [this] {
        m_opening.reset();
        emit changed();
    });
    connect(workbench, &Workbench::scenarioChanged, this, [this] { m_opening.reset(); });
    connect(&play, &PlayMode::started, this, [this] { m_badge.clear(); });
    play.addPainter([this](QPainter& painter, const Viewport& viewport, const Session& session) {
        if (m_badge.isEmpty())
            return;
        const QPointF top(viewport.size.width() / 2.0, 16);
        drawLabel(painter, top, m_badge);
        if (const QString counts = buildingCountsOf(session); !counts.isEmpty())
            drawLabel(painter, top + QPointF(0, labelBox(painter, top, m_badge).height() + 2),
                      counts);
    });
    connect(this, &TrialRunner::changed, workbench, &Workbench::refreshActions);
}

TrialRunner::~TrialRunner() = default;

const TrialRunner::Entry* TrialRunner::entry() const
{
    const auto found = m_entries.find(m_play.workbench().document());
    return found == m_entries.end() ? nullptr : &found->second;
}

bool TrialRunner::isRunning() const
{
    return entry() && entry()->running;
}

const TrialOrder* TrialRunner::lastOrder() const
{
    return entry() ? &entry()->order : nullptr;
}

TrialRunner::SharedReport TrialRunner::report() const
{
    return entry() ? entry()->report : nullptr;
}

TrialRunner::SharedReport TrialRunner::before() const
{
    return entry() ? entry()->before : nullptr;
}

bool TrialRunner::isStale() const
{
    return report() && report()->scenario != m_play.workbench().document()->scenario();
}

void TrialRunner::start(TrialOrder order)
{
    MapWorkbench& workbench = m_play.workbench();
    const Project& project = workbench.document()->project();
    if (!order.scriptPath.isEmpty()) {
        const auto script = readScriptFile(order.scriptPath, project);
        if (!script)
            return workbench.report(script.error());
        order.plan.script = *script;
    }
    stop();
    const bool standsBeside = report() && report()->isOver && report()->runsPlayed() > 0
                              && (isStale() || !isPlayedAlike(report()->plan, order.plan, project));
    Entry& own = m_entries[workbench.document()];
    if (standsBeside)
        own.before = own.report;
    own.order = order;
    own.report = std::make_shared<const trials::Report>(
        trials::emptyReport(project.scenario, project.rules, order.plan));
    own.running = std::make_shared<Running>();

    const auto end = [this, running = own.running] {
        running->hasEnded = true;
        collect();
    };
    workbench.startJob(
        Tr::tr("Running trials"), this,
        [running = own.running, blank = own.report](Job& job) {
            running->post(
                trials::runTrial(blank->scenario, blank->rules, blank->plan,
                                 {.goesOn = [&] { return running->isWanted && !job.isCancelled(); },
                                  .progress =
                                      [&](const trials::Report& soFar) {
                                          job.setProgress(soFar.runsPlayed(), soFar.runsPlanned());
                                          running->post(soFar);
                                      }}));
        },
        end, end);
    m_collector.start();
    emit changed();
}

void TrialRunner::stop()
{
    if (isRunning())
        entry()->running->isWanted = false;
}

void TrialRunner::collect()
{
    bool isAnyRunning = false;
    bool hasNews = false;
    for (auto& [document, own] : m_entries) {
        if (!own.running)
            continue;
        if (SharedReport report = own.running->take()) {
            own.report = std::move(report);
            hasNews = true;
        }
        if (own.running->hasEnded) {
            own.running.reset();
            hasNews = true;
        }
        isAnyRunning = isAnyRunning || own.running;
    }
    if (!isAnyRunning)
        m_collector.stop();
    if (hasNews)
        emit changed();
}

void TrialRunner::showSubject(const trials::Link& link)
{
    MapWorkbench& workbench = m_play.workbench();
    if (link.subject == ElementRef() || !exists(workbench.document()->scenario(), link.subject))
        return;
    workbench.document()->select({link.subject});
    workbench.raisePanel(m_play.isPlaying() ? "why" : "inspector");
}

void TrialRunner::lookAt(const trials::Link& link)
{
    const Session& session = m_play.session();
    const ElementRef subject =
        link.subject == ElementRef() ? wholeOf(session.mission().decided.by) : link.subject;
    const auto* trigger = std::get_if<TriggerId>(&subject);
    const std::optional<Cell> cell = link.where ? link.where->cell
                                     : trigger  ? cellCarrying(*trigger, session.designed())
                                                : std::nullopt;
    if (cell)
        m_play.workbench().canvas().centreOn(centreOf(*cell));
    else if (session.world().has(Feature::Combat) && !session.world().has(Feature::Hero))
        m_play.workbench().canvas().fit(session.world().bounds());
}

void TrialRunner::open(const trials::Link& link)
{
    if (!link.moment)
        return showSubject(link);
    MapWorkbench& workbench = m_play.workbench();
    const trials::Sheet sheet{*report(), report()->usual()};
    const trials::Plan& plan = sheet.report.plan;
    // One frame more, so that what happens in that frame has happened.
    const History::Replay replay{plan.optionsOf(link.difficulty, link.moment->run), plan.script,
                                 std::min(link.moment->frame + 1, plan.frames)};
    const QString title = sheet.text(*link.moment);
    m_opening = std::make_unique<QObject>();
    workbench.runJob(
        title, m_opening.get(),
        [replay, project = workbench.document()->project()](Job& job) {
            return std::make_unique<History>(
                replay.on(project.scenario, project.rules, [&](int frame) {
                    job.setProgress(frame, replay.frame);
                    return !job.isCancelled();
                }));
        },
        [this, &workbench, link, script = plan.script](std::unique_ptr<History> history) {
            const bool isInFront = workbench.panel("trials")->isVisible();
            m_play.takeUp(std::move(*history), script);
            m_play.setShroud(false);
            m_badge = Tr::tr("Trial: seed %1").arg(m_play.session().state().options().seed);
            if (m_play.session().rules().has(Feature::Difficulty))
                m_badge += " · " + difficultyTitle(link.difficulty);
            if (isStale())
                m_badge += " · " + Tr::tr("edited since");
            lookAt(link);
            showSubject(link);
            if (isInFront)
                workbench.raisePanel("trials");
            workbench.canvas().refreshScene();
        });
}

} // namespace sortie
