#include "core/games/red_alert/openra/openra_map.h"

#include "core/games/red_alert/red_alert.h"
#include "core/rules/starts.h"
#include "core/rules/vocabulary/phrases.h"
#include "core/rules/vocabulary/sentences.h"

#include <QDataStream>
#include <QFileInfo>

#include <set>

namespace sortie {
namespace {

// OpenRA's figures.
constexpr quint16 clearTemplate = 255;
constexpr std::array templatesThatItLacks{100, 101, 102, 111};
const QStringList actorsThatItLacks{"ANT1", "ANT2", "ANT3", "CARR", "FPLS", "WWCRATE"};
const QStringList actorsOneRowLower{"TSLA", "AGUN", "GAP", "APWR"};

QStringList obstaclesToOpenRa(const Scenario& scenario, const Rules& rules)
{
    const Sentences words(scenario, rules);
    const Floor& floor = scenario.firstFloor();
    QStringList found;
    if (!scenario.settings.isSkirmish())
        found << Tr::tr("It is not a skirmish map.");
    else if (startsOf(scenario).size() < 2)
        found << Tr::tr("It has fewer than two starts.");
    QStringList triggers;
    for (const Trigger& trigger : scenario.triggers) {
        if (trigger.enabled)
            triggers << words.name(trigger.id);
    }
    if (!triggers.isEmpty())
        found << Tr::tr("It has triggers: %1.").arg(listText(triggers));
    if (scenario.theater >= std::ssize(stockRules(redAlertRuleset())->theaters))
        found << Tr::tr("OpenRA lacks the theater %1.")
                     .arg(rules.theaters.at(scenario.theater).title());
    if (floor.bounds.intersected(floor.rect().grown(-1)) != floor.bounds)
        found << Tr::tr("Its bounds touch the edge of the grid.");
    return found;
}

QByteArray cellsForOpenRa(const Scenario& scenario, const Rules& rules)
{
    constexpr quint8 version = 2;
    constexpr quint32 headerBytes = 17;
    const Floor& floor = scenario.firstFloor();
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out << version << static_cast<quint16>(floor.width) << static_cast<quint16>(floor.height)
        << headerBytes << quint32{0}
        << static_cast<quint32>(headerBytes + 3 * floor.width * floor.height);
    const auto byColumns = [&](LayerId layer, const auto& write) {
        for (int x = 0; x < floor.width; ++x) {
            for (int y = 0; y < floor.height; ++y)
                write(floor.layers[layer].tiles.at({x, y}), Cell{x, y});
        }
    };
    byColumns(terrainLayer, [&](Tile tile, Cell cell) {
        const TileSet* set = rules.findTileSet(tile.set);
        const bool isKnown = set && set->id != 0 && set->fitsTheater(scenario.theater)
                             && std::ranges::count(templatesThatItLacks, set->id) == 0
                             && (tile.index < set->variants
                                 || (tile.index < set->lands.size() && set->lands[tile.index]));
        out << (isKnown ? tile.set : clearTemplate)
            << static_cast<quint8>(isKnown ? tile.index : cell.x % 4 + 4 * (cell.y % 4));
    });
    byColumns(overlayLayer, [&](Tile tile, Cell) {
        const OverlayType* overlay = rules.findOverlay(tile.set);
        const quint8 resource = !overlay                             ? 0
                                : overlay->kind == OverlayKind::Ore  ? 1
                                : overlay->kind == OverlayKind::Gems ? 2
                                                                     : 0;
        out << resource << static_cast<quint8>(resource != 0); // It works the density out itself.
    });
    return bytes;
}

/// Writes map.yaml, in OpenRA's own kind of YAML: tabs, and no quoting.
class MapDescription {
public:
    MapDescription(const Scenario& scenario, const Rules& rules)
        : m_scenario(scenario), m_rules(rules), m_starts(startsOf(scenario))
    {
    }

    OpenRaMap write(const QString& fallbackTitle)
    {
        const Floor& floor = m_scenario.firstFloor();
        const auto orElse = [&](const Text& text, const QString& fallback) {
            const QString shown = m_scenario.shown(text).simplified();
            return shown.isEmpty() ? fallback : shown;
        };
        heading("MapFormat", "12");
        heading("RequiresMod", "ra");
        heading("Title", orElse(m_scenario.name, fallbackTitle));
        heading("Author", orElse(m_scenario.settings.author, "Unknown"));
        heading("Tileset", m_rules.theaters.at(m_scenario.theater).key.left(8));
        heading("MapSize", pair({floor.width, floor.height}));
        heading("Bounds", pair({floor.bounds.x, floor.bounds.y}) + ','
                              + pair({floor.bounds.width, floor.bounds.height}));
        heading("Visibility", "Lobby");
        heading("Categories", "Conquest");
        addPlayers();
        addActors();
        addSmudges();
        if (!m_dropped.empty())
            note(Tr::tr("OpenRA has no such actors, so these are left out: %1.")
                     .arg(QStringList(m_dropped.begin(), m_dropped.end()).join(", ")));
        if (!m_scenario.ruleOverrides.isEmpty())
            note(Tr::tr("OpenRA plays by rules of its own, so the map's changes to the rules are "
                        "left out."));
        if (m_scenario.settings.startTeams != MissionSettings().startTeams)
            note(Tr::tr("The teams of the starts are left out. OpenRA's players choose theirs in "
                        "the lobby."));
        return {m_text.toUtf8(), cellsForOpenRa(m_scenario, m_rules), m_notes};
    }

private:
    static QString pair(Cell cell) { return QString("%1,%2").arg(cell.x).arg(cell.y); }
    static QString seatName(qsizetype seat) { return QString("Multi%1").arg(seat); }

