// What makes a placed object a character: its dialogue and its own picture.

#include "core/edit/story.h"
#include "core/rules/own_definitions.h"
#include "editor/forms/common_fields.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/panels/tile_field.h"
#include "editor/panels/editor_extensions.h"
#include "editor/widgets/focus.h"

namespace sortie {
namespace {

Binding<Tile> pictureTileOf(Form& form, const Rows<PlacedObject>& objects)
{
    return objects.bind(
        [](const PlacedObject& object) { return object.picture ? object.picture->tile : Tile{}; },
        [&form](PlacedObject& object, Tile tile) {
            const ObjectType* type = form.document().rules().findType(object.type);
            if (tile.isEmpty() || !type)
                object.picture.reset();
            else if (object.picture && object.picture->tile.set == tile.set)
                object.picture->tile = tile;
            else
                object.picture =
                    usualPictureOf(*type, tile, form.document().scenario().definitions);
        });
}

void addLayerField(Form& form, const Rows<PlacedObject>& objects)
{
    const QString label = Tr::tr("Layer");
    const auto layers = [&form, objects]() -> const Table<Layer>& {
        return form.document().scenario().floors[objects.only()->floor].layers;
    };
    const auto title = [&form, layers](std::optional<LayerId> id) {
        return id && layers().contains(*id) ? form.document().scenario().shown(layers()[*id].name)
                                            : Tr::tr("None");
    };
    const auto choices = [=, &form] {
        Choices list;
        const auto offer = [&](std::optional<LayerId> id) {
            list.push_back(
                {title(id),
                 [=, &form] {
                     FieldEdit(form.workbench(), label).set(objects.bind(&PlacedObject::layer), id);
                 },
                 objects.only()->layer == id});
        };
        offer(std::nullopt);
        for (const Layer& layer : layers()) {
            if (layer.kind == LayerKind::Objects)
                offer(layer.id);
        }
        return list;
    };
    form.addGroup([objects, layers] {
            return objects.only()
                   && std::ranges::count(layers(), LayerKind::Objects, &Layer::kind) > 0;
        })
        .addChoiceBox(label, choices,
                      [=](ChoiceBox& box) { box.showValue(title(objects.only()->layer)); });
}

void addCharacterFields(const ToolSettings& toolSettings, Form& form)
{
    const Rows<PlacedObject> objects = selectedRows(form.workbench(), &Scenario::objects);
    const auto writeDialogue = [&form, objects] {
        Document& document = form.document();
        document.edit(Tr::tr("New dialogue"), [&](Scenario& scenario) {
            if (objects.only()->dialogue)
                return;
            const DialogueId id = addDialogue(scenario);
            const PlacedObject& object = *objects.only();
            const ObjectType* type = document.rules().findType(object.type);
            const Text name =
                object.name.isEmpty() && type ? Text{type->title().toUtf8()} : object.name;
            scenario.dialogues.edit(id).lines.front().speaker = name;
            if (std::vector<Speaker>& speakers = scenario.definitions.speakers;
                type && std::ranges::count(speakers, name, &Speaker::name) == 0)
                speakers.push_back({name, object.picture ? object.picture->tile
                                                         : spriteOf(document.rules(), *type,
                                                                    scenario.definitions)});
            scenario.objects.edit(objects.only()->id).dialogue = id;
        });
        MapWorkbench& workbench = form.workbench();
        document.reveal(objects.only()->dialogue.value());
        focusField(*workbench.panel("inspector"), Tr::tr("Text"));
    };
    form.addArgument({"", Tr::mark("Dialogue"), ParameterKind::Dialogue},
                     asArgument(objects.bind(&PlacedObject::dialogue)), true);
    form.addGroup([objects] { return objects.only() != nullptr; })
        .addButtons({{Tr::tr("Write Its Dialogue"), "dialogue", writeDialogue}});
    addTileField(form, toolSettings, Tr::tr("Own picture"), pictureTileOf(form, objects));
    addLayerField(form, objects);
}

} // namespace

void installCharacterFields(const ToolSettings& toolSettings, EditorExtensions& extensions)
{
    extensions.objectFields.push_back(
        {onlyOwnGame, std::bind_front(addCharacterFields, std::cref(toolSettings))});
}

} // namespace sortie
