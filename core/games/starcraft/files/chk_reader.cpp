#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/remainder.h"
#include "core/games/starcraft/files/spare.h"
#include "core/games/starcraft/files/trigger_record.h"
#include "core/games/starcraft/files/unit_record.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/starcraft.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/rules/scan/numbers.h"

#include <numeric>

namespace sortie {
namespace {

constexpr int largestChkOpened = 1024;
constexpr size_t mostChkUnits = 100'000;

bool isModelledSection(const QByteArray& name)
{
    static const QByteArrayList names{"VER ", "DIM ", "ERA ", "OWNR", "IOWN", "SIDE", "FORC",
                                      "SPRP", "COLR", "MTXM", "TILE", "UNIT", "MRGN", "STR ",
                                      "STRx", "UPRP", "UPUS", "SWNM", "WAV ", "TRIG", "MBRF"};
    return names.contains(name) || name == remainderSection;
}

class ChkReader {
public:
    ChkReader(const ChkFile& file, Scenario& scenario)
        : m_file(file), m_scenario(scenario), m_setup(scenario.scan),
          m_own(editStarCraft(scenario)), m_strings(file, m_setup.version)
    {
    }

    Result<void> read()
    {
        const std::vector<QByteArrayView> units = unitRecordsOf(m_file);
        if (units.size() > mostChkUnits)
            return Error{Tr::tr("The map has more than %1 units, which is more than Sortie opens.")
                             .arg(mostChkUnits)};
        for (const QByteArrayView record : units)
            m_scenario.objects.add(readUnit(record));
        readTerrain();
        readPlayers();
        readColours();
        readLocations();
        readNames();
        readUnitNames();
        readTriggers();
        readPropertySlots();
        keepSpareOfSettings();
        keepTheRest();
        if (m_strings.isExhausted())
            return Error{Tr::tr(
                "The map’s texts come to more than 64 MiB, which is more than Sortie opens.")};
        return {};
    }

private:
    void readTerrain()
    {
        const QByteArray shown = m_file.overlaid("MTXM");
        const QByteArray ground = m_file.overlaid("TILE");
        QByteArray differences;
        TileGrid& grid =
            m_scenario.floors.edit(m_scenario.firstFloor().id).layers.edit(terrainLayer).tiles;
        qsizetype number = 0;
        for (int y = 0; y < grid.height(); ++y) {
            for (Tile& tile : grid.editRow(y)) {
                const ChkField field = chk::wordArray.at(number);
                const std::uint32_t value = field.read(shown);
                tile = chk::tileOfNumber(value);
                if (field.offset < ground.size() && field.read(ground) != value) {
                    ChkField{differences.size(), 4}.write(differences, number);
                    ChkField{differences.size(), 4}.write(differences,
                                                          value | field.read(ground) << 16);
                }
                ++number;
            }
        }
        if (!differences.isEmpty())
            m_scenario.kept.append({.name = chk::groundUnderDoodads, .bytes = differences});
    }

    void readPlayers()
    {
        const QByteArray controllers = m_file.last("OWNR", playerSlotCount);
        const QByteArray races = m_file.last("SIDE", playerSlotCount);
        const QByteArray forces = m_file.has("FORC") ? m_file.copies("FORC").back() : QByteArray();
        for (int i = 0; i < playerSlotCount; ++i) {
            const ChkField field = chk::byteArray.at(i);
            m_setup.players[i] = {static_cast<SlotController>(field.read(controllers)),
                                  static_cast<Race>(field.read(races)),
                                  i < triggerPlayerCount ? field.readInt(forces) : 0};
        }
        for (int i = 0; i < forceCount; ++i) {
            const std::uint32_t flags = chk::forceFlags.at(i).read(forces);
            Force& force = m_setup.forces[i];
            force.name = m_strings.at(chk::forceNames.at(i).read(forces));
            for (size_t bit = 0; bit < chk::forceFlagBits.size(); ++bit)
                force.*chk::forceFlagBits[bit] = (flags >> bit & 1) != 0;
        }
    }

    /// Each copy permutes the colours that the ones before it gave.
    void readColours()
    {
        std::array<int, triggerPlayerCount> colours{};
        std::iota(colours.begin(), colours.end(), 0);
        for (const QByteArray& copy : m_file.copies("COLR")) {
            const auto before = colours;
            for (int i = 0; i < triggerPlayerCount && i < copy.size(); ++i) {
                const int chosen = chk::byteArray.at(i).readInt(copy);
                colours[i] = chosen < triggerPlayerCount ? before[chosen] : chosen;
            }
        }
        for (int i = 0; i < triggerPlayerCount; ++i) {
            if (colours[i] != i && m_setup.version >= chk::broodWarVersion)
                m_setup.players[i].colour = colours[i];
        }
    }

