#include "editor/play/debugger/why_panel.h"

#include "core/analysis/why/explainer.h"
#include "core/model/references.h"
#include "core/model/tr.h"
#include "core/model/trigger_parts.h"
#include "core/rules/vocabulary/phrases.h"
#include "core/triggers/event/event_schedule.h"
#include "core/world/objects.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/debugger/finding_look.h"
#include "editor/play/play_mode.h"

#include <QEvent>
#include <QRegularExpression>
#include <QScrollBar>

#include <algorithm>
#include <map>

namespace sortie {
namespace {

/// The entity that stands for an element in the running world.
const Entity* entityFor(const ElementRef& element, const World& world)
{
    if (const auto* cell = std::get_if<Cell>(&element))
        return findEntity(world, *cell);
    if (const auto* object = std::get_if<ObjectId>(&element))
        return findEntity(world, *object);
    for (const LiveTeam& team : world.teams) {
        if (ElementRef(team.type->id) == element && !team.members.empty())
            return world.entities.find(team.members.front());
    }
    return nullptr;
}

std::optional<ElementRef> elementAskedAbout(const Question& question)
{
    return std::visit(
        []<class Kind>(Kind subject) -> std::optional<ElementRef> {
            if constexpr (std::is_same_v<Kind, std::monostate> || std::is_same_v<Kind, EventId>)
                return std::nullopt;
            else
                return subject;
        },
        question);
}

} // namespace

WhyPanel::WhyPanel(PlayMode& play) : m_play(play)
{
    setObjectName("play.why");
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { std::function(m_links.at(link.fragment().toUInt()))(); });
    connect(&play, &PlayMode::refreshed, this, &WhyPanel::refresh);
    connect(&play, &PlayMode::controlsChanged, this, &WhyPanel::followPlaySelection);
    connect(&play, &PlayMode::started, this, &WhyPanel::followDocumentSelection);
    connect(&play, &PlayMode::rewritten, this, [this] {
        m_earlier.clear();
        if (std::holds_alternative<EventId>(m_subject) || !m_play.history())
            m_subject = {};
    });
    connect(&play.workbench(), &Workbench::selectionChanged, this,
            &WhyPanel::followDocumentSelection);
}

void WhyPanel::ask(Question subject)
{
    m_play.workbench().raisePanel("why");
    setSubject(subject);
}

void WhyPanel::follow(const ElementRef& link)
{
    const ElementRef element = wholeOf(link);
    MapWorkbench& workbench = m_play.workbench();
    const Entity* entity =
        m_play.isPlaying() ? entityFor(element, m_play.session().world()) : nullptr;
    const auto* cell = std::get_if<Cell>(&element);
    // The last run can name what has been deleted since. A global needs no row.
    if (!cell
        && (std::holds_alternative<VariableId>(element)
            || exists(workbench.document()->scenario(), element)))
        workbench.document()->reveal(element);
    if (entity) {
        m_lastSelected = entity->id;
        workbench.canvas().centreOn(entity->centre());
        m_play.select({entity->id});
    } else if (cell) {
        workbench.canvas().centreOn(centreOf(*cell));
    }
    workbench.raisePanel("why");
}

void WhyPanel::setSubject(Question subject)
{
    if (std::exchange(m_subject, subject) != subject)
        verticalScrollBar()->setValue(0);
    refresh();
}

void WhyPanel::followDocumentSelection()
{
    const Document* document = m_play.workbench().document();
    if (!document || document->selection().empty())
        return setSubject({});
    std::visit(
        [this]<class Element>(const Element& element) {
            if constexpr (std::is_constructible_v<Question, Element>)
                setSubject(element);
        },
        document->selection().back());
}

void WhyPanel::followPlaySelection()
{
    const std::vector<const Entity*> selection = m_play.selection();
    const EntityId selected = selection.size() == 1 ? selection.front()->id : noEntity;
    if (std::exchange(m_lastSelected, selected) == selected || selected == noEntity)
        return;
    const PlayState& state = m_play.session().state();
    if (const LiveTeam* team = findTeam(state.world(), selection.front()->team);
        team && team->type->id != gamesOwnTeam)
        setSubject(team->type->id);
    else if (const auto trigger = state.events().triggerOn(state.floor(), selected))
        setSubject(*trigger);
}

void WhyPanel::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    refresh();
}

void WhyPanel::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void WhyPanel::refresh()
{
    if (!isVisible())
        return;
    QString html = answerHtml();
    if (html == m_html)
        return;
    m_html = std::move(html);
    const int scrolled = verticalScrollBar()->value();
    setHtml(m_html);
    verticalScrollBar()->setValue(scrolled);
}

