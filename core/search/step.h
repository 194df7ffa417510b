#pragma once

#include "core/board/digit_set.h"

#include <algorithm>
#include <limits>

namespace ninefold {

/// Steps count from 1; step 0 is the bare puzzle.
using StepCount = std::int64_t;

/// Later than any step that a search will reach, yet safe to add to.
inline constexpr StepCount endOfRun = std::numeric_limits<StepCount>::max() / 4;

/// How many steps to take between checks of the time: two milliseconds of the slowest strategy.
inline constexpr StepCount stepsPerSlice = 4096;

/// Only a recording can end in Stopped: the program had not finished.
enum class StepKind : std::uint8_t { Start, Reject, Place, Undo, Solved, Exhausted, Stopped };

/// For the command line and for files.
constexpr const char* wordFor(StepKind kind) {
    return std::array{"start", "reject", "place", "undo", "solved", "exhausted", "stopped"}
        [static_cast<std::size_t>(kind)];
}

/// One move of a backtracking search.
struct Step {
    StepKind kind = StepKind::Start;
    /// `cell` and `digit` belong to Reject, Place and Undo.
    Cell cell{};
    Digit digit{};
    /// An undo with no placement since its own.
    bool deadEnd = false;

    constexpr bool hasCell() const {
        return kind == StepKind::Reject || kind == StepKind::Place || kind == StepKind::Undo;
    }
    bool operator==(const Step&) const = default;
};

/// The least and greatest depth after any of some steps.
struct DepthRange {
    std::uint8_t shallowest = std::numeric_limits<std::uint8_t>::max();
    std::uint8_t deepest = 0;

    constexpr void include(DepthRange other) {
        shallowest = std::min(shallowest, other.shallowest);
        deepest = std::max(deepest, other.deepest);
    }
    constexpr void include(int depth) {
        include({static_cast<std::uint8_t>(depth), static_cast<std::uint8_t>(depth)});
    }
    bool operator==(const DepthRange&) const = default;
};

/// Totals up to and including a step.
struct Counters {
    StepCount steps = 0;
    StepCount rejects = 0;
    StepCount placements = 0;
    StepCount undos = 0;
    StepCount deadEnds = 0;
    int maxDepth = 0;

    bool operator==(const Counters&) const = default;
};

} // namespace ninefold
