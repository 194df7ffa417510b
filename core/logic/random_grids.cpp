#include "core/logic/random_grids.h"

#include "core/board/conflicts.h"
#include "core/solver/solver.h"

namespace ninefold {

RandomGrids::RandomGrids(std::uint64_t seed, std::uint64_t index)
    : engine_([=] {
          std::seed_seq seeds{seed, seed >> 32, index, index >> 32};
          return std::mt19937_64(seeds);
      }()) {}

// Only counts are asked of the solver: which solution it meets first depends on the CPU.
Grid RandomGrids::solution() {
    Grid grid;
    for (const Cell cell : shuffled(allCells)) {
        std::uint64_t solutions = 0;
        for (const Digit digit : shuffled(allDigits)) {
            if (solutions == 0 && !findBlocker(grid, cell, digit)) {
                grid.set(cell, digit);
                solutions = *Solver().count(grid, 2);
            }
        }
        if (solutions == 1) {
            break;
        }
    }
    return Solver().solve(grid)->solution;
}

std::array<int, unitSize> RandomGrids::lineOrder() {
    const auto outer = shuffled(below(2) == 0 ? std::array{0, 1, 2} : std::array{6, 7, 8});
    const int inner = below(2) == 0 ? 3 : 5;
    return {outer[0],  outer[1],     outer[2],     inner,       4,
            8 - inner, 8 - outer[2], 8 - outer[1], 8 - outer[0]};
}

Grid RandomGrids::disguised(const Grid& clues) {
    const auto digits = shuffled(allDigits);
    const auto rows = lineOrder();
    const auto columns = lineOrder();
    const bool isTransposed = below(2) == 0;
    Grid other;
    for (const Cell cell : allCells) {
        if (const auto clue = clues[Cell::at(rows[cell.row()], columns[cell.column()])]) {
            other.set(isTransposed ? Cell::at(cell.column(), cell.row()) : cell,
                      digits[clue->value() - 1]);
        }
    }
    return other;
}

} // namespace ninefold
