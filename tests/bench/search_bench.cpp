#include "core/search/seek.h"
#include "tests/bench/measure.h"
#include "tests/support/grids.h"

using namespace ninefold;
using namespace ninefold::bench;

namespace {

void measureSpeed(const Strategy& strategy, const Grid& clues, StepCount steps) {
    std::vector<double> rates;
    for (int run = 0; run < 3; ++run) {
        Search search = *Search::start(clues, strategy);
        const double time = millisecondsOf([&] { search.advance(steps); });
        rates.push_back(static_cast<double>(search.stepNumber()) / time / 1000);
    }
    report(strategy.name() + ", median of 3", percentile(rates, 0.5), "million steps/s");
}

/// The cleverest searches finish any one grid soon, so they go on to the next. Seeks are in the
/// longest run.
void measureOnHardPuzzles(const Strategy& strategy) {
    constexpr StepCount total = 3'000'000;
    const std::array grids{test::endlessGrid(), test::puzzleB(), test::inkalasPuzzle()};
    StepCount steps = 0;
    std::pair<StepCount, Grid> longest;
    const double time = millisecondsOf([&] {
        for (std::size_t turn = 0; steps < total; ++turn) {
            Search search = *Search::start(grids[turn % grids.size()], strategy);
            search.advance(total / std::ssize(grids));
            steps += search.stepNumber();
            if (search.stepNumber() > longest.first) {
                longest = {search.stepNumber(), grids[turn % grids.size()]};
            }
        }
    });
    report(strategy.name(), static_cast<double>(steps) / time / 1000, "million steps/s");

    Timeline timeline(*Search::start(longest.second, strategy));
    timeline.extend(5'000'000);
    test::Random random(1);
    std::vector<double> times;
    for (int i = 0; i < 101; ++i) {
        const StepCount target = random.below(timeline.frontier().stepNumber());
        times.push_back(millisecondsOf(
            [&] { Seek(timeline, reachStep(target), timeline.frontier()).complete(); }));
    }
    report("  seek in " + std::to_string(timeline.frontier().stepNumber()) + " steps, median",
           percentile(times, 0.5), "ms");
}

void measureStepByStep() {
    Search search = *Search::start(test::puzzleB(), strategies::textbook());
    const double time = millisecondsOf([&] {
        while (!search.isFinished()) {
            search.advance(1);
        }
    });
    report("textbook, stopping at every step",
           static_cast<double>(search.stepNumber()) / time / 1000, "million steps/s");
}

void measureTimeline() {
    Timeline timeline(*Search::start(test::puzzleB(), strategies::textbook()));
    report("timeline, explored to the end", millisecondsOf([&] { timeline.extend(endOfRun); }),
           "ms");
    report("timeline memory", static_cast<double>(timeline.memoryUse()) / (1 << 20), "MiB");

    test::Random random(1);
    std::vector<double> times;
    for (int i = 0; i < 2000; ++i) {
        const StepCount target = random.below(timeline.frontier().stepNumber());
        times.push_back(millisecondsOf(
            [&] { Seek(timeline, reachStep(target), timeline.frontier()).complete(); }));
    }
    report("seek, median of 2000", percentile(times, 0.5), "ms");
    report("seek, slowest", percentile(times, 1), "ms");
}

} // namespace

int main() {
    measureSpeed(strategies::textbook(), test::puzzleB(), endOfRun);
    measureStepByStep();
    measureSpeed(strategies::candidates(), test::puzzleB(), endOfRun);
    for (const Strategy& strategy : allStrategies()) {
        if (!strategy.isPlain()) {
            measureOnHardPuzzles(strategy);
        }
    }
    measureTimeline();
}
