#include "editor/render/play/battle_marks.h"

#include <QLineF>
#include <QPainter>
#include <QRadialGradient>

#include <cmath>
#include <numbers>

namespace sortie {
namespace {

QColor fadedTo(QColor colour, double opacity)
{
    colour.setAlphaF(float(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor colourOfHealth(double share)
{
    if (share > 0.5)
        return {88, 214, 92};
    return share > 0.25 ? QColor(240, 204, 56) : QColor(236, 72, 60);
}

void drawSelectionCorners(QPainter& painter, QRect box, int thickness)
{
    const int arm = std::max(3, std::min(box.width(), box.height()) / 4);
    for (const bool east : {false, true}) {
        for (const bool south : {false, true}) {
            const auto corner = [&](int width, int height) {
                painter.fillRect(east ? box.right() + 1 - width : box.left(),
                                 south ? box.bottom() + 1 - height : box.top(), width, height,
                                 Qt::white);
            };
            corner(arm, thickness);
            corner(thickness, arm);
        }
    }
}

} // namespace

Point partWay(Point from, Point to, double between)
{
    const int dx = to.x - from.x;
    const int dy = to.y - from.y;
    if (std::abs(dx) + std::abs(dy) > 2 * cellSpan)
        return to;
    return from.moved(qRound(dx * between), qRound(dy * between));
}

void BattleMarks::drawFire(CellRect cells) const
{
    const auto isSeen = [&](Point point) {
        return cells.contains(cellOf(point))
               && (!m_view.shroud || m_world.isRevealed(cellOf(point)));
    };
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (const Shot& shot : m_world.shots) {
        if (isSeen(shot.position))
            drawShot(shot);
    }
    for (const Effect& effect : m_world.effects) {
        if (effect.startsAt <= m_world.frame && isSeen(effect.position))
            drawEffect(effect);
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void BattleMarks::drawState(const Entity& entity, const Art& art, Point position) const
{
    const bool selected = std::ranges::find(m_view.selected, entity.id) != m_view.selected.end();
    if (!entity.isAlive() || (!selected && entity.health >= entity.type->strength))
        return;
    const QRectF cells = art.extent(*entity.type);
    const QRect box = QRectF(cells.topLeft() * m_frame.scale + m_frame.pixelOf(position),
                             cells.size() * m_frame.scale)
                          .toRect();
    const int unit = std::max(1, qRound(m_frame.scale / 32));
    if (selected)
        drawSelectionCorners(m_painter, box.adjusted(-unit, -unit, unit, unit), unit);

    const double share =
        std::clamp(double(entity.health) / std::max(1, entity.type->strength), 0.0, 1.0);
    const QRect bar(box.left(), box.top() - 4 * unit - 1, box.width(), 2 * unit);
    m_painter.fillRect(bar.adjusted(-1, -1, 1, 1), QColor(16, 18, 20));
    m_painter.fillRect(bar.left(), bar.top(), int(std::ceil(bar.width() * share)), bar.height(),
                       colourOfHealth(share));
}

void BattleMarks::drawShot(const Shot& shot) const
{
    QPointF at = m_frame.pixelOf(partWay(shot.previous, shot.position, m_view.between));
    const QLineF course(m_frame.pixelOf(shot.start), m_frame.pixelOf(shot.end));
    const Projectile& projectile = shot.weapon->projectile;
    if (projectile.arcing && course.length() > 0) {
        const double flown = std::min(1.0, QLineF(course.p1(), at).length() / course.length());
        at.ry() -= flown * (1 - flown) * course.length() * 0.7;
    } else {
        const QPointF step = m_frame.pixelOf(shot.position) - m_frame.pixelOf(shot.previous);
        const bool smokes = projectile.turnRate > 0 || projectile.underwater;
        drawStreak(at - step * (smokes ? 3 : 1), at,
                   smokes ? QColor(235, 235, 235, 130) : QColor(255, 220, 130, 170), 0.07);
    }
    drawGlow(at, 0.15, {255, 250, 220}, {255, 170, 50});
}

void BattleMarks::drawEffect(const Effect& effect) const
{
    const double now = m_world.frame - 1 + m_view.between;
    const double age = std::clamp(
        (now - effect.startsAt) / std::max(1, effect.endsAt - effect.startsAt), 0.0, 1.0);
    const QPointF centre = m_frame.pixelOf(effect.position);
    const double cells = std::clamp(double(effect.radius) / cellSpan, 0.25, 8.0);
    switch (effect.kind) {
    case Effect::Kind::Hit:
        drawGlow(centre, cells * (0.6 + age * 0.6), fadedTo({255, 245, 200}, 1 - age),
                 {230, 150, 70});
        break;
    case Effect::Kind::Explosion:
    case Effect::Kind::Nuke:
        drawBlast(centre, cells, age);
        break;
    case Effect::Kind::Fire:
        drawGlow(centre, cells * (1.1 + 0.15 * std::sin(now * 1.7)),
                 fadedTo({255, 220, 90}, 2 - 2 * age), {235, 70, 20});
        break;
    case Effect::Kind::Tracer:
        drawStreak(m_frame.pixelOf(effect.from), centre, fadedTo({255, 236, 170}, 0.8 - 0.7 * age),
                   0.04);
        drawGlow(m_frame.pixelOf(effect.from), 0.16, fadedTo(Qt::white, 1 - age), {255, 200, 80});
        break;
    case Effect::Kind::Zap:
        drawZap(m_frame.pixelOf(effect.from), centre);
        break;
    case Effect::Kind::Flare:
        drawFlare(centre);
        break;
    case Effect::Kind::Teleport:
        drawGlow(centre, 1.2 - age * 0.8, fadedTo({235, 250, 255}, 1 - age), {90, 150, 255});
        break;
    }
}

void BattleMarks::drawBlast(QPointF centre, double cells, double age) const
{
    const double spread = cells * std::sqrt(age);
    constexpr int puffs = 5;
    for (int puff = 0; puff < puffs; ++puff) {
        const double angle = puff * 2 * std::numbers::pi / puffs + cells;
        const QPointF way(std::cos(angle) * 0.55, std::sin(angle) * 0.45 - age * 0.6);
        drawGlow(centre + way * spread * m_frame.scale, spread * 0.8,
                 fadedTo({48, 42, 40}, 0.9 - 0.9 * age), {70, 64, 60});
    }
    drawGlow(centre, cells * 0.5 + spread, fadedTo({255, 244, 190}, 1.4 - 2 * age), {250, 110, 20});
}

void BattleMarks::drawFlare(QPointF centre) const
{
    constexpr int puffs = 5;
    for (int puff = 0; puff < puffs; ++puff) {
        const double risen =
            std::fmod((m_world.frame + m_view.between) / 30 + double(puff) / puffs, 1);
        drawGlow(centre + QPointF(risen * risen * 0.6, -risen * 1.2) * m_frame.scale,
                 0.2 + risen * 0.4, fadedTo({130, 235, 130}, 0.8 - 0.8 * risen), {90, 190, 110});
    }
    drawGlow(centre, 0.25, Qt::white, {120, 255, 120});
}

void BattleMarks::drawZap(QPointF from, QPointF to) const
{
    const QPointF across = QPointF(from.y() - to.y(), to.x() - from.x()) * 0.06;
    constexpr int kinks = 8;
    QPointF last = from;
    for (int kink = 1; kink <= kinks; ++kink) {
        const double swing = kink == kinks ? 0 : std::sin(kink * 2.4 + m_world.frame * 1.9);
        const QPointF next = from + (to - from) * kink / kinks + across * swing;
        drawStreak(last, next, {90, 150, 255, 130}, 0.16);
        drawStreak(last, next, {235, 245, 255}, 0.05);
        last = next;
    }
}

void BattleMarks::drawGlow(QPointF centre, double cells, QColor core, QColor rim) const
{
    const double radius = std::max(1.5, cells * m_frame.scale);
    QRadialGradient glow(centre, radius);
    glow.setColorAt(0.15, core);
    glow.setColorAt(0.55, fadedTo(rim, core.alphaF() * 0.8));
    glow.setColorAt(1, fadedTo(rim, 0));
    m_painter.fillRect(
        QRectF(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2).toAlignedRect(), glow);
}

void BattleMarks::drawStreak(QPointF from, QPointF to, QColor colour, double cells) const
{
    m_painter.setPen(
        QPen(colour, std::max(1.0, cells * m_frame.scale), Qt::SolidLine, Qt::RoundCap));
    m_painter.drawLine(from, to);
}

} // namespace sortie
