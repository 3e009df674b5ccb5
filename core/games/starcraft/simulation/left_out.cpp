#include "core/games/starcraft/simulation/left_out.h"

#include "core/games/starcraft/simulation/memory.h"
#include "core/games/starcraft/simulation/scripts.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/triggers/context.h"
#include "core/triggers/scan/scan_schedule.h"

#include <set>

namespace sortie::starcraft {
namespace {

constexpr qsizetype mostNamed = 6;

/// Things of one kind that are left out, and the first trigger that has one.
struct Omissions {
    QStringList names;
    ElementRef first;

    void add(const QString& name, const ElementRef& where = {})
    {
        first = names.isEmpty() ? where : first;
        if (names.size() <= mostNamed && !names.contains(name))
            names << name;
    }

    void tell(TriggerContext& context, const QString& sentence)
    {
        if (names.size() > mostNamed)
            names.last() = Tr::tr("others");
        if (!names.isEmpty())
            context.remarkOnce(sentence.arg(listText(names)), first);
    }
};

bool hasSpells(const UnitFigures& type)
{
    return type.is(UnitFlag::Energy) && type.role != UnitRole::Medic;
}

} // namespace

void tellWhatIsLeftOut(TriggerContext& context, const Field& field)
{
    const ScanProgram& program = *context.state().scan().program;
    std::set<UnitNumber> types;
    for (const Unit& unit : field.units)
        types.insert(unit.type);
    Omissions addresses;
    Omissions scripts;
    for (int index = 0; index < program.triggers.size(); ++index) {
        const TriggerId trigger = program.triggers.atPosition(index).id;
        for (const auto* ops :
             {&program.routines[index].conditions, &program.routines[index].actions}) {
            for (const ScanOp& op : *ops) {
                const Clause& clause = *op.clause;
                const auto address = context.state().scan().addressOf(op, {});
                if (address && op.player != currentPlayer
                    && !isMemorySimulated(*address, roleOf(clause.word) == Role::Action))
                    addresses.add("0x" + QString::number(*address, 16).toUpper(), trigger);
                const bool runsScript =
                    clause.is(ScanAction::RunAiScript) || clause.is(ScanAction::RunAiScriptAt);
                if (const Text* script = runsScript ? clause.get<Text>(0) : nullptr;
                    script && !isScriptSimulated(script->bytes))
                    scripts.add(QString::fromLatin1(script->bytes), trigger);
                const bool creates = clause.is(ScanAction::CreateUnit)
                                     || clause.is(ScanAction::CreateUnitWithProperties);
                if (const ObjectType* type = creates ? op.unit.type(context.rules()) : nullptr)
                    types.insert({type->code});
            }
        }
    }
    Omissions casters;
    for (const UnitNumber type : types) {
        if (hasSpells(field.figures[type]))
            casters.add(context.rules().findType(type.value)->title());
    }
    addresses.tell(context, Tr::tr("The game’s memory (EUD) is not simulated at %1: conditions "
                                   "there never hold, and actions do nothing."));
    scripts.tell(context, Tr::tr("These AI scripts are not simulated, and do nothing: %1."));
    casters.tell(context, Tr::tr("Spells are not simulated, so these cast none: %1."));
    const auto has = [&](auto suits) {
        return std::ranges::any_of(types,
                                   [&](UnitNumber type) { return suits(field.figures[type]); });
    };
    if (has([](const UnitFigures& type) { return type.is(UnitFlag::Worker); }))
        context.remarkOnce(
            Tr::tr("Workers build, but do not gather or repair. The Director sets ore and gas."));
    if (has([](const UnitFigures& type) { return type.is(UnitFlag::LiftsOff); }))
        context.remarkOnce(Tr::tr("Buildings do not lift off, fly or land."));
}

} // namespace sortie::starcraft
