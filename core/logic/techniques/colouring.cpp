// Cells that take turns: of two groups, exactly one has a digit.

#include "core/logic/techniques/table.h"

namespace ninefold::techniques {
namespace {

CellSet seenByAny(CellSet cells) {
    CellSet seen;
    for (const Cell cell : cells) {
        seen |= peersOf(cell);
    }
    return seen;
}

/// All that strong links join to `start`.
reason::Colouring colourFrom(const CandidateGrid& grid, Candidate start) {
    const Digit digit = start.digit;
    reason::Colouring colouring{DigitSet(digit), CellSet(start.cell)};
    std::vector<Cell> reached{start.cell};
    // Cells are added on the way.
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const Cell cell = reached[i];
        for (const Unit unit : unitsOf(cell)) {
            const CellSet other = grid.placesOf(digit, unit).without(cell);
            if (other.hasOne() && !other.meets(colouring.first | colouring.second)) {
                (colouring.first.contains(cell) ? colouring.second : colouring.first) |= other;
                colouring.links.push_back({{CellSet(cell), digit}, {other, digit}, unit});
                reached.push_back(other.first());
            }
        }
    }
    return colouring;
}

void concludeFrom(const CandidateGrid& grid, reason::Colouring colouring, Findings& found) {
    const auto offer = [&](CellSet ruledOut) {
        found.offer({QT_TRANSLATE_NOOP("Technique", "Simple colouring"),
                     Rating(54),
                     colouring,
                     {},
                     candidatesIn(grid, ruledOut, colouring.digits)},
                    static_cast<int>(colouring.links.size()));
    };
    if (seenByAny(colouring.second).meets(colouring.second)) {
        std::swap(colouring.first, colouring.second);
    }
    offer(seenByAny(colouring.first).meets(colouring.first) ? colouring.first : CellSet());
    offer((seenByAny(colouring.first) & seenByAny(colouring.second)) - colouring.first -
          colouring.second);
}

} // namespace

void simpleColouring(const CandidateGrid& grid, Findings& found) {
    for (const Digit digit : allDigits) {
        for (CellSet left = grid.placesOf(digit); !left.empty();) {
            const reason::Colouring colouring = colourFrom(grid, {left.first(), digit});
            left -= colouring.first | colouring.second;
            // With one link, this is pointing or claiming.
            if (colouring.links.size() > 1) {
                concludeFrom(grid, colouring, found);
            }
        }
    }
}

void remotePair(const CandidateGrid& grid, Findings& found) {
    const CellSet pairs = grid.cellsWith(2);
    for (const Cell start : pairs) {
        const DigitSet digits = grid[start];
        CellSet open = pairs.without(start);
        std::vector<std::pair<Cell, reason::Colouring>> paths{{start, {digits, CellSet(start)}}};
        // Breadth first, so each is a shortest path.
        for (std::size_t i = 0; i < paths.size(); ++i) {
            const auto [end, path] = paths[i];
            const int length = static_cast<int>(path.links.size()) + 1;
            if (length >= 4 && length % 2 == 0) {
                found.offer({QT_TRANSLATE_NOOP("Technique", "Remote pair"),
                             Rating(40),
                             path,
                             {},
                             candidatesIn(grid, peersOf(start) & peersOf(end), digits)},
                            length);
            }
            for (const Cell next : open& peersOf(end)) {
                if (grid[next] == digits) {
                    open.erase(next);
                    reason::Colouring& longer = paths.emplace_back(next, path).second;
                    (length % 2 == 0 ? longer.first : longer.second).insert(next);
                    longer.links.push_back(
                        {{CellSet(end), digits.lowest()}, {CellSet(next), digits.lowest()}, {}});
                }
            }
        }
    }
}

} // namespace ninefold::techniques
