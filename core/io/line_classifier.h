#pragma once

#include "core/io/read_error.h"

#include <optional>
#include <string_view>

namespace ninefold {

enum class LineKind : std::uint8_t {
    Blank,
    /// A comment, a caption or a count.
    Prose,
    /// Meant as one row of a grid.
    Row,
    /// Meant as a whole puzzle.
    Puzzle,
};

struct ClassifiedLine {
    LineKind kind = LineKind::Prose;
    /// One character a cell, as Grid::fromLine takes them.
    std::string cells{};
    bool spaced = false;
    /// Set when a Row or Puzzle cannot be read.
    std::optional<ReadError> error{};
};

ClassifiedLine classifyLine(std::string_view text, qint64 number);

} // namespace ninefold
