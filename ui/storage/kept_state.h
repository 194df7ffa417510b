#pragma once

#include "ui/storage/kept_folder.h"

namespace ninefold {

/// How many steps of Undo are kept, and of Redo.
inline constexpr qsizetype keptSteps = 1000;

/// What is stored of a puzzle. It comes back with the player's moves shown, even if it was left
/// with the solution.
KeptPuzzle toKeep(KeptPuzzle kept);
/// Whether it is one of Your Puzzles.
bool belongsOnList(const DocumentState& state);

} // namespace ninefold
