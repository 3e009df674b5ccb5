#pragma once

#include "core/edit/mirroring.h"
#include "core/project/project.h"
#include "editor/document/change.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace sortie {

class Renderer;

/// Consecutive edits with the same id are one undo step: a stroke, a drag, a run of typing.
using GestureId = Id<struct GestureTag>;

using Selection = std::vector<ElementRef>;

/// One open scenario with its selection and its undo stack. Every view shows this, and every change
/// goes through edit().
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project, QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const Project& project() const { return m_project; }

    /// References into these two last until the next change.
    [[nodiscard]] const Scenario& scenario() const { return m_project.scenario; }
    [[nodiscard]] const Rules& rules() const { return *m_project.rules; }

    /// Always up to date, and shared by every view so that they share its caches.
    [[nodiscard]] Renderer& renderer() const;

    [[nodiscard]] QUndoStack* undoStack() { return &m_undoStack; }
    [[nodiscard]] bool isModified() const { return !m_undoStack.isClean(); }

    /// Applies `change` to a copy and makes that the scenario, as one undo step called `title`.
    /// A change that changes nothing adds no step.
    void edit(const QString& title, const std::function<void(Scenario&)>& change,
              std::optional<GestureId> gesture = {});

    /// The same for a change that can be refused; nothing changes then.
    Result<void> tryEdit(const QString& title, const std::function<Result<void>(Scenario&)>& change,
                         std::optional<GestureId> gesture = {});

    /// An edit of the current floor, which is repeated in each copy of the symmetry.
    void editMap(const QString& title, const std::function<void(Scenario&)>& change,
                 std::optional<GestureId> gesture = {});

    /// For a gesture that builds on `before` anew at each step: `edited` with those copies.
    [[nodiscard]] Scenario withCopies(Scenario edited, const Scenario& before) const;

    [[nodiscard]] Symmetry symmetry() const { return m_symmetry; }
    void setSymmetry(Symmetry symmetry) { m_symmetry = symmetry; }
    [[nodiscard]] Mirroring mirroring() const;

    GestureId beginGesture() { return {++m_lastGesture.value}; }

    /// Takes back what that gesture did, if it is the latest step, and leaves nothing to redo.
    void cancelGesture(GestureId gesture);

    /// Records that `scenario` was written to `path`. Edits made since then stay unsaved.
    void markSaved(const QString& path, const Scenario& scenario);

    /// Which version of its file it may be saved over without a question; see stampOf. After a
    /// reload has been undone, none.
    [[nodiscard]] QString acceptedStamp() const;
    void acceptStamp(const QString& stamp);

    /// Whether the file has been written since the project was read.
    [[nodiscard]] bool wasSaved() const { return m_wasSaved; }

    /// Takes the file as it was read again, as one undo step. Undoing it brings back the earlier
    /// scenario with its own source.
    void reload(Project project);

    [[nodiscard]] const Selection& selection() const { return m_selection; }
    void select(Selection selection);

    /// The selected elements of one kind, such as TriggerId.
    template <class IdType>
    [[nodiscard]] std::vector<IdType> selected() const
    {
        std::vector<IdType> ids;
        for (const ElementRef& element : m_selection) {
            if (const auto* id = std::get_if<IdType>(&element))
                ids.push_back(*id);
        }
        return ids;
    }

    /// Selects an element and asks every view to bring it into sight.
    void reveal(ElementRef element);

    /// The floor that the canvas shows.
    [[nodiscard]] const Floor& currentFloor() const;
    void setCurrentFloor(FloorId floor);

    /// The layer of that floor that tile tools paint on; null when the floor has none.
    [[nodiscard]] const Layer* currentLayer() const;

    /// The one that was chosen last, which may hold objects or a picture.
    [[nodiscard]] const Layer* chosenLayer() const;
    void setCurrentLayer(LayerId layer);

    /// The file's name, or else the name that it was given when it was made.
    [[nodiscard]] QString title() const;
    void setUnsavedTitle(const QString& title) { m_unsavedTitle = title; }

    /// Takes the art, rules and texts of another game folder.
    void useGameFiles(const OpenOptions& options);

signals:
    void changed(const sortie::Change& change);
    void selectionChanged();
    void revealRequested(const sortie::ElementRef& element);
    void currentFloorChanged();
    void currentLayerChanged();
    void pathChanged();
    void saved();
    void draftsChanged(); ///< Text that the scenario cannot take yet was typed, or is gone.

private:
    class SwapCommand;

    /// What an undo step swaps. The ids of a scenario's rows pair them with those of its source.
    struct Version {
        Scenario scenario;
        std::shared_ptr<const Source> source;

        bool operator==(const Version&) const = default;
    };

    void commit(const QString& title, Scenario edited, std::optional<GestureId> gesture);
    void adopt(const Version& version);
    void announce(const Change& change);

    Project m_project;
    QUndoStack m_undoStack;
    Selection m_selection;
    FloorId m_currentFloor;
    LayerId m_currentLayer;
    std::optional<LayerId> m_chosenLayer;
    Symmetry m_symmetry = Symmetry::None;
    GestureId m_lastGesture;
    QString m_unsavedTitle;
    bool m_wasSaved = false;
    QString m_acceptedStamp;
    std::shared_ptr<const Source> m_acceptedFor;
    mutable std::unique_ptr<Renderer> m_renderer;
};

} // namespace sortie
