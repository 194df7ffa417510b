#pragma once

#include <QPainterPath>

#include <opencv2/core.hpp>

namespace ninefold::picture {

/// The line that a pen follows in one of the usual ways to write a digit, never twice the same.
/// It is centred, and about 1 high. Fonts have few of these ways.
QPainterPath penStrokesOf(int digit, cv::RNG& random);

} // namespace ninefold::picture
