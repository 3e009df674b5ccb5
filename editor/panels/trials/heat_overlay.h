#pragma once

#include "core/analysis/trials/trial.h"

#include <QImage>

class QPainter;

namespace sortie {

struct Viewport;

/// Tints the map by one kind of heat, with a legend.
class HeatOverlay {
public:
    struct Source {
        std::shared_ptr<const trials::Report> report; ///< Null shows nothing.
        Difficulty difficulty = Difficulty::Normal;
        trials::HeatKind kind = trials::HeatKind::Travel;
        bool isEarlier = false;

        /// Another report, with which it shares a scale so that the two can be compared.
        std::shared_ptr<const trials::Report> other{};

        bool operator==(const Source&) const = default;
    };

    void show(Source source);
    void paint(QPainter& painter, const Viewport& viewport, const Floor& floor);
    void paintLegend(QPainter& painter, const Viewport& viewport) const;

    /// None if nothing shows.
    [[nodiscard]] std::optional<Cell> hottestCell(FloorId floor) const;

private:
    [[nodiscard]] const trials::Figures* figures() const;
    void render(const Floor& floor);

    Source m_source;
    std::optional<FloorId> m_floor; ///< That the picture is of.
    QImage m_picture;
    QString m_scale;
};

} // namespace sortie
