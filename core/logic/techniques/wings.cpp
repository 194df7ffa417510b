// A few cells of which one must hold a digit, whichever way they are filled.

#include "core/logic/techniques/table.h"

#include <algorithm>

namespace ninefold::techniques {

namespace {

void findWing(const CandidateGrid& grid, Findings& found, int pivotSize, const char* name,
              Rating rating) {
    const CellSet pairs = grid.cellsWith(2);
    for (const Cell pivot : grid.cellsWith(pivotSize)) {
        const auto conclude = [&](CellSet pincers, DigitSet digits) {
            const DigitSet shared =
                grid[pincers.first()] & grid[pincers.without(pincers.first()).first()];
            return shared.size() == 1 && (grid[pivot] | shared) == digits &&
                   found.offer({name,
                                rating,
                                reason::Wing{pivot, pincers, shared.lowest()},
                                {},
                                candidatesSeeing(grid, pincers | CellSet(pivot), shared)});
        };
        if (anyCover(
                pairs & peersOf(pivot), 2, grid[pivot], 3, [&](Cell cell) { return grid[cell]; },
                conclude)) {
            return;
        }
    }
}

/// By the largest number of candidates in one of the wing's cells, from two up.
using WingRatings = std::array<int, 4>;

Rating rateWing(const CandidateGrid& grid, CellSet cells, const WingRatings& ratings) {
    int largest = 2;
    for (const Cell cell : cells) {
        largest = std::max(largest, grid[cell].size());
    }
    return Rating(ratings[largest - 2]);
}

DigitSet linkingDigits(const CandidateGrid& grid, Cell pair, CellSet cells) {
    DigitSet linking;
    for (const Digit digit : grid[pair]) {
        if (peersOf(pair).contains(grid.placesOf(digit) & cells)) {
            linking.insert(digit);
        }
    }
    return linking;
}

void findLargeWing(const CandidateGrid& grid, Findings& found, int size, const char* name,
                   const WingRatings& ratings) {
    const CellSet pairs = grid.cellsWith(2);
    const auto tryPairs = [&](CellSet cells, DigitSet digits) {
        for (const Cell pair : pairs - cells) {
            if (!(grid[pair] - digits).empty()) {
                continue;
            }
            const DigitSet linking = linkingDigits(grid, pair, cells);
            if (!linking.empty()) {
                // Linked twice, no digit can repeat, so every one of them is in the wing.
                const DigitSet certain = linking == grid[pair] ? digits : grid[pair] - linking;
                found.offer({name,
                             rateWing(grid, cells, ratings),
                             reason::LinkedSets{CellSet(pair), cells, linking},
                             {},
                             candidatesSeeing(grid, cells | CellSet(pair), certain)});
            }
        }
        return false;
    };
    for (const Unit unit : allUnits) {
        anyCover(
            grid.emptyCells() & setOf(unit), size, DigitSet(), size + 1,
            [&](Cell cell) { return grid[cell]; }, tryPairs);
    }
}

} // namespace

void xyWing(const CandidateGrid& grid, Findings& found) {
    findWing(grid, found, 2, QT_TRANSLATE_NOOP("Technique", "XY-wing"), Rating(42));
}

void xyzWing(const CandidateGrid& grid, Findings& found) {
    findWing(grid, found, 3, QT_TRANSLATE_NOOP("Technique", "XYZ-wing"), Rating(44));
}

void wxyzWing(const CandidateGrid& grid, Findings& found) {
    findLargeWing(grid, found, 3, QT_TRANSLATE_NOOP("Technique", "WXYZ-wing"), {55, 56, 55});
}

void vwxyzWing(const CandidateGrid& grid, Findings& found) {
    findLargeWing(grid, found, 4, QT_TRANSLATE_NOOP("Technique", "VWXYZ-wing"), {63, 64, 63, 62});
}

} // namespace ninefold::techniques
