#include "core/picture/cell_image.h"

#include <numbers>
#include <opencv2/imgproc.hpp>

namespace ninefold::picture {
namespace {

/// The pixels at least `inset` from each side.
std::vector<cv::Vec3f> middleOf(const cv::Mat& image, int inset) {
    const cv::Mat_<cv::Vec3b> middle =
        image(cv::Rect(inset, inset, image.cols - 2 * inset, image.rows - 2 * inset));
    return {middle.begin(), middle.end()};
}

cv::Vec3f medianOf(std::vector<cv::Vec3f> pixels) {
    cv::Vec3f median;
    const auto half = pixels.begin() + std::ssize(pixels) / 2;
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::nth_element(pixels, half, {},
                                 [channel](const cv::Vec3f& pixel) { return pixel[channel]; });
        median[channel] = (*half)[channel];
    }
    return median;
}

cv::Vec3f farthestFrom(const cv::Vec3f& ground, std::vector<cv::Vec3f> pixels, int count) {
    std::ranges::nth_element(
        pixels, pixels.begin() + count, std::greater(),
        [&](const cv::Vec3f& pixel) { return (pixel - ground).dot(pixel - ground); });
    cv::Vec3f sum;
    for (int i = 0; i < count; ++i) {
        sum += pixels[i];
    }
    return sum / count;
}

} // namespace

cv::Mat straightGridOf(const cv::Mat& picture, const Lattice& lattice) {
    // Sampling a much larger picture would skip pixels, and keep their noise.
    const double scale = std::min(cellSide * 1.2 / lattice.pitch(), 1.0);
    cv::Mat shrunk = picture;
    if (scale < 1) {
        cv::resize(picture, shrunk, {}, scale, scale, cv::INTER_AREA);
    }
    return lattice.straighten(shrunk, scale, cellSide, gridMargin);
}

// Any puzzle has a dozen digits. A sparser grid still needs a floor above its noise.
float contrastFloorOf(std::vector<float> contrasts) {
    std::ranges::sort(contrasts, std::greater());
    return std::max({contrasts[11] / 2, contrasts[0] / 4, 8.0F});
}

CellImage::CellImage(const cv::Mat& square) {
    cv::Mat small;
    cv::resize(square, small, {patchSide, patchSide}, 0, 0, cv::INTER_AREA);
    ground_ = medianOf(middleOf(small, 5));
    // A thin stroke shows its true colour only at the full size.
    ink_ = farthestFrom(ground_, middleOf(square, 14), 24);

    const cv::Vec3f towardsInk = farthestFrom(ground_, middleOf(small, 7), 10) - ground_;
    const auto length = static_cast<float>(cv::norm(towardsInk));
    contrast_ = length / std::numbers::sqrt3_v<float>;
    // With no ink at all, darkness counts as ink.
    const cv::Vec3f direction =
        length > 1 ? towardsInk / length / std::numbers::sqrt3_v<float> : cv::Vec3f::all(-1.0F / 3);
    std::ranges::transform(middleOf(small, 0), depths_.begin(), [&](const cv::Vec3f& pixel) {
        return (pixel - ground_).dot(direction);
    });
}

Patch CellImage::patch(float floor) const {
    const float scale = std::max({contrast_, floor, 1.0F});
    Patch patch;
    std::ranges::transform(depths_, patch.begin(),
                           [scale](float depth) { return std::clamp(depth / scale, -1.0F, 1.5F); });
    return patch;
}

} // namespace ninefold::picture
