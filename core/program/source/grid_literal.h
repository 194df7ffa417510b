#pragma once

#include "core/board/grid.h"
#include "core/program/source/tokens.h"

#include <string>

namespace ninefold {

/// The source with `grid` in place of each puzzle that is written out in it, with the same spelling
/// of blanks and on the same lines. Nothing if it has no puzzle.
std::optional<std::string> withGridLiteral(const SourceTokens& tokens, const Grid& grid);

} // namespace ninefold
