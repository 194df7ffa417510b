#include "core/logic/hint.h"

#include "core/logic/evidence.h"
#include "core/logic/techniques/table.h"
#include "core/solver/solver.h"

#include <algorithm>
#include <ranges>

namespace ninefold {
namespace {

// The scale puts some direct steps before the naked single, which is far easier to follow.
std::optional<Deduction> findSingle(const CandidateGrid& grid) {
    for (techniques::Finder* find :
         {techniques::lastCell, techniques::hiddenSingle, techniques::nakedSingle}) {
        if (auto single = find(grid)) {
            return single;
        }
    }
    return std::nullopt;
}

void narrowToNotes(CandidateGrid& grid, const CellMap<DigitSet>& notes) {
    for (const Cell cell : grid.emptyCells()) {
        for (const Digit digit : notes[cell].empty() ? DigitSet() : grid[cell] - notes[cell]) {
            grid.remove({cell, digit});
        }
    }
}

/// Drops the steps that the last one does not need, even by way of another.
LogicalPath withoutDetours(const LogicalPath& path) {
    LogicalPath needed;
    Premises premises;
    for (const LogicStep& step : std::views::reverse(path)) {
        const auto isPremise = [&](Candidate removed) {
            return premises[removed.cell].contains(removed.digit);
        };
        if (needed.empty() || std::ranges::any_of(step.deduction.remove, isPremise)) {
            needed.push_back(step);
            addPremises(evidenceOf(step).premises, premises);
        }
    }
    std::ranges::reverse(needed);
    CandidateGrid grid = path.front().before;
    for (LogicStep& step : needed) {
        step.before = grid;
        step.deduction.applyTo(grid);
    }
    return needed;
}

} // namespace

std::optional<Mistakes> findMistakes(const Puzzle& puzzle, const std::stop_token& stop) {
    const Solver solver(stop);
    const auto answer = solver.solve(puzzle.clues);
    if (!answer) {
        return std::nullopt;
    }
    Mistakes mistakes{isSolvable(answer->verdict)};
    if (!mistakes.cluesAreSolvable) {
        return mistakes;
    }
    Grid sound = puzzle.clues;
    for (const Cell cell : allCells) {
        if (puzzle.entries[cell]) {
            sound.set(cell, puzzle.entries[cell]);
            if (solver.count(sound, 1) == 0U) {
                mistakes.wrongEntries.insert(cell);
                sound.set(cell, std::nullopt);
            }
        } else if (answer->verdict == Verdict::Unique && !puzzle.notes[cell].empty() &&
                   !puzzle.notes[cell].contains(*answer->solution[cell])) {
            mistakes.shortNotes.insert(cell);
        }
    }
    return stop.stop_requested() ? std::nullopt : std::optional(mistakes);
}

std::optional<Hint> findHint(const Puzzle& puzzle, const std::stop_token& stop) {
    const auto mistakes = findMistakes(puzzle, stop);
    const auto answer = Solver(stop).solve(puzzle.digits());
    const auto verdict = Solver(stop).check(puzzle.clues);
    if (!mistakes || !answer || !verdict) {
        return std::nullopt;
    }
    if (!mistakes->empty() || puzzle.digits().isFull()) {
        return Hint{*mistakes};
    }
    CandidateGrid grid(puzzle.digits());
    // Notes may be lucky, so a step that needs none is the better lesson. With several solutions
    // they have not been checked.
    if (verdict == Verdict::Unique && !findSingle(grid)) {
        narrowToNotes(grid, puzzle.notes);
    }
    LogicalPath path;
    while (path.empty() || !path.back().deduction.place) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        const auto single = findSingle(grid);
        path.push_back({grid, single ? *single : nextDeduction(grid, *answer)});
        path.back().deduction.applyTo(grid);
    }
    return Hint{{}, withoutDetours(path)};
}

} // namespace ninefold
