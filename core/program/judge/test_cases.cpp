#include "core/program/judge/test_cases.h"

#include <algorithm>

namespace ninefold {
namespace {

/// One full grid, with blanks at cells written as row and column: 24 is r2c4.
Grid without(std::initializer_list<int> cells) {
    Grid grid = *Grid::fromLine(
        "348762951672591384159384276237956418816243795495178623784619532521437869963825147");
    for (const int cell : cells) {
        grid.set(Cell::at(cell / 10 - 1, cell % 10 - 1), std::nullopt);
    }
    return grid;
}

/// Adds a puzzle that takes about four billion placements in reading order, but under 500 when the
/// cell with the fewest candidates goes first. It is added four times, for both directions through
/// the cells and through the digits.
void addHard(std::vector<TestCase>& cases) {
    std::string line =
        "......1.2....9......................2..4......5..3..46.96.45..1..21..8...7.8..2.5";
    for (int direction = 0; direction < 2; ++direction) {
        for (int digits = 0; digits < 2; ++digits) {
            cases.push_back({Skill::GoodOrder, *Grid::fromLine(line)});
            for (char& cell : line) {
                cell = cell == '.' ? cell : static_cast<char>('1' + '9' - cell);
            }
        }
        std::ranges::reverse(line);
    }
}

} // namespace

std::vector<TestCase> testCases(bool withHard) {
    const auto grid = [](std::string_view line) { return *Grid::fromLine(line); };
    // Where order matters, a grid has one trap for digits that go up and one for those that go
    // down.
    std::vector<TestCase> cases{
        {Skill::Nothing, without({})},
        {Skill::FirstCell, without({11})},
        {Skill::EveryBox, without({17, 26, 43, 54, 68, 79, 81, 95})},
        {Skill::LastCell, without({99})},
        // Only the row decides; only the column; only the box, from all over it.
        {Skill::EveryUnit, without({11, 21, 85, 95})},
        {Skill::EveryUnit, without({14, 15, 57, 58})},
        {Skill::EveryUnit, without({22, 25, 62, 65, 33, 36, 73, 76})},
        {Skill::EveryUnit, without({23, 29, 73, 79, 62, 66, 72, 76})},
        {Skill::EveryUnit,
         grid("726834951519.6738.3489152764731528696.1.785..8523961472.46817.5187549623965723418")},
        // Two solutions.
        {Skill::Guess, without({12, 13, 72, 73})},
        // A single backtrack; then deeper ones, forwards, backwards, by columns and by boxes.
        {Skill::Backtrack, without({24, 26, 64})},
        {Skill::Backtrack, without({46, 47, 49, 61, 66, 67})},
        {Skill::Backtrack, without({22, 23, 31, 41, 42, 43, 52, 71, 82, 83})},
        // Even the cell with the fewest candidates leads astray.
        {Skill::Backtrack,
         grid("816934257259687431734...968327156894561849372498.7.615645...789173498526982765143")},
        {Skill::Backtrack,
         grid("4863275911926453877531982643278..9459145328765684791236492.37.823.78.4.987.9.4632")},
        // Ordinary puzzles, one with 52 solutions, and the empty grid.
        {Skill::WholePuzzle,
         grid(".83.49..6.4236......91..435.94...3....5..16.....7349..2.6....1....6.32474...9.5.3")},
        {Skill::WholePuzzle,
         grid(".4.....8..58..37.4.96......6.3..1.5....958....8...64...75.....69...64....6421..93")},
        {Skill::WholePuzzle,
         grid("5..1.......163..2......7.68.5.....49...97....2.9.6...38..2..3716.7318....32.....6")},
        {Skill::WholePuzzle,
         grid("53.86...28...32..14...5.8.6..5...1.9....16.78.1.....6....62...73...4...51..7...9.")},
        {Skill::WholePuzzle, Grid()},
    };
    if (withHard) {
        addHard(cases);
    }
    return cases;
}

Grid otherEasyGrid() {
    return *Grid::fromLine(
        "8169342572596874317345219683271568945618.9372498273615645312789173498526982765143");
}

} // namespace ninefold
