#include "core/logic/pattern_filler.h"

#include "core/board/conflicts.h"
#include "core/board/pattern.h"

#include <algorithm>
#include <utility>

namespace ninefold {

bool mayHavePuzzle(CellSet pattern) {
    // Rows and columns come first among the units, three to a band.
    std::array<int, 2 * std::size_t{boxSize}> emptyLines{};
    for (int line = 0; line < 2 * unitSize; ++line) {
        emptyLines[line / boxSize] += pattern.meets(setOf(Unit(line))) ? 0 : 1;
    }
    return pattern.size() >= fewestClues && std::ranges::max(emptyLines) < 2;
}

PatternFiller::PatternFiller(CellSet pattern, RandomGrids& random, const std::stop_token& stop)
    : random_(&random), solver_(stop),
      // Counting is most of the work. A smaller pattern starts with more solutions to tell apart.
      mostCounted_(300 * static_cast<std::uint64_t>(std::max(24 - pattern.size(), 1))),
      solutions_(mostCounted_) {
    const Grid solution = random.solution();
    for (const Cell cell : pattern) {
        cells_.push_back(cell);
        clues_.set(cell, solution[cell]);
    }
}

std::vector<Grid> PatternFiller::neighbours() {
    // Counting is cheap only near the end, where one clue is seldom enough.
    const int changed = solutions_ < 30 ? 2 : 1;
    cells_ = random_->shuffled(std::move(cells_));
    const auto chosen = std::span(cells_).first(changed);
    std::vector<Grid> grids{clues_};
    for (const Cell cell : chosen) {
        grids.front().set(cell, std::nullopt);
    }
    for (const Cell cell : chosen) {
        for (Grid grid : std::exchange(grids, {})) {
            for (const Digit digit : allDigits) {
                if (!findBlocker(grid, cell, digit)) {
                    grid.set(cell, digit);
                    grids.push_back(grid);
                }
            }
        }
    }
    // Only with nothing else to try does it stay, as in a full grid.
    if (grids.size() > 1) {
        std::erase(grids, clues_);
    }
    return random_->shuffled(std::move(grids));
}

std::optional<Grid> PatternFiller::step() {
    // A worse neighbour is taken now and then, or the search would stick.
    const std::uint64_t slack = random_->below(4) == 0 ? 3 : 1;
    std::uint64_t limit = std::min(solutions_ * slack + slack, mostCounted_ + 1);
    const std::vector<Grid> grids = neighbours();
    const auto counts = solver_.count(grids, std::min(limit, mostCounted_));
    std::optional<Grid> found;
    for (std::size_t i = 0; counts && i < grids.size(); ++i) {
        if (const std::uint64_t count = (*counts)[i]; count > 0 && count < limit) {
            limit = solutions_ = count;
            clues_ = grids[i];
            found = count == 1 ? std::optional(clues_) : std::nullopt;
        }
    }
    return found;
}

} // namespace ninefold
