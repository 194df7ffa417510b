#pragma once

#include "core/io/format_table.h"
#include "core/io/freeform/text_reader.h"
#include "core/io/text_source.h"

#include <cassert>
#include <stop_token>

namespace ninefold {

/// Reads puzzles one at a time from a file, a pipe or pasted text, recognising the format by
/// content. Every input gives at least one record.
class PuzzleReader {
public:
    /// The device must be open, and outlive the reader. Once stopped, the input seems to end.
    explicit PuzzleReader(QIODevice& device, std::stop_token stop = {}) : source_(device) {
        assert(device.isOpen());

        stopWith(std::move(stop));
    }

    /// The next record, or nothing at the end of the input.
    std::optional<Record> next();

    /// A short cut for large collections: takes the next record if it is a line of 81 cells and
    /// nothing else. Otherwise it takes nothing, and next() will give the record.
    std::optional<Grid> nextIfBareLine();
    /// For a reader that goes on in another job.
    void stopWith(std::stop_token stop) { source_.stopWith(std::move(stop)); }
    void setListener(ReadListener listener) { source_.setListener(std::move(listener)); }

    void setReadsPictures(bool reads) { readsPictures_ = reads; }
    /// Whether a pictured jigsaw or killer is read as if it were classic, and not refused.
    void setIgnoresVariants(bool ignores) { ignoresVariants_ = ignores; }
    /// What has been left out so far.
    Omissions omissions() const;
    /// The last line read, from 1.
    qint64 lineNumber() const { return source_.lineNumber(); }

private:
    std::optional<Record> nextRecord();
    void readMore();
    void breakOff(ReadError error);

    TextSource source_;
    RecordQueue ready_;
    TextReader text_{ready_};
    /// Set while a format of the table has the source.
    ReadStep reading_;
    bool readsPictures_ = true;
    bool ignoresVariants_ = false;
    bool sawDocument_ = false;
    qint64 puzzles_ = 0;
    /// The clues of the record before, if that was a puzzle.
    Grid previous_;
    Omissions omitted_;
    bool ended_ = false;
    bool gaveRecord_ = false;
};

} // namespace ninefold
