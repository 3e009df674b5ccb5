#include "core/games/starcraft/settings/allowances.h"

#include "core/games/starcraft/settings/setting_sections.h"

#include <algorithm>

namespace sortie::starcraft {
namespace {

const SettingKind& allowanceKindOf(Subject subject)
{
    return subject == Subject::Unit      ? unitAllowances
           : subject == Subject::Upgrade ? upgradeAllowances
                                         : techAllowances;
}

/// Where one item stands in a section: each player's values, the values for all, and who uses
/// those.
class AllowanceFields {
public:
    AllowanceFields(Item item, int count)
        : m_number(item.number), m_count(count), m_parts(item.subject == Subject::Unit ? 1 : 2)
    {
    }

    [[nodiscard]] ChkField value(Holder holder, Allowance what) const
    {
        const int part = static_cast<int>(what);
        return inRow(holder ? part * playerSlotCount + holder->value
                            : m_parts * playerSlotCount + part);
    }

    [[nodiscard]] ChkField followsAll(HouseId player) const
    {
        return inRow(m_parts * (playerSlotCount + 1) + player.value);
    }

    [[nodiscard]] int inForce(const QByteArray& bytes, Holder holder, Allowance what) const
    {
        const bool isOwn = holder && followsAll(*holder).read(bytes) == 0;
        return value(isOwn ? holder : std::nullopt, what).readInt(bytes);
    }

private:
    [[nodiscard]] ChkField inRow(int row) const { return {row * m_count + m_number, 1}; }

    int m_number;
    int m_count;
    int m_parts;
};

} // namespace

Allowances::Allowances(const Scenario& map, Subject subject) : m_subject(subject)
{
    const SettingSection stock = stockSectionOf(map, allowanceKindOf(subject));
    m_count = stock.count;
    m_stock = stock.bytes;
    m_bytes = sectionsOf(map, allowanceKindOf(subject)).back().bytes;
}

int Allowances::of(int number, Holder holder, Allowance what) const
{
    return AllowanceFields({m_subject, number}, m_count).inForce(m_bytes, holder, what);
}

int Allowances::stockOf(int number, Allowance what) const
{
    return AllowanceFields({m_subject, number}, m_count).inForce(m_stock, {}, what);
}

bool Allowances::isOwn(int number, HouseId player) const
{
    return AllowanceFields({m_subject, number}, m_count).followsAll(player).read(m_bytes) == 0;
}

bool Allowances::isCustom(int number) const
{
    for (const Allowance what : allowancesOf(m_subject)) {
        for (HouseId player; player.value < playerSlotCount; ++player.value) {
            if (of(number, player, what) != stockOf(number, what))
                return true;
        }
    }
    return false;
}

std::vector<Allowance> allowancesOf(Subject subject)
{
    if (subject == Subject::Weapon)
        return {};
    return subject == Subject::Unit ? std::vector{Allowance::Limit}
                                    : std::vector{Allowance::Limit, Allowance::Start};
}

void setAllowance(Scenario& map, Item item, Holder holder, Allowance what, int value)
{
    for (SettingSection& section : sectionsOf(map, allowanceKindOf(item.subject))) {
        const AllowanceFields fields(item, section.count);
        if (item.number >= section.count || fields.inForce(section.bytes, holder, what) == value)
            continue;
        bool followsAll = true;
        for (const Allowance each : allowancesOf(item.subject)) {
            const int wanted = each == what ? value : fields.inForce(section.bytes, holder, each);
            fields.value(holder, each).write(section.bytes, wanted);
            followsAll = followsAll && wanted == fields.inForce(section.bytes, {}, each);
        }
        if (holder)
            fields.followsAll(*holder).write(section.bytes, followsAll ? 1 : 0);
        storeSection(map, section);
    }
}

void restoreAllowances(Scenario& map, Item item)
{
    if (item.subject == Subject::Weapon)
        return;
    const Allowances before(map, item.subject);
    for (SettingSection& section : sectionsOf(map, allowanceKindOf(item.subject))) {
        if (item.number >= section.count)
            continue;
        const AllowanceFields fields(item, section.count);
        for (const Allowance what : allowancesOf(item.subject))
            fields.value({}, what).write(section.bytes, before.stockOf(item.number, what));
        for (HouseId player; player.value < playerSlotCount; ++player.value)
            fields.followsAll(player).write(section.bytes, 1);
        storeSection(map, section);
    }
}

} // namespace sortie::starcraft
