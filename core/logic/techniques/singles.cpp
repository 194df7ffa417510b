#include "core/logic/techniques/table.h"

namespace ninefold::techniques {

void lastCell(const CandidateGrid& grid, Findings& found) {
    for (const Unit unit : scanOrder) {
        const CellSet empty = grid.emptyCells() & setOf(unit);
        if (empty.hasOne() &&
            found.offer({QT_TRANSLATE_NOOP("Technique", "Last empty cell"), Rating(10),
                         reason::LastCell{unit},
                         Candidate{empty.first(), grid[empty.first()].lowest()}})) {
            return;
        }
    }
}

void hiddenSingle(const CandidateGrid& grid, Findings& found) {
    for (const Unit unit : scanOrder) {
        for (const Digit digit : grid.digitCountsOf(unit).once) {
            if (found.offer({QT_TRANSLATE_NOOP("Technique", "Hidden single"),
                             Rating(unit.kind() == UnitKind::Box ? 12 : 15),
                             reason::OnlyPlace{unit},
                             Candidate{grid.placesOf(digit, unit).first(), digit}})) {
                return;
            }
        }
    }
}

void nakedSingle(const CandidateGrid& grid, Findings& found) {
    for (const Cell cell : grid.cellsWith(1)) {
        if (found.offer({QT_TRANSLATE_NOOP("Technique", "Naked single"), Rating(23),
                         reason::OnlyDigit{}, Candidate{cell, grid[cell].lowest()}})) {
            return;
        }
    }
}

} // namespace ninefold::techniques
