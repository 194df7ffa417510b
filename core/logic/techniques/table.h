#pragma once

#include "core/logic/techniques/helpers.h"

namespace ninefold::techniques {

// A finder offers deductions until it may stop. It may assume that the position has a solution.
using Finder = void(const CandidateGrid&, Findings&);

inline Found bestOf(Finder* find, const CandidateGrid& grid) {
    Findings found;
    find(grid, found);
    return found.takeBest();
}

Finder lastCell, hiddenSingle, nakedSingle;
Finder directPointing, directClaiming, pointing, claiming;
Finder directHiddenPair, directHiddenTriple, nakedPair, nakedTriple, nakedQuad, hiddenPair,
    hiddenTriple, hiddenQuad;
Finder xWing, swordfish, jellyfish;
Finder twoStrongLinks, threeStrongLinks;
Finder xyWing, xyzWing, wxyzWing, vwxyzWing;
Finder uniqueLoop, bivalueGrave;
// These offer one deduction at most.
Finder alignedPair, chain, alignedTriple;
// Only hints use these. Their ratings are our own estimates.
Finder wWing, finnedXWing, finnedSwordfish, emptyRectangle, simpleColouring, remotePair, xyChain,
    hiddenRectangle, alsXz;

/// One entry in the table of techniques.
struct Row {
    Finder* find;
    /// No deduction of the row rates lower.
    Rating lowest;
    bool assumesUniqueness = false;
};

/// In the order of the scale, which is not quite that of the ratings. Forcing chains follow.
inline constexpr std::array table{
    Row{lastCell, Rating(10)},
    Row{hiddenSingle, Rating(12)},
    Row{directPointing, Rating(17)},
    Row{directClaiming, Rating(19)},
    Row{directHiddenPair, Rating(20)},
    Row{nakedSingle, Rating(23)},
    Row{directHiddenTriple, Rating(25)},
    Row{pointing, Rating(26)},
    Row{claiming, Rating(28)},
    Row{nakedPair, Rating(30)},
    Row{xWing, Rating(32)},
    Row{hiddenPair, Rating(34)},
    Row{nakedTriple, Rating(36)},
    Row{swordfish, Rating(38)},
    Row{hiddenTriple, Rating(40)},
    Row{twoStrongLinks, Rating(40)},
    Row{xyWing, Rating(42)},
    Row{xyzWing, Rating(44)},
    Row{uniqueLoop, Rating(45), true},
    Row{nakedQuad, Rating(50)},
    Row{jellyfish, Rating(52)},
    Row{hiddenQuad, Rating(54)},
    Row{threeStrongLinks, Rating(54)},
    Row{wxyzWing, Rating(55)},
    Row{bivalueGrave, Rating(56), true},
    Row{vwxyzWing, Rating(62)},
    Row{alignedPair, Rating(62)},
    Row{chain, Rating(65)},
    Row{alignedTriple, Rating(75)},
};

} // namespace ninefold::techniques
