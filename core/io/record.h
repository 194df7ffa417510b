#pragma once

#include "core/board/puzzle.h"
#include "core/io/format.h"
#include "core/io/read_error.h"

#include <deque>
#include <variant>

namespace ninefold {

struct FoundPuzzle {
    Puzzle puzzle{};
    /// Where it starts, from 1.
    qint64 line = 0;
    /// Its layout, if that is one that Ninefold also writes.
    std::optional<Format> format{};
};

/// Stands where a puzzle should have been.
struct DamagedPuzzle {
    ReadError error;
};

/// A bare ReadError is about the input as a whole, and stands for no puzzle.
using Record = std::variant<FoundPuzzle, DamagedPuzzle, ReadError>;
using RecordQueue = std::deque<Record>;

/// The error of a record that is not a puzzle.
inline const ReadError& errorOf(const Record& record) {
    const auto* damaged = std::get_if<DamagedPuzzle>(&record);
    return damaged ? damaged->error : std::get<ReadError>(record);
}

} // namespace ninefold
