#include "core/logic/techniques/helpers.h"

#include <algorithm>

namespace ninefold::techniques {

std::vector<Candidate> candidatesIn(const CandidateGrid& grid, CellSet cells, DigitSet digits) {
    std::vector<Candidate> found;
    for (const Cell cell : cells& grid.emptyCells()) {
        for (const Digit digit : grid[cell] & digits) {
            found.push_back({cell, digit});
        }
    }
    return found;
}

std::vector<Candidate> candidatesSeeing(const CandidateGrid& grid, CellSet cells, DigitSet digits) {
    std::vector<Candidate> found;
    for (const Digit digit : digits) {
        const CellSet places = grid.placesOf(digit);
        for (const Cell cell : places& commonPeers(places & cells)) {
            found.push_back({cell, digit});
        }
    }
    std::ranges::sort(found);
    return found;
}

} // namespace ninefold::techniques
