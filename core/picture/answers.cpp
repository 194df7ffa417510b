#include "core/picture/answers.h"

#include "core/board/pattern.h"
#include "core/solver/solver.h"

#include <algorithm>

namespace ninefold::picture {

// Answers are small, so a few of their digits may be misread.
bool AnswerFinder::isAnswer(const FoundPuzzle& found) {
    const Grid digits = found.puzzle.digits();
    const bool isFull = digits.filledCount() >= cellCount - 6;
    const bool isUnsound = Solver().check(found.puzzle.clues) != Verdict::Unique;
    const auto belongsTo = [&](const Grid& clues) {
        const auto agreeing = std::ranges::count_if(
            allCells, [&](Cell cell) { return clues[cell] && clues[cell] == digits[cell]; });
        const auto overClues =
            std::ranges::count_if(allCells, [&](Cell cell) { return clues[cell] && digits[cell]; });
        // Some booklets print only what goes into the blanks, or the order in which to fill them.
        const bool fillsBlanks =
            overClues <= 1 && digits.filledCount() >= fewestClues &&
            (isUnsound || digits.filledCount() + clues.filledCount() >= cellCount - 3);
        return clues.filledCount() >= fewestClues &&
               (fillsBlanks || (isFull && agreeing >= clues.filledCount() - 3));
    };
    // A full grid that someone has written in is their game.
    const bool isAllPrint = isFull && found.puzzle.clues.filledCount() > cellCount * 3 / 4;
    if ((isAllPrint && !puzzles_.empty()) || std::ranges::any_of(puzzles_, belongsTo)) {
        return true;
    }
    if (!isAllPrint) {
        puzzles_.push_back(found.puzzle.clues);
    }
    return false;
}

} // namespace ninefold::picture
