#pragma once

#include "core/board/cell_set.h"
#include "core/board/conflicts.h"
#include "core/board/digit_set.h"
#include "core/board/pattern.h"
#include "core/logic/rating.h"

#include <QCoreApplication>

#include <span>

namespace ninefold {

/// Translated names of cells, units, digits, levels and numbers, for use in sentences.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString of(Cell cell);
    static QString of(Digit digit);
    /// "row 3", counting from `first`.
    static QString of(Unit unit, int first = 1);
    /// "r1c1, r1c2 and r1c3"
    static QString of(std::span<const Cell> cells);
    static QString of(CellSet cells);
    static QString of(std::span<const Unit> units);
    /// "1, 2 and 3"
    static QString of(DigitSet digits);
    /// "r1c1, r1c2 or r1c3"
    static QString anyOf(CellSet cells);
    static QString anyOf(DigitSet digits);
    /// Joins with "and", and with "or".
    static QString all(const QStringList& items);
    static QString any(const QStringList& items);
    /// Joins sentences as their language does, leaving out the empty ones.
    static QString paragraph(const QStringList& sentences);
    static QString of(Level level);
    static QString of(Symmetry symmetry);
    /// "4.2"
    static QString of(Rating rating);
    /// "Hard, 4.2"
    static QString levelAndRating(Rating rating);
    /// Translates a technique's English name.
    static QString technique(const char* name);
    /// "5 appears twice in row 1: r1c1 and r1c7."
    static QString of(const Conflict& conflict);
    static QString ofConflict(Digit digit, const QString& unit, const QStringList& cells);

    /// "Row 3, column 4"
    static QString spelledOut(Cell cell);
    /// With separators between thousands.
    static QString number(qint64 value);
    /// For tr(), which takes an int: a number with the same plural form in every language.
    static int pluralOf(qint64 count) {
        return static_cast<int>(count < 1000 ? count : 1000 + count % 1000);
    }
    static QString clues(int count);
    /// "4:05", or "1:04:05".
    static QString duration(int seconds);
};

} // namespace ninefold
