#include "core/edit/losses.h"
#include "core/games/starcraft/terrain_edit/whole_map.h"
#include "core/model/tr.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/games/starcraft/starcraft_editor.h"
#include "editor/games/starcraft/terrain/terrain_editor.h"
#include "editor/widgets/loss_list.h"
#include "editor/widgets/small_widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QMainWindow>

namespace sortie {
namespace {

/// Asks for a map's new size, and says what that would cut off.
class ResizeMapDialog : public QDialog {
public:
    ResizeMapDialog(const Document& document, QWidget* parent)
        : QDialog(parent), m_document(document), m_old(document.currentFloor().rect()),
          m_tileset(terrain::Tileset::of(document.scenario().theater))
    {
        setWindowTitle(Tr::tr("Resize Map"));
        m_width = addSide(Tr::tr("Width"), m_old.width);
        m_height = addSide(Tr::tr("Height"), m_old.height);
        m_across =
            addBox(Tr::tr("Columns change"),
                   {Tr::tr("On the right"), Tr::tr("On both sides"), Tr::tr("On the left")}, 0);
        m_down =
            addBox(Tr::tr("Rows change"),
                   {Tr::tr("At the bottom"), Tr::tr("On both sides"), Tr::tr("At the top")}, 0);
        const auto& grounds = m_tileset.grounds();
        QStringList titles;
        for (const terrain::TypeId each : grounds)
            titles << m_tileset.title(each);
        m_ground = addBox(Tr::tr("New ground"), titles,
                          std::ranges::find(grounds, m_tileset.defaultGround()) - grounds.begin());
        m_form->addRow(m_losses);
        m_form->addRow(dialogButtons(*this, Tr::tr("Resize")));
        listLosses();
    }

    [[nodiscard]] CellRect area() const
    {
        const int width = m_width->currentText().toInt();
        const int height = m_height->currentText().toInt();
        return terrain::alignedToDiamonds({(m_old.width - width) * m_across->currentIndex() / 2,
                                           (m_old.height - height) * m_down->currentIndex() / 2,
                                           width, height});
    }

    [[nodiscard]] terrain::TypeId ground() const
    {
        return m_tileset.grounds()[m_ground->currentIndex()];
    }

private:
    QComboBox* addBox(const QString& label, const QStringList& items, qsizetype current)
    {
        auto* box = new QComboBox;
        box->setAccessibleName(label);
        box->addItems(items);
        box->setCurrentIndex(int(current));
        m_form->addRow(label, box);
        connect(box, &QComboBox::currentIndexChanged, this, &ResizeMapDialog::listLosses);
        return box;
    }

    QComboBox* addSide(const QString& label, int now)
    {
        QStringList items;
        for (const int side : terrain::mapSides)
            items << QString::number(side);
        const qsizetype holding =
            std::ranges::lower_bound(terrain::mapSides, now) - terrain::mapSides.begin();
        return addBox(label, items, std::min(holding, items.size() - 1));
    }

    void listLosses()
    {
        const CellRect kept = area().intersected(m_old);
        QStringList lines = lossesOutside({m_document.scenario(), m_document.rules()},
                                          m_document.currentFloor().id, area());
        if (kept != m_old)
            lines << Tr::tr("Tiles, with their doodads, sprites and fog: %1")
                         .arg(m_old.width * m_old.height - kept.width * kept.height);
        m_losses->showLosses(lines);
    }

    const Document& m_document;
    CellRect m_old;
    const terrain::Tileset& m_tileset;
    QFormLayout* m_form = new QFormLayout(this);
    LossList* m_losses = new LossList;
    QComboBox* m_width;
    QComboBox* m_height;
    QComboBox* m_across;
    QComboBox* m_down;
    QComboBox* m_ground;
};

void askToResizeMap(MapWorkbench& workbench)
{
    Document& document = *workbench.document();
    ResizeMapDialog dialog(document, workbench.window());
    if (dialog.exec() != QDialog::Accepted)
        return;
    const Result<void> done = document.tryEdit(Tr::tr("Resize the map"), [&](Scenario& map) {
        return terrain::resizeMap(map, dialog.area(), dialog.ground());
    });
    if (!done)
        workbench.report(done.error());
    workbench.canvas().fit(document.currentFloor().rect());
}

void rebuildIsometricGround(MapWorkbench& workbench)
{
    Document& document = *workbench.document();
    const Scenario before = document.scenario();
    document.edit(Tr::tr("Rebuild the isometric data"), terrain::rebuildLattice);
    workbench.notify(
        {.text = document.scenario() == before
                     ? Tr::tr("The isometric data already agrees with the tiles.")
                     : Tr::tr("The isometric data now agrees with the tiles. No tile has changed."),
         .topic = "isometric-data"});
}

} // namespace

void installWholeMapCommands(MapWorkbench& workbench)
{
    const auto add = [&](const QByteArray& id, const QString& title, void (*run)(MapWorkbench&)) {
        workbench.addAction({.id = id,
                             .title = title,
                             .menu = Menu::Map,
                             .section = 10,
                             .available = {When::Editing, onlyStarCraft}},
                            [&workbench, run] { run(workbench); });
    };
    add("map.resize", Tr::tr("&Resize Map…"), askToResizeMap);
    add("map.rebuild-isom", Tr::tr("Rebuild &Isometric Data"), rebuildIsometricGround);
}

} // namespace sortie
