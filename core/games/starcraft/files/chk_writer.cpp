#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/spare.h"
#include "core/games/starcraft/files/terrain_writer.h"
#include "core/games/starcraft/files/trigger_record.h"
#include "core/games/starcraft/files/unit_record.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/settings/own_figures.h"
#include "core/games/starcraft/settings/setting_sections.h"
#include "core/games/starcraft/terrain_edit/map_parts.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/rules/scan/numbers.h"

namespace sortie {
namespace {

Sections keptChkSections(const Scenario& scenario)
{
    Sections sections = scenario.kept;
    sections.removeIf([](const Section& section) { return section.name.size() != 4; });
    return sections;
}

/// Those that no step of ChkWriter can patch.
Sections unpatchedChkSections(const Scenario& scenario)
{
    Sections sections = keptChkSections(scenario);
    sections.removeIf([](const Section& section) {
        return std::ranges::any_of(terrain::editedSections,
                                   [&](const char* name) { return section.name == name; });
    });
    return sections;
}

/// Brings the sections of a file up to date. Each step starts from the bytes that are there.
class ChkWriter {
public:
    /// `before` is what `file` was read as; without it, every section is written.
    ChkWriter(const ChkFile& file, const Scenario* before, const Scenario& scenario)
        : m_original(file), m_file(file), m_before(before), m_scenario(scenario),
          m_setup(scenario.scan), m_own(starCraftOf(scenario)), m_strings(file, m_setup.version)
    {
    }

    Result<Written> write()
    {
        m_strings.reserve(stringsInSpareBytes(m_scenario));
        writeHeader();
        writePlayers();
        writeTerrainSections(m_file, m_before, m_scenario, m_notes);
        writeUnits();
        writeLocations();
        writeNames();
        writeUnitNames();
        writePropertySlots();
        writeTriggers();
        writeBriefing();
        // Only a map that writes to memory keeps its table, and it may know the strings' addresses.
        const bool stringsMayMove = !findSection(m_scenario.kept, m_strings.sectionName());
        if (const Result<void> stored = m_strings.storeIn(m_file, stringsMayMove); !stored)
            return stored.error();
        const QByteArray bytes = m_file.bytes(m_notes);
        return Written{bytes, m_notes};
    }

private:
    template <class Part>
    [[nodiscard]] bool edited(Part Scenario::*part) const
    {
        return !m_before || m_before->*part != m_scenario.*part;
    }

    template <class Part>
    [[nodiscard]] bool edited(Part ScanSetup::*part) const
    {
        return !m_before || m_before->scan.*part != m_setup.*part;
    }

    template <class Part>
    [[nodiscard]] bool edited(Part StarCraftPart::*part) const
    {
        return !m_before || starCraftOf(*m_before).*part != m_own.*part;
    }

    /// What a section is changed from: the file's, or else zeros and the spare bytes.
    [[nodiscard]] QByteArray startOf(const QByteArray& name, qsizetype size) const
    {
        return m_before ? m_original.last(name, size)
                        : withSpare(QByteArray(size, '\0'), m_own.spare.value(name));
    }

    /// Sets a section unless it says that already.
    void update(const QByteArray& name, const QByteArray& data)
    {
        if (!m_before || m_original.last(name, data.size()) != data)
            m_file.set(name, data);
    }

    void writeString(QByteArray& data, ChkField field, const Text& text)
    {
        if (m_strings.at(field.read(data)) != text)
            field.write(data, m_strings.numberFor(text));
    }

    void writeHeader()
    {
        QByteArray word;
        chk::wordArray.write(word, m_setup.version);
        if (!m_before)
            update("VER ", word);
        chk::wordArray.write(word, (chk::wordArray.readInt(startOf("ERA ", 2)) & ~7)
                                       | m_scenario.theater);
        update("ERA ", word);
        QByteArray size;
        chk::wordArray.at(0).write(size, m_scenario.firstFloor().width);
        chk::wordArray.at(1).write(size, m_scenario.firstFloor().height);
        update("DIM ", size);
    }

