#include "core/search/navigation.h"

namespace ninefold {
namespace {

Goal reachDeadEndNumber(StepCount number) {
    return [number](const Search& search) { return search.counters().deadEnds >= number; };
}

StepCount hitsAt(const Step& step, const std::vector<Cell>& cells) {
    return step.kind == StepKind::Place ? std::ranges::count(cells, step.cell) : 0;
}

StepCount placementsIn(const Search& search, const std::vector<Cell>& cells) {
    StepCount total = 0;
    for (const Cell cell : cells) {
        total += search.placementsByCell()[cell];
    }
    return total;
}

} // namespace

Goal reachNextDeadEnd(const Search& from) {
    return reachDeadEndNumber(from.counters().deadEnds + 1);
}

std::optional<Goal> reachPreviousDeadEnd(const Search& from) {
    const StepCount earlier = from.counters().deadEnds - (from.step().deadEnd ? 1 : 0);
    return earlier > 0 ? std::optional(reachDeadEndNumber(earlier)) : std::nullopt;
}

Goal reachUndoOf(const Search& from, int level) {
    return [level, placedAt = from.call(level).placedAt](const Search& search) {
        return search.stepNumber() > placedAt &&
               (search.depth() <= level || search.call(level).placedAt != placedAt);
    };
}

Goal reachOption(const Search& from, int level, Candidate option) {
    return [=, now = from.stepNumber(),
            hasReturned = level > 0 ? reachUndoOf(from, level - 1)
                                    : reachStep(endOfRun)](const Search& search) {
        const Call& call = search.call(level);
        return search.stepNumber() > now &&
               (hasReturned(search) ||
                std::ranges::count(call.optionsAmong(call.untried), option) == 0);
    };
}

Goal reachReturn(const Search& from) {
    return from.stepLevel() == 0 ? reachStep(endOfRun) : reachUndoOf(from, from.stepLevel() - 1);
}

Goal reachStepOrBreakpoint(const Search& from, StepCount count,
                           const std::vector<Cell>& breakpoints) {
    const StepCount target = from.stepNumber() + count;
    const StepCount hits = placementsIn(from, breakpoints);
    if (count >= 0) {
        return [=](const Search& search) {
            return search.stepNumber() >= target || placementsIn(search, breakpoints) > hits;
        };
    }
    const StepCount earlierHits = hits - hitsAt(from.step(), breakpoints);
    return [=](const Search& search) {
        return search.stepNumber() >= target && placementsIn(search, breakpoints) >= earlierHits;
    };
}

bool isAtBreakpoint(const Search& search, const std::vector<Cell>& breakpoints) {
    return hitsAt(search.step(), breakpoints) > 0;
}

Goal reachFirstWrongGuess(std::function<bool(const Grid&)> hasSolution) {
    return [hasSolution = std::move(hasSolution)](const Search& search) {
        return search.counters().undos > 0 ||
               (search.depth() > 0 && !hasSolution(search.position().grid()));
    };
}

} // namespace ninefold
