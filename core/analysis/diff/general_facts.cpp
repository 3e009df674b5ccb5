#include "core/analysis/diff/facts.h"
#include "core/rules/figures.h"

#include <QCryptographicHash>

namespace sortie {
namespace {

/// Stands for bytes that have no words.
QString bytesFact(const QByteArray& bytes)
{
    const QByteArray digest =
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().first(6);
    return bytes.isEmpty()
               ? QString()
               : Tr::tr("%1 bytes (%2)").arg(bytes.size()).arg(QLatin1StringView(digest));
}

/// Under the keys of the game's files, which designers know them by.
void addMissionFacts(Facts& facts, const Scenario& scenario)
{
    const MissionSettings& mission = scenario.settings;
    const std::pair<const char*, const Text&> media[] = {
        {"Intro", mission.introMovie},   {"Brief", mission.briefingMovie},
        {"Action", mission.actionMovie}, {"Win", mission.winMovies[0]},
        {"Win2", mission.winMovies[1]},  {"Win3", mission.winMovies[2]},
        {"Win4", mission.winMovies[3]},  {"Lose", mission.loseMovie},
        {"Theme", mission.theme}};
    for (const auto& [key, name] : media)
        facts.add(key, scenario.shown(name));
    const std::pair<const char*, bool> flags[] = {
        {"ToCarryOver", mission.toCarryOver},     {"ToInherit", mission.toInherit.value_or(false)},
        {"TimerInherit", mission.timerInherit},   {"CivEvac", mission.civEvac},
        {"EndOfGame", mission.endOfGame},         {"NoSpyPlane", mission.noSpyPlane},
        {"SkipScore", mission.skipScore},         {"OneTimeOnly", mission.oneTimeOnly},
        {"SkipMapSelect", mission.skipMapSelect}, {"Official", mission.official},
        {"FillSilos", mission.fillSilos},         {"TruckCrate", mission.truckCrate},
        {"Aftermath", mission.aftermath}};
    for (const auto& [key, on] : flags)
        facts.addFlag(key, on);
    facts.add("CarryOverMoney", QString::fromLatin1(writeFraction(mission.carryOverMoney)));
    facts.addNumber("CarryOverCap", mission.carryOverCap);
}

Facts basicFacts(const Sentences& sentences)
{
    const Scenario& scenario = sentences.scenario();
    const std::vector<Theater>& theaters = sentences.rules().theaters;
    const auto theater = static_cast<size_t>(scenario.theater);
    Facts facts{Tr::tr("scenario")};
    facts.add(Tr::tr("ruleset"), sentences.rules().key);
    facts.add(Tr::tr("encoding"), QString::fromLatin1(scenario.encoding.name));
    facts.add(Tr::tr("title"), scenario.shown(scenario.name));
    facts.add(Tr::tr("briefing"), scenario.shown(scenario.briefing));
    facts.add(Tr::tr("theater"),
              theater < theaters.size() ? theaters[theater].title() : QString::number(theater));
    facts.add(Tr::tr("player"), sentences.name(scenario.settings.player));
    addMissionFacts(facts, scenario);
    facts.addProperties(sentences, scenario.properties);
    for (const Message& message : scenario.messages)
        facts.add(Tr::tr("message %1").arg(message.id.value),
                  Tr::tr("“%1”").arg(scenario.shown(message.text)));
    for (const StrayTag& tag : scenario.strayTags)
        facts.add(Tr::tr("missing trigger of %1").arg(sentences.name(tag.cell)),
                  scenario.shown(tag.name));
    for (const Silence& silence : scenario.silenced)
        facts.add(Tr::tr("check %1 for %2")
                      .arg(QString::fromLatin1(silence.rule), sentences.name(silence.subject)),
                  Tr::tr("silenced"));
    return facts;
}

Facts sectionFacts(const QString& subject, const Scenario& scenario, const Sections& sections)
{
    QMap<QString, QStringList> values;
    for (const Section& section : sections) {
        const QString name = '[' + scenario.shown({section.name}) + ']';
        if (!section.bytes.isEmpty())
            values[name] << bytesFact(section.bytes);
        for (const Setting& setting : section.settings)
            values[name + ' ' + scenario.shown({setting.key})] << scenario.shown({setting.value});
    }
    Facts facts{subject};
    for (const auto& [label, texts] : values.asKeyValueRange())
        facts.add(label, listText(texts));
    return facts;
}

Facts basePlanFacts(const Sentences& sentences)
{
    const BasePlan& base = sentences.scenario().base;
    Facts facts{Tr::tr("base plan")};
    facts.add(Tr::tr("house"),
              base.house && !base.buildings.empty() ? sentences.name(*base.house) : QString());
    for (int number = 1; const PlannedBuilding& building : base.buildings) {
        facts.add(Tr::tr("building %1").arg(number++),
                  Tr::tr("%1 at %2,%3")
                      .arg(building.type.key, QString::number(building.cell.x),
                           QString::number(building.cell.y)));
    }
    return facts;
}

Facts starCraftFacts(const Sentences& sentences)
{
    const Scenario& scenario = sentences.scenario();
    const StarCraftSetup& setup = scenario.starCraft;
    const QStringList controllers{Tr::tr("Inactive"),  Tr::tr("Computer"), Tr::tr("Human"),
                                  Tr::tr("Rescuable"), Tr::tr("Unused"),   Tr::tr("Computer"),
                                  Tr::tr("Human"),     Tr::tr("Neutral"),  Tr::tr("Closed")};
    const QStringList races{Tr::tr("Zerg"),        Tr::tr("Terran"),  Tr::tr("Protoss"),
                            Tr::tr("Independent"), Tr::tr("Neutral"), Tr::tr("User selected"),
                            Tr::tr("Random"),      Tr::tr("Inactive")};
    Facts facts{Tr::tr("players and forces")};
    for (int number = 1; const PlayerSlot& slot : setup.players) {
        facts.add(Tr::tr("Player %1").arg(number++),
                  listText({controllers.value(static_cast<int>(slot.controller)),
                            races.value(static_cast<int>(slot.race)),
                            Tr::tr("Force %1").arg(slot.force + 1)}));
    }
    for (int number = 1; const Force& force : setup.forces) {
        const QString label = Tr::tr("Force %1").arg(number++);
        facts.add(label, scenario.shown(force.name));
        facts.addFlag(Tr::tr("%1 allied").arg(label), force.allied);
        facts.addFlag(Tr::tr("%1 allied victory").arg(label), force.alliedVictory);
        facts.addFlag(Tr::tr("%1 shared vision").arg(label), force.sharedVision);
        facts.addFlag(Tr::tr("%1 random start").arg(label), force.randomStart);
    }
    for (const auto& [unit, name] : setup.unitNames.asKeyValueRange())
        facts.add(Tr::tr("name of unit %1").arg(unit), scenario.shown(name));
    for (int number = 1; const BriefingTrigger& briefing : setup.briefing)
        facts.lists.push_back({Tr::tr("briefing %1").arg(number++) + Tr::tr(", ", "between items")
                                   + Tr::tr("action %1"),
                               briefing.actions});
    return facts;
}

Facts ownGameFacts(const Sentences& sentences)
{
    const Scenario& scenario = sentences.scenario();
    const OpenSetup& setup = scenario.open;
    Facts facts{Tr::tr("game")};
    facts.add(Tr::tr("hero"), setup.hero.object ? sentences.name(*setup.hero.object) : QString());
    for (const TileSheet& sheet : setup.sheets)
        facts.add(Tr::tr("tile sheet %1").arg(scenario.shown(sheet.name)), sheet.file);
    for (const OwnType& type : setup.types) {
        const auto label = [&](const QString& figure) { return type.name.key + ' ' + figure; };
        facts.add(label(Tr::tr("type")), type.base.key);
        for (const auto& [figure, value] :
             {std::pair(Tr::tr("health"), type.strength), std::pair(Tr::tr("speed"), type.speed),
              std::pair(Tr::tr("sight"), type.sight), std::pair(Tr::tr("damage"), type.damage),
              std::pair(Tr::tr("range"), type.range)}) {
            if (value)
                facts.addNumber(label(figure), value);
        }
    }
    return facts;
}

} // namespace

Facts factsOf(const Sentences& sentences, const HouseSettings& house)
{
    const QStringList edges{Tr::tr("North"), Tr::tr("East"), Tr::tr("South"), Tr::tr("West"),
                            Tr::tr("Air")};
    Facts facts{Tr::tr("house %1").arg(sentences.name(house.id))};
    facts.add(Tr::tr("name"), sentences.scenario().shown(house.name));
    facts.addNumber(Tr::tr("credits"), house.credits);
    facts.add(Tr::tr("edge"), edges.value(static_cast<int>(house.edge)));
    facts.addNumber(Tr::tr("tech level"), house.techLevel);
    QStringList allies;
    for (const HouseId ally : house.allies)
        allies << sentences.name(ally);
    facts.add(Tr::tr("allies"), listText(allies));
    facts.addNumber("IQ", house.iq);
    facts.addFlag("PlayerControl", house.playerControl);
    facts.addNumber("MaxUnit", house.maxVehicles);
    facts.addNumber("MaxInfantry", house.maxInfantry);
    facts.addNumber("MaxBuilding", house.maxBuildings);
    facts.addNumber("MaxVessel", house.maxShips);
    return facts;
}

std::vector<Facts> generalFactsOf(const Sentences& sentences)
{
    const Scenario& scenario = sentences.scenario();
    return {
        basicFacts(sentences),    sectionFacts(Tr::tr("rules"), scenario, scenario.ruleOverrides),
        basePlanFacts(sentences), starCraftFacts(sentences),
        ownGameFacts(sentences),  sectionFacts(Tr::tr("other data"), scenario, scenario.kept)};
}

} // namespace sortie
