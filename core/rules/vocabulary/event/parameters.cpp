#include "core/rules/vocabulary/event/parameters.h"

#include "core/model/orders.h"
#include "core/rules/vocabulary/event_words.h"

namespace sortie {
namespace {

constexpr Option eventOnOffOptions[] = {{0, "off", Tr::mark("off")}, {1, "on", Tr::mark("on")}};

constexpr Option eventSpecialOptions[] = {
    {0, "sonar-pulse", Tr::mark("sonar pulse")},   {1, "nuclear-bomb", Tr::mark("nuclear bomb")},
    {2, "chronosphere", Tr::mark("chronoshift")},  {3, "parabombs", Tr::mark("parabombs")},
    {4, "paratroopers", Tr::mark("paratroopers")}, {5, "spy-plane", Tr::mark("spy plane")},
    {6, "iron-curtain", Tr::mark("iron curtain")}, {7, "gps", Tr::mark("GPS satellite")},
};

constexpr Option eventQuarryOptions[] = {
    {0, "none", Tr::mark("nothing")},        {1, "anything", Tr::mark("anything")},
    {2, "buildings", Tr::mark("buildings")}, {3, "harvesters", Tr::mark("harvesters")},
    {4, "infantry", Tr::mark("infantry")},   {5, "vehicles", Tr::mark("vehicles")},
    {6, "ships", Tr::mark("ships")},         {7, "factories", Tr::mark("factories")},
    {8, "defences", Tr::mark("defences")},   {9, "threats", Tr::mark("threats")},
    {10, "power", Tr::mark("power plants")}, {11, "fakes", Tr::mark("fake buildings")},
};

constexpr Option eventFormationOptions[] = {
    {0, "none", Tr::mark("none")},
    {1, "tight", Tr::mark("tight")},
    {2, "loose", Tr::mark("loose")},
    {3, "wedge-north", Tr::mark("wedge north")},
    {4, "wedge-east", Tr::mark("wedge east")},
    {5, "wedge-south", Tr::mark("wedge south")},
    {6, "wedge-west", Tr::mark("wedge west")},
    {7, "line-north-south", Tr::mark("line north to south")},
    {8, "line-east-west", Tr::mark("line east to west")},
};

constexpr auto eventOrderOptions = [] {
    std::array<Option, orderNames.size()> options;
    for (size_t order = 0; order < options.size(); ++order)
        options[order] = {static_cast<int>(order), orderNames[order].key, orderNames[order].label};
    return options;
}();

Parameter eventOptionParameter(const char* key, Translatable label, std::span<const Option> options,
                               std::int64_t initial)
{
    return {.key = key,
            .label = label,
            .kind = ParameterKind::Option,
            .options = options,
            .initial = initial};
}

} // namespace

std::span<const Option> orderOptions()
{
    return eventOrderOptions;
}

namespace ra_parameter {

Parameter house()
{
    return {"house", Tr::mark("House"), ParameterKind::House};
}

Parameter team()
{
    return {"team", Tr::mark("Team"), ParameterKind::Team};
}

Parameter trigger()
{
    return {"trigger", Tr::mark("Trigger"), ParameterKind::Trigger};
}

Parameter waypoint()
{
    return {"waypoint", Tr::mark("Waypoint"), ParameterKind::Waypoint};
}

Parameter global()
{
    return {"global", Tr::mark("Global"), ParameterKind::Variable};
}

Parameter duration(std::int64_t initialUnits)
{
    return {.key = "time",
            .label = Tr::mark("Time"),
            .kind = ParameterKind::Time,
            .millisecondsPerUnit = 6000,
            .maximum = 99999,
            .initial = initialUnits};
}

Parameter number(const char* key, Translatable label, std::int64_t initial)
{
    return {.key = key, .label = label, .initial = initial};
}

Parameter type(ObjectKind kind)
{
    return {
        .key = "type", .label = Tr::mark("Type"), .kind = ParameterKind::Type, .typeKind = kind};
}

Parameter listed(const char* list, Translatable label)
{
    return {.key = list, .label = label, .kind = ParameterKind::Listed, .list = list};
}

Parameter onOff()
{
    return eventOptionParameter("state", Tr::mark("State"), eventOnOffOptions, 1);
}

Parameter special()
{
    return eventOptionParameter("weapon", Tr::mark("Weapon"), eventSpecialOptions, 0);
}

Parameter quarry()
{
    return eventOptionParameter("quarry", Tr::mark("Target"), eventQuarryOptions, 1);
}

Parameter formation()
{
    return eventOptionParameter("formation", Tr::mark("Formation"), eventFormationOptions, 0);
}

Parameter order()
{
    return eventOptionParameter("order", Tr::mark("Order"), eventOrderOptions,
                                static_cast<int>(Order::Hunt));
}

Parameter changed(Parameter parameter)
{
    parameter.changes = true;
    return parameter;
}

} // namespace ra_parameter
} // namespace sortie
