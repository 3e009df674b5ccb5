#pragma once

#include "core/games/starcraft/settings/own_figures.h"

// What each player may build, upgrade and research, and starts with.
namespace sortie::starcraft {

enum class Allowance : std::uint8_t {
    Limit, ///< Whether it may be built or researched, or an upgrade's highest level.
    Start, ///< Whether it is researched at the start, or an upgrade's level then.
};

/// A player from 0, or none for all who have nothing of their own.
using Holder = std::optional<HouseId>;

/// One subject's allowances in a map. It must not be Subject::Weapon, which has none.
class Allowances {
public:
    Allowances(const Scenario& map, Subject subject);

    [[nodiscard]] int of(int number, Holder holder, Allowance what) const;
    [[nodiscard]] int stockOf(int number, Allowance what) const;
    /// Whether that player does not go by what all players have.
    [[nodiscard]] bool isOwn(int number, HouseId player) const;
    /// Whether anybody's differ from the game's.
    [[nodiscard]] bool isCustom(int number) const;

private:
    Subject m_subject;
    int m_count = 0;
    QByteArray m_bytes;
    QByteArray m_stock;
};

std::vector<Allowance> allowancesOf(Subject subject);

/// A player who comes to have what all have goes by that again.
void setAllowance(Scenario& map, Item item, Holder holder, Allowance what, int value);
void restoreAllowances(Scenario& map, Item item);

} // namespace sortie::starcraft
