#include "core/games/red_alert/joins/joins.h"
#include "core/games/red_alert/joins/terrain_line.h"
#include "core/project/project.h"
#include "tests/support/suite.h"

#include <QtMath>

#include <random>
#include <set>

using namespace sortie;

class TerrainLineTest : public QObject {
    Q_OBJECT

    const Rules& m_rules = *stockRules(redAlertRuleset());
    static constexpr Cell middle{32, 32};

    /// A lumpy loop round the middle, in either direction.
    static std::vector<Cell> loop(unsigned seed)
    {
        std::mt19937 random(seed);
        const int radius = 7 + int(random() % 14);
        const int corners = 5 + int(random() % 8);
        std::vector<Cell> path;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = (seed % 2 == 0 ? 2 : -2) * M_PI * corner / corners + seed;
            const double reach = radius * (1 + double(random() % 30) / 100);
            path.push_back(middle.moved(qRound(reach * qCos(angle)), qRound(reach * qSin(angle))));
        }
        return path;
    }

    LaidLine lay(TileGrid& tiles, const TerrainLine& line) const
    {
        const auto laid = planLine(m_rules, 0, tiles, line);
        if (!laid)
            throw std::runtime_error(laid.error().text().toStdString());
        applyLine(tiles, m_rules, *laid);
        return *laid;
    }

    /// The cells reached from one, also diagonally, over those that `passes` allows.
    std::set<Cell> reached(const TileGrid& tiles, Cell start, auto passes) const
    {
        std::set<Cell> found{start};
        for (std::vector<Cell> open{start}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            rectOf(cell).grown(1).intersected(tiles.rect()).forEachCell([&](Cell next) {
                if (passes(tiles.at(next)) && found.insert(next).second)
                    open.push_back(next);
            });
        }
        return found;
    }

    /// Whether each piece on the map is whole and suits all that it touches.
    bool fitsTogether(const TileGrid& tiles) const
    {
        bool fits = true;
        tiles.rect().forEachCell([&](Cell cell) {
            const auto a = pieceAt(m_rules, tiles, cell);
            if (!a || a->set->category == "Water")
                return;
            fits = fits && isIntact(*a, tiles);
            for (const Cell other : cellsBeside(cell)) {
                if (const auto b = pieceAt(m_rules, tiles, other);
                    b && b != a && b->set->category != "Water")
                    fits = fits && (areJoined(m_rules, *a, *b) || edgesMatch(*a, *b));
            }
        });
        return fits;
    }

