#include "editor/tools/options.h"

#include "core/model/tr.h"
#include "core/rules/vocabulary/sentences.h"
#include "editor/app/look/parts.h"
#include "editor/app/workbench.h"
#include "editor/document/document.h"
#include "editor/panels/forms/parts.h"
#include "editor/tools/kit.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace sortie {

QWidget* brushSizeOption(Workbench& workbench)
{
    Kit* kit = &Kit::of(workbench);
    auto* size = new QSpinBox;
    size->setAccessibleName(Tr::tr("Brush size"));
    size->setRange(1, Kit::largestBrush);
    QObject::connect(size, &QSpinBox::valueChanged, kit, &Kit::setBrushSize);
    QObject::connect(kit, &Kit::changed, size, [=] { size->setValue(kit->brushSize()); });
    return rowOf({faintLabel(Tr::tr("Size")), size});
}

QWidget* varietyOption(Workbench& workbench)
{
    Kit* kit = &Kit::of(workbench);
    auto* box = new QCheckBox(Tr::tr("Random variants"));
    box->setAccessibleName(box->text());
    box->setChecked(kit->variesTiles());
    QObject::connect(box, &QCheckBox::toggled, kit, &Kit::setVariesTiles);
    QObject::connect(kit, &Kit::changed, box, [=] { box->setChecked(kit->variesTiles()); });
    return box;
}

QComboBox* houseOption(Workbench& workbench)
{
    Kit* kit = &Kit::of(workbench);
    auto* box = new QComboBox;
    box->setAccessibleName(Tr::tr("Owner of new objects"));
    box->setToolTip(box->accessibleName());
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(7);

    const auto follow = [=] { box->setCurrentIndex(kit->house().value); };
    const auto fill = [&workbench, box, follow] {
        box->clear();
        if (const Document* document = workbench.document()) {
            const Sentences words(document->scenario(), document->rules());
            for (const HouseType& house : document->rules().houses)
                box->addItem(swatchIcon(house.colour.rgb), words.name(house.id));
        }
        follow();
    };
    QObject::connect(&workbench, &Workbench::documentChanged, box, fill);
    QObject::connect(&workbench, &Workbench::scenarioChanged, box,
                     [&workbench, fill](const Change& change) {
                         if (change.before.houses != workbench.document()->scenario().houses)
                             fill();
                     });
    QObject::connect(kit, &Kit::changed, box, follow);
    QObject::connect(box, &QComboBox::activated, kit, [kit](int row) { kit->setHouse({row}); });
    return box;
}

} // namespace sortie
