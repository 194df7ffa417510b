#pragma once

#include "core/io/grid_assembler.h"
#include "core/io/text_source.h"

namespace ninefold {

/// Reads puzzles one at a time from a file, a pipe or pasted text, recognising the format by
/// content. Every input gives at least one record.
class PuzzleReader {
public:
    /// The device must be open, and outlive the reader.
    explicit PuzzleReader(QIODevice& device) : source_(device) {}
    Q_DISABLE_COPY_MOVE(PuzzleReader)
    ~PuzzleReader() = default;

    /// The next record, or nothing at the end of the input.
    std::optional<Record> next();

    /// A short cut for large collections: takes the next record if it is a line of 81 cells and
    /// nothing else. Otherwise it takes nothing, and next() will give the record.
    std::optional<Grid> nextIfBareLine();
    /// The last line read, from 1.
    qint64 lineNumber() const { return source_.lineNumber(); }

    /// Whether the input held text that is in no record, such as a comment.
    bool skippedText() const { return skippedText_; }

private:
    void readMore();

    TextSource source_;
    RecordQueue ready_;
    GridAssembler assembler_{ready_};
    bool ended_ = false;
    bool gaveRecord_ = false;
    bool skippedText_ = false;
};

} // namespace ninefold
