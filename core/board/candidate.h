#pragma once

#include "core/board/digit_set.h"
#include "core/board/geometry.h"

namespace ninefold {

/// A digit that a cell may yet hold.
struct Candidate {
    Cell cell{};
    Digit digit{};

    auto operator<=>(const Candidate&) const = default;
};

} // namespace ninefold
