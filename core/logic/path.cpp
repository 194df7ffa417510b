#include "core/logic/path.h"

#include "core/logic/contradiction.h"
#include "core/logic/evidence.h"
#include "core/logic/forcing/forcing.h"
#include "core/logic/techniques/table.h"
#include "core/solver/solver.h"

#include <cassert>
#include <ranges>

namespace ninefold {

namespace {

std::optional<Deduction> firstBelow(Rating ceiling, const CandidateGrid& grid, bool isUnique,
                                    const std::stop_token& stop) {
    const bool isFull = ceiling == Rating::nested();
    for (const techniques::Row& row : techniques::table) {
        if (row.lowest.tenths() >= ceiling.tenths() || stop.stop_requested()) {
            return std::nullopt;
        }
        if (auto deduction =
                isUnique || !row.assumesUniqueness ? bestOf(row.find, grid) : std::nullopt) {
            return isFull || deduction->rating.tenths() < ceiling.tenths() ? std::move(deduction)
                                                                           : std::nullopt;
        }
    }
    return isFull ? findForcingChain(grid, stop) : std::nullopt;
}

bool isSameChain(const Deduction& first, const Deduction& second) {
    const auto* one = std::get_if<reason::Chain>(&first.reason);
    const auto* other = std::get_if<reason::Chain>(&second.reason);
    if (one == nullptr || other == nullptr || first.place || second.place) {
        return false;
    }
    const auto isTurned = [](const reason::StrongLink& a, const reason::StrongLink& b) {
        return a.from == b.to && a.to == b.from;
    };
    return one->isLoop == other->isLoop &&
           (one->links == other->links ||
            std::ranges::equal(one->links, other->links | std::views::reverse, isTurned));
}

bool involvesAny(const LogicStep& step, const std::vector<Candidate>& candidates) {
    CellSet cells = evidenceOf(step).cells;
    cells |= step.deduction.place ? CellSet(step.deduction.place->cell) : CellSet();
    return std::ranges::any_of(candidates, [&](Candidate candidate) {
        return cells.contains(candidate.cell) ||
               std::ranges::count(step.deduction.remove, candidate) > 0;
    });
}

} // namespace

std::optional<Deduction> nextDeduction(const CandidateGrid& grid, const Answer& answer,
                                       const std::stop_token& stop) {
    assert(!grid.emptyCells().empty() && isSolvable(answer.verdict));

    const bool isUnique = answer.verdict == Verdict::Unique;
    auto deduction = firstBelow(Rating::nested(), grid, isUnique, stop);
    if (deduction || stop.stop_requested()) {
        return deduction;
    }
    deduction = findContradiction(grid);
    if (!deduction && isUnique) {
        deduction = findNestedContradiction(grid, answer.solution);
    } else if (!deduction) {
        const Cell cell = grid.emptyCells().first();
        deduction = {QT_TRANSLATE_NOOP("Technique", "Free choice"),
                     {},
                     reason::FreeChoice{},
                     Candidate{cell, *answer.solution[cell]}};
    }
    deduction->rating = Rating::nested();
    return deduction;
}

std::optional<LogicalPath> findLogicalPath(const CandidateGrid& start, const Grid& solution,
                                           const std::stop_token& stop, NextDeduction* next) {
    LogicalPath path;
    for (CandidateGrid grid = start; !grid.emptyCells().empty();
         path.back().deduction.applyTo(grid)) {
        auto deduction = next(grid, {Verdict::Unique, solution}, stop);
        if (!deduction) {
            return std::nullopt;
        }
        path.push_back({grid, std::move(*deduction)});
    }
    return withChainsJoined(std::move(path));
}

LogicalPath withChainsJoined(LogicalPath path) {
    for (auto later = path.begin(); later != path.end();) {
        const std::vector<Candidate>& removed = later->deduction.remove;
        const auto first = std::find_if(path.begin(), later, [&](const LogicStep& step) {
            return isSameChain(step.deduction, later->deduction);
        });
        if (first == later || std::any_of(first + 1, later, [&](const LogicStep& step) {
                return involvesAny(step, removed);
            })) {
            ++later;
            continue;
        }
        std::ranges::copy(removed, std::back_inserter(first->deduction.remove));
        std::ranges::sort(first->deduction.remove);
        std::for_each(first + 1, later,
                      [&](LogicStep& step) { later->deduction.applyTo(step.before); });
        later = path.erase(later);
    }
    return path;
}

Grade grade(const Grid& clues, Rating ceiling, const std::stop_token& stop) {
    assert(Solver().check(clues) == Verdict::Unique);

    Grade hardest{Rating(), QT_TRANSLATE_NOOP("Technique", "Already solved")};
    for (CandidateGrid grid(clues); !grid.emptyCells().empty();) {
        auto deduction = firstBelow(ceiling, grid, true, stop);
        const bool isStuck = !deduction;
        if (isStuck) {
            deduction = {ceiling == Rating::nested()
                             ? QT_TRANSLATE_NOOP("Technique", "Nested contradiction")
                             : QT_TRANSLATE_NOOP("Technique", "Contradiction"),
                         ceiling};
        }
        if (std::ranges::count(hardest.techniques, deduction->technique) == 0) {
            hardest.techniques.emplace_back(deduction->technique);
        }
        if (deduction->rating > hardest.rating) {
            hardest.rating = deduction->rating;
            hardest.technique = deduction->technique;
        }
        if (isStuck) {
            break;
        }
        deduction->applyTo(grid);
    }
    return hardest;
}

} // namespace ninefold
