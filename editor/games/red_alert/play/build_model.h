#pragma once

#include "core/world/house.h"

#include <QAbstractListModel>
#include <QHash>
#include <QPixmap>

#include <variant>
#include <vector>

namespace sortie {

class PlayMode;

/// What the player can build or fire now, with the progress of each.
class BuildModel : public QAbstractListModel {
public:
    static constexpr QSize pictureSize{44, 32};

    struct Item {
        std::variant<Special, const ObjectType*> what;
        std::optional<int> percent{}; ///< Set while it is under way, and 100 when it is ready.
        bool onHold = false;
        bool lacksFunds = false;
        bool blocked = false; ///< Another of its kind is under way.
        int cost = 0;

        bool operator==(const Item&) const = default;
    };

    BuildModel(PlayMode& play, QObject* parent) : QAbstractListModel(parent), m_play(play) {}

    void refresh();
    void clear();
    [[nodiscard]] const Item& item(const QModelIndex& index) const
    {
        return m_items.at(index.row());
    }
    [[nodiscard]] static QString statusText(const Item& item);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QPixmap pictureOf(const ObjectType& type) const;

    PlayMode& m_play;
    std::vector<Item> m_items;
    mutable QHash<TypeName, QPixmap> m_pictures;
};

} // namespace sortie
