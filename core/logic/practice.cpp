#include "core/logic/practice.h"

#include "core/logic/generator.h"
#include "core/logic/hint_order.h"
#include "core/solver/solver.h"

#include <algorithm>

namespace ninefold {
namespace {

std::size_t placeInHintOrder(std::string_view technique) {
    return static_cast<std::size_t>(std::ranges::find(hintTechniques(), technique) -
                                    hintTechniques().begin());
}

} // namespace

std::optional<LogicStep> findStepBy(std::string_view technique, const Grid& clues, bool isHardest,
                                    const std::stop_token& stop) {
    const std::size_t last =
        isHardest ? std::max(placeInHintOrder(technique), placeInHintOrder("Naked single"))
                  : hintTechniques().size() - 1;
    const Answer answer = *Solver().solve(clues);
    std::optional<LogicStep> first;
    for (CandidateGrid grid(clues); !grid.emptyCells().empty() && (isHardest || !first);) {
        const auto deduction = easiestUpTo(last, grid, answer, stop);
        if (!deduction || (isHardest && placeInHintOrder(deduction->technique) > last)) {
            return std::nullopt;
        }
        if (!first && deduction->technique == technique) {
            first = {grid, *deduction};
        }
        deduction->applyTo(grid);
    }
    return first;
}

Puzzle gameBefore(const LogicStep& step, const Grid& clues) {
    const CandidateGrid& grid = step.before;
    const bool needsNotes = step.deduction.rating >= Rating::lowestOf(Level::Hard) ||
                            grid != CandidateGrid(grid.grid());
    Puzzle game{clues, withoutCells(grid.grid(), patternOf(clues))};
    for (const Cell cell : allCells) {
        game.notes[cell] = needsNotes ? grid[cell] : DigitSet();
    }
    return game;
}

std::optional<Exercise> findExercise(std::string_view technique, std::uint64_t seed,
                                     const std::stop_token& stop) {
    // Every technique has positions, so a slow computer should not give up on them.
    PuzzleRequest request{.technique = technique, .seed = seed};
    request.patience = std::chrono::minutes(1);
    const auto clues = findPuzzle(request, 0, stop);
    const auto step = clues ? findStepBy(technique, *clues, false, stop) : std::nullopt;
    return step ? std::optional(Exercise{gameBefore(*step, *clues), *step}) : std::nullopt;
}

} // namespace ninefold
