// Usage: bench-setting CORPUS...
// Times the filling of the corpora's patterns, the advice while a puzzle is typed, and practice.
#include "core/logic/generator.h"
#include "core/logic/hint_order.h"
#include "core/logic/practice.h"
#include "core/logic/setting.h"
#include "tests/bench/measure.h"

#include <span>

using namespace ninefold;
using namespace ninefold::bench;

namespace {

void timeFilling(const std::vector<Grid>& puzzles, int clues) {
    std::vector<double> times;
    for (const Grid& puzzle : puzzles) {
        if (puzzle.filledCount() == clues && times.size() < 51) {
            times.push_back(millisecondsOf([&] {
                findPuzzle({.pattern = patternOf(puzzle), .symmetry = Symmetry::None},
                           times.size());
            }));
        }
    }
    if (!times.empty()) {
        report("filling " + std::to_string(clues) + " cells, median of " +
                   std::to_string(times.size()),
               percentile(times, 0.5), "ms");
    }
}

void timeAdvice(std::span<const Grid> puzzles) {
    std::vector<double> times;
    for (const Grid& puzzle : puzzles) {
        Grid typed;
        for (const Cell cell : patternOf(puzzle)) {
            typed.set(cell, puzzle[cell]);
            times.push_back(millisecondsOf([&] { adviseOn(typed, Solver()); }));
        }
    }
    report("advice after each clue: median", percentile(times, 0.5), "ms");
    report("advice after each clue: greatest", percentile(times, 1), "ms");
}

void timePractice() {
    std::vector<double> times;
    std::pair<double, std::string_view> slowest;
    for (const std::string_view technique : hintTechniques()) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            times.push_back(millisecondsOf([&] { findExercise(technique, seed); }));
            slowest = std::max(slowest, {times.back(), technique});
        }
    }
    report("a practice position: median", percentile(times, 0.5), "ms");
    report("a practice position: greatest, " + std::string(slowest.second), slowest.first, "ms");
}

} // namespace

int main(int argc, char* argv[]) {
    std::vector<Grid> puzzles;
    for (const char* path : std::span(argv, argc).subspan(1)) {
        std::ifstream file(path);
        for (std::string line; std::getline(file, line);) {
            if (const auto clues = Grid::fromLine(line.substr(0, cellCount))) {
                puzzles.push_back(*clues);
            }
        }
    }
    if (puzzles.size() < 100) {
        std::cerr << "Usage: bench-setting CORPUS...\n";
        return 2;
    }
    for (const int clues : {24, 22, 20}) {
        timeFilling(puzzles, clues);
    }
    timeAdvice(std::span(puzzles).first(100));
    timePractice();
}
