#pragma once

#include <QString>

#include <cstdint>
#include <exception>

namespace ninefold {

/// What is wrong with an input. The comments name the fields of ReadError that each one fills.
enum class Fault : std::uint8_t {
    System, ///< text: the system's reason
    NotAFile,
    Empty,
    NoPuzzle,
    NotText,
    LineTooLong,
    DocumentTooLarge,
    LineLength,   ///< found: cells
    RowLength,    ///< found: cells
    RowCount,     ///< found: rows
    BadCell,      ///< text: the value; found: its position, from 1
    BadJson,      ///< text: the parser's reason
    NewerVersion, ///< found: the version
    BadField,     ///< text: the key
    UnknownField, ///< text: the key
    BadFieldRow,  ///< text: the key; found: the row, from 1
    WorkOnClue,   ///< text: the cell
};

struct ReadError {
    Fault fault = Fault::NoPuzzle;
    /// From 1; 0 when no one line is at fault.
    qint64 line = 0;
    qint64 found = 0;
    QString text{};

    bool operator==(const ReadError&) const = default;
};

/// The cause in words, without the place.
QString describe(const ReadError& error);

/// Carries an error out of a parser. It never leaves PuzzleReader.
struct ReadFailure : std::exception {
    explicit ReadFailure(ReadError cause) : error(std::move(cause)) {}
    ReadError error;
};

} // namespace ninefold
