#pragma once

#include "core/board/puzzle.h"
#include "core/io/format.h"
#include "core/io/omissions.h"
#include "core/io/read_error.h"
#include "core/io/scan.h"
#include "core/io/variants.h"

#include <deque>
#include <memory>
#include <variant>

namespace ninefold {

/// The text before and after a puzzle on its line: the file's own id, rating or comment.
struct LineContext {
    std::string before{};
    std::string after{};
};

/// A puzzle that was read, and its place in the source.
struct FoundPuzzle {
    Puzzle puzzle{};
    /// Where it starts, from 1; mostly 0 in JSON, whose parser keeps no positions.
    qint64 line = 0;
    /// Set for the judge, grid and line layouts and for `.ninefold`.
    std::optional<Format> format{};
    /// Set if it was read from a picture; with the page, from 1, if there are several.
    std::shared_ptr<const Scan> scan{};
    int page = 0;
    LineContext lineContext{};
    /// What stood with it in its record, and was left out.
    Omissions omitted{};
    /// No title, comment, column or key says that it is a puzzle, so it may be a solution.
    bool isUnlabelled = false;
    int secondsPlayed = 0;
    /// A picture's grid is drawn as this variant, or is the answer to another of its grids.
    std::optional<Variant> variant{};
    bool isAnswer = false;
};

/// Stands where a puzzle should have been.
struct DamagedPuzzle {
    ReadError error;
};

/// A bare ReadError is about the input as a whole, and stands for no puzzle.
using Record = std::variant<FoundPuzzle, DamagedPuzzle, ReadError>;
using RecordQueue = std::deque<Record>;

inline bool isPuzzle(const Record& record) {
    return std::holds_alternative<FoundPuzzle>(record);
}

/// The error of a record that is not a puzzle.
inline const ReadError& errorOf(const Record& record) {
    const auto* damaged = std::get_if<DamagedPuzzle>(&record);
    return damaged ? damaged->error : std::get<ReadError>(record);
}

/// The puzzle that `read` returns, or a damaged one if it throws ReadFailure.
template <typename Read>
Record recordOf(qint64 line, const Read& read, std::optional<Format> format = {}) {
    try {
        return FoundPuzzle{read(), line, format};
    } catch (const ReadFailure& failure) {
        ReadError error = failure.error;
        error.line = error.line > 0 ? error.line : line;
        return DamagedPuzzle{error};
    }
}

} // namespace ninefold
