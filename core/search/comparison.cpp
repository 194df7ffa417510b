#include "core/search/comparison.h"

namespace ninefold {
namespace {

Spread spreadOf(std::span<const Trial> trials, std::int32_t Trial::* count) {
    // The median if the searches that were cut off ended there, and if they never ended.
    std::array<double, 2> medians{};
    for (const bool isEndless : {false, true}) {
        std::vector<double> values;
        values.reserve(trials.size());
        for (const Trial& trial : trials) {
            const bool isUnknown = isEndless && trial.outcome == StepKind::Stopped;
            values.push_back(static_cast<double>(isUnknown ? endOfRun : trial.*count));
        }
        for (const std::size_t middle : {(values.size() - 1) / 2, values.size() / 2}) {
            std::ranges::nth_element(values, values.begin() + static_cast<std::ptrdiff_t>(middle));
            medians[isEndless ? 1 : 0] += values[middle] / 2;
        }
    }
    return {{medians[0], medians[0] < medians[1]},
            {static_cast<double>(std::ranges::max(trials, {}, count).*count),
             std::ranges::count(trials, StepKind::Stopped, &Trial::outcome) > 0}};
}

} // namespace

Trial runTrial(const Grid& clues, const Strategy& strategy, std::int32_t mostSteps,
               const std::stop_token& stop) {
    Search search = *Search::start(clues, strategy);
    while (!search.isFinished() && search.stepNumber() < mostSteps && !stop.stop_requested()) {
        search.advance(std::min(stepsPerSlice, mostSteps - search.stepNumber()));
    }
    const Counters& counters = search.counters();
    return {static_cast<std::int32_t>(counters.steps),
            static_cast<std::int32_t>(counters.placements),
            static_cast<std::int32_t>(counters.undos),
            search.isFinished() ? search.step().kind : StepKind::Stopped};
}

TrialSummary summarise(std::span<const Trial> trials) {
    if (trials.empty()) {
        return {};
    }
    TrialSummary summary{.stopped = std::ranges::count(trials, StepKind::Stopped, &Trial::outcome),
                         .placements = spreadOf(trials, &Trial::placements),
                         .undos = spreadOf(trials, &Trial::undos)};
    std::vector<std::int32_t> costs;
    for (const Trial& trial : trials) {
        if (trial.outcome == StepKind::Solved) {
            costs.push_back(trial.placements);
        }
    }
    std::ranges::sort(costs);
    for (std::int32_t reach = -1; const std::int32_t cost : costs) {
        if (cost > reach) {
            reach = cost + cost / 50;
            summary.curve.emplace_back();
        }
        summary.curve.back() = {cost, ++summary.solved};
    }
    return summary;
}

} // namespace ninefold
