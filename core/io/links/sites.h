#pragma once

#include "core/board/puzzle.h"

#include <QString>

/// How the sites that share puzzles pack them. Each reader takes the rest of a line, from where the
/// packed data starts, and throws ReadFailure.
namespace ninefold::sites {

/// Packed JSON, which SudokuPad takes too.
Puzzle readFPuzzles(const QString& rest);
QString packForFPuzzles(const Puzzle& puzzle);

/// A character for each clue and the blanks after it. On SudokuPad, options may follow.
Puzzle readCompactCode(const QString& rest);

/// Two characters a cell, after a mark such as "S9B", or else with none.
Puzzle readSudokuWiki(const QString& rest);
QString packForSudokuWiki(const Puzzle& puzzle);

/// After "SCv7_32_".
Puzzle readSudokuCoach(const QString& rest);

} // namespace ninefold::sites
