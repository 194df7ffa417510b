#pragma once

#include "core/io/puzzle_file.h"

/// A pasted collection as the kept folder stores it: its puzzles, and none of the text or picture
/// around them. docs/storage.md describes the format.
namespace ninefold {

QByteArray encodePasted(RecordStream& records);

/// Reads back the puzzles of a pasted collection from the kept folder.
class PastedReader : public RecordStream {
public:
    explicit PastedReader(QByteArray encoded);

    std::optional<Record> next() override;
    std::optional<Grid> nextIfBareLine() override;
    double shareRead() const override;

private:
    QByteArrayView peekLine() const;
    void skip(QByteArrayView line);

    QByteArray encoded_;
    qsizetype position_ = 0;
    /// From the count in the first line, which reveals a truncated file.
    qint64 recordsLeft_ = 0;
};

} // namespace ninefold
