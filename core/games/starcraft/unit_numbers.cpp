#include "core/games/starcraft/unit_numbers.h"

#include "core/games/starcraft/starcraft.h"

namespace sortie {

const ObjectType* unitOfNumber(std::int64_t number)
{
    static const auto byNumber = [] {
        std::array<const ObjectType*, unitTypeCount> types{};
        for (const ObjectType& type : stockRules(starCraftRuleset())->types) {
            if (type.code < unitTypeCount)
                types[type.code] = &type;
        }
        return types;
    }();
    return number >= 0 && number < unitTypeCount ? byNumber[number] : nullptr;
}

TypeName unitName(int number)
{
    const ObjectType* type = unitOfNumber(number);
    return type ? type->name : TypeName{QString::number(number)};
}

std::optional<int> unitNumber(const TypeName& name)
{
    if (const ObjectType* type = stockRules(starCraftRuleset())->findType(name))
        return type->code;
    bool isNumber = false;
    const int number = name.key.toUShort(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

Argument unitArgument(int number)
{
    const ObjectType* type = unitOfNumber(number);
    return type ? Argument(type->name) : Argument(Number{number});
}

std::optional<int> unitNumber(const Argument& argument)
{
    if (const auto* name = std::get_if<TypeName>(&argument))
        return unitNumber(*name);
    const auto* number = std::get_if<Number>(&argument);
    return number ? std::optional(static_cast<int>(number->value)) : std::nullopt;
}

} // namespace sortie
