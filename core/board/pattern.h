#pragma once

#include "core/board/cell_set.h"
#include "core/board/grid.h"

namespace ninefold {

/// No puzzle with fewer has exactly one solution.
inline constexpr int fewestClues = 17;

/// What leaves the pattern of clues as it is: nothing, a half turn, a quarter turn, a reflection
/// from left to right, or one in the diagonal from r1c1.
enum class Symmetry : std::uint8_t { None, Rotational, Quarter, Mirror, Diagonal };

inline constexpr std::array allSymmetries{Symmetry::None, Symmetry::Rotational, Symmetry::Quarter,
                                          Symmetry::Mirror, Symmetry::Diagonal};

/// The name on the command line.
std::string_view nameOf(Symmetry symmetry);

/// The cells, and all that the symmetry takes them to.
CellSet orbitOf(CellSet cells, Symmetry symmetry);
/// The cell, and all that it is taken to by the turns and reflections that the pattern has.
CellSet orbitWithin(CellSet pattern, Cell cell);
/// The cells that have a digit.
CellSet patternOf(const Grid& grid);
Grid withoutCells(Grid grid, CellSet cells);
/// The blanks that would need a clue for the pattern of clues to be symmetric, in whichever way
/// needs fewest: a half turn, a mirror or a diagonal. Empty if it is symmetric already.
CellSet gapsInSymmetry(const Grid& clues);

} // namespace ninefold
