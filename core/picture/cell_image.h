#pragma once

#include "core/picture/lattice.h"
#include "core/picture/network.h"

#include <opencv2/core.hpp>

namespace ninefold::picture {

/// A cell's side in a straightened grid, and that of the square cut out around it.
inline constexpr int cellSide = 58;
inline constexpr int cutSide = 2 * patchSide;
/// Around a straightened grid: room for the oversize and the shifts of a cut.
inline constexpr int gridMargin = 8;

/// The 9x9 lattice's part of a colour picture, with cells of cellSide.
cv::Mat straightGridOf(const cv::Mat& picture, const Lattice& lattice);
/// The least contrast to scale a patch by, given those of all the grid's cells.
float contrastFloorOf(std::vector<float> contrasts);

/// One cell's background colour, ink colour and contrast, and a patch of it scaled by that
/// contrast.
class CellImage {
public:
    /// `square` has three channels of bytes, and sides of cutSide.
    explicit CellImage(const cv::Mat& square);

    const cv::Vec3f& ground() const { return ground_; }
    const cv::Vec3f& ink() const { return ink_; }
    /// From 0 to 255.
    float contrast() const { return contrast_; }

    /// Scaled by its own contrast, but never by less than `floor`: a smudge must stay faint.
    Patch patch(float floor) const;

private:
    cv::Vec3f ground_;
    cv::Vec3f ink_;
    float contrast_ = 0;
    Patch depths_{};
};

} // namespace ninefold::picture
