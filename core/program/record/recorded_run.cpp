#include "core/program/record/recorded_run.h"

#include "core/program/record/digit_loop.h"
#include "core/program/record/recording_attempt.h"
#include "core/words/words.h"

#include <cassert>

namespace ninefold {
namespace {

QString interruptionOf(RecordingAttempt& attempt) {
    if (attempt.recorder().isCut()) {
        return RecordedRun::tr("The recording was cut after its first %1 steps.")
            .arg(Words::number(Recorder::stepLimit));
    }
    if (attempt.hasStalled) {
        return RecordedRun::tr("The program was stopped after %1 seconds without a step.")
            .arg(RecordingAttempt::stallLimit.count());
    }
    const CheckedRun& run = attempt.run;
    switch (run.result.kind) {
    case ProcessResult::Kind::Stopped:
        return RecordedRun::tr("The program was stopped.");
    case ProcessResult::Kind::OutOfTime:
        return RecordedRun::tr("The recording was cut at the time limit.");
    case ProcessResult::Kind::TooMuchOutput:
        return RecordedRun::tr("The program was stopped after printing far more than a grid.");
    default:
        break;
    }
    if (!run.result.isClean()) {
        return Words::paragraph({run.finding, run.errorMessage()});
    }
    return attempt.followsHooks() && !attempt.reader.isComplete()
               ? RecordedRun::tr("The program left so abruptly that its last steps are missing.")
               : QString();
}

QString adviceOnMissingBoard(const Language* language) {
    if (language == nullptr) {
        return RecordedRun::tr(
            "No board was seen. At the top of the recursive function, print all 81 "
            "cells on one line of standard error.");
    }
    return RecordedRun::tr("No board was seen. Add this line at the top of the recursive function, "
                           "with your own name for the board; it must print exactly 81 cells: %1")
        .arg(language->boardLine);
}

/// The hooks must not change what the program does. If it did not end by itself, nobody can tell.
bool agreesWithOriginal(const RecordingAttempt& attempt, Runner& runner) {
    const auto hasEnded = [](const CheckedRun& run) {
        return run.result.kind <= ProcessResult::Kind::Crashed;
    };
    if (!attempt.isInstrumented || !hasEnded(attempt.run)) {
        return true;
    }
    const CheckedRun original = runner.run(attempt.grids, attempt.plainOptions);
    return !hasEnded(original) || (original.answer == attempt.run.answer &&
                                   original.result.isClean() == attempt.run.result.isClean());
}

/// Only the trace shows it when the next cell cannot be filled either.
std::optional<Mistake> firstMistakeIn(const RecordedRun& recorded, const CheckedRun& run) {
    const auto mistake = findFirstMistake(*recorded.recording, run.answer);
    const auto digits = findDigitLoop(recorded.trace);
    const auto event = digits ? findMovingOn(recorded.trace, *digits) : std::nullopt;
    if (!event || run.isAnswerRight) {
        return mistake;
    }
    const StepCount step = recorded.trace.events[*event].steps;
    Search search = Search::replay(recorded.recording);
    search.advance(step);
    const std::size_t blank = search.position().grid().toLine().find('.');
    const bool isFirst = !mistake || mistake->step > step;
    return isFirst && blank != std::string::npos ? Mistake{.kind = Mistake::Kind::MovedOn,
                                                           .step = step,
                                                           .other = Cell(static_cast<int>(blank))}
                                                 : mistake;
}

} // namespace

RecordedRun RecordedRun::record(Runner& runner, const Grid& clues, const RecordOptions& options,
                                const std::function<void(StepCount)>& progress) {
    assert(!hasConflict(clues));

    const Program& program = runner.program();
    RecordedRun recorded;
    recorded.fileName = program.name();
    if (program.language) {
        recorded.source =
            Listing(QString::fromUtf8(program.source).remove(u'\r'), program.language);
    }
    RecordingAttempt attempt = RecordingAttempt::make(runner, clues, options, progress);
    const CheckedRun& run = attempt.run;
    if (options.withTrace && !agreesWithOriginal(attempt, runner)) {
        recorded.remark = tr("It gives another answer while it is recorded, so no steps are shown. "
                             "It may use chance, the clock, or memory that it never set.");
        return recorded;
    }
    Recorder& recorder = attempt.recorder();
    recorded.trace = std::move(attempt.reader.trace());
    recorded.hasCrashed = run.verdict == JudgeVerdict::Crash;
    recorded.isCut = recorder.isCut();
    QStringList remarks{interruptionOf(attempt)};

    const bool isSolution = run.isAnswerRight || run.verdict == JudgeVerdict::NotSmallest;
    const bool lacksAnswer = isSolution && !recorder.endAt(*run.answer);
    if (!recorder.hasPrintedBoards() &&
        (!attempt.followsHooks() || (lacksAnswer && recorder.stepCount() == 0))) {
        recorded.remark = Words::paragraph(remarks << adviceOnMissingBoard(program.language));
        recorded.errors = run.stderrTail();
        return recorded;
    }
    const bool isInDoubt = lacksAnswer && attempt.followsHooks();
    if (isInDoubt) {
        remarks << tr(
            "The board that was followed never holds the answer, so some steps are missing.");
    } else if (lacksAnswer) {
        recorder.jumpTo(*run.answer);
    }
    if (attempt.followsHooks() && attempt.reader.usesCopies()) {
        remarks << tr("It works on copies of its board. An undo without a line is a return to an "
                      "earlier copy.");
    }
    recorded.remark = Words::paragraph(remarks);

    const int site = recorded.trace.lastSite;
    const int errorLine = run.errorLine(attempt.sourceName);
    const int lastLine = site < 0 ? 0 : recorded.trace.sites[site].line;
    const bool hasEnded = remarks.front().isEmpty() && !isInDoubt;
    recorded.recording = std::make_shared<const Recording>(
        std::move(recorder).finish(hasEnded, errorLine > 0 ? errorLine : lastLine));
    recorded.mistake = firstMistakeIn(recorded, run);
    recorded.isHarmless =
        isSolution && recorded.mistake && recorded.mistake->kind != Mistake::Kind::UndidSolution;
    return recorded;
}

QString RecordedRun::describeMistake(CellNames names) const {
    if (!mistake) {
        return recording->steps.back().kind == StepKind::Stopped
                   ? tr("None of the recorded steps breaks the rules of backtracking.")
                   : tr("No step breaks the rules of backtracking.");
    }
    const QString digit = Words::of(mistake->digit);
    const QString cell = names.of(mistake->cell);
    switch (mistake->kind) {
    case Mistake::Kind::Clash:
        return tr("%1 is placed at %2, but %3 already has its %1 at %4.")
            .arg(digit, cell, names.of(*sharedUnit(mistake->cell, *mistake->other)),
                 names.of(*mistake->other));
    case Mistake::Kind::ClueChanged:
        return tr("The %1 at %2 is a clue, and must not be changed.").arg(digit, cell);
    case Mistake::Kind::GaveUp:
        return tr("%1 is taken back from %2, but that board has a solution, with %3 at %4.")
            .arg(digit, cell, Words::of(mistake->missed), names.of(*mistake->other));
    case Mistake::Kind::UndidSolution:
        return tr("The board was solved, but %1 is taken back from %2.").arg(digit, cell);
    case Mistake::Kind::LeftBehind:
        return tr("%1 is taken back from %2, but the later digit at %3 is left behind.")
            .arg(digit, cell, names.of(*mistake->other));
    case Mistake::Kind::MovedOn:
        return tr("It cannot fill %1, but moves on to the next cell in place of going back.")
            .arg(names.of(*mistake->other));
    case Mistake::Kind::EndedEarly:
        return mistake->other ? tr("The program gives up here, without going on with %1 at %2, "
                                   "which leads to a solution.")
                                    .arg(Words::of(mistake->missed), names.of(*mistake->other))
                              : tr("The program gives up here, though its board was solved.");
    }
    Q_UNREACHABLE();
}

QString RecordedRun::adviceOnMistake() const {
    assert(mistake);

    if (isHarmless) {
        return tr("Its answer is right, so this may do no harm: it may test the digit later, or "
                  "never read that cell.");
    }
    switch (mistake->kind) {
    case Mistake::Kind::Clash:
        return tr("Either its check let this digit through, or it was placed before the check and "
                  "never reset.");
    case Mistake::Kind::ClueChanged:
        return tr("Skip the cells that are filled, and reset only what the call itself placed.");
    case Mistake::Kind::UndidSolution:
        return tr("Stop at the answer: return true all the way up, or print it and exit.");
    case Mistake::Kind::LeftBehind:
        return tr("Set a cell back to 0 when its digit fails, before the call gives up.");
    case Mistake::Kind::MovedOn:
        return tr("Return false right after the loop over the digits, so that the caller tries its "
                  "next one.");
    case Mistake::Kind::GaveUp:
    case Mistake::Kind::EndedEarly:
        return tr("Why was that digit passed over? Look for a cell or table that was not reset, a "
                  "wrong box, a loop that ends early, or a guess never made.");
    }
    Q_UNREACHABLE();
}

const Variables* RecordedRun::variablesAt(StepCount step) const {
    return step > 0 && trace.reaches(step) ? trace.variablesAt(trace.firstAfter(step) - 1)
                                           : nullptr;
}

} // namespace ninefold
