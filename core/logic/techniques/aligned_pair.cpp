// Lists the ways to fill two cells, and strikes those that would leave a common peer no digit.

#include "core/logic/techniques/table.h"

namespace ninefold::techniques {

namespace {

/// Removes from `target` the digits that leave `partner` none.
Found excludeByPartner(const CandidateGrid& grid, Cell target, Cell partner, CellSet excluders) {
    std::vector<Candidate> remove;
    CellSet used;
    for (const Digit digit : grid[target]) {
        const CellSet affected = excluders & grid.placesOf(digit);
        DigitSet barred = grid.digitsOf(affected) - DigitSet(digit);
        if (peersOf(target).contains(partner)) {
            barred.insert(digit);
        }
        if ((grid[partner] - barred).empty()) {
            remove.push_back({target, digit});
            used |= affected;
        }
    }
    if (remove.empty()) {
        return std::nullopt;
    }
    return Deduction{QT_TRANSLATE_NOOP("Technique", "Aligned pair exclusion"),
                     Rating(62),
                     reason::Aligned{CellSet(target) | CellSet(partner), used},
                     {},
                     remove};
}

} // namespace

void alignedPair(const CandidateGrid& grid, Findings& found) {
    const CellSet pairs = grid.cellsWith(2);
    for (const Cell target : grid.emptyCells()) {
        for (const Cell partner : grid.emptyCells().without(target)) {
            const CellSet excluders = pairs & peersOf(target) & peersOf(partner);
            if (excluders.empty() || excluders.size() < 2) {
                continue;
            }
            if (Found deduction = excludeByPartner(grid, target, partner, excluders)) {
                found.offer(std::move(*deduction));
                return;
            }
        }
    }
}

} // namespace ninefold::techniques
