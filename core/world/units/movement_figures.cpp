#include "core/world/units/movement_figures.h"

#include "core/rules/figures.h"
#include "core/rules/yaml/yaml_tree.h"

namespace sortie {
namespace {

Curve readCurve(const YamlNode& node)
{
    Curve curve{.join = node["join"].text.toInt(),
                .middle = node["middle"].text.toInt(),
                .leave = node["leave"].text.toInt()};
    for (const YamlNode& point : node["points"].children) {
        const QByteArrayList parts = point.text.split(' ');
        curve.points.push_back({{parts.value(0).toInt(), parts.value(1).toInt()},
                                {static_cast<std::uint8_t>(parts.value(2).toInt())}});
    }
    return curve;
}

Curve mirroredCurve(Curve curve)
{
    for (CurvePoint& point : curve.points)
        point = {{-point.offset.x, point.offset.y},
                 {static_cast<std::uint8_t>(-point.facing.value)}};
    return curve;
}

Curve curveTurnedRight(Curve curve)
{
    for (CurvePoint& point : curve.points)
        point = {{-point.offset.y, point.offset.x},
                 {static_cast<std::uint8_t>(point.facing.value + 64)}};
    return curve;
}

struct CurveName {
    const char* key = "";
    int entry = 0;
    int exit = 0;
};

constexpr CurveName curveNames[] = {
    {"straight", 0, 0},
    {"diagonal", 1, 1},
    {"straight-to-diagonal", 0, 1},
    {"straight-to-straight", 0, 2},
    {"diagonal-to-straight", 1, 2},
    {"diagonal-to-diagonal", 1, 3},
};

} // namespace

MovementFigures::MovementFigures(const Rules& rules)
    : iqScatter(Figures(rules.figures, "IQ").integer("Scatter", 3))
{
    for (const auto& [key, entry, exit] : curveNames) {
        Curve right = readCurve((*rules.simulation)["curves"][key]);
        for (int turn = 0; turn < 8; turn += 2) {
            curves[-(entry + turn) & 7][-(exit + turn) & 7] = mirroredCurve(right);
            curves[(entry + turn) & 7][(exit + turn) & 7] = right;
            right = curveTurnedRight(std::move(right));
        }
    }
    overhangsNorth.resize(rules.types.size());
    for (const YamlNode& name : (*rules.simulation)["overhang-north"].children) {
        if (const ObjectType* type = rules.findType({QString::fromLatin1(name.text)}))
            overhangsNorth[type->index.value] = true;
    }
    interference.resize(rules.types.size());
    for (const auto& [key, kind] : {std::pair{"gap-generators", Interference::Gap},
                                    {"mobile-gap-generators", Interference::MobileGap},
                                    {"radar-jammers", Interference::Jamming}}) {
        for (const YamlNode& name : (*rules.simulation)[key].children) {
            if (const ObjectType* type = rules.findType({QString::fromLatin1(name.text)}))
                interference[type->index.value] = kind;
        }
    }
    for (const ObjectType& type : rules.types) {
        crushable.push_back(Figures(rules.figures, type.name.key.toLatin1())
                                .boolean("Crushable", type.kind == ObjectKind::Infantry));
    }
}

} // namespace sortie
