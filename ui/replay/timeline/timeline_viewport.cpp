#include "ui/replay/timeline/timeline_viewport.h"

#include <cmath>

namespace ninefold {

void TimelineViewport::setRunLength(StepCount length) {
    length_ = static_cast<double>(std::max<StepCount>(length, 1));
    confine();
}

void TimelineViewport::suggestSpan(double span) {
    if (!zoomedByUser_) {
        wantedSpan_ = span;
        confine();
    }
}

void TimelineViewport::zoom(double factor, double share) {
    const double anchor = positionAt(share);
    zoomedByUser_ = true;
    wantedSpan_ = std::max(span_ / factor, narrowestSpan);
    confine();
    first_ = anchor - share * span_;
    confine();
}

void TimelineViewport::showWholeRun() {
    zoomedByUser_ = true;
    wantedSpan_ = static_cast<double>(endOfRun);
    confine();
}

void TimelineViewport::showSteps(StepCount first, StepCount last) {
    const auto length = static_cast<double>(last - first + 1);
    wantedSpan_ = std::max(length * 1.3, narrowestSpan);
    first_ = static_cast<double>(first - 1) - (wantedSpan_ - length) / 2;
    confine();
}

void TimelineViewport::panBy(double steps) {
    first_ += steps;
    confine();
}

void TimelineViewport::follow(StepCount step, StepCount previous) {
    const double position = static_cast<double>(step) - 0.5;
    if (position >= first_ && position <= first_ + span_) {
        return;
    }
    // After stepping off an edge, most of the view lies ahead. After a jump, the step is centred.
    const bool leapt = std::abs(static_cast<double>(step - previous)) > span_ / 2;
    const double entry = step >= previous ? 0.15 : 0.85;
    first_ = position - span_ * (leapt ? 0.5 : entry);
    confine();
}

void TimelineViewport::keepUpWith(StepCount stride) {
    constexpr double framesPerPage = 8;
    wantedSpan_ = std::max(wantedSpan_, std::abs(static_cast<double>(stride)) * framesPerPage);
    confine();
}

void TimelineViewport::confine() {
    span_ = std::min(wantedSpan_, length_);
    first_ = std::clamp(first_, 0.0, length_ - span_);
}

} // namespace ninefold
