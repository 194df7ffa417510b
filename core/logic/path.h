#pragma once

#include "core/logic/deduction.h"
#include "core/solver/answer.h"

#include <stop_token>

namespace ninefold {

/// The first technique of the scale that applies, or else a contradiction. The position must have
/// an empty cell, and `answer` be the solver's on its digits, with a solution among the candidates.
/// With several solutions, no technique assumes uniqueness, and the last resort is a free choice.
/// Nothing if stopped.
std::optional<Deduction> nextDeduction(const CandidateGrid& grid, const Answer& answer,
                                       const std::stop_token& stop = {});

using NextDeduction = decltype(nextDeduction);
using LogicalPath = std::vector<LogicStep>;

/// Every step from a position to `solution`, its only one. Nothing if stopped.
std::optional<LogicalPath> findLogicalPath(const CandidateGrid& start, const Grid& solution,
                                           const std::stop_token& stop = {},
                                           NextDeduction* next = nextDeduction);

/// Makes one step of those that use the very same chain, unless a step between them is affected.
LogicalPath withChainsJoined(LogicalPath path);

/// A puzzle's difficulty: that of its hardest step.
struct Grade {
    Rating rating{};
    /// The English name of the first technique with that rating.
    const char* technique = "";
    /// Those of all the steps, each once.
    std::vector<std::string_view> techniques{};
};

/// The clues must have exactly one solution. Work stops once the rating is known to reach
/// `ceiling`, which is then returned; or once stopped, and then the result means nothing.
Grade grade(const Grid& clues, Rating ceiling = Rating::nested(), const std::stop_token& stop = {});

} // namespace ninefold
