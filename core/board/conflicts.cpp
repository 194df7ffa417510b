#include "core/board/conflicts.h"

#include "core/board/digit_set.h"

#include <algorithm>

namespace ninefold {
namespace {

DigitSet repeatedIn(const Grid& grid, Unit unit) {
    DigitSet seen;
    DigitSet repeated;
    for (const Cell cell : cellsOf(unit)) {
        if (const auto digit = grid[cell]) {
            repeated |= seen & DigitSet(*digit);
            seen.insert(*digit);
        }
    }
    return repeated;
}

} // namespace

std::vector<Conflict> findConflicts(const Grid& grid) {
    std::vector<Conflict> conflicts;
    for (const Unit unit : allUnits) {
        for (const Digit digit : repeatedIn(grid, unit)) {
            std::vector<Cell> cells;
            std::ranges::copy_if(cellsOf(unit), std::back_inserter(cells),
                                 [&](Cell cell) { return grid[cell] == digit; });
            const bool known = std::ranges::any_of(conflicts, [&](const Conflict& earlier) {
                return std::ranges::includes(earlier.cells, cells);
            });
            if (!known) {
                conflicts.push_back({digit, unit, std::move(cells)});
            }
        }
    }
    return conflicts;
}

bool hasConflict(const Grid& grid) {
    return std::ranges::any_of(allUnits,
                               [&](Unit unit) { return !repeatedIn(grid, unit).empty(); });
}

std::optional<Cell> findBlocker(const Grid& grid, Cell cell, Digit digit) {
    for (const Unit unit : unitsOf(cell)) {
        for (const Cell peer : cellsOf(unit)) {
            if (peer != cell && grid[peer] == digit) {
                return peer;
            }
        }
    }
    return std::nullopt;
}

} // namespace ninefold
