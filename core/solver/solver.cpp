#include "core/solver/solver.h"

#include "core/solver/kernel/kernel.h"
#include "core/solver/plain_solver.h"

#include <algorithm>
#include <cstdlib>

namespace ninefold {
namespace {

static_assert(sizeof(Grid) == cellCount && std::is_trivially_copyable_v<Grid>);

using KernelFunction = void (*)(const kernel::Batch&);

KernelFunction chosenKernel() {
    static const KernelFunction chosen = [] {
#ifdef NINEFOLD_HAS_AVX2_KERNEL
        const char* const wish = std::getenv("NINEFOLD_KERNEL");
        const bool hasAvx2 = static_cast<int>(__builtin_cpu_supports("avx2")) != 0;
        if (hasAvx2 && (wish == nullptr || std::string_view(wish) != "baseline")) {
            return kernel::runAvx2;
        }
#endif
        return kernel::runBaseline;
    }();
    return chosen;
}

template <typename Result>
std::optional<Result> theOnly(const Solver::Each<Result>& results) {
    return results ? std::optional(results->front()) : std::nullopt;
}

} // namespace

std::string_view Solver::kernelName() {
    return chosenKernel() == kernel::runBaseline ? "baseline" : "avx2";
}

std::optional<std::uint64_t> Solver::count(const Grid& clues, std::uint64_t limit) const {
    return theOnly(count({&clues, 1}, limit));
}

Solver::Each<std::uint64_t> Solver::count(std::span<const Grid> puzzles,
                                          std::uint64_t limit) const {
    if (limit == 0) {
        return std::vector<std::uint64_t>(puzzles.size());
    }
    auto tally = search(puzzles, std::min(limit, kernel::givenUp - 1), Keep::Nothing);
    return tally ? std::optional(std::move(tally->counts)) : std::nullopt;
}

std::optional<Verdict> Solver::check(const Grid& clues) const {
    return theOnly(check({&clues, 1}));
}

Solver::Each<Verdict> Solver::check(std::span<const Grid> puzzles) const {
    const auto counts = count(puzzles, 2);
    if (!counts) {
        return std::nullopt;
    }
    std::vector<Verdict> verdicts(puzzles.size());
    std::ranges::transform(puzzles, *counts, verdicts.begin(), verdictFor);
    return verdicts;
}

std::optional<Answer> Solver::solve(const Grid& clues) const {
    return theOnly(solve({&clues, 1}));
}

// Guessing in reading order is slow, so only the puzzles with several solutions get it.
Solver::Each<Answer> Solver::solve(std::span<const Grid> puzzles) const {
    const auto first = search(puzzles, 2, Keep::AnySolution);
    if (!first) {
        return std::nullopt;
    }
    std::vector<Answer> answers(puzzles.size());
    std::vector<Grid> ambiguous;
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
        answers[i] = {verdictFor(puzzles[i], first->counts[i]), first->solutions[i]};
        if (answers[i].verdict == Verdict::Multiple) {
            ambiguous.push_back(puzzles[i]);
        }
    }
    const auto second = search(ambiguous, 1, Keep::SmallestSolution);
    if (!second) {
        return std::nullopt;
    }
    auto smallest = second->solutions.begin();
    for (Answer& answer : answers) {
        if (answer.verdict == Verdict::Multiple) {
            answer.solution = *smallest++;
        }
    }
    return answers;
}

Solver::Each<Grid> Solver::solveAny(std::span<const Grid> puzzles) const {
    auto tally = search(puzzles, 1, Keep::AnySolution);
    return tally ? std::optional(std::move(tally->solutions)) : std::nullopt;
}

std::optional<Solver::Tally> Solver::search(std::span<const Grid> puzzles, std::uint64_t limit,
                                            Keep keep) const {
    const bool keepsSolutions = keep != Keep::Nothing;
    Tally tally{std::vector<std::uint64_t>(puzzles.size()),
                std::vector<Grid>(keepsSolutions ? puzzles.size() : 0)};
    chosenKernel()({
        .grids = reinterpret_cast<const std::uint8_t*>(puzzles.data()),
        .size = puzzles.size(),
        .limit = limit,
        .inReadingOrder = keep == Keep::SmallestSolution,
        .counts = tally.counts.data(),
        .solutions =
            keepsSolutions ? reinterpret_cast<std::uint8_t*>(tally.solutions.data()) : nullptr,
        .shouldStop =
            [](const void* stop) {
                return static_cast<const std::stop_token*>(stop)->stop_requested();
            },
        .context = &stop_,
    });

    // A few sparse grids hide a contradiction from the kernel. The plain solver learns where it is.
    for (std::size_t i = 0; i < puzzles.size() && !stop_.stop_requested(); ++i) {
        if (tally.counts[i] == kernel::givenUp) {
            tally.counts[i] = plain::countSolutions(puzzles[i], limit, stop_).value_or(0);
            if (keepsSolutions && tally.counts[i] > 0) {
                tally.solutions[i] = plain::solve(puzzles[i], stop_).value_or(Answer()).solution;
            }
        }
    }
    return stop_.stop_requested() ? std::nullopt : std::optional(std::move(tally));
}

} // namespace ninefold
