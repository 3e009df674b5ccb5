#pragma once

#include "core/world/tuning.h"

namespace sortie {

/// What one house has at the moment of counting, with its passengers and what it is building.
class Stock {
public:
    Stock(const World& world, const House& house);

    [[nodiscard]] int of(const ObjectType* type) const
    {
        return type ? m_counts[type->index.value].owned : 0;
    }

    [[nodiscard]] int ofAny(const TypeList& types) const;

    /// Those that a team could recruit.
    [[nodiscard]] int spare(const ObjectType& type) const
    {
        return m_counts[type.index.value].spare;
    }

private:
    struct Count {
        int owned = 0;
        int spare = 0;
    };

    std::vector<Count> m_counts;
};

/// How many of that kind the house has, with what it is building.
int numberOf(const House& house, ObjectKind kind);

/// A draw by the ratings. Null for a blank, or when nothing has any weight.
const ObjectType* drawType(Random& random, const RatedTypes& choices);

} // namespace sortie
