#pragma once

#include "editor/render/built_in/ground/landscape.h"
#include "editor/render/built_in/models/model.h"

#include <map>
#include <mutex>

namespace sortie {

/// What stands on tiles without being an object: crags, stones, ore, walls, crops and crates.
class Props {
public:
    Props(const Models& models, Climate climate) : m_models(models), m_climate(climate) {}

    void paint(QImage& ground, const CellReader& reader, const GroundPatch& patch);

private:
    /// One picture to put on a cell.
    struct Prop {
        QString model;
        int variant = 0; ///< A seed, or the joins of a wall.
        QPointF place{0.5, 0.5};
    };

    void addTerrainProps(std::vector<Prop>& props, const CellReader& reader, Cell cell) const;
    static void addOverlayProps(std::vector<Prop>& props, const CellReader& reader, Cell cell);
    const Sprite& spriteOf(const Prop& prop, int scale);

    const Models& m_models;
    Climate m_climate;
    std::map<std::tuple<int, int, QString>, Sprite> m_sprites;
    std::mutex m_spritesInUse;
};

} // namespace sortie
