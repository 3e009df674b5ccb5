#include "core/model/tr.h"
#include "core/play/progress.h"
#include "core/play/trace_text.h"
#include "editor/canvas/marks.h"
#include "editor/play/debugger/panels.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/small_widgets.h"
#include "editor/widgets/theme.h"

#include <QHBoxLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QTextDocument>
#include <QToolTip>

#include <algorithm>
#include <array>

namespace sortie {
namespace {

enum class TimelineMark : std::uint8_t { Firing, Change, Command, Warning, Count };

std::optional<TimelineMark> timelineMarkOf(const TraceEvent& event, const Session& session)
{
    if (isPlumbing(event, session.state()))
        return {};
    if (event.as<traced::Fired>())
        return TimelineMark::Firing;
    if (event.as<traced::VariableChanged>() || event.as<traced::TeamCreated>()
        || event.as<traced::Story>())
        return TimelineMark::Change;
    if (event.as<traced::Commanded>())
        return TimelineMark::Command;
    if (event.as<traced::Remark>() || event.as<traced::Ended>())
        return TimelineMark::Warning;
    return {};
}

/// A slider over the run's frames, with a mark for each event.
class Timeline : public QSlider {
public:
    explicit Timeline(PlayMode& play) : QSlider(Qt::Horizontal), m_play(play)
    {
        setObjectName("play.timeline");
        setAccessibleName(Tr::tr("Time Slider"));
        setMinimumHeight(26);
        connect(this, &QSlider::actionTriggered, this, [this] { m_play.seek(sliderPosition()); });
        connect(&play, &PlayMode::rewritten, this, [this] {
            m_marks = {};
            m_read = 0;
        });
        connect(&play, &PlayMode::refreshed, this, &Timeline::refresh);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        setSliderDown(true);
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (isSliderDown())
            m_play.seek(frameAt(event->position().x()));
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override { setSliderDown(false); }

    bool event(QEvent* event) override
    {
        if (event->type() != QEvent::ToolTip || !m_play.history())
            return QSlider::event(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), Qt::convertFromPlainText(eventsNear(help->x())),
                           this);
        return true;
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!m_play.history())
            return;
        QPainter painter(this);
        const double middle = height() / 2.0;
        const auto fillTrack = [&](int frame, const QColor& colour) {
            painter.fillRect(QRectF(inset, middle - 2, xOf(frame) - inset, 4), colour);
        };
        fillTrack(maximum(), palette().mid().color());
        fillTrack(m_play.history()->furthestFrame(), withAlpha(palette().link().color(), 90));
        fillTrack(value(), palette().link().color());

        paintMarks(painter, TimelineMark::Change, palette().link().color(), middle + 4);
        paintMarks(painter, TimelineMark::Command, palette().placeholderText().color(), middle + 4);
        paintMarks(painter, TimelineMark::Firing, successColour(), middle - 11);
        paintMarks(painter, TimelineMark::Warning, severityColour(Severity::Warning), middle + 4);

        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(palette().link(), hasFocus() ? 3 : 2));
        painter.setBrush(palette().base());
        painter.drawEllipse(QPointF(xOf(value()), middle), 5, 5);
    }

private:
    static constexpr int inset = 8;

    [[nodiscard]] double xOf(int frame) const
    {
        return inset
               + double(frame - minimum()) * (width() - 2 * inset)
                     / std::max(1, maximum() - minimum());
    }

    [[nodiscard]] int frameAt(double x) const
    {
        const double share = std::clamp((x - inset) / std::max(1, width() - 2 * inset), 0.0, 1.0);
        return minimum() + qRound(share * (maximum() - minimum()));
    }

    void paintMarks(QPainter& painter, TimelineMark kind, const QColor& colour, double top) const
    {
        const std::vector<int>& frames = m_marks.at(static_cast<size_t>(kind));
        for (auto mark = frames.begin(); mark != frames.end();) {
            const double x = xOf(*mark);
            painter.fillRect(QRectF(x - 1, top, 2, 7), colour);
            mark = std::lower_bound(mark + 1, frames.end(), frameAt(x + 1));
        }
    }

    [[nodiscard]] QString eventsNear(int x) const
    {
        constexpr int reach = 4;
        constexpr int mostLines = 9;
        const Session& session = m_play.session();
        const Trace& trace = m_play.history()->trace();
        QStringList lines{frameClock(frameAt(x) - minimum(), session.rules())};
        auto event = std::ranges::lower_bound(trace, frameAt(x - reach), {}, &TraceEvent::frame);
        for (;
             event != trace.end() && event->frame <= frameAt(x + reach) && lines.size() < mostLines;
             ++event) {
            if (timelineMarkOf(*event, session))
                lines.append(eventSentence(*event, session.scenario(), session.rules()));
        }
        return lines.join('\n');
    }

    void refresh()
    {
        const History* history = m_play.history();
        if (!history)
            return;
        for (const Trace& trace = history->trace(); m_read < trace.size(); ++m_read) {
            const auto kind = timelineMarkOf(trace[m_read], m_play.session());
            std::vector<int>* frames = kind ? &m_marks.at(static_cast<size_t>(*kind)) : nullptr;
            if (frames && (frames->empty() || frames->back() != trace[m_read].frame))
                frames->push_back(trace[m_read].frame);
        }

        // It grows by whole minutes, and not under the mouse.
        const int second = history->session().rules().framesPerSecond;
        const int minutes = (history->furthestFrame() - history->firstFrame()) / (60 * second) + 1;
        if (!isSliderDown())
            setRange(history->firstFrame(),
                     history->firstFrame() + std::max(2, minutes) * 60 * second);
        setSingleStep(second);
        setPageStep(10 * second);
        setValue(history->session().frame());
        update();
    }

    PlayMode& m_play;
    std::array<std::vector<int>, static_cast<size_t>(TimelineMark::Count)> m_marks;
    size_t m_read = 0;
};

} // namespace

QWidget* makeTimeline(PlayMode& play)
{
    QLabel* time = headingLabel({});
    time->setMinimumWidth(time->fontMetrics().horizontalAdvance("00:00"));
    QLabel* frame = faintLabel();
    frame->setMinimumWidth(frame->fontMetrics().horizontalAdvance(Tr::tr("frame %1").arg(99999)));
    QObject::connect(&play, &PlayMode::refreshed, time, [&play, time, frame] {
        if (!play.history())
            return;
        const Session& session = play.session();
        time->setText(frameClock(session.state().framesPlayed(), session.rules()));
        frame->setText(Tr::tr("frame %1").arg(session.frame()));
    });
    QWidget* strip = rowOf({time, new Timeline(play), frame});
    strip->layout()->setContentsMargins(10, 2, 6, 2);
    return strip;
}

} // namespace sortie
