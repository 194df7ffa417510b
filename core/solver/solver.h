#pragma once

#include "core/solver/answer.h"

#include <span>
#include <stop_token>
#include <vector>

namespace ninefold {

/// The fast solver. It keeps no state between calls, so any threads may share one. A call returns
/// nothing only if it was stopped. A batch is several times faster than its puzzles one by one.
class Solver {
public:
    template <typename Result>
    using Each = std::optional<std::vector<Result>>;

    explicit Solver(std::stop_token stop = {}) : stop_(std::move(stop)) {}

    /// "avx2" or "baseline". Setting NINEFOLD_KERNEL=baseline in the environment forces the second.
    static std::string_view kernelName();

    /// The number of solutions, or `limit` if there are that many or more.
    std::optional<std::uint64_t> count(const Grid& clues, std::uint64_t limit) const;
    Each<std::uint64_t> count(std::span<const Grid> puzzles, std::uint64_t limit) const;

    std::optional<Verdict> check(const Grid& clues) const;
    Each<Verdict> check(std::span<const Grid> puzzles) const;

    std::optional<Answer> solve(const Grid& clues) const;
    Each<Answer> solve(std::span<const Grid> puzzles) const;

    /// Whichever solution turns up first, or a blank grid for a puzzle that has none.
    Each<Grid> solveAny(std::span<const Grid> puzzles) const;

private:
    struct Tally {
        std::vector<std::uint64_t> counts;
        std::vector<Grid> solutions;
    };
    enum class Keep : std::uint8_t { Nothing, AnySolution, SmallestSolution };

    std::optional<Tally> search(std::span<const Grid> puzzles, std::uint64_t limit,
                                Keep keep) const;

    std::stop_token stop_;
};

} // namespace ninefold
