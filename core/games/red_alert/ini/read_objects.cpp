#include "core/games/red_alert/ini/reading.h"
#include "core/model/tr.h"
#include "core/rules/figures.h"

namespace sortie::red_alert {
namespace {

Order orderNamed(const QByteArray& name)
{
    for (size_t order = 0; order < orderNames.size(); ++order) {
        if (sameName(name, orderNames[order].section))
            return static_cast<Order>(order);
    }
    return Order::None;
}

/// Reads one line of an object section.
class ObjectLine {
public:
    ObjectLine(Reading& reading, const ObjectSection& section, const IniEntry& entry)
        : m_reading(reading), m_section(section), m_entry(entry), m_fields(splitFields(entry.value))
    {
    }

    void read()
    {
        if (!(m_section.holdsScenery() ? readScenery() : readOwned()))
            return;
        const ObjectId id = m_reading.scenario.objects.add(std::move(m_object));
        m_reading.source.lines[id] = m_entry.line;
    }

private:
    [[nodiscard]] int number(int position) const { return readDecimal(m_fields.value(position)); }

    bool readScenery()
    {
        if (!readType(0))
            return false;
        if (m_section.kind == ObjectKind::Terrain)
            return place(readDecimal(m_entry.key));
        m_object.depth = number(2);
        return has(2) && place(number(1));
    }

    bool readOwned()
    {
        const HouseType* house = m_reading.houseNamed(m_fields.value(0));
        if (!house) {
            m_reading.skip(m_entry, Tr::tr("The game skips this line, as it has no house “%1”.")
                                        .arg(m_reading.shown(m_fields.value(0))));
            return false;
        }
        if (!readType(1) || !has(5) || !place(number(3)))
            return false;
        m_object.house = house->id;
        m_object.health = number(2);
        readTail();
        return true;
    }

    void readTail()
    {
        const ObjectKind kind = m_section.kind;
        m_object.facing = {static_cast<std::uint8_t>(number(kind == ObjectKind::Infantry ? 6 : 4))};
        if (kind == ObjectKind::Building) {
            m_object.trigger = m_reading.triggerNamed(m_fields.value(5));
            m_object.sellable = number(6) != 0;
            m_object.rebuild = number(7) != 0;
            return;
        }
        m_object.order = orderNamed(m_fields.value(5));
        if (kind == ObjectKind::Infantry) {
            if (number(4) > 0 && number(4) <= static_cast<int>(Spot::SouthEast))
                m_object.position = pointOf(m_object.cell(), static_cast<Spot>(number(4)));
            m_object.trigger = m_reading.triggerNamed(m_fields.value(7));
        } else if (kind != ObjectKind::Aircraft) {
            m_object.trigger = m_reading.triggerNamed(m_fields.value(6));
        }
    }

    bool readType(int position)
    {
        const QByteArray name = m_fields.value(position);
        const ObjectType* type = m_reading.rules.findType(TypeName{QString::fromLatin1(name)});
        if (!type && !m_section.holdsScenery() && takeAsMods(name))
            return true;
        if (type && type->kind == m_section.kind) {
            m_object.type = type->name;
            return true;
        }
        m_reading.skipUnknownType(m_entry, name);
        return false;
    }

    /// A name cannot be of two kinds.
    bool takeAsMods(const QByteArray& name)
    {
        std::vector<ModType>& types = m_reading.scenario.modTypes;
        const ModType wanted{{QString::fromLatin1(name.toUpper())}, m_section.kind};
        const auto known = std::ranges::find(types, wanted.name, &ModType::name);
        const bool isName = !name.isEmpty() && std::ranges::all_of(name, [](char byte) {
            return byte > ' ' && byte < 0x7F;
        });
        if (!isName || m_fields.size() < 5 || !isCellNumber(number(3))
            || (known != types.end() && *known != wanted))
            return false;
        if (known == types.end())
            types.push_back(wanted);
        m_object.type = wanted.name;
        return true;
    }

    bool has(qsizetype count)
    {
        if (m_fields.size() >= count)
            return true;
        m_reading.damaged(m_section.name, m_entry,
                          Tr::tr("This line has %1 of its %2 fields, so the game crashes on "
                                 "loading.")
                              .arg(m_fields.size())
                              .arg(count));
        return false;
    }

    bool place(int cell)
    {
        if (!isCellNumber(cell)) {
            m_reading.skipOutsideCell(m_entry, cell);
            return false;
        }
        m_object.position = centreOf(cellNumbered(cell));
        return true;
    }

    Reading& m_reading;
    const ObjectSection& m_section;
    const IniEntry& m_entry;
    QByteArrayList m_fields;
    PlacedObject m_object;
};

void readBasePlan(Reading& reading)
{
    BasePlan& plan = reading.scenario.base;
    const IniSection* section = reading.open("Base");
    if (const IniEntry* player = reading.take(section, "Player")) {
        if (const HouseType* house = reading.houseNamed(player->value))
            plan.house = house->id;
    }
    const IniEntry* count = reading.take(section, "Count");
    for (int position = 0; count && position < readInteger(count->value); ++position) {
        const QByteArray key = planKey(position);
        const IniEntry* entry = section->find(key);
        const QByteArrayList fields = entry ? splitFields(entry->value) : QByteArrayList();
        if (fields.size() < 2) {
            reading.damaged("Base", *count,
                            Tr::tr("The base plan counts %1 buildings but lacks the line %2, so "
                                   "the game crashes on loading.")
                                .arg(reading.shown(count->value), QString::fromLatin1(key)));
            return;
        }
        reading.take(*entry);
        plan.buildings.push_back(
            {reading.typeNamed(fields[0]), cellNumbered(readDecimal(fields[1]))});
    }
}

} // namespace

void readObjects(Reading& reading)
{
    for (const ObjectSection& section : objectSections) {
        for (const IniEntry* entry : reading.takeList(section.name))
            ObjectLine(reading, section, *entry).read();
    }
    readBasePlan(reading);
}

} // namespace sortie::red_alert
