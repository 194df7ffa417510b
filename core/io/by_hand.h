#pragma once

#include "core/board/grid.h"

#include <QString>

namespace ninefold {

// Reading text as the user says that it is written, with no guess at all.

/// The order of the cells, or else that the digits go in threes: row, column and digit.
enum class CellOrder : std::uint8_t { ByRow, ByColumn, ByBox, Triples, TriplesFromZero };

/// What stands for a blank.
struct BlankRule {
    enum class Kind : std::uint8_t {
        /// `symbol`; or if that is empty, both 0 and the dot.
        Symbol,
        /// Each space. A line that ends early is filled up to a whole row.
        Space,
        /// Nothing between two commas, semicolons or tabs.
        EmptyField,
    };

    Kind kind = Kind::Symbol;
    QString symbol{};
};

/// What a selection holds.
struct SelectionReading {
    Grid clues{};
    /// Of cells, or of whole triples.
    qsizetype count = 0;
    /// The first triple that is cut short, is off the board or fills a cell again, from 1; or 0.
    qsizetype badTriple = 0;
};

/// All but the digits and the blanks is passed over.
SelectionReading readSelection(const QString& text, CellOrder order, const BlankRule& blank);

} // namespace ninefold
