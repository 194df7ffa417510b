#pragma once

#include "core/board/grid.h"

#include <random>
#include <vector>

namespace ninefold::test {

inline Grid gridOf(std::string_view line) {
    return Grid::fromLine(line).value();
}

/// The example in Wikipedia's article on Sudoku.
inline Grid puzzleA() {
    return gridOf(
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
}

inline Grid solutionA() {
    return gridOf(
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179");
}

/// Built against brute force; from Wikipedia's article on Sudoku solving algorithms.
inline Grid puzzleB() {
    return gridOf(
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9");
}

/// Has no solution, and its textbook search does not end. From Peter Norvig's essay "Solving
/// Every Sudoku Puzzle".
inline Grid endlessGrid() {
    return gridOf(
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
}

/// By Arto Inkala. Every strategy needs hundreds of guesses.
inline Grid inkalasPuzzle() {
    return gridOf(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
}

/// Has many solutions, yet stalls a search by singles. From the same essay.
inline Grid stallingGrid() {
    return gridOf(
        ".....6....59.....82....8....45........3........6..3.54...325..6..................");
}

/// Beyond the scale, and beyond any one supposition.
inline Grid hardestGrid() {
    return gridOf(
        "..5...2.8...7.4..........3.2......9..31.....6..6.9.3....2156....8.2..1.5.......2.");
}

/// Puzzle A with one clue mistyped: nothing clashes, and there is no solution.
inline Grid mistypedA() {
    Grid grid = puzzleA();
    grid.set(Cell::at(5, 0), Digit(9));
    return grid;
}

/// Solution A less four cells that can be filled in two ways.
inline Grid twoSolutions() {
    Grid grid = solutionA();
    for (const Cell cell : {Cell::at(3, 5), Cell::at(3, 8), Cell::at(4, 5), Cell::at(4, 8)}) {
        grid.set(cell, std::nullopt);
    }
    return grid;
}

/// Seeded grids, the same with every standard library.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    template <typename Number>
    Number below(Number bound) {
        return static_cast<Number>(engine_() % static_cast<std::uint64_t>(bound));
    }
    Cell cell() { return Cell(below(cellCount)); }
    Digit digit() { return Digit(below(unitSize) + 1); }

    Grid solution();
    /// `count` clues of a solution.
    Grid solvable(int count);
    /// Solvable clues with one more that does not clash, but is seldom right.
    Grid mutated(int count);
    /// `count` digits anywhere, clashing or not.
    Grid scattered(int count);
    /// The same puzzle with its bands, stacks, lines and digits permuted, perhaps transposed.
    Grid shuffled(const Grid& grid);

private:
    std::vector<int> permutation(int size);
    std::vector<int> lineOrder();

    std::mt19937_64 engine_;
};

} // namespace ninefold::test
