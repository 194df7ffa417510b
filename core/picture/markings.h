#pragma once

#include "core/io/variants.h"

#include <opencv2/core.hpp>

namespace ninefold::picture {

/// The variant that a straightened grid's lines, colours and sums show, if any. It may be in any of
/// its four turns. `hasClues` says that it has digits enough for a classic puzzle.
std::optional<Variant> variantDrawnIn(const cv::Mat& straightened, bool hasClues);

} // namespace ninefold::picture
