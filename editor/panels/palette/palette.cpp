#include "editor/panels/palette/palette.h"

#include "core/model/tr.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/panels/editor_extensions.h"
#include "editor/panels/palette/palette_model.h"
#include "editor/tools/options.h"
#include "editor/tools/tool_settings.h"
#include "editor/widgets/search.h"
#include "editor/widgets/small_widgets.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QTextLayout>
#include <QVBoxLayout>

namespace sortie {
namespace {

constexpr int narrowestPiece = 70;
constexpr int longestShortTitle = 11;
constexpr int pieceTitleTop = 54;

/// A thumbnail above its name.
class PieceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& index) const override
    {
        // All are as large as the first, whose category tells whether terrain has short names.
        const auto& model = *static_cast<const PaletteModel*>(index.model());
        const Piece& first = model.piece(index);
        const bool isOneLine = first.tab == PaletteTab::Terrain
                               && std::ranges::none_of(model.allPieces(), [&](const Piece& piece) {
                                      return piece.category == first.category
                                             && piece.title.size() > longestShortTitle;
                                  });
        const int room = option.widget->width()
                         - option.widget->style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
        return {room / std::max(1, room / narrowestPiece),
                pieceTitleTop + 5 + (isOneLine ? 1 : 2) * QFontMetrics(titleFont(option)).height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const QRect box = option.rect.adjusted(2, 2, -2, -2);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen(selected ? QPen(option.palette.link().color()) : QPen(Qt::NoPen));
            painter->setBrush(selected ? option.palette.highlight() : option.palette.window());
            painter->drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        }
        painter->drawPixmap(box.x() + (box.width() - PaletteModel::thumbnailSize.width()) / 2,
                            box.y() + 4, index.data(Qt::DecorationRole).value<QPixmap>());

        painter->setFont(titleFont(option));
        painter->setPen(option.palette.text().color());
        const QRect room = box.adjusted(0, pieceTitleTop, 0, 0);
        const QFontMetrics metrics = painter->fontMetrics();
        const QString title = index.data().toString();
        const qsizetype split = room.height() >= 2 * metrics.height()
                                    ? firstLineLength(title, painter->font(), room.width())
                                    : title.size();
        painter->drawText(
            room, Qt::AlignHCenter,
            metrics.elidedText(title.left(split).trimmed(), Qt::ElideRight, room.width()) + '\n'
                + metrics.elidedText(title.mid(split), Qt::ElideRight, room.width()));
        painter->restore();
    }

private:
    static int firstLineLength(const QString& text, const QFont& font, int width)
    {
        QTextLayout layout(text, font);
        layout.beginLayout();
        QTextLine line = layout.createLine();
        line.setLineWidth(width);
        layout.endLayout();
        return line.textLength();
    }

    static QFont titleFont(const QStyleOptionViewItem& option)
    {
        QFont font = option.font;
        font.setPointSizeF(font.pointSizeF() * 0.85);
        return font;
    }
};

class PalettePanel : public QWidget {
public:
    PalettePanel(MapWorkbench& workbench, ToolSettings& toolSettings,
                 const EditorExtensions& extensions)
        : m_workbench(workbench), m_toolSettings(toolSettings), m_extensions(extensions),
          m_house(houseOption(workbench, toolSettings))
    {
        m_noMatch->setObjectName("palette.no-match");
        m_noMatch->setAlignment(Qt::AlignCenter);
        m_noMatch->setWordWrap(true);
        m_noMatch->setMargin(8);
        m_noMatch->hide();
        m_category->setAccessibleName(Tr::tr("Category"));
        m_category->setMaxVisibleItems(20);
        m_category->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_terrainSwitch->setAutoRaise(true);
        setUpList();

        auto* controls = new QVBoxLayout;
        controls->setContentsMargins(6, 4, 6, 0);
        controls->addWidget(rowOf({tabButton(PaletteTab::Terrain, Tr::tr("Terrain")),
                                   tabButton(PaletteTab::Overlay, Tr::tr("Overlay")),
                                   tabButton(PaletteTab::Objects, Tr::tr("Objects"))}));
        controls->addWidget(rowOf({m_category, m_house}));
        controls->addWidget(rowOf({m_search, m_terrainSwitch}));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(controls);
        column->addWidget(m_noMatch);
        column->addWidget(m_views, 1);
        m_views->addWidget(m_list);
        setFocusProxy(m_search);
        connectControls();
        connectWorkbench();
    }

private:
    void setUpList()
    {
        m_list->setAccessibleName(Tr::tr("Pieces"));
        m_list->setModel(m_model);
        m_list->setItemDelegate(new PieceDelegate(m_list));
        m_list->setViewMode(QListView::IconMode);
        m_list->setMovement(QListView::Static);
        m_list->setResizeMode(QListView::Adjust);
        m_list->setUniformItemSizes(true);
        m_list->setSelectionRectVisible(false);
        m_list->setFrameShape(QFrame::NoFrame);
        m_list->viewport()->setAttribute(Qt::WA_Hover);
    }

