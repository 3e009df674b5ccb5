// In an outline, an object that the scenario describes is a stub. That has its id, and the little
// in which the file differs from how Sortie would write the object.

#include "core/games/own_game/tmx/tiled_properties.h"
#include "core/games/own_game/tmx/writing.h"

#include <span>

namespace sortie::tiled {
namespace {

Cell cellOfPoint(const Element& point, const PixelGrid& grid)
{
    return cellOf(grid.pointOf({point.real("x"), point.real("y")}));
}

/// Such as a file, which Sortie takes for a text.
bool isOnlyTypedOtherwise(const Element& kept, const Element& spelled)
{
    const QByteArray value = kept["type"] == "object" && kept["value"] == "0" ? "" : valueOf(kept);
    return kept["name"] == spelled["name"] && !spelled.has("type") && value == valueOf(spelled);
}

} // namespace

void reduceToStub(Element& object, const Element& spelled, const PixelGrid& grid)
{
    Element stub("object");
    stub.set("id", spelled["id"])
        .set("outlined", object.has("type") ? std::string_view() : spelled["type"]);
    if (spelled.find("point"))
        stub.set("x", object["x"]).set("y", object["y"]);
    for (const Element& property : object.find("properties")
                                       ? std::span(object.find("properties")->children)
                                       : std::span<Element>()) {
        const Element* own = findProperty(spelled, property["name"]);
        if (own && *own != property && isOnlyTypedOtherwise(property, *own))
            stub.ensure("properties").children.emplace_back(property).loosen();
    }
    if (filledIn(stub, spelled, grid) == object)
        object = std::move(stub);
}

Element filledIn(const Element& stub, Element spelled, const PixelGrid& grid)
{
    if (stub["outlined"] == spelled["type"]) // The class that stands for none.
        spelled.unset("type");
    if (stub.has("x") && spelled.find("point")
        && cellOfPoint(stub, grid) == cellOfPoint(spelled, grid))
        spelled.set("x", stub["x"]).set("y", stub["y"]);
    if (!stub.find("properties") || !spelled.find("properties"))
        return spelled;
    for (Element& property : spelled.find("properties")->children) {
        if (const Element* kept = findProperty(stub, property["name"]);
            kept && isOnlyTypedOtherwise(*kept, property))
            (property = *kept).loosen();
    }
    return spelled;
}

} // namespace sortie::tiled
