#include "ui/play/game_result.h"

#include "core/game/best_time.h"
#include "core/words/words.h"
#include "ui/storage/best_times.h"

namespace ninefold {
namespace {

FinishedGame finishedGameIn(const Document& document) {
    const DocumentState& state = document.state();
    const std::vector<Puzzle> past = state.earlierStates();
    const bool wasClockReset = std::any_of(
        state.steps.begin(), state.steps.begin() + state.stepsDone,
        [](const UndoStep& step) { return step.seconds && !step.other.entries.isEmpty(); });
    return {cellCount - state.puzzle.clues.filledCount(), document.secondsPlayed(), state.hintsUsed,
            state.wasSolutionSeen,
            !wasClockReset && !past.empty() && past.back().entries.isEmpty()};
}

} // namespace

void GameResult::record(const Document& game, Level level) {
    if (const FinishedGame finished = finishedGameIn(game); finished.beats(best_times::at(level))) {
        best_times::set(level, *finished.qualifyingTime());
    }
}

QStringList GameResult::report(const Document& game, std::optional<Level> level) {
    const FinishedGame finished = finishedGameIn(game);
    QStringList lines{finished.hintsUsed == 0
                          ? tr("You used no hints.")
                          : tr("Hints and checks used: %1.").arg(finished.hintsUsed)};
    if (finished.wasSolutionSeen) {
        lines << tr("You had seen the solution.");
    }
    if (!level) {
        return lines;
    }
    if (finished.blanks < FinishedGame::fewestBlanks) {
        return lines << tr("A best time takes a puzzle with at least %1 blanks.")
                            .arg(FinishedGame::fewestBlanks);
    }
    const auto best = best_times::at(*level);
    if (!best) {
        return lines;
    }
    return lines << (finished.qualifyingTime() == best
                         ? tr("That is your best time without help at the level %1.")
                               .arg(Words::of(*level))
                         : tr("Your best time without help at the level %1: %2.")
                               .arg(Words::of(*level), Words::duration(*best)));
}

} // namespace ninefold