    QWidget* tabButton(PaletteTab tab, const QString& title)
    {
        auto* button = new QToolButton;
        button->setText(title);
        button->setAccessibleName(title);
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setChecked(tab == PaletteTab::Terrain);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_tabs.addButton(button, static_cast<int>(tab));
        return button;
    }

    void connectControls()
    {
        connect(&m_tabs, &QButtonGroup::idClicked, this, [this] { showTab(tab()); });
        connect(m_category, &QComboBox::activated, this, [this] {
            if (tab() == PaletteTab::Terrain)
                m_terrainCategory = m_category->currentText();
            m_search->clear();
            filter();
        });
        connect(m_search, &QLineEdit::textChanged, this, &PalettePanel::filter);
        connect(m_search, &QLineEdit::returnPressed, this, [this] { use(m_model->index(0)); });
        connect(m_list, &QListView::clicked, this, &PalettePanel::use);
        connect(m_list, &QListView::activated, this, &PalettePanel::use);
    }

    void connectWorkbench()
    {
        connect(&m_workbench, &Workbench::documentChanged, this, [this] {
            restock();
            m_search->clear();
        });
        connect(&m_workbench, &Workbench::scenarioChanged, this, [this](const Change& change) {
            if (change.rules || change.before.theater != m_workbench.document()->scenario().theater)
                restock();
        });
        connect(&m_toolSettings, &ToolSettings::changed, this,
                [this] { m_model->setHouse(m_toolSettings.house()); });
        connect(&m_toolSettings, &ToolSettings::stampTaken, this,
                [this] { point(m_toolSettings.stamp()); });
        connect(&m_toolSettings, &ToolSettings::typeTaken, this,
                [this] { point(m_toolSettings.type()); });
        connect(&m_toolSettings, &ToolSettings::offerChanged, this, &PalettePanel::filter);
        connect(&m_workbench, &MapWorkbench::toolChosen, this, &PalettePanel::suitTool);
    }

    void suitTool(const ToolSpec& tool)
    {
        if (tool.lays == Lays::Nothing)
            return;
        const bool places = tool.lays != Lays::Tiles;
        if (places != (tab() == PaletteTab::Objects))
            showTab(places ? PaletteTab::Objects : PaletteTab::Terrain);
        if (tool.lays == Lays::Buildings) {
            m_category->setCurrentText(kindTitle(ObjectKind::Building));
            showTab(PaletteTab::Objects);
        }
    }

    [[nodiscard]] PaletteTab tab() const { return static_cast<PaletteTab>(m_tabs.checkedId()); }

    [[nodiscard]] PaletteAddition addition() const
    {
        const Document* document = m_workbench.document();
        for (const PaletteAddition& each : m_extensions.paletteAdditions) {
            if (document && each.games.admits(document->scenario().ruleset))
                return each;
        }
        return {};
    }

    void restock()
    {
        Document* document = m_workbench.document();
        const PaletteAddition added = addition();
        const std::vector<Piece> terrain = added.terrain ? added.terrain() : std::vector<Piece>();
        m_model->setPieces(document,
                           document ? piecesFor(*document, terrain) : std::vector<Piece>(),
                           devicePixelRatioF());
        if (added.view && m_views->indexOf(added.view) < 0)
            m_views->addWidget(added.view);
        if (added.terrainSwitch)
            m_terrainSwitch->setDefaultAction(added.terrainSwitch);
        const bool hasOverlay =
            std::ranges::count(m_model->allPieces(), PaletteTab::Overlay, &Piece::tab) > 0;
        m_tabs.button(static_cast<int>(PaletteTab::Overlay))->setVisible(hasOverlay);
        fillTab(tab() == PaletteTab::Overlay && !hasOverlay ? PaletteTab::Terrain : tab());
    }

