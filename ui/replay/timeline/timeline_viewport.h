#pragma once

#include "core/search/step.h"

namespace ninefold {

/// The range of steps that the tree shows. Step s lies between positions s - 1 and s.
class TimelineViewport {
public:
    static constexpr double narrowestSpan = 12;

    double first() const { return first_; }
    double span() const { return span_; }
    /// A position as a share of the width, and back.
    double shareAt(double position) const { return (position - first_) / span_; }
    double positionAt(double share) const { return first_ + share * span_; }

    void setRunLength(StepCount length);
    /// Until the user zooms, the span suits the speed.
    void suggestSpan(double span);
    /// Keeps the position at `share` of the width in its place.
    void zoom(double factor, double share);
    void showWholeRun();
    /// Shows the steps from `first` to `last`, with some room on each side.
    void showSteps(StepCount first, StepCount last);
    void panBy(double steps);
    /// Turns the page if `step` is not on this one.
    void follow(StepCount step, StepCount previous);
    /// Zooms out if a run that moves `stride` steps a frame would turn the page at every frame.
    void keepUpWith(StepCount stride);

private:
    void confine();

    double first_ = 0;
    double span_ = narrowestSpan;
    double wantedSpan_ = narrowestSpan;
    double length_ = 1;
    bool zoomedByUser_ = false;
};

} // namespace ninefold
