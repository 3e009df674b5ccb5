#include "editor/play/orders/order_tool.h"

#include "core/model/tr.h"
#include "core/triggers/simulation.h"
#include "core/world/objects.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/canvas/marks.h"
#include "editor/document/document.h"
#include "editor/play/play_mode.h"
#include "editor/render/renderer.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace sortie {
namespace {

QString intentTitle(Intent intent)
{
    switch (intent) {
    case Intent::Move:
        return Tr::tr("Move");
    case Intent::Attack:
        return Tr::tr("Attack");
    case Intent::Enter:
        return Tr::tr("Enter");
    case Intent::Harvest:
        return Tr::tr("Harvest");
    case Intent::Deploy:
        return Tr::tr("Deploy");
    case Intent::Unload:
        return Tr::tr("Unload");
    case Intent::None:
        break;
    }
    return {};
}

std::optional<Command> commandFor(Intent intent, const Entity& unit, Cell cell,
                                  const Entity* clicked)
{
    const ObjectName target = clicked ? nameOf(*clicked) : cell;
    switch (intent) {
    case Intent::Move:
    case Intent::Harvest:
        return commands::Move{nameOf(unit), cell};
    case Intent::Attack:
        return commands::Attack{nameOf(unit), target};
    case Intent::Enter:
        return commands::GoInto{nameOf(unit), target};
    case Intent::Deploy:
    case Intent::Unload:
        return commands::Deploy{nameOf(unit)};
    case Intent::None:
        break;
    }
    return {};
}

} // namespace

class OrderTool::BoxSelection : public Drag {
public:
    BoxSelection(OrderTool& tool, const Pointer& start) : m_tool(tool), m_start(start), m_end(start)
    {
    }

    void move(const Pointer& pointer) override { m_end = pointer; }

    void finish(const Pointer& pointer) override
    {
        m_end = pointer;
        std::vector<EntityId> selected;
        if (pointer.shift())
            selected = m_tool.m_play.view().selected;
        if (isBox()) {
            for (const EntityId id : m_tool.ownUnitsIn(cells())) {
                std::erase(selected, id);
                selected.push_back(id);
            }
        } else if (const Entity* clicked = m_tool.entityUnder(pointer.point)) {
            if (std::erase(selected, clicked->id) == 0)
                selected.push_back(clicked->id);
        }
        m_tool.m_play.select(std::move(selected));
    }

    void paint(QPainter& painter, const Viewport& viewport) const override
    {
        if (isBox())
            drawFrame(painter, viewport.toView(cells()), mark::selection, 18);
    }

private:
    [[nodiscard]] bool isBox() const
    {
        return (m_end.position - m_start.position).manhattanLength()
               >= QApplication::startDragDistance();
    }

    [[nodiscard]] QRectF cells() const
    {
        return QRectF(inCells(m_start.point), inCells(m_end.point)).normalized();
    }

    OrderTool& m_tool;
    Pointer m_start;
    Pointer m_end;
};

bool OrderTool::isInSight(const Entity& entity) const
{
    return entity.isActive()
           && (!m_play.view().shroud || isVisibleToPlayer(m_play.session().world(), entity));
}

const Entity* OrderTool::entityUnder(Point point) const
{
    // Units before buildings, and then the nearest.
    const Renderer& renderer = m_play.workbench().document()->renderer();
    const Entity* best = nullptr;
    std::pair<bool, double> bestRank;
    for (const Entity& entity : m_play.session().world().entities) {
        if (!isInSight(entity))
            continue;
        const QRectF bounds = renderer.boundsOf(entity);
        const std::pair rank{!entity.type->isMobile(),
                             (bounds.center() - inCells(point)).manhattanLength()};
        if (bounds.contains(inCells(point)) && (!best || rank < bestRank)) {
            best = &entity;
            bestRank = rank;
        }
    }
    return best;
}

std::vector<EntityId> OrderTool::ownUnitsIn(const QRectF& cells) const
{
    const PlayState& state = m_play.session().state();
    const World& world = state.world();
    // A beacon or a flag counts as a unit, and can do nothing.
    const auto canAct = [&](const Entity& unit) {
        return !state.simulation() || isArmed(state, unit)
               || intentAt(state, unit, unit.cell(), nullptr) != Intent::None;
    };
    const QRectF reach = cells.adjusted(-0.2, -0.2, 0.2, 0.2);
    std::vector<EntityId> units;
    for (const Entity& entity : world.entities) {
        if (entity.isActive() && entity.type->isMobile() && reach.contains(inCells(entity.position))
            && takesPlayersOrders(world, entity) && canAct(entity))
            units.push_back(entity.id);
    }
    return units;
}

