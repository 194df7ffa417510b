#pragma once

#include "core/search/search.h"
#include "ui/board/board_scene.h"

namespace ninefold {

/// The board at a search's current step.
BoardScene sceneOf(const Search& search);

} // namespace ninefold
