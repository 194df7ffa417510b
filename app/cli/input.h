#pragma once

#include "app/cli/command.h"
#include "core/io/puzzle_reader.h"

#include <memory>

namespace ninefold::cli {

/// The records of all the files on the command line, in order.
class Input {
public:
    explicit Input(QStringList files) : files_(std::move(files)) {}

    /// The next puzzle or damaged puzzle. Every error is reported here, on standard error.
    std::optional<Record> next();

    /// Says something about a line of the file being read, on standard error.
    void note(qint64 line, const QString& message) const;

    /// Failed if anything could not be read.
    ExitStatus status() const { return status_; }

private:
    void openNextFile();
    void report(const ReadError& error);

    QStringList files_;
    QString name_;
    std::unique_ptr<QIODevice> device_;
    std::optional<PuzzleReader> reader_;
    ExitStatus status_ = ExitStatus::Done;
};

} // namespace ninefold::cli
