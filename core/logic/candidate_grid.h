#pragma once

#include "core/board/candidate.h"
#include "core/board/cell_set.h"
#include "core/board/digit_counts.h"
#include "core/board/digit_set.h"
#include "core/board/grid.h"

namespace ninefold {

/// A grid and what each empty cell may still hold, which logic can narrow beyond what fits.
class CandidateGrid {
public:
    /// Every digit that fits is a candidate. The digits must not clash.
    explicit CandidateGrid(const Grid& digits = {});

    const Grid& grid() const { return grid_; }
    CellSet emptyCells() const { return empty_; }
    /// Nothing for a filled cell.
    DigitSet operator[](Cell cell) const { return candidates_[cell]; }
    bool has(Candidate candidate) const {
        return candidates_[candidate.cell].contains(candidate.digit);
    }
    CellSet placesOf(Digit digit) const { return places_[digit.value() - 1]; }
    CellSet placesOf(Digit digit, Unit unit) const { return placesOf(digit) & setOf(unit); }
    /// The candidates of all these cells together.
    DigitSet digitsOf(CellSet cells) const;
    /// The cells that have exactly `count` candidates.
    CellSet cellsWith(int count) const;

    DigitCounts digitCountsOf(Unit unit) const {
        return ninefold::digitCountsOf(candidates_, unit);
    }

    /// Fills the cell, and takes the digit from its peers.
    void place(Candidate candidate);
    void remove(Candidate candidate);

    bool operator==(const CandidateGrid&) const = default;

private:
    Grid grid_;
    CellSet empty_;
    CellMap<DigitSet> candidates_;
    std::array<CellSet, unitSize> places_{};
};

} // namespace ninefold
