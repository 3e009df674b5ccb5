#pragma once

#include "core/model/geometry.h"
#include "core/world/entity.h"

#include <vector>

namespace sortie {

class PlayState;
enum class Sound : int;

struct Noise {
    static constexpr int frames = 8; ///< How long it rings.

    Sound kind{};
    FloorId floor;
    Point centre;
    int radius = 0;
    EntityId maker; ///< May be none.
    int madeAt = 0;
};

/// The noises that are ringing. None is kept in a scenario in which nothing listens.
class Noises {
public:
    void load(const PlayState& state);

    /// As far as the scenario says that this kind carries, unless `cells` is given.
    void add(const PlayState& state, Sound kind, Point centre, EntityId maker,
             std::optional<int> cells = {});
    void fade(int frame);

    [[nodiscard]] const std::vector<Noise>& ringing() const { return m_ringing; }

private:
    std::vector<Noise> m_ringing;
    bool m_anyoneListens = false;
};

} // namespace sortie
