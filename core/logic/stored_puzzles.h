#pragma once

#include "core/board/grid.h"

#include <vector>

namespace ninefold {

/// Puzzles from our own generator whose hints use this technique, if that is a rare one; all
/// of them, for an empty name. A half turn leaves the pattern of each as it is.
std::vector<Grid> storedPuzzlesFor(std::string_view technique);

} // namespace ninefold
