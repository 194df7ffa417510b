#pragma once

#include "core/board/conflicts.h"

#include <QCoreApplication>

#include <span>

namespace ninefold {

/// The board's vocabulary, for sentences.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString of(Cell cell);
    static QString of(Digit digit);
    /// "row 3"
    static QString of(Unit unit);
    /// "r1c1, r1c2 and r1c3"
    static QString of(std::span<const Cell> cells);
    /// "1, 2 and 3"
    static QString of(DigitSet digits);
    /// "5 appears twice in row 1: r1c1 and r1c7."
    static QString of(const Conflict& conflict);

    /// "Row 3, column 4"
    static QString spelledOut(Cell cell);
    /// With separators between thousands.
    static QString number(qint64 value);
    static QString clues(int count);
};

} // namespace ninefold
