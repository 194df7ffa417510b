#pragma once

#include "core/search/propagation.h"
#include "core/search/recording.h"
#include "core/search/strategy.h"

#include <memory>

namespace ninefold {

/// One level of the search's stack: what a recursive solver would keep in one call.
struct Call {
    /// The step that placed `digit`, while the call has a digit on the board.
    StepCount placedAt = 0;
    /// If its options are not tried from the lowest number up: their numbers, four bits each, the
    /// first lowest. A ninth needs no place.
    std::uint32_t order = 0;
    /// The option last placed. Before that, they are the constraint's.
    Cell cell{};
    Digit digit{};
    /// Set if it looks for a place for `digit`, and not for a digit for `cell`.
    std::optional<Unit> unit{};
    /// Numbers of options, as in Constraint: those still to try, and all that do not clash.
    DigitSet untried{};
    DigitSet fitting{};
    /// The inference failed at `cell`, so the call is never made.
    bool isRefused = false;

    Constraint constraint() const { return {cell, digit, unit}; }
    /// The one of these numbers that is tried first.
    Digit firstAmong(DigitSet numbers) const {
        for (std::uint32_t rest = order; rest != 0; rest >>= 4U) {
            if (const Digit number(static_cast<int>(rest & 15U)); numbers.contains(number)) {
                return number;
            }
        }
        return numbers.lowest();
    }
    void take(Digit number) {
        untried.erase(number);
        if (unit) {
            cell = constraint().option(number).cell;
        } else {
            digit = number;
        }
    }
    /// In the order in which they are tried.
    std::vector<Candidate> optionsAmong(DigitSet numbers) const;
    /// Whether the call never had more than one option.
    bool isForced() const { return fitting.size() == 1; }
    bool operator==(const Call&) const = default;
};

/// Backtracking that can stop after any step: a strategy's, or that of a recorded program. A copy
/// carries on independently.
class Search {
public:
    /// The search at step 0, or nothing if the clues clash.
    static std::optional<Search> start(const Grid& clues, const Strategy& strategy);
    /// Its calls know only their cells and digits, since the program's choices were not seen.
    static Search replay(std::shared_ptr<const Recording> recording);
    /// Takes `count` steps, or as many as are left, and says how deep they went.
    DepthRange advance(StepCount count);

    /// It has one of these two.
    const std::optional<Strategy>& strategy() const { return strategy_; }
    const Recording* recording() const { return recording_.get(); }
    /// Whether it takes steps to reject digits, and whether it knows a guess from a forced digit.
    bool rejects() const { return strategy_ && strategy_->rejects; }
    bool knowsCandidates() const { return strategy_ && !strategy_->rejects; }
    bool revisesArcs() const { return strategy_ && strategy_->inference->revisesArcs; }
    StepCount stepNumber() const { return counters_.steps; }
    const Step& step() const { return step_; }
    const Counters& counters() const { return counters_; }
    const CellMap<StepCount>& placementsByCell() const { return placementsByCell_; }
    const Position& position() const { return position_; }
    bool isFinished() const { return step_.kind >= StepKind::Solved; }
    /// What has no option left: at a dead end, at the placement that leads to it, or in the bare
    /// clues. A recorded program is known to be stuck only at a dead end, and not always then.
    std::optional<Constraint> stuckAt() const;
    /// That of the digit just placed or undone; at any other step, that of the board.
    Propagation propagation() const;

    /// How many trial digits are on the board.
    int depth() const { return depth_; }
    /// The depth of a solution: the number of cells without a clue.
    int fullDepth() const { return fullDepth_; }
    /// Levels below depth() have a digit on the board. Level depth() is the current call, unless
    /// the board is full.
    const Call& call(int level) const { return calls_[level]; }

    /// The level of the call that took the current step.
    int stepLevel() const { return step_.kind == StepKind::Place ? depth_ - 1 : depth_; }
    /// The first step taken by a call that is on the stack.
    StepCount enteredAt(int level) const { return level == 0 ? 1 : calls_[level - 1].placedAt + 1; }

    bool operator==(const Search&) const = default;

private:
    Search(const Grid& clues, const std::optional<Strategy>& strategy);

    void enterCall();
    void chooseOptions(Call& entered);
    void reject(Call& current, DigitSet clashing, StepCount atMost);
    void place(Call& current);
    void undo();
    void finish(StepKind outcome);
    DepthRange advanceRecording(StepCount count);
    int undoRecorded(Cell cell, Digit digit);
    std::array<Call, cellCount> calls_{};
    CellMap<StepCount> placementsByCell_;
    Counters counters_;
    Position position_;
    Step step_;
    int depth_ = 0;
    int fullDepth_ = 0;
    std::optional<Strategy> strategy_;
    bool isPlain_;
    /// Not kept up by a plain search, which has no use for it.
    CellSet empty_;
    std::shared_ptr<const Recording> recording_;
    bool placedSinceUndo_ = false;
};

} // namespace ninefold
