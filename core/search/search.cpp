#include "core/search/search.h"

#include "core/board/conflicts.h"

#include <algorithm>

namespace ninefold {

std::optional<Search> Search::start(const Grid& clues, Strategy strategy) {
    if (hasConflict(clues)) {
        return std::nullopt;
    }
    return Search(clues, strategy);
}

Search::Search(const Grid& clues, Strategy strategy) : position_(clues), strategy_(strategy) {
    // In reading order each level always has the same cell, so the cells are dealt out once.
    for (const Cell cell : allCells) {
        if (!clues[cell]) {
            calls_[fullDepth_++].cell = cell;
        }
    }
    enterCall();
}

inline void Search::enterCall() {
    if (depth_ == fullDepth_) {
        return;
    }
    Call& entered = calls_[depth_];
    if (followsReadingOrder(strategy_)) {
        entered.fitting = position_.fitting(entered.cell);
        entered.untried = strategy_ == Strategy::Textbook ? DigitSet::all() : entered.fitting;
    } else {
        const Choice choice = chooseByCandidates(strategy_, position_);
        entered.cell = choice.cell;
        entered.fitting = choice.digits;
        entered.untried = choice.digits;
        entered.hiddenIn = choice.hiddenIn;
    }
}

inline void Search::place(Call& current, Digit digit) {
    ++counters_.placements;
    ++placementsByCell_[current.cell];
    current.placedAt = ++counters_.steps;
    current.digit = digit;
    current.untried.erase(digit);
    position_.place(current.cell, digit);
    step_ = {StepKind::Place, current.cell, digit};
    placedSinceUndo_ = true;
    counters_.maxDepth = std::max(counters_.maxDepth, ++depth_);
    enterCall();
}

inline void Search::undo() {
    const Call& caller = calls_[--depth_];
    ++counters_.steps;
    ++counters_.undos;
    counters_.deadEnds += placedSinceUndo_ ? 1 : 0;
    position_.erase(caller.cell, caller.digit);
    step_ = {StepKind::Undo, caller.cell, caller.digit, placedSinceUndo_};
    placedSinceUndo_ = false;
}

void Search::reject(Call& current, DigitSet clashing, StepCount atMost) {
    for (const Digit digit : clashing) {
        if (atMost-- == 0) {
            return;
        }
        ++counters_.steps;
        ++counters_.rejects;
        current.untried.erase(digit);
        step_ = {StepKind::Reject, current.cell, digit};
    }
}

void Search::finish(StepKind outcome) {
    ++counters_.steps;
    step_ = {outcome};
}

DepthRange Search::advance(StepCount count) {
    DepthRange depths;
    if (isFinished() || count <= 0) {
        return depths;
    }
    // Only a rejection shows the depth from before the first step.
    const DigitSet firstDigits = depth_ < fullDepth_ ? calls_[depth_].untried : DigitSet();
    if (!firstDigits.empty() && !calls_[depth_].fitting.contains(firstDigits.lowest())) {
        depths.include(depth_);
    }

    const StepCount last = counters_.steps + std::min(count, endOfRun);
    while (counters_.steps < last) {
        if (depth_ == fullDepth_) {
            finish(StepKind::Solved);
            break;
        }
        Call& current = calls_[depth_];
        const DigitSet fitting = current.untried & current.fitting;
        const DigitSet clashing =
            fitting.empty() ? current.untried : current.untried & DigitSet::below(fitting.lowest());

        if (clashing.size() >= last - counters_.steps) {
            reject(current, clashing, last - counters_.steps);
            break;
        }
        // A rejection leaves the board alone, so a row of them that nobody stops in is one sum.
        counters_.steps += clashing.size();
        counters_.rejects += clashing.size();
        current.untried -= clashing;

        if (!fitting.empty()) {
            place(current, fitting.lowest());
        } else if (depth_ > 0) {
            undo();
        } else {
            finish(StepKind::Exhausted);
            break;
        }
        depths.include(depth_);
    }
    depths.include(depth_);
    return depths;
}

} // namespace ninefold
