#include "ui/replay/timeline/timeline_drawing.h"

#include <QPainter>

#include <cmath>

namespace ninefold {
namespace {

// A node that fills a column is solid; nodes too short for a column merge into a haze below.
QColor solidColour(const Theme& theme) {
    return blend(theme.paper(), theme.ink(Tone::Accent), 0.42);
}

QColor hazeColour(const Theme& theme) {
    return blend(theme.paper(), theme.ink(Tone::Accent), 0.2);
}

bool isOnPath(const Search& current, const TreeNode& node) {
    return node.level < current.depth() && current.call(node.level).placedAt == node.placedAt;
}

} // namespace

TimelineDrawing::TimelineDrawing(const TreeProfile& profile, const TimelineViewport& viewport,
                                 const QRect& area, const TimelineStyle& style)
    : profile_(&profile), viewport_(viewport), area_(area), style_(style), theme_(style.palette),
      rows_(profile, area.height(), QFontMetrics(style.font).height() + 1,
            labelWidth(style) * viewport.span() / std::max(area.width(), 1), style.featuredLevel) {}

int TimelineDrawing::labelWidth(const TimelineStyle& style) {
    const QString widest = style.narration.labelOf(Cell::at(7, 7), Digit(8));
    return QFontMetrics(style.font).horizontalAdvance(widest) + 6;
}

void TimelineDrawing::paint(QPainter& painter, const Search& current,
                            const std::optional<NodeSummary>& pointedAt, int pointedLevel) const {
    painter.save();
    QRect known = area_;
    if (style_.hidesFuture) {
        known.setRight(std::min(xOf(current.stepNumber()) + 1, area_.right()));
    }
    painter.setClipRect(known);
    paintColumns(painter);
    paintPaths(painter, current);
    for (int level = 0; level < rows_.count(); ++level) {
        if (rows_.height(level) >= 3) {
            painter.fillRect(area_.left(), area_.top() + rows_.top(level + 1) - 1, area_.width(), 1,
                             theme_.paper());
        }
    }
    const int playhead = (xOf(current.stepNumber() - 1) + xOf(current.stepNumber())) / 2;
    const int lineLeft =
        playhead <= area_.right() + 1 ? std::min(playhead - 1, area_.right() - 1) : playhead;
    painter.fillRect(current.stepNumber() == 0 ? xOf(0) : lineLeft, area_.top(), 2, area_.height(),
                     theme_.ink(Tone::Warning));
    paintLabels(painter, current);
    if (pointedAt) {
        const bool undone =
            pointedAt->outcome == NodeOutcome::DeadEnd || pointedAt->outcome == NodeOutcome::Undone;
        const StepCount end = pointedAt->placedAt + pointedAt->cost - (undone ? 2 : 1);
        painter.setPen(QPen(theme_.ink(Tone::Plain), 2));
        painter.drawRect(barOf(pointedLevel, pointedAt->placedAt, end));
    }
    painter.restore();
}

TreePoint TimelineDrawing::pointAt(QPoint pixel) const {
    const double position = viewport_.positionAt((pixel.x() - area_.left() + 0.5) / area_.width());
    return {static_cast<StepCount>(std::floor(position)) + 1,
            rows_.levelAt(pixel.y() - area_.top())};
}

int TimelineDrawing::xOf(StepCount position) const {
    // A node may begin billions of pixels off screen.
    const double share = std::clamp(viewport_.shareAt(static_cast<double>(position)), -0.1, 1.1);
    return area_.left() + qRound(share * area_.width());
}

QRect TimelineDrawing::barOf(int level, StepCount placedAt, StepCount lastsUntil) const {
    const int left = xOf(placedAt - 1);
    return {left, area_.top() + rows_.top(level), std::max(xOf(lastsUntil) - left, 1),
            rows_.height(level)};
}

void TimelineDrawing::paintColumns(QPainter& painter) const {
    const QColor solid = solidColour(theme_);
    const QColor haze = hazeColour(theme_);
    const auto& columns = profile_->columns;
    DepthRange depths;
    int left = xOf(profile_->window.start(0));
    for (int i = 0; i < std::ssize(columns); ++i) {
        depths.include(columns[i]);
        const int right = xOf(std::min(profile_->window.start(i + 1), profile_->explored));
        if (right > left) {
            painter.fillRect(left, area_.top(), right - left, rows_.top(depths.shallowest), solid);
            // The level between stays clear: one node ends there and the next begins.
            const int below = rows_.top(depths.shallowest + 1);
            painter.fillRect(left, area_.top() + below, right - left,
                             std::max(rows_.top(depths.deepest) - below, 0), haze);
            left = right;
            depths = {};
        }
    }
}

// The solution's path is green, and keeps a green edge where the current path runs along it.
void TimelineDrawing::paintPaths(QPainter& painter, const Search& current) const {
    std::array<StepCount, cellCount> ends{};
    for (const TreeNode& node : profile_->nodes) {
        if (isOnPath(current, node)) {
            ends[node.level] = node.lastsUntil;
        }
    }
    for (int level = 0; showsSolution(current) && level < std::ssize(profile_->solutionPath);
         ++level) {
        painter.fillRect(
            barOf(level, profile_->solutionPath[level], profile_->explored),
            blend(theme_.paper(), theme_.ink(Tone::Good), theme_.isDark() ? 0.42 : 0.45));
    }
    for (int level = 0; level < current.depth(); ++level) {
        const StepCount placedAt = current.call(level).placedAt;
        const bool stays = showsSolution(current) && isInSolution(level, placedAt);
        const StepCount end =
            stays ? profile_->explored : std::max(ends[level], current.stepNumber());
        painter.fillRect(barOf(level, placedAt, end),
                         theme_.ink(stays ? Tone::Good : Tone::Accent));
    }
}

void TimelineDrawing::paintLabels(QPainter& painter, const Search& current) const {
    painter.setFont(style_.font);
    const QFontMetrics metrics(style_.font);
    const int needed = labelWidth(style_);
    const QRect known = painter.clipBoundingRect().toRect();
    for (const TreeNode& node : profile_->nodes) {
        const QRect bar = barOf(node.level, node.placedAt, node.lastsUntil) & known;
        if (bar.width() < needed || bar.height() < metrics.height()) {
            continue;
        }
        QString label = style_.narration.labelOf(node.cell, node.digit);
        if (showsSolution(current) && isInSolution(node.level, node.placedAt) &&
            bar.width() > needed * 3 / 2) {
            label += QStringLiteral("  ✓");
        }
        painter.setPen(isOnPath(current, node) ? theme_.paper() : theme_.ink(Tone::Plain));
        painter.drawText(bar.left() + 3, bar.top() + (bar.height() - 1 + metrics.capHeight()) / 2,
                         label);
    }
}

bool TimelineDrawing::isInSolution(int level, StepCount placedAt) const {
    return level < std::ssize(profile_->solutionPath) && profile_->solutionPath[level] == placedAt;
}

void paintOverview(QPainter& painter, const QRect& area, const TreeProfile& whole, StepCount length,
                   const TimelineViewport& viewport, StepCount playhead,
                   const TimelineStyle& style) {
    const Theme theme(style.palette);
    const auto xOf = [&](auto position) {
        const double share =
            static_cast<double>(position) / static_cast<double>(std::max<StepCount>(length, 1));
        return area.left() + qRound(std::min(share, 1.0) * area.width());
    };
    DepthRange depths{0, 1};
    for (const DepthRange column : whole.columns) {
        depths.include(column);
    }
    const QColor solid = blend(theme.paper(), theme.ink(Tone::Accent), 0.55);
    const QColor haze = blend(theme.paper(), theme.ink(Tone::Accent), 0.2);
    for (int i = 0; i < std::ssize(whole.columns); ++i) {
        if (style.hidesFuture && whole.window.start(i) >= playhead) {
            break;
        }
        const int left = xOf(whole.window.start(i));
        const int width = xOf(whole.window.start(i + 1)) - left;
        painter.fillRect(left, area.top(), width,
                         area.height() * whole.columns[i].deepest / depths.deepest, haze);
        painter.fillRect(left, area.top(), width,
                         area.height() * whole.columns[i].shallowest / depths.deepest, solid);
    }
    const int left = xOf(viewport.first());
    painter.setPen(theme.ink(Tone::Plain));
    painter.drawRect(left - 3, area.top() - 2, xOf(viewport.positionAt(1)) - left + 5,
                     area.height() + 3);
    painter.fillRect(xOf(playhead) - 1, area.top(), 2, area.height(), theme.ink(Tone::Warning));
}

} // namespace ninefold
