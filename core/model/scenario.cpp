#include "core/model/scenario.h"

namespace sortie {

HouseSettings Scenario::house(HouseId id) const
{
    const HouseSettings* own = houses.find(id);
    return own ? *own : HouseSettings{.id = id};
}

bool Scenario::operator==(const Scenario& other) const = default;

} // namespace sortie
