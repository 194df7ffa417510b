#pragma once

#include "core/search/seek.h"

/// Goals for moving through a run. Each rests on a count that only grows, so a Seek finds it by
/// bisection, however far away it is.
namespace ninefold {

Goal reachNextDeadEnd(const Search& from);
/// Nothing if there is no dead end before `from`.
std::optional<Goal> reachPreviousDeadEnd(const Search& from);

/// The undo of the placement that `from` has on the board at `level`.
Goal reachUndoOf(const Search& from, int level);

/// Where the call that `from` has at `level` places an option that it has yet to try. If the search
/// is solved before that, no step meets it.
Goal reachOption(const Search& from, int level, Candidate option);

/// Where the call that took the current step returns: at its caller's undo, or at the last step.
Goal reachReturn(const Search& from);

/// `count` steps on, or back if negative, unless a digit is placed in one of `breakpoints` first.
Goal reachStepOrBreakpoint(const Search& from, StepCount count,
                           const std::vector<Cell>& breakpoints);
bool isAtBreakpoint(const Search& search, const std::vector<Cell>& breakpoints);

/// The first placement that is not in the solution that the search finds. That is the first one
/// that leaves a grid without any solution, so the run need not be explored to its end.
Goal reachFirstWrongGuess(std::function<bool(const Grid&)> hasSolution);

} // namespace ninefold
