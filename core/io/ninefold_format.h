#pragma once

#include "core/board/puzzle.h"

#include <QByteArray>

namespace ninefold {

/// The version of `.ninefold` that is written, and the newest that is read.
inline constexpr int ninefoldFormatVersion = 1;

std::string toNinefold(const Puzzle& puzzle);

/// Throws ReadFailure.
Puzzle fromNinefold(const QByteArray& json);

} // namespace ninefold
