#pragma once

#include "core/board/cell_set.h"

#include <QByteArray>

namespace ninefold {

/// How a puzzle was read from a picture, for a person to check it.
struct Scan {
    /// The grid straightened, from edge to edge, as a JPEG. Empty if it was not kept.
    QByteArray image{};
    CellSet doubtful{};
    /// Those of the doubtful cells where the rules overruled the likeliest reading.
    CellSet changed{};

    bool operator==(const Scan&) const = default;
};

} // namespace ninefold
