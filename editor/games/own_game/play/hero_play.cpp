#include "core/triggers/story/story.h"
#include "core/triggers/tile/hero_stats.h"
#include "core/triggers/tile/tile_state.h"
#include "core/world/commands.h"
#include "editor/canvas/canvas.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/panels/tile_field.h"
#include "editor/games/own_game/play/prompt_card.h"
#include "editor/play/play_mode.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>

#include <algorithm>

namespace sortie {
namespace {

const Entity* heroIn(const Session& session)
{
    const Entity* hero = session.world().entities.find(session.state().tiles().hero().entity());
    return hero && hero->isActive() ? hero : nullptr;
}

/// The hero's attributes, and the items that the hero has any of.
class HeroCard : public Card {
public:
    HeroCard()
    {
        setObjectName("hero-card");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        m_grid->setContentsMargins(10, 8, 12, 8);
        m_grid->setVerticalSpacing(3);
        m_grid->addWidget(m_floor, 0, 0, 1, 3);
        hide();
    }

    void showHero(const Document& document, const Session& session)
    {
        const Scenario& scenario = session.scenario();
        if (scenario.definitions.hero.stats != m_stats || session.state().sharedRules() != m_rules)
            rebuild(document, session);
        m_floor->setText(scenario.shown(session.world().floor.name));
        m_floor->setVisible(scenario.floors.size() > 1);
        for (size_t row = 0; row < m_stats.size(); ++row) {
            const std::int64_t value = session.mission().value(m_stats[row].variable);
            const auto& [icon, name, figure] = m_rows[row];
            name->setText(variableTitle(scenario, m_stats[row].variable));
            figure->setText(QString::number(value));
            for (QLabel* label : m_rows[row])
                label->setVisible(value != 0 || m_stats[row].role != StatRole::Item);
        }
        setVisible(scenario.definitions.hero.object && !m_stats.empty());
    }

private:
    void rebuild(const Document& document, const Session& session)
    {
        for (const auto& row : std::exchange(m_rows, {}))
            qDeleteAll(row);
        m_stats = session.scenario().definitions.hero.stats;
        m_rules = session.state().sharedRules();
        for (const HeroStat& stat : m_stats) {
            const auto& [icon, name, figure] =
                m_rows.emplace_back(std::array{plainLabel(), plainLabel(), headingLabel({})});
            const int row = static_cast<int>(m_rows.size());
            icon->setPixmap(tilePixmap(document, stat.icon, 18));
            m_grid->addWidget(icon, row, 0);
            m_grid->addWidget(name, row, 1);
            m_grid->addWidget(figure, row, 2, Qt::AlignRight);
        }
    }

    QGridLayout* m_grid = new QGridLayout(this);
    QLabel* m_floor = headingLabel({});
    std::vector<HeroStat> m_stats;
    SharedRules m_rules;
    std::vector<std::array<QLabel*, 3>> m_rows;
};

class HeroControl : public QObject {
public:
    explicit HeroControl(PlayMode& play)
        : QObject(&play), m_play(play), m_canvas(play.workbench().canvas())
    {
        m_canvas.addHud(m_card, Qt::AlignRight | Qt::AlignVCenter);
        m_canvas.addHud(m_prompt, Qt::AlignHCenter | Qt::AlignBottom);
        play.addInput({std::bind_front(&HeroControl::press, this),
                       std::bind_front(&HeroControl::keyPress, this),
                       std::bind_front(&HeroControl::hints, this)});
        connect(&play, &PlayMode::started, this, &HeroControl::frameFloor);
        connect(&play, &PlayMode::advanced, this, &HeroControl::follow);
        connect(&play, &PlayMode::stopped, this, [this] {
            m_card->hide();
            m_prompt->hide();
        });
    }

private:
    [[nodiscard]] const HeroWalk& walk() const { return m_play.session().state().tiles().hero(); }

    /// With an army to lead, the left button selects as in any other game. The unarmed are none.
    [[nodiscard]] bool heroIsAlone() const
    {
        const World& world = m_play.session().world();
        const Entity* hero = heroIn(m_play.session());
        return hero
               && std::none_of(
                   world.entities.begin(), world.entities.end(), [&](const Entity& other) {
                       return &other != hero && other.isActive() && other.type->isMobile()
                              && other.type->primary && takesPlayersOrders(world, other);
                   });
    }

    [[nodiscard]] std::optional<MouseHints> hints() const
    {
        if (!heroIsAlone())
            return std::nullopt;
        return MouseHints{Tr::tr("Walk there"),
                          {},
                          Tr::tr("Arrows: walk. Enter or a digit: answer. Shift: select.")};
    }

