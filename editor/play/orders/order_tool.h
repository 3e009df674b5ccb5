#pragma once

#include "core/world/commands.h"
#include "editor/canvas/tool.h"

#include <array>
#include <vector>

namespace sortie {

class PlayMode;

/// The mouse of a strategy game: the left button selects and the right one gives orders.
class OrderTool : public Tool {
public:
    explicit OrderTool(PlayMode& play) : m_play(play) {}

    std::unique_ptr<Drag> press(const Pointer& pointer) override;
    bool doubleClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void paint(QPainter& painter, const Viewport& viewport) const override;
    [[nodiscard]] MouseHints hints() const override;
    [[nodiscard]] QCursor cursor() const override;

private:
    class BoxSelection;

    [[nodiscard]] bool isInSight(const Entity& entity) const;
    [[nodiscard]] const Entity* entityUnder(Point point) const;
    [[nodiscard]] std::vector<EntityId> ownUnitsIn(const QRectF& cells) const;
    [[nodiscard]] Intent intentOf(const Entity& unit, const Pointer& pointer) const;
    [[nodiscard]] Intent intentUnderPointer() const;
    void giveOrders(const Pointer& pointer);
    void useGroup(size_t group, bool assign);

    PlayMode& m_play;
    std::array<std::vector<Origin>, 9> m_groups;
};

} // namespace sortie
