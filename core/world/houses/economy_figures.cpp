#include "core/world/houses/economy_figures.h"

#include "core/rules/figures.h"
#include "core/world/tuning.h"

#include <algorithm>

namespace sortie {
namespace {

/// Turns the nodes of the ruleset's economy into types, houses and numbers.
class EconomyReader {
public:
    explicit EconomyReader(const Rules& rules) : m_rules(rules) {}

    [[nodiscard]] const YamlNode& operator[](QByteArrayView key) const
    {
        return (*m_rules.simulation)[key];
    }

    [[nodiscard]] const ObjectType* type(const QByteArray& key) const
    {
        return m_rules.findType(TypeName{QString::fromLatin1(key)});
    }

    [[nodiscard]] TypeList types(const YamlNode& list) const
    {
        TypeList found;
        for (const YamlNode& item : list.children) {
            if (const ObjectType* named = type(item.text))
                found.push_back(named);
        }
        return found;
    }

    [[nodiscard]] RatedTypes rated(const YamlNode& map) const
    {
        RatedTypes found;
        for (const YamlNode& entry : map.children)
            found.push_back({type(entry.key), entry.text.toInt()});
        return found;
    }

    [[nodiscard]] std::optional<HouseId> house(const YamlNode& name) const
    {
        const HouseType* found = m_rules.findHouse(QString::fromLatin1(name.text));
        return found ? std::optional(found->id) : std::nullopt;
    }

    [[nodiscard]] std::vector<HouseId> houses(const YamlNode& list) const
    {
        std::vector<HouseId> found;
        for (const YamlNode& item : list.children)
            found.push_back(house(item).value_or(HouseId{}));
        return found;
    }

    static std::vector<int> numbers(const YamlNode& list)
    {
        std::vector<int> found;
        for (const YamlNode& item : list.children)
            found.push_back(item.text.toInt());
        return found;
    }

    template <class Pair>
    static Pair pair(const YamlNode& list)
    {
        const std::vector<int> both = numbers(list);
        return both.size() == 2 ? Pair{both[0], both[1]} : Pair{};
    }

    [[nodiscard]] int integer(QByteArrayView section, QByteArrayView key, int unset) const
    {
        return std::clamp(Figures(m_rules.figures, section).integer(key, unset), 0, largest);
    }

    [[nodiscard]] Fraction fraction(QByteArrayView section, QByteArrayView key,
                                    QByteArrayView unset) const
    {
        return std::min(Figures(m_rules.figures, section).fraction(key, readFraction(unset)),
                        Fraction{largestFactor * Fraction::one});
    }

private:
    // Far beyond any sensible figure, and small enough that products cannot overflow.
    static constexpr int largest = 100'000;
    static constexpr int largestFactor = 1000;

