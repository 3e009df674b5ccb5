#include "core/games/starcraft/terrain_edit/brush.h"

#include "core/games/starcraft/terrain_edit/doodads.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/terrain_edit/tiling.h"

#include <deque>

namespace sortie::terrain {
namespace {

/// A side with a number from here on meets only one of the same type.
constexpr int firstCrossedSide = 255;

/// From diamond to diamond, past the corner of one ring of border.
constexpr int stepsInRing = 2;

bool shapesMeet(const Shape& shape, int side, const Shape& other)
{
    return shape.sides[side] == other.sides[(side + 2) % 4]
           && (shape.sides[side] < firstCrossedSide || shape.type == other.type);
}

/// One change to the diamonds, and its spreading to those that no longer fit their neighbours.
class Spreading {
public:
    explicit Spreading(Scenario& map)
        : m_map(map), m_tileset(Tileset::of(map.theater)), m_ground(groundTiles(map)),
          m_lattice(latticeOf(map))
    {
    }

    void give(Diamond diamond, TypeId ground)
    {
        m_painted = ground;
        if (m_lattice.contains(diamond))
            change(diamond, m_tileset.type(ground).firstValue);
    }

    /// Makes its neighbours fit the value that a diamond has in ISOM.
    void hold(Diamond diamond) { change(diamond, m_lattice.value(diamond)); }

    void queueAround(Diamond diamond)
    {
        if (!m_lattice.contains(diamond))
            return;
        for (const Diamond next : diamond.neighbours()) {
            if (m_lattice.contains(next) && !stateOf(next).isChanged)
                m_queue.emplace_back(next, stateOf(diamond).distance + 1);
        }
    }

    /// Lays no tile within `kept`.
    void finish(size_t seed, CellRect kept = {})
    {
        spread();
        // The game's editors leave a black gap where a diamond is hemmed in after its turn.
        m_isMending = true;
        for (size_t mended = 0; mended < m_changed.size(); ++mended) {
            queueMisfitsAround(m_changed[mended]);
            spread();
        }
        TileGrid laid = m_ground;
        layPairs(m_tileset, laid, changedPairs(kept), seed);
        replaceGround(m_map, m_ground, laid);
        keepSection(m_map, latticeSection, m_lattice.bytes());
    }

private:
    struct State : Reading {
        bool isChanged = false;
        bool isVisited = false;
        int distance = 0; ///< In steps from the brush.
        int oldValue = value;
    };

    State& stateOf(Diamond diamond)
    {
        const auto [entry, isNew] = m_states.try_emplace(diamond);
        if (isNew)
            entry->second = {readDiamond(m_tileset, m_ground, diamond, m_lattice.value(diamond))};
        return entry->second;
    }

    [[nodiscard]] const Shape& shapeOf(const State& state) const
    {
        return m_tileset.shapes()[state.value];
    }

    void change(Diamond diamond, int value)
    {
        State& state = stateOf(diamond);
        state.value = value;
        state.isChanged = true;
        m_lattice.set(diamond, value);
        m_changed.push_back(diamond);
    }

    void spread()
    {
        for (; !m_queue.empty(); m_queue.pop_front())
            visit(m_queue.front().first, m_queue.front().second);
    }

    void queueMisfitsAround(Diamond diamond)
    {
        const State& state = stateOf(diamond);
        for (int side = 0; const Diamond next : diamond.neighbours()) {
            if (m_lattice.contains(next)
                && !shapesMeet(shapeOf(state), side, shapeOf(stateOf(next)))) {
                stateOf(next).isVisited = false;
                m_queue.emplace_back(next, state.distance + 1);
            }
            ++side;
        }
    }

    void visit(Diamond diamond, int distance)
    {
        State& state = stateOf(diamond);
        if (state.isChanged || std::exchange(state.isVisited, true))
            return;
        state.distance = distance;
        // Seams between tiles that were laid by hand run across the map, and so would their
        // mending.
        const bool isOnSeam = wasOnSeam(diamond);
        m_hasMetSeam = m_hasMetSeam || isOnSeam;
        m_reach = std::max(m_reach, reachInto(shapeOf(state).type));
        if (m_hasMetSeam && distance > m_reach + (isOnSeam ? 0 : stepsInRing))
            return;
        const std::optional<int> best = bestValueFor(diamond);
        if (best == state.value)
            return;
        if (best)
            change(diamond, *best);
        queueAround(diamond);
    }

    bool wasOnSeam(Diamond diamond)
    {
        const Shape& shape = m_tileset.shapes()[stateOf(diamond).oldValue];
        for (int side = 0; const Diamond next : diamond.neighbours()) {
            if (m_lattice.contains(next)
                && (stateOf(next).isHandLaid
                    || !shapesMeet(shape, side, m_tileset.shapes()[stateOf(next).oldValue])))
                return true;
            ++side;
        }
        return stateOf(diamond).isHandLaid;
    }

    /// The steps that the rings from the brush to a type take.
    [[nodiscard]] int reachInto(TypeId type) const
    {
        int rings = 0;
        for (TypeId at = m_painted; at != type;) {
            at = m_tileset.type(at).stepToward.at(type);
            rings += m_tileset.type(at).isGround() ? 0 : 1;
        }
        return stepsInRing * std::max(1, rings);
    }

