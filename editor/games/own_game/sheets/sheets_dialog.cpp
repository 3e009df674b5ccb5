// The designer's tile sheets and object types. Each change applies at once and can be undone.

#include "core/edit/losses.h"
#include "core/games/own_game/own_game.h"
#include "core/rules/own_definitions.h"
#include "editor/forms/item_list.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/panels/tile_field.h"
#include "editor/games/own_game/sheets/sheet_edits.h"
#include "editor/games/own_game/sheets/sheet_view.h"
#include "editor/games/own_game/sheets/terrain_tab.h"
#include "editor/workbench/files/file_dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QMainWindow>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace sortie {
namespace {

Rows<Definitions> ownSetupRows(MapWorkbench& workbench)
{
    return wholeScenario(workbench).parts([](auto& scenario) { return &scenario.definitions; });
}

void askForSheet(Form& form)
{
    Document& document = form.document();
    const QString folder = document.project().path.isEmpty()
                               ? QString()
                               : QFileInfo(document.project().path).absolutePath();
    const QString path = QFileDialog::getOpenFileName(
        &form, Tr::tr("Add a Tile Sheet"), startingFolder(form.workbench()),
        Tr::tr("Pictures") + " (*.png *.jpg *.jpeg *.gif *.bmp)");
    if (path.isEmpty())
        return;
    if (const auto done = document.tryEdit(
            Tr::tr("Add sheet"),
            [&](Scenario& scenario) {
                return addSheet(scenario, path,
                                document.project().source->home.isEmpty() ? folder : QString());
            });
        !done)
        form.workbench().report(done.error());
}

std::vector<int> chosenTilesOf(const SheetView& view, const TileSheet& sheet)
{
    std::vector<int> tiles;
    const QRect block = view.block();
    CellRect{block.x(), block.y(), block.width(), block.height()}.forEachCell([&](Cell cell) {
        if (const int tile = view.tileAt({cell.x, cell.y}); tile < sheet.count)
            tiles.push_back(tile);
    });
    return tiles;
}

/// A tile is solid or walkable, never both.
Binding<bool> isMarked(const Rows<TileSheet>& sheet, const SheetView* view,
                       std::vector<int> TileSheet::*list)
{
    return sheet.bind(
        [=](const TileSheet& each) {
            return std::ranges::binary_search(each.*list, view->currentTile());
        },
        [=](TileSheet& each, bool marked) {
            for (const int tile : chosenTilesOf(*view, each)) {
                std::erase(each.*list, tile);
                if (!marked)
                    continue;
                std::erase(each.solid, tile);
                std::erase(each.walkable, tile);
                (each.*list).insert(std::ranges::lower_bound(each.*list, tile), tile);
            }
        });
}

void addAnimationFields(Form& form, const Rows<TileSheet>& sheet, const SheetView* view)
{
    const auto isAnimated = [view](const TileSheet& each) {
        return each.animations.contains(view->currentTile());
    };
    const auto animate = [view](TileSheet& each, bool animated) {
        each.animations.erase(view->currentTile());
        for (const int tile : animated ? chosenTilesOf(*view, each) : std::vector<int>())
            each.animations[view->currentTile()].push_back({tile, 200});
    };
    form.showWhen(form.addCheck(Tr::tr("Animated"), sheet.bind(isAnimated, animate),
                                Tr::tr("The first of the chosen tiles shows them all in turn.")),
                  [=] { return isAnimated(*sheet.only()) || view->block().size() != QSize(1, 1); });
    form.addHint([=] {
        return isAnimated(*sheet.only()) || view->block().size() != QSize(1, 1)
                   ? QString()
                   : Tr::tr("To animate tiles, drag over them.");
    });
    const auto frames = sheet.parts([view](auto& each) {
        const auto found = each.animations.find(view->currentTile());
        return found == each.animations.end() || found->second.empty() ? nullptr : &found->second;
    });
    form.addGroup([frames] { return frames.only() != nullptr; })
        .addNumber(
            Tr::tr("Each frame lasts"),
            frames.bind(
                [](const std::vector<AnimationFrame>& all) { return all.front().milliseconds; },
                [](std::vector<AnimationFrame>& all, int time) {
                    for (AnimationFrame& frame : all)
                        frame.milliseconds = time;
                }),
            {10, longestAnimationFrame, 50, Tr::tr(" ms")});
}

void addPictureFields(Form& form, const Rows<TileSheet>& sheet, const RowList* list)
{
    form.addHint([sheet] {
        const TileSheet& each = *sheet.only();
        return each.tileset.isEmpty()
                   ? Tr::tr("From %1").arg(each.file)
                   : Tr::tr(
                         "From %1. What you change here is saved in the map, and not in that file.")
                         .arg(each.tileset);
    });
    const auto copy = [&form, list] {
        Document& document = form.document();
        if (const auto done = document.tryEdit(
                Tr::tr("Copy picture"),
                [&](Scenario& scenario) {
                    return copyPictureHere(scenario, list->currentRow(), document.project());
                });
            !done)
            form.workbench().report(done.error());
    };
    form.showWhen(
        form.addButtons({{Tr::tr("Copy It Beside the Scenario"), "copy", copy}}), [sheet] {
            const TileSheet& each = *sheet.only();
            return each.tileset.isEmpty() && each.collection.isEmpty() && !each.picture.isEmpty()
                   && (QDir::isAbsolutePath(each.file) || each.file.startsWith("../"));
        });
}

void addCutFields(Form& form, const Rows<TileSheet>& sheet)
{
    const auto addCut = [&](const QString& label, int TileSheet::*member, int least) {
        form.addNumber(label,
                       sheet.bind(member,
                                  [member](TileSheet& each, int pixels) {
                                      each.*member = pixels;
                                      recutSheet(each);
                                  }),
                       {least, maxSheetPixels, 1, Tr::tr(" px")});
    };
    form.addText(Tr::tr("Name"), sheet.bind(&TileSheet::name));
    addCut(Tr::tr("Tile width"), &TileSheet::tileWidth, 1);
    addCut(Tr::tr("Tile height"), &TileSheet::tileHeight, 1);
    addCut(Tr::tr("Margin"), &TileSheet::margin, 0);
    addCut(Tr::tr("Spacing"), &TileSheet::spacing, 0);
}

void addTileFields(Form& form, const Rows<TileSheet>& sheet, const SheetView* view)
{
    const auto tile = [view] { return view->currentTile(); };
    form.addHeading(Tr::tr("The chosen tiles"));
    form.addCheck(Tr::tr("Solid"), isMarked(sheet, view, &TileSheet::solid),
                  Tr::tr("Nobody walks on it. A double click on a tile switches this too."));
    form.addCheck(Tr::tr("Walkable"), isMarked(sheet, view, &TileSheet::walkable),
                  Tr::tr("It carries over a solid tile on a lower layer, as a bridge does."));
    addAnimationFields(form, sheet, view);
    form.addProperties(sheet.bind(
        [tile](const TileSheet& each) {
            return each.tileProperties.contains(tile()) ? each.tileProperties.at(tile())
                                                        : Properties{};
        },
        [tile](TileSheet& each, const Properties& properties) {
            each.tileProperties[tile()] = properties;
            if (properties.empty())
                each.tileProperties.erase(tile());
        }));
}

class SheetsTab : public QWidget {
public:
    explicit SheetsTab(MapWorkbench& workbench) : m_form(new Form(workbench))
    {
        Form& form = *m_form;
        const Rows<Definitions> setup = ownSetupRows(workbench);
        const auto sheets = setup.parts([](auto& game) { return &game.sheets; });
        const RowList* list =
            addItemList(form, {Tr::tr("Sheets"),
                               Tr::tr("Add sheet"),
                               Tr::tr("Remove sheet"),
                               [&form, sheets] {
                                   QStringList names;
                                   for (const TileSheet& sheet : *sheets.only())
                                       names << form.document().scenario().shown(sheet.name);
                                   return names;
                               },
                               [&form, sheets](int) {
                                   askForSheet(form);
                                   return static_cast<int>(sheets.only()->size()) - 1;
                               },
                               removeSheet,
                               {},
                               {},
                               lossesWithSheet});
        m_sheet = currentItemOf(sheets, list);
        form.onRefresh(
            [this] { m_view->showSheet(m_sheet.only() ? *m_sheet.only() : TileSheet{}); });
        Form& own = form.addGroup([this] { return m_sheet.only() != nullptr; });
        addPictureFields(own, m_sheet, list);
        addCutFields(own.addGroup([this] {
            return m_sheet.only()->tileset.isEmpty() && m_sheet.only()->collection.isEmpty();
        }),
                     m_sheet);
        addTileFields(own, m_sheet, m_view);
        connect(m_view, &SheetView::chosen, m_form, &Form::refresh);
        connect(m_view, &SheetView::toggled, this, &SheetsTab::toggleSolid);
        form.addHeading(Tr::tr("A cell of your game"));
        form.addNumber(Tr::tr("Cell width"), setup.bind(&Definitions::cellWidth),
                       {1, 4096, 1, Tr::tr(" px")});
        form.addNumber(Tr::tr("Cell height"), setup.bind(&Definitions::cellHeight),
                       {1, 4096, 1, Tr::tr(" px")});

        auto* row = new QHBoxLayout(this);
        row->addWidget(scrollingForm(m_form), 2);
        row->addWidget(m_view->inFrame(), 3);
    }

private:
    void toggleSolid()
    {
        const Binding<bool> solid = isMarked(m_sheet, m_view, &TileSheet::solid);
        FieldEdit(m_form->workbench(), Tr::tr("Solid")).set(solid, solid.get() == false);
    }

