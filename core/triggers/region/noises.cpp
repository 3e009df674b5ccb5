#include "core/triggers/region/noises.h"

#include "core/model/references.h"
#include "core/rules/vocabulary/region_words.h"
#include "core/triggers/play_state.h"

#include <algorithm>

namespace sortie {

void Noises::load(const PlayState& state)
{
    const auto listens = [](const auto& holder) {
        return std::ranges::any_of(clausesOf(holder), [](const Clause* clause) {
            return clause->is(RegionCondition::Hears);
        });
    };
    const Scenario& scenario = state.scenario();
    m_anyoneListens = std::any_of(scenario.triggers.begin(), scenario.triggers.end(), listens)
                      || std::any_of(scenario.dialogues.begin(), scenario.dialogues.end(), listens);
}

void Noises::add(const PlayState& state, Sound kind, Point centre, EntityId maker,
                 std::optional<int> cells)
{
    const NoiseRadii& radii = state.scenario().definitions.noise;
    const int usual = kind == Sound::Movement ? radii.movement
                      : kind == Sound::Shot   ? radii.shot
                                              : radii.explosion;
    const int radius = std::clamp(cells.value_or(usual), 0, 2048) * cellSpan;
    if (m_anyoneListens && radius > 0)
        m_ringing.push_back({kind, state.floor(), centre, radius, maker, state.frame()});
}

void Noises::fade(int frame)
{
    std::erase_if(m_ringing,
                  [&](const Noise& noise) { return frame >= noise.madeAt + Noise::frames; });
}

} // namespace sortie
