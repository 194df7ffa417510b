#pragma once

#include <algorithm>
#include <functional>
#include <opencv2/core.hpp>

namespace ninefold::picture {

/// Clockwise, from the top left.
using Quad = std::array<cv::Point2f, 4>;

/// Puts four corners in that order.
Quad inOrder(Quad corners);
double areaOf(const Quad& quad);
cv::Point2f centreOf(const Quad& quad);
bool contains(const Quad& quad, cv::Point2f point);

/// Where the lines of a square grid cross in a picture. It bends with the paper.
class Lattice {
public:
    /// Flat, with `size` cells a side.
    Lattice(const Quad& corners, int size);

    int size() const { return size_; }
    Quad corners() const;
    /// A cell's side in the picture, on average.
    double pitch() const;
    /// The picture's point for a place measured in cells, also outside the grid.
    cv::Point2f at(float across, float down) const;

    /// Moves each crossing by what `offset` says, in cells.
    void shift(const std::function<cv::Point2f(int across, int down)>& offset);
    /// How far, in cells, the farthest crossing is from where a flat grid would have it.
    double bend() const;

    /// The grid with `side` pixels a cell and `margin` around it, from an image that is the picture
    /// at `scale`.
    cv::Mat straighten(const cv::Mat& image, double scale, int side, int margin) const;

private:
    int cellAt(float place) const { return std::clamp(static_cast<int>(place), 0, size_ - 1); }
    cv::Point2f along(int row, float across) const;
    const cv::Point2f& node(int across, int down) const {
        return nodes_[down * (size_ + 1) + across];
    }

    int size_;
    std::vector<cv::Point2f> nodes_;
};

} // namespace ninefold::picture
