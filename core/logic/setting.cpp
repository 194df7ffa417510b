#include "core/logic/setting.h"

#include "core/board/pattern.h"
#include "core/logic/techniques/helpers.h"

namespace ninefold {

std::optional<SettingAdvice> adviseOn(const Grid& clues, const Solver& solver) {
    const auto verdict = solver.check(clues);
    const CellSet pattern = patternOf(clues);
    std::vector<Candidate> changes;
    if (verdict == Verdict::Multiple) {
        changes = techniques::candidatesIn(CandidateGrid(clues), CellSet::all(), DigitSet::all());
    }
    for (const Cell cell : verdict == Verdict::Unique ? pattern : CellSet()) {
        changes.push_back({cell, *clues[cell]});
    }
    std::vector<Grid> changed;
    for (const auto [cell, digit] : changes) {
        if (clues[cell]) {
            changed.push_back(withoutCells(clues, orbitWithin(pattern, cell)));
        } else {
            changed.emplace_back(clues).set(cell, digit);
        }
    }
    const auto counts = solver.count(changed, 2);
    if (!verdict || !counts) {
        return std::nullopt;
    }
    SettingAdvice advice{.isUnique = verdict == Verdict::Unique};
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const auto [cell, digit] = changes[i];
        const std::uint64_t count = (*counts)[i];
        if (clues[cell]) {
            advice.spare |= count == 1 ? CellSet(cell) : CellSet();
        } else if (count > 0) {
            advice.possible[cell].insert(digit);
            advice.finishing[cell] |= count == 1 ? DigitSet(digit) : DigitSet();
        }
    }
    return advice;
}

Grid withoutSpareClues(Grid clues) {
    const CellSet pattern = patternOf(clues);
    for (const Cell cell : pattern) {
        if (const Grid fewer = withoutCells(clues, orbitWithin(pattern, cell));
            Solver().check(fewer) == Verdict::Unique) {
            clues = fewer;
        }
    }
    return clues;
}

} // namespace ninefold
