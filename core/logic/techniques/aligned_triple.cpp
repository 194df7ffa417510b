// Lists the ways to fill three cells, and strikes those that would leave a common peer no digit.

#include "core/logic/techniques/table.h"

namespace ninefold::techniques {
namespace {

// The digits that, with the two that are `taken`, would leave one of the excluders none.
DigitSet barredByExcluders(const CandidateGrid& grid, CellSet excluders, DigitSet taken) {
    DigitSet barred;
    for (const Cell excluder : excluders) {
        const DigitSet left = grid[excluder] - taken;
        if (left.size() < 2) {
            barred |= left.empty() ? DigitSet::all() : left;
        }
    }
    return barred;
}

Found excludeAmong(const CandidateGrid& grid, std::array<Cell, 3> cells, CellSet excluders) {
    const auto barredBy = [&](int earlier, int later, Digit digit) {
        return peersOf(cells[earlier]).contains(cells[later]) ? DigitSet(digit) : DigitSet();
    };
    std::array<DigitSet, 3> surviving;
    for (const Digit first : grid[cells[0]]) {
        for (const Digit second : grid[cells[1]] - barredBy(0, 1, first)) {
            DigitSet thirds = grid[cells[2]] - barredBy(0, 2, first) - barredBy(1, 2, second);
            if (surviving[0].contains(first) && surviving[1].contains(second) &&
                (thirds - surviving[2]).empty()) {
                continue;
            }
            thirds -= barredByExcluders(grid, excluders, DigitSet(first) | DigitSet(second));
            if (!thirds.empty()) {
                surviving[0].insert(first);
                surviving[1].insert(second);
                surviving[2] |= thirds;
            }
        }
    }
    if (surviving == std::array{grid[cells[0]], grid[cells[1]], grid[cells[2]]}) {
        return std::nullopt;
    }
    std::vector<Candidate> remove;
    CellSet all;
    for (std::size_t i = 0; i < cells.size(); ++i) {
        all.insert(cells[i]);
        for (const Digit digit : grid[cells[i]] - surviving[i]) {
            remove.push_back({cells[i], digit});
        }
    }
    std::ranges::sort(remove);
    return Deduction{QT_TRANSLATE_NOOP("Technique", "Aligned triple exclusion"),
                     Rating(75),
                     reason::Aligned{all, excluders},
                     {},
                     remove};
}

bool hasSeveral(CellSet cells) {
    return !cells.empty() && !cells.hasOne();
}

} // namespace

void alignedTriple(const CandidateGrid& grid, Findings& found) {
    const CellSet small = grid.cellsWith(2) | grid.cellsWith(3);
    CellSet earlier;
    for (const Cell second : grid.emptyCells()) {
        for (const Cell first : earlier) {
            const CellSet common = small & peersOf(first) & peersOf(second);
            if (!hasSeveral(common)) {
                continue;
            }
            for (const CellSet near : {peersOf(first), peersOf(second) - peersOf(first)}) {
                for (const Cell third : (small & near).without(first).without(second)) {
                    const CellSet excluders = common & peersOf(third);
                    if (Found deduction =
                            hasSeveral(excluders)
                                ? excludeAmong(grid, {first, second, third}, excluders)
                                : std::nullopt) {
                        found.offer(std::move(*deduction));
                        return;
                    }
                }
            }
        }
        earlier.insert(second);
    }
}

} // namespace ninefold::techniques
