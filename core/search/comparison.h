#pragma once

#include "core/search/search.h"

#include <span>
#include <stop_token>
#include <vector>

/// Compares strategies over many puzzles.
namespace ninefold {

/// One search of one puzzle. It is small, since there may be millions.
struct Trial {
    std::int32_t steps = 0;
    std::int32_t placements = 0;
    std::int32_t undos = 0;
    /// Solved, Exhausted, or Stopped at the cap.
    StepKind outcome = StepKind::Stopped;
};

/// A figure that a search cut off at the cap may have made too low.
struct Statistic {
    double value = 0;
    bool isLowerBound = false;

    bool operator==(const Statistic&) const = default;
};

struct Spread {
    Statistic median{};
    Statistic worst{};
};

struct TrialSummary {
    /// A point of the plot: so many puzzles took at most so many placements.
    struct Point {
        std::int32_t placements;
        std::int64_t solved;

        bool operator==(const Point&) const = default;
    };

    std::int64_t solved = 0;
    std::int64_t stopped = 0;
    Spread placements{};
    Spread undos{};
    /// Rising, and with no two points within 2% of each other's placements.
    std::vector<Point> curve{};
};

/// The clues must not clash. If it is asked to stop, its result is to be ignored.
Trial runTrial(const Grid& clues, const Strategy& strategy, std::int32_t mostSteps,
               const std::stop_token& stop);

TrialSummary summarise(std::span<const Trial> trials);

} // namespace ninefold