    bool press(const Pointer& pointer)
    {
        const bool walks = pointer.isLeft()
                               ? heroIsAlone() && !pointer.shift()
                               : heroIn(m_play.session()) && m_play.selection().empty();
        if (walks) {
            m_steps.clear();
            m_play.give(commands::Walk{pointer.cell});
        }
        return walks;
    }

    bool keyPress(const QKeyEvent& event)
    {
        constexpr qsizetype mostStepsAhead = 4;
        if (m_prompt->takeKey(event))
            return true;
        const auto step = arrowStep(event);
        if (!step || !heroIn(m_play.session()) || event.modifiers().testFlag(Qt::ShiftModifier))
            return false;
        // A held key adds nothing while the hero moves, so letting go stops on the spot.
        if (event.isAutoRepeat() ? walk().isResting() && m_steps.isEmpty()
                                 : m_steps.size() < mostStepsAhead)
            m_steps << *step;
        takeNextStep();
        return true;
    }

    void takeNextStep()
    {
        const bool stepIsPending = walk().route().size() == 1 || walk().isRunningTriggers();
        if (m_steps.isEmpty() || stepIsPending)
            return;
        const QPoint step = m_steps.takeFirst();
        const Cell goal = walk().footing(m_play.session().world()).moved(step.x(), step.y());
        if (m_play.session().world().floor.rect().contains(goal))
            m_play.give(commands::Walk{goal});
    }

    /// A small floor is shown whole beside the hero's card, and a large one closely enough to walk
    /// on.
    void frameFloor()
    {
        constexpr double leastScale = 24;
        m_steps.clear();
        m_floor = m_play.session().state().floor();
        const Entity* hero = heroIn(m_play.session());
        if (!hero)
            return;
        m_card->showHero(*m_play.workbench().document(), m_play.session());
        CellRect cells = m_play.session().world().bounds();
        const int card = m_card->sizeHint().width();
        cells.width += cells.width * card / std::max(card + 1, m_canvas.width() - card) + 1;
        m_canvas.fit(cells);
        if (m_canvas.view().scale < leastScale * 0.7)
            m_canvas.setView({inCells(hero->position), leastScale});
        m_heroAt = hero->position;
    }

    void keepHeroInSight(const Entity& hero)
    {
        const QRectF shown = m_canvas.viewport().shown();
        const QRectF calm = shown.marginsRemoved(
            {shown.width() / 4, shown.height() / 4, shown.width() / 4, shown.height() / 4});
        const CellRect map = m_play.session().world().bounds();
        const auto shift = [](double at, double low, double high, double roomBefore,
                              double roomAfter) {
            return std::clamp(at - std::clamp(at, low, high), -std::max(roomBefore, 0.0),
                              std::max(roomAfter, 0.0));
        };
        const QPointF at = inCells(hero.position);
        const QPointF by(shift(at.x(), calm.left(), calm.right(), shown.left() - map.x,
                               map.right() - shown.right()),
                         shift(at.y(), calm.top(), calm.bottom(), shown.top() - map.y,
                               map.bottom() - shown.bottom()));
        m_canvas.setView({m_canvas.view().centre + by, m_canvas.view().scale});
    }

    void follow()
    {
        if (!m_play.isPlaying())
            return;
        const Session& session = m_play.session();
        const Document& document = *m_play.workbench().document();
        m_card->showHero(document, session);
        if (session.state().floor() != m_floor)
            frameFloor();
        const Entity* hero = heroIn(session);
        if (hero && std::exchange(m_heroAt, hero->position) != hero->position)
            keepHeroInSight(*hero);
        if (m_prompt->isHidden() && session.state().story().prompt()) {
            // On the side where it does not cover the hero.
            const bool isLow = hero && inCells(hero->position).y() > m_canvas.view().centre.y();
            m_canvas.addHud(m_prompt, Qt::AlignHCenter | (isLow ? Qt::AlignTop : Qt::AlignBottom));
        }
        m_prompt->showPrompt(document, session.state());
        if (!hero || session.state().story().prompt() || session.outcome()
            || session.frame() < m_play.history()->furthestFrame())
            m_steps.clear();
        takeNextStep();
    }

    PlayMode& m_play;
    Canvas& m_canvas;
    HeroCard* m_card = new HeroCard;
    PromptCard* m_prompt = new PromptCard([this](const Command& command) { m_play.give(command); });
    QList<QPoint> m_steps; ///< Keys that were pressed faster than the hero walks.
    FloorId m_floor;
    Point m_heroAt;
};

} // namespace

void installHeroPlay(PlayMode& play)
{
    new HeroControl(play);
}

} // namespace sortie
