// The designer's tile sheets and object types. Each change applies at once and can be undone.

#include "core/edit/losses.h"
#include "core/games/own_game/own_game.h"
#include "editor/forms/item_list.h"
#include "editor/games/own_game/own_game_editor.h"
#include "editor/games/own_game/panels/tile_field.h"
#include "editor/games/own_game/sheets/sheet_edits.h"
#include "editor/games/own_game/sheets/sheet_view.h"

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
    const QString path =
        QFileDialog::getOpenFileName(&form, Tr::tr("Add a Tile Sheet"), folder,
                                     Tr::tr("Pictures") + " (*.png *.jpg *.jpeg *.gif *.bmp)");
    if (path.isEmpty())
        return;
    if (const auto done =
            document.tryEdit(Tr::tr("Add sheet"),
                             [&](Scenario& scenario) { return addSheet(scenario, path, folder); });
        !done)
        form.workbench().report(done.error());
}

Binding<bool> isSolidTile(const Rows<TileSheet>& sheet, const std::function<int()>& tile)
{
    return sheet.bind(
        [tile](const TileSheet& each) { return std::ranges::binary_search(each.solid, tile()); },
        [tile](TileSheet& each, bool solid) {
            std::erase(each.solid, tile());
            if (solid)
                each.solid.insert(std::ranges::lower_bound(each.solid, tile()), tile());
        });
}

void addSheetFields(Form& form, const Rows<TileSheet>& sheet, const std::function<int()>& tile)
{
    const auto addCut = [&](const QString& label, int TileSheet::*member, int least) {
        form.addNumber(label,
                       sheet.bind(member,
                                  [member](TileSheet& each, int pixels) {
                                      each.*member = pixels;
                                      recutSheet(each);
                                  }),
                       {least, maxSheetPixels, 1, " px"});
    };
    form.addText(Tr::tr("Name"), sheet.bind(&TileSheet::name));
    addCut(Tr::tr("Tile width"), &TileSheet::tileWidth, 1);
    addCut(Tr::tr("Tile height"), &TileSheet::tileHeight, 1);
    addCut(Tr::tr("Margin"), &TileSheet::margin, 0);
    addCut(Tr::tr("Spacing"), &TileSheet::spacing, 0);
    form.addHeading(Tr::tr("The chosen tile"));
    form.addCheck(Tr::tr("Solid"), isSolidTile(sheet, tile),
                  Tr::tr("Nobody walks on it. A double click on a tile switches this too."));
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
        addSheetFields(form.addGroup([this] { return m_sheet.only() != nullptr; }), m_sheet,
                       m_tile);
        form.addHeading(Tr::tr("A cell of your game"));
        form.addNumber(Tr::tr("Cell width"), setup.bind(&Definitions::cellWidth),
                       {1, 4096, 1, " px"});
        form.addNumber(Tr::tr("Cell height"), setup.bind(&Definitions::cellHeight),
                       {1, 4096, 1, " px"});

        auto* row = new QHBoxLayout(this);
        row->addWidget(scrollingForm(m_form), 2);
        row->addWidget(m_view, 3);
    }

private:
    void toggleSolid()
    {
        const Binding<bool> solid = isSolidTile(m_sheet, m_tile);
        FieldEdit(m_form->workbench(), Tr::tr("Solid")).set(solid, solid.get() == false);
    }

    Form* m_form;
    SheetView* m_view = new SheetView([this] { m_form->refresh(); }, [this] { toggleSolid(); });
    std::function<int()> m_tile = [this] { return m_view->currentTile(); };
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
