#pragma once

#include "core/solver/answer.h"

#include <stop_token>

/// A solver short enough to check by eye. Each function returns nothing only if it was stopped.
namespace ninefold::plain {

std::optional<Answer> solve(const Grid& clues, const std::stop_token& stop = {});

/// The number of solutions, or `limit` if there are that many or more.
std::optional<std::uint64_t> countSolutions(const Grid& clues, std::uint64_t limit,
                                            const std::stop_token& stop = {});

} // namespace ninefold::plain