    void note(const QString& message)
    {
        m_notes.push_back({Severity::Warning, "target.lacks", message});
    }

    void line(int depth, const QString& key, QString value = {})
    {
        m_text += QString(depth, '\t') + key + ':' + (value.isEmpty() ? "" : " ")
                  + value.replace('#', "\\#") + '\n';
    }

    void heading(const QString& key, const QString& value = {})
    {
        m_text += m_text.isEmpty() ? "" : "\n";
        line(0, key, value);
    }

    void addPlayer(const QString& name, std::initializer_list<std::pair<const char*, QString>> keys)
    {
        line(1, "PlayerReference@" + name);
        line(2, "Name", name);
        for (const auto& [key, value] : keys)
            line(2, key, value);
    }

    void addPlayers()
    {
        QStringList seats;
        while (seats.size() < std::ssize(m_starts))
            seats << seatName(seats.size());
        heading("Players");
        addPlayer("Neutral",
                  {{"OwnsWorld", "True"}, {"NonCombatant", "True"}, {"Faction", "allies"}});
        addPlayer("Creeps",
                  {{"NonCombatant", "True"}, {"Faction", "allies"}, {"Enemies", seats.join(", ")}});
        for (const QString& seat : std::as_const(seats))
            addPlayer(seat, {{"Playable", "True"}, {"Faction", "Random"}, {"Enemies", "Creeps"}});
    }

    /// Any house but the players' and the civilians' is hostile to all.
    [[nodiscard]] QString ownerOf(HouseId house) const
    {
        const HouseType* known = m_rules.findHouse(house);
        const int seat = house.value - firstSeat.value;
        return !known || known->key == "Neutral"              ? "Neutral"
               : isSeat(house) && seat < std::ssize(m_starts) ? seatName(seat)
                                                              : "Creeps";
    }

    bool addActor(const QString& type, Cell cell, HouseId house = noHouse)
    {
        if (actorsThatItLacks.contains(type)) {
            m_dropped.insert(type);
            return false;
        }
        line(1, QString("Actor%1").arg(m_actors++), type.toLower());
        line(2, "Owner", ownerOf(house));
        line(2, "Location", pair(cell.moved(0, actorsOneRowLower.contains(type) ? 1 : 0)));
        return true;
    }

    void addObject(const PlacedObject& object)
    {
        const ObjectType* type = stockRules(redAlertRuleset())->findType(object.type);
        if (!type)
            m_dropped.insert(object.type.key);
        if (!type || type->kind == ObjectKind::Smudge
            || !addActor(type->name.key, object.cell(), object.house) || type->isScenery())
            return;
        if (object.health < fullHealth)
            line(2, "Health", QString::number(std::max(1, object.health * 100 / fullHealth)));
        if (type->isMobile())
            line(2, "Facing", QString::number((1024 - 4 * object.facing.value) % 1024));
        constexpr std::array subCells{3, 1, 2, 4, 5}; // By Spot.
        if (type->kind == ObjectKind::Infantry)
            line(2, "SubCell",
                 QString::number(subCells.at(static_cast<size_t>(spotOf(object.position)))));
    }

    void addActors()
    {
        heading("Actors");
        for (const Waypoint& start : m_starts)
            addActor("mpspawn", start.cell);
        for (const PlacedObject& object : m_scenario.objects)
            addObject(object);
        const TileGrid& overlays = m_scenario.firstFloor().layers[overlayLayer].tiles;
        overlays.rect().forEachCell([&](Cell cell) {
            if (const OverlayType* overlay = m_rules.findOverlay(overlays.at(cell).set);
                overlay && overlay->land != Land::Ore)
                addActor(overlay->key, cell);
        });
    }

    void addSmudges()
    {
        std::map<QString, std::map<Cell, QString>> layers;
        for (const PlacedObject& object : m_scenario.objects) {
            const ObjectType* type = m_rules.findType(object.type);
            if (type && type->kind == ObjectKind::Smudge && !type->has(Trait::Bib))
                layers[type->has(Trait::Crater) ? "CRATER" : "SCORCH"][object.cell()] =
                    QString("%1,%2").arg(type->name.key.toLower()).arg(object.depth);
        }
        if (layers.empty())
            return;
        heading("Rules");
        line(1, "World");
        for (const auto& [layer, smudges] : layers) {
            line(2, "SmudgeLayer@" + layer);
            line(3, "InitialSmudges");
            for (const auto& [cell, smudge] : smudges)
                line(4, pair(cell), smudge);
        }
    }

    const Scenario& m_scenario;
    const Rules& m_rules;
    std::vector<Waypoint> m_starts;
    QString m_text;
    int m_actors = 0;
    std::set<QString> m_dropped;
    Diagnostics m_notes;
};

} // namespace

Result<OpenRaMap> openRaMapOf(const Scenario& scenario, const Rules& rules, const QString& path)
{
    if (const QStringList obstacles = obstaclesToOpenRa(scenario, rules); !obstacles.isEmpty())
        return Error{Tr::tr("Nothing was exported, as OpenRA cannot take this map:") + "\n  "
                     + obstacles.join("\n  ")};
    return MapDescription(scenario, rules).write(QFileInfo(path).completeBaseName());
}

} // namespace sortie
