#pragma once

#include "ui/board/board_scene.h"

namespace ninefold {

/// A puzzle's clues, entries and notes, with every clash ringed and linked.
BoardScene sceneOf(const Puzzle& puzzle);

} // namespace ninefold
