#include "editor/panels/palette/palette_model.h"

#include "core/project/game_module.h"
#include "editor/document/document.h"
#include "editor/render/renderer.h"
#include "editor/widgets/search.h"

#include <QTextDocument>

namespace sortie {

void PaletteModel::setPieces(Document* document, std::vector<Piece> pieces, double density)
{
    beginResetModel();
    m_document = document;
    m_density = density;
    m_pieces = std::move(pieces);
    m_thumbnails.clear();
    applyFilter();
    endResetModel();
}

void PaletteModel::setFilter(Filter filter)
{
    beginResetModel();
    m_filter = std::move(filter);
    applyFilter();
    endResetModel();
}

void PaletteModel::setHouse(HouseId house)
{
    if (std::exchange(m_house, house) == house)
        return;
    m_thumbnails.removeIf(
        [](const auto& entry) { return entry.key()->tab == PaletteTab::Objects; });
    if (!m_rows.empty())
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
}

const Piece& PaletteModel::piece(const QModelIndex& index) const
{
    return *m_rows[index.row()];
}

QModelIndex PaletteModel::indexOf(const Piece& piece) const
{
    const auto row = std::ranges::find(m_rows, &piece);
    return row == m_rows.end() ? QModelIndex() : index(static_cast<int>(row - m_rows.begin()));
}

int PaletteModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant PaletteModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || !m_document)
        return {};
    const Piece& shown = piece(index);
    switch (role) {
    case Qt::DisplayRole:
        return shown.title;
    case Qt::DecorationRole:
        return thumbnail(shown);
    case Qt::ToolTipRole:
        return Qt::convertFromPlainText(PieceName{shown.title, shown.shape}.whole()
                                        + (shown.key == shown.title ? "" : " (" + shown.key + ')')
                                        + '\n' + shown.category);
    case keyRole:
        return shown.key;
    default:
        return {};
    }
}

void PaletteModel::applyFilter()
{
    m_rows.clear();
    for (const Piece& each : m_pieces) {
        if (passes(each))
            m_rows.push_back(&each);
    }
    std::ranges::stable_partition(m_rows,
                                  [this](const Piece* row) { return row->tab == m_filter.tab; });
    // What is called exactly that comes first, and "Ore" comes before "Shore".
    std::ranges::stable_partition(m_rows, [this](const Piece* row) {
        return row->title.startsWith(m_filter.search, Qt::CaseInsensitive);
    });
    const auto others = std::ranges::stable_partition(m_rows, [this](const Piece* row) {
        return row->key.compare(m_filter.search, Qt::CaseInsensitive) == 0;
    });
    // An object, such as the hero, comes before the tile that holds its picture.
    std::stable_partition(m_rows.begin(), others.begin(), [](const Piece* row) {
        return std::holds_alternative<TypeName>(row->thing);
    });
}

bool PaletteModel::passes(const Piece& piece) const
{
    if (!m_filter.search.isEmpty())
        return holdsEveryWord(piece.key + ' ' + piece.title + ' ' + piece.shape + ' '
                                  + piece.category,
                              m_filter.search);
    if (piece.tab != m_filter.tab
        || (!m_filter.category.isEmpty() && piece.category != m_filter.category))
        return false;
    if (!m_filter.sets || piece.tab != PaletteTab::Terrain)
        return true;
    const TileSet* set = m_document->rules().findTileSet(piece.key);
    return set && m_filter.sets->contains(set->id);
}

QPixmap PaletteModel::thumbnail(const Piece& piece) const
{
    QPixmap& picture = m_thumbnails[&piece];
    if (!picture.isNull())
        return picture;
    Renderer& renderer = m_document->renderer();
    const Rules& rules = m_document->rules();
    const QSize size = thumbnailSize * m_density;
    if (const auto* stamp = std::get_if<TileStamp>(&piece.thing)) {
        const OverlayType* overlay = rules.findOverlay(stamp->overlay.at({}).set);
        picture =
            QPixmap::fromImage(overlay ? renderer.overlayThumbnail(*overlay, size)
                                       : renderer.tilesThumbnail(stamp->tiles, terrainLayer, size));
    } else if (const ObjectType* type = rules.findType(std::get<TypeName>(piece.thing))) {
        picture = QPixmap::fromImage(renderer.typeThumbnail(*type, m_house, size));
    }
    picture.setDevicePixelRatio(m_density);
    return picture;
}

} // namespace sortie
