#include "core/games/starcraft/map_file.h"

#include "core/analysis/diff/diff.h"
#include "core/formats/remainder/remainder.h"
#include "core/games/starcraft/files/starcraft_file.h"
#include "core/games/starcraft/formats.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/rules/scan/counters.h"

namespace sortie {
namespace {

/// A text is no place for a map, so its remainder has only what the designer added to triggers.
Scenario withDesignersFields(Scenario read, const Scenario& whole)
{
    for (int position = 0; position < std::min(read.triggers.size(), whole.triggers.size());
         ++position) {
        const Trigger& own = whole.triggers.atPosition(position);
        Trigger& trigger = read.triggers.edit(read.triggers.atPosition(position).id);
        trigger.name = own.name.isUnicode ? own.name : trigger.name;
        trigger.folder = own.folder;
        trigger.note = own.note;
        trigger.colour = own.colour;
    }
    for (Silence silence : whole.silenced) {
        const auto* id = std::get_if<TriggerId>(&silence.subject);
        if (const auto position = id ? whole.triggers.positionOf(*id) : std::nullopt)
            silence.subject = TriggerId{*position};
        if (id || silence.subject == ElementRef())
            read.silenced.push_back(silence);
    }
    for (const VariableId counter : countersOf(whole, false))
        putInOrder(read.variables, whole.variables[counter]);
    read.encoding = whole.encoding;
    return read;
}

/// A text numbers its locations and switches by their first use, which is no loss.
template <class Row>
Table<Row> rowsWithoutTwin(Table<Row> rows, const Table<Row>& read)
{
    rows.removeIf([&](const Row& row) {
        return std::ranges::any_of(read, [&](Row twin) {
            twin.id = row.id;
            return twin == row;
        });
    });
    return rows;
}

QStringList lossesOfText(Scenario whole, Scenario kept, const Rules& rules)
{
    whole.regions = rowsWithoutTwin(whole.regions, std::exchange(kept.regions, {}));
    whole.variables = rowsWithoutTwin(whole.variables, std::exchange(kept.variables, {}));
    whole.triggers = kept.triggers = {};
    if (starCraftOf(whole).briefing.size() == starCraftOf(kept).briefing.size())
        editStarCraft(whole).briefing = editStarCraft(kept).briefing = {};
    if (whole.silenced.size() == kept.silenced.size())
        whole.silenced = kept.silenced = {};

    QStringList losses;
    const auto name = [&](auto part, const QString& words) {
        if (std::invoke(part, whole) != std::invoke(part, kept))
            losses << words;
        std::invoke(part, whole) = std::invoke(part, kept);
    };
    name(&Scenario::floors, Tr::tr("The terrain"));
    name(&Scenario::objects, Tr::tr("Units on the map: %1").arg(whole.objects.size()));
    name(&Scenario::regions, Tr::tr("Locations and where they lie: %1").arg(whole.regions.size()));
    name(&Scenario::variables,
         Tr::tr("Switches that no trigger uses: %1").arg(whole.variables.size()));
    name(&Scenario::name, Tr::tr("The map’s title"));
    name(&Scenario::briefing, Tr::tr("The map’s description"));
    name(&Scenario::theater, Tr::tr("The tileset"));
    name([](Scenario& map) { return std::tie(map.scan, map.gamePart); },
         Tr::tr("The players, forces and briefing, and the units’ names and properties"));
    name(&Scenario::kept, Tr::tr("The sounds, and the map’s other settings"));
    for (const Difference& lost :
         differencesBetween(Sentences(whole, rules), Sentences(kept, rules)))
        losses << lost.text();
    return losses;
}

Result<Written> writeOverGamePart(const Project& project, FormatId format,
                                  const QByteArray& remainder)
{
    Source source = *project.source;
    source.scenario = project.source->asInTheGame();
    return writeStarCraft(project.scenario, source, format, remainder);
}

} // namespace

Result<Source> decodeStarCraft(const QByteArray& bytes, FormatId format)
{
    Result<Source> source = readStarCraft(bytes, format);
    if (source)
        addRemainder(*source, starCraftRemainder(bytes, format));
    return source;
}

Result<Written> encodeStarCraft(const Project& project, FormatId format)
{
    const Scenario& scenario = project.scenario;
    if (project.source->format == format && scenario == project.source->scenario)
        return Written{project.source->bytes};
    Result<Written> written = writeOverGamePart(project, format, {});
    const Result<Source> read = written ? readStarCraft(written->bytes, format) : written.error();
    if (!read)
        return read.error();

    const bool isText = format == triggerTextFormat;
    const Scenario kept = isText ? withDesignersFields(read->scenario, scenario) : scenario;
    if (const QByteArray remainder = remainderOf(kept, kept, read->scenario); !remainder.isEmpty())
        written = writeOverGamePart(project, format, remainder);
    if (written && isText) {
        for (const QString& loss : lossesOfText(scenario, kept, *project.rules))
            written->losses.push_back({Severity::Warning, "file.left-out", loss});
    }
    return written;
}

Result<Written> encodeStarCraftForGame(const Project& project, FormatId format)
{
    return writeOverGamePart(project, format, {});
}

} // namespace sortie
