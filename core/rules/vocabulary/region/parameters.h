#pragma once

#include "core/rules/vocabulary/region_words.h"

#include <array>

namespace sortie::region_parameter {

inline constexpr std::array someones{
    Option{static_cast<int>(Someone::Hero), "hero", Tr::mark("the hero")},
    Option{static_cast<int>(Someone::Subject), "subject", Tr::mark("the subject")},
    Option{static_cast<int>(Someone::Anyone), "anyone", Tr::mark("anyone")},
};

inline Parameter someone(const char* key, Translatable label, Someone initial)
{
    return {.key = key,
            .label = label,
            .kind = ParameterKind::Subject,
            .options = someones,
            .initial = static_cast<int>(initial)};
}

inline Parameter who(Someone initial = Someone::Hero)
{
    return someone("who", Tr::mark("Who"), initial);
}

inline Parameter amount(const char* key, Translatable label, int initial, int least = 0,
                        int most = 1000000)
{
    return {.key = key, .label = label, .minimum = least, .maximum = most, .initial = initial};
}

inline Parameter distanceInCells(int initial)
{
    Parameter parameter = amount("cells", Tr::mark("Distance in cells"), initial, 0, 2048);
    parameter.inCells = true;
    return parameter;
}

inline Parameter oneOf(const char* key, Translatable label, std::span<const Option> options)
{
    return {.key = key, .label = label, .kind = ParameterKind::Option, .options = options};
}

inline Parameter duration(int seconds)
{
    return {.key = "time",
            .label = Tr::mark("Time"),
            .kind = ParameterKind::Time,
            .millisecondsPerUnit = millisecondsPerTenth,
            .maximum = 864000,
            .initial = seconds * 1000 / millisecondsPerTenth};
}

inline Parameter changed(const char* key, Translatable label, ParameterKind kind)
{
    return {.key = key, .label = label, .kind = kind, .changes = true};
}

inline constexpr Parameter region{"region", Tr::mark("Region"), ParameterKind::Region};
inline constexpr Parameter house{"house", Tr::mark("House"), ParameterKind::House};
inline constexpr Parameter onFloor{"floor", Tr::mark("Floor"), ParameterKind::Floor};
inline constexpr Parameter cell{"cell", Tr::mark("Cell"), ParameterKind::Cell};

std::vector<Entry> conditionEntries();
std::vector<Entry> actionEntries();

} // namespace sortie::region_parameter