void WhyPanel::goBack()
{
    const Question earlier = m_earlier.back();
    m_earlier.pop_back();
    if (const auto element = elementAskedAbout(earlier))
        follow(*element);
    setSubject(earlier);
}

QString WhyPanel::anchorHtml(const QString& text, std::function<void()> act)
{
    m_links.push_back(std::move(act));
    return QString("<a href='#%1' style='text-decoration:none; color:%2'>%3</a>")
        .arg(QString::number(m_links.size() - 1), palette().link().color().name(),
             text.toHtmlEscaped());
}

QString WhyPanel::shortcutsHtml()
{
    QStringList links;
    if (!m_earlier.empty())
        links.append(anchorHtml("‹ " + Tr::tr("Back"), [this] { goBack(); }));
    if (const auto element = elementAskedAbout(m_subject)) {
        links.append(anchorHtml(Tr::tr("Edit"), [this, element] {
            follow(*element);
            m_play.workbench().raisePanel("inspector");
        }));
    }
    if (!std::holds_alternative<std::monostate>(m_subject))
        links.append(anchorHtml(Tr::tr("What wins?"), [this] { setSubject({}); }));
    return links.isEmpty() ? QString()
                           : "<p style='margin-top:0; margin-bottom:8px'>"
                                 + links.join(" &nbsp;·&nbsp; ") + "</p>";
}

QString WhyPanel::answerHtml()
{
    const auto faint = [this](const QString& text) {
        return QString("<p style='color:%1; margin-top:0; margin-bottom:8px'>%2</p>")
            .arg(palette().placeholderText().color().name(QColor::HexArgb), text.toHtmlEscaped());
    };
    m_links.clear();
    if (!m_play.history())
        return faint(
            Tr::tr("Play the mission, then select a trigger or a team to see what it waits for."));

    const Session& session = m_play.session();
    Explainer why(session, m_play.history()->trace());
    const Explanation answer = why.answer(m_subject);

    QString html = shortcutsHtml();
    if (!m_play.isPlaying())
        html += faint(Tr::tr("From the last run, at %1.").arg(why.clock(session.frame())));
    const auto* id = std::get_if<TriggerId>(&m_subject);
    if (const Trigger* trigger = id ? session.designed().triggers.find(wholeOf(*id)) : nullptr)
        html += faint(why.sentences().trigger(*trigger));
    html += statementHtml(answer, why.sentences(), 0);
    if (std::holds_alternative<std::monostate>(m_subject))
        html +=
            "<br>" + faint(Tr::tr("Select a row of a table or a line of the log to ask about it."));
    return html;
}

QString WhyPanel::statementHtml(const Explanation& statement, const Sentences& sentences, int depth)
{
    constexpr int indent = 10;
    const QColor colour = findingColour(statement.finding);
    const QString text = linkedHtml(statement, sentences);
    QString html =
        QString("<table cellspacing=0 cellpadding=0 style='margin-left:%1px; margin-top:%5px'>"
                "<tr><td width=16 style='color:%2'><b>%3</b></td><td>%4</td></tr></table>")
            .arg(QString::number(std::min(depth, 8) * indent),
                 (colour.isValid() ? colour : palette().text().color()).name(),
                 findingSign(statement.finding), depth == 0 ? "<b>" + text + "</b>" : text,
                 depth == 0 ? "8" : "4");
    for (const Explanation& cause : statement.causes)
        html += statementHtml(cause, sentences, depth + 1);
    return html;
}

QString WhyPanel::linkedHtml(const Explanation& statement, const Sentences& sentences)
{
    const QString text = closedUp(statement.text);
    // Each link goes on the first place where its name stands as a whole word.
    std::map<qsizetype, std::pair<qsizetype, ElementRef>> places;
    for (const ElementRef& link : statement.links) {
        if (std::holds_alternative<std::monostate>(link) || std::holds_alternative<HouseId>(link))
            continue;
        const QString name = QRegularExpression::escape(closedUp(sentences.name(link)));
        const auto match = QRegularExpression("(?<!\\w)" + name + "(?!\\w)").match(text);
        if (match.hasMatch())
            places.try_emplace(match.capturedStart(), match.capturedLength(), link);
    }

    QString html;
    qsizetype done = 0;
    for (const auto& [start, place] : places) {
        if (start < done)
            continue;
        html += text.mid(done, start - done).toHtmlEscaped()
                + anchorHtml(text.mid(start, place.first), [this, element = place.second] {
                      const Question before = m_subject;
                      follow(element);
                      if (m_subject != before)
                          m_earlier.push_back(before);
                      refresh();
                  });
        done = start + place.first;
    }
    return html + text.mid(done).toHtmlEscaped();
}

} // namespace sortie
