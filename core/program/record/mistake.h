#pragma once

#include "core/search/recording.h"

namespace ninefold {

/// A step that breaks a rule of backtracking. Any order of cells and digits is allowed.
struct Mistake {
    enum class Kind : std::uint8_t {
        /// `other` is the peer that holds the digit already.
        Clash,
        ClueChanged,
        /// A digit is undone on a board that has a solution, or that is one. The solution goes on
        /// with `missed` at `other`.
        GaveUp,
        UndidSolution,
        /// `other` was placed after the digit that is undone, and stays.
        LeftBehind,
        /// After the step, the program cannot fill `other`, and turns to a later cell all the same.
        MovedOn,
        /// The program ends with no solution, though there is one, with `missed` at `other`.
        EndedEarly,
    };

    Kind kind;
    StepCount step;
    /// The cell and digit of the step.
    Cell cell{};
    Digit digit{};
    std::optional<Cell> other{};
    Digit missed{};
    /// The step that made the board on which `missed` would have been right.
    StepCount since = 0;
    bool operator==(const Mistake&) const = default;
};

/// `answer` is what the program gave back, right or wrong.
std::optional<Mistake> findFirstMistake(const Recording& recording,
                                        const std::optional<Grid>& answer = {});

} // namespace ninefold
