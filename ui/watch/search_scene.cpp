#include "ui/watch/search_scene.h"

#include "core/board/conflicts.h"

namespace ninefold {

BoardScene sceneOf(const Search& search) {
    const Grid& grid = search.position().grid();
    BoardScene scene;
    for (const Cell cell : allCells) {
        scene.cells[cell].digit = grid[cell];
    }
    for (int level = 0; level < search.depth(); ++level) {
        scene.cells[search.call(level).cell].ink = Ink::Trial;
    }

    const Step& step = search.step();
    if (step.hasCell()) {
        scene.active = step.cell;
    }
    if (step.kind == StepKind::Undo) {
        scene.cells[step.cell] = {step.digit, Ink::Undone};
    } else if (step.kind == StepKind::Reject) {
        const Cell blocker = *findBlocker(grid, step.cell, step.digit);
        scene.cells[step.cell] = {step.digit, Ink::Rejected};
        scene.cells[blocker].ring = Ring::Clash;
        scene.links.push_back({blocker, step.cell});
    }
    return scene;
}

} // namespace ninefold
