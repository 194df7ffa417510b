#include "ui/replay/engine/narration.h"

namespace ninefold {

QString Narration::of(const Search& search, const LineEvent& lineEvent) const {
    if (lineEvent == lineEventOf(search)) {
        return ofStep(search);
    }
    if (lineEvent.revision) {
        return ofArc(search, *lineEvent.revision);
    }
    const Call& call = search.call(std::min(lineEvent.level, cellCount - 1));
    const QString cell = lineEvent.cell ? names.of(*lineEvent.cell) : nameOf(call.constraint());
    const QString digit = Words::of(lineEvent.digit.value_or(Digit()));
    switch (lineEvent.event) {
    case LineKind::Enter:
        return tr("A new call begins, with variables of its own.");
    case LineKind::Choose:
        return (lineEvent.cell ? tr("This call takes the cell %1.")
                               : tr("This call looks for a place for %1."))
            .arg(cell);
    case LineKind::NextDigit:
        return tr("The loop comes to %1, for %2.").arg(digit, cell);
    case LineKind::LoopEnds:
        if (!lineEvent.cell) {
            return tr("The loop runs out: there is no place left for %1.").arg(cell);
        }
        return (call.fitting.empty() ? tr("The loop runs out: no digit fits at %1.")
                                     : tr("The loop runs out: %1 has no digit left to try."))
            .arg(cell);
    case LineKind::Fits:
        return tr("%1 does not clash at %2.").arg(digit, cell);
    case LineKind::Refuse:
        if (search.revisesArcs()) {
            return tr("AC-3 has failed: %1 has no candidate left, so no call is made.")
                .arg(nameOf(*search.stuckAt()));
        }
        return tr("With %1 at %2, its peer %3 has no candidate left, so no call is made.")
            .arg(digit, cell, nameOf(*search.stuckAt()));
    case LineKind::Call:
        return tr("With %1 at %2, the function calls itself, and waits here for the answer.")
            .arg(digit, cell);
    case LineKind::Fail:
        return tr("The call for %1 returns failure.").arg(cell);
    case LineKind::Resume:
        return tr("The call for %2 carries on where it waited: its %1 has failed.")
            .arg(digit, cell);
    default:
        return tr("The call for %2 hears of the success, keeps its %1, and returns too.")
            .arg(digit, cell);
    }
}

QString Narration::of(const NodeSummary& node) const {
    const int n = Words::pluralOf(node.cost);
    const std::array ofOne{
        tr("%1, placed at step %2, costs %3 step: it is a dead end."),
        tr("%1, placed at step %2, costs %3 step: everything tried after it fails."),
        tr("%1, placed at step %2, stays: the solution follows in %3 step."),
        tr("%1, placed at step %2, costs at least %3 step: its end is not known yet."),
    };
    const std::array ofSeveral{
        tr("%1, placed at step %2, costs %3 steps: it is a dead end.", nullptr, n),
        tr("%1, placed at step %2, costs %3 steps: everything tried after it fails.", nullptr, n),
        tr("%1, placed at step %2, stays: the solution follows in %3 steps.", nullptr, n),
        tr("%1, placed at step %2, costs at least %3 steps: its end is not known yet.", nullptr, n),
    };
    return (n == 1 ? ofOne : ofSeveral)[static_cast<std::size_t>(node.outcome)].arg(
        labelOf(node.cell, node.digit), Words::number(node.placedAt), Words::number(node.cost));
}

QString Narration::plainly(const Search& search) {
    const Step& step = search.step();
    if (step.kind == StepKind::Reject) {
        const std::array sentences{tr("%1 does not fit: this row already has one."),
                                   tr("%1 does not fit: this column already has one."),
                                   tr("%1 does not fit: this box already has one.")};
        const Cell blocker = *findBlocker(search.position().grid(), step.cell, step.digit);
        return sentences[static_cast<std::size_t>(sharedUnit(step.cell, blocker)->kind())].arg(
            Words::of(step.digit));
    }
    if (step.kind == StepKind::Undo) {
        const auto stuck = search.stuckAt();
        if (stuck && stuck->unit) {
            return tr("Dead end: %2 has no place left for its %3, so the %1 is taken back.")
                .arg(Words::of(step.digit), Words::of(*stuck->unit), Words::of(stuck->digit));
        }
        return (stuck ? tr("Dead end: nothing fits in the ringed cell, so the %1 is taken back.")
                      : tr("Everything after this %1 failed, so it is taken back too."))
            .arg(Words::of(step.digit));
    }
    return step.kind == StepKind::Place ? placementPlainly(search) : Narration().ofStep(search);
}

QString Narration::placementPlainly(const Search& search) {
    const Call& call = search.call(search.depth() - 1);
    const QString digit = Words::of(call.digit);
    if (!search.knowsCandidates()) {
        return tr("%1 fits here, so it goes in for now.").arg(digit);
    }
    if (call.unit) {
        return (call.isForced() ? tr("%1 has no other place in %2.")
                                : tr("%1 has several places in %2. It guesses this one."))
            .arg(digit, Words::of(*call.unit));
    }
    return call.isForced()
               ? tr("Only %1 fits here.").arg(digit)
               : tr("This cell could be %2. It guesses %1.").arg(digit, Words::anyOf(call.fitting));
}

QString Narration::labelOf(Cell cell, Digit digit) const {
    return tr("%1 = %2").arg(names.of(cell), Words::of(digit));
}

QString Narration::nameOf(const Constraint& constraint) const {
    return constraint.unit
               ? tr("the %1 of %2").arg(Words::of(constraint.digit), names.of(*constraint.unit))
               : names.of(constraint.cell);
}

QString Narration::ofArc(const Search& search, int revision) const {
    const Propagation propagation = search.propagation();
    const auto& [arc, removed, queued] = propagation.revisions()[revision];
    const QString cell = names.of(arc.cell);
    const QString peer = names.of(arc.peer);
    if (!removed) {
        return tr("Each digit of %1 leaves %2 another, so this arc changes nothing.")
            .arg(cell, peer);
    }
    return (propagation.domainsAfter(revision)[arc.cell].empty()
                ? tr("%2 can only be %3, so %1 loses its %3, and has nothing left.")
                : tr("%2 can only be %3, so %1 loses its %3, and the arcs to it join the queue."))
        .arg(cell, peer, Words::of(*removed));
}

QString Narration::ofStep(const Search& search) const {
    switch (search.step().kind) {
    case StepKind::Start:
        return tr("The search has not begun.");
    case StepKind::Reject:
        return ofClash(search, tr("%1 does not fit at %2: %3 already has its %1 at %4."));
    case StepKind::Place:
        return ofPlacement(search);
    case StepKind::Undo:
        return ofUndo(search);
    case StepKind::Solved:
        return tr("Solved: every cell is filled, and nothing clashes.");
    case StepKind::Exhausted:
        return search.recording() ? tr("The program has ended without a solution on its board.")
                                  : tr("There is no solution: every possibility has been tried, "
                                       "and each one failed.");
    case StepKind::Stopped:
        return tr("The recording ends here, before the program had finished.");
    }
    Q_UNREACHABLE();
}

// Empty if the step's digit does not clash.
QString Narration::ofClash(const Search& search, const QString& sentence) const {
    const Step& step = search.step();
    Grid others = search.position().grid();
    others.set(step.cell, std::nullopt);
    const auto blocker = findBlocker(others, step.cell, step.digit);
    return blocker ? sentence.arg(Words::of(step.digit), names.of(step.cell),
                                  names.of(*sharedUnit(step.cell, *blocker)), names.of(*blocker))
                   : QString();
}

QString Narration::ofPlacement(const Search& search) const {
    const Call& call = search.call(search.depth() - 1);
    const QString digit = Words::of(call.digit);
    const QString cell = names.of(call.cell);
    if (!search.knowsCandidates()) {
        const QString clash =
            ofClash(search, tr("%1 is placed at %2, but %3 already has its %1 at %4."));
        return clash.isEmpty() ? tr("%1 fits at %2, so it is placed there.").arg(digit, cell)
                               : clash;
    }
    if (call.unit) {
        return (call.isForced() ? tr("%1 is placed at %2, its only place in %3.")
                                : tr("%1 is placed at %2 as a guess: it has other places in %3."))
            .arg(digit, cell, names.of(*call.unit));
    }
    if (call.isForced()) {
        return tr("%1 is placed at %2, where no other digit fits.").arg(digit, cell);
    }
    return tr("%1 is placed at %2 as a guess: the candidates are %3.")
        .arg(digit, cell, Words::of(call.fitting));
}

QString Narration::ofUndo(const Search& search) const {
    const QString digit = Words::of(search.step().digit);
    const QString cell = names.of(search.step().cell);
    if (const auto stuck = search.stuckAt()) {
        return (stuck->unit ? tr("Dead end: %1 at %2 left no place for %3, so it is taken back.")
                            : tr("Dead end: %1 at %2 left no digit for %3, so it is taken back."))
            .arg(digit, cell, nameOf(*stuck));
    }
    if (search.recording()) {
        return tr("%1 is taken back from %2.").arg(digit, cell);
    }
    // The call that has just returned is still in its slot.
    const Call& returned = search.call(search.depth() + 1);
    return (returned.unit ? tr("No place is left to try for %3, so %1 is taken back from %2.")
                          : tr("%3 has no digit left to try, so %1 is taken back from %2."))
        .arg(digit, cell, nameOf(returned.constraint()));
}

} // namespace ninefold
