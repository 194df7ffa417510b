#pragma once

#include "core/program/record/recorder.h"
#include "core/program/record/trace.h"

#include <span>

namespace ninefold {

/// Reads the record that the hooks in resources/runtime write, a line for each thing that happens:
///
///     s [KIND, LINE, …]        Python's next site
///     f                        an array that holds just the clues has been found
///     w SITE 45 70             a write: cell 4 now holds 5, and cell 7 is blank
///     c                        the next write is to another copy of the board
///     e|b|n|l SITE LINK VALUE  an event of each kind, in their order; LINK counts from 1
///     v [NAME, DEPTH, [TEXT]]  Python's variables, for the events that follow
///     a SITE                   the program is here
///     x                        the record is complete
///
/// An array is offered to the hooks before each write to it. The first that holds just the clues,
/// and is then changed, is the board. Another takes its place if it holds the clues and no digit
/// that the board lacks, or if the statement that first wrote the board writes it. NINEFOLD_SITE
/// can name the only statement to follow, where there are too few clues to know the board by.
class RecordReader {
public:
    RecordReader(const Grid& clues, std::vector<Site> sites);

    /// Takes any piece of the record.
    void feed(QByteArrayView text);

    Recorder& recorder() { return recorder_; }
    Trace& trace() { return trace_; }
    bool hasBoard() const { return hasBoard_; }
    bool usesCopies() const { return usesCopies_; }
    bool isComplete() const { return isComplete_; }

private:
    void parseLine(QByteArrayView line);
    void addWrite(int site, std::span<const qint64> cells);
    void addEvent(TraceEvent::Kind kind, int site, qint64 link, qint64 value);

    Recorder recorder_;
    Trace trace_;
    LineSplitter lines_;
    Grid board_;
    bool hasBoard_ = false;
    bool isCopyNext_ = false;
    bool usesCopies_ = false;
    bool isComplete_ = false;
};

} // namespace ninefold
