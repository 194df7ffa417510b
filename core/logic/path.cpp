#include "core/logic/path.h"

#include "core/logic/contradiction.h"
#include "core/logic/techniques/table.h"

namespace ninefold {

namespace {

std::optional<Deduction> firstOnScale(const CandidateGrid& grid, bool isUnique, Rating ceiling) {
    for (const techniques::Row& row : techniques::table) {
        if (row.lowest >= ceiling) {
            break;
        }
        if (isUnique || !row.assumesUniqueness) {
            if (auto deduction = row.find(grid)) {
                return deduction;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Deduction nextDeduction(const CandidateGrid& grid, const Answer& answer) {
    const bool isUnique = answer.verdict == Verdict::Unique;
    if (auto deduction = firstOnScale(grid, isUnique, Rating::beyond())) {
        return std::move(*deduction);
    }
    if (auto deduction = findContradiction(grid)) {
        return std::move(*deduction);
    }
    if (isUnique) {
        return findNestedContradiction(grid, answer.solution);
    }
    const Cell cell = grid.emptyCells().first();
    return {QT_TRANSLATE_NOOP("Technique", "Free choice"), Rating::beyond(), reason::FreeChoice{},
            Candidate{cell, *answer.solution[cell]}};
}

std::optional<LogicalPath> findLogicalPath(const Grid& clues, const Grid& solution,
                                           const std::stop_token& stop) {
    LogicalPath path;
    for (CandidateGrid grid(clues); !grid.emptyCells().empty();
         path.back().deduction.applyTo(grid)) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        path.push_back({grid, nextDeduction(grid, {Verdict::Unique, solution})});
    }
    return path;
}

Grade grade(const Grid& clues, Rating ceiling) {
    Grade hardest{Rating(), QT_TRANSLATE_NOOP("Technique", "Already solved")};
    for (CandidateGrid grid(clues); !grid.emptyCells().empty();) {
        const auto deduction = firstOnScale(grid, true, ceiling);
        if (!deduction || deduction->rating >= ceiling) {
            return {ceiling, QT_TRANSLATE_NOOP("Technique", "Contradiction")};
        }
        if (deduction->rating > hardest.rating) {
            hardest = {deduction->rating, deduction->technique};
        }
        deduction->applyTo(grid);
    }
    return hardest;
}

} // namespace ninefold
