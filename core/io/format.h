#pragma once

#include "core/board/puzzle.h"

#include <QString>

namespace ninefold {

/// A format that Ninefold writes.
enum class Format : std::uint8_t { Judge, Grid, Line, Ninefold };

inline constexpr std::array allFormats{Format::Judge, Format::Grid, Format::Line, Format::Ninefold};

/// The name on the command line.
std::string_view nameOf(Format format);

/// The usual end of a file's name, without the dot.
QString suffixOf(Format format);

/// Whether a file of this format would give back all of the puzzle.
bool keepsAllOf(Format format, const Puzzle& puzzle);

/// One puzzle as UTF-8 text that ends in a newline.
std::string formatPuzzle(const Puzzle& puzzle, Format format);

} // namespace ninefold
