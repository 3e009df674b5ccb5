#include "editor/tools/options.h"

#include "core/model/tr.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/tools/tool_settings.h"
#include "editor/widgets/small_widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace sortie {
namespace {

/// Lists the houses of the document in front, after an entry for all of them if it `offersAll`.
QComboBox* houseBox(MapWorkbench& workbench, const QString& name, bool offersAll)
{
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setMaxVisibleItems(21);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(7);
    const auto fill = [&workbench, box, offersAll] {
        const int row = box->currentIndex();
        box->clear();
        if (const Document* document = workbench.document()) {
            if (offersAll)
                box->addItem(document->rules().has(Feature::PlayerSlots) ? Tr::tr("All players")
                                                                         : Tr::tr("All houses"));
            const Sentences words(document->scenario(), document->rules());
            for (const HouseType& house : document->rules().houses)
                box->addItem(swatchIcon(house.colour.rgb), words.name(house.id));
        }
        box->setCurrentIndex(row > 0 && row < box->count() ? row : 0);
    };
    QObject::connect(&workbench, &Workbench::documentChanged, box, fill);
    QObject::connect(&workbench, &Workbench::scenarioChanged, box,
                     [&workbench, fill](const Change& change) {
                         if (change.before.houses != workbench.document()->scenario().houses)
                             fill();
                     });
    return box;
}

} // namespace

QWidget* brushSizeOption(ToolSettings& toolSettings, const Tool* tool)
{
    auto* size = new QSpinBox;
    size->setAccessibleName(Tr::tr("Brush size"));
    size->setRange(1, ToolSettings::largestBrush);
    size->setValue(toolSettings.brushSize(tool));
    QObject::connect(size, &QSpinBox::valueChanged, &toolSettings,
                     [=, &toolSettings](int cells) { toolSettings.setBrushSize(tool, cells); });
    QObject::connect(&toolSettings, &ToolSettings::changed, size,
                     [=, &toolSettings] { size->setValue(toolSettings.brushSize(tool)); });
    return rowOf({faintLabel(Tr::tr("Size")), size});
}

QWidget* varietyOption(ToolSettings& toolSettings)
{
    auto* box = new QCheckBox(Tr::tr("Random variants"));
    box->setAccessibleName(box->text());
    box->setChecked(toolSettings.variesTiles());
    QObject::connect(box, &QCheckBox::toggled, &toolSettings, &ToolSettings::setVariesTiles);
    QObject::connect(&toolSettings, &ToolSettings::changed, box,
                     [=, &toolSettings] { box->setChecked(toolSettings.variesTiles()); });
    return box;
}

QComboBox* houseOption(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    QComboBox* box = houseBox(workbench, Tr::tr("Owner of new objects"), false);
    const auto follow = [=, &toolSettings] { box->setCurrentIndex(toolSettings.house().value); };
    QObject::connect(&workbench, &Workbench::documentChanged, box, follow);
    QObject::connect(&toolSettings, &ToolSettings::changed, box, follow);
    QObject::connect(box, &QComboBox::activated, &toolSettings,
                     [&toolSettings](int row) { toolSettings.setHouse({row}); });
    return box;
}

QWidget* selectionFilterOption(MapWorkbench& workbench, ToolSettings& toolSettings)
{
    SelectionFilter& filter = toolSettings.selectionFilter();
    auto* kinds = new QComboBox;
    kinds->setAccessibleName(Tr::tr("Kind of objects to select"));
    kinds->addItem(Tr::tr("All kinds"));
    for (int kind = 0; kind <= static_cast<int>(ObjectKind::Smudge); ++kind)
        kinds->addItem(kindTitle(static_cast<ObjectKind>(kind)));
    QComboBox* houses = houseBox(workbench, Tr::tr("Owner of objects to select"), true);

    const auto apply = [&filter, kinds, houses] {
        filter = {};
        if (kinds->currentIndex() > 0)
            filter.kind = static_cast<ObjectKind>(kinds->currentIndex() - 1);
        if (houses->currentIndex() > 0)
            filter.house = HouseId{houses->currentIndex() - 1};
    };
    for (QComboBox* box : {kinds, houses}) {
        box->setToolTip(Tr::tr("What a drag and Select All take"));
        QObject::connect(box, &QComboBox::currentIndexChanged, apply);
        QObject::connect(&workbench, &Workbench::documentChanged, box,
                         [box] { box->setCurrentIndex(0); });
    }
    return rowOf({faintLabel(Tr::tr("Select")), kinds, houses});
}

QString kindTitle(ObjectKind kind)
{
    static constexpr std::array titles{Tr::mark("Vehicles"),  Tr::mark("Infantry"),
                                       Tr::mark("Ships"),     Tr::mark("Aircraft"),
                                       Tr::mark("Buildings"), Tr::mark("Trees and rocks"),
                                       Tr::mark("Craters")};
    return titles[static_cast<size_t>(kind)].text();
}

} // namespace sortie
