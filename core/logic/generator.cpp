#include "core/logic/generator.h"

#include "core/logic/hint_order.h"
#include "core/logic/pattern_filler.h"
#include "core/logic/practice.h"
#include "core/logic/stored_puzzles.h"
#include "core/solver/solver.h"

#include <algorithm>

namespace ninefold {
namespace {

Grid dig(RandomGrids& random, Symmetry symmetry, Rating ceiling) {
    // Few puzzles stay easy when all possible clues are removed, so easy ones are rated after
    // each removal.
    const bool ratesAsItGoes = ceiling <= Rating::lowestOf(Level::Hard);
    Grid clues = random.solution();
    for (const Cell cell : random.shuffled(allCells)) {
        const CellSet orbit = orbitOf(CellSet(cell), symmetry);
        if (orbit.first() != cell) {
            continue;
        }
        const Grid fewer = withoutCells(clues, orbit);
        if (Solver().check(fewer) == Verdict::Unique &&
            (!ratesAsItGoes || grade(fewer, ceiling).rating < ceiling)) {
            clues = fewer;
        }
    }
    return clues;
}

bool isRatedWithin(const Grid& clues, std::pair<Rating, Rating> ratings,
                   const std::stop_token& stop) {
    // The quick pass knows no forcing chains.
    const bool isQuick = ratings.second.tenths() <= Rating::beyond().tenths();
    const Rating rating = grade(clues, isQuick ? ratings.second : Rating::nested(), stop).rating;
    return rating >= ratings.first && rating < ratings.second && !stop.stop_requested();
}

bool meets(const Grid& clues, const PuzzleRequest& request, bool isStored,
           const std::stop_token& stop) {
    return (!request.ratings || isRatedWithin(clues, *request.ratings, stop)) &&
           (request.technique.empty() ||
            findStepBy(request.technique, clues, !request.ratings && !isStored, stop));
}

} // namespace

std::pair<Rating, Rating> ratingsOf(Level level) {
    return {Rating::lowestOf(level),
            level == Level::Expert
                ? Rating::beyond()
                : Rating::lowestOf(allLevels[static_cast<std::size_t>(level) + 1])};
}

std::optional<Grid> generatePuzzle(const GeneratorOptions& recipe, std::uint64_t index,
                                   const std::stop_token& stop) {
    const auto ratings = ratingsOf(recipe.level);
    for (RandomGrids random(recipe.seed, index); !stop.stop_requested();) {
        if (const Grid clues = dig(random, recipe.symmetry, ratings.second);
            isRatedWithin(clues, ratings, stop)) {
            return clues;
        }
    }
    return std::nullopt;
}

std::optional<Grid> findPuzzle(const PuzzleRequest& request, std::uint64_t index,
                               const std::stop_token& stop) {
    // Enough for any common kind. After that, every other try is with a stored puzzle.
    constexpr int freshTries = 60;
    const auto deadline = std::chrono::steady_clock::now() + request.patience;
    RandomGrids random(request.seed, index);
    const std::vector<Grid> stored = storedPuzzlesFor(request.technique);
    std::optional<PatternFiller> filler;
    if (request.pattern) {
        const CellSet pattern = orbitOf(*request.pattern, request.symmetry);
        if (!mayHavePuzzle(pattern)) {
            return std::nullopt;
        }
        filler.emplace(pattern, random, stop);
    }
    for (int tries = 0; !stop.stop_requested() && std::chrono::steady_clock::now() < deadline;
         ++tries) {
        const bool isStored = !filler && tries >= freshTries && tries % 2 == 0 && !stored.empty();
        std::optional<Grid> clues;
        if (filler) {
            clues = filler->step();
        } else if (isStored) {
            clues = random.disguised(stored[random.below(stored.size())]);
        } else {
            clues = dig(random, request.symmetry,
                        request.ratings ? request.ratings->second : Rating::nested());
        }
        if (clues && orbitOf(patternOf(*clues), request.symmetry) == patternOf(*clues) &&
            meets(*clues, request, isStored, stop)) {
            return clues;
        }
    }
    return std::nullopt;
}

} // namespace ninefold