    void readLocations()
    {
        const QByteArray data =
            m_file.last("MRGN", locationsOfVersion(m_setup.version) * chk::locationSize);
        QByteArray plain = data;
        for (int i = 0; i < data.size() / chk::locationSize; ++i) {
            const qsizetype start = i * chk::locationSize;
            const QByteArray record = data.mid(start, chk::locationSize);
            if (record.left(chk::locationHeights.offset).count('\0')
                == chk::locationHeights.offset) {
                std::fill_n(plain.begin() + start, chk::locationSize, '\0');
                continue;
            }
            const auto edge = [&](int position) {
                const int held = chk::locationEdge(record, position);
                if (held / pixelSpan != chk::longArray.at(position).readInt(record))
                    ChkField{start, 4}.at(position).write(plain, 0);
                return held;
            };
            m_scenario.regions.put(
                {.id = {i + 1},
                 .name = m_strings.at(chk::locationName.read(record)),
                 .area = Box{edge(0), edge(1), edge(2), edge(3)},
                 .excludedHeights = static_cast<std::uint16_t>(chk::locationHeights.read(record))});
        }
        keepSpare("MRGN", data, plain);
    }

    void readNames()
    {
        const QByteArray titles = m_file.last("SPRP", 4);
        m_scenario.name = m_strings.at(chk::wordArray.at(0).read(titles));
        m_scenario.briefing = m_strings.at(chk::wordArray.at(1).read(titles));

        const QByteArray switches = m_file.last("SWNM", chk::switchNamesSize);
        for (int i = 0; i < switchCount; ++i) {
            if (const Text name = m_strings.at(chk::longArray.at(i).read(switches));
                !name.isEmpty())
                m_scenario.variables.put({.id = {i}, .name = name});
        }
        const QByteArray sounds = m_file.last("WAV ", chk::longArray.at(chk::soundCount).offset);
        for (int i = 0; i < chk::soundCount; ++i) {
            if (const Text path = m_strings.at(chk::longArray.at(i).read(sounds)); !path.isEmpty())
                m_own.sounds.append(path);
        }
    }

    void readUnitNames()
    {
        std::vector<QByteArray> copies = m_file.copies("UNIx");
        if (m_setup.version < chk::broodWarVersion) {
            const std::vector<QByteArray> older = m_file.copies("UNIS");
            copies.insert(copies.begin(), older.begin(), older.end());
        }
        for (const QByteArray& data : copies) {
            for (int i = 0; i < unitTypeCount; ++i) {
                if (const Text name = m_strings.at(chk::unitNames.at(i).read(data));
                    !name.isEmpty())
                    m_own.unitNames.insert(i, name);
            }
        }
    }

    void readTriggers()
    {
        TriggerRecords records(m_scenario, m_strings);
        for (const QByteArrayView record : m_file.records("TRIG", chk::triggerSize))
            m_scenario.triggers.add(records.read(record, Role::Action));
        for (const QByteArrayView record : m_file.records("MBRF", chk::triggerSize))
            m_own.briefing.append(briefingOf(records.read(record, Role::Briefing)));
    }

    void readPropertySlots()
    {
        const QByteArray data = m_file.last("UPRP", propertySlotCount * chk::propertySlotSize);
        const QByteArray inUse = m_file.last("UPUS", propertySlotCount);
        std::set<std::int64_t> named;
        forEachAction([&](const Clause& action) {
            if (action.is(ScanAction::CreateUnitWithProperties))
                named.insert(action.number(4));
        });
        QByteArray plain;
        for (int i = 0; i < propertySlotCount; ++i) {
            if (inUse[i] != 0 || named.contains(i + 1))
                m_setup.propertySlots.insert(
                    i + 1,
                    readPropertySlot(data.mid(i * chk::propertySlotSize, chk::propertySlotSize)));
            plain += patchedPropertySlot(QByteArray(chk::propertySlotSize, '\0'),
                                         m_setup.propertySlots.value(i + 1));
        }
        keepSpare("UPRP", data, plain);
    }

