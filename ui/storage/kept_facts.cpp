#include "ui/storage/kept_facts.h"

#include "core/game/progress.h"
#include "core/logic/path.h"
#include "core/solver/solver.h"
#include "core/words/words.h"

#include <QLocale>

namespace ninefold {

KeptFacts KeptFacts::of(const KeptPuzzle& kept) {
    const DocumentState& state = kept.state;
    const Puzzle& puzzle = state.puzzle;
    const bool hasTitle = !puzzle.title.empty();
    KeptFacts facts{puzzle, hasTitle ? state.name() : state.sourceName(),
                    hasTitle ? state.sourceName() : QString(),
                    Words::clues(puzzle.clues.filledCount()),
                    ninefold::isSolved(puzzle) && !puzzle.revealed};
    if (facts.isSolved) {
        facts.progress = tr("Solved in %1").arg(Words::duration(kept.secondsPlayed));
    } else if (!puzzle.revealed && (puzzle.hasWork() || kept.secondsPlayed > 0)) {
        facts.progress = tr("%1 of %2 filled  ·  %3")
                             .arg(puzzle.entries.filledCount())
                             .arg(cellCount - puzzle.clues.filledCount())
                             .arg(Words::duration(kept.secondsPlayed));
    }
    // A camera's name for a file says nothing.
    if (state.scan && !state.collection.exists() && !state.file.format) {
        facts.title = hasTitle ? facts.title : QString();
        facts.source = state.file.exists() ? state.sourceName() : tr("From a photo");
    }
    return facts;
}

KeptFacts KeptFacts::of(const ReadError& error) {
    return {.title = tr("Unreadable"), .progress = describe(error)};
}

QString KeptFacts::levelOf(const Grid& clues, const std::stop_token& stop) {
    const auto count = Solver(stop).count(clues, 2);
    if (count == 1U) {
        const Rating rating = grade(clues, Rating::nested(), stop).rating;
        return tr("%1 %2").arg(Words::of(rating.level()), Words::of(rating));
    }
    return count == 0U ? tr("No solution") : tr("Several solutions");
}

QString KeptFacts::dayOf(QDate date) {
    //: A date format: d is the day, and MMMM the month's name.
    return date.daysTo(QDate::currentDate()) < 7 ? QLocale().dayName(date.dayOfWeek())
                                                 : QLocale().toString(date, tr("d MMMM"));
}

QString KeptFacts::periodOf(QDate date) {
    const qint64 days = date.daysTo(QDate::currentDate());
    if (!date.isValid()) {
        return tr("Earlier");
    }
    if (days <= 1) {
        return days <= 0 ? tr("Today") : tr("Yesterday");
    }
    //: A date format: MMMM is the month's name, and yyyy the year.
    return days <= 7 ? tr("The past week") : QLocale().toString(date, tr("MMMM yyyy"));
}

} // namespace ninefold
