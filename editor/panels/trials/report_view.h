#pragma once

#include "core/analysis/trials/report/pages.h"

#include <QAbstractScrollArea>

namespace sortie {

/// Shows one page of a report. A click follows a link; so do Left and Right, then Enter.
class ReportView : public QAbstractScrollArea {
    Q_OBJECT

public:
    using Source = std::function<trials::Items(double width)>;

    ReportView();

    /// It is asked again whenever the width changes.
    void showItems(Source source);

    /// With their places on the whole page, in pixels.
    [[nodiscard]] const std::vector<trials::Hotspot>& hotspots() const { return m_hotspots; }

signals:
    void followed(const sortie::trials::Link& link);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    struct Placed {
        trials::Item item;
        QRectF area;
    };

    void layOut();
    [[nodiscard]] double scale() const;
    [[nodiscard]] QFont fontOf(const trials::Paragraph& paragraph) const;
    [[nodiscard]] std::optional<size_t> hotspotAt(QPointF position) const;
    void setCurrent(std::optional<size_t> hotspot);
    void moveCurrent(int way);
    void followCurrent();

    Source m_source;
    std::vector<Placed> m_items;
    std::vector<trials::Hotspot> m_hotspots;
    std::optional<size_t> m_current; ///< One that has a link.
};

} // namespace sortie
