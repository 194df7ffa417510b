#include "ui/watch/narration.h"

#include "ui/common/words.h"

namespace ninefold {

QString Narration::of(const Search& search) {
    switch (search.step().kind) {
    case StepKind::Start:
        return tr("These are the bare clues. The search has not begun.");
    case StepKind::Reject:
        return ofRejection(search);
    case StepKind::Place:
        return ofPlacement(search);
    case StepKind::Undo:
        return ofUndo(search);
    case StepKind::Solved:
        return tr("Solved: every cell is filled, and nothing clashes.");
    case StepKind::Exhausted:
        return tr("There is no solution: every possibility has been tried, and each one failed.");
    }
    Q_UNREACHABLE();
}

QString Narration::titleOf(Strategy strategy) {
    const std::array titles{tr("Textbook: try 1 to 9 in order"),
                            tr("Candidates: try only what fits"), tr("Fewest: tightest cell first"),
                            tr("Propagate: forced digits first")};
    return titles[static_cast<std::size_t>(strategy)];
}

QString Narration::ofRejection(const Search& search) {
    const Step& step = search.step();
    const Cell blocker = *findBlocker(search.position().grid(), step.cell, step.digit);
    return tr("%1 does not fit at %2: %3 already has its %1 at %4.")
        .arg(Words::of(step.digit), Words::of(step.cell),
             Words::of(*sharedUnit(step.cell, blocker)), Words::of(blocker));
}

QString Narration::ofPlacement(const Search& search) {
    const Call& call = search.call(search.depth() - 1);
    const QString digit = Words::of(call.digit);
    const QString cell = Words::of(call.cell);
    if (search.strategy() == Strategy::Textbook) {
        return tr("%1 fits at %2, so it is placed there.").arg(digit, cell);
    }
    if (call.hiddenIn) {
        return tr("%1 is placed at %2, its only place in %3.")
            .arg(digit, cell, Words::of(*call.hiddenIn));
    }
    if (call.isForced()) {
        return tr("%1 is placed at %2, where no other digit fits.").arg(digit, cell);
    }
    return tr("%1 is placed at %2 as a guess: the candidates are %3.")
        .arg(digit, cell, Words::of(call.fitting));
}

QString Narration::ofUndo(const Search& search) {
    const Step& step = search.step();
    // The call that has just returned is still in its slot.
    const QString failed = Words::of(search.call(search.depth() + 1).cell);
    const QString sentence = step.deadEnd
                                 ? tr("Dead end: no digit fits at %3, so %1 is taken back from %2.")
                                 : tr("%3 has no digit left to try, so %1 is taken back from %2.");
    return sentence.arg(Words::of(step.digit), Words::of(step.cell), failed);
}

} // namespace ninefold
