#pragma once

#include "core/play/history.h"
#include "editor/canvas/tool.h"
#include "editor/render/world_view.h"

#include <QObject>

#include <functional>
#include <memory>

namespace sortie {

class Document;
class MapWorkbench;

/// Gets the canvas's input in play before the player's orders do. Each answers whether it used it.
struct PlayInput {
    std::function<bool(const Pointer&)> press{};
    std::function<bool(const QKeyEvent&)> keyPress{};
    std::function<std::optional<MouseHints>()> hints{}; ///< None leaves those of the orders.
};

/// Plays the document in front on the canvas. Every panel of play mode shows this one run.
class PlayMode : public QObject {
    Q_OBJECT

public:
    static constexpr int maxRate = 64;

    explicit PlayMode(MapWorkbench& workbench);
    ~PlayMode() override;

    [[nodiscard]] MapWorkbench& workbench() const { return m_workbench; }

    /// What F5 starts with.
    [[nodiscard]] const PlayOptions& options() const { return m_options; }
    void setOptions(PlayOptions options);

    /// Ends any run and starts another. A script plays itself until a command is given.
    void start() { start(m_options); }
    void start(const PlayOptions& options, Script script = {});

    /// The same for a run of this document that has been played elsewhere. It is paused.
    void takeUp(History history, Script script);
    void restart();
    void stop();

    [[nodiscard]] bool isPlaying() const { return m_playing; }

    /// The present run, or else the last one of this document. Null when there was none.
    [[nodiscard]] const History* history() const { return m_history.get(); }

    /// There must be a history.
    [[nodiscard]] const Session& session() const { return m_history->session(); }

    /// Whether edits have yet to be played in.
    [[nodiscard]] bool isReplaying() const;

    /// The same, and if so `then` is done once they have been.
    bool waitsForReplay(std::function<void()> then);

    [[nodiscard]] bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    [[nodiscard]] int rate() const { return m_rate; } ///< Times real time.
    void setRate(int rate);

    // Each pauses.
    void step();
    void seek(int frame);

    /// Plays as fast as it can, and pauses after the next frame in which a trigger fires.
    void runToNextFiring();

    /// Gives and records a command. A refusal shows in the status bar.
    bool give(const Command& command);

    /// The selected entities and the shroud switch.
    [[nodiscard]] const WorldView& view() const { return m_view; }
    void select(std::vector<EntityId> entities);

    /// The selected entities that are alive. They last until the session changes.
    [[nodiscard]] std::vector<const Entity*> selection() const;
    void setShroud(bool shown);

    /// Off for whoever shows the outcome in its own way.
    void setShowsOutcome(bool shown) { m_showsOutcome = shown; }
    [[nodiscard]] bool showsOutcome() const { return m_showsOutcome; }

    /// Looks at where the game opens its view.
    void lookAtHome();

    using Painter = std::function<void(QPainter&, const Viewport&, const Session&)>;

    /// Draws over the world in every run. For widgets, use Canvas::addHud and the signals.
    void addPainter(Painter painter) { m_painters.push_back(std::move(painter)); }
    [[nodiscard]] const std::vector<Painter>& painters() const { return m_painters; }

    void addInput(PlayInput input) { m_inputs.push_back(std::move(input)); }
    [[nodiscard]] const std::vector<PlayInput>& inputs() const { return m_inputs; }

    /// Play pauses after a frame with an event for which this answers yes.
    void setBreakTest(std::function<bool(const TraceEvent&)> test) { m_breaks = std::move(test); }

signals:
    void started();
    void stopped(); ///< The history is still there.

    /// The session is another: after some frames, a command, a seek, an edit or a start.
    void advanced();

    /// The same at most five times a second, and at once when paused. For panels; also sent when
    /// the history goes.
    void refreshed();

    /// The trace or the recorded commands changed other than by growing.
    void rewritten();

    /// Pause, rate, shroud, selection or options.
    void controlsChanged();
    void ended(sortie::Outcome outcome);
    void pausedAt(const sortie::TraceEvent& event);

    /// The run was played again on an edited scenario. `before` is the one that it replaces.
    void replayed(const sortie::History& before);

private:
    struct Parts;

    void begin(History history, Script script, bool paused);
    void tick();

    // Each answers whether play goes on.
    bool runFrame();
    bool goesOnAfter(size_t knownEvents);

    void announce();
    void leave();
    void switchRun(const Document* document);
    void enter();
    void resume(const Document* document);

    void replayEdits();
    void adoptReplay(std::unique_ptr<History> replay);

    MapWorkbench& m_workbench;
    std::unique_ptr<Parts> m_parts;
    std::unique_ptr<History> m_history;
    PlayOptions m_options;
    WorldView m_view;
    bool m_playing = false;
    bool m_paused = false;
    bool m_showsOutcome = true;
    int m_rate = 1;
    std::vector<Painter> m_painters;
    std::vector<PlayInput> m_inputs;
    std::function<bool(const TraceEvent&)> m_breaks;
};

} // namespace sortie
