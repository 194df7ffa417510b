#pragma once

#include "core/logic/deduction.h"
#include "core/solver/answer.h"

#include <stop_token>

namespace ninefold {

/// The first technique of the scale that applies, or else a contradiction. The position must have
/// an empty cell, and `answer` be the solver's on its digits, with a solution among the candidates.
/// With several solutions, no technique assumes uniqueness, and the last resort is a free choice.
Deduction nextDeduction(const CandidateGrid& grid, const Answer& answer);

using LogicalPath = std::vector<LogicStep>;

/// Every step from the clues to `solution`, their only one. Nothing if stopped.
std::optional<LogicalPath> findLogicalPath(const Grid& clues, const Grid& solution,
                                           const std::stop_token& stop = {});

/// A puzzle's difficulty: that of its hardest step.
struct Grade {
    Rating rating{};
    /// The English name of the first technique with that rating.
    const char* technique = "";
};

/// The clues must have exactly one solution. Work stops once the rating is known to reach
/// `ceiling`, which is then returned.
Grade grade(const Grid& clues, Rating ceiling = Rating::beyond());

} // namespace ninefold
