#pragma once

#include "core/rules/vocabulary/vocabulary.h"

/// The parameters that events, their actions and team steps have in common.
namespace sortie::ra_parameter {

Parameter house();
Parameter team();
Parameter trigger();
Parameter waypoint();
Parameter global();
Parameter duration(std::int64_t initialUnits);
Parameter number(const char* key, Translatable label, std::int64_t initial);
Parameter type(ObjectKind kind);
Parameter listed(const char* list, Translatable label);
Parameter onOff();
Parameter special();
Parameter quarry();
Parameter formation();
Parameter order();

/// The same parameter, for a clause that changes or starts its target.
Parameter changed(Parameter parameter);

} // namespace sortie::ra_parameter
