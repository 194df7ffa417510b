#pragma once

#include "core/io/record.h"

namespace ninefold::picture {

/// Tells the answers and hint grids of a booklet or a page from its puzzles, which come first.
class AnswerFinder {
public:
    /// To be asked about each grid in turn.
    bool isAnswer(const FoundPuzzle& found);

private:
    std::vector<Grid> puzzles_;
};

} // namespace ninefold::picture
