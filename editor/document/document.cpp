#include "editor/document/document.h"

#include "core/model/references.h"
#include "core/model/tr.h"
#include "core/project/game_module.h"
#include "editor/render/renderer.h"

#include <QFileInfo>

namespace sortie {

/// The only undo command. Two scenarios share all that an edit left alone, so keeping both is
/// cheap.
class Document::SwapCommand : public QUndoCommand {
public:
    SwapCommand(Document& document, const QString& title, Version after,
                std::optional<GestureId> gesture)
        : QUndoCommand(title), m_document(document),
          m_before{document.scenario(), document.project().source}, m_after(std::move(after)),
          m_gesture(gesture)
    {
    }

    [[nodiscard]] const Version& before() const { return m_before; }
    [[nodiscard]] int id() const override { return m_gesture ? m_gesture->value : -1; }
    void undo() override { m_document.adopt(m_before); }
    void redo() override { m_document.adopt(m_after); }

    bool mergeWith(const QUndoCommand* next) override
    {
        m_after = static_cast<const SwapCommand*>(next)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    Version m_before;
    Version m_after;
    std::optional<GestureId> m_gesture;
};

Document::Document(Project project, QObject* parent)
    : QObject(parent), m_project(std::move(project)), m_currentFloor(scenario().firstFloor().id)
{
}

Document::~Document() = default;

Renderer& Document::renderer() const
{
    if (!m_renderer)
        m_renderer = std::make_unique<Renderer>(m_project, WhenSlow::ShowStandIn);
    return *m_renderer;
}

void Document::edit(const QString& title, const std::function<void(Scenario&)>& change,
                    std::optional<GestureId> gesture)
{
    Scenario edited = scenario();
    change(edited);
    commit(title, std::move(edited), gesture);
}

Result<void> Document::tryEdit(const QString& title,
                               const std::function<Result<void>(Scenario&)>& change,
                               std::optional<GestureId> gesture)
{
    Scenario edited = scenario();
    Result<void> result = change(edited);
    if (result)
        commit(title, std::move(edited), gesture);
    return result;
}

void Document::editMap(const QString& title, const std::function<void(Scenario&)>& change,
                       std::optional<GestureId> gesture)
{
    Scenario edited = scenario();
    change(edited);
    commit(title, withCopies(std::move(edited), scenario()), gesture);
}

Scenario Document::withCopies(Scenario edited, const Scenario& before) const
{
    mirrorChanges(edited, before, m_currentFloor, m_symmetry, mirroring());
    return edited;
}

Mirroring Document::mirroring() const
{
    return {rules(), functionOf(scenario().ruleset, &GameModule::copyGround)};
}

void Document::commit(const QString& title, Scenario edited, std::optional<GestureId> gesture)
{
    // A gesture may build on its start anew at each step.
    const auto* latest =
        static_cast<const SwapCommand*>(m_undoStack.command(m_undoStack.index() - 1));
    const bool goesOn = gesture && latest && latest->id() == gesture->value;
    if (const auto settle = functionOf(scenario().ruleset, &GameModule::settle))
        settle(edited, goesOn ? latest->before().scenario : scenario());
    if (edited != scenario())
        m_undoStack.push(
            new SwapCommand(*this, title, {std::move(edited), m_project.source}, gesture));
}

void Document::cancelGesture(GestureId gesture)
{
    const auto* latest =
        static_cast<const SwapCommand*>(m_undoStack.command(m_undoStack.index() - 1));
    // Merging with its own start makes the step obsolete, and the stack drops it.
    if (latest && latest->id() == gesture.value)
        m_undoStack.push(new SwapCommand(*this, latest->text(), latest->before(), gesture));
}

void Document::markSaved(const QString& path, const Scenario& scenario)
{
    if (scenario == m_project.scenario)
        m_undoStack.setClean();
    else
        m_undoStack.resetClean();
    m_wasSaved = true;
    if (std::exchange(m_project.path, path) != m_project.path)
        emit pathChanged();
    emit saved();
}

QString Document::acceptedStamp() const
{
    return m_acceptedFor == m_project.source ? m_acceptedStamp : QString();
}

void Document::acceptStamp(const QString& stamp)
{
    m_acceptedStamp = stamp;
    m_acceptedFor = m_project.source;
}

void Document::reload(Project project)
{
    m_project.gameData = project.gameData;
    m_project.gameFolder = project.gameFolder;
    m_wasSaved = false;
    m_undoStack.push(new SwapCommand(*this, Tr::tr("Reload"),
                                     {std::move(project.scenario), std::move(project.source)}, {}));
    m_undoStack.setClean();
}

void Document::select(Selection selection)
{
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    emit selectionChanged();
}

void Document::reveal(ElementRef element)
{
    select({element});
    emit revealRequested(element);
}

const Floor& Document::currentFloor() const
{
    return scenario().floors[m_currentFloor];
}

void Document::setCurrentFloor(FloorId floor)
{
    if (floor == m_currentFloor || !scenario().floors.contains(floor))
        return;
    m_currentFloor = floor;
    emit currentFloorChanged();
}

const Layer* Document::currentLayer() const
{
    const Table<Layer>& layers = currentFloor().layers;
    if (const Layer* layer = layers.find(m_currentLayer); layer && layer->kind == LayerKind::Tiles)
        return layer;
    const auto tiled = std::ranges::find(layers, LayerKind::Tiles, &Layer::kind);
    return tiled != layers.end() ? &*tiled : layers.isEmpty() ? nullptr : &layers.atPosition(0);
}

const Layer* Document::chosenLayer() const
{
    const Layer* layer = m_chosenLayer ? currentFloor().layers.find(*m_chosenLayer) : nullptr;
    return layer ? layer : currentLayer();
}

void Document::setCurrentLayer(LayerId layer)
{
    if (const Layer* row = currentFloor().layers.find(layer); !row || row->kind == LayerKind::Tiles)
        m_currentLayer = layer;
    if (std::exchange(m_chosenLayer, layer) != layer)
        emit currentLayerChanged();
}

QString Document::title() const
{
    if (!m_project.path.isEmpty())
        return QFileInfo(m_project.path).fileName();
    return m_unsavedTitle.isEmpty() ? Tr::tr("Untitled") : m_unsavedTitle;
}

void Document::useGameFiles(const OpenOptions& options)
{
    Change change(scenario(), scenario());
    change.rules = true;
    const SharedRules previous = m_project.rules;
    attachGameFiles(m_project, options);
    announce(change);
}

void Document::adopt(const Version& version)
{
    Change change(scenario(), version.scenario);
    change.rules = change.rules || version.source != m_project.source;
    const SharedRules previous = m_project.rules; // Views hold it until they hear of the change.
    m_project.scenario = version.scenario;
    m_project.source = version.source;
    if (change.rules)
        m_project.rules = rulesFor(scenario(), *m_project.gameData);
    announce(change);
}

void Document::announce(const Change& change)
{
    if (m_renderer)
        m_renderer->setProject(m_project);
    const bool floorIsGone = !scenario().floors.contains(m_currentFloor);
    if (floorIsGone)
        m_currentFloor = scenario().firstFloor().id;
    const auto deselected = std::erase_if(m_selection, [&](const ElementRef& element) {
        return !exists(scenario(), element) && exists(change.before, element);
    });

    emit changed(change);
    if (floorIsGone)
        emit currentFloorChanged();
    if (deselected > 0)
        emit selectionChanged();
}

} // namespace sortie
