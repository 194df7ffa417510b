#pragma once

#include "core/board/cell_set.h"
#include "core/logic/random_grids.h"
#include "core/solver/solver.h"

namespace ninefold {

/// False for too few cells, or for two empty lines that could swap.
bool mayHavePuzzle(CellSet pattern);

/// Looks for digits that give a pattern one solution, by changing a clue or two at a time towards
/// fewer solutions.
class PatternFiller {
public:
    /// `random` must outlive the filler.
    PatternFiller(CellSet pattern, RandomGrids& random, const std::stop_token& stop);

    /// Tries one change, and gives the clues if that led to new ones with exactly one solution.
    std::optional<Grid> step();

private:
    std::vector<Grid> neighbours();

    RandomGrids* random_;
    Solver solver_;
    std::vector<Cell> cells_;
    Grid clues_;
    std::uint64_t mostCounted_;
    /// As far as they were counted.
    std::uint64_t solutions_;
};

} // namespace ninefold