    Form* m_form;
    SheetView* m_view = new SheetView(SheetView::Shows::Passage);
    Rows<TileSheet> m_sheet;
};

void addOwnTypeFields(const ToolSettings& toolSettings, Form& form, const Rows<OwnType>& type,
                      const RowList* list)
{
    const Binding<QString> name{[type] { return std::optional(type.only()->name.key); },
                                [list](Scenario& scenario, const QString& text) {
                                    return renameOwnType(scenario, list->currentRow(), text);
                                }};
    form.add(Tr::tr("Name"), nameField(form.workbench(), Tr::tr("Name"), name));
    std::vector<Alternative<TypeName>> bases;
    for (const ObjectType& stock : stockRules(ownGameRuleset())->types)
        bases.push_back({stock.name, stock.title()});
    form.addChoice(Tr::tr("Based on"), type.bind(&OwnType::base), bases);
    addTileField(form, toolSettings, Tr::tr("Sprite"), type.bind(&OwnType::sprite));
    form.addNumber(Tr::tr("Strength"), type.bind(&OwnType::strength), {1, 1000000});
    form.addNumber(Tr::tr("Speed"), type.bind(&OwnType::speed), {0, cellSpan - 1});
    form.addNumber(Tr::tr("Sight"), type.bind(&OwnType::sight), {0, 64});
    form.addNumber(Tr::tr("Damage"), type.bind(&OwnType::damage), {0, 1000000});
    form.addNumber(Tr::tr("Range"), type.bind(&OwnType::range), {1, 64});
    form.addHint([] {
        return Tr::tr("Speed is in 256ths of a cell a frame. Sight and range are in cells. Damage "
                      "0 is unarmed.");
    });
    form.addProperties(type.bind(&OwnType::properties));
}

QWidget* makeTypesTab(const ToolSettings& toolSettings, MapWorkbench& workbench)
{
    auto* form = new Form(workbench);
    const auto types = ownSetupRows(workbench).parts([](auto& game) { return &game.types; });
    const RowList* list =
        addItemList(*form, {Tr::tr("Object types"),
                            Tr::tr("Add type"),
                            Tr::tr("Remove type"),
                            [types] {
                                QStringList names;
                                for (const OwnType& type : *types.only())
                                    names << type.name.key;
                                return names;
                            },
                            [form, types](int) {
                                form->document().edit(Tr::tr("Add type"), [](Scenario& scenario) {
                                    addOwnType(scenario);
                                });
                                return static_cast<int>(types.only()->size()) - 1;
                            },
                            removeOwnType,
                            {},
                            {},
                            lossesWithOwnType});
    const Rows<OwnType> type = currentItemOf(types, list);
    addOwnTypeFields(toolSettings, form->addGroup([type] { return type.only() != nullptr; }), type,
                     list);
    return scrollingForm(form);
}

QDialog* makeSheetsDialog(const ToolSettings& toolSettings, MapWorkbench& workbench)
{
    auto* dialog = new QDialog(workbench.window());
    dialog->setObjectName("own-art");
    dialog->setWindowTitle(Tr::tr("Sheets and Types"));
    dialog->addActions({workbench.action("edit.undo"), workbench.action("edit.redo")});
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(dialog->windowTitle());
    tabs->addTab(new SheetsTab(workbench), Tr::tr("Sheets"));
    tabs->addTab(makeTypesTab(toolSettings, workbench), Tr::tr("Object types"));
    tabs->addTab(makeTerrainTab(workbench), Tr::tr("Terrain sets"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false); // Enter only ends a field.
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(&workbench, &Workbench::documentChanged, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(tabs);
    column->addWidget(buttons);
    dialog->resize(860, 600);
    return dialog;
}

} // namespace

void installSheetsDialog(MapWorkbench& workbench, const ToolSettings& toolSettings)
{
    workbench.addAction(
        {.id = "scenario.own-art",
         .title = Tr::tr("Sheets and Types…"),
         .menu = Menu::Scenario,
         .section = 60,
         .icon = "image",
         .available = {When::Editing, onlyOwnGame}},
        [&workbench, &toolSettings, dialog = static_cast<QDialog*>(nullptr)]() mutable {
            dialog = dialog ? dialog : makeSheetsDialog(toolSettings, workbench);
            dialog->show();
            dialog->activateWindow();
        });
}

} // namespace sortie
