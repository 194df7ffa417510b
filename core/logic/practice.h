#pragma once

#include "core/board/puzzle.h"
#include "core/logic/deduction.h"

#include <stop_token>

namespace ninefold {

/// The first step by one of hintTechniques() among the hints for clues that have one solution.
/// With `isHardest`, nothing if they also need a harder one, singles apart.
std::optional<LogicStep> findStepBy(std::string_view technique, const Grid& clues, bool isHardest,
                                    const std::stop_token& stop = {});

/// With all its notes, if the step needs any.
Puzzle gameBefore(const LogicStep& step, const Grid& clues);

/// A game in which a technique is the easiest step, and that step.
struct Exercise {
    Puzzle game;
    LogicStep step;
};

/// Nothing if stopped, or if none turns up in a minute.
std::optional<Exercise> findExercise(std::string_view technique, std::uint64_t seed,
                                     const std::stop_token& stop = {});

} // namespace ninefold
