#pragma once

#include "core/analysis/trials/report/drawing.h"

#include <QObject>
#include <QTimer>

namespace sortie {

class Document;
class PlayMode;

/// A plan, and where its script is read from each time.
struct TrialOrder {
    trials::Plan plan;
    QString scriptPath{};
};

/// Runs each document's trials in the background, and keeps its latest report and the one from
/// before the last change to its scenario or its player. Every question is about the document in
/// front.
class TrialRunner : public QObject {
    Q_OBJECT

public:
    using SharedReport = std::shared_ptr<const trials::Report>;

    explicit TrialRunner(PlayMode& play);
    ~TrialRunner() override;

    [[nodiscard]] PlayMode& play() const { return m_play; }

    /// Takes the place of a trial that is running.
    void start(TrialOrder order);

    /// The runs so far stay as the report.
    void stop();
    [[nodiscard]] bool isRunning() const;

    // Each is null for none.
    [[nodiscard]] const TrialOrder* lastOrder() const;
    [[nodiscard]] SharedReport report() const;
    [[nodiscard]] SharedReport before() const;

    /// Whether the scenario has been edited since the report.
    [[nodiscard]] bool isStale() const;

    /// Plays a run of the report to that moment and pauses there, or shows an element.
    void open(const trials::Link& link);

signals:
    void changed();

private:
    struct Running;
    struct Entry {
        TrialOrder order;
        SharedReport report{};
        SharedReport before{};
        std::shared_ptr<Running> running{};
    };

    [[nodiscard]] const Entry* entry() const;
    void collect();
    void showSubject(const trials::Link& link);
    void lookAt(const trials::Link& link);

    PlayMode& m_play;
    std::map<const Document*, Entry> m_entries;
    QString m_badge; ///< Names the run that play mode shows, if it is a trial's.
    QTimer m_collector;
    std::unique_ptr<QObject> m_opening; ///< Deleting it drops the run that is being opened.
};

} // namespace sortie
