#pragma once

#include "core/board/grid.h"
#include "core/search/step.h"

#include <vector>

namespace ninefold {

/// One step that a user's program made.
struct RecordedStep {
    StepKind kind = StepKind::Stopped;
    Cell cell{};
    Digit digit{};
    /// The board was seen as it is after this step. The order of the steps between two boards that
    /// were seen is unknown.
    bool endsBoard = false;
    /// Of the program's source, from 1; or 0 if it is not known.
    std::uint16_t line = 0;

    bool operator==(const RecordedStep&) const = default;
};

/// What someone's program did. It may break any rule: place a clash, erase a clue, or take digits
/// back out of turn. But it places only in empty cells, and undoes only what is there.
struct Recording {
    /// They do not clash.
    Grid clues{};
    /// Placements and undos, and then one step that ends a run.
    std::vector<RecordedStep> steps{};
};

} // namespace ninefold
