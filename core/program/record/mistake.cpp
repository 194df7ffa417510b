#include "core/program/record/mistake.h"

#include "core/board/cell_set.h"
#include "core/board/position.h"
#include "core/solver/solver.h"

#include <utility>

namespace ninefold {
namespace {

// A program that places several forced digits at once may erase and place one again between two
// printed boards, which looks like a digit left behind. Its first and last boards are not typical,
// so they do not count.
bool placesOneAtATime(const std::vector<RecordedStep>& steps) {
    bool hasSeenHandful = false;
    bool isFirstBoard = true;
    for (const RecordedStep& step : steps) {
        if (step.endsBoard && hasSeenHandful && (&step + 1)->kind < StepKind::Solved) {
            return false;
        }
        hasSeenHandful |= !isFirstBoard && !step.endsBoard && step.kind == StepKind::Place;
        isFirstBoard = isFirstBoard && !step.endsBoard;
    }
    return true;
}

Cell firstBlankOf(const Grid& board) {
    return *std::ranges::find_if(allCells, [&](Cell cell) { return !board[cell]; });
}

/// Looks for the first mistake in a recording. It judges only the boards that were seen,
/// because the order of the steps between two of them is unknown.
class MistakeFinder {
public:
    MistakeFinder(const Recording& recording, const std::optional<Grid>& answer)
        : clues_(recording.clues), board_(clues_), answer_(answer),
          seesWhatIsLeft_(placesOneAtATime(recording.steps)) {
        path_.push_back({{}, hasSolution()});
    }

    /// Passes over two steps that only test something: a digit that clashes and is taken back at
    /// once, or one that is lifted and put back.
    bool skipsTest(const RecordedStep& step, const RecordedStep& next) {
        bool isTest = step.kind == StepKind::Undo && next.kind == StepKind::Place;
        if (step.kind == StepKind::Place && next.kind == StepKind::Undo) {
            Grid tested = board_;
            tested.set(step.cell, step.digit);
            isTest = tested != answer_ && findBlocker(board_, step.cell, step.digit);
        }
        isTest = isTest && next.cell == step.cell && next.digit == step.digit;
        number_ += isTest ? 2 : 0;
        return isTest;
    }

    std::optional<Mistake> follow(const RecordedStep& step) {
        ++number_;
        const auto retreat = std::exchange(lastUndo_, std::nullopt);
        if (step.kind == StepKind::Undo) {
            return undo(step);
        }
        const CellSet strays = placed_ - path_.back().placed;
        if (retreat && seesWhatIsLeft_ && !strays.empty() && step.kind == StepKind::Place) {
            return Mistake{Mistake::Kind::LeftBehind, number_ - 1, retreat->cell, retreat->digit,
                           strays.first()};
        }
        if (step.kind == StepKind::Place) {
            return place(step);
        }
        if (step.kind == StepKind::Exhausted && path_.front().hasSolution) {
            return withWhatWasMissed({Mistake::Kind::EndedEarly, number_});
        }
        return std::nullopt;
    }

private:
    /// A board that the program has entered and not yet left.
    struct Node {
        CellSet placed;
        bool hasSolution;
        /// The cell of the latest placement on this board.
        std::optional<Cell> tried{};
        DigitSet triedDigits{};
        StepCount step = 0;
    };

    std::optional<Mistake> place(const RecordedStep& step) {
        if (const auto blocker = findBlocker(board_, step.cell, step.digit)) {
            return Mistake{Mistake::Kind::Clash, number_, step.cell, step.digit, blocker};
        }
        // In any other order, it may well leave a hopeless cell for later.
        if (const Cell first = isInReadingOrder_ ? firstBlankOf(board_) : step.cell;
            first != step.cell) {
            isInReadingOrder_ = false;
            const Position position(board_);
            const auto isHopeless = [&](Cell cell) {
                const DigitSet tried = cell == first ? path_.back().triedDigits : DigitSet();
                return board_[cell] || (position.fitting(cell) - tried).empty();
            };
            if (seesWhatIsLeft_ && number_ > 1 &&
                std::all_of(allCells.begin(), allCells.begin() + step.cell.index(), isHopeless)) {
                return Mistake{.kind = Mistake::Kind::MovedOn, .step = number_ - 1, .other = first};
            }
        }
        board_.set(step.cell, step.digit);
        placed_.insert(step.cell);
        path_.back().tried = step.cell;
        path_.back().triedDigits.insert(step.digit);
        // Below a board without a solution, where nearly all steps are, the solver is not needed.
        if (step.endsBoard) {
            path_.push_back({.placed = placed_,
                             .hasSolution = path_.back().hasSolution && hasSolution(),
                             .step = number_});
        }
        return std::nullopt;
    }

    std::optional<Mistake> undo(const RecordedStep& step) {
        if (clues_[step.cell]) {
            return Mistake{Mistake::Kind::ClueChanged, number_, step.cell, step.digit};
        }
        for (; path_.back().placed.contains(step.cell); path_.pop_back()) {
            if (path_.back().hasSolution) {
                const auto kind =
                    board_.isFull() ? Mistake::Kind::UndidSolution : Mistake::Kind::GaveUp;
                return withWhatWasMissed({kind, number_, step.cell, step.digit});
            }
        }
        board_.set(step.cell, std::nullopt);
        placed_.erase(step.cell);
        lastUndo_ = step;
        return std::nullopt;
    }

    // From the last board that had a solution: at the cell tried there, or else its first blank.
    Mistake withWhatWasMissed(Mistake mistake) const {
        const Node& node =
            *std::ranges::find(path_.rbegin(), path_.rend(), true, &Node::hasSolution);
        Grid board = clues_;
        for (const Cell cell : node.placed) {
            board.set(cell, board_[cell]);
        }
        mistake.since = node.step;
        if (!board.isFull()) {
            mistake.other = node.tried.value_or(firstBlankOf(board));
            mistake.missed = *Solver().solve(board)->solution[*mistake.other];
        }
        return mistake;
    }

    bool hasSolution() const { return Solver().count(board_, 1) == 1U; }

    Grid clues_;
    Grid board_;
    std::optional<Grid> answer_;
    CellSet placed_;
    std::vector<Node> path_;
    StepCount number_ = 0;
    /// The step before, if that was an undo.
    std::optional<RecordedStep> lastUndo_;
    bool seesWhatIsLeft_;
    bool isInReadingOrder_ = true;
};

} // namespace

std::optional<Mistake> findFirstMistake(const Recording& recording,
                                        const std::optional<Grid>& answer) {
    MistakeFinder finder(recording, answer);
    const std::vector<RecordedStep>& steps = recording.steps;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        if (at + 1 < steps.size() && finder.skipsTest(steps[at], steps[at + 1])) {
            ++at;
        } else if (const auto mistake = finder.follow(steps[at])) {
            return mistake;
        }
    }
    return std::nullopt;
}

} // namespace ninefold
