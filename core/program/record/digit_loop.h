#pragma once

#include "core/program/record/trace.h"

#include <optional>

namespace ninefold {

/// The heart of a solver, by sites.
struct DigitLoop {
    /// The loop that tries digits in a cell.
    int loop;
    /// The recursive call in it; -1 if the solver has none.
    int call;
};

std::optional<DigitLoop> findDigitLoop(const Trace& trace);

/// The first event at which that loop runs out, and the loop around it goes on to another cell.
std::optional<int> findMovingOn(const Trace& trace, const DigitLoop& digits);

/// Whether the site's text has a call of the function.
bool calls(const Site& site, const QString& function);

} // namespace ninefold
