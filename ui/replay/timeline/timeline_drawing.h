#pragma once

#include "ui/replay/engine/narration.h"
#include "ui/replay/timeline/timeline_rows.h"
#include "ui/replay/timeline/timeline_viewport.h"
#include "ui/theme/theme.h"

#include <QFont>
#include <QRect>

class QPainter;

namespace ninefold {

/// The font, colours and wording that the search tree is drawn with.
struct TimelineStyle {
    QFont font;
    QPalette palette;
    Narration narration;
    /// Nothing after the current step shows, nor what it would give away.
    bool hidesFuture;
    /// A level that must have room for its labels.
    std::optional<int> featuredLevel;
};

/// One picture of the search tree: steps across, depth down. Made for a paint or a hit test.
class TimelineDrawing {
public:
    /// The profile must outlive the drawing.
    TimelineDrawing(const TreeProfile& profile, const TimelineViewport& viewport, const QRect& area,
                    const TimelineStyle& style);

    /// In pixels: what a node needs for its label.
    static int labelWidth(const TimelineStyle& style);

    void paint(QPainter& painter, const Search& current,
               const std::optional<NodeSummary>& pointedAt, int pointedLevel) const;
    TreePoint pointAt(QPoint pixel) const;

private:
    int xOf(StepCount position) const;
    QRect barOf(int level, StepCount placedAt, StepCount lastsUntil) const;
    void paintColumns(QPainter& painter) const;
    void paintPaths(QPainter& painter, const Search& current) const;
    bool showsSolution(const Search& current) const {
        return !style_.hidesFuture || current.isFinished();
    }
    void paintLabels(QPainter& painter, const Search& current) const;
    bool isInSolution(int level, StepCount placedAt) const;

    const TreeProfile* profile_;
    TimelineViewport viewport_;
    QRect area_;
    TimelineStyle style_;
    Theme theme_;
    TimelineRows rows_;
};

/// The whole run in a strip, with the stretch shown boxed.
void paintOverview(QPainter& painter, const QRect& area, const TreeProfile& whole, StepCount length,
                   const TimelineViewport& viewport, StepCount playhead,
                   const TimelineStyle& style);

} // namespace ninefold
