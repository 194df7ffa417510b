#include "ui/storage/kept_state.h"

#include "core/board/pattern.h"
#include "ui/storage/autosaver.h"

#include <algorithm>

namespace ninefold {
namespace {

// Steps past the limit are merged into one, so that Undo still reaches the start of the game.
void limitHistory(DocumentState& state) {
    const QList<UndoStep> all = state.steps;
    const qsizetype first = std::max<qsizetype>(state.stepsDone - keptSteps, 0);
    state.steps = all.mid(first, state.stepsDone - first + keptSteps);
    state.stepsDone -= first;
    qsizetype start = first;
    while (start > 0 && all[start - 1].other.clues == all[first].other.clues &&
           !all[start].seconds) {
        --start;
    }
    if (start < first && !all[start].seconds) {
        state.steps.first() = {all[start].other, Autosaver::tr("Earlier Moves")};
    }
}

} // namespace

KeptPuzzle toKeep(KeptPuzzle kept) {
    DocumentState& state = kept.state;
    const Puzzle own = state.withOwnMoves();
    while (state.puzzle.revealed != own.revealed) {
        state.undo();
    }
    // A title may have been given since.
    if (state.puzzle != own) {
        state.edit(own, Autosaver::tr("Title"));
    }
    limitHistory(state);
    return kept;
}

bool belongsOnList(const DocumentState& state) {
    // Holding Undo can empty a board. It stays on the list, so that Redo can bring the puzzle back.
    const auto isPuzzle = [](const UndoStep& step) {
        return step.other.clues.filledCount() >= fewestClues;
    };
    return state.shouldAutosave &&
           (!state.puzzle.looksLike({}) || std::ranges::any_of(state.steps, isPuzzle));
}

} // namespace ninefold