    std::optional<int> bestValueFor(Diamond diamond)
    {
        const State& state = stateOf(diamond);
        std::array<const State*, 4> around{};
        TypeId leading;
        for (int side = 0; const Diamond next : diamond.neighbours()) {
            const State* other = m_lattice.contains(next) ? &stateOf(next) : nullptr;
            if (other && other->isChanged)
                leading = std::max(leading, shapeOf(*other).type);
            around[side++] = other;
        }
        std::optional<int> best;
        int bestScore = 0;
        const auto consider = [&](int value) {
            if (const int score = scoreOf(m_tileset.shapes()[value], around); score > bestScore) {
                best = value;
                bestScore = score;
            }
        };
        if (leading == TypeId{})
            return state.value;
        const TypeId step = m_tileset.type(leading).stepToward.at(shapeOf(state).type);
        std::ranges::for_each(m_tileset.valuesOf(step), consider);
        std::ranges::for_each(m_tileset.valuesOf(leading), consider);
        // The grounds have the lowest values.
        const int last = m_isMending ? int(m_tileset.shapes().size()) : m_lastGroundValue;
        for (int value = 1; value <= last; ++value) {
            if (m_tileset.isValue(value))
                consider(value);
        }
        return best;
    }

    /// How many neighbours a shape would fit, or 0 if it would not fit a changed one.
    [[nodiscard]] int scoreOf(const Shape& shape, const std::array<const State*, 4>& around) const
    {
        int score = 0;
        for (int side = 0; side < 4; ++side) {
            if (!around[side])
                continue;
            if (shapesMeet(shape, side, shapeOf(*around[side])))
                ++score;
            else if (around[side]->isChanged)
                return 0;
        }
        return score;
    }

    std::map<Cell, Joint> changedPairs(CellRect kept)
    {
        const CellRect pairsOfMap{0, 0, m_ground.width() / 2, m_ground.height()};
        std::map<Cell, Joint> pairs;
        for (const Diamond diamond : m_changed) {
            for (const Cell pair : diamond.pairs()) {
                if (!pairsOfMap.contains(pair) || kept.contains({2 * pair.x, pair.y}))
                    continue;
                const auto [left, right] = diamondsOf(pair);
                const Joint joint =
                    jointOf(m_tileset, pair, {stateOf(left).value, stateOf(right).value});
                if (!canBeTiled(m_tileset, joint))
                    continue;
                pairs.emplace(pair, joint);
                for (const Diamond each : {left, right}) {
                    if (m_lattice.value(each) != stateOf(each).value)
                        m_lattice.set(each, stateOf(each).value);
                }
            }
        }
        return pairs;
    }

    [[nodiscard]] int lastGroundValue() const
    {
        int last = 0;
        for (const TypeId ground : m_tileset.grounds())
            last = std::max(last, m_tileset.type(ground).firstValue);
        return last;
    }

    Scenario& m_map;
    const Tileset& m_tileset;
    int m_lastGroundValue = lastGroundValue();
    TileGrid m_ground;
    Lattice m_lattice;
    TypeId m_painted = m_tileset.defaultGround();
    int m_reach = 0;
    bool m_hasMetSeam = false;
    bool m_isMending = false;
    std::map<Diamond, State> m_states;
    std::vector<Diamond> m_changed;
    std::deque<std::pair<Diamond, int>> m_queue; ///< Each with its distance.
};

} // namespace

std::vector<Diamond> Stroke::diamonds() const
{
    std::vector<Diamond> covered;
    for (int i = -(size - 1) / 2; i <= size / 2; ++i) {
        for (int j = -(size - 1) / 2; j <= size / 2; ++j)
            covered.push_back({centre.x + i - j, centre.y + i + j});
    }
    return covered;
}

void paintStroke(Scenario& map, const Stroke& stroke, size_t seed)
{
    Spreading spreading(map);
    const auto isOnRim = [&](int place) { return place == 0 || place == stroke.size - 1; };
    for (int count = 0; const Diamond diamond : stroke.diamonds()) {
        spreading.give(diamond, stroke.ground);
        if (isOnRim(count / stroke.size) || isOnRim(count % stroke.size))
            spreading.queueAround(diamond);
        ++count;
    }
    spreading.finish(seed);
}

void fillGround(Scenario& map, TypeId ground, CellRect cells, size_t seed)
{
    std::vector<Diamond> diamonds = diamondsOver(cells, shownTiles(map).rect());
    std::erase_if(diamonds,
                  [&](Diamond each) { return 2 * each.x < cells.x || 2 * each.x > cells.right(); });
    Spreading spreading(map);
    for (const Diamond diamond : diamonds)
        spreading.give(diamond, ground);
    for (const Diamond diamond : diamonds)
        spreading.queueAround(diamond);
    spreading.finish(seed);
}

void growBordersAround(Scenario& map, CellRect kept)
{
    const std::vector<Diamond> diamonds = diamondsOver(kept, shownTiles(map).rect());
    Spreading spreading(map);
    for (const Diamond diamond : diamonds)
        spreading.hold(diamond);
    for (const Diamond diamond : diamonds)
        spreading.queueAround(diamond);
    spreading.finish(0, kept);
}

void updateLattice(Scenario& map, CellRect cells)
{
    std::optional<Lattice> lattice = keptLattice(map);
    if (!lattice)
        return keepSection(map, latticeSection, std::nullopt);
    const TileGrid ground = groundTiles(map);
    for (const Diamond diamond : diamondsOver(cells, ground.rect())) {
        const int stored = lattice->value(diamond);
        const Reading reading = readDiamond(Tileset::of(map.theater), ground, diamond, stored);
        if (!reading.isHandLaid && reading.value != stored)
            lattice->set(diamond, reading.value);
    }
    keepSection(map, latticeSection, lattice->bytes());
}

} // namespace sortie::terrain
