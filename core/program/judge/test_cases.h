#pragma once

#include "core/board/grid.h"

#include <vector>

namespace ninefold {

/// The skill that a test case checks, beyond those of the cases before it.
enum class Skill : std::uint8_t {
    /// To read and print.
    Nothing,
    FirstCell,
    EveryBox,
    LastCell,
    /// To check the row, the column and the box: one of them alone rules out a digit.
    EveryUnit,
    /// To choose, where no digit is forced.
    Guess,
    Backtrack,
    /// To solve an ordinary puzzle in time.
    WholePuzzle,
    /// To take cells in some better order than that of reading.
    GoodOrder,
};

/// A grid to judge programs on, and what a program needs to solve it.
struct TestCase {
    Skill skill;
    Grid clues;
};

/// The grids on which a program is judged, the least demanding first. All but the hard ones are
/// quick in any order of cells and digits.
std::vector<TestCase> testCases(bool withHard);

/// A solved grid with one blank, which has nothing in common with the small test cases.
Grid otherEasyGrid();

} // namespace ninefold
