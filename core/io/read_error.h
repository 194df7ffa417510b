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
    LargeFilePointer,
    LineTooLong,
    RecordTooLarge,
    OutOfMemory,
    Stopped,
    NestedTooDeeply,
    LineLength, ///< found: cells
    RowLength,  ///< found: cells
    RowCount,   ///< found: rows
    EmptyRow,   ///< found: rows; text: the empty row's line
    SpacesForBlanks,
    UnknownLayout,
    BadCell,       ///< text: the value; found: its position, from 1
    OtherSize,     ///< found: cells a side
    Variant,       ///< text: its name
    RoundedNumber, ///< text: the number
    WrongCount,    ///< text: the count given; found: puzzles
    StrayProgress,
    LateProgress,
    OffTheBoard, ///< text: the position
    SeedOnly,
    UnreadableLink,
    DamagedLink,
    LinkTooLarge,
    GnomeCode,
    UnknownMask, ///< text: the key
    UnknownData, ///< text: the program
    BadJson,     ///< text: the parser's reason
    BadXml,      ///< text: the parser's reason
    OtherXml,
    NewerVersion, ///< found: the version
    BadField,     ///< text: the key
    UnknownField, ///< text: the key
    BadFieldRow,  ///< text: the key; found: the row, from 1
    WorkOnClue,   ///< text: the cell
    NoGridInPicture,
    VariantInPicture, ///< text: its name
    DamagedPicture,
    PictureCutShort,
    PictureTooLarge,
    PictureFileTooLarge,
    Heic,
    LockedPdf,
    NoPicturePlugin,
    NoPdfReader,
    NoImageDecoder,
    DamagedWorkbook,
    WorkbookTooLarge,
    NoPuzzleInWorkbook,
    NoWorkbookReader,
    PageTooLarge,
    NoHtmlReader,
    TableTooLarge,
    EmptyEdge,
    CrowdedBlock,
};

/// Why input could not be read, and where.
struct ReadError {
    Fault fault = Fault::NoPuzzle;
    /// From 1; 0 when no one line is at fault.
    qint64 line = 0;
    qint64 found = 0;
    QString text{};
    /// Where a line does not say enough: the grid's row, and the document's puzzle or page, from 1.
    int row = 0;
    qint64 puzzle = 0;
    int page = 0;
    /// Nothing after it could be read.
    bool endsReading = false;
    /// In a workbook: the sheet, or a cell such as "Sheet1!C4".
    QString address{};

    bool operator==(const ReadError&) const = default;
};

/// The cause in words, without the line.
QString describe(const ReadError& error);

/// Carries an error out of a parser. It never leaves PuzzleReader.
struct ReadFailure : std::exception {
    explicit ReadFailure(ReadError cause) : error(std::move(cause)) {}
    ReadError error;
};

[[noreturn]] inline void refuse(Fault fault, qint64 found = 0, const QString& text = {}) {
    throw ReadFailure({fault, 0, found, text});
}

} // namespace ninefold
