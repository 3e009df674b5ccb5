#pragma once

#include "core/edit/tiles.h"

#include <QHash>
#include <QObject>
#include <QSet>

namespace sortie {

class MapWorkbench;
class Tool;

/// Whether a scenario starts by saying which house the player leads. A hero or a seat brings its
/// own.
inline bool hasChoiceOfPlayer(const RulesetRef& game)
{
    return !game.features.has(Feature::Hero) && !game.features.has(Feature::PlayerSlots);
}

/// Which objects a rubber band and Select All take. What is unset lets all through.
struct SelectionFilter {
    std::optional<ObjectKind> kind;
    std::optional<HouseId> house;
};

/// What the palette and the tools share: the things that are about to be painted or placed.
/// Another document starts with nothing chosen.
class ToolSettings : public QObject {
    Q_OBJECT

public:
    static constexpr int largestBrush = 16;

    explicit ToolSettings(MapWorkbench& workbench);

    [[nodiscard]] const TileStamp& stamp() const { return m_stamp; }
    [[nodiscard]] const TypeName& type() const { return m_type; }
    [[nodiscard]] HouseId house() const { return m_house; }
    [[nodiscard]] Facing facing() const { return m_facing; }
    [[nodiscard]] int brushSize(const Tool* tool) const { return m_brushSizes.value(tool, 1); }
    [[nodiscard]] bool variesTiles() const { return m_variesTiles; }

    /// The cells that the area tool has marked; empty for none.
    [[nodiscard]] CellRect area() const { return m_area; }

    /// When set, the palette offers only these tile sets.
    [[nodiscard]] const std::optional<QSet<int>>& offeredSets() const { return m_offeredSets; }

    [[nodiscard]] SelectionFilter& selectionFilter() { return m_selectionFilter; }

    /// Those of the elements that pass the selection filter.
    [[nodiscard]] std::vector<ElementRef> selectable(std::vector<ElementRef> elements) const;

    // Each of these two also chooses a tool that can use it.
    void takeStamp(TileStamp stamp);
    void takeType(TypeName type);

    void setHouse(HouseId house);
    void setFacing(Facing facing);
    void setBrushSize(const Tool* tool, int size);
    void setVariesTiles(bool varies);
    void setArea(CellRect area);
    void offerOnly(std::optional<QSet<int>> sets);

signals:
    void changed();
    void stampTaken();
    void typeTaken();
    void offerChanged();

private:
    void suitDocument();

    MapWorkbench& m_workbench;
    TileStamp m_stamp;
    TypeName m_type;
    HouseId m_house;
    Facing m_facing;
    QHash<const Tool*, int> m_brushSizes;
    bool m_variesTiles = true;
    CellRect m_area;
    SelectionFilter m_selectionFilter;
    std::optional<QSet<int>> m_offeredSets;
};

} // namespace sortie
