#pragma once

#include "core/board/position.h"
#include "core/logic/evidence.h"
#include "core/logic/hint.h"
#include "core/words/explanation.h"

#include <QTest>

/// Checks the steps of a path or a hint, independently of the code that found them.
namespace ninefold::test {

inline bool agreesWith(const Deduction& deduction, const Grid& solution) {
    const auto isTrue = [&](Candidate candidate) {
        return solution[candidate.cell] == candidate.digit;
    };
    return (deduction.place ? isTrue(*deduction.place) : !deduction.remove.empty()) &&
           std::ranges::none_of(deduction.remove, isTrue);
}

using Kind = reason::Inference::Kind;

/// Whether the digit is gone from the rest of the candidate's cell or unit, as the line says.
inline bool follows(const reason::Inference& line, const CandidateGrid& grid) {
    const auto [cell, digit] = line.candidate;
    const CellSet places = grid.placesOf(digit, line.unit);
    switch (line.kind) {
    case Kind::OnlyDigit:
        return (grid[cell] - DigitSet(digit)).empty();
    case Kind::OnlyPlace:
        return places.without(cell).empty();
    case Kind::Clashes:
        return !grid.has(line.candidate);
    case Kind::ByPattern:
        return (grid.digitsOf(line.pattern.clearedCells) & line.pattern.clearedDigits).empty();
    case Kind::NoDigit:
        return !grid.grid()[cell] && grid[cell].empty();
    case Kind::NoPlace:
        return places.empty() && !Position(grid.grid()).digitsIn(line.unit).contains(digit);
    default:
        return grid.has(line.candidate);
    }
}

/// Replays a proof, checking each line against the candidates as they then stand.
inline bool proves(const reason::Contradiction& contradiction, const CandidateGrid& start) {
    std::vector<std::pair<CandidateGrid, Candidate>> open;
    CandidateGrid grid = start;
    for (const reason::Inference& line : contradiction.proof) {
        if (!follows(line, grid) || (line.isTrue() && !grid.has(line.candidate))) {
            return false;
        }
        if (line.supposes()) {
            open.emplace_back(grid, line.candidate);
        }
        if (line.closes()) {
            grid = open.back().first;
            grid.remove(open.back().second);
            open.pop_back();
        } else {
            grid.place(line.candidate);
        }
    }
    return open.empty();
}

/// Also checks that the cases leave no other, and that each ends in the conclusion.
inline bool proves(const reason::Forcing& forcing, const LogicStep& step) {
    using Fact = std::pair<Candidate, bool>;
    const auto& place = step.deduction.place;
    const Fact conclusion(place ? *place : step.deduction.remove.front(), place.has_value());
    std::vector<std::vector<Fact>> cases;
    CandidateGrid grid;
    for (const reason::Inference& line : forcing.proof) {
        if (line.supposes()) {
            cases.emplace_back();
            grid = step.before;
        }
        if (!follows(line, grid)) {
            return false;
        }
        cases.back().emplace_back(line.candidate, line.isTrue());
        line.isTrue() ? grid.place(line.candidate) : grid.remove(line.candidate);
    }
    const auto [cell, digit] = cases.front().front().first;
    if (forcing.kind == reason::Forcing::Kind::Refutation) {
        const std::vector<Fact>& facts = cases.front();
        return facts.front() == Fact(conclusion.first, !conclusion.second) &&
               std::ranges::count(facts, Fact(facts.back().first, !facts.back().second)) == 1;
    }
    const std::array needed{2, step.before[cell].size(),
                            step.before.placesOf(digit, forcing.unit).size()};
    return std::ssize(cases) == needed[static_cast<std::size_t>(forcing.kind)] &&
           std::ranges::all_of(cases,
                               [&](const auto& facts) { return facts.back() == conclusion; });
}

/// Whether what the argument says of the candidates is so. Checks the commonest forms.
inline bool standsOn(const LogicStep& step) {
    const auto& [grid, deduction] = step;
    if (const auto* only = std::get_if<reason::OnlyPlace>(&deduction.reason)) {
        return grid.placesOf(deduction.place->digit, only->unit).size() == 1;
    }
    if (std::holds_alternative<reason::OnlyDigit>(deduction.reason)) {
        return grid[deduction.place->cell].size() == 1;
    }
    if (const auto* subset = std::get_if<reason::Subset>(&deduction.reason)) {
        return subset->hidden
                   ? (grid.digitsOf(setOf(subset->unit) - subset->cells) & subset->digits).empty()
                   : grid.digitsOf(subset->cells) == subset->digits;
    }
    if (const auto* chain = std::get_if<reason::Chain>(&deduction.reason)) {
        return std::ranges::all_of(chain->links, [&](const reason::StrongLink& link) {
            return link.unit ? step.before.placesOf(link.from.digit, *link.unit) ==
                                   (link.from.cells | link.to.cells)
                             : step.before[link.from.cells.first()].size() == 2;
        });
    }
    if (const auto* forcing = std::get_if<reason::Forcing>(&deduction.reason)) {
        return proves(*forcing, step);
    }
    const auto* contradiction = std::get_if<reason::Contradiction>(&deduction.reason);
    return contradiction == nullptr || proves(*contradiction, grid);
}

inline void verifySteps(const LogicalPath& steps, const Grid& solution) {
    for (const LogicStep& step : steps) {
        const QByteArray text =
            Explanation::textOf(step).toUtf8() + Explanation::whereToLook(step).toUtf8();
        QVERIFY2(agreesWith(step.deduction, solution) && standsOn(step) && !text.contains('%'),
                 text + ' ' + step.before.grid().toLine().c_str());
        QVERIFY2(!text.contains("  "), text);
        // A short line for each link.
        if (const auto* chain = std::get_if<reason::Chain>(&step.deduction.reason)) {
            QVERIFY2(Explanation::textOf(step).count(u' ') < 70 + 20 * std::ssize(chain->links),
                     text);
        }
    }
}

} // namespace ninefold::test
