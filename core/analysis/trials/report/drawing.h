#pragma once

#include "core/analysis/trials/trial.h"

#include <QRectF>

// A picture as plain shapes, so that the editor and the HTML page show the same one.

namespace sortie::trials {

/// In the units of a drawing, which are pixels at the usual size of text.
inline constexpr int letterHeight = 12;

/// A colour that follows the theme.
enum class Ink : std::uint8_t { Text, Faint, Rule, Paper, Accent, Good, Bad, Caution, Neutral };

struct Paint {
    std::variant<Ink, Colour> colour = Ink::Text;
    double opacity = 1;
};

struct Block {
    QRectF area;
    double radius = 0;
};

struct Stroke {
    std::vector<QPointF> points;
    double width = 1;
    bool isDashed = false;
};

struct Polygon {
    std::vector<QPointF> points;
};

/// One line of plain text, shortened to fit.
struct Label {
    QRectF area;
    QString text;
    Qt::AlignmentFlag alignment = Qt::AlignLeft;
};

struct Shape {
    std::variant<Block, Stroke, Polygon, Label> form;
    Paint paint;
};

/// Where a click leads: into a run, or else to its subject, its place, or its difficulty's
/// findings.
struct Link {
    Difficulty difficulty = Difficulty::Normal;
    std::optional<Moment> moment{};
    ElementRef subject{};
    std::optional<Location> where{};
};

struct Hotspot {
    QRectF area;
    QString tip;
    std::optional<Link> link{};
};

struct Drawing {
    QSizeF size;
    std::vector<Shape> shapes{};
    std::vector<Hotspot> hotspots{};
    QStringList lines{}; ///< The same in words, for a terminal and for a screen reader.

    void add(decltype(Shape::form) form, Paint paint)
    {
        shapes.push_back({std::move(form), paint});
    }

    /// Null for none.
    [[nodiscard]] const Hotspot* hotspotAt(QPointF point) const;
};

/// An estimate that needs no font, and errs on the wide side.
double widthOfText(QStringView text);

/// With an ellipsis, if it is wider than that.
QString shortened(QString text, double width);

/// The figures of one difficulty, and the words for them.
struct Sheet {
    const Report& report;
    const Figures& figures;
    bool isEarlier = false; ///< Its scenario is gone, so nothing links to its runs.

    [[nodiscard]] QString name(const ElementRef& element) const;
    [[nodiscard]] QString clock(int frame) const;

    /// "Seed 3 at 12:00".
    [[nodiscard]] QString text(Moment moment) const;

    /// Says which run it opens, under `tip`.
    [[nodiscard]] Hotspot hotspot(QRectF area, const QString& tip, Moment moment,
                                  ElementRef subject = {},
                                  std::optional<Location> where = {}) const;

    /// That of the player who always starts there, or else of the seat with its number.
    [[nodiscard]] Colour colourOf(WaypointId start) const;

    /// Its own, unless an earlier house of the charts has that too.
    [[nodiscard]] Colour colourOf(HouseId house) const;
};

/// "62%". Only none and all are 0% and 100%.
QString percentText(double share);

/// "62% (52–71%)".
QString intervalText(Share share);

QString titleOf(Ending ending);
Paint paintOf(Ending ending);

} // namespace sortie::trials
