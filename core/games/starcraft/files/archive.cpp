#include "core/games/starcraft/files/archive.h"

#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/mpq.h"
#include "core/model/tr.h"

#include <set>

namespace sortie {
namespace {

constexpr qsizetype maxArchiveExpansion = 128 << 20;
constexpr qsizetype mostNamelessMembers = 4096;
constexpr char listMember[] = "(listfile)";

/// In the name of a section, this and a hash stand for an unknown path.
constexpr char namelessMark = '?';

using MemberKey = std::pair<mpq::NameHash, std::uint16_t>;

Result<mpq::Reader> openArchive(const QByteArray& archive)
{
    if (std::optional<mpq::Reader> reader = mpq::Reader::open(archive))
        return *std::move(reader);
    return Error{Tr::tr("This is not a StarCraft map, or its archive is damaged or protected.")};
}

Error tooLargeToUnpack()
{
    return {Tr::tr("The archive unpacks to more than %1 MiB, which is more than Sortie opens.")
                .arg(maxArchiveExpansion >> 20)};
}

std::uint32_t numberIn(const Section& member, const char* key)
{
    const QByteArray* value = member.find(key);
    return value ? value->toUInt(nullptr, 0) : 0;
}

QByteArray pathOf(const Section& member)
{
    return member.name.mid(qstrlen(chk::memberPrefix));
}

std::uint16_t localeOf(const Section& member)
{
    return static_cast<std::uint16_t>(numberIn(member, "locale"));
}

bool isNameless(const Section& member)
{
    return pathOf(member).startsWith(namelessMark) && member.find("flags");
}

Section memberSection(const QByteArray& path, std::uint16_t locale, const QByteArray& bytes)
{
    Section member{.name = chk::memberPrefix + path, .bytes = bytes};
    if (locale != mpq::neutralLocale)
        member.set("locale", "0x" + QByteArray::number(locale, 16));
    return member;
}

Section namelessSection(const mpq::Entry& entry, int sectorShift)
{
    Section member = memberSection(namelessMark + QByteArray::number(qulonglong{entry.hash}, 16),
                                   entry.locale, entry.stored.toByteArray());
    member.set("flags", "0x" + QByteArray::number(entry.flags, 16));
    member.set("size", QByteArray::number(entry.size));
    member.set("sector-shift", QByteArray::number(sectorShift));
    if (entry.isPinned())
        member.set("offset", QByteArray::number(entry.offset));
    return member;
}

mpq::Entry entryOfNameless(const Section& member)
{
    return {pathOf(member).mid(1).toULongLong(nullptr, 16),
            localeOf(member),
            numberIn(member, "flags"),
            numberIn(member, "size"),
            numberIn(member, "offset"),
            member.bytes};
}

/// Gathers all but the scenario that is opened and the archive's own bookkeeping.
class MemberGatherer {
public:
    explicit MemberGatherer(const mpq::Reader& reader) : m_reader(reader) {}

    Result<void> gatherNamed(QByteArrayList names)
    {
        for (const char* name : {listMember, "(attributes)", "(signature)"})
            m_passed.insert(mpq::hashOfName(name));
        if (const mpq::Entry* scenario = m_reader.inEnglish(scenarioMember)) {
            m_taken.emplace(scenario->hash, scenario->locale);
            m_unpacked = scenario->size;
        }
        names.prepend(scenarioMember);
        for (const auto& [locale, list] : m_reader.byLocale(listMember)) {
            if (QByteArray lines = unpack(*list, listMember).value_or(""); !lines.isEmpty())
                names += lines.replace('\r', '\n').replace(';', '\n').split('\n');
        }
        std::set<mpq::NameHash> tried = m_passed;
        for (const QByteArray& name : names) {
            if (!name.isEmpty() && tried.insert(mpq::hashOfName(name)).second)
                gather(name);
        }
        return m_unpacked > maxArchiveExpansion ? tooLargeToUnpack() : Result<void>();
    }

    /// Answers how many are left out. Real members do not overlap, so they fit into `room`.
    qsizetype gatherNameless(qsizetype room)
    {
        std::vector<const mpq::Entry*> entries;
        for (const auto& [slot, entry] : m_reader.entries()) {
            if (!m_passed.contains(entry.hash) && m_taken.emplace(entry.hash, entry.locale).second)
                entries.push_back(&entry);
        }
        std::ranges::stable_sort(entries, {},
                                 [](const mpq::Entry* entry) { return entry->stored.size(); });
        qsizetype leftOut = 0;
        qsizetype kept = 0;
        for (const mpq::Entry* entry : entries) {
            room -= entry->stored.size();
            if (room < 0 || kept == mostNamelessMembers
                || (entry->stored.isEmpty() && entry->size > 0) || !entry->canBeCopied()) {
                ++leftOut;
                continue;
            }
            ++kept;
            m_members.append(namelessSection(*entry, m_reader.sectorShift()));
        }
        return leftOut;
    }

    Sections members()
    {
        std::ranges::sort(m_members, {}, [](const Section& member) {
            return std::pair(member.name, localeOf(member));
        });
        return m_members;
    }

private:
    std::optional<QByteArray> unpack(const mpq::Entry& entry, const QByteArray& name)
    {
        m_unpacked += entry.size;
        return m_unpacked > maxArchiveExpansion ? std::nullopt : m_reader.unpack(entry, name);
    }

