#pragma once

#include "core/board/grid.h"

#include <QByteArrayView>

namespace ninefold {

/// The board in a line of 81 cells: spaced, bracketed or bare, perhaps after a word.
inline std::optional<Grid> boardIn(QByteArrayView line) {
    constexpr std::string_view separators = " \t\r,;|[](){}'\"";
    Grid board;
    int count = 0;
    for (const char symbol : line) {
        if (symbol == '.' || (symbol >= '0' && symbol <= '9')) {
            if (count == cellCount) {
                return std::nullopt;
            }
            board.set(Cell(count++),
                      symbol > '0' ? std::optional(Digit(symbol - '0')) : std::nullopt);
        } else if (symbol == '-' || (count > 0 && symbol != ' ' &&
                                     separators.find(symbol) == std::string_view::npos)) {
            // With -1 for a blank, the 1 would pass for a digit.
            return std::nullopt;
        }
    }
    return count == cellCount ? std::optional(board) : std::nullopt;
}

} // namespace ninefold
