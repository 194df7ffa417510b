#pragma once

#include "core/board/digit_set.h"
#include "core/board/grid.h"

namespace ninefold {

/// Clues and the work done on them. A cell with a clue has no entry and no notes.
struct Puzzle {
    Grid clues{};
    Grid entries{};
    CellMap<DigitSet> notes{};
    /// The entries are a solution that the program filled in, not a person's work.
    bool revealed = false;
    /// UTF-8.
    std::string title{};
    std::string author{};
    int secondsPlayed = 0;

    /// Clues and entries together.
    Grid digits() const;
    /// Whether there are entries or notes.
    bool hasWork() const { return !entries.isEmpty() || notes != CellMap<DigitSet>(); }
    /// Whether every empty cell has notes. Until then, a missing note says nothing.
    bool hasAllNotes() const;

    /// Sets or clears a clue. A change drops a revealed solution, which belonged to the old clues.
    void setClue(Cell cell, std::optional<Digit> digit);
    /// Replaces entries and notes by a solution of the clues.
    void reveal(const Grid& solution);
    void clearWork();

    bool operator==(const Puzzle&) const = default;
};

} // namespace ninefold
