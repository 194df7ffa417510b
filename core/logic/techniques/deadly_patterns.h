#pragma once

#include "core/logic/techniques/helpers.h"

namespace ninefold::techniques {

/// A pattern that a puzzle with one solution cannot end up in, and the candidates that avoid it.
struct DeadlyPattern {
    const char* name;
    CellSet cells;
    /// See reason::Escape.
    DigitSet swapping;
    std::vector<Candidate> ways;
    /// The rating if the ways are in one cell, and the least rating otherwise.
    Rating oneCellRating;
    Rating rating;
};

/// Offers each conclusion from the pattern. Of equal ratings, the lower type wins.
void findEscapes(const CandidateGrid& grid, const DeadlyPattern& deadly, Findings& found);

} // namespace ninefold::techniques
