#pragma once

#include "core/board/puzzle.h"
#include "core/logic/deduction.h"

/// What a player can do to a puzzle. Each returns the puzzle after the move; none changes a clue.
namespace ninefold::moves {

/// With `tidiesNotes`, the digit leaves the notes of the cell's peers.
Puzzle enter(Puzzle puzzle, Candidate entry, bool tidiesNotes);
/// Takes the entries of those cells, or where there is none, the notes.
Puzzle erase(Puzzle puzzle, CellSet cells);
/// A note takes the place of an entry.
Puzzle toggleNote(Puzzle puzzle, Candidate note);
/// Gives each empty one of the cells all the digits that fit it.
Puzzle fillNotes(Puzzle puzzle, CellSet cells);
/// Takes out wrong entries, and brings back the notes that they had ruled out.
Puzzle retract(Puzzle puzzle, CellSet cells);
/// A cell that loses a candidate gets notes if it had none, or the step would leave no trace.
Puzzle apply(Puzzle puzzle, const LogicStep& step, bool tidiesNotes);

} // namespace ninefold::moves
