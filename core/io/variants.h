#pragma once

#include "core/board/grid.h"

#include <QString>

namespace ninefold {

// All the checks that recognise a Sudoku variant. Read as classic, a variant would be a different
// puzzle, so each check throws ReadFailure.

/// Those that some format shows by its shape or by a flag.
enum class Variant : std::uint8_t { Killer, Jigsaw, Diagonal, Sukaku, LatinSquare };
QString nameOf(Variant variant);
[[noreturn]] void refuse(Variant variant);

/// For a key, a kind or a link's path, such as "cages" or "KillerSudoku".
void refuseIfNamesVariant(const QString& name);
/// For a field in which a format gives its kind, and which is not the classic one's.
[[noreturn]] void refuseKind(const QString& kind);
/// For a line of prose, such as "Sudoku X" or "杀手数独", and for a variant's JSON amid prose.
void refuseIfCaptionsVariant(const QString& caption);
void refuseIfHasVariantKey(std::string_view line);
/// For a puzzle's written rules. No list of words would cover them, but a puzzle that needs more
/// than the classic rules has several solutions without them.
void refuseIfNeedsRules(const Grid& clues, const QString& rules);
/// For a jigsaw's map: nine patches of nine equal digits.
void refuseIfRegionMap(const Grid& grid);

} // namespace ninefold
