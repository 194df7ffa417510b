#pragma once

#include "core/io/tables/table.h"

namespace ninefold {

/// Nine by nine cells of a table that hold a grid.
struct Block {
    Table::Place corner;
    Grid digits{};
    /// The first that is neither a digit nor a blank.
    std::optional<Cell> oddCell{};
    /// Set if it is not certain that these are the grid's cells.
    std::optional<ReadError> fault{};
};

/// In reading order. An empty cell may be a blank or lie outside a grid, so the blocks are those
/// that hold the most digits with the fewest clashes. Throws ReadFailure.
std::vector<Block> findBlocks(const Table& table);

} // namespace ninefold
