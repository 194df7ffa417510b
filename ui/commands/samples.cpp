#include "ui/commands/samples.h"

#include "core/io/puzzle_file.h"

namespace ninefold {

std::vector<Puzzle> Samples::all() {
    const auto sample = [](const QString& file, const QString& title) {
        Puzzle puzzle = std::get<LoadedPuzzle>(loadFile(":/samples/" + file)).puzzle;
        puzzle.title = title.toStdString();
        return puzzle;
    };
    return {
        sample("first-steps.txt", tr("First steps: backtracking in half a minute")),
        sample("warm-up.txt", tr("Warm-up: short enough to watch to the end")),
        sample("easy.txt", tr("Easy: some cell always has one candidate")),
        sample("medium.txt", tr("Medium: needs hidden singles")),
        sample("hard.txt", tr("Hard: every strategy has to guess")),
        sample("expert.txt", tr("Expert: takes a large wing, or many wrong guesses")),
        sample("propagation.txt", tr("Propagation: looking ahead saves guesses")),
        sample("textbook-trap.txt", tr("Textbook trap: over a billion steps in reading order")),
    };
}

} // namespace ninefold
