#pragma once

#include "core/program/record/line_splitter.h"
#include "core/search/recording.h"

namespace ninefold {

/// Turns the boards of a program, one after another, into steps.
class Recorder {
public:
    static constexpr std::size_t stepLimit = 5'000'000;

    explicit Recorder(const Grid& clues, std::size_t limit = stepLimit);

    /// Adds the undos, latest first, and then the placements. A line is 0 if it is not known.
    void moveTo(const Grid& next, int placingLine = 0, int erasingLine = 0);
    /// Takes any piece of what a program prints. Lines that are not boards are passed over.
    void feed(QByteArrayView text);
    /// Ends the recording on the program's right answer, unless it searched on from there. It says
    /// whether the board ever held that.
    bool endAt(const Grid& answer);
    /// Goes on to an answer that no board showed: a program prints its board before a call, and
    /// so may never print the last.
    void jumpTo(const Grid& answer);
    /// Ends in `solved` if the last board is a solution. If not, in `exhausted` if the program
    /// ended by itself, or else in `stopped`, at `lastLine`.
    Recording finish(bool hasEnded, int lastLine = 0) &&;

    std::size_t stepCount() const { return recording_.steps.size(); }
    /// More steps came than the limit allows.
    bool isCut() const { return isCut_; }
    bool hasPrintedBoards() const { return hasPrintedBoards_; }

private:
    void add(StepKind kind, Cell cell, Digit digit, int line);

    Recording recording_;
    std::size_t limit_;
    Grid board_;
    /// The number of the step that filled each cell; 0 for a clue.
    CellMap<std::size_t> placedAt_;
    LineSplitter lines_;
    bool isCut_ = false;
    bool hasPrintedBoards_ = false;
};

} // namespace ninefold
