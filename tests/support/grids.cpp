#include "tests/support/grids.h"

#include "core/board/conflicts.h"
#include "core/solver/plain_solver.h"

namespace ninefold::test {

Grid Random::solution() {
    // The three boxes on the diagonal share no line, so any filling of them can be completed.
    Grid seed;
    for (const int box : {0, 4, 8}) {
        const std::vector<int> digits = permutation(unitSize);
        for (int i = 0; i < unitSize; ++i) {
            seed.set(cellsOf(Unit(UnitKind::Box, box))[i], Digit(digits[i] + 1));
        }
    }
    return shuffled(plain::solve(seed)->solution);
}

Grid Random::solvable(int count) {
    Grid grid = solution();
    const std::vector<int> order = permutation(cellCount);
    for (int i = count; i < cellCount; ++i) {
        grid.set(Cell(order[i]), std::nullopt);
    }
    return grid;
}

Grid Random::mutated(int count) {
    const Grid original = solvable(count);
    for (int tries = 0; tries < 1000; ++tries) {
        Grid grid = original;
        const Cell changed = cell();
        grid.set(changed, digit());
        if (grid != original && !hasConflict(grid)) {
            return grid;
        }
    }
    return original;
}

Grid Random::scattered(int count) {
    Grid grid;
    for (int i = 0; i < count; ++i) {
        const Cell changed = cell();
        grid.set(changed, digit());
    }
    return grid;
}

Grid Random::shuffled(const Grid& grid) {
    const std::vector<int> rows = lineOrder();
    const std::vector<int> columns = lineOrder();
    const std::vector<int> digits = permutation(unitSize);
    const bool transposed = below(2) == 1;
    Grid result;
    for (const Cell to : allCells) {
        const int first = rows[to.row()];
        const int second = columns[to.column()];
        if (const auto old = grid[transposed ? Cell::at(second, first) : Cell::at(first, second)]) {
            result.set(to, Digit(digits[old->value() - 1] + 1));
        }
    }
    return result;
}

std::vector<int> Random::permutation(int size) {
    std::vector<int> order(size);
    for (int i = 0; i < size; ++i) {
        order[i] = i;
        std::swap(order[i], order[below(i + 1)]);
    }
    return order;
}

std::vector<int> Random::lineOrder() {
    std::vector<int> order;
    for (const int band : permutation(boxSize)) {
        for (const int line : permutation(boxSize)) {
            order.push_back(band * boxSize + line);
        }
    }
    return order;
}

} // namespace ninefold::test
