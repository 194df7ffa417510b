#include "ui/replay/race/comparison.h"

#include "core/board/conflicts.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTextStream>

namespace ninefold {

struct Comparison::Trials {
    PuzzleList list;
    std::vector<Strategy> strategies;
    /// The places in the list that were searched; and for each strategy, a trial of each.
    std::vector<qint64> puzzles{};
    std::vector<std::vector<Trial>> byStrategy{strategies.size()};
    qint64 skipped = 0;

    void searchNext(int mostSteps, const std::stop_token& stop) {
        const qint64 index = std::ssize(puzzles) + skipped;
        const auto item = list.at(index);
        if (!item || hasConflict(item->puzzle.clues)) {
            ++skipped;
            return;
        }
        std::vector<Trial> trials;
        trials.reserve(strategies.size());
        for (const Strategy& strategy : strategies) {
            trials.push_back(runTrial(item->puzzle.clues, strategy, mostSteps, stop));
        }
        if (!stop.stop_requested()) {
            puzzles.push_back(index);
            for (std::size_t i = 0; i < trials.size(); ++i) {
                byStrategy[i].push_back(trials[i]);
            }
        }
    }

    Results results() const {
        Results results{list.size, std::ssize(puzzles), skipped};
        for (const std::vector<Trial>& trials : byStrategy) {
            results.summaries.push_back(summarise(trials));
        }
        return results;
    }
};

Comparison::Comparison(Notifier& notifier)
    : jobs_(notifier, [this] {
          progress_.reset();
          emit changed();
      }) {}

void Comparison::start(const PuzzleList& list, const std::vector<Strategy>& strategies,
                       int mostSteps) {
    stop();
    jobs_.cancel();
    progress_ = std::make_shared<Progress>();
    results_ = {.total = list.size};
    trials_.reset();
    jobs_.run(
        [=, this, progress = progress_](const std::stop_token& job) {
            const auto trials = std::make_shared<Trials>(Trials{list.whole(*progress), strategies});
            QDeadlineTimer nextReport;
            while (std::ssize(trials->puzzles) + trials->skipped < trials->list.size &&
                   !progress->isCancelled()) {
                trials->searchNext(mostSteps, progress->stopToken());
                if (nextReport.hasExpired()) {
                    QElapsedTimer summing;
                    summing.start();
                    jobs_.report(job, [this, results = trials->results()] {
                        results_ = results;
                        emit changed();
                    });
                    // Summing up a long list must not take most of the time.
                    nextReport.setRemainingTime(100 + 10 * summing.elapsed());
                }
            }
            return std::pair(trials, trials->results());
        },
        [this](const auto& outcome) {
            std::tie(trials_, results_) = outcome;
            progress_.reset();
            emit changed();
        });
    emit changed();
}

void Comparison::stop() {
    if (progress_) {
        progress_->cancel();
    }
}

std::function<bool(QIODevice&, Progress&)> Comparison::csvWriter() const {
    return [trials = trials_](QIODevice& file, Progress& progress) {
        QTextStream out(&file);
        out << "number,puzzle,strategy,outcome,steps,placements,undos\n";
        for (qint64 row = 0; row < std::ssize(trials->puzzles) && !progress.isCancelled(); ++row) {
            progress.advance(row, std::ssize(trials->puzzles));
            const PuzzleList::Item item = trials->list.at(trials->puzzles[row]).value();
            for (std::size_t i = 0; i < trials->strategies.size(); ++i) {
                const Trial& trial = trials->byStrategy[i][row];
                out << item.number << ',' << item.puzzle.clues.toLine().c_str() << ','
                    << trials->strategies[i].name().c_str() << ',' << wordFor(trial.outcome) << ','
                    << trial.steps << ',' << trial.placements << ',' << trial.undos << '\n';
            }
        }
        out.flush();
        return out.status() == QTextStream::Ok && !progress.isCancelled();
    };
}

} // namespace ninefold
