#include "core/picture/lattice.h"

#include <opencv2/imgproc.hpp>

namespace ninefold::picture {

Quad inOrder(Quad corners) {
    std::ranges::sort(corners, {}, [centre = centreOf(corners)](cv::Point2f corner) {
        return std::atan2(corner.y - centre.y, corner.x - centre.x);
    });
    std::ranges::rotate(corners, std::ranges::min_element(corners, {}, [](cv::Point2f corner) {
                            return corner.x + corner.y;
                        }));
    return corners;
}

double areaOf(const Quad& quad) {
    return cv::contourArea(quad);
}

cv::Point2f centreOf(const Quad& quad) {
    return (quad[0] + quad[1] + quad[2] + quad[3]) / 4;
}

bool contains(const Quad& quad, cv::Point2f point) {
    return cv::pointPolygonTest(quad, point, false) > 0;
}

Lattice::Lattice(const Quad& corners, int size) : size_(size) {
    const auto side = static_cast<float>(size);
    const Quad square{{{0, 0}, {side, 0}, {side, side}, {0, side}}};
    for (int down = 0; down <= size; ++down) {
        for (int across = 0; across <= size; ++across) {
            nodes_.emplace_back(across, down);
        }
    }
    cv::perspectiveTransform(nodes_, nodes_,
                             cv::getPerspectiveTransform(square.data(), corners.data()));
}

Quad Lattice::corners() const {
    return {node(0, 0), node(size_, 0), node(size_, size_), node(0, size_)};
}

double Lattice::pitch() const {
    return std::sqrt(areaOf(corners())) / size_;
}

cv::Point2f Lattice::at(float across, float down) const {
    const int top = cellAt(down);
    return along(top, across) + (along(top + 1, across) - along(top, across)) * (down - top);
}

cv::Point2f Lattice::along(int row, float across) const {
    const int left = cellAt(across);
    return node(left, row) + (node(left + 1, row) - node(left, row)) * (across - left);
}

void Lattice::shift(const std::function<cv::Point2f(int, int)>& offset) {
    std::vector<cv::Point2f> moved;
    for (int down = 0; down <= size_; ++down) {
        for (int across = 0; across <= size_; ++across) {
            const cv::Point2f by = offset(across, down);
            moved.push_back(at(across + by.x, down + by.y));
        }
    }
    nodes_ = std::move(moved);
}

double Lattice::bend() const {
    return cv::norm(nodes_, Lattice(corners(), size_).nodes_, cv::NORM_INF) /
           std::max(pitch(), 1.0);
}

cv::Mat Lattice::straighten(const cv::Mat& image, double scale, int side, int margin) const {
    const int length = size_ * side + 2 * margin;
    const auto placeOf = [=](int pixel) { return static_cast<float>(pixel - margin) / side; };
    // As at() does, but each line is followed only once.
    cv::Mat_<cv::Point2f> lines(size_ + 1, length);
    for (int row = 0; row <= size_; ++row) {
        for (int x = 0; x < length; ++x) {
            lines(row, x) = along(row, placeOf(x));
        }
    }
    cv::Mat_<cv::Point2f> map(length, length);
    for (int y = 0; y < length; ++y) {
        const float down = placeOf(y);
        const int top = cellAt(down);
        std::transform(lines[top], lines[top] + length, lines[top + 1], map[y],
                       [=](cv::Point2f above, cv::Point2f below) {
                           return (above + (below - above) * (down - top)) * scale;
                       });
    }
    // Repeating the picture's edge would make the grid's lines seem to go on.
    cv::Mat straight;
    cv::remap(image, straight, map, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
    cv::Mat isInside;
    cv::inRange(map, cv::Scalar(0, 0), cv::Scalar(image.cols - 1.001, image.rows - 1.001),
                isInside);
    straight.setTo(cv::mean(straight, isInside), ~isInside);
    return straight;
}

} // namespace ninefold::picture
