#pragma once

#include "core/program/source/site.h"
#include "core/program/source/tokens.h"

#include <string>

namespace ninefold {

/// A program with calls to the recorder in it, on the lines that it had before.
struct Instrumented {
    std::string source;
    std::vector<Site> sites;
};

/// Adds the hooks of resources/runtime to C, C++, Java or JavaScript:
///
///     board[r][c] = d;    at(7); offer(7, board); board[r][c] = d; wrote(7);
///     if (a && b)         if (test(8, a) && test(9, b))
///     for (int d = …) S   run = begin(1); for (int d = …) { next(1, run, d); S } end(1, run);
///
/// Code that it does not understand is left as it is, and may even fail to compile.
Instrumented instrument(const SourceTokens& tokens);

} // namespace ninefold
