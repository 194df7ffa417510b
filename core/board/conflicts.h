#pragma once

#include "core/board/grid.h"

#include <vector>

namespace ninefold {

/// A digit that stands more than once in a unit.
struct Conflict {
    Digit digit;
    Unit unit;
    /// Two or more, in reading order.
    std::vector<Cell> cells;

    bool operator==(const Conflict&) const = default;
};

/// Every conflict, by rows, columns, then boxes. A box's conflict is left out when it only repeats
/// cells that clash in one line.
std::vector<Conflict> findConflicts(const Grid& grid);

bool hasConflict(const Grid& grid);

/// The peer that keeps `digit` out of `cell`, looking in its row, its column, then its box.
std::optional<Cell> findBlocker(const Grid& grid, Cell cell, Digit digit);

} // namespace ninefold
