#pragma once

#include <cstdint>
#include <initializer_list>

namespace sortie {

/// Something that a game has. Its ruleset lists them, and shared code asks for them.
enum class Feature : std::uint8_t {
    // The map.
    Templates, ///< Two fixed layers: pieces of terrain, and an overlay of walls, ore and crates.

    // Play.
    Combat, ///< Units keep to cells, block each other and fight. Otherwise they only glide.
    Shroud,
    Production,
    Speech, ///< An announcer speaks to the player.
    Noises, ///< Shots and steps can be heard by triggers.
    Skirmish,
    NeutralHouse,    ///< Every house is allied to one, and none lists a multiplayer house as ally.
    HabitsOfMoving,  ///< Routes follow edges, vehicles queue and drive curves, ships are slow.
    HabitsOfCombat,  ///< Shots overshoot, and targets are sought and kept over the whole map.
    HabitsOfLoading, ///< Objects load kind by kind, and aircraft only inside the bounds.
};

class Features {
public:
    constexpr Features() = default;

    constexpr Features(std::initializer_list<Feature> features)
    {
        for (const Feature feature : features)
            set(feature);
    }

    [[nodiscard]] constexpr bool has(Feature feature) const { return (m_bits & bit(feature)) != 0; }
    constexpr void set(Feature feature) { m_bits |= bit(feature); }

    bool operator==(const Features&) const = default;

private:
    static constexpr std::uint64_t bit(Feature feature)
    {
        return 1ULL << static_cast<int>(feature);
    }

    std::uint64_t m_bits = 0;
};

} // namespace sortie
