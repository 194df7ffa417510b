#pragma once

#include "core/board/grid.h"
#include "core/io/variants.h"
#include "core/picture/lattice.h"

#include <algorithm>

namespace ninefold::picture {

/// What the digit model and the colours say about one cell.
struct CellReading {
    /// For a blank, and then for each digit. They fall short of 1 if it may hold something else.
    std::array<float, unitSize + 1> odds{};
    /// The log of the odds that a digit there is handwritten, by its shape alone.
    float handwriting = 0;
    /// The parts of a blank's odds that are for pencil marks, and for a number of two digits.
    float notes = 0;
    float number = 0;
    cv::Vec3f ground{};
    cv::Vec3f ink{};
    /// Of its ink, as a share of the cell.
    float height = 0;

    /// 0 for a blank.
    int likeliest() const {
        return static_cast<int>(std::ranges::max_element(odds) - odds.begin());
    }
    float certainty() const { return odds[likeliest()]; }
    bool isPlainlyHandwritten() const {
        return likeliest() > 0 && certainty() > 0.8F && handwriting > 1.5F;
    }
    bool operator==(const CellReading&) const = default;
};

/// Whether someone has written several digits among printed ones. The odd blurred digit looks
/// handwritten in any photo, and so do all of a playful font's.
bool hasHandwriting(const CellMap<CellReading>& cells, int least = 3);

/// What was read in each cell of a pictured grid.
struct GridReading {
    CellMap<CellReading> cells;
    /// Upright, from edge to edge.
    cv::Mat straightened;

    std::optional<Variant> variant{};

    int clearDigits() const;
    int cellsWithNotes() const;
    /// Whether it holds digits, rather than letters, larger numbers, shapes or nothing.
    bool looksLikeSudoku() const;
    /// Whether its digits alone prove that.
    bool isPlainlySudoku() const;
};

/// Cuts out the cells of a 9x9 lattice in a colour picture, turns them upright and classifies them.
GridReading readCells(const cv::Mat& picture, const Lattice& lattice);

} // namespace ninefold::picture
