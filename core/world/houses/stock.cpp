#include "core/world/houses/stock.h"

namespace sortie {

Stock::Stock(const World& world, const House& house) : m_counts(world.rules->types.size())
{
    for (const Entity& entity : world.entities) {
        if (entity.house != house.id || entity.life == Life::Gone)
            continue;
        Count& count = m_counts[entity.type->index.value];
        ++count.owned;
        if (entity.onMap && entity.team == noLiveTeam
            && world.tuning->figuresOf(entity.order).recruitable)
            ++count.spare;
    }
    for (const Production& line : house.production)
        ++m_counts[line.type->index.value].owned;
}

int Stock::ofAny(const TypeList& types) const
{
    int sum = 0;
    for (const ObjectType* type : types)
        sum += of(type);
    return sum;
}

int numberOf(const House& house, ObjectKind kind)
{
    const auto isOfKind = [&](const Production& line) { return line.type->kind == kind; };
    return house.owned[static_cast<size_t>(kind)]
           + static_cast<int>(std::ranges::count_if(house.production, isOfKind));
}

const ObjectType* drawType(Random& random, const RatedTypes& choices)
{
    int total = 0;
    for (const RatedType& choice : choices)
        total += choice.rating;
    int lot = random.between(1, total);
    for (const RatedType& choice : choices) {
        if ((lot -= choice.rating) <= 0)
            return choice.type;
    }
    return nullptr;
}

} // namespace sortie
