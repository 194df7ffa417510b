#pragma once

#include "core/board/puzzle.h"

#include <QFlags>
#include <QStringList>

namespace ninefold {

/// A format that Ninefold writes. Each has a row in the table of formats.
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
    OpenSudoku,
    PencilMarks,
    SudokuPad,
    SudokuWiki,
    SudokuExchange,
};

inline constexpr auto allFormats =
    detail::numbered<Format, static_cast<int>(Format::SudokuExchange) + 1>();

constexpr bool isLink(Format format) {
    return format >= Format::SudokuPad;
}

/// The parts of a game that a format may have no place for.
enum class WorkPart : std::uint8_t { Entries = 1, Notes = 2, CornerMarks = 4, Colours = 8 };
Q_DECLARE_FLAGS(WorkParts, WorkPart)
inline constexpr WorkParts entriesAndNotes{WorkPart::Entries, WorkPart::Notes};
inline constexpr WorkParts allWorkParts{WorkPart::Entries, WorkPart::Notes, WorkPart::CornerMarks,
                                        WorkPart::Colours};

/// The name on the command line.
std::string_view nameOf(Format format);
/// The name in menus and dialogs.
QString titleOf(Format format);
/// The usual end of a file's name, without the dot.
QString suffixOf(Format format);
/// Whether a file can hold more than one puzzle.
bool holdsSeveral(Format format);
/// What the puzzle has, and the format cannot hold.
WorkParts partsLeftOut(Format format, const Puzzle& puzzle);
/// "entries", "notes" and so on.
QStringList namesOf(WorkParts parts);

} // namespace ninefold
