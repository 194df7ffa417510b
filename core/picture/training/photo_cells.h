#pragma once

#include "core/picture/network.h"

#include <QString>

#include <opencv2/core.hpp>

namespace ninefold::picture {

/// The cells of labelled photos, each time a little distorted.
class PhotoCells {
public:
    /// The folder's LABELS.tsv has a name, all the digits and perhaps the clues. Where it has no
    /// clues, `masks` has the start of the name and a `#` for each. A photo is left out unless
    /// `network` reads most of it, which shows that its grid was found.
    PhotoCells(const QString& folder, const QString& masks, const Network& network,
               std::uint64_t seed);

    /// A patch, and the kind of cell that it shows.
    std::pair<Patch, int> next();

private:
    struct Example {
        cv::Mat grid;
        cv::Point2d centre;
        float floor;
        int kind;
    };

    static std::vector<Example> examplesIn(const cv::Mat& grid, const QString& digits,
                                           const QString& clues);
    double between(double least, double most) { return random_.uniform(least, most); }

    std::vector<Example> examples_;
    cv::RNG random_;
};

} // namespace ninefold::picture
