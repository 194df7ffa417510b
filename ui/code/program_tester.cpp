#include "ui/code/program_tester.h"

#include "core/program/judge/recognition.h"

#include <QDeadlineTimer>

namespace ninefold {

ProgramTester::ProgramTester(Notifier& notifier)
    : notifier_(&notifier), jobs_(notifier, [this] { setProgress({}); }) {}

void ProgramTester::test(const Program& program, const JudgeOptions& options) {
    const auto task = [this, options](Runner& runner, const Post& post) {
        const auto tell = [&](const Progress& progress) {
            post([=, this] { setProgress(progress); });
        };
        const Judgement judgement = judge(runner, options, [&](int passed, int total) {
            tell({tr("Grid %1 of %2").arg(passed + 1).arg(total), passed, total});
        });
        tell({judgement.failure ? tr("Looking for the faulty line…")
                                : tr("Timing it on harder grids…")});
        Results results{runner.program().source,
                        ProgramReport::of(runner, judgement, options.names)};
        post([=, this] { setResults(results); });
        if (!judgement.failure) {
            results.speed = SpeedReport::of(runner, judgement);
            post([=, this] { setResults(results); });
        }
    };
    run(program, task, [this, source = program.source](const CannotRun& failure) {
        if (!stopper_.stop_requested()) {
            setResults({.source = source, .report = results_.report, .failure = failure});
        }
    });
    setResults({});
}

void ProgramTester::record(const Program& program, const Grid& clues,
                           const std::optional<Rules>& rules,
                           const std::function<void(std::shared_ptr<const RecordedRun>)>& done) {
    const auto task = [=, this](Runner& runner, const Post& post) {
        QDeadlineTimer nextReport;
        const auto recorded = std::make_shared<const RecordedRun>(RecordedRun::record(
            runner, clues, {rules ? *rules : recogniseRules(runner)}, [&](StepCount steps) {
                if (nextReport.hasExpired()) {
                    nextReport.setRemainingTime(100);
                    post([=, this] {
                        setProgress(
                            {{tr("Steps so far: %1. Stop shows them.").arg(Words::number(steps))}});
                    });
                }
            }));
        if (!recorded->recording) {
            throw CannotRun(recorded->remark, recorded->errors);
        }
        post([=, this] {
            setProgress({});
            done(recorded);
        });
    };
    run(program, task, [this, source = program.source](const CannotRun& failure) {
        if (!stopper_.stop_requested()) {
            // The verdict stands, though the program cannot be watched yet.
            results_.report ? notifier_->notify({Tone::Warning, failure.text})
                            : setResults({.source = source, .failure = failure});
        }
    });
}

void ProgramTester::cancel() {
    stopper_.request_stop();
    jobs_.cancel();
    setProgress({});
}

void ProgramTester::clear() {
    cancel();
    setResults({});
}

void ProgramTester::run(const Program& program,
                        const std::function<void(Runner&, const Post&)>& task,
                        const std::function<void(const CannotRun&)>& failed) {
    cancel();
    stopper_ = {};
    setProgress({{tr("Starting…")}});
    jobs_.run(
        [this, program, task,
         stop = stopper_.get_token()](const std::stop_token& job) -> std::optional<CannotRun> {
            try {
                Runner runner(program, stop);
                task(runner, [&](const Callback& deliver) { jobs_.report(job, deliver); });
                return std::nullopt;
            } catch (const CannotRun& failure) {
                return failure;
            }
        },
        [this, failed](const std::optional<CannotRun>& failure) {
            setProgress({});
            if (failure) {
                failed(*failure);
            }
        });
}

void ProgramTester::setProgress(const std::optional<Progress>& progress) {
    progress_ = progress;
    emit progressed();
}

void ProgramTester::setResults(const Results& results) {
    results_ = results;
    emit resultsChanged();
}

} // namespace ninefold
