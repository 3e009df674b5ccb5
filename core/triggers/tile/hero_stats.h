#pragma once

#include "core/triggers/behaviour.h"

#include <QString>

namespace sortie {

struct Scenario;
enum class StatRole : std::uint8_t;

std::optional<VariableId> heroStat(const Scenario& scenario, StatRole role);

/// Stops far short of overflowing.
void addToVariable(TriggerContext& context, VariableId variable, std::int64_t amount);

/// As the player knows it.
QString variableTitle(const Scenario& scenario, VariableId variable);

/// An Offer as the player reads it: "attack +4 for 20 gold".
QString offerText(const Clause& offer, const Scenario& scenario);

/// The health that a Fight would cost the hero now; none if the hero cannot hurt the foe.
std::optional<std::int64_t> battleCost(const Clause& fight, const PlayState& state);

/// Why a Fight or an Unlock cannot be done now, in words for the player.
std::optional<QString> refusalOf(const Clause& action, const PlayState& state);

/// The same for buying what an Offer offers.
std::optional<QString> priceRefusalOf(const Clause& offer, const PlayState& state);

/// Shows the player a refusal, unless it is still on screen.
void tellRefusal(const QString& refusal, const Caller& caller, TriggerContext& context);

} // namespace sortie
