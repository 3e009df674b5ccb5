#include "editor/render/art.h"

#include "core/project/project.h"
#include "editor/render/game/game_art.h"
#include "editor/render/open/sheet_art.h"
#include "editor/render/starcraft/starcraft_art.h"

namespace sortie {

QRectF Art::extent(const ObjectType& type) const
{
    if (type.body != Box{}) {
        const QPointF corner(-type.body.left, -type.body.top);
        return {corner / cellSpan, QPointF(type.body.right, type.body.bottom) / cellSpan};
    }
    if (type.kind == ObjectKind::Infantry)
        return {-0.22, -0.45, 0.44, 0.62};
    if (type.kind == ObjectKind::Ship || type.kind == ObjectKind::Aircraft)
        return {-0.7, -0.7, 1.4, 1.4};
    return {-0.5, -0.5, double(type.width), double(type.height)};
}

SharedArt artFor(const Project& project)
{
    if (project.scenario.game == Game::Open)
        return sheetArt(project);
    if (project.scenario.game == Game::StarCraft)
        return starCraftArt(project.scenario.theater);
    if (project.gameFolder)
        return gameArt(project);
    return ownArt(project.rules, project.scenario.theater);
}

bool artDiffers(const Project& a, const Project& b)
{
    return a.rules != b.rules || a.gameFolder != b.gameFolder
           || a.scenario.theater != b.scenario.theater;
}

QImage blankImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace sortie