    const Rules& m_rules;
};

Sides readSides(const EconomyReader& read)
{
    const YamlNode& sides = read["sides"];
    return {read.house(sides["allied"]).value_or(HouseId{}),
            read.house(sides["soviet"]).value_or(HouseId{}),
            read.houses(sides["with-soviet-lots"]),
            read.houses(sides["with-soviet-gifts"]),
            read.house(sides["quick-builder"]),
            read.house(sides["civilian"])};
}

std::optional<HouseId> readSideOf(const ObjectType& type, const EconomyReader& read)
{
    const YamlNode& sides = read["sides"];
    const auto isOwnedBy = [&](QByteArrayView key) {
        return std::ranges::find(type.owners, read.house(sides[key])) != type.owners.end();
    };
    const bool allied = isOwnedBy("owner-of-allied");
    if (allied && isOwnedBy("owner-of-soviet"))
        return std::nullopt;
    return read.house(sides[allied ? "allied" : "soviet"]);
}

BuildingFigures readBuildingFigures(const ObjectType& type, const EconomyReader& read)
{
    const QByteArray key = type.name.key.toLatin1();
    BuildingFigures figures{.crew = read.rated(read["crews"]["by-building"][key]),
                            .side = readSideOf(type, read)};
    const int frames = read.fraction("General", "BuildupTime", ".06").of(framesPerMinute);
    if (read["build-up"].isNull()) {
        figures.risingFrames = figures.sellingFrames = frames;
    } else if (const int pictures = read["build-up"]["pictures"][key].text.toInt(); pictures > 1) {
        const int pace = frames / pictures;
        const YamlNode& early = read["build-up"]["sold-after"][key];
        figures.risingFrames = std::max(1, pace * (pictures - 1));
        figures.sellingFrames = early.isNull() ? figures.risingFrames : pace * early.text.toInt();
    }
    const YamlNode& exits = read["exits"][key];
    if (!exits["door"].isNull())
        figures.door = EconomyReader::pair<Point>(exits["door"]);
    for (const YamlNode& cell : exits["cells"].children)
        figures.exits.push_back(EconomyReader::pair<Cell>(cell));
    return figures;
}

BaseRow readBaseRow(const YamlNode& node, const EconomyReader& read)
{
    constexpr std::array<QByteArrayView, 7> needs{
        "", "ore", "power", "power-and-income", "next-row", "air-threat", "air-race"};
    BaseRow row{read.types(node["builds"]), read.types(node["or-by-lot"]),
                read.types(node["counts"])};
    row.counted.insert(row.counted.end(), row.builds.begin(), row.builds.end());
    row.counted.insert(row.counted.end(), row.byLot.begin(), row.byLot.end());
    if (const QByteArray quota = node["quota"].text; !quota.isEmpty()) {
        row.ratio = read.fraction("AI", QByteArray(quota + "Ratio"), "0");
        row.limit = read.integer("AI", QByteArray(quota + "Limit"), 0);
    }
    std::tie(row.firstUrgency, row.laterUrgency) =
        EconomyReader::pair<std::pair<int, int>>(node["urgency"]);
    for (size_t word = 0; word < needs.size(); ++word) {
        if (needs[word] == node["needs"].text)
            row.needs = static_cast<BaseRow::Needs>(word);
    }
    return row;
}

ComputerFigures readComputerFigures(const EconomyReader& read)
{
    const YamlNode& node = read["computer"];
    ComputerFigures figures{.power = read.types(node["power"]),
                            .techCentres = read.types(node["tech-centres"]),
                            .soldiers = read.rated(node["soldiers"]),
                            .specialists = read.rated(node["specialists"]),
                            .aircraft = read.types(node["aircraft"]),
                            .carriers = read.types(node["carriers"]),
                            .vital = read.types(node["vital"]),
                            .sellsSparePower = read.rated(node["sells-spare-power"]),
                            .sellsForPower = read.rated(node["sells-for-power"]),
                            .sellsForMoney = read.rated(node["sells-for-money"]),
                            .powerSurplus = read.integer("AI", "PowerSurplus", 50),
                            .infantryReserve = read.integer("AI", "InfantryReserve", 3000),
                            .soldiersPerBuilding = read.integer("AI", "InfantryBaseMult", 1),
                            .sellBackLevel = read.integer("IQ", "SellBack", 2),
                            .powerEmergency = read.fraction("AI", "PowerEmergency", "75%"),
                            .attackDelay = read.fraction("AI", "AttackDelay", "5"),
                            .attackInterval = read.fraction("AI", "AttackInterval", "3")};
    for (const YamlNode& row : node["buildings"].children)
        figures.rows.push_back(readBaseRow(row, read));
    return figures;
}

OreFigures readOreFigures(const Rules& rules, const EconomyReader& read)
{
    const YamlNode& node = read["ore"];
    const Figures general(rules.figures, "General");
    const OverlayType* overlay = rules.findOverlay(QString::fromLatin1(node["overlay"].text));
    return {.mine = read.type(node["mine"].text),
            .overlay = overlay,
            .levels = EconomyReader::numbers(node["levels"]),
            .gemLevels = EconomyReader::numbers(node["gem-levels"]),
            .oreValue = read.integer("General", "GoldValue", 25),
            .gemValue = read.integer("General", "GemValue", 50),
            .framesPerPicture = read.integer("General", "OreTruckRate", 2),
            .nearScan = read.fraction("AI", "OreNearScan", "6").of(1),
            .farScan = read.fraction("AI", "OreFarScan", "48").of(1),
            .grows = overlay && general.boolean("OreGrows", true),
            .spreads = overlay && general.boolean("OreSpreads", true)};
}

} // namespace

EconomyFigures::EconomyFigures(const Rules& rules)
{
    const EconomyReader read(rules);
    sides = readSides(read);
    for (const ObjectType& type : rules.types) {
        buildings.push_back(type.kind == ObjectKind::Building ? readBuildingFigures(type, read)
                                                              : BuildingFigures{});
    }
    armedCrew = read.rated(read["crews"]["armed"]);
    unarmedCrew = read.rated(read["crews"]["unarmed"]);
    civilianCrew = read.rated(read["crews"]["civilian"]);
    engineer = read.type(read["crews"]["engineer"].text);
    ore = readOreFigures(rules, read);
    computer = readComputerFigures(read);
    skirmishLevel = read["skirmish"]["tech-level"].text.toInt();
    for (const YamlNode& lot : read["skirmish"]["lots"].children)
        lots.push_back({read.types(lot["allied"]), read.types(lot["soviet"])});
    refundShare = read.fraction("General", "RefundPercent", "50%");
    survivorShare = read.fraction("General", "SurvivorRate", ".4");
    unitRepairShare = read.fraction("General", "URepairPercent", "20%");
    unitRepairStep = std::max(1, read.integer("General", "URepairStep", 10));
    padsComeBare = Figures(rules.figures, "General").boolean("SeparateAircraft", false);
}

} // namespace sortie
