#include "core/edit/locations.h"

#include "core/model/tr.h"
#include "core/rules/scan/numbers.h"
#include "core/rules/vocabulary/scan_words.h"

namespace sortie {
namespace {

void dragBoxSpan(int& first, int& second, bool movesLow, bool movesHigh, int offset, int step,
                 int limit)
{
    int& low = first <= second ? first : second;
    int& high = &low == &first ? second : first;
    const auto snapped = [step](int value) {
        return qRound(static_cast<double>(value) / step) * step;
    };
    if (movesLow && movesHigh) {
        const int size = high - low;
        low = std::max(0, std::min(low + snapped(offset), limit - size));
        high = low + size;
    } else if (movesLow) {
        low = std::max(0, std::min(snapped(low + offset), high - step));
    } else if (movesHigh) {
        high = std::min(limit, std::max(snapped(high + offset), low + step));
    }
}

} // namespace

Result<RegionId> addLocation(Scenario& scenario, Box box)
{
    const std::optional<RegionId> id = freeLocation(scenario);
    if (!id)
        return Error{Tr::tr("This version of the map holds %1 locations at most.")
                         .arg(locationsOfVersion(scenario.scan.version))};
    putInOrder(scenario.regions, Region{.id = *id,
                                        .name = {"Location " + QByteArray::number(id->value)},
                                        .floor = scenario.firstFloor().id,
                                        .area = box});
    return *id;
}

std::vector<RegionId> locationsAt(const Scenario& scenario, Point point)
{
    std::multimap<std::int64_t, RegionId> bySize;
    for (const Region& location : scenario.regions) {
        const auto* box = std::get_if<Box>(&location.area);
        if (!box || location.id == anywhere)
            continue;
        const auto [left, right] = std::minmax(box->left, box->right);
        const auto [top, bottom] = std::minmax(box->top, box->bottom);
        if (point.x >= left && point.x <= right && point.y >= top && point.y <= bottom)
            bySize.emplace((std::int64_t{right} - left) * (std::int64_t{bottom} - top),
                           location.id);
    }
    std::vector<RegionId> found;
    for (const auto& [size, id] : bySize)
        found.push_back(id);
    return found;
}

Box draggedBox(Box box, Qt::Edges sides, Point offset, int step, const Floor& floor)
{
    dragBoxSpan(box.left, box.right, sides.testFlag(Qt::LeftEdge), sides.testFlag(Qt::RightEdge),
                offset.x, step, floor.width * cellSpan);
    dragBoxSpan(box.top, box.bottom, sides.testFlag(Qt::TopEdge), sides.testFlag(Qt::BottomEdge),
                offset.y, step, floor.height * cellSpan);
    return box;
}

} // namespace sortie
