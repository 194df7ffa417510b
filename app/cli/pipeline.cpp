#include "app/cli/pipeline.h"

#include <QThread>

namespace ninefold::cli {

using namespace std::chrono_literals;

int threadsAskedFor(const Arguments& arguments) {
    constexpr qint64 mostThreads = 256;
    return static_cast<int>(std::min(
        arguments.number("threads", 1).value_or(QThread::idealThreadCount()), mostThreads));
}

QCommandLineOption threadsOption() {
    return {"threads", "Work on N threads. The default is one a core.", "N"};
}

Pipeline::Pipeline(const Arguments& arguments, Output& output, Work work)
    : output_(&output), work_(std::move(work)), input_(arguments.files(), [this] { catchUp(); }),
      pool_(threadsAskedFor(arguments)) {}

ExitStatus Pipeline::run(const std::function<void()>& printUnreadable) {
    while (const auto record = input_.next()) {
        if (const auto* found = std::get_if<FoundPuzzle>(&*record)) {
            if (!found->puzzle.title.empty()) {
                filling_.titles.resize(filling_.clues.size());
                filling_.titles.push_back(found->puzzle.title);
            }
            add(found->puzzle.clues, {found->line, found->format});
        } else {
            printUnreadable();
        }
        while (const auto clues = input_.nextIfBareLine()) {
            add(*clues, {input_.lineNumber(), Format::Line});
        }
    }
    return input_.status();
}

void Pipeline::note(qint64 line, const QString& message) {
    progress_.erase();
    input_.note(line, message);
}

void Pipeline::add(const Grid& clues, PuzzleBatch::Source source) {
    filling_.clues.push_back(clues);
    filling_.sources.push_back(source);
    if (filling_.clues.size() >= batchSize_) {
        submit();
    }
}

void Pipeline::submit() {
    pool_.submit([this, batch = std::exchange(filling_, {})]() mutable {
        const auto start = std::chrono::steady_clock::now();
        Printer print = work_(batch.clues, Solver(stop_.get_token()));
        return Finished{std::move(batch), std::move(print),
                        std::chrono::steady_clock::now() - start};
    });
    while (pool_.isFull()) {
        printOldest();
    }
}

void Pipeline::printOldest() {
    bool ready = false;
    while (!ready) {
        ready = pool_.waitForOldest(200ms);
        if (progress_.isDue()) {
            progress_.show(done_, input_.percentRead());
        }
    }
    Finished finished = pool_.takeOldest();
    if (printsToTerminal_) {
        progress_.erase();
    }
    finished.print(finished.batch);
    if (printsToTerminal_) {
        output_->flush();
    }

    // Long enough to keep the lanes full, short enough to share out evenly and stay in the cache.
    constexpr auto batchTime = 8ms;
    const auto size = static_cast<double>(finished.batch.clues.size());
    batchSize_ = static_cast<std::size_t>(std::clamp(size * (batchTime / (finished.time + 1us)),
                                                     1.0, static_cast<double>(largestBatch_)));
    done_ += std::ssize(finished.batch.clues);

    // Reusing the memory saves the system from mapping it afresh for each batch.
    if (filling_.clues.empty()) {
        filling_ = std::move(finished.batch);
        filling_.clues.clear();
        filling_.sources.clear();
        filling_.titles.clear();
    }
}

void Pipeline::catchUp() {
    if (!filling_.clues.empty()) {
        submit();
    }
    while (pool_.pending() > 0) {
        printOldest();
    }
    progress_.erase();
    output_->flush();
}

} // namespace ninefold::cli
