#pragma once

#include "core/model/ids.h"
#include "editor/panels/palette/pieces.h"

#include <QAbstractListModel>
#include <QPixmap>
#include <QPointer>
#include <QSet>

namespace sortie {

class Document;

/// The pieces that pass a filter, with their thumbnails.
class PaletteModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr int keyRole = Qt::UserRole;
    static constexpr QSize thumbnailSize{60, 48};

    struct Filter {
        PaletteTab tab = PaletteTab::Terrain;
        QString category{}; ///< Empty is all.
        QString search{};   ///< Looks on every tab.
        std::optional<QSet<int>> sets{};
    };

    using QAbstractListModel::QAbstractListModel;

    void setPieces(Document* document, std::vector<Piece> pieces, double density);
    void setFilter(Filter filter);
    void setHouse(HouseId house);

    [[nodiscard]] const std::vector<Piece>& allPieces() const { return m_pieces; }
    [[nodiscard]] const Piece& piece(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const Piece& piece) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void applyFilter();
    [[nodiscard]] bool passes(const Piece& piece) const;
    [[nodiscard]] QPixmap thumbnail(const Piece& piece) const;

    QPointer<Document> m_document;
    double m_density = 1;
    HouseId m_house;
    Filter m_filter;
    std::vector<Piece> m_pieces;
    std::vector<const Piece*> m_rows;
    mutable QHash<const Piece*, QPixmap> m_thumbnails;
};

} // namespace sortie
