#pragma once

#include "core/board/puzzle.h"
#include "core/io/scan.h"
#include "core/picture/cell_reader.h"

namespace ninefold::picture {

/// The likeliest puzzle for the cells as read, or the likeliest with exactly one solution if that
/// is nearly as likely. An entry that looks nearly like the solution's digit is read as that. Sets
/// the scan's doubts; without exactly one solution, there always are some.
Puzzle correctByRules(const CellMap<CellReading>& cells, Scan& scan);

} // namespace ninefold::picture
