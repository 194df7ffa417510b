// Chains that players know by their shape, and that the scale has no names for.

#include "core/logic/techniques/table.h"

namespace ninefold::techniques {
namespace {

Digit otherDigitOf(const CandidateGrid& grid, Cell pair, Digit digit) {
    return (grid[pair] - DigitSet(digit)).lowest();
}

/// If the cell is not `digit`, it is its other candidate.
reason::StrongLink linkWithin(const CandidateGrid& grid, Cell pair, Digit digit) {
    return {{CellSet(pair), digit}, {CellSet(pair), otherDigitOf(grid, pair, digit)}, {}};
}

/// Calls `visit` with each unit that has two places for the digit, in both directions.
template <typename Visit>
void forEachStrongLink(const CandidateGrid& grid, Digit digit, const Visit& visit) {
    for (const Unit unit : allUnits) {
        const CellSet places = grid.placesOf(digit, unit);
        for (const Cell from : places.size() == 2 ? places : CellSet()) {
            visit(reason::StrongLink{{CellSet(from), digit}, {places.without(from), digit}, unit});
        }
    }
}

void offerChain(const CandidateGrid& grid, const char* name, Rating rating,
                std::vector<reason::StrongLink> links, Findings& found) {
    std::vector<Candidate> remove =
        candidatesIn(grid, commonPeers(links.front().from.cells | links.back().to.cells),
                     DigitSet(links.back().to.digit));
    const int cost = static_cast<int>(links.size() * cellCount - remove.size());
    found.offer({name, rating, reason::Chain{std::move(links)}, {}, std::move(remove)}, cost);
}

void followPairsFrom(const CandidateGrid& grid, Candidate start, CellSet pairs, Findings& found) {
    struct Hop {
        /// What is false in its cell.
        Candidate off;
        int previous;
        int length;
    };
    std::vector<Hop> hops{{start, -1, 1}};
    CandidateSet seen;
    // Hops are added on the way.
    for (int i = 0; i < std::ssize(hops); ++i) {
        const auto [off, previous, length] = hops[i];
        const Digit on = otherDigitOf(grid, off.cell, off.digit);
        const CellSet onward = grid.placesOf(on) & peersOf(off.cell);
        if (on == start.digit && length > 2 && onward.meets(peersOf(start.cell))) {
            std::vector<reason::StrongLink> links;
            for (int at = i; at >= 0; at = hops[at].previous) {
                links.insert(links.begin(),
                             linkWithin(grid, hops[at].off.cell, hops[at].off.digit));
            }
            offerChain(grid, QT_TRANSLATE_NOOP("Technique", "XY-chain"),
                       Rating(65 + lengthBonus(2 * length)), std::move(links), found);
        }
        for (const Cell next : onward& pairs.without(start.cell)) {
            if (seen.insert({next, on})) {
                hops.push_back({{next, on}, i, length + 1});
            }
        }
    }
}

} // namespace

void wWing(const CandidateGrid& grid, Findings& found) {
    const CellSet pairs = grid.cellsWith(2);
    for (const Digit digit : allDigits) {
        forEachStrongLink(grid, digit, [&](const reason::StrongLink& link) {
            const CellSet wings = (pairs & grid.placesOf(digit)) - link.from.cells - link.to.cells;
            for (const Cell first : wings& commonPeers(link.from.cells)) {
                for (const Cell second : wings.without(first) & commonPeers(link.to.cells)) {
                    if (grid[first] == grid[second]) {
                        offerChain(grid, QT_TRANSLATE_NOOP("Technique", "W-wing"), Rating(44),
                                   {linkWithin(grid, first, otherDigitOf(grid, first, digit)), link,
                                    linkWithin(grid, second, digit)},
                                   found);
                    }
                }
            }
        });
    }
}

// A box's places lie in one row and one column. A strong link elsewhere ends on one of the two.
void emptyRectangle(const CandidateGrid& grid, Findings& found) {
    for (const Digit digit : allDigits) {
        for (const Cell centre : allCells) {
            const Unit row(UnitKind::Row, centre.row());
            const Unit column(UnitKind::Column, centre.column());
            const Unit box(UnitKind::Box, centre.box());
            const CellSet places = grid.placesOf(digit, box);
            if (!(setOf(row) | setOf(column)).contains(places) || setOf(row).contains(places) ||
                setOf(column).contains(places)) {
                continue;
            }
            forEachStrongLink(grid, digit, [&](const reason::StrongLink& link) {
                const UnitKind kind = link.unit->kind();
                const CellSet arm = setOf(kind == UnitKind::Row ? column : row);
                if (kind != UnitKind::Box && arm.contains(link.to.cells) &&
                    !setOf(*link.unit).meets(setOf(box))) {
                    offerChain(grid, QT_TRANSLATE_NOOP("Technique", "Empty rectangle"), Rating(43),
                               {link, {{places & arm, digit}, {places - arm, digit}, box}}, found);
                }
            });
        }
    }
}

void xyChain(const CandidateGrid& grid, Findings& found) {
    const CellSet pairs = grid.cellsWith(2);
    for (const Candidate start : candidatesIn(grid, pairs, DigitSet::all())) {
        followPairsFrom(grid, start, pairs, found);
    }
}

} // namespace ninefold::techniques
