#pragma once

#include "core/logic/deduction.h"

#include <stop_token>

namespace ninefold {

/// The least complex proof by the first kind of forcing chain that has any: Nishio, cell and unit,
/// dynamic, dynamic plus. The position must have no single. Nothing if stopped.
std::optional<Deduction> findForcingChain(const CandidateGrid& grid,
                                          const std::stop_token& stop = {});

} // namespace ninefold
