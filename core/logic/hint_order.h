#pragma once

#include "core/logic/path.h"

#include <span>
#include <string_view>

namespace ninefold {

// Hints take the techniques in an order of their own: as a person finds them easiest.

/// The English names of the techniques that hints use, in that order. A few of the scale's are not
/// listed, since hints hardly ever come to them.
std::span<const std::string_view> hintTechniques();

/// The easiest deduction. See nextDeduction(), which it ends in.
std::optional<Deduction> easiestDeduction(const CandidateGrid& grid, const Answer& answer,
                                          const std::stop_token& stop = {});
/// The same, but it gives up after this place in hintTechniques(), if that is ALS-XZ or earlier.
std::optional<Deduction> easiestUpTo(std::size_t last, const CandidateGrid& grid,
                                     const Answer& answer, const std::stop_token& stop = {});

/// For each technique up to ALS-XZ, enough steps to show all that it can conclude. With none, the
/// easiest deduction.
std::vector<Deduction> allDeductions(const CandidateGrid& grid, const Answer& answer,
                                     const std::stop_token& stop = {});

} // namespace ninefold
