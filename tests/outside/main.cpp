#include "core/solver/solver.h"

#include <iostream>

int main(int argc, char* argv[]) {
    const auto clues = ninefold::Grid::fromLine(argc > 1 ? argv[1] : "");
    const auto answer = clues ? ninefold::Solver().solve(*clues) : std::nullopt;
    const bool isSolved = answer && ninefold::isSolvable(answer->verdict);
    std::cout << (isSolved ? answer->solution.toLine() : "no solution") << '\n';
}
