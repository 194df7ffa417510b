#pragma once

#include "app/cli/input.h"
#include "app/cli/ordered_pool.h"
#include "app/cli/progress.h"
#include "core/solver/solver.h"

namespace ninefold::cli {

/// Puzzles that are next to each other in the input.
struct PuzzleBatch {
    struct Source {
        qint64 line;
        std::optional<Format> format;
    };

    std::vector<Grid> clues;
    std::vector<Source> sources;
    /// Apart, since bare lines have none. It ends with the last puzzle that has one.
    std::vector<std::string> titles;

    std::string titleAt(std::size_t index) const {
        return index < titles.size() ? titles[index] : std::string();
    }
};

QCommandLineOption threadsOption();
int threadsAskedFor(const Arguments& arguments);

/// Streams puzzles through the solver in batches, on as many threads as asked, in bounded memory.
class Pipeline {
public:
    /// Writes a batch's results. It runs on the main thread, in input order.
    using Printer = std::function<void(const PuzzleBatch&)>;
    /// Works a batch out, on any thread.
    using Work = std::function<Printer(std::span<const Grid>, const Solver&)>;

    Pipeline(const Arguments& arguments, Output& output, Work work);
    ~Pipeline() { stop_.request_stop(); }
    Q_DISABLE_COPY_MOVE(Pipeline)

    /// `printUnreadable` keeps the results aligned past a damaged record.
    ExitStatus run(const std::function<void()>& printUnreadable);
    /// For work that can take long, so that results keep coming after a run of quick puzzles.
    void limitBatchesTo(std::size_t puzzles) { batchSize_ = largestBatch_ = puzzles; }
    /// For a Printer to say something about a line of the input.
    void note(qint64 line, const QString& message);

private:
    struct Finished {
        PuzzleBatch batch;
        Printer print;
        std::chrono::duration<double> time;
    };

    void add(const Grid& clues, PuzzleBatch::Source source);
    void submit();
    void printOldest();
    void catchUp();

    Output* output_;
    Work work_;
    Input input_;
    Progress progress_;
    bool printsToTerminal_ = isTerminal(stdout);
    PuzzleBatch filling_;
    std::size_t batchSize_ = 32;
    std::size_t largestBatch_ = 2048;
    qint64 done_ = 0;
    std::stop_source stop_;
    OrderedPool<Finished> pool_;
};

} // namespace ninefold::cli
