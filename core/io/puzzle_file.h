#pragma once

#include "core/io/record.h"

namespace ninefold {

/// The first puzzle of a file or of pasted text.
struct LoadedPuzzle {
    Puzzle puzzle{};
    /// The format in which the puzzle could replace its source without loss, if there is one.
    std::optional<Format> rewritableAs{};
    bool othersFollow = false;
};

using LoadResult = std::variant<LoadedPuzzle, ReadError>;

LoadResult loadFile(const QString& path);
LoadResult loadText(const QString& text);

struct WriteError {
    /// The system's words.
    QString reason;
};

/// Replaces the file's contents all at once, or leaves the file as it was.
[[nodiscard]] std::optional<WriteError> saveAtomically(const QString& path,
                                                       const std::string& text);

} // namespace ninefold
