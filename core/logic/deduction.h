#pragma once

#include "core/logic/rating.h"
#include "core/logic/reason.h"

namespace ninefold {

/// One step that a person could take: it places a digit or removes candidates.
struct Deduction {
    /// The technique's English name, which is also its key for translation.
    const char* technique = "";
    Rating rating{};
    Reason reason{};
    std::optional<Candidate> place{};
    std::vector<Candidate> remove{};

    /// The cells that lose any of these digits.
    CellSet narrowedCells(DigitSet digits = DigitSet::all()) const {
        CellSet cells;
        for (const auto [cell, digit] : remove) {
            cells |= digits.contains(digit) ? CellSet(cell) : CellSet();
        }
        return cells;
    }

    void applyTo(CandidateGrid& grid) const {
        if (place) {
            grid.place(*place);
        }
        for (const Candidate candidate : remove) {
            grid.remove(candidate);
        }
    }
};

/// A deduction with the position that it was made in.
struct LogicStep {
    CandidateGrid before;
    Deduction deduction;
};

} // namespace ninefold
