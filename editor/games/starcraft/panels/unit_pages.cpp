// What a placed unit starts with, and the slots of Create Unit with Properties.

#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/scan_words.h"
#include "editor/forms/form.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/panels/editor_extensions.h"

#include <QSpinBox>

namespace sortie {
namespace {

using TypeTest = std::function<bool(const ObjectType&)>;

/// `applies` says whether any of the units is of a type that passes a test.
void addUnitDetailFields(Form& form, const Rows<UnitDetails>& details,
                         const std::function<bool(const TypeTest&)>& applies)
{
    const auto only = [&](QWidget* row, TypeTest test) {
        form.showWhen(row, [=] { return applies(test); });
    };
    const NumberRange percent{0, 100, 5, "%"};
    only(form.addNumber(Tr::tr("Shields"), details.bind(&UnitDetails::shields), percent),
         [](const ObjectType& type) { return type.shields > 0; });
    only(form.addNumber(Tr::tr("Energy"), details.bind(&UnitDetails::energy), percent),
         [](const ObjectType& type) { return type.has(Trait::Energy); });
    only(
        form.addNumber(Tr::tr("Resources"), details.bind(&UnitDetails::resources), {0, 65535, 100}),
        [](const ObjectType& type) { return type.has(Trait::Resource); });
    only(form.addNumber(Tr::tr("In the hangar"), details.bind(&UnitDetails::hangar), {0, 10}),
         hasHangar);
    only(form.addCheck(Tr::tr("Cloaked"), details.bind(&UnitDetails::cloaked)),
         &ObjectType::isMobile);
    only(form.addCheck(Tr::tr("Burrowed"), details.bind(&UnitDetails::burrowed)),
         &ObjectType::isMobile);
    only(form.addCheck(Tr::tr("Hallucinated"), details.bind(&UnitDetails::hallucinated)),
         &ObjectType::isMobile);
    only(form.addCheck(Tr::tr("Lifted off"), details.bind(&UnitDetails::lifted)),
         std::not_fn(&ObjectType::isMobile));
    form.addCheck(Tr::tr("Invincible"), details.bind(&UnitDetails::invincible));
}

void addPlacedUnitFields(Form& form)
{
    const Rows<PlacedObject> units = selectedRows(form.workbench(), &Scenario::objects);
    const auto read = [units] {
        static const UnitDetails none;
        std::vector<const UnitDetails*> found;
        for (const PlacedObject* unit : units.read())
            found.push_back(unit->details ? &*unit->details : &none);
        return found;
    };
    const auto edit = [units](Scenario& scenario, const Rows<UnitDetails>::Edit& change) {
        units.edit(scenario, [&](PlacedObject& unit) {
            UnitDetails details = unit.details.value_or(UnitDetails{});
            change(details);
            unit.details = details == UnitDetails{} ? std::nullopt : std::optional(details);
        });
    };
    addUnitDetailFields(form, {read, edit}, [&form, units](const TypeTest& test) {
        return std::ranges::any_of(units.read(), [&](const PlacedObject* unit) {
            const ObjectType* type = form.document().rules().findType(unit->type);
            return type && test(*type);
        });
    });
}

void addPropertySlotFields(Form& form)
{
    form.addHint([] {
        return Tr::tr(
            "Create Unit with Properties gives its units the properties of one of these slots.");
    });
    auto* number = new QSpinBox;
    number->setRange(1, propertySlotCount);
    number->setAccessibleName(Tr::tr("Property slot"));
    form.add(Tr::tr("Property slot"), number);
    QObject::connect(number, &QSpinBox::valueChanged, &form, &Form::refresh);

    const auto read = [&form, number] {
        static const PropertySlot unused;
        const QMap<int, PropertySlot>& all = form.document().scenario().scan.propertySlots;
        const auto found = all.constFind(number->value());
        return std::vector{found == all.cend() ? &unused : &*found};
    };
    const auto edit = [number](Scenario& scenario, const Rows<PropertySlot>::Edit& change) {
        change(scenario.scan.propertySlots[number->value()]);
    };
    const Rows<PropertySlot> slot{read, edit};
    form.addNumber(Tr::tr("Hit points"), slot.bind(&PropertySlot::hitPoints), {0, 100, 5, "%"});
    addUnitDetailFields(form, slot.parts([](auto& one) { return &one.details; }),
                        [](const TypeTest&) { return true; });
}

} // namespace

void installUnitPages(EditorExtensions& extensions)
{
    const auto suits = [](const Document& document) {
        return onlyStarCraft.admits(document.scenario().ruleset)
               && !document.selected<ObjectId>().empty();
    };
    extensions.inspectorPages.push_back(
        {.order = 35, .suits = suits, .addFields = addPlacedUnitFields});
    extensions.settingsPages.push_back(
        {Tr::tr("Unit properties"), {When::Open, onlyStarCraft}, 30, addPropertySlotFields});
}

} // namespace sortie
