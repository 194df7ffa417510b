#pragma once

#include "core/words/words.h"

namespace ninefold {

/// Names cells and units as the manual does, r1c3 in row 1; or as code does, [0][2] in row 0.
struct CellNames {
    bool countsFromZero = false;

    QString of(Cell cell) const {
        return countsFromZero ? QString("[%1][%2]").arg(cell.row()).arg(cell.column())
                              : Words::of(cell);
    }
    QString of(Unit unit) const { return Words::of(unit, countsFromZero ? 0 : 1); }
    QString of(const Conflict& conflict) const {
        QStringList cells;
        for (const Cell cell : conflict.cells) {
            cells << of(cell);
        }
        return Words::ofConflict(conflict.digit, of(conflict.unit), cells);
    }

    bool operator==(const CellNames&) const = default;
};

} // namespace ninefold
