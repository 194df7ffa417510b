#pragma once

#include "core/board/cell_set.h"
#include "core/board/grid.h"

#include <algorithm>

namespace ninefold {

/// No puzzle with fewer has exactly one solution.
inline constexpr int fewestClues = 17;
/// The blanks that would need a clue for the pattern of clues to be symmetric, in whichever way
/// needs fewest: a half turn, a mirror or a diagonal. Empty if it is symmetric already.
inline CellSet gapsInSymmetry(const Grid& clues) {
    std::array<CellSet, 5> gaps{};
    for (const Cell cell : allCells) {
        const int y = cell.row();
        const int x = cell.column();
        const std::array images{Cell::at(8 - y, 8 - x), Cell::at(y, 8 - x), Cell::at(8 - y, x),
                                Cell::at(x, y), Cell::at(8 - x, 8 - y)};
        for (std::size_t way = 0; clues[cell] && way < images.size(); ++way) {
            if (!clues[images[way]]) {
                gaps[way].insert(images[way]);
            }
        }
    }
    return *std::ranges::min_element(gaps, {}, &CellSet::size);
}

} // namespace ninefold