Intent OrderTool::intentOf(const Entity& unit, const Pointer& pointer) const
{
    const World& world = m_play.session().world();
    if (!takesPlayersOrders(world, unit) || !world.bounds().contains(pointer.cell))
        return Intent::None;
    if (pointer.control() && isArmed(m_play.session().state(), unit))
        return Intent::Attack;
    const bool forcesMove = pointer.modifiers.testFlag(Qt::AltModifier);
    return intentAt(m_play.session().state(), unit, pointer.cell,
                    forcesMove ? nullptr : entityUnder(pointer.point));
}

Intent OrderTool::intentUnderPointer() const
{
    const std::optional<Pointer>& pointer = m_play.workbench().canvas().pointer();
    const std::vector<const Entity*> selection = m_play.selection();
    return pointer && !selection.empty() ? intentOf(*selection.front(), *pointer) : Intent::None;
}

void OrderTool::giveOrders(const Pointer& pointer)
{
    // A command replaces the session, so all are worked out first.
    const Entity* clicked = entityUnder(pointer.point);
    std::vector<Command> orders;
    for (const Entity* unit : m_play.selection()) {
        if (auto order = commandFor(intentOf(*unit, pointer), *unit, pointer.cell, clicked))
            orders.push_back(std::move(*order));
    }
    for (const Command& order : orders)
        m_play.give(order);
}

std::unique_ptr<Drag> OrderTool::press(const Pointer& pointer)
{
    const auto takesIt = [&](const PlayInput& input) {
        return input.press && input.press(pointer);
    };
    if (std::ranges::any_of(m_play.inputs(), takesIt))
        return {};
    if (pointer.isLeft())
        return std::make_unique<BoxSelection>(*this, pointer);
    giveOrders(pointer);
    return {};
}

bool OrderTool::doubleClick(const Pointer& pointer)
{
    const World& world = m_play.session().world();
    const Entity* clicked = pointer.isLeft() ? entityUnder(pointer.point) : nullptr;
    if (!clicked || !clicked->type->isMobile() || !takesPlayersOrders(world, *clicked))
        return false;
    std::vector<EntityId> alike = ownUnitsIn(m_play.workbench().canvas().viewport().shown());
    std::erase_if(alike,
                  [&](EntityId id) { return world.entities.find(id)->type != clicked->type; });
    m_play.select(std::move(alike));
    return true;
}

bool OrderTool::keyPress(const QKeyEvent& event)
{
    const auto takesIt = [&](const PlayInput& input) {
        return input.keyPress && input.keyPress(event);
    };
    if (std::ranges::any_of(m_play.inputs(), takesIt))
        return true;
    if (event.key() == Qt::Key_Escape)
        m_play.select({});
    else if (event.key() >= Qt::Key_1 && event.key() <= Qt::Key_9)
        useGroup(event.key() - Qt::Key_1, event.modifiers().testFlag(Qt::ControlModifier));
    else
        return false;
    return true;
}

void OrderTool::useGroup(size_t group, bool assign)
{
    std::vector<Origin>& members = m_groups.at(group);
    if (assign) {
        members.clear();
        for (const Entity* entity : m_play.selection())
            members.push_back(entity->origin);
        m_play.workbench().showStatus(Tr::tr("The selection is now group %1.").arg(group + 1));
        return;
    }

    std::vector<EntityId> recalled;
    for (const Origin& member : members) {
        if (const EntityId id = entityFrom(m_play.session().world(), member); id != noEntity)
            recalled.push_back(id);
    }
    // A second press looks at the group.
    const bool again = recalled == m_play.view().selected;
    m_play.select(std::move(recalled));
    if (const auto selection = m_play.selection(); again && !selection.empty())
        m_play.workbench().canvas().centreOn(selection.front()->centre());
}

void OrderTool::paint(QPainter& painter, const Viewport& viewport) const
{
    const World& world = m_play.session().world();
    for (const Entity* unit : m_play.selection()) {
        const Entity* victim = world.entities.find(unit->target.entity);
        const std::optional<Point> goal = victim ? victim->centre() : unit->motion.destination;
        if (!goal)
            continue;
        const QColor colour = victim ? mark::refused : mark::allowed;
        painter.setPen(QPen(withAlpha(colour, 130), 1, Qt::DashLine));
        painter.setBrush(colour);
        painter.drawLine(viewport.toView(unit->centre()), viewport.toView(*goal));
        painter.drawEllipse(viewport.toView(*goal), 2.5, 2.5);
    }
}

MouseHints OrderTool::hints() const
{
    for (const PlayInput& input : m_play.inputs()) {
        if (const auto hints = input.hints ? input.hints() : std::nullopt)
            return *hints;
    }
    return {Tr::tr("Select"), intentTitle(intentUnderPointer()),
            Tr::tr("Ctrl: force an attack. Ctrl+1 to 9: make a group.")};
}

QCursor OrderTool::cursor() const
{
    const Intent intent = intentUnderPointer();
    if (intent == Intent::None || intent == Intent::Move)
        return Qt::ArrowCursor;
    return intent == Intent::Attack ? Qt::CrossCursor : Qt::PointingHandCursor;
}

} // namespace sortie