    void writePlayers()
    {
        if (!edited(&ScanSetup::players) && !edited(&ScanSetup::forces))
            return;
        QByteArray controllers;
        QByteArray races;
        QByteArray colours;
        QByteArray forces = m_original.has("FORC")
                                ? m_original.copies("FORC").back()
                                : startOf("FORC", chk::forceFlags.at(forceCount).offset);
        bool recoloured = !m_before;
        for (int i = 0; i < playerSlotCount; ++i) {
            const PlayerSlot& player = m_setup.players[i];
            controllers += static_cast<char>(player.controller);
            races += static_cast<char>(player.race);
            if (i >= triggerPlayerCount)
                continue;
            chk::byteArray.at(i).write(forces, player.force);
            colours += static_cast<char>(player.colour.value_or(i));
            recoloured = recoloured || player.colour != m_before->scan.players[i].colour;
        }
        for (int i = 0; i < forceCount; ++i) {
            const Force& force = m_setup.forces[i];
            writeString(forces, chk::forceNames.at(i), force.name);
            const ChkField flags = chk::forceFlags.at(i);
            for (size_t bit = 0; bit < chk::forceFlagBits.size(); ++bit)
                flags.setBits(forces, 1U << bit, force.*chk::forceFlagBits[bit]);
        }
        if (!m_before
            || (m_original.has("IOWN") && controllers != m_original.last("OWNR", playerSlotCount)))
            m_file.set("IOWN", withSpare(controllers, m_own.spare.value("IOWN")));
        update("OWNR", controllers);
        update("SIDE", races);
        update("FORC", forces);
        if (recoloured)
            m_file.set("COLR", colours);
    }

    /// The record that a row was read from, or none.
    template <class RowId>
    static QByteArrayView recordOf(const std::vector<QByteArrayView>& records, RowId id)
    {
        const auto position = static_cast<size_t>(id.value);
        return position < records.size() ? records[position] : QByteArrayView();
    }

    void writeUnits()
    {
        if (!edited(&Scenario::objects))
            return;
        QByteArray data;
        for (const PlacedObject& unit : m_scenario.objects)
            data += recordOfUnit(unit);
        m_file.set("UNIT", data);
    }

    void writeLocations()
    {
        if (!edited(&Scenario::regions))
            return;
        const int count = locationsOfVersion(m_setup.version);
        const QByteArray old = startOf("MRGN", count * chk::locationSize);
        QByteArray data;
        for (RegionId id{1}; id.value <= count; ++id.value) {
            QByteArray record = old.mid(data.size(), chk::locationSize);
            const Region* region = m_scenario.regions.find(id);
            const Region* was = m_before ? m_before->regions.find(id) : nullptr;
            if (!region) {
                std::fill_n(record.begin(), was ? record.size() : chk::locationHeights.offset,
                            '\0');
            } else if (!was || *was != *region) {
                const Box box = std::get<Box>(region->area);
                int position = 0;
                for (const int edge : {box.left, box.top, box.right, box.bottom}) {
                    if (chk::locationEdge(record, position) != edge)
                        chk::longArray.at(position).write(record, edge / pixelSpan);
                    ++position;
                }
                writeString(record, chk::locationName, region->name);
                // A record of zeros would be no location at all.
                if (box == Box{} && region->name.isEmpty())
                    chk::locationName.write(record, m_strings.slotFor({}));
                chk::locationHeights.write(record, region->excludedHeights);
            }
            data += record;
        }
        m_file.set("MRGN", data);
    }

    void writeNames()
    {
        QByteArray titles = m_original.last("SPRP", 4);
        writeString(titles, chk::wordArray.at(0), m_scenario.name);
        writeString(titles, chk::wordArray.at(1), m_scenario.briefing);
        update("SPRP", titles);

        QByteArray switches = m_original.last("SWNM", chk::switchNamesSize);
        for (int i = 0; i < switchCount; ++i) {
            const Variable* variable = m_scenario.variables.find({i});
            writeString(switches, chk::longArray.at(i), variable ? variable->name : Text{});
        }
        update("SWNM", switches);

        if (edited(&StarCraftPart::sounds)) {
            QByteArray sounds;
            for (int i = 0; i < chk::soundCount; ++i)
                chk::longArray.at(i).write(sounds, m_strings.numberFor(m_own.sounds.value(i)));
            m_file.set("WAV ", sounds);
        }
    }

