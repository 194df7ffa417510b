#pragma once

#include "core/program/report/program_report.h"
#include "core/program/report/speed_report.h"
#include "ui/tasks/job_runner.h"

namespace ninefold {

/// Tests and records a program on a thread, one job at a time, and holds what came of the last
/// test.
class ProgramTester : public QObject {
    Q_OBJECT

public:
    struct Results {
        /// As it was tested.
        QByteArray source{};
        std::optional<ProgramReport> report{};
        /// It follows the report of an accepted program.
        std::optional<SpeedReport> speed{};
        std::optional<CannotRun> failure{};
    };

    /// With a total of 0, it only says that work goes on.
    struct Progress {
        QString text{};
        int done = 0;
        int total = 0;
    };

    explicit ProgramTester(Notifier& notifier);
    ~ProgramTester() override { stopper_.request_stop(); }
    Q_DISABLE_COPY_MOVE(ProgramTester)

    const Results& results() const { return results_; }
    /// Nothing while no job runs.
    const std::optional<Progress>& progress() const { return progress_; }

    void test(const Program& program, const JudgeOptions& options);
    /// With no rules, they are recognised. A failure becomes a notice.
    void record(const Program& program, const Grid& clues, const std::optional<Rules>& rules,
                const std::function<void(std::shared_ptr<const RecordedRun>)>& done);
    /// A recording still delivers its steps so far.
    void stop() { stopper_.request_stop(); }
    /// Stops, and delivers nothing.
    void cancel();
    void clear();

signals:
    void progressed();
    void resultsChanged();

private:
    /// Has a function called on the window's thread.
    using Post = std::function<void(const Callback&)>;

    void run(const Program& program, const std::function<void(Runner&, const Post&)>& task,
             const std::function<void(const CannotRun&)>& failed);
    void setProgress(const std::optional<Progress>& progress);
    void setResults(const Results& results);

    Notifier* notifier_;
    Results results_;
    std::optional<Progress> progress_;
    /// Unlike cancelling the job, this lets it deliver what it has.
    std::stop_source stopper_;
    JobRunner jobs_;
};

} // namespace ninefold
