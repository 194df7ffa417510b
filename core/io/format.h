#pragma once

#include "core/board/puzzle.h"

#include <QString>

namespace ninefold {

/// A format that Ninefold writes.
enum class Format : std::uint8_t {
    Ninefold,
    Judge,
    Grid,
    Line,
    Framed,
    Sdk,
    Ss,
    Csv,
    Json,
    Ipuz,
    OpenSudoku
};

inline constexpr std::array allFormats{
    Format::Ninefold, Format::Judge, Format::Grid, Format::Line, Format::Framed,    Format::Sdk,
    Format::Ss,       Format::Csv,   Format::Json, Format::Ipuz, Format::OpenSudoku};

/// The name on the command line.
std::string_view nameOf(Format format);
/// The name in menus and dialogs.
QString titleOf(Format format);
/// The usual end of a file's name, without the dot.
QString suffixOf(Format format);
/// Whether a file can hold more than one puzzle.
bool holdsSeveral(Format format);

} // namespace ninefold
