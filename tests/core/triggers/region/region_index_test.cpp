#include "core/model/area.h"
#include "core/triggers/region/entity_index.h"
#include "tests/support/own_game.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace sortie;
using namespace sortie::test;

class RegionIndexTest : public QObject {
    Q_OBJECT

private slots:
    void theIndexFindsWhatLookingAtEverybodyFinds()
    {
        QRandomGenerator random(5);
        for (const int crowd : {0, 3, 120}) {
            QByteArray objects;
            for (int made = 0; made < crowd; ++made)
                objects += QString("{type: villager, house: Green, at: [%1, %2]}, ")
                               .arg(made * 7 % 22 + 2)
                               .arg(made * 7 / 22 % 12)
                               .toUtf8();
            const OwnPlay play("", objects);
            const World& world = play.session.state().world();
            const EntityIndex index(world);
            // In half cells, so that edges run through the entities.
            const auto length = [&](int least, int most) {
                return random.bounded(2 * least, 2 * most) * cellSpan / 2;
            };
            const auto point = [&] { return Point{length(-3, 27), length(-3, 15)}; };
            for (int round = 0; round < 300; ++round) {
                const Point corner = point();
                for (const Area& area :
                     {Area(Box{corner.x, corner.y, corner.x + length(-1, 9),
                               corner.y + length(-1, 9)}),
                      Area(Circle{corner, length(0, 9)}),
                      Area(paintedFrom({cellOf(corner), cellOf(point()), cellOf(point())}))}) {
                    std::vector<const Entity*> expected;
                    for (const Entity& entity : world.entities) {
                        if (areaContains(area, entity.centre()))
                            expected.push_back(&entity);
                    }
                    QCOMPARE(index.inside(area), expected);
                }
            }
        }
    }

    void aLaterTriggerSeesWhatAnEarlierOneDidInTheSameFrame()
    {
        OwnPlay play(R"(
regions:
  - {name: porch, box: [0, 0, 3, 3]}
  - {name: barn, box: [18, 6, 22, 10]}
  - {name: pond, box: [10, 6, 13, 9]}
  - {name: pen, box: [6, 0, 9, 3]}
triggers:
  - name: stir
    kind: region
    when: {inside: {region: porch, who: anyone}}
    do:
      - create-units: {count: 1, type: villager, house: Green, region: barn}
      - travel: {floor: ground, cell: [11, 7]}
      - remove-objects: {object: sheep}
  - {name: born, kind: region, when: {inside: {region: barn, who: anyone}}}
  - {name: moved, kind: region, when: {inside: {region: pond, who: anyone}}}
  - {name: stays, kind: region, when: {inside: {region: pen, who: anyone}}}
  - {name: gone, kind: region, when: {gone: {object: sheep}}}
)",
                     "{type: villager, name: sheep, house: Green, at: [7, 1]}");
        play.run(1);
        QCOMPARE(play.fired(), "stir born moved gone");
    }
};

SORTIE_SUITE(RegionIndexTest)
#include "region_index_test.moc"