    void showTab(PaletteTab shown)
    {
        fillTab(shown);
        m_search->clear();
    }

    void fillTab(PaletteTab shown)
    {
        m_tabs.button(static_cast<int>(shown))->setChecked(true);
        QStringList categories{Tr::tr("All")};
        for (const Piece& piece : m_model->allPieces()) {
            if (piece.tab == shown && !categories.contains(piece.category))
                categories << piece.category;
        }
        const QString previous = m_category->currentText();
        m_category->clear();
        m_category->addItems(categories);
        m_category->setCurrentText(previous);
        // Whoever brings a sheet wants to see it first, and again after a look at the objects.
        if (const PaletteAddition added = addition();
            added.view && shown == PaletteTab::Terrain && m_category->currentIndex() == 0) {
            const QString wanted =
                categories.contains(m_terrainCategory) ? m_terrainCategory : categories.value(1);
            if (added.showsCategory(wanted))
                m_category->setCurrentText(wanted);
        }
        filter();
    }

    void filter()
    {
        const QString search = m_search->text().simplified();
        m_house->setVisible(tab() == PaletteTab::Objects || !search.isEmpty());
        m_terrainSwitch->setVisible(tab() == PaletteTab::Terrain && addition().terrainSwitch);
        const QString category =
            m_category->currentIndex() > 0 ? m_category->currentText() : QString();
        m_model->setFilter({tab(), category, search, m_toolSettings.offeredSets()});
        const PaletteAddition added = addition();
        const bool showsView = added.view && tab() == PaletteTab::Terrain && search.isEmpty()
                               && added.showsCategory(category);
        m_views->setCurrentIndex(showsView ? m_views->indexOf(added.view) : 0);
        m_noMatch->setVisible(!search.isEmpty() && m_model->rowCount() == 0);
    }

    void use(const QModelIndex& index)
    {
        if (!index.isValid())
            return;
        const auto thing = m_model->piece(index).thing;
        if (const auto* stamp = std::get_if<TileStamp>(&thing))
            m_toolSettings.takeStamp(*stamp);
        else
            m_toolSettings.takeType(std::get<TypeName>(thing));
        m_workbench.canvas().setFocus();
    }

    /// Shows the piece that a tool has taken from the map.
    void point(const std::variant<TileStamp, TypeName>& thing)
    {
        const auto piece = std::ranges::find(m_model->allPieces(), thing, &Piece::thing);
        if (piece == m_model->allPieces().end())
            return m_list->clearSelection();
        if (!m_model->indexOf(*piece).isValid()) {
            m_category->setCurrentIndex(0);
            showTab(piece->tab);
            const bool isLaidOut = addition().view && addition().showsCategory(piece->category);
            m_category->setCurrentText(isLaidOut ? piece->category : m_category->itemText(0));
            filter();
        }
        m_list->setCurrentIndex(m_model->indexOf(*piece));
    }

    MapWorkbench& m_workbench;
    ToolSettings& m_toolSettings;
    const EditorExtensions& m_extensions;
    QComboBox* m_house;
    QButtonGroup m_tabs;
    QLineEdit* m_search = makeSearchField(Tr::tr("Search the palette"));
    QLabel* m_noMatch = faintLabel(noMatchText());
    QComboBox* m_category = new QComboBox;
    QToolButton* m_terrainSwitch = new QToolButton;
    QListView* m_list = new QListView;
    QStackedWidget* m_views = new QStackedWidget;
    QString m_terrainCategory; ///< The one that was chosen last.
    PaletteModel* m_model = new PaletteModel(this);
};

} // namespace

void installPalette(MapWorkbench& workbench, ToolSettings& toolSettings,
                    const EditorExtensions& extensions)
{
    workbench.addPanel({.id = "palette",
                        .title = Tr::tr("Palette"),
                        .group = PanelGroup::Palette,
                        .available = {When::Editing},
                        .order = 10,
                        .shortcut = Qt::Key_Slash},
                       new PalettePanel(workbench, toolSettings, extensions));
}

} // namespace sortie
