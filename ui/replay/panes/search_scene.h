#pragma once

#include "core/search/line_event.h"
#include "ui/board/board_scene.h"

namespace ninefold {

/// The optional layers drawn over the board during a search.
struct Overlays {
    /// The domain of each empty cell, and a light on the cells that the search turns to next.
    bool candidates = false;
    /// Placements so far, on a logarithmic scale from 1 to mostPlacements().
    bool heat = false;
    /// The marks of the step itself, which at speed would only flicker.
    bool step = true;
};

/// The board at a line event of a search's current step.
BoardScene sceneOf(const Search& search, const LineEvent& lineEvent, Overlays overlays = {});

StepCount mostPlacements(const Search& search);

} // namespace ninefold
