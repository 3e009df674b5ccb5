#include "editor/games/own_game/sheets/terrain_tab.h"

#include "editor/forms/item_list.h"
#include "editor/games/own_game/sheets/sheet_edits.h"
#include "editor/games/own_game/sheets/sheet_view.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace sortie {
namespace {

class TerrainTab : public QWidget {
public:
    explicit TerrainTab(MapWorkbench& workbench) : m_form(new Form(workbench))
    {
        const Rows<TileSheet> sheet = m_sheetRows =
            wholeScenario(workbench).parts([this](auto& scenario) {
                auto& sheets = scenario.definitions.sheets;
                return sheets.empty() ? nullptr : &sheets[std::min(m_sheet, sheets.size() - 1)];
            });
        Form& form = m_form->addGroup([sheet] { return sheet.only() != nullptr; });
        form.addChoiceBox(
            Tr::tr("Sheet"), [this] { return sheetChoices(); },
            [this, sheet](ChoiceBox& box) { box.showValue(shown(sheet.only()->name)); });
        const auto sets = sheet.parts([](auto& each) { return &each.terrainSets; });
        m_sets = addItemList(
            form,
            vectorList(
                form,
                {Tr::tr("Terrain sets"), Tr::tr("Add terrain set"), Tr::tr("Remove terrain set")},
                sets, [this](const TerrainSet& set) { return shown(set.name); },
                [sets](Scenario&) {
                    return TerrainSet{{"set" + QByteArray::number(sets.only()->size() + 1)},
                                      {},
                                      {{{"terrain1"}}}};
                }));
        m_set = currentItemOf(sets, m_sets);
        addSetFields(form.addGroup([this] { return m_set.only() != nullptr; }));
        const auto showMarks = [this, sheet] {
            m_view->showSheet(sheet.only() ? *sheet.only() : TileSheet{}, m_sets->currentRow());
        };
        m_form->onRefresh(showMarks);
        form.onRefresh(showMarks);
        connect(m_view, &SheetView::marked, this, &TerrainTab::mark);

        auto* row = new QHBoxLayout(this);
        row->addWidget(scrollingForm(m_form), 2);
        row->addWidget(m_view->inFrame(), 3);
    }

private:
    [[nodiscard]] QString shown(const Text& text) const
    {
        return m_form->document().scenario().shown(text);
    }

    Choices sheetChoices()
    {
        Choices list;
        const std::vector<TileSheet>& sheets = m_form->document().scenario().definitions.sheets;
        for (size_t position = 0; position < sheets.size(); ++position) {
            const auto choose = [this, position] {
                m_sheet = position;
                m_form->refresh();
            };
            if (sheets[position].collection.isEmpty())
                list.push_back({shown(sheets[position].name), choose, position == m_sheet});
        }
        return list;
    }

    void addSetFields(Form& form)
    {
        using enum TerrainSet::Matches;
        form.addText(Tr::tr("Name of the set"), m_set.bind(&TerrainSet::name));
        form.addChoice(Tr::tr("Tiles match at"), m_set.bind(&TerrainSet::matches),
                       {{Corners, Tr::tr("Corners"), Tr::tr("For areas, such as water in grass.")},
                        {Edges, Tr::tr("Edges"), Tr::tr("For lines, such as roads and fences.")},
                        {Both, Tr::tr("Corners and edges")}});
        const auto terrains = m_set.parts([](auto& set) { return &set.terrains; });
        ItemListSpec spec = vectorList(
            form, {Tr::tr("Terrains"), Tr::tr("Add terrain"), Tr::tr("Remove terrain")}, terrains,
            [this](const SheetTerrain& terrain) { return shown(terrain.name); },
            [terrains](Scenario&) {
                const int count = static_cast<int>(terrains.only()->size());
                return SheetTerrain{
                    {"terrain" + QByteArray::number(count + 1)},
                    {QColor::fromHsv((120 + count * 97) % 360, 200, 230).rgb() & RGB_MASK}};
            });
        // Marks count the terrains, so these keep their order.
        spec.add = [terrains, add = spec.add](int) {
            return add(static_cast<int>(terrains.only()->size()) - 1);
        };
        spec.move = {};
        spec.remove = [this](Scenario& scenario, size_t row) {
            m_set.edit(scenario, [row](TerrainSet& set) { removeTerrain(set, row); });
        };
        m_terrains = addItemList(form, spec);
        const Rows<SheetTerrain> terrain = currentItemOf(terrains, m_terrains);
        Form& own = form.addGroup([terrain] { return terrain.only() != nullptr; });
        own.addText(Tr::tr("Name of the terrain"), terrain.bind(&SheetTerrain::name));
        own.addColour(
            Tr::tr("Colour"),
            terrain.bind([](const SheetTerrain& each) { return std::optional(each.colour); },
                         [](SheetTerrain& each, std::optional<Colour> colour) {
                             each.colour = colour.value_or(each.colour);
                         }));
        own.addButtons({{Tr::tr("Make Its Tiles Solid"), "passability", [this] { makeSolid(); }}});
        own.addHint([] {
            return Tr::tr("Click or drag over the parts of each tile that show this terrain. The "
                          "right button clears them.");
        });
    }

    /// Those of which the terrain has more than half.
    void makeSolid()
    {
        const TerrainSet set = *m_set.only();
        const int half = set.matches == TerrainSet::Matches::Both ? 4 : 2;
        const auto change = [&](TileSheet& sheet) {
            for (const auto& [tile, marks] : set.tiles) {
                if (std::ranges::count(marks, m_terrains->currentRow() + 1) > half
                    && !std::ranges::binary_search(sheet.solid, tile)) {
                    sheet.solid.insert(std::ranges::lower_bound(sheet.solid, tile), tile);
                    std::erase(sheet.walkable, tile);
                }
            }
        };
        m_form->document().edit(Tr::tr("Solid"),
                                [&](Scenario& scenario) { m_sheetRows.edit(scenario, change); });
        m_form->workbench().showStatus(
            Tr::tr("Solid tiles in this sheet: %1").arg(m_sheetRows.only()->solid.size()));
    }

    void mark(int tile, size_t mark, bool erases, bool beginsStroke)
    {
        if (beginsStroke)
            m_stroke = m_form->document().beginGesture();
        const auto change = [&](TerrainSet& set) {
            set.tiles[tile][mark] = erases ? 0 : m_terrains->currentRow() + 1;
            if (set.tiles[tile] == TerrainMarks{})
                set.tiles.erase(tile);
        };
        m_form->document().edit(
            Tr::tr("Mark terrain"), [&](Scenario& scenario) { m_set.edit(scenario, change); },
            m_stroke);
    }

    Form* m_form;
    SheetView* m_view = new SheetView(SheetView::Shows::Terrain);
    size_t m_sheet = 0;
    const RowList* m_sets = nullptr;
    const RowList* m_terrains = nullptr;
    Rows<TileSheet> m_sheetRows;
    Rows<TerrainSet> m_set;
    GestureId m_stroke;
};

} // namespace

QWidget* makeTerrainTab(MapWorkbench& workbench)
{
    return new TerrainTab(workbench);
}

} // namespace sortie
