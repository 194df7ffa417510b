#pragma once

#include "core/program/judge/runner.h"

namespace ninefold {

/// The rules that a program was written for, by trying the easiest grids. A program with a bug is
/// known by how much of the grid comes back. Throws CannotRun if it can be built for none.
Rules recogniseRules(Runner& runner);

} // namespace ninefold