    void keepSpare(const QByteArray& name, const QByteArray& data, const QByteArray& plain)
    {
        if (const SpareBytes spare = spareOf(data, plain); !spare.isEmpty())
            m_own.spare.insert(name, spare);
    }

    /// The bits beside the tileset and the forces' flags, and what only editors read of the
    /// players.
    void keepSpareOfSettings()
    {
        QByteArray tileset = m_file.last("ERA ", 2);
        chk::wordArray.setBits(tileset, 7, false);
        keepSpare("ERA ", tileset, QByteArray(2, '\0'));

        const QByteArray forces = m_file.has("FORC") ? m_file.copies("FORC").back() : QByteArray();
        QByteArray flags;
        for (int i = 0; i < forceCount; ++i)
            chk::forceFlags.at(i).write(flags, chk::forceFlags.at(i).read(forces) & 0xF0);
        keepSpare("FORC", flags, QByteArray(flags.size(), '\0'));

        if (m_file.has("IOWN"))
            keepSpare("IOWN", m_file.last("IOWN", playerSlotCount),
                      m_file.last("OWNR", playerSlotCount));
    }

    void keepTheRest()
    {
        std::vector<ChkSection> defaults = chk::defaultSections(
            m_setup.version, m_scenario.firstFloor().width * m_scenario.firstFloor().height);
        defaults.push_back({terrain::doodadSection, {}});
        if (m_file.has(terrain::latticeSection))
            defaults.push_back({terrain::latticeSection, terrain::latticeOf(m_scenario).bytes()});
        std::set<QByteArray> seen;
        std::set<QByteArray> repeated;
        for (const ChkSection& section : m_file.sections()) {
            if (!seen.insert(section.name).second)
                repeated.insert(section.name);
        }
        for (ChkSection section : m_file.sections()) {
            // The names are in the model, and their numbers would mean nothing in another file.
            if (section.name == "UNIS" || section.name == "UNIx") {
                for (int i = 0;
                     i < unitTypeCount && chk::unitNames.at(i + 1).offset <= section.data.size();
                     ++i)
                    chk::unitNames.at(i).write(section.data, 0);
            }
            const bool isDefault =
                !repeated.contains(section.name)
                && std::ranges::any_of(defaults, [&](const ChkSection& stock) {
                       return stock.name == section.name && stock.data == section.data;
                   });
            if (!isDefault && !isModelledSection(section.name))
                m_scenario.kept.append({.name = section.name, .bytes = section.data});
        }
        // A map that writes to the game's memory can keep data and code among its strings.
        bool writesMemory = false;
        forEachAction(
            [&](const Clause& action) { writesMemory = writesMemory || accessesMemory(action); });
        if (writesMemory)
            m_scenario.kept.append(
                {.name = m_strings.sectionName(), .bytes = m_strings.sectionData()});
    }

    template <class Visit>
    void forEachAction(Visit visit) const
    {
        for (const Trigger& trigger : m_scenario.triggers)
            std::ranges::for_each(trigger.as<ScanTrigger>()->actions, visit);
    }

    const ChkFile& m_file;
    Scenario& m_scenario;
    ScanSetup& m_setup;
    StarCraftPart& m_own;
    StringTable m_strings;
};

} // namespace

Result<Scenario> readChk(const QByteArray& bytes, Diagnostics& flaws)
{
    const Result<ChkFile> file = ChkFile::parse(bytes, flaws);
    if (!file)
        return file.error();
    if (!file->has("DIM "))
        return Error{
            Tr::tr("This is not a StarCraft scenario: it has no DIM section to give its size.")};
    const QByteArray size = file->last("DIM ", 4);
    const int width = chk::wordArray.at(0).readInt(size);
    const int height = chk::wordArray.at(1).readInt(size);
    if (std::min(width, height) < 1 || std::max(width, height) > largestChkOpened)
        return Error{Tr::tr("The map says that it has %1 by %2 tiles, which no StarCraft map has.")
                         .arg(width)
                         .arg(height)};

    Scenario scenario = blankScenario(starCraftRuleset(), width, height,
                                      chk::wordArray.readInt(file->last("ERA ", 2)) & 7);
    scenario.regions = {};
    if (file->has("VER "))
        scenario.scan.version = chk::wordArray.readInt(file->last("VER ", 2));
    chk::checkSections(*file, scenario.scan.version, flaws);
    if (const Result<void> read = ChkReader(*file, scenario).read(); !read)
        return read.error();
    return scenario;
}

} // namespace sortie
