#include "core/edit/objects.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/phrases.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/placement.h"
#include "editor/forms/common_fields.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/inspector/inspector.h"

namespace sortie {
namespace {

/// To the nearest point of the compass.
Binding<Facing> roundedFacing(const Rows<PlacedObject>& objects)
{
    return objects.bind(
        [](const PlacedObject& object) {
            return Facing{static_cast<std::uint8_t>((object.facing.value + 16) & 0xE0)};
        },
        [](PlacedObject& object, Facing facing) { object.facing = facing; });
}

Binding<int> healthPercent(const Rows<PlacedObject>& objects)
{
    return objects.bind(&PlacedObject::health)
        .converted(
            [](int health) {
                return static_cast<int>((std::int64_t{health} * 100 + fullHealth / 2) / fullHealth);
            },
            [](int percent) { return (percent * fullHealth + 50) / 100; });
}

Binding<Argument> standingOrder(const Rows<PlacedObject>& objects)
{
    return asArgument(
        objects.bind(&PlacedObject::order)
            .converted([](Order order) { return Number{static_cast<int>(order)}; },
                       [](Number number) { return static_cast<Order>(number.value); }));
}

/// Moving by whole cells keeps an object's place within its cell.
Binding<Cell> objectCell(MapWorkbench& workbench, const Rows<PlacedObject>& objects)
{
    return objects.bind(&PlacedObject::cell, [&workbench](PlacedObject& object, Cell cell) {
        const Cell from = object.cell();
        if (workbench.document()->scenario().floors[object.floor].rect().contains(cell))
            object.position =
                object.position.moved((cell.x - from.x) * cellSpan, (cell.y - from.y) * cellSpan);
    });
}

QString objectSummary(const Document& document, const std::vector<const PlacedObject*>& objects)
{
    if (objects.size() != 1)
        return Tr::tr("%1 objects").arg(objects.size());
    const Sentences sentences(document.scenario(), document.rules());
    const PlacedObject& object = *objects[0];
    const QString type = sentences.type(object.type);
    return object.house == noHouse
               ? type
               : closedUp(Tr::tr("%1 of %2").arg(type, sentences.name(object.house)));
}

void addObjectFields(const EditorExtensions& extensions, Form& form)
{
    const Rows<PlacedObject> objects = selectedRows(form.workbench(), &Scenario::objects);
    // Only the words of region triggers, where a game can run those itself, name an object.
    const auto isNameable = [&form, objects] {
        return form.document().scenario().has(Feature::MixedWords) && objects.only();
    };
    const auto allAre = [&form, objects](auto matches) {
        return [&form, objects, matches] {
            return std::ranges::all_of(objects.read(), [&](const PlacedObject* object) {
                const ObjectType* type = form.document().rules().findType(object->type);
                return type && matches(*type);
            });
        };
    };

    form.addSummary([&form, objects] { return objectSummary(form.document(), objects.read()); });
    form.showWhen(form.addName(Tr::tr("Name"), objects.bind(&PlacedObject::name), Tr::tr("None")),
                  isNameable);
    const auto isPlaceable = [&form](const Argument& name) {
        return canBePlaced(*form.document().rules().findType(std::get<TypeName>(name)),
                           form.document().scenario().theater);
    };
    for (const ObjectKind kind : {ObjectKind::Vehicle, ObjectKind::Infantry, ObjectKind::Ship,
                                  ObjectKind::Aircraft, ObjectKind::Building}) {
        form.showWhen(
            form.addArgument(
                {.label = Tr::mark("Type"), .kind = ParameterKind::Type, .typeKind = kind},
                asArgument(objects.bind(&PlacedObject::type)), false, isPlaceable),
            allAre([kind](const ObjectType& type) { return type.kind == kind; }));
    }
    form.showWhen(form.addPlace(Tr::tr("Cell"), objectCell(form.workbench(), objects),
                                objects.bind(&PlacedObject::floor)),
                  [objects] { return objects.only() != nullptr; });
    for (const GameFields& fields : extensions.objectFields)
        fields.addFields(form.addGroup([&form, games = fields.games] {
            return games.admits(form.document().scenario().ruleset);
        }));

    Form& owned = form.addGroup(allAre([](const ObjectType& type) { return !type.isScenery(); }));
    const Binding<Argument> owner = asArgument(objects.bind(&PlacedObject::house));
    owned.showWhen(owned.addArgument({"", Tr::mark("House"), ParameterKind::House}, owner),
                   std::not_fn(form.gameHas(Feature::PlayerSlots)));
    owned.showWhen(owned.addArgument({"", Tr::mark("Player"), ParameterKind::House}, owner),
                   form.gameHas(Feature::PlayerSlots));
    owned.addNumber(Tr::tr("Health"), healthPercent(objects), {1, 100, 5, "%"});

    Form& scripted = owned.addGroup(form.gameHas(Feature::Combat));
    scripted.showWhen(
        scripted.addChoice(Tr::tr("Facing"), roundedFacing(objects), compassPoints()),
        allAre([](const ObjectType& type) { return type.isMobile() || type.has(Trait::Turret); }));
    scripted.showWhen(
        scripted.addArgument({"", Tr::mark("Order"), ParameterKind::Option, orderOptions()},
                             standingOrder(objects)),
        allAre([](const ObjectType& type) { return type.isMobile(); }));
    scripted.showWhen(
        addAttachedTriggerField(scripted, asArgument(objects.bind(&PlacedObject::trigger))),
        allAre([&form](const ObjectType& type) {
            return takesTrigger(type, form.document().rules());
        }));

    addDifficultiesField(form, objects.bind(&PlacedObject::absentOn));

    Form& own = form.addGroup([&form, objects] {
        return form.document().scenario().has(Feature::Properties) && objects.only();
    });
    own.addProperties(objects.bind(&PlacedObject::properties));
    addUsersField(own, onlySelected<ObjectId>(form));
}

} // namespace

void installObjectPage(EditorExtensions& extensions)
{
    extensions.inspectorPages.push_back(
        {.order = 30,
         .suits = selectsAny<ObjectId>,
         .addFields = std::bind_front(addObjectFields, std::cref(extensions))});
}

} // namespace sortie
