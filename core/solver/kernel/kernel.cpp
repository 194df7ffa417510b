// Compiled twice: for a 128-bit baseline, and with NINEFOLD_KERNEL_AVX2. See lanes.h for the
// layout.

#include "core/solver/kernel/kernel.h"

#include "core/solver/kernel/guessing.h"
#include "core/solver/kernel/propagation.h"

namespace ninefold::kernel {
namespace {

/// One puzzle's candidates, outside the vectors.
using Snapshot = Table<std::int16_t, boardCells>;

/// A clue has its own digit, and a blank has all.
NINEFOLD_INLINE Snapshot candidatesOf(const std::uint8_t* grid) {
    static constexpr Table<std::int16_t, 10> ofDigit{everyDigit, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    Snapshot candidates;
    int cell = 0;
#ifdef NINEFOLD_KERNEL_AVX2
    // A shuffle looks up only bytes, so it gives all bits but the lowest.
    const __m128i upperBits = _mm_setr_epi8(-1, 0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0);
    for (; cell + laneCount <= boardCells; cell += laneCount) {
        const __m128i digits = _mm_loadu_si128(reinterpret_cast<const __m128i*>(grid + cell));
        const Lanes upper = widened(_mm_shuffle_epi8(upperBits, digits));
        const Lanes whole = upper + upper - (widened(digits) <= 1);
        __builtin_memcpy(&candidates[cell], &whole, sizeof whole);
    }
#endif
    NINEFOLD_UNROLL
    for (; cell < boardCells; ++cell) {
        candidates[cell] = ofDigit[grid[cell]];
    }
    return candidates;
}

/// A depth-first search in each lane. All lanes propagate together; then a lane that has stalled
/// guesses, one that has failed goes back, and one that has finished takes the next puzzle.
class LaneSearch {
public:
    explicit LaneSearch(const Batch& batch) : batch_(batch) {}

    void run() {
        for (LaneSet lanes = allLanes; lanes != 0;) {
            takeNextPuzzle(takeLane(lanes));
        }
        while (busy_ != 0) {
            playRound();
            if (busy_ != allLanes && !batch_.inReadingOrder) {
                shareWork();
            }
            if (++round_ % roundsBetweenChecks == 0) {
                if (batch_.shouldStop(batch_.context)) {
                    return;
                }
                giveUpWhereStuck();
            }
        }
    }

private:
    static constexpr LaneSet allLanes = (1U << laneCount) - 1;
    static constexpr std::uint64_t roundsBetweenChecks = 512;
    /// Several times what the hardest known puzzles need.
    static constexpr std::uint64_t patience = 8192;

    /// Once a puzzle has needed a guess, waiting for a pass with no change costs more than it
    /// saves.
    static constexpr std::int16_t fewChanges = 3;

    struct Task {
        std::size_t puzzle = 0;
        std::uint64_t lastProgress = 0;
        /// The guesses' other branches, from `oldest` up to `depth`.
        int oldest = 0;
        int depth = 0;
    };

    void playRound() {
        const Lanes changes = propagate(cells_);
        const LaneStatus standing = inspect(cells_);
        const LaneSet ended = busy_ & (standing.failed | standing.filled);
        // Choosing cells costs the same for one lane as for all, so a few stalled lanes wait for
        // more.
        const LaneSet stalled = busy_ & ~ended & lanesWhere(changes <= restlessness_);
        if (stalled != 0 && __builtin_popcount(stalled) * 3 >= __builtin_popcount(busy_)) {
            guess(stalled);
        }
        for (LaneSet solved = ended & ~standing.failed; solved != 0;) {
            countSolution(takeLane(solved));
        }
        for (LaneSet lanes = ended; lanes != 0;) {
            backtrack(takeLane(lanes));
        }
    }

    void guess(LaneSet lanes) {
        const Lanes chosen = batch_.inReadingOrder ? Lanes{} : chooseCells(cells_);
        while (lanes != 0) {
            const int index = takeLane(lanes);
            const Lane lane(cells_, index);
            Snapshot& other = branches_[index][tasks_[index].depth++];
            NINEFOLD_UNROLL
            for (int cell = 0; cell < boardCells; ++cell) {
                other[cell] = lane.get(cell);
            }
            const int cell =
                chosen[index] != 0 ? chosen[index] & ((1 << cellBits) - 1) : fallbackCell(other);
            const int lowest = other[cell] & -other[cell];
            lane.set(cell, lowest);
            other[cell] = static_cast<std::int16_t>(other[cell] - lowest);
            restlessness_[index] = fewChanges;
        }
    }

    int fallbackCell(const Snapshot& candidates) const {
        int best = 0;
        int fewest = 10;
        for (int cell = 0; cell < boardCells; ++cell) {
            const int count = __builtin_popcount(candidates[cell]);
            if (count > 1 && count < fewest) {
                best = cell;
                fewest = count;
                if (batch_.inReadingOrder || count == 3) {
                    break;
                }
            }
        }
        return best;
    }

    void countSolution(int index) {
        Task& task = tasks_[index];
        std::uint64_t& count = batch_.counts[task.puzzle];
        if (count == 0 && batch_.solutions) {
            const Lane lane(cells_, index);
            std::uint8_t* solution = batch_.solutions + task.puzzle * boardCells;
            for (int cell = 0; cell < boardCells; ++cell) {
                solution[cell] = static_cast<std::uint8_t>(__builtin_ctz(lane.get(cell)) + 1);
            }
        }
        task.lastProgress = round_;
        count += count < batch_.limit ? 1 : 0;
    }

    void backtrack(int index) {
        Task& task = tasks_[index];
        if (task.depth == task.oldest || batch_.counts[task.puzzle] >= batch_.limit) {
            takeNextPuzzle(index);
        } else {
            restore(index, branches_[index][--task.depth]);
        }
    }

    void restore(int index, const Snapshot& candidates) {
        const Lane lane(cells_, index);
        NINEFOLD_UNROLL
        for (int cell = 0; cell < boardCells; ++cell) {
            lane.set(cell, candidates[cell]);
        }
    }

    void takeNextPuzzle(int index) {
        if (nextPuzzle_ == batch_.size) {
            busy_ &= ~(1U << index);
            return;
        }
        restore(index, candidatesOf(batch_.grids + nextPuzzle_ * boardCells));
        tasks_[index] = {nextPuzzle_++, round_};
        restlessness_[index] = 0;
        busy_ |= 1U << index;
    }

    // When the puzzles run out, idle lanes take over the largest branches that busy ones have
    // saved.
    void shareWork() {
        LaneSet idle = allLanes & ~busy_;
        for (LaneSet donors = busy_; donors != 0 && idle != 0;) {
            const int donor = takeLane(donors);
            Task& task = tasks_[donor];
            if (task.oldest < task.depth && batch_.counts[task.puzzle] < batch_.limit) {
                const int helper = takeLane(idle);
                restore(helper, branches_[donor][task.oldest++]);
                tasks_[helper] = {task.puzzle, task.lastProgress};
                busy_ |= 1U << helper;
            }
        }
    }

    void giveUpWhereStuck() {
        for (LaneSet lanes = busy_; lanes != 0;) {
            const Task& task = tasks_[takeLane(lanes)];
            if (round_ - task.lastProgress > patience &&
                batch_.counts[task.puzzle] < batch_.limit) {
                batch_.counts[task.puzzle] = givenUp;
            }
        }
    }

    Board cells_{};
    /// A lane guesses once a pass changes no more cells than this.
    Lanes restlessness_{};
    const Batch& batch_;
    LaneSet busy_ = 0;
    std::size_t nextPuzzle_ = 0;
    std::uint64_t round_ = 0;
    Table<Task, laneCount> tasks_{};
    // Each saved branch belongs to a guess that settled a cell, so a lane holds 81 at most.
    Table<Table<Snapshot, boardCells>, laneCount> branches_;
};

} // namespace

#ifdef NINEFOLD_KERNEL_AVX2
void runAvx2(const Batch& batch) {
#else
void runBaseline(const Batch& batch) {
#endif
    LaneSearch(batch).run();
}

} // namespace ninefold::kernel
