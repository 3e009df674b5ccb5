#include "core/edit/mirroring.h"
#include "core/edit/places.h"
#include "core/edit/story.h"
#include "core/edit/tags.h"
#include "core/games/red_alert/joins/ground_copy.h"
#include "core/games/red_alert/joins/terrain_line.h"
#include "core/rules/starts.h"
#include "tests/core/games/red_alert/joined_pieces.h"
#include "tests/core/world/field.h"

#include <QtMath>

#include <random>

using namespace sortie;
using namespace sortie::test;

class MirroringTest : public QObject {
    Q_OBJECT

    const Rules& m_rules = *stockRules(redAlertRuleset());
    const Mirroring m_with{m_rules, copyPieces};
    static constexpr CellRect bounds{32, 32, 64, 64};

    static const TileGrid& groundOf(const Scenario& map)
    {
        return map.firstFloor().layers[terrainLayer].tiles;
    }

    bool draw(Scenario& map, const TerrainLine& line) const
    {
        const auto laid = planLine(m_rules, 0, groundOf(map), line);
        if (laid)
            applyLine(map.floors.edit({}).layers.edit(terrainLayer).tiles, m_rules, *laid);
        return static_cast<bool>(laid);
    }

    void edit(Scenario& map, Symmetry symmetry, const std::function<void(Scenario&)>& change) const
    {
        const Scenario before = map;
        change(map);
        mirrorChanges(map, before, {}, symmetry, m_with);
    }

    /// How many cells block a tank whose images have no such cell within one step.
    int straysOf(const Scenario& map, Symmetry symmetry) const
    {
        const auto blocks = [&](Cell cell) {
            return m_rules.speedPercent(m_rules.landOf(groundOf(map).at(cell), 0),
                                        Locomotion::Track)
                   == 0;
        };
        int strays = 0;
        bounds.forEachCell([&](Cell cell) {
            for (const Transform& copy : copiesOf(symmetry, bounds))
                strays +=
                    blocks(cell)
                            && std::ranges::none_of(cellsIn(rectOf(copy(cell)).grown(2)), blocks)
                        ? 1
                        : 0;
        });
        return strays;
    }

private slots:
    void transformsComposeAndUndo()
    {
        const CellRect oblong{3, 5, 7, 4};
        for (std::uint8_t first = 0; first < 8; ++first) {
            const Transform one{first, oblong, {10, 20}};
            QCOMPARE(one.inverse()(one(Cell{4, 8})), (Cell{4, 8}));
            // A facing turns as a step in its direction does.
            const Cell step = one(Cell{5, 6}).moved(-one(Cell{4, 6}).x, -one(Cell{4, 6}).y);
            QCOMPARE(one(Facing{64}).value, step.x == 1    ? 64
                                            : step.x == -1 ? 192
                                            : step.y == 1  ? 128
                                                           : 0);
            for (std::uint8_t second = 0; second < 8; ++second)
                QCOMPARE((Transform{second, one(oblong), {}}(one(Cell{4, 8}))),
                         (Transform{combinedFlips(first, second), oblong, {}}(Cell{4, 8})));
        }
    }

    void everyCellIsInThePartOrInOneCopyOfIt()
    {
        for (int kind = 1; kind <= static_cast<int>(Symmetry::QuarterTurns); ++kind) {
            for (const CellRect square : {CellRect{2, 3, 8, 8}, CellRect{2, 3, 9, 9}}) {
                const SymmetricPart part(static_cast<Symmetry>(kind), square, {3, 5});
                QVERIFY(part.contains({3, 5}));
                square.forEachCell([&](Cell cell) {
                    std::set<Cell> inPart;
                    for (const Transform& copy : copiesOf(static_cast<Symmetry>(kind), square))
                        inPart.insert({cell, copy(cell)});
                    std::erase_if(inPart, [&](Cell each) { return !part.contains(each); });
                    QCOMPARE(inPart.size(), 1U);
                });
            }
        }
    }

