#include "editor/workbench/job_runner.h"

#include "core/model/tr.h"
#include "editor/widgets/small_widgets.h"

#include <QHBoxLayout>
#include <QProgressBar>

namespace sortie {

JobRunner::JobRunner(QWidget* parent)
    : QWidget(parent), m_title(plainLabel()), m_progress(new QProgressBar),
      m_cancel(iconButton("close", Tr::tr("Cancel")))
{
    m_progress->setAccessibleName(Tr::tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(110, 8);
    m_cancel->setFixedSize(20, 20);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_title);
    row->addWidget(m_progress);
    row->addWidget(m_cancel);
    hide();

    m_writer.setMaxThreadCount(1);
    m_workers.setMaxThreadCount(std::max(4, QThread::idealThreadCount()));
    m_tick.setInterval(200);
    connect(&m_tick, &QTimer::timeout, this, &JobRunner::showProgress);
    connect(m_cancel, &QToolButton::clicked, this, [this] {
        for (const Running& running : m_running) {
            if (running.kind == Kind::Cancellable && !running.title.isEmpty())
                running.job->cancel();
        }
        showProgress();
    });
}

JobRunner::~JobRunner()
{
    for (const Running& running : m_running)
        running.job->cancel();
    m_workers.waitForDone();
    m_writer.waitForDone();
}

void JobRunner::start(const QString& title, Kind kind, QObject* context,
                      std::function<void(Job&)> work, std::function<void()> done,
                      std::function<void()> cancelled)
{
    auto job = std::make_shared<Job>();
    m_running.push_back(
        {title, kind, context ? context : this, std::move(done), std::move(cancelled), job});
    if (!m_tick.isActive())
        m_tick.start();
    (kind == Kind::Write ? m_writer : m_workers).start([this, kind, job, work = std::move(work)] {
        if (kind == Kind::Write || !job->isCancelled())
            work(*job);
        QMetaObject::invokeMethod(
            this, [this, job] { finish(job); }, Qt::QueuedConnection);
    });
}

void JobRunner::finishWrites()
{
    while (isWriting()) { // The end of one may start another.
        m_writer.waitForDone();
        const auto first = std::ranges::find(m_running, Kind::Write, &Running::kind);
        finish(std::shared_ptr(first->job));
    }
}

bool JobRunner::isWriting() const
{
    return std::ranges::count(m_running, Kind::Write, &Running::kind) > 0;
}

void JobRunner::finish(const std::shared_ptr<Job>& job)
{
    const auto found = std::ranges::find(m_running, job, &Running::job);
    if (found == m_running.end())
        return;
    const Running ended = std::move(*found);
    m_running.erase(found);
    if (m_running.empty()) {
        m_tick.stop();
        hide();
    }
    if (const auto& report = job->isCancelled() ? ended.cancelled : ended.done;
        ended.context && report)
        report();
}

void JobRunner::showProgress()
{
    const Running* latest = nullptr;
    for (const Running& running : m_running) {
        if (!running.context && running.kind == Kind::Cancellable)
            running.job->cancel();
        if (!running.job->isCancelled() && !running.title.isEmpty())
            latest = &running;
    }
    setVisible(latest != nullptr);
    if (!latest)
        return;
    const int percent = latest->job->percent();
    m_title->setText(latest->title);
    m_progress->setMaximum(percent < 0 ? 0 : 100);
    m_progress->setValue(percent);
    m_cancel->setVisible(latest->kind == Kind::Cancellable);
}

} // namespace sortie