    void gather(const QByteArray& name)
    {
        for (const auto& [locale, entry] : m_reader.byLocale(name)) {
            // A decoy can claim any size.
            if (m_taken.contains({entry->hash, locale})
                || (name == scenarioMember && entry->size > maxArchiveExpansion - m_unpacked))
                continue;
            if (const std::optional<QByteArray> bytes = unpack(*entry, name)) {
                m_taken.emplace(entry->hash, locale);
                m_members.append(memberSection(name, locale, *bytes));
            }
        }
    }

    const mpq::Reader& m_reader;
    std::set<mpq::NameHash> m_passed;
    std::set<MemberKey> m_taken;
    qsizetype m_unpacked = 0;
    Sections m_members;
};

MemberKey keyOfMember(const Section& member)
{
    return {isNameless(member) ? entryOfNameless(member).hash : mpq::hashOfName(pathOf(member)),
            localeOf(member)};
}

/// Members without a name cannot be unpacked, so the archive takes their size of sector.
Result<int> sectorShiftFor(const Sections& members)
{
    std::optional<std::uint32_t> shift;
    for (const Section& member : members) {
        if (!isNameless(member))
            continue;
        const std::uint32_t own = numberIn(member, "sector-shift");
        if (own != shift.value_or(own) || own > 31 || !entryOfNameless(member).canBeCopied())
            return Error{Tr::tr("“%1” could not be put into the map’s archive.")
                             .arg(QString::fromLatin1(pathOf(member)))};
        shift = own;
    }
    return static_cast<int>(shift.value_or(mpq::usualSectorShift));
}

} // namespace

Result<QByteArray> scenarioOfArchive(const QByteArray& archive)
{
    const Result<mpq::Reader> reader = openArchive(archive);
    if (!reader)
        return reader.error();
    const mpq::Entry* entry = reader->inEnglish(scenarioMember);
    if (entry && entry->size > maxArchiveExpansion)
        return tooLargeToUnpack();
    if (const auto scenario = entry ? reader->unpack(*entry, scenarioMember) : std::nullopt)
        return *scenario;
    return Error{Tr::tr("The archive holds no readable scenario. It is damaged or protected.")};
}

Result<Sections> otherMembersOfArchive(const QByteArray& archive, const QByteArrayList& guesses,
                                       Diagnostics& flaws)
{
    const Result<mpq::Reader> reader = openArchive(archive);
    if (!reader)
        return reader.error();
    MemberGatherer gatherer(*reader);
    if (const Result<void> gathered = gatherer.gatherNamed(guesses); !gathered)
        return gathered.error();
    if (const qsizetype leftOut = gatherer.gatherNameless(archive.size()); leftOut > 0)
        flaws.push_back(
            chkFlaw("chk.new-archive",
                    Tr::tr("Entries of the archive that have no name and no bytes of their own, "
                           "as in protected maps: %1. An edit saves the map without them.")
                        .arg(leftOut)));
    return gatherer.members();
}

Sections membersAmong(const Sections& kept)
{
    Sections members = kept;
    members.removeIf([](const Section& one) { return !one.name.startsWith(chk::memberPrefix); });
    return members;
}

Result<Written> archiveOf(const QByteArray& scenario, const Sections& members,
                          const QByteArray& earlier)
{
    const Result<int> sectorShift = sectorShiftFor(members);
    if (!sectorShift)
        return sectorShift.error();
    const std::optional<mpq::Reader> old = mpq::Reader::open(earlier);
    mpq::Writer writer(*sectorShift);
    Written written;
    QByteArray list = scenarioMember + QByteArray("\r\n");
    std::uint16_t scenarioLocale = mpq::neutralLocale;
    for (const Section& member : members) {
        if (keyOfMember(member).first == mpq::hashOfName(scenarioMember)) {
            if (localeOf(member) == mpq::neutralLocale)
                scenarioLocale = mpq::englishLocale;
            written.notes = {chkFlaw("chk.new-archive",
                                     Tr::tr("The archive also holds a scenario for the game in "
                                            "other languages. That one was kept as it was."))};
        }
        if (isNameless(member)) {
            writer.addNameless(entryOfNameless(member));
            continue;
        }
        const QByteArray path = pathOf(member);
        list += path + "\r\n";
        const mpq::Entry* entry = old ? old->byLocale(path)[localeOf(member)] : nullptr;
        if (!entry || !writer.reuse(path, *entry, member.bytes))
            writer.pack(path, localeOf(member), member.bytes);
    }
    writer.pack(listMember, mpq::neutralLocale, list);
    // Last, since a reader that asks for no language takes the last.
    writer.pack(scenarioMember, scenarioLocale, scenario);
    written.bytes = (old ? old->beforeHeader() : QByteArray()) + writer.bytes();
    if (const Result<QByteArray> back = scenarioOfArchive(written.bytes);
        !back || *back != scenario)
        return Error{Tr::tr("The scenario did not come back from the archive as it was written.")};
    return written;
}

} // namespace sortie
