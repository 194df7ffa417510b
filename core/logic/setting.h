#pragma once

#include "core/board/cell_set.h"
#include "core/board/digit_set.h"
#include "core/solver/solver.h"

namespace ninefold {

/// What someone who sets a puzzle can do next.
struct SettingAdvice {
    /// With several solutions: the digits that leave one at least, and those that leave just one.
    CellMap<DigitSet> possible{};
    CellMap<DigitSet> finishing{};
    /// With exactly one: the clues that could go, each with its images under the symmetries that
    /// the pattern has. They cannot always all go.
    CellSet spare{};
    bool isUnique = false;
};

/// Nothing if stopped.
std::optional<SettingAdvice> adviseOn(const Grid& clues, const Solver& solver);

/// Takes out spare clues until none is left. The clues must have exactly one solution.
Grid withoutSpareClues(Grid clues);

} // namespace ninefold
