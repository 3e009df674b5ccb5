#include "editor/games/red_alert/play/build_model.h"

#include "core/model/tr.h"
#include "core/rules/vocabulary/event_words.h"
#include "core/rules/vocabulary/sentences.h"
#include "core/world/commands.h"
#include "editor/canvas/map_workbench.h"
#include "editor/document/document.h"
#include "editor/play/play_mode.h"
#include "editor/render/renderer.h"
#include "editor/widgets/icons.h"

#include <QMainWindow>

#include <algorithm>

namespace sortie {
namespace {

std::vector<BuildModel::Item> buildItemsOf(const World& world)
{
    std::vector<BuildModel::Item> items;
    if (!world.hasHouse(world.player))
        return items;
    const House& house = world.house(world.player);
    for (int code = 0; code < specialCount; ++code) {
        const SpecialWeapon& weapon = house.specials.at(code);
        if (weapon.held) {
            items.push_back({static_cast<Special>(code),
                             weapon.isReady() ? 100 : weapon.charge * 100 / weapon.fullCharge});
        }
    }

    std::vector<const ObjectType*> types = buildableTypes(world, world.player);
    std::ranges::stable_sort(types, {}, [](const ObjectType* type) {
        return std::tuple(type->isMobile(), type->kind != ObjectKind::Infantry, type->kind,
                          type->techLevel);
    });
    for (const ObjectType* type : types) {
        BuildModel::Item item{.what = type, .cost = costOf(world, world.player, *type)};
        for (const Production& work : house.production) {
            if (work.type == type) {
                item.percent = work.stage * 100 / Production::stages;
                item.onHold = work.onHold;
                item.lacksFunds = house.credits() < std::max(1, item.cost / Production::stages);
            } else if (work.type->kind == type->kind) {
                item.blocked = true;
            }
        }
        items.push_back(item);
    }
    return items;
}

} // namespace

void BuildModel::refresh()
{
    std::vector<Item> items = buildItemsOf(m_play.session().world());
    if (items == m_items)
        return;
    if (std::ranges::equal(items, m_items, {}, &Item::what, &Item::what)) {
        m_items = std::move(items);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_items = std::move(items);
    endResetModel();
}

void BuildModel::clear()
{
    beginResetModel();
    m_items.clear();
    m_pictures.clear();
    endResetModel();
}

QString BuildModel::statusText(const Item& item)
{
    if (!item.percent)
        return QString::number(item.cost);
    if (item.percent == 100)
        return Tr::tr("Ready");
    if (item.onHold)
        return Tr::tr("On hold");
    return item.lacksFunds ? Tr::tr("No funds") : QString::number(*item.percent) + '%';
}

int BuildModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

QVariant BuildModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const Item& shown = item(index);
    const auto* type = std::get_if<const ObjectType*>(&shown.what);
    switch (role) {
    case Qt::DisplayRole:
        if (type)
            return (*type)->title();
        return Sentences(m_play.session().scenario(), m_play.session().rules())
            .argument(findEntry(EventAction::OneTimeSpecial)->parameters.front(),
                      Number{static_cast<int>(std::get<Special>(shown.what))});
    case Qt::DecorationRole:
        return type ? QIcon(pictureOf(**type)) : icon("range");
    case Qt::AccessibleDescriptionRole:
        return statusText(shown);
    case Qt::ToolTipRole:
        return type
                   ? Tr::tr("Click to build or place it. Right-click to hold, and again to cancel.")
                   : Tr::tr("Click when it is ready, then click the target.");
    default:
        return {};
    }
}

QPixmap BuildModel::pictureOf(const ObjectType& type) const
{
    QPixmap& picture = m_pictures[type.name];
    if (picture.isNull()) {
        const MapWorkbench& workbench = m_play.workbench();
        picture = QPixmap::fromImage(workbench.document()->renderer().typeThumbnail(
            type, m_play.session().world().player,
            pictureSize * workbench.window()->devicePixelRatio()));
    }
    return picture;
}

} // namespace sortie
