#pragma once

#include "core/board/digit_set.h"
#include "core/solver/solver.h"

/// Questions that take many solves. Each function returns nothing only if the solver was stopped.
namespace ninefold {

/// A clue whose removal alone leaves a solvable puzzle.
struct Suspect {
    Cell cell;
    /// The digits that in its place would give exactly one solution.
    DigitSet corrections{};

    bool operator==(const Suspect&) const = default;
};

/// Why a puzzle does not have exactly one solution. Cells are in reading order unless noted.
struct Diagnosis {
    Verdict verdict = Verdict::Unique;
    /// For Conflict: every clashing cell.
    std::vector<Cell> clashing{};
    /// For None. Those with a correction come first, as the likelier typos.
    std::vector<Suspect> suspects{};
    /// For None without suspects: clues that have no solution, but would have if any one went.
    std::vector<Cell> contradiction{};
    /// For Multiple: every cell that differs between solutions.
    std::vector<Cell> undecided{};
};

std::optional<Diagnosis> diagnose(const Grid& clues, const Solver& solver);

/// The solution that follows `solution` in ascending order, or with `backwards` the one before it.
/// A blank grid if there is none.
std::optional<Grid> adjacentSolution(const Grid& clues, const Grid& solution, bool backwards,
                                     const Solver& solver);

} // namespace ninefold
