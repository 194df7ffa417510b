#include "core/program/record/recording_attempt.h"

#include "core/program/judge/test_cases.h"

#include <QDeadlineTimer>
#include <QTemporaryFile>

namespace ninefold {
namespace {

std::optional<Build> instrumentedBuild(Runner& runner, const Grid& clues, const Rules& rules) {
    try {
        return runner.program().language
                   ? std::optional(runner.buildFor(clues, rules, BuildKind::Instrumented))
                   : std::nullopt;
    } catch (const CannotRun&) {
        // The program has a shape that the instrumenter gets wrong. It may still print its boards.
        return std::nullopt;
    }
}

/// The statement that writes the board, as a run on an easy grid shows; or -1.
int boardSiteOf(Runner& runner, const Rules& rules) {
    return RecordingAttempt::make(runner, otherEasyGrid(), {.rules = rules, .withTrace = false},
                                  [](StepCount) {})
        .reader.trace()
        .boardSite;
}

} // namespace

RecordingAttempt RecordingAttempt::make(Runner& runner, const Grid& clues,
                                        const RecordOptions& options,
                                        const std::function<void(StepCount)>& progress) {
    // Its own errors come first.
    const Build plain = runner.buildFor(clues, options.rules, BuildKind::Plain);
    const std::optional<Build> build = instrumentedBuild(runner, clues, options.rules);
    RecordingAttempt attempt{
        RecordReader(clues, build.value_or(plain).sites),
        Recorder(clues),
        options.earlier,
        {options.rules, {options.timeLimit, options.rules.limitsFor(nullptr).memory}},
        build.value_or(plain).sourceName,
        build.has_value()};
    attempt.grids.push_back(clues);

    QTemporaryFile record;
    if (!record.open()) {
        throw CannotRun(BuildDirectory::tr("A scratch file could not be written: %1.")
                            .arg(record.errorString()));
    }
    Runner::Options running = attempt.plainOptions;
    if (build) {
        running.kind = BuildKind::Instrumented;
        // With hardly any clues, a table of flags holds them too.
        const int onlySite =
            clues.filledCount() < unitSize ? boardSiteOf(runner, options.rules) : -1;
        running.environment = {
            {"NINEFOLD_RECORD", record.fileName()},
            {"NINEFOLD_CLUES", QString::fromStdString(clues.toLine('0'))},
            {"NINEFOLD_EVENTS", QString::number(options.withTrace ? Trace::eventLimit : 0)},
            {"NINEFOLD_SITE", QString::number(onlySite)}};
    }
    // A bounded piece at a time, since the program may write faster than we read.
    const auto readRecord = [&] {
        const QByteArray piece = record.read(1 << 22);
        attempt.reader.feed(piece);
        return !piece.isEmpty() && !attempt.recorder().isCut();
    };
    QDeadlineTimer nextStep(stallLimit);
    running.listener = [&](QByteArrayView errors) {
        const std::size_t before = attempt.recorder().stepCount();
        attempt.printed.feed(errors);
        readRecord();
        if (attempt.recorder().stepCount() != before) {
            nextStep.setRemainingTime(stallLimit);
            progress(static_cast<StepCount>(attempt.recorder().stepCount()));
        }
        attempt.hasStalled = nextStep.hasExpired();
        return !attempt.hasStalled && !attempt.recorder().isCut();
    };
    attempt.run = runner.run(attempt.grids, running);
    attempt.printed.feed("\n");
    while (readRecord()) {
    }
    // A program that places nothing may never show its board to the hooks.
    if (Trace& trace = attempt.reader.trace();
        options.withTrace && trace.boardSite < 0 && attempt.reader.isComplete() &&
        !attempt.run.isAnswerRight && trace.size() < Trace::eventLimit) {
        trace.boardSite = boardSiteOf(runner, options.rules);
        attempt.wroteNothing =
            trace.boardSite >= 0 &&
            std::ranges::count(trace.events, trace.boardSite, &TraceEvent::site) == 0;
    }
    return attempt;
}

} // namespace ninefold
