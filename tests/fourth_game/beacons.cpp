#include "tests/fourth_game/beacons.h"

#include "core/formats/yaml/scenario_yaml.h"

namespace sortie::test {
namespace {

constexpr FormatId beaconsFormat = formatId("BCN");

/// The game's files are Sortie's YAML in Base64.
Result<Source> readBeaconsMap(const QByteArray& bytes, const QString& /*path*/,
                              const NeighbourLoader& load)
{
    const Result<Source> text = readYaml(QByteArray::fromBase64(bytes), load);
    if (!text)
        return text.error();
    return Source{.format = beaconsFormat, .bytes = bytes, .scenario = text->scenario};
}

Result<Written> writeBeaconsMap(const Project& project, const QString& /*path*/)
{
    return Written{writeYaml(project.scenario).toBase64()};
}

constexpr CheckRule noBeacon{
    "beacons.none", Severity::Error, {"No beacon"}, {"The game cannot start without one."}};

void checkBeacons(Inspection& in)
{
    if (std::ranges::count(in.scenario.objects, beaconType, &PlacedObject::type) == 0)
        in.report(noBeacon, {}, "The map has no beacon.");
}

} // namespace

GameModule beaconsModule()
{
    return {.ruleset = "beacons",
            .fileTypes = {{.format = beaconsFormat,
                           .title = {"Beacons map"},
                           .suffixes = {"beacons"},
                           .read = readBeaconsMap,
                           .save = writeBeaconsMap,
                           .namesEncoding = true}},
            .words = beaconWords(),
            .checks = {{{"Beacons"}, {}, {noBeacon}, checkBeacons}}};
}

} // namespace sortie::test
