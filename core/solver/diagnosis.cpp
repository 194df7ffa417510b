#include "core/solver/diagnosis.h"

#include "core/board/conflicts.h"
#include "core/board/position.h"

#include <algorithm>

namespace ninefold {
namespace {

// Each question is asked as one batch of variations on the puzzle, to fill the solver's lanes.
// A stopped solver gives no results, and optional::value() then ends the whole diagnosis.

Grid with(Grid grid, Cell cell, std::optional<Digit> digit) {
    grid.set(cell, digit);
    return grid;
}

template <typename Test>
std::vector<Cell> cellsWhere(Test test) {
    std::vector<Cell> cells;
    std::ranges::copy_if(allCells, std::back_inserter(cells), test);
    return cells;
}

std::vector<Cell> cluesOf(const Grid& grid) {
    return cellsWhere([&](Cell cell) { return grid[cell].has_value(); });
}

std::vector<Suspect> findSuspects(const Grid& clues, const Solver& solver) {
    const std::vector<Cell> cells = cluesOf(clues);
    std::vector<Grid> variations;
    std::ranges::transform(cells, std::back_inserter(variations),
                           [&](Cell cell) { return with(clues, cell, {}); });
    const std::vector<std::uint64_t> counts = solver.count(variations, 1).value();

    std::vector<Suspect> suspects;
    variations.clear();
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (counts[i] > 0) {
            suspects.push_back({cells[i]});
            for (const Digit digit : allDigits) {
                variations.push_back(with(clues, cells[i], digit));
            }
        }
    }
    const std::vector<std::uint64_t> corrected = solver.count(variations, 2).value();
    for (std::size_t i = 0; i < corrected.size(); ++i) {
        if (corrected[i] == 1) {
            suspects[i / unitSize].corrections.insert(allDigits[i % unitSize]);
        }
    }
    std::ranges::sort(suspects, {}, [](const Suspect& suspect) {
        return std::pair(suspect.corrections.empty(), suspect.cell);
    });
    return suspects;
}

std::vector<Cell> findContradiction(Grid clues, const Solver& solver) {
    for (const Cell cell : cluesOf(clues)) {
        if (const Grid fewer = with(clues, cell, {}); solver.count(fewer, 1).value() == 0) {
            clues = fewer;
        }
    }
    return cluesOf(clues);
}

// Each solution found settles many cells, so the other digits are tried a few cells at a time.
std::vector<Cell> findUndecided(const Grid& clues, const Solver& solver) {
    constexpr std::size_t questionsAtOnce = 16;
    const Grid first = solver.solveAny({&clues, 1}).value().front();
    const CellMap<DigitSet> candidates = Position(clues).candidates();
    CellMap<bool> differs;
    std::vector<Grid> variations;
    for (const Cell cell : allCells) {
        for (const Digit digit :
             differs[cell] ? DigitSet() : candidates[cell] - DigitSet(*first[cell])) {
            variations.push_back(with(clues, cell, digit));
        }
        if (variations.size() < questionsAtOnce && cell != allCells.back()) {
            continue;
        }
        const std::vector<Grid> others = solver.solveAny(variations).value();
        for (const Grid& other : others) {
            for (const Cell each : allCells) {
                differs[each] = differs[each] || (other[each] && other[each] != first[each]);
            }
        }
        variations.clear();
    }
    return cellsWhere([&](Cell cell) { return differs[cell]; });
}

/// Each digit d becomes 10 - d, which reverses the order of solutions.
Grid reflected(Grid grid) {
    for (const Cell cell : cluesOf(grid)) {
        grid.set(cell, Digit(unitSize + 1 - grid[cell]->value()));
    }
    return grid;
}

// The next solution agrees with this one for as long as it can, then has a greater digit.
Grid nextSolution(const Grid& clues, const Grid& solution, const Solver& solver) {
    Grid start = solution;
    for (int index = cellCount - 1; index >= 0; --index) {
        const Cell cell(index);
        if (clues[cell]) {
            continue;
        }
        start.set(cell, std::nullopt);
        for (int greater = solution[cell]->value() + 1; greater <= unitSize; ++greater) {
            const Answer answer = solver.solve(with(start, cell, Digit(greater))).value();
            if (isSolvable(answer.verdict)) {
                return answer.solution;
            }
        }
    }
    return {};
}

} // namespace

std::optional<Diagnosis> diagnose(const Grid& clues, const Solver& solver) try {
    Diagnosis diagnosis{solver.check(clues).value()};
    if (diagnosis.verdict == Verdict::Conflict) {
        diagnosis.clashing = cellsWhere(
            [&](Cell cell) { return clues[cell] && findBlocker(clues, cell, *clues[cell]); });
    } else if (diagnosis.verdict == Verdict::Multiple) {
        diagnosis.undecided = findUndecided(clues, solver);
    } else if (diagnosis.verdict == Verdict::None) {
        diagnosis.suspects = findSuspects(clues, solver);
        if (diagnosis.suspects.empty()) {
            diagnosis.contradiction = findContradiction(clues, solver);
        }
    }
    return diagnosis;
} catch (const std::bad_optional_access&) {
    return std::nullopt;
}

std::optional<Grid> adjacentSolution(const Grid& clues, const Grid& solution, bool backwards,
                                     const Solver& solver) try {
    return backwards ? reflected(nextSolution(reflected(clues), reflected(solution), solver))
                     : nextSolution(clues, solution, solver);
} catch (const std::bad_optional_access&) {
    return std::nullopt;
}

} // namespace ninefold
