#include "editor/play/campaign/campaign_play.h"

#include "core/play/campaign_run.h"
#include "core/play/trace_text.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/play/campaign/campaign_document.h"
#include "editor/play/campaign/story_card.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/theme.h"

namespace sortie {
namespace {

/// Leads play mode through the open campaign. Between the screens it is an ordinary play-test.
class CampaignPlay : public QObject {
public:
    CampaignPlay(PlayMode& play, CampaignDocument& document)
        : QObject(&play.workbench()), m_workbench(play.workbench()), m_play(play),
          m_document(document)
    {
        m_workbench.canvas().addHud(m_card, Qt::AlignCenter);
        connect(&m_play, &PlayMode::stopped, this, &CampaignPlay::leave);
        connect(&m_play, &PlayMode::refreshed, this, &CampaignPlay::follow);
        connect(&m_play, &PlayMode::controlsChanged, this, &CampaignPlay::follow);
    }

    void start(MissionId first)
    {
        enter(CampaignRun(m_document.campaign(), first, m_play.options()));
    }

private:
    enum class Stage : std::uint8_t { Briefing, Battle, Outcome };

    /// Showing another document stops play, so the run is taken up again only afterwards.
    void enter(const CampaignRun& run)
    {
        m_document.showMission(run.mission(), [this, run] {
            m_run.reset();
            m_play.setShowsOutcome(false);
            m_play.start(run.options());
            m_play.setPaused(true);
            m_run = run;
            showBriefing();
        });
    }

    void leave()
    {
        if (std::exchange(m_run, std::nullopt))
            m_play.setShowsOutcome(true);
        m_card->hide();
    }

    /// The designer may also resume, restart or rewind with the usual controls.
    void follow()
    {
        if (!m_run || !m_play.isPlaying())
            return;
        const Session& session = m_play.session();
        if (session.outcome()) {
            if (std::exchange(m_stage, Stage::Outcome) != Stage::Outcome)
                showOutcome();
        } else if (m_stage == Stage::Outcome
                   || (m_stage == Stage::Briefing
                       && (!m_play.isPaused() || session.state().framesPlayed() > 0))) {
            m_stage = Stage::Battle;
            m_card->hide();
            m_workbench.canvas().setFocus();
        }
    }

    [[nodiscard]] QString title() const { return m_document.titleOf(m_run->mission().id); }

    StoryScreen::Button leaveButton()
    {
        return {Tr::tr("Back to Editing"), [this] { m_play.stop(); }};
    }

    void showBriefing()
    {
        const Session& session = m_play.session();
        m_stage = Stage::Briefing;
        m_card->present(
            {.overline = m_run->campaign().name,
             .heading = title(),
             .text = briefingText(session.scenario(), session.rules()),
             .buttons = {{Tr::tr("Begin"), [this] { m_play.setPaused(false); }}, leaveButton()}});
    }

    void showOutcome()
    {
        const Session& session = m_play.session();
        if (session.outcome() != Outcome::Won) {
            m_card->present(
                {.overline = title(),
                 .heading = Tr::tr("Mission failed"),
                 .colour = severityColour(Severity::Error),
                 .buttons = {{Tr::tr("Try Again"), [this] { enter(CampaignRun(*m_run)); }},
                             leaveButton()}});
            return;
        }
        if (session.scenario().settings.skipScore)
            return goOn();
        const MissionScore score = scoreOf(session);
        m_card->present(
            {.overline = title(),
             .heading = Tr::tr("Mission accomplished"),
             .colour = successColour(),
             .figures = {{Tr::tr("Time"), frameClock(score.frames, session.rules())},
                         {Tr::tr("Units destroyed"), QString::number(score.unitsDestroyed)},
                         {Tr::tr("Buildings destroyed"), QString::number(score.buildingsDestroyed)},
                         {Tr::tr("Credits"), QString::number(score.credits)},
                         {Tr::tr("Units lost"), QString::number(score.unitsLost)},
                         {Tr::tr("Buildings lost"), QString::number(score.buildingsLost)}},
             .buttons = {{Tr::tr("Continue"), [this] { goOn(); }}, leaveButton()}});
    }

    void goOn()
    {
        const std::vector<MissionId> choices = m_run->choicesAfter(m_play.session());
        if (choices.size() == 1)
            return choose(choices.front());
        StoryScreen screen{.overline = m_run->campaign().name, .buttons = {leaveButton()}};
        screen.heading =
            choices.empty() ? Tr::tr("The campaign is over") : Tr::tr("Choose the next mission");
        for (const MissionId id : choices) {
            const QString& offer = m_run->campaign().missions[id].choice;
            screen.choices.push_back(
                {offer.isEmpty() ? m_document.titleOf(id) : offer, [this, id] { choose(id); }});
        }
        m_card->present(screen);
    }

    void choose(MissionId next)
    {
        CampaignRun run = *m_run;
        run.advance(m_play.session(), next);
        // Play mode may be in the middle of announcing the outcome.
        QMetaObject::invokeMethod(
            this, [this, run] { enter(run); }, Qt::QueuedConnection);
    }

    MapWorkbench& m_workbench;
    PlayMode& m_play;
    CampaignDocument& m_document;
    StoryCard* m_card = new StoryCard;
    std::optional<CampaignRun> m_run;
    Stage m_stage = Stage::Battle;
};

} // namespace

std::function<void(MissionId)> installCampaignPlay(PlayMode& play, CampaignDocument& document)
{
    const auto start = std::bind_front(&CampaignPlay::start, new CampaignPlay(play, document));
    const Campaign& campaign = document.campaign();
    play.workbench().addAction({.id = "campaign.play",
                                .title = Tr::tr("Play the Campaign"),
                                .menu = Menu::Play,
                                .section = 65,
                                .available = {When::Editing},
                                .enabled = [&campaign] { return !campaign.missions.isEmpty(); }},
                               [start, &campaign] { start(campaign.missions.atPosition(0).id); });
    return start;
}

} // namespace sortie
