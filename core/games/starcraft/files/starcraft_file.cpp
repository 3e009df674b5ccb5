#include "core/games/starcraft/files/starcraft_file.h"

#include "core/games/starcraft/files/archive.h"
#include "core/games/starcraft/files/chk.h"
#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/remainder.h"
#include "core/games/starcraft/formats.h"
#include "core/games/starcraft/part/starcraft_part.h"
#include "core/games/starcraft/text/trigger_text.h"
#include "core/rules/vocabulary/scan/layouts.h"

namespace sortie {
namespace {

/// Archives without a list of their files are searched for these.
QByteArrayList soundPathsOf(const Scenario& scenario)
{
    QByteArrayList paths;
    for (const Text& path : starCraftOf(scenario).sounds)
        paths.append(path.bytes);
    const auto addFrom = [&](const Clauses& actions) {
        for (const Clause& action : actions) {
            const ScanLayout* form = findLayout(action.word);
            for (size_t i = 0; form && i < form->parameters.size(); ++i) {
                if (form->parameters[i].field == ScanField::Sound)
                    paths.append(action.get<Text>(i)->bytes);
            }
        }
    };
    for (const Trigger& trigger : scenario.triggers)
        addFrom(trigger.as<ScanTrigger>()->actions);
    for (const BriefingTrigger& briefing : starCraftOf(scenario).briefing)
        addFrom(briefing.actions);
    return paths;
}

Result<Scenario> readMapArchive(const QByteArray& bytes, Diagnostics& flaws)
{
    const Result<QByteArray> chk = scenarioOfArchive(bytes);
    if (!chk)
        return chk.error();
    Result<Scenario> scenario = readChk(*chk, flaws);
    if (!scenario)
        return scenario;
    const Result<Sections> members = otherMembersOfArchive(bytes, soundPathsOf(*scenario), flaws);
    if (!members)
        return members.error();
    scenario->kept += *members;
    return scenario;
}

Result<Written> chkFor(const Scenario& scenario, const Source& source)
{
    if (source.format == chkFormat)
        return patchChk(source.bytes, source.scenario, scenario);
    if (source.format != archiveFormat) {
        const Floor& floor = scenario.firstFloor();
        if (std::max(floor.width, floor.height) > chk::largestMap)
            return Error{Tr::tr("A StarCraft map has 256 by 256 tiles at most.")};
        return writeChk(scenario);
    }
    const Result<QByteArray> chk = scenarioOfArchive(source.bytes);
    if (!chk)
        return chk.error();
    return patchChk(*chk, source.scenario, scenario);
}

Result<Written> archiveFor(const QByteArray& chk, const Scenario& scenario, const Source& source)
{
    const Sections members = membersAmong(scenario.kept);
    if (source.format != archiveFormat)
        return archiveOf(chk, members);
    const Result<QByteArray> old = scenarioOfArchive(source.bytes);
    if (old && *old == chk && members == membersAmong(source.scenario.kept))
        return Written{source.bytes};
    return archiveOf(chk, members, source.bytes);
}

Result<Written> writeMapFile(const Scenario& map, const Source& source, FormatId format,
                             const QByteArray& remainder)
{
    Result<Written> written = chkFor(map, source);
    if (!written)
        return written;
    if (const Result<void> stored = storeRemainderInChk(*written, remainder); !stored)
        return stored.error();
    if (format == chkFormat) {
        if (!membersAmong(map.kept).isEmpty())
            written->losses.push_back(chkFlaw(
                "chk.no-sounds",
                Tr::tr(
                    "A .chk file has no room for the map’s sounds. Save as .scx to keep them.")));
        return written;
    }
    Result<Written> archive = archiveFor(written->bytes, map, source);
    if (archive)
        archive->notes.insert(archive->notes.begin(), written->notes.begin(), written->notes.end());
    return archive;
}

} // namespace

Result<Source> readStarCraft(const QByteArray& bytes, FormatId format)
{
    if (format == triggerTextFormat)
        return readTriggerFile(bytes);
    Source source{.format = format, .bytes = bytes};
    Result<Scenario> scenario = format == archiveFormat ? readMapArchive(bytes, source.flaws)
                                                        : readChk(bytes, source.flaws);
    if (!scenario)
        return scenario.error();
    source.scenario = *std::move(scenario);
    return source;
}

Result<Written> writeStarCraft(const Scenario& scenario, const Source& source, FormatId format,
                               const QByteArray& remainder)
{
    Result<Scenario> fitted = fitForStarCraft(scenario);
    if (!fitted)
        return fitted.error();
    // The files hold bytes and name no encoding.
    fitted->encoding = source.scenario.encoding;
    const bool unedited = source.format == format && *fitted == source.scenario;
    if (unedited && starCraftRemainder(source.bytes, format) == remainder)
        return Written{source.bytes};
    if (format != triggerTextFormat)
        return writeMapFile(*fitted, source, format, remainder);
    Result<Written> written = unedited ? Written{source.bytes} : writeTriggerFile(*fitted, source);
    if (written)
        storeRemainderInText(written->bytes, remainder);
    return written;
}

QByteArray starCraftRemainder(const QByteArray& fileBytes, FormatId format)
{
    if (format == triggerTextFormat)
        return remainderOfText(fileBytes);
    if (format == chkFormat)
        return remainderOfChk(fileBytes);
    const Result<QByteArray> chk = scenarioOfArchive(fileBytes);
    return chk ? remainderOfChk(*chk) : QByteArray();
}

} // namespace sortie
