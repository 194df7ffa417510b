#pragma once

#include "core/board/digit.h"

#include <string_view>

namespace ninefold {

/// 81 cells, each blank or holding a digit. The digits may clash.
/// Its bytes are the cells' digits, which the vector kernels rely on. Grids compare as 81-digit
/// numbers, with 0 for a blank.
class Grid {
public:
    /// Reads exactly 81 characters: 1 to 9, and '.' or '0' for a blank.
    static std::optional<Grid> fromLine(std::string_view line);
    std::string toLine(char blank = '.') const;

    constexpr std::optional<Digit> operator[](Cell cell) const {
        const int value = values_[cell.index()];
        return value == 0 ? std::nullopt : std::optional(Digit(value));
    }
    constexpr void set(Cell cell, std::optional<Digit> digit) {
        values_[cell.index()] = static_cast<std::uint8_t>(digit ? digit->value() : 0);
    }

    int filledCount() const;
    bool isEmpty() const { return filledCount() == 0; }
    bool isFull() const;
    /// Whether `other` has each of its digits in the same cell.
    bool isPartOf(const Grid& other) const;

    auto operator<=>(const Grid&) const = default;

private:
    std::array<std::uint8_t, cellCount> values_{};
};

} // namespace ninefold
