#pragma once

#include "core/games/own_game/tmx/tiled_map.h"

namespace sortie::tiled {

/// Those of `owner` replace the ones with the same names. The members of a class are flattened to
/// "outer.inner".
void readProperties(Map& map, const Element& owner, Properties& properties);
Properties propertiesOf(Map& map, const Element& owner);

/// Removes the last property with that name, if it has that kind of value, and answers the value.
template <class T>
std::optional<T> take(Properties& properties, QByteArrayView name)
{
    for (auto property = properties.end(); property != properties.begin();) {
        --property;
        if (property->name.bytes == name && std::holds_alternative<T>(property->value)) {
            T value = std::get<T>(property->value);
            properties.erase(property);
            return value;
        }
    }
    return std::nullopt;
}

/// Gives `owner` those properties, as they are written when they are new.
void spellProperties(Element& owner, const Properties& properties, const Scenario& scenario);

/// The `property` element, or null.
const Element* findProperty(const Element& owner, QByteArrayView name);
QByteArray valueOf(const Element& property);
void setProperty(Element& owner, QByteArrayView name, const QByteArray& text);

/// Answers whether it was there.
bool removeProperty(Element& owner, QByteArrayView name);

/// Changes in `element` the attributes and properties in which `now` differs from `was`. Both are
/// as Sortie would write them. Answers false if a property that should go is not the element's own.
bool merge(Element& element, const Element& was, const Element& now);

} // namespace sortie::tiled
