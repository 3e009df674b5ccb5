#include "editor/render/built_in/models/mesh.h"

#include "editor/render/built_in/noise.h"

#include <QMatrix4x4>
#include <QQuaternion>

#include <cmath>
#include <numbers>

namespace sortie {
namespace {

// Every solid is one outline, repeated at several heights with a width and a depth for each.

using SolidOutline = std::vector<QVector3D>;
using SolidProfile = std::vector<QVector3D>;

SolidOutline roundOutline(int corners)
{
    SolidOutline outline;
    for (int corner = 0; corner < corners; ++corner) {
        const float angle = 2 * std::numbers::pi_v<float> * float(corner) / float(corners);
        outline.emplace_back(std::cos(angle) / 2, std::sin(angle) / 2, 1);
    }
    return outline;
}

SolidOutline outlineOfSolid(Solid solid)
{
    switch (solid) {
    case Solid::Slab:
        return {{-0.3F, -0.5F, 1}, {0.3F, -0.5F, 1}, {0.5F, -0.3F, 1}, {0.5F, 0.3F, 1},
                {0.3F, 0.5F, 1},   {-0.3F, 0.5F, 1}, {-0.5F, 0.3F, 1}, {-0.5F, -0.3F, 1}};
    case Solid::Hull:
        return {{0, -0.5F, 1},    {0.36F, -0.33F, 1}, {0.5F, -0.08F, 1},
                {0.5F, 0.3F, 1},  {0.32F, 0.5F, 1},   {-0.32F, 0.5F, 1},
                {-0.5F, 0.3F, 1}, {-0.5F, -0.08F, 1}, {-0.36F, -0.33F, 1}};
    case Solid::Wing:
        return {{0, -0.5F, 1}, {0.5F, 0.25F, 1}, {0.5F, 0.5F, 1},
                {0, 0.3F, 1},  {-0.5F, 0.5F, 1}, {-0.5F, 0.25F, 1}};
    case Solid::Drum:
    case Solid::Dome:
    case Solid::Ball:
        return roundOutline(18);
    case Solid::Crag:
        return roundOutline(7);
    case Solid::Bush:
    case Solid::Rod:
        return roundOutline(9);
    default:
        return {{-0.5F, -0.5F, 1}, {0.5F, -0.5F, 1}, {0.5F, 0.5F, 1}, {-0.5F, 0.5F, 1}};
    }
}

SolidProfile curvedProfile(Solid solid)
{
    const bool whole = solid == Solid::Ball || solid == Solid::Bush;
    const int steps = solid == Solid::Ball ? 8 : 5;
    SolidProfile profile;
    for (int step = 0; step <= steps; ++step) {
        const float share = float(step) / float(steps);
        const float angle = std::numbers::pi_v<float> * (whole ? share - 0.5F : share / 2);
        const float width = std::cos(angle);
        profile.emplace_back(width, solid == Solid::Vault ? 1 : width,
                             whole ? (std::sin(angle) + 1) / 2 : std::sin(angle));
    }
    return profile;
}

SolidProfile profileOfPart(const Part& part)
{
    const float top = part.taper;
    switch (part.solid) {
    case Solid::Dome:
    case Solid::Ball:
    case Solid::Bush:
    case Solid::Vault:
        return curvedProfile(part.solid);
    case Solid::Roof:
        return {{1, 1, 0}, {top, 0, 1}};
    case Solid::Gable:
        return {{1, 1, 0}, {0, top, 1}};
    case Solid::Rod:
        return {{0, 0, 0}, {1, 1, 0}, {1, 1, 1}, {0, 0, 1}};
    case Solid::Crag:
        return {
            {1, 1, 0}, {0.6F + 0.4F * top, 0.6F + 0.4F * top, 0.45F}, {top, top, 0.95F}, {0, 0, 1}};
    default:
        return {{1, 1, 0}, {top, top, 1}, {0, 0, 1}};
    }
}

QMatrix4x4 placementOfPart(const Part& part, const Pose& pose)
{
    const QVector3D up(0, 0, 1);
    QMatrix4x4 place;
    place.rotate(pose.facing, up);
    place.translate(part.pivot);
    place.rotate(part.joint == Part::Joint::Turret ? pose.turret - pose.facing : 0, up);
    place.translate(part.base - part.pivot);
    if (part.joint == Part::Joint::Stride && pose.phase % 2 == 1)
        place.translate(0, (pose.phase == 1) == (part.base.x() > 0) ? 0.08F : -0.08F);
    if (part.solid == Solid::Rod) {
        const QVector3D along = part.size - part.base;
        place.rotate(QQuaternion::rotationTo(up, along));
        place.scale(part.taper, part.taper, along.length());
    } else {
        place.rotate(part.turn + (part.joint == Part::Joint::Rotor ? 22.5F * float(pose.phase) : 0),
                     up);
        place.scale(part.size);
    }
    return place;
}

std::vector<QVector3D> cornersOfPart(const Part& part, const Pose& pose,
                                     const SolidOutline& outline, int seed)
{
    const QMatrix4x4 place = placementOfPart(part, pose);
    const float ruggedness = part.solid == Solid::Crag   ? 0.42F
                             : part.solid == Solid::Bush ? 0.3F
                                                         : 0;
    std::vector<QVector3D> corners;
    for (const QVector3D& level : profileOfPart(part)) {
        for (const QVector3D& corner : outline) {
            const auto nudge = [&](int salt) {
                return 1 + ruggedness * (scatter(int(corners.size()), seed, salt) - 0.5F);
            };
            const float lift = level.x() > 0.01F ? (1 + nudge(1)) / 2 : 1;
            corners.push_back(place.map(corner * level * QVector3D(nudge(0), nudge(0), lift)));
        }
    }
    return corners;
}

void addFacet(Mesh& mesh, const std::array<QVector3D, 3>& corners, const Paint& paint,
              const Pose& pose)
{
    QVector3D normal = QVector3D::crossProduct(corners[1] - corners[0], corners[2] - corners[0]);
    if (normal.lengthSquared() < 1e-12F)
        return;
    normal /= normal.length();
    if (normal.y() * heightOnScreen + normal.z() < 0)
        normal = -normal;
    Tint tint = paint.houseShade > 0
                    ? Tint::of(pose.house).toward(Tint::of(0x8c8c8c), 0.12F).lit(paint.houseShade)
                    : Tint::of(paint.colour);
    if (pose.snowy && paint.holdsSnow)
        tint = tint.toward(Tint::of(0xe6edf5), 0.88F * ramp(normal.z(), 0.4F, 0.8F));
    mesh.push_back({corners, normal, tint});
}

} // namespace

void addToMesh(Mesh& mesh, const Model& model, const Pose& pose)
{
    int seed = pose.seed * 64;
    for (const Part& part : model) {
        const SolidOutline outline = outlineOfSolid(part.solid);
        const std::vector<QVector3D> corners = cornersOfPart(part, pose, outline, ++seed);
        const size_t ring = outline.size();
        for (size_t here = 0; here + ring < corners.size(); ++here) {
            const size_t next = here - here % ring + (here + 1) % ring;
            addFacet(mesh, {corners[here], corners[next], corners[next + ring]}, part.paint, pose);
            addFacet(mesh, {corners[here], corners[next + ring], corners[here + ring]}, part.paint,
                     pose);
        }
    }
}

} // namespace sortie
