#include "core/program/record/recorder.h"

#include "core/board/conflicts.h"
#include "core/program/run/board_line.h"

#include <QVarLengthArray>

namespace ninefold {
namespace {

// A step has two bytes for it.
std::uint16_t storedLine(int line) {
    return line > std::numeric_limits<std::uint16_t>::max() ? 0 : static_cast<std::uint16_t>(line);
}

} // namespace

Recorder::Recorder(const Grid& clues, std::size_t limit)
    : recording_{clues}, limit_(limit), board_(clues) {
    // Reserved at once, because growing would briefly need twice the memory. Untouched pages are
    // free.
    recording_.steps.reserve(limit + 1);
}

void Recorder::moveTo(const Grid& next, int placingLine, int erasingLine) {
    QVarLengthArray<Cell, cellCount> changed;
    for (const Cell cell : allCells) {
        if (board_[cell] != next[cell]) {
            changed.push_back(cell);
        }
    }
    auto latestFirst = changed;
    std::ranges::sort(latestFirst, std::greater(),
                      [this](Cell cell) { return std::pair(placedAt_[cell], cell); });
    for (const Cell cell : latestFirst) {
        if (board_[cell]) {
            add(StepKind::Undo, cell, *board_[cell], erasingLine);
        }
    }
    for (const Cell cell : changed) {
        if (next[cell]) {
            add(StepKind::Place, cell, *next[cell], placingLine);
            placedAt_[cell] = stepCount();
        }
    }
    if (!recording_.steps.empty()) {
        recording_.steps.back().endsBoard |= !isCut_;
    }
    board_ = next;
}

void Recorder::feed(QByteArrayView text) {
    lines_.feed(text, [this](QByteArrayView line) {
        if (const auto board = boardIn(line)) {
            hasPrintedBoards_ = true;
            moveTo(*board);
        }
    });
}

bool Recorder::endAt(const Grid& answer) {
    if (isCut_) {
        return true;
    }
    // On its way out a program may erase its digits, and try others in calls that return at once.
    std::vector<RecordedStep>& steps = recording_.steps;
    Grid board = board_;
    auto end = steps.end();
    for (; board != answer && end != steps.begin(); --end) {
        const RecordedStep& last = *(end - 1);
        board.set(last.cell,
                  last.kind == StepKind::Undo ? std::optional(last.digit) : std::nullopt);
    }
    const auto goesDeeper = [](const RecordedStep& first, const RecordedStep& second) {
        return first.kind == StepKind::Place && second.kind == StepKind::Place;
    };
    if (board == answer && std::adjacent_find(end, steps.end(), goesDeeper) == steps.end()) {
        steps.erase(end, steps.end());
        board_ = answer;
    }
    return board == answer;
}

void Recorder::jumpTo(const Grid& answer) {
    std::vector<RecordedStep>& steps = recording_.steps;
    while (!steps.empty() && steps.back().kind == StepKind::Undo &&
           answer[steps.back().cell] == steps.back().digit) {
        board_.set(steps.back().cell, steps.back().digit);
        steps.pop_back();
    }
    moveTo(answer);
}

Recording Recorder::finish(bool hasEnded, int lastLine) && {
    const bool isSolved =
        board_.isFull() && !hasConflict(board_) && recording_.clues.isPartOf(board_);
    const StepKind unsolved = hasEnded && !isCut_ ? StepKind::Exhausted : StepKind::Stopped;
    recording_.steps.push_back({.kind = isSolved && !isCut_ ? StepKind::Solved : unsolved,
                                .line = storedLine(hasEnded ? 0 : lastLine)});
    return std::move(recording_);
}

void Recorder::add(StepKind kind, Cell cell, Digit digit, int line) {
    isCut_ = stepCount() == limit_;
    if (!isCut_) {
        recording_.steps.push_back({kind, cell, digit, false, storedLine(line)});
    }
}

} // namespace ninefold
