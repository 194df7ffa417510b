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
/// A cell without notes stays so: the player does not want any there.
Puzzle apply(Puzzle puzzle, const Deduction& deduction, bool tidiesNotes);

} // namespace ninefold::moves
