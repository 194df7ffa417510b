#pragma once

#include "core/board/conflicts.h"

namespace ninefold {

enum class Verdict : std::uint8_t {
    /// A digit stands twice in a unit.
    Conflict,
    /// Nothing clashes, yet there is no solution.
    None,
    Unique,
    Multiple,
};

/// "conflict", "none", "unique" or "multiple".
constexpr std::string_view nameOf(Verdict verdict) {
    constexpr std::array<std::string_view, 4> names{"conflict", "none", "unique", "multiple"};
    return names[static_cast<std::size_t>(verdict)];
}

constexpr bool isSolvable(Verdict verdict) {
    return verdict == Verdict::Unique || verdict == Verdict::Multiple;
}

/// The verdict on clues whose solutions were counted up to two or more.
inline Verdict verdictFor(const Grid& clues, std::uint64_t solutions) {
    if (solutions == 0) {
        return hasConflict(clues) ? Verdict::Conflict : Verdict::None;
    }
    return solutions == 1 ? Verdict::Unique : Verdict::Multiple;
}

/// The solver's result for one puzzle.
struct Answer {
    Verdict verdict = Verdict::None;
    /// The smallest solution read as an 81-digit number; blank if there is none.
    Grid solution{};

    bool operator==(const Answer&) const = default;
};

} // namespace ninefold
