#include "core/search/search.h"

#include "core/board/cell_set.h"
#include "core/board/conflicts.h"

#include <algorithm>

namespace ninefold {

namespace {

std::uint32_t orderOf(const Choice& choice, const Domains& domains, const DigitOrder& rule) {
    if (rule.cost == nullptr || choice.options.size() < 2) {
        return 0;
    }
    // With the number in the low bits, equals keep their order.
    std::array<std::uint32_t, unitSize> keys{};
    int count = 0;
    for (const Digit number : choice.options) {
        const auto key = static_cast<std::uint32_t>(
            rule.cost(domains, choice.constraint.option(number)) * 16 + number.value());
        int at = count++;
        for (; at > 0 && keys[at - 1] > key; --at) {
            keys[at] = keys[at - 1];
        }
        keys[at] = key;
    }
    std::uint32_t order = 0;
    while (count > 0) {
        order = order << 4U | (keys[--count] & 15U);
    }
    return order;
}

} // namespace

std::vector<Candidate> Call::optionsAmong(DigitSet numbers) const {
    std::vector<Candidate> options;
    for (; !numbers.empty(); numbers.erase(firstAmong(numbers))) {
        options.push_back(constraint().option(firstAmong(numbers)));
    }
    return options;
}

std::optional<Search> Search::start(const Grid& clues, const Strategy& strategy) {
    if (hasConflict(clues)) {
        return std::nullopt;
    }
    return Search(clues, strategy);
}

Search Search::replay(std::shared_ptr<const Recording> recording) {
    Search search(recording->clues, std::nullopt);
    search.recording_ = std::move(recording);
    return search;
}

Search::Search(const Grid& clues, const std::optional<Strategy>& strategy)
    : position_(clues), strategy_(strategy), isPlain_(strategy && strategy->isPlain()),
      empty_(emptyCellsOf(clues)) {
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
    if (isPlain_) {
        entered.fitting = position_.fitting(entered.cell);
        entered.untried = strategy_->rejects ? DigitSet::all() : entered.fitting;
    } else if (strategy_) {
        chooseOptions(entered);
    }
}

void Search::chooseOptions(Call& entered) {
    const std::optional<Cell> filled = depth_ > 0 ? std::optional(step_.cell) : std::nullopt;
    empty_ -= filled ? CellSet(*filled) : CellSet();
    Domains domains(position_, empty_);
    const auto infer = strategy_->inference->infer;
    if (const auto emptied = infer ? infer(domains, filled) : std::nullopt) {
        entered = {.cell = *emptied, .isRefused = true};
        return;
    }
    const Choice choice = strategy_->cells->choose(domains);
    entered = {.order = orderOf(choice, domains, *strategy_->digits),
               .cell = choice.constraint.cell,
               .digit = choice.constraint.digit,
               .unit = choice.constraint.unit,
               .untried = choice.options,
               .fitting = choice.options};
}

inline void Search::place(Call& current) {
    ++counters_.placements;
    ++placementsByCell_[current.cell];
    current.placedAt = ++counters_.steps;
    step_ = {StepKind::Place, current.cell, current.digit};
    position_.place(step_.cell, step_.digit);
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
    if (!isPlain_) {
        empty_.insert(caller.cell);
    }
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
    if (recording_) {
        return advanceRecording(count);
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
        // Rejections do not change the board, so several in a row are counted at once.
        counters_.steps += clashing.size();
        counters_.rejects += clashing.size();
        current.untried -= clashing;

        if (!fitting.empty()) {
            current.take(current.firstAmong(fitting));
            place(current);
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

DepthRange Search::advanceRecording(StepCount count) {
    DepthRange depths;
    for (; count > 0 && !isFinished(); --count) {
        const RecordedStep& next = recording_->steps[counters_.steps];
        if (next.kind == StepKind::Place) {
            place(calls_[depth_] = {.cell = next.cell, .digit = next.digit});
        } else if (next.kind == StepKind::Undo) {
            depths.include(undoRecorded(next.cell, next.digit));
        } else {
            finish(next.kind);
        }
        depths.include(depth_);
    }
    return depths;
}

// Returns the level of the cell's call, which is brought to the top first. A clue is given one.
int Search::undoRecorded(Cell cell, Digit digit) {
    int level = depth_ - 1;
    while (level >= 0 && calls_[level].cell != cell) {
        --level;
    }
    if (level < 0) {
        level = depth_;
        calls_[depth_++] = {.cell = cell, .digit = digit};
        ++fullDepth_;
    } else {
        std::rotate(calls_.begin() + level, calls_.begin() + level + 1, calls_.begin() + depth_);
    }
    undo();
    // In the tree, a digit that is left behind goes on as a new node, one level up.
    for (int left = level; left < depth_; ++left) {
        calls_[left].placedAt = counters_.steps;
    }
    // After a clash, the digit may still be in one of the cell's units.
    for (const Cell peer : peersOf(cell)) {
        if (position_.grid()[peer] == digit) {
            position_.place(peer, digit);
        }
    }
    return level;
}

std::optional<Constraint> Search::stuckAt() const {
    if (strategy_) {
        // After an undo, the call that has just returned is still in its slot.
        const int level = depth_ + (step_.kind == StepKind::Undo ? 1 : 0);
        if (level == fullDepth_ || !calls_[level].fitting.empty()) {
            return std::nullopt;
        }
        // The queue may come to another empty domain than the search's quicker way did.
        return revisesArcs() && calls_[level].isRefused ? Constraint{*propagation().emptied()}
                                                        : calls_[level].constraint();
    }
    if (!step_.deadEnd) {
        return std::nullopt;
    }
    Position before = position_;
    before.place(step_.cell, step_.digit);
    const auto* const stuck = std::ranges::find_if(
        allCells, [&](Cell cell) { return !before.grid()[cell] && before.fitting(cell).empty(); });
    return stuck == allCells.end() ? std::nullopt : std::optional(Constraint{*stuck});
}

Propagation Search::propagation() const {
    if (step_.kind != StepKind::Place && step_.kind != StepKind::Undo) {
        return {position_, std::nullopt, revisesArcs()};
    }
    Grid before = position_.grid();
    before.set(step_.cell, std::nullopt);
    return {Position(before), Candidate{step_.cell, step_.digit}, revisesArcs()};
}

} // namespace ninefold