private slots:
    void aClosedCoastHoldsItsWater()
    {
        for (unsigned seed = 0; seed < 24; ++seed) {
            TileGrid tiles(64, 64);
            lay(tiles, {seed % 3 == 0 ? LineKind::WaterCliff : LineKind::Shore, loop(seed), true});
            QVERIFY(fitsTogether(tiles));
            QCOMPARE(m_rules.landOf(tiles.at(middle), 0), Land::Water);
            const auto lake =
                reached(tiles, middle, [](Tile tile) { return tile.isEmpty() || tile.set == 1; });
            QVERIFY2(!lake.contains({0, 0}), qPrintable(QString::number(seed)));
            // No open water of a piece lies against bare grass either.
            tiles.rect().forEachCell([&](Cell cell) {
                for (const Cell other : cellsBeside(cell))
                    QVERIFY2(m_rules.landOf(tiles.at(cell), 0) != Land::Water
                                 || !tiles.at(other).isEmpty(),
                             qPrintable(QString("%1 %2").arg(seed).arg(tiles.at(cell).set)));
            });
        }
    }

    void aClosedCoastInWaterIsAnIsland()
    {
        TileGrid tiles(64, 64, {1});
        lay(tiles, {LineKind::Shore, loop(4), true});
        QVERIFY(fitsTogether(tiles));
        QVERIFY(tiles.at(middle).isEmpty());
        QCOMPARE(m_rules.landOf(tiles.at({0, 0}), 0), Land::Water);
    }

    void aClosedCliffCannotBeCrossed()
    {
        for (unsigned seed = 0; seed < 16; ++seed) {
            TileGrid tiles(64, 64);
            lay(tiles, {LineKind::Cliff, loop(seed), true});
            QVERIFY(fitsTogether(tiles));
            const auto plateau = reached(
                tiles, middle, [&](Tile tile) { return m_rules.landOf(tile, 0) != Land::Rock; });
            QVERIFY2(!plateau.contains({0, 0}), qPrintable(QString::number(seed)));
        }
    }

    void openLinesOfEveryKindFollowTheDrag()
    {
        for (const LineKind kind : {LineKind::Shore, LineKind::WaterCliff, LineKind::Cliff,
                                    LineKind::River, LineKind::Road}) {
            for (int degrees = 0; degrees < 360; degrees += 30) {
                const double angle = qDegreesToRadians(double(degrees));
                const Cell end = middle.moved(qRound(24 * qCos(angle)), qRound(24 * qSin(angle)));
                TileGrid tiles(64, 64);
                const LaidLine laid = lay(tiles, {kind, {middle, end}});
                QVERIFY(fitsTogether(tiles));
                QVERIFY(laid.pieces.front().box().grown(2).contains(middle));
                QVERIFY(laid.pieces.back().box().grown(3).contains(end));
            }
        }
    }

    void theWaterIsOnTheRightUnlessFlipped()
    {
        for (const bool flipped : {false, true}) {
            TileGrid tiles(64, 64);
            lay(tiles, {LineKind::Shore, {{10, 30}, {50, 30}}, false, flipped});
            int southward = 0;
            tiles.rect().forEachCell([&](Cell cell) {
                southward += isWet(m_rules.landOf(tiles.at(cell), 0)) ? cell.y - 30 : 0;
            });
            QVERIFY(flipped ? southward < 0 : southward > 0);
        }
    }

    void aLineCarriesOnFromLooseEnds()
    {
        TileGrid tiles(64, 64);
        lay(tiles, {LineKind::Cliff, {{15, 15}, {45, 15}, {45, 40}}});
        // Drawn against the first one's direction, and it still closes the ring.
        lay(tiles, {LineKind::Cliff, {{15, 16}, {12, 30}, {20, 45}, {44, 41}}});
        QVERIFY(fitsTogether(tiles));
        const auto inside = reached(
            tiles, middle, [&](Tile tile) { return m_rules.landOf(tile, 0) != Land::Rock; });
        QVERIFY(!inside.contains({0, 0}));
    }

    void whatCannotBeLaidIsRefused()
    {
        const TileGrid tiles(64, 64);
        QVERIFY(!planLine(m_rules, 2, tiles, {LineKind::Shore, {{1, 1}, {20, 1}}}));
        QVERIFY(!planLine(m_rules, 0, tiles, {LineKind::Shore, {{1, 1}}}));
        QVERIFY(!planLine(m_rules, 0, tiles, {LineKind::Shore, {{1, 1}, {9000, 1}}}));
    }

    void everyJoinOccursInARealMap()
    {
        REQUIRE_SHARED_FILES();
        std::set<std::tuple<int, int, Cell>> real;
        for (const QString& path : test::sharedFiles("corpus/red-alert/missions")
                                       + test::sharedFiles("corpus/red-alert/multiplayer")) {
            const auto project = openProject(path);
            const TileGrid tiles =
                project ? project->scenario.firstFloor().layers[terrainLayer].tiles : TileGrid();
            tiles.rect().forEachCell([&](Cell cell) {
                const auto a = pieceAt(m_rules, tiles, cell);
                if (!a || endsOf(m_rules, *a->set).empty())
                    return;
                for (const Cell other : cellsBeside(cell)) {
                    if (const auto b = pieceAt(m_rules, tiles, other))
                        real.insert(
                            {a->set->id, b->set->id, b->corner.moved(-a->corner.x, -a->corner.y)});
                }
            });
        }
        int joins = 0;
        for (const TileSet& set : m_rules.tileSets) {
            for (const PieceEnd& end : endsOf(m_rules, set)) {
                for (const Join& join : end.joins)
                    QVERIFY2(real.contains({set.id, join.set, join.offset}), qPrintable(set.key));
                joins += int(end.joins.size());
            }
        }
        QVERIFY(joins > 2000);
    }

    void piecesThatFitAreJoinedAndDoNotOverlap()
    {
        TileGrid tiles(64, 64);
        const PlacedPiece cliff{m_rules.findTileSet(u"S03"), middle};
        applyLine(tiles, m_rules, {{cliff}, {}, {}});
        const auto fitting = piecesThatFit(m_rules, 0, tiles, middle.moved(1, 1));
        QVERIFY(std::ranges::count(fitting,
                                   PlacedPiece{m_rules.findTileSet(u"S04"), middle.moved(2, 0)})
                == 1);
        for (const PlacedPiece& piece : fitting)
            QVERIFY(areJoined(m_rules, piece, cliff) && !piecesOverlap(piece, cliff));
        QVERIFY(piecesThatFit(m_rules, 0, tiles, {0, 0}).empty());
    }
};

SORTIE_SUITE(TerrainLineTest)
#include "terrain_line_test.moc"
