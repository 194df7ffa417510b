#pragma once

#include "core/board/puzzle.h"
#include "core/logic/path.h"

namespace ninefold {

/// What stands between a player's work and a solution.
struct Mistakes {
    /// If not, no move of the player's is to blame.
    bool cluesAreSolvable = true;
    /// With several solutions: entries that leave none, given the sound ones before them.
    CellSet wrongEntries{};
    /// Cells whose notes leave out the digit of the only solution.
    CellSet shortNotes{};

    bool empty() const { return cluesAreSolvable && wrongEntries.empty() && shortNotes.empty(); }
};

/// Nothing if stopped.
std::optional<Mistakes> findMistakes(const Puzzle& puzzle, const std::stop_token& stop = {});

struct Hint {
    Mistakes mistakes{};
    /// The last step places a digit, and needs every one before it. Empty if there are mistakes or
    /// the grid is full.
    LogicalPath steps{};
};

/// The way from the player's position to one more digit. A cell without notes may hold whatever
/// fits. Nothing if stopped.
std::optional<Hint> findHint(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace ninefold
