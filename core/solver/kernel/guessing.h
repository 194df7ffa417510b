#pragma once

#include "core/solver/kernel/lanes.h"

namespace ninefold::kernel {
namespace {

inline constexpr int cellBits = 7;

/// For each lane, the cell with two candidates whose row, column and box have the most open cells,
/// counting those with two candidates double, as a guess is likely to settle them too. The cell is
/// in the low bits, under its score; a lane with no such cell has 0.
NINEFOLD_INLINE Lanes chooseCells(const Board& cells) {
    Table<Lanes, 9> inRow{};
    Table<Lanes, 9> inColumn{};
    Table<Lanes, 9> inBox{};
    Board isPair;
    for (int row = 0; row < 9; ++row) {
        NINEFOLD_UNROLL
        for (int box = 0; box < 3; ++box) {
            Lanes inTriad{};
            NINEFOLD_UNROLL
            for (int column = box * 3; column < box * 3 + 3; ++column) {
                const Lanes second = withoutLowest(cells[row * 9 + column]);
                const Lanes open = second > 0;
                const Lanes pair = open & (withoutLowest(second) == 0);
                const Lanes weight = open + pair;
                isPair[row * 9 + column] = pair;
                inTriad -= weight;
                inColumn[column] -= weight;
            }
            inRow[row] += inTriad;
            inBox[row / 3 * 3 + box] += inTriad;
        }
    }
    NINEFOLD_UNROLL
    for (int column = 0; column < 9; ++column) {
        inColumn[column] = (inColumn[column] << cellBits) + static_cast<std::int16_t>(column);
    }
    Lanes best{};
    for (int row = 0; row < 9; ++row) {
        NINEFOLD_UNROLL
        for (int box = 0; box < 3; ++box) {
            const Lanes shared = ((inRow[row] + inBox[row / 3 * 3 + box]) << cellBits) +
                                 static_cast<std::int16_t>(row * 9);
            NINEFOLD_UNROLL
            for (int column = box * 3; column < box * 3 + 3; ++column) {
                best = higher(best, (shared + inColumn[column]) & isPair[row * 9 + column]);
            }
        }
    }
    return best;
}

} // namespace
} // namespace ninefold::kernel
