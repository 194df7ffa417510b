#pragma once

#include "core/board/puzzle.h"
#include "core/logic/path.h"

namespace ninefold {

/// The mistakes in a player's entries and notes.
struct Mistakes {
    /// If not, no move of the player's is to blame.
    bool cluesAreSolvable = true;
    /// With several solutions: entries that leave none, given the sound ones before them.
    CellSet wrongEntries{};
    /// Cells that have had all their notes, and now lack the digit of the only solution.
    CellSet missingNotes{};

    bool empty() const { return cluesAreSolvable && wrongEntries.empty() && missingNotes.empty(); }
};

/// Nothing if stopped.
std::optional<Mistakes> findMistakes(const Puzzle& puzzle, const std::stop_token& stop = {});

/// The player's mistakes, or else the deductions that lead to the next digit.
struct Hint {
    Mistakes mistakes{};
    /// Empty if there are mistakes or the grid is full.
    LogicalPath steps{};
};

/// The way from the player's position to one more digit, by just the steps that it needs. With all
/// notes filled in, it is the easiest step alone, and a cell with one note comes first. Notes count
/// only in cells that have had all of theirs. Nothing if stopped.
std::optional<Hint> findHint(const Puzzle& puzzle, const std::stop_token& stop = {});

/// The same, but the steps are all that could be taken now, the easiest first.
std::optional<Hint> findAllSteps(const Puzzle& puzzle, const std::stop_token& stop = {});

/// Every step from there to the end; none if there are mistakes. Nothing if stopped, or unless the
/// clues have exactly one solution.
std::optional<Hint> findRestOfPath(const Puzzle& puzzle, const std::stop_token& stop = {});

} // namespace ninefold
