#pragma once

#include "core/board/grid.h"
#include "core/program/run/language.h"

#include <span>

namespace ninefold {

/// A judge's convention: what it gives a program, and what it wants back.
struct Rules {
    enum class Delivery : std::uint8_t {
        /// One grid on standard input.
        Input,
        /// Any number there: after their count, or until a line with `end`.
        CountedInput,
        InputUntilEnd,
        /// solveSudoku(board) is called for each grid, and must change the board in place.
        Call,
        Argument,
        /// In place of the grid that is written in the source.
        Literal,
    };
    /// Nine lines with or without spaces; one line with dots; or for an answer, whatever it likes.
    enum class Layout : std::uint8_t { Spaced, Unspaced, OneLine, Free };
    /// Of several solutions: any, the smallest, or no such grid is given.
    enum class Solutions : std::uint8_t { Any, Smallest, OnlyOne };

    std::string_view name;
    const char* englishTitle;
    Delivery delivery;
    Layout layout;
    Solutions solutions;
    /// The judge's own limits for C and C++, or 0 if they are not known.
    int seconds = 0;
    int megabytes = 0;

    QString title() const;
    /// Whether one process gets several grids.
    bool takesSeveral() const { return delivery != Delivery::Input && delivery <= Delivery::Call; }
    /// For a language, or for an executable if it is null.
    Limits limitsFor(const Language* language) const;
    /// One grid in the layout.
    QByteArray textOf(const Grid& grid) const;
    /// All of standard input.
    QByteArray inputOf(std::span<const Grid> grids) const;
};

/// In a tie, the earlier one is recognised.
inline constexpr std::array allRules = [] {
    using enum Rules::Delivery;
    using enum Rules::Layout;
    using enum Rules::Solutions;
    return std::array{
        Rules{"2580", QT_TRANSLATE_NOOP("Rules", "Baekjoon 2580"), Input, Spaced, Any, 1, 256},
        Rules{"2239", QT_TRANSLATE_NOOP("Rules", "Baekjoon 2239"), Input, Unspaced, Smallest},
        Rules{"hj44", QT_TRANSLATE_NOOP("Rules", "Nowcoder HJ44"), Input, Spaced, Any},
        Rules{"leetcode", QT_TRANSLATE_NOOP("Rules", "LeetCode 37"), Call, OneLine, OnlyOne},
        Rules{"poj2676", QT_TRANSLATE_NOOP("Rules", "POJ 2676"), CountedInput, Unspaced, Any, 2,
              64},
        Rules{"lines", QT_TRANSLATE_NOOP("Rules", "POJ 3074"), InputUntilEnd, OneLine, OnlyOne},
        Rules{"argument", QT_TRANSLATE_NOOP("Rules", "Grid as an argument"), Argument, Free,
              OnlyOne},
        Rules{"source", QT_TRANSLATE_NOOP("Rules", "Grid in the source"), Literal, Free, OnlyOne},
    };
}();

inline std::string_view nameOf(const Rules& rules) {
    return rules.name;
}

} // namespace ninefold
