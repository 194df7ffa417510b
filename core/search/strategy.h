#pragma once

#include "core/board/position.h"

namespace ninefold {

/// How a search picks its next cell and the digits to try there.
enum class Strategy : std::uint8_t {
    /// The first empty cell; 1 to 9, rejecting clashes. The Nowcoder HJ44 solution.
    Textbook,
    /// The first empty cell; only digits that fit. The Baekjoon 2580 solution.
    Candidates,
    /// The first cell with the fewest candidates.
    Fewest,
    /// A naked single, else a hidden single, else as Fewest.
    Propagate,
};

inline constexpr std::array allStrategies{Strategy::Textbook, Strategy::Candidates,
                                          Strategy::Fewest, Strategy::Propagate};

/// The name on the command line.
std::string_view nameOf(Strategy strategy);

/// A strategy's decision for one call of the search.
struct Choice {
    /// The digits to try, some of which may clash.
    DigitSet digits{};
    Cell cell{};
    /// For a hidden single, the unit where its digit has no other place.
    std::optional<Unit> hiddenIn{};

    bool operator==(const Choice&) const = default;
};

/// Whether the strategy takes the empty cells in reading order, whatever they hold.
constexpr bool followsReadingOrder(Strategy strategy) {
    return strategy == Strategy::Textbook || strategy == Strategy::Candidates;
}

/// The choice of a strategy that does not follow reading order. The grid must not be full.
Choice chooseByCandidates(Strategy strategy, const Position& position);

} // namespace ninefold