    void writeUnitNames()
    {
        if (!edited(&StarCraftPart::unitNames))
            return;
        for (const char* name : {"UNIS", "UNIx"}) {
            const std::vector<QByteArray> copies = m_original.copies(name);
            if (copies.empty())
                continue;
            QByteArray data = copies.back();
            for (int i = 0; i < unitTypeCount; ++i)
                writeString(data, chk::unitNames.at(i), m_own.unitNames.value(i));
            m_file.replaceLast(name, data);
        }
    }

    void writePropertySlots()
    {
        if (!edited(&ScanSetup::propertySlots))
            return;
        QByteArray data = startOf("UPRP", propertySlotCount * chk::propertySlotSize);
        QByteArray inUse;
        for (int i = 0; i < propertySlotCount; ++i) {
            const qsizetype at = i * chk::propertySlotSize;
            inUse += static_cast<char>(m_setup.propertySlots.contains(i + 1));
            if (inUse.back() != 0)
                data.replace(at, chk::propertySlotSize,
                             patchedPropertySlot(data.mid(at, chk::propertySlotSize),
                                                 m_setup.propertySlots[i + 1]));
        }
        m_file.set("UPRP", data);
        m_file.set("UPUS", inUse);
    }

    void writeTriggers()
    {
        if (!edited(&Scenario::triggers))
            return;
        const std::vector<QByteArrayView> old = m_original.records("TRIG", chk::triggerSize);
        TriggerRecords records(m_before ? *m_before : m_scenario, m_strings);
        QByteArray data;
        for (const Trigger& trigger : m_scenario.triggers) {
            const QByteArrayView record = recordOf(old, trigger.id);
            const Trigger* was = m_before ? m_before->triggers.find(trigger.id) : nullptr;
            data += was && *was == trigger && !record.isEmpty()
                        ? record.toByteArray()
                        : records.patched(record, trigger, Role::Action);
        }
        m_file.set("TRIG", data);
    }

    void writeBriefing()
    {
        if (!edited(&StarCraftPart::briefing))
            return;
        const std::vector<QByteArrayView> old = m_original.records("MBRF", chk::triggerSize);
        TriggerRecords records(m_scenario, m_strings);
        QByteArray data;
        TriggerId position;
        for (const BriefingTrigger& briefing : m_own.briefing) {
            data += records.patched(recordOf(old, position), triggerOfBriefing(briefing),
                                    Role::Briefing);
            ++position.value;
        }
        m_file.set("MBRF", data);
    }

    const ChkFile& m_original;
    ChkFile m_file;
    const Scenario* m_before;
    const Scenario& m_scenario;
    const ScanSetup& m_setup;
    const StarCraftPart& m_own;
    StringTable m_strings;
    Diagnostics m_notes;
};

} // namespace

Result<Written> writeChk(const Scenario& scenario)
{
    ChkFile file;
    file.append({"VER ", {}});
    const Sections kept = keptChkSections(starcraft::withNamesInForce(scenario));
    const int cells = scenario.firstFloor().width * scenario.firstFloor().height;
    for (const ChkSection& stock : chk::defaultSections(scenario.scan.version, cells)) {
        if (std::ranges::none_of(kept, [&](const Section& one) { return one.name == stock.name; }))
            file.append(stock);
    }
    for (const Section& section : kept)
        file.append({section.name, section.bytes});
    return ChkWriter(file, nullptr, scenario).write();
}

Result<Written> patchChk(const QByteArray& bytes, const Scenario& before, const Scenario& scenario)
{
    if (before == scenario)
        return Written{bytes};
    Diagnostics flaws;
    Result<ChkFile> file = ChkFile::parse(bytes, flaws);
    if (!file)
        return file.error();
    const Scenario patched = starcraft::patchSettings(*file, before, scenario);
    // Another version needs other sections.
    if (unpatchedChkSections(patched) != unpatchedChkSections(scenario)
        || starCraftOf(before).spare != starCraftOf(scenario).spare
        || before.scan.version != scenario.scan.version)
        return writeChk(scenario);
    return ChkWriter(*file, &before, scenario).write();
}

} // namespace sortie
