#include "editor/render/art.h"

#include "core/project/project.h"

namespace sortie {
namespace {

std::vector<GameArt>& addedArt()
{
    static std::vector<GameArt> added;
    return added;
}

} // namespace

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

void addArt(GameArt art)
{
    addedArt().push_back(std::move(art));
}

SharedArt artFor(const Project& project)
{
    for (const QString& ruleset : project.scenario.ruleset.builtIn) {
        if (const auto art = std::ranges::find(addedArt(), ruleset, &GameArt::ruleset);
            art != addedArt().end())
            return art->make(project);
    }
    return builtInArt(project.rules, project.scenario.theater);
}

bool artDiffers(const Project& a, const Project& b)
{
    return a.rules != b.rules || a.gameFolder != b.gameFolder || a.artFolder != b.artFolder
           || a.scenario.theater != b.scenario.theater;
}

QImage blankImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace sortie
