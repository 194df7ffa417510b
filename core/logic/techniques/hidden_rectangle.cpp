// A unique rectangle in which only one corner is down to its two digits.

#include "core/logic/techniques/table.h"

namespace ninefold::techniques {

void hiddenRectangle(const CandidateGrid& grid, Findings& found) {
    for (const Cell pair : grid.cellsWith(2)) {
        for (const Cell opposite : grid.emptyCells().without(pair) - peersOf(pair)) {
            const Cell inRow = Cell::at(opposite.row(), pair.column());
            const Cell inColumn = Cell::at(pair.row(), opposite.column());
            if (inRow.box() != pair.box() && inColumn.box() != pair.box()) {
                continue;
            }
            for (const Digit digit : grid[pair]) {
                const auto& [row, column, box] = unitsOf(opposite);
                if (grid.placesOf(digit, row) == (CellSet(opposite) | CellSet(inRow)) &&
                    grid.placesOf(digit, column) == (CellSet(opposite) | CellSet(inColumn))) {
                    found.offer(
                        {QT_TRANSLATE_NOOP("Technique", "Hidden rectangle"),
                         Rating(46),
                         reason::HiddenRectangle{pair, opposite, digit},
                         {},
                         candidatesIn(grid, CellSet(opposite), grid[pair] - DigitSet(digit))});
                }
            }
        }
    }
}

} // namespace ninefold::techniques