    void linesAreJoinedAnewInEveryCopy()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 35; ++round) {
            const auto symmetry = static_cast<Symmetry>(1 + round % 7);
            TerrainLine line{.kind = static_cast<LineKind>(round % 5),
                             .closed = round % 5 < 3 && round % 2 == 0};
            for (int corner = 0; corner < (line.closed ? 6 : 4); ++corner) {
                const double reach = 5 + double(random() % 2);
                line.path.push_back(Cell{53, 39}.moved(qRound(reach * qCos(corner + round)),
                                                       qRound(reach * qSin(corner + round))));
            }
            Scenario map = fieldWith("");
            Seams drawn;
            edit(map, symmetry, [&](Scenario& edited) {
                QVERIFY(draw(edited, line));
                drawn = seamsOf(m_rules, groundOf(edited));
            });
            const Seams all = seamsOf(m_rules, groundOf(map));
            const QByteArray where = QByteArray::number(round);
            QVERIFY2(all.broken == 0 && all.clashing == 0, where);
            QVERIFY2(all.looseEnds
                         <= (line.closed ? 0 : 2 * (1 + std::ssize(copiesOf(symmetry, bounds)))),
                     where);
            QVERIFY2(all.pieces > drawn.pieces && straysOf(map, symmetry) == 0, where);
        }
    }

    void aCliffThatEndsAtTheMirrorJoinsItsImage()
    {
        Scenario map = fieldWith("");
        edit(map, Symmetry::LeftRight, [&](Scenario& edited) {
            draw(edited, {LineKind::Cliff, {{45, 50}, {63, 50}}});
        });
        const Seams seams = seamsOf(m_rules, groundOf(map));
        QCOMPARE(seams.broken + seams.clashing + seams.looseEnds, 0);
        for (int x = 48; x < 80; ++x)
            QVERIFY(std::ranges::any_of(cellsIn({x, 48, 1, 5}), [&](Cell cell) {
                return m_rules.landOf(groundOf(map).at(cell), 0) == Land::Rock;
            }));
    }

    void waterThatIsFilledLaterReachesTheOtherShoreAndSparesIt()
    {
        Scenario map = fieldWith("");
        edit(map, Symmetry::HalfTurn, [&](Scenario& edited) {
            draw(edited, {LineKind::Shore, {{46, 29}, {45, 40}, {38, 46}, {29, 47}}});
        });
        edit(map, Symmetry::HalfTurn, [&](Scenario& edited) {
            const LayerRef ground{{}, terrainLayer};
            paintTiles(edited, m_rules, ground, {stampOf(*m_rules.findTileSet(u"W1"))},
                       cellsLike(edited, m_rules, ground, {33, 33}));
        });
        QCOMPARE(seamsOf(m_rules, groundOf(map)).broken, 0);
        const auto isBare = [&](Cell cell) { return groundOf(map).at(cell).isEmpty(); };
        for (const Cell water : floodFrom(
                 {94, 94}, bounds, [&](Cell cell) { return groundOf(map).at(cell).set == 1; }))
            QVERIFY(std::ranges::none_of(cellsBeside(water), [&](Cell cell) {
                return bounds.contains(cell) && isBare(cell);
            }));
        QCOMPARE(straysOf(map, Symmetry::HalfTurn), 0);
    }

    void objectsStartsTagsAndRegionsFollowTheirTwins()
    {
        const Symmetry four = Symmetry::QuarterTurns;
        Scenario map = fieldWith("settings: {multiplayer: true}\ntriggers: [{name: t, kind: event, "
                                 "when: {entered-by: Greece}, do: [reveal-all]}]");
        ObjectId tank;
        edit(map, four, [&](Scenario& edited) {
            tank = edited.objects.add(
                {.type = {"2TNK"}, .position = centreOf({40, 34}), .house = {1}});
            edited.objects.add({.type = {"WEAP"}, .position = centreOf({50, 40}), .house = {1}});
            putWaypoint(edited, {0}, {}, {36, 36});
            tagCells(edited, {0}, {}, Cells{{33, 40}});
            addRegion(edited, {}, boxOf({34, 34, 2, 3}));
        });
        QCOMPARE(map.objects.size(), 8);
        QCOMPARE(map.regions.size(), 4);
        QCOMPARE(startsOf(map).at(1).cell, (Cell{91, 36}));
        QCOMPARE(map.triggers[{0}].as<EventTrigger>()->cells.size(), 4U);

        edit(map, four, [&](Scenario& edited) {
            edited.objects.edit(tank).position = centreOf({41, 34});
        });
        QCOMPARE(map.objects.atPosition(2).cell(), (Cell{93, 41}));
        QCOMPARE(map.objects.atPosition(2).facing.value, 64);

        edit(map, four, [&](Scenario& edited) {
            edited.objects.remove(edited.objects.atPosition(3).id);
            edited.waypoints.remove({2});
            untagCells(edited, {}, Cells{{33, 40}});
        });
        QCOMPARE(map.objects.size(), 4);
        QVERIFY(map.waypoints.isEmpty() && map.triggers[{0}].as<EventTrigger>()->cells.empty());
    }

    void aHalfReplacesTheOther()
    {
        Scenario map =
            fieldWith("settings: {multiplayer: true}\nwaypoints: [{number: 0, at: [40, 40]}, "
                      "{number: 1, at: [70, 80]}, {number: 20, at: [80, 80]}]\n"
                      "objects: [{type: MINE, at: [42, 60]}, {type: T01, at: [80, 40]}]");
        draw(map, {LineKind::River, {{31, 70}, {50, 72}, {75, 66}, {96, 52}}});
        copyPartOntoRest(map, {}, Symmetry::LeftRight, {40, 60}, m_with);
        const Seams seams = seamsOf(m_rules, groundOf(map));
        QCOMPARE(seams.broken + seams.clashing, 0);
        QCOMPARE(seams.looseEnds, 2);
        QCOMPARE(straysOf(map, Symmetry::LeftRight), 0);
        QCOMPARE(map.objects.size(), 2);
        QCOMPARE(map.objects.atPosition(1).cell(), (Cell{85, 60}));
        QCOMPARE(map.waypoints[{1}].cell, (Cell{87, 40}));
        QVERIFY(map.waypoints.contains({20}));
    }

    void aPasteIsTurnedWithItsPiecesJoinedAnew()
    {
        Scenario map = fieldWith("objects: [{type: JEEP, house: Greece, at: [41, 41]}]");
        draw(map, {LineKind::Cliff, {{42, 45}, {58, 45}}});
        const Clip turned =
            flippedClip(clipArea(map, {}, {40, 40, 22, 10}), quarterTurnRight, m_with);
        QCOMPARE(turned.area, (CellRect{0, 0, 10, 22}));
        const auto pasted = pasteClip(map, m_rules, turned, {}, {70, 60});
        QCOMPARE(map.objects[std::get<ObjectId>(pasted.at(0))].cell(), (Cell{78, 61}));
        const Seams seams = seamsOf(m_rules, groundOf(map));
        QCOMPARE(seams.broken + seams.clashing + seams.looseEnds, 0);
        QCOMPARE(m_rules.landOf(groundOf(map).at({74, 70}), 0), Land::Rock);
    }

    void anOwnGamesTilesAreFlipped()
    {
        Scenario map = blankScenario(ownGameRuleset(), 10, 10);
        const Scenario before = map;
        const LayerId layer = map.firstFloor().layers.atPosition(0).id;
        map.floors.edit({}).layers.edit(layer).tiles.set({1, 2},
                                                         {firstSheetSet, 3, Tile::Vertical});
        mirrorChanges(map, before, {}, Symmetry::LeftRight, {*stockRules(map.ruleset)});
        QCOMPARE(map.firstFloor().layers[layer].tiles.at({8, 2}),
                 (Tile{firstSheetSet, 3, Tile::Vertical | Tile::Horizontal}));
    }
};

SORTIE_SUITE(MirroringTest)
#include "mirroring_test.moc"
