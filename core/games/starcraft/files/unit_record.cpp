#include "core/games/starcraft/files/unit_record.h"

#include "core/games/starcraft/files/chk_layout.h"
#include "core/games/starcraft/files/spare.h"
#include "core/games/starcraft/unit_numbers.h"
#include "core/rules/scan/numbers.h"

namespace sortie {
namespace {

constexpr ChkField unitSerial{0, 4};
constexpr ChkField unitX{4, 2};
constexpr ChkField unitY{6, 2};
constexpr ChkField unitType{8, 2};
constexpr ChkField unitLinkKind{10, 2};
constexpr ChkField unitOwner{16, 1};
constexpr ChkField unitOtherSerial{32, 4};

/// A unit's record holds a property slot's from here on.
constexpr qsizetype unitPropertiesStart = 12;

constexpr ChkField slotStatesInUse{0, 2};
constexpr ChkField slotFieldsInUse{2, 2};
constexpr ChkField slotStates{14, 2};

/// A field that counts only when its bit of slotFieldsInUse is set.
struct OptionalField {
    ChkField field;
    std::uint32_t bit;

    [[nodiscard]] std::optional<std::int64_t> read(QByteArrayView record) const
    {
        if ((slotFieldsInUse.read(record) & bit) == 0)
            return std::nullopt;
        return field.read(record);
    }

    void write(QByteArray& record, std::optional<std::int64_t> value) const
    {
        if (value == read(record))
            return;
        slotFieldsInUse.setBits(record, bit, value.has_value());
        field.write(record, value.value_or(0));
    }
};

constexpr OptionalField slotHitPoints{{5, 1}, 2};
constexpr OptionalField slotShields{{6, 1}, 4};
constexpr OptionalField slotEnergy{{7, 1}, 8};
constexpr OptionalField slotResources{{8, 4}, 16};
constexpr OptionalField slotHangar{{12, 2}, 32};

/// By bit.
constexpr bool UnitDetails::*unitStates[] = {&UnitDetails::cloaked, &UnitDetails::burrowed,
                                             &UnitDetails::lifted, &UnitDetails::hallucinated,
                                             &UnitDetails::invincible};

/// Editors fill in every field; only those that mean something for the type are worth showing.
UnitDetails tellingDetails(UnitDetails details, const ObjectType* type)
{
    if (details.shields == 100 || (type && type->shields == 0))
        details.shields.reset();
    if (details.hangar == 0)
        details.hangar.reset();
    if (type && !type->has(Trait::Energy))
        details.energy.reset();
    if (details.resources == 0 && !(type && type->has(Trait::Resource)))
        details.resources.reset();
    return details;
}

} // namespace

PropertySlot readPropertySlot(QByteArrayView record)
{
    PropertySlot slot{.hitPoints = slotHitPoints.read(record),
                      .details = {.shields = slotShields.read(record),
                                  .energy = slotEnergy.read(record),
                                  .resources = slotResources.read(record),
                                  .hangar = slotHangar.read(record)}};
    std::uint32_t states = slotStates.read(record) & slotStatesInUse.read(record);
    for (const auto state : unitStates) {
        slot.details.*state = (states & 1) != 0;
        states >>= 1;
    }
    return slot;
}

QByteArray patchedPropertySlot(QByteArrayView record, const PropertySlot& slot)
{
    const PropertySlot before = readPropertySlot(record);
    QByteArray result = record.toByteArray().leftJustified(chk::propertySlotSize, '\0');
    slotHitPoints.write(result, slot.hitPoints);
    slotShields.write(result, slot.details.shields);
    slotEnergy.write(result, slot.details.energy);
    slotResources.write(result, slot.details.resources);
    slotHangar.write(result, slot.details.hangar);
    std::uint32_t bit = 1;
    for (const auto state : unitStates) {
        if (slot.details.*state != before.details.*state) {
            slotStatesInUse.setBits(result, bit, true);
            slotStates.setBits(result, bit, slot.details.*state);
        }
        bit <<= 1;
    }
    return result;
}

std::vector<QByteArrayView> unitRecordsOf(const ChkFile& file)
{
    std::vector<QByteArrayView> records = file.records("UNIT", chk::unitSize);
    if (records.empty())
        return records;
    const auto lastCopy = records.end() - file.copies("UNIT").back().size() / chk::unitSize;
    records.erase(std::remove_if(records.begin(), lastCopy,
                                 [](QByteArrayView record) {
                                     return unitType.readInt(record) == startLocationUnit;
                                 }),
                  lastCopy);
    return records;
}

namespace {

PlacedObject meaningOfUnit(QByteArrayView record)
{
    const int number = unitType.readInt(record);
    const PropertySlot properties = readPropertySlot(record.sliced(unitPropertiesStart));
    UnitDetails details = tellingDetails(properties.details, unitOfNumber(number));
    if (unitLinkKind.read(record) != 0)
        details.link = {unitLinkKind.readInt(record), unitSerial.read(record),
                        unitOtherSerial.read(record)};
    return {.type = unitName(number),
            .position = {unitX.readInt(record) * pixelSpan, unitY.readInt(record) * pixelSpan},
            .house = {unitOwner.readInt(record)},
            .health = (properties.hitPoints.value_or(100) * fullHealth + 50) / 100,
            .details = details == UnitDetails{} ? std::nullopt : std::optional(details)};
}

/// `record` with what differs from `unit` changed. It is empty for a new record.
QByteArray patchedUnit(QByteArrayView record, const PlacedObject& unit)
{
    QByteArray result = record.toByteArray().leftJustified(chk::unitSize, '\0');
    const PlacedObject before = meaningOfUnit(result);
    UnitDetails details = unit.details.value_or(UnitDetails{});
    details.spare.clear();

    PropertySlot properties = readPropertySlot(result.mid(unitPropertiesStart));
    if (record.isEmpty() || unit.health != before.health)
        properties.hitPoints =
            std::clamp((unit.health * 100 + fullHealth / 2) / fullHealth, 0, 255);
    if (details != before.details.value_or(UnitDetails{}) || unit.type != before.type)
        properties.details = details;
    result.replace(
        unitPropertiesStart, chk::propertySlotSize,
        patchedPropertySlot(result.mid(unitPropertiesStart, chk::propertySlotSize), properties));

    if (details.link != before.details.value_or(UnitDetails{}).link) {
        const UnitLink link = details.link.value_or(UnitLink{.serial = unitSerial.read(result)});
        unitLinkKind.write(result, link.kind);
        unitSerial.write(result, link.serial);
        unitOtherSerial.write(result, link.otherSerial);
    }
    unitX.write(result, std::max(0, unit.position.x) / pixelSpan);
    unitY.write(result, std::max(0, unit.position.y) / pixelSpan);
    unitType.write(result, unitNumber(unit.type).value_or(0));
    unitOwner.write(result, unit.house == noHouse ? playerSlotCount - 1 : unit.house.value);
    return result;
}

} // namespace

PlacedObject readUnit(QByteArrayView record)
{
    PlacedObject unit = meaningOfUnit(record);
    if (SpareBytes spare = spareOf(record, patchedUnit({}, unit)); !spare.isEmpty()) {
        unit.details = unit.details.value_or(UnitDetails{});
        unit.details->spare = std::move(spare);
    }
    return unit;
}

QByteArray recordOfUnit(const PlacedObject& unit)
{
    const QByteArray plain = patchedUnit({}, unit);
    return unit.details ? patchedUnit(withSpare(plain, unit.details->spare), unit) : plain;
}

} // namespace sortie
