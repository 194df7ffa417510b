// Two almost locked sets: each has some cells of a unit, with one digit more than their number.

#include "core/logic/techniques/table.h"

namespace ninefold::techniques {
namespace {

std::optional<Unit> firstUnitHolding(CellSet cells) {
    for (const Unit unit : unitsOf(cells.first())) {
        if (setOf(unit).contains(cells)) {
            return unit;
        }
    }
    return std::nullopt;
}

struct AlmostLockedSet {
    CellSet cells;
    DigitSet digits;
    /// For each digit: its places in the set, and its places that see all of those.
    CandidateSet places{};
    CandidateSet seeing{};
};

std::vector<AlmostLockedSet> almostLockedSetsOf(const CandidateGrid& grid) {
    std::vector<AlmostLockedSet> sets;
    for (const Unit unit : allUnits) {
        const CellSet empty = grid.emptyCells() & setOf(unit);
        const auto add = [&](CellSet cells, DigitSet digits) {
            // Cells of one line and one box would come twice.
            if (firstUnitHolding(cells) == unit) {
                AlmostLockedSet& set = sets.emplace_back(AlmostLockedSet{cells, digits});
                for (const Digit digit : digits) {
                    set.places[digit] = cells & grid.placesOf(digit);
                    set.seeing[digit] = commonPeers(set.places[digit]) & grid.placesOf(digit);
                }
            }
            return false;
        };
        for (int size = 1; size < empty.size(); ++size) {
            anyCover(empty, size, DigitSet(), size + 1, [&](Cell cell) { return grid[cell]; }, add);
        }
    }
    return sets;
}

// Only one of the sets can have a linking digit, so the other needs all the rest of its own. With
// two such digits, both do.
std::vector<Candidate> removalsBy(const AlmostLockedSet& first, const AlmostLockedSet& second,
                                  DigitSet linking) {
    std::vector<Candidate> remove;
    const bool areBothLocked = linking.size() > 1;
    for (const Digit digit :
         areBothLocked ? first.digits | second.digits : (first.digits & second.digits) - linking) {
        for (const Cell cell : areBothLocked && !linking.contains(digit)
                                   ? first.seeing[digit] | second.seeing[digit]
                                   : first.seeing[digit] & second.seeing[digit]) {
            remove.push_back({cell, digit});
        }
    }
    std::ranges::sort(remove);
    return remove;
}

} // namespace

void alsXz(const CandidateGrid& grid, Findings& found) {
    const std::vector<AlmostLockedSet> sets = almostLockedSetsOf(grid);
    for (auto first = sets.begin(); first != sets.end(); ++first) {
        for (auto second = first + 1; second != sets.end(); ++second) {
            DigitSet linking;
            for (const Digit digit :
                 first->cells.meets(second->cells) ? DigitSet() : first->digits & second->digits) {
                linking |= first->seeing[digit].contains(second->places[digit]) ? DigitSet(digit)
                                                                                : DigitSet();
            }
            const CellSet cells = first->cells | second->cells;
            // Within one unit, this is a naked set.
            if (!linking.empty() && !firstUnitHolding(cells)) {
                found.offer({QT_TRANSLATE_NOOP("Technique", "ALS-XZ"),
                             Rating(68),
                             reason::LinkedSets{first->cells, second->cells, linking},
                             {},
                             removalsBy(*first, *second, linking)},
                            cells.size());
            }
        }
    }
}

} // namespace ninefold::techniques
