#pragma once

#include "core/board/pattern.h"
#include "core/logic/rating.h"

#include <chrono>
#include <stop_token>

namespace ninefold {

/// What kind of puzzle to generate. Equal options give equal puzzles.
struct GeneratorOptions {
    Level level = Level::Medium;
    Symmetry symmetry = Symmetry::Rotational;
    std::uint64_t seed = 0;
};

/// Puzzle number `index` of the endless series for these options, the same on every platform. It
/// has exactly one solution and rates below 7.5. Nothing if stopped.
std::optional<Grid> generatePuzzle(const GeneratorOptions& recipe, std::uint64_t index,
                                   const std::stop_token& stop = {});

/// A kind of puzzle that there may be none of.
struct PuzzleRequest {
    /// From the first rating up to, but not including, the second.
    std::optional<std::pair<Rating, Rating>> ratings{};
    /// One of hintTechniques(), which its hints must use. With no ratings, they seldom use a harder
    /// one.
    std::string_view technique{};
    /// The cells of the clues. The symmetry adds to them.
    std::optional<CellSet> pattern{};
    Symmetry symmetry = Symmetry::Rotational;
    std::uint64_t seed = 0;
    std::chrono::milliseconds patience{5000};
};

/// The ratings of a new puzzle at this level.
std::pair<Rating, Rating> ratingsOf(Level level);

/// As generatePuzzle(). Nothing also when its patience runs out.
std::optional<Grid> findPuzzle(const PuzzleRequest& request, std::uint64_t index,
                               const std::stop_token& stop = {});

} // namespace ninefold
