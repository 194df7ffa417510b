#pragma once

#include "core/search/timeline.h"

#include <functional>

namespace ninefold {

/// A test that is false up to some step of a run and true from then on.
using Goal = std::function<bool(const Search&)>;

/// The goal that is met at step `number`.
Goal reachStep(StepCount number);

/// Finds the first step that meets a goal, a little at a time, exploring further when it must.
/// If no step meets it, the seek ends at the run's last step.
class Seek {
public:
    /// `hint` is any step of the same run; it saves a replay when it lies shortly before the goal.
    Seek(Timeline& timeline, Goal goal, const Search& hint);

    /// Does a few thousand steps' work at most, and says whether the seek has arrived.
    bool proceed();
    /// Proceeds until it has arrived.
    const Search& complete();

    /// Whether it has arrived at a step that meets the goal, rather than at the end of the run.
    bool metGoal() const { return arrived_; }
    /// The result once arrived; until then, the latest step known to lie before it.
    const Search& current() const { return current_; }

private:
    Search ahead(StepCount count);

    Timeline* timeline_;
    Goal goal_;
    Search current_;
    StepCount stride_ = 1;
    bool overshot_ = false;
    bool arrived_ = false;
};

} // namespace ninefold
