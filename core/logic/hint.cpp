#include "core/logic/hint.h"

#include "core/logic/evidence.h"
#include "core/logic/hint_order.h"
#include "core/logic/techniques/table.h"
#include "core/solver/solver.h"

#include <algorithm>
#include <ranges>

namespace ninefold {
namespace {

void narrowToNotes(CandidateGrid& grid, const Puzzle& puzzle) {
    for (const Cell cell : grid.emptyCells() & puzzle.cellsWithAllNotes()) {
        for (const Digit digit : grid[cell] - puzzle.notes[cell]) {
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

/// Checks the player's position, and has `find` give the steps from it. That is told whether
/// every cell has its notes. With several solutions they have not been checked, and are ignored.
template <typename Find>
std::optional<Hint> hintBy(const Puzzle& puzzle, const std::stop_token& stop, const Find& find) {
    const auto mistakes = findMistakes(puzzle, stop);
    const auto answer = Solver(stop).solve(puzzle.digits());
    const auto verdict = Solver(stop).check(puzzle.clues);
    if (!mistakes || !answer || !verdict) {
        return std::nullopt;
    }
    if (!mistakes->empty() || puzzle.digits().isFull()) {
        return Hint{*mistakes};
    }
    CandidateGrid noted(puzzle.digits());
    if (verdict == Verdict::Unique) {
        narrowToNotes(noted, puzzle);
    }
    LogicalPath steps = find(noted, *answer, verdict == Verdict::Unique && puzzle.hasAllNotes());
    return stop.stop_requested() ? std::nullopt : std::optional(Hint{{}, std::move(steps)});
}

LogicalPath stepsToDigit(CandidateGrid grid, const Answer& answer, const std::stop_token& stop) {
    LogicalPath path;
    while (path.empty() || !path.back().deduction.place) {
        const auto deduction = easiestDeduction(grid, answer, stop);
        if (!deduction || stop.stop_requested()) {
            return {};
        }
        path.push_back({grid, *deduction});
        deduction->applyTo(grid);
    }
    return withChainsJoined(withoutDetours(path));
}

std::optional<Deduction> loneNoteIn(const CandidateGrid& grid, const Puzzle& puzzle) {
    techniques::Findings found(techniques::Findings::Keep::All);
    techniques::nakedSingle(grid, found);
    for (const Deduction& single : found.takeAll()) {
        if (puzzle.notes[single.place->cell].size() == 1) {
            return single;
        }
    }
    return std::nullopt;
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
    const CellSet noted =
        answer->verdict == Verdict::Unique ? puzzle.cellsWithAllNotes() : CellSet();
    Grid sound = puzzle.clues;
    for (const Cell cell : allCells) {
        if (puzzle.entries[cell]) {
            sound.set(cell, puzzle.entries[cell]);
            if (solver.count(sound, 1) == 0U) {
                mistakes.wrongEntries.insert(cell);
                sound.set(cell, std::nullopt);
            }
        } else if (noted.contains(cell) && !puzzle.clues[cell] &&
                   !puzzle.notes[cell].contains(*answer->solution[cell])) {
            mistakes.missingNotes.insert(cell);
        }
    }
    return stop.stop_requested() ? std::nullopt : std::optional(mistakes);
}

std::optional<Hint> findHint(const Puzzle& puzzle, const std::stop_token& stop) {
    return hintBy(
        puzzle, stop, [&](const CandidateGrid& noted, const Answer& answer, bool hasAllNotes) {
            if (hasAllNotes) {
                const auto lone = loneNoteIn(noted, puzzle);
                const auto deduction = lone ? lone : easiestDeduction(noted, answer, stop);
                return deduction ? LogicalPath{{noted, *deduction}} : LogicalPath();
            }
            // Notes may be right by luck, so a single that needs none is preferred.
            const CandidateGrid plain(puzzle.digits());
            const bool hasSingle =
                bestOf(techniques::hiddenSingle, plain) || bestOf(techniques::nakedSingle, plain);
            return stepsToDigit(hasSingle ? plain : noted, answer, stop);
        });
}

std::optional<Hint> findAllSteps(const Puzzle& puzzle, const std::stop_token& stop) {
    return hintBy(puzzle, stop, [&](const CandidateGrid& noted, const Answer& answer, bool) {
        LogicalPath steps;
        for (Deduction& deduction : allDeductions(noted, answer, stop)) {
            steps.push_back({noted, std::move(deduction)});
        }
        return steps;
    });
}

std::optional<Hint> findRestOfPath(const Puzzle& puzzle, const std::stop_token& stop) {
    const auto answer = Solver(stop).solve(puzzle.clues);
    const auto mistakes = findMistakes(puzzle, stop);
    if (!mistakes || !answer || answer->verdict != Verdict::Unique) {
        return std::nullopt;
    }
    if (!mistakes->empty()) {
        return Hint{*mistakes};
    }
    CandidateGrid grid(puzzle.digits());
    narrowToNotes(grid, puzzle);
    auto path = findLogicalPath(grid, answer->solution, stop, easiestDeduction);
    return path ? std::optional(Hint{{}, std::move(*path)}) : std::nullopt;
}

} // namespace ninefold
