#include "core/project/test_yaml.h"

#include "core/formats/yaml/emitter.h"
#include "core/formats/yaml/mapping.h"
#include "core/play/option_words.h"
#include "core/play/script_text.h"
#include "core/play/seats.h"
#include "core/rules/scan/numbers.h"

namespace sortie::yaml {
namespace {

constexpr int testFormatVersion = 1;
constexpr Milliseconds longestTest = 6 * 3'600'000;
constexpr int mostTestSeeds = 1000;
constexpr int latestFirstFrame = 1'000'000'000;

void mapMilliseconds(Value value, Milliseconds& time)
{
    mapTime(value, time, 1);
    if (value.reading() && time < 0)
        value.fail(Tr::tr("This time lies before the start of the mission."));
}

void describeExpected(Fields& fields, expected::Fires& fires)
{
    fields.required("fires", fires.trigger);
    fields.optional("from", fires.from, 0, mapMilliseconds);
}

void describeExpected(Fields& fields, expected::Never& never)
{
    fields.required("never", never.trigger);
}

void describeExpected(Fields& fields, expected::Objects& objects)
{
    fields.required("count", objects.count, mapBounded<1, INT32_MAX>);
    fields.optional("type", objects.type);
    fields.optional("house", objects.house);
    fields.optional("region", objects.region);
    fields.optional("near", objects.near);
    fields.optional("within", objects.within, expected::Objects{}.within,
                    [&](Value value, int& cells) {
                        if (value.reading() && !objects.near)
                            value.fail(Tr::tr("“within” needs “near”, the cell to measure from."));
                        map(value, cells);
                        cells = std::clamp(cells, 0, 2048);
                    });
}

void describeExpected(Fields& fields, expected::Value& value)
{
    fields.required("variable", value.variable);
    fields.required("is", value.is);
}

void describeExpected(Fields& fields, expected::FinalValue& value)
{
    fields.required("variable", value.variable);
    fields.required("ends-as", value.is);
}

void describeExpected(Fields& fields, expected::Ends& ends)
{
    fields.required("outcome", ends.outcome, [](Value value, Outcome& outcome) {
        mapEnum(value, outcome, {"won", "lost", "drawn"});
    });
}

void describeShare(Fields& fields, std::optional<int>& atLeast, int seeds)
{
    const auto place = fields.open("at-least", atLeast.has_value());
    if (!place)
        return;
    if (place->reading() && !place->plainInteger()) {
        const QByteArray& text = place->scalar();
        const int percent = text.endsWith('%') ? text.chopped(1).toInt() : 0;
        if (percent < 1 || percent > 100)
            place->fail(Tr::tr("“at-least” takes a number of seeds, such as 18, or 1% to 100%."));
        atLeast = (percent * seeds + 99) / 100;
        return;
    }
    mapBounded<1, mostTestSeeds>(*place, atLeast.emplace(atLeast.value_or(1)));
    if (place->reading() && *atLeast > seeds)
        place->fail(Tr::tr("“at-least” cannot be more than “seeds”, which is %1.").arg(seeds));
}

void mapExpectation(Value value, Expectation& expectation, int seeds)
{
    value.setLayout(YamlNode::Layout::OneLine);
    if (value.reading()) {
        const QStringList keys{"fires", "never", "count", "variable", "outcome"};
        const std::array<decltype(Expectation::what), 5> blanks{
            expected::Fires{}, expected::Never{}, expected::Objects{}, expected::Value{},
            expected::Ends{}};
        const auto& entries = value.entries();
        const auto kind = std::ranges::find_if(
            entries, [&](const YamlNode& entry) { return keys.contains(entry.key.toLower()); });
        if (kind == entries.end())
            value.failUnknown(Tr::tr("Unknown expectation “%1”."),
                              entries.empty() ? "" : entries[0].key, keys);
        expectation.what = blanks.at(keys.indexOf(kind->key.toLower()));
        const auto isFinal = [](const YamlNode& entry) { return sameName(entry.key, "ends-as"); };
        if (std::ranges::any_of(entries, isFinal))
            expectation.what = expected::FinalValue{};
        expectation.line = value.in->line;
    }
    Fields fields(value);
    std::visit([&](auto& what) { describeExpected(fields, what); }, expectation.what);
    if (const auto place = fields.open("by", expectation.by.has_value()))
        mapMilliseconds(*place, expectation.by.emplace(expectation.by.value_or(0)));
    describeShare(fields, expectation.atLeast, seeds);
    fields.finish();
}

void mapCommands(Value value, Script& script, const Project& project)
{
    if (!value.reading()) {
        value.put(writeScript(script, project.scenario, *project.rules).toUtf8());
        return value.setLayout(YamlNode::Layout::Block);
    }
    QString text;
    map(value, text);
    const auto read = readScript(text, project.scenario, *project.rules);
    if (!read)
        throw Failure({read.error().message, value.in->line + read.error().line});
    script = *read;
}

void mapCarriedObject(Value value, CarriedObject& object)
{
    value.setLayout(YamlNode::Layout::OneLine);
    Fields fields(value);
    fields.required("type", object.type);
    fields.required("house", object.house);
    fields.required("at", object.cell);
    const ObjectType* type = value.context.rules->findType(object.type);
    fields.optional("hit-points", object.health, type ? type->strength : 1,
                    mapBounded<1, INT16_MAX>);
    fields.finish();
    if (value.reading() && (!type || type->isScenery()))
        value.fail(Tr::tr("“%1” is no unit or building of this game.").arg(object.type.key));
}

void describeCarriedState(Fields& fields, PlayOptions& options, const Scenario& scenario)
{
    CarriedState& carried = options.carried;
    fields.optional("first-frame", options.firstFrame, 0, mapBounded<0, latestFirstFrame>);
    fields.optional("carried-cash", carried.cash);
    fields.optional("carried-timer-frames", carried.timerFrames);
    // A mission that does not say whether it inherits does as the last one did.
    if (!scenario.settings.toInherit.value_or(carried.inherits))
        carried.objects.clear();
    fields.optional("carried-objects", carried.objects, {}, [&](Value list, auto& objects) {
        if (list.reading() && !scenario.settings.toInherit.value_or(true))
            list.fail(
                Tr::tr("This mission does not inherit objects: see its setting “to-inherit”."));
        list.setLayout(YamlNode::Layout::Block);
        mapList(list, objects, [&](Value item, CarriedObject& object) {
            mapCarriedObject(item, object);
            if (item.reading() && !scenario.firstFloor().rect().contains(object.cell))
                item.fail(Tr::tr("This cell lies outside the map."));
        });
    });
    carried.inherits = !carried.objects.empty();
}

void describeSeeds(Fields& fields, std::uint64_t& first, int& seeds, Difficulty& chosen)
{
    const PlayOptions usual;
    fields.optional("seed", first, usual.seed, [](Value value, std::uint64_t& seed) {
        auto number = static_cast<std::int64_t>(seed);
        map(value, number);
        seed = static_cast<std::uint64_t>(number);
    });
    fields.optional("seeds", seeds, 1, mapBounded<1, mostTestSeeds>);
    fields.optional("difficulty", chosen, usual.difficulty,
                    [](Value value, Difficulty& difficulty) {
                        mapEnum(value, difficulty, difficultyWords);
                        difficulty = std::min(difficulty, Difficulty::Hard);
                    });
}

void describePlayOptions(Fields& fields, PlayOptions& options)
{
    const PlayOptions usual;
    fields.optional("speed", options.speed, usual.speed, [](Value value, GameSpeed& speed) {
        mapEnum(value, speed, speedWords);
        speed = std::min(speed, GameSpeed::Fastest);
    });
    fields.optional("players", options.players);
    fields.optional("starts", options.starts, {}, [](Value value, std::vector<WaypointId>& starts) {
        mapList(value, starts, [](Value item, WaypointId& start) { map(item, start.value); });
    });
    fields.optional("countries", options.countries);
    fields.optional("crates", options.crates);
    fields.optional("computers", options.computers);
    fields.optional("house", options.playedHouse);
}

void mapTest(Value value, MissionTest& test, const Project& project)
{
    Fields fields(value);
    mapFormatVersion(fields, testFormatVersion);
    fields.required("scenario", test.scenarioFile);
    describeSeeds(fields, test.options.seed, test.seeds, test.options.difficulty);
    describePlayOptions(fields, test.options);
    describeCarriedState(fields, test.options, project.scenario);
    fields.optional("after", test.after, {}, [&](Value place, QString& file) {
        map(place, file);
        test.afterLine = place.reading() ? place.in->line : 0;
        if (place.reading() && test.options.carried != CarriedState())
            place.fail(Tr::tr("With “after”, the earlier test decides what is carried."));
    });
    if (const auto seats = checkSeats(test.options, project.scenario, *project.rules);
        !seats && value.reading())
        value.fail(seats.error().message);
    fields.optional("length", test.length, MissionTest{}.length,
                    [](Value place, Milliseconds& length) {
                        mapMilliseconds(place, length);
                        if (place.reading() && length > longestTest)
                            place.fail(Tr::tr("A test plays for 6 hours at most."));
                    });
    if (const auto place = fields.open("commands", !test.commands.empty())) {
        mapCommands(*place, test.commands, project);
        test.commandsLine = place->reading() ? place->in->line : 0;
    }
    fields.required("expect", test.expectations, [&](Value place, std::vector<Expectation>& list) {
        place.setLayout(YamlNode::Layout::Block);
        mapList(place, list, [&](Value item, Expectation& expectation) {
            mapExpectation(item, expectation, test.seeds);
        });
        if (place.reading() && list.empty())
            place.fail(Tr::tr("A test must expect something."));
    });
    fields.finish();
}

void mapCampaignTest(Value value, CampaignTestFile& test)
{
    Fields fields(value);
    mapFormatVersion(fields, testFormatVersion);
    fields.required("campaign", test.campaignFile);
    TestSeries& series = test.series;
    describeSeeds(fields, series.firstSeed, series.seeds, series.difficulty);
    describeShare(fields, series.atLeast, series.seeds);
    fields.required("missions", test.missionTests, [&](Value list, QStringList& files) {
        series.line = list.in->line;
        mapList(list, files, [&](Value item, QString& file) {
            map(item, file);
            test.lines.push_back(item.in->line);
        });
        if (files.isEmpty())
            list.fail(Tr::tr("A test must expect something."));
    });
    fields.finish();
}

Context contextOfProject(const Project& project)
{
    const Scenario& scenario = project.scenario;
    Context context{.rules = project.rules.get(), .encoding = scenario.encoding};
    const auto name = [&](const auto& table) {
        for (const auto& row : table)
            context.names.add(row.id, row.name);
    };
    for (const Trigger& trigger : scenario.triggers) {
        const auto* scan = trigger.name.isEmpty() ? trigger.as<ScanTrigger>() : nullptr;
        context.names.add(trigger.id, scan ? commentOf(*scan) : trigger.name);
    }
    name(scenario.variables);
    name(scenario.regions);
    return context;
}

} // namespace
} // namespace sortie::yaml

namespace sortie {

Result<MissionTest> readTestYaml(const YamlNode& root, const Project& project)
{
    MissionTest test;
    yaml::Context context = yaml::contextOfProject(project);
    const auto done =
        yaml::read(context, root, [&](yaml::Value value) { yaml::mapTest(value, test, project); });
    if (!done)
        return done.error();
    if (!context.flaws.empty())
        return Error{context.flaws.front().message, context.flaws.front().line};
    return test;
}

Result<CampaignTestFile> readCampaignTestYaml(const YamlNode& root)
{
    CampaignTestFile test{.series = {.isCampaign = true}};
    yaml::Context context;
    const auto done =
        yaml::read(context, root, [&](yaml::Value value) { yaml::mapCampaignTest(value, test); });
    if (!done)
        return done.error();
    return test;
}

QByteArray writeTestYaml(MissionTest test, const Project& project, const QByteArray& earlier)
{
    yaml::Context context = yaml::contextOfProject(project);
    YamlNode root;
    yaml::mapTest({context, nullptr, &root}, test, project);
    return yaml::emitYaml(root, earlier);
}

} // namespace sortie
