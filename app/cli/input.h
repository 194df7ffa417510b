#pragma once

#include "app/cli/command.h"
#include "app/cli/stream_file.h"
#include "core/io/puzzle_reader.h"

#include <memory>

namespace ninefold::cli {

/// The records of all the files on the command line, in order.
class Input {
public:
    /// `catchUp` should write out all results so far. It is called before waiting for input,
    /// before a message, and before the next file.
    Input(QStringList files, std::function<void()> catchUp)
        : files_(std::move(files)), catchUp_(std::move(catchUp)) {}

    /// See PuzzleReader::setIgnoresVariants().
    void setIgnoresVariants(bool ignores) { ignoresVariants_ = ignores; }

    /// The next puzzle or damaged puzzle. Every error is reported here, on standard error.
    std::optional<Record> next();
    /// See PuzzleReader::nextIfBareLine().
    std::optional<Grid> nextIfBareLine() {
        return reader_ ? reader_->nextIfBareLine() : std::nullopt;
    }
    qint64 lineNumber() const { return reader_->lineNumber(); }

    /// Says something about a line of the file being read, on standard error.
    void note(qint64 line, const QString& message) const;
    /// How much of the file has been read, if its size is known.
    std::optional<int> percentRead() const;

    /// Failed if anything could not be read.
    ExitStatus status() const { return status_; }

private:
    void openNextFile();
    void nameDoubts(const FoundPuzzle& found);
    void report(const ReadError& error);

    QStringList files_;
    std::function<void()> catchUp_;
    QString name_;
    bool ignoresVariants_ = false;
    /// Given so far from this file, bare lines apart.
    qint64 records_ = 0;
    std::optional<StreamFile> file_;
    std::optional<PuzzleReader> reader_;
    ExitStatus status_ = ExitStatus::Done;
};

} // namespace ninefold::cli
