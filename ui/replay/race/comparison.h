#pragma once

#include "core/search/comparison.h"
#include "ui/puzzle_set/puzzle_list.h"
#include "ui/tasks/job_runner.h"
#include "ui/tasks/jobs.h"

#include <QObject>

namespace ninefold {

/// Runs strategies over a list of puzzles, off the window's thread.
class Comparison : public QObject {
    Q_OBJECT

public:
    /// The figures so far.
    struct Results {
        qint64 total = 0;
        qint64 searched = 0;
        /// Damaged, or with clues that clash.
        qint64 skipped = 0;
        /// One for each strategy.
        std::vector<TrialSummary> summaries{};
    };

    explicit Comparison(Notifier& notifier);
    ~Comparison() override { stop(); }
    Q_DISABLE_COPY_MOVE(Comparison)

    /// Replaces any that is under way.
    void start(const PuzzleList& list, const std::vector<Strategy>& strategies, int mostSteps);
    /// The puzzles that every strategy has finished with still count.
    void stop();

    bool isRunning() const { return progress_ != nullptr; }
    const Results& results() const { return results_; }
    /// Once it has ended: a function for a job, which writes a line for each search.
    std::function<bool(QIODevice&, Progress&)> csvWriter() const;

signals:
    void changed();

private:
    struct Trials;

    Results results_;
    std::shared_ptr<const Trials> trials_;
    std::shared_ptr<Progress> progress_;
    JobRunner jobs_;
};

} // namespace ninefold
