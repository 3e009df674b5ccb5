#pragma once

#include "core/analysis/trials/report/drawing.h"

// The pictures of a report. Each takes the last report too, which may be null, and shows it
// fainter.

namespace sortie::trials {

/// Some of the runs.
struct Segment {
    QString title;
    RunCount count;
    Paint paint;
    ElementRef subject{};
    std::optional<Location> where{};
    QString note{}; ///< Follows its count.
};

/// Runs, split by what happened in them.
struct Bar {
    Sheet sheet;
    QString label;
    std::vector<Segment> segments;
    bool hasIntervals = false;    ///< For the first segment and the last.
    std::optional<double> mark{}; ///< A share to compare the first with.
};

Drawing drawBars(const std::vector<Bar>& bars, double width);

/// A square for each run.
Drawing drawRuns(const Sheet& sheet, const QString& label, double width);

/// Where frames lie on a picture.
struct TimeAxis {
    double left = 0; ///< The first place that shows. Names stand before it.
    double right = 0;
    double origin = 0; ///< Of frame 0.
    double perFrame = 1;

    [[nodiscard]] double at(int frame) const { return origin + frame * perFrame; }
};

/// From the first frame of the plan to `lastFrame`.
TimeAxis axisBetween(double left, double right, const Sheet& sheet, int lastFrame);

/// Adds a line down `area` for each round time, and its label.
void drawTimeGrid(Drawing& drawing, const Sheet& sheet, const TimeAxis& axis, const QRectF& area,
                  double labelTop);

/// When the runs were won and lost, on each difficulty.
std::vector<Drawing> drawEndings(const Report& report, const Report* last, double width);

/// When each trigger first fired. Each picture has some of the rows.
std::vector<Drawing> drawSpreads(const Sheet& sheet, const Sheet* before, double width);

/// The rows of the triggers that fired, for another's axis.
Drawing drawSpreadsOn(const TimeAxis& axis, const Sheet& sheet);

/// Each house's money and army. It is empty if none has either.
Drawing drawCharts(const Sheet& sheet, const Sheet* before, double width);

} // namespace sortie::trials
