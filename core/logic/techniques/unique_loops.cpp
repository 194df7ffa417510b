// Cells in which two digits could swap without any unit noticing.

#include "core/logic/techniques/deadly_patterns.h"
#include "core/logic/techniques/table.h"

#include <algorithm>

namespace ninefold::techniques {

namespace {

class LoopSearch {
public:
    LoopSearch(Findings& found, const CandidateGrid& grid, Cell start)
        : found_(&found), grid_(&grid), start_(start), digits_(grid[start]) {
        for (const Digit digit : digits_) {
            open_ &= grid.placesOf(digit);
        }
    }

    void run() { extend(start_, CellSet(start_), {}); }

private:
    // `same` holds the cells that take the digit of `last`, and `other` those that take the other.
    void extend(Cell last, CellSet same, CellSet other) {
        const CellSet cells = same | other;
        const DigitSet extras = grid_->digitsOf(cells) - digits_;
        if (extras.size() > 1 && (cells - pairs_).size() > 2) {
            return;
        }
        if (cells.size() >= 4 && other.contains(start_) && peersOf(last).contains(start_) &&
            isBalanced(same, other)) {
            conclude(cells);
        }
        for (const Cell next : (open_ & peersOf(last)) - cells) {
            if (!peersOf(next).meets(other)) {
                extend(next, other | CellSet(next), same);
            }
        }
    }

    static bool isBalanced(CellSet first, CellSet second) {
        return std::ranges::all_of(allUnits, [&](Unit unit) {
            return setOf(unit).meets(first) == setOf(unit).meets(second);
        });
    }

    void conclude(CellSet cells) {
        const int size = cells.size();
        const Rating rating(size >= 10 ? 50 : 43 + size / 2);
        findEscapes(*grid_,
                    {size == 4 ? QT_TRANSLATE_NOOP("Technique", "Unique rectangle")
                               : QT_TRANSLATE_NOOP("Technique", "Unique loop"),
                     cells, digits_, candidatesIn(*grid_, cells, DigitSet::all() - digits_), rating,
                     rating},
                    *found_);
    }

    Findings* found_;
    const CandidateGrid* grid_;
    Cell start_;
    DigitSet digits_;
    CellSet pairs_ = grid_->cellsWith(2);
    CellSet open_ = CellSet::all();
};

} // namespace

void uniqueLoop(const CandidateGrid& grid, Findings& found) {
    for (const Cell start : grid.cellsWith(2)) {
        LoopSearch(found, grid, start).run();
    }
}

} // namespace ninefold::techniques
