#pragma once

#include "core/io/record.h"
#include "core/io/text_source.h"

#include <functional>
#include <span>

class QJsonObject;

namespace ninefold {

/// Reads a little more, and says whether there is more after that. Throws ReadFailure.
using ReadStep = std::function<bool(RecordQueue&)>;

/// What comes before the line that a reader is offered.
enum class Preceding : std::uint8_t { Nothing, Documents, Text };

/// What a writer knows besides the puzzle.
struct WriteContext {
    /// The number of puzzles written so far, and the title of the last.
    qint64 count = 0;
    std::optional<std::string> lastTitle{};
    /// The time played on the puzzle being written.
    int secondsPlayed = 0;
};

/// How one format is written.
struct FormatWriter {
    /// To be translated in the context "Format".
    const char* title;
    const char* suffix;
    std::string (*puzzle)(const Puzzle&, const WriteContext&);
    bool holdsSeveral = true;
    WorkParts holds{};
    /// The text that starts the file, or separates a puzzle from the one before.
    std::string (*lead)(const WriteContext&) = nullptr;
    std::string (*end)(const WriteContext&) = nullptr;
    /// Around plain words that stand in the place of a puzzle.
    const char* beforeRemark = "";
    const char* afterRemark = "\n";
};

/// One format. It may be a document, an object within JSON, or a line within text; whatever no row
/// takes goes to the free-form reader.
struct FormatRow {
    const char* name;
    /// A quick look at the first bytes of each line.
    bool (*sniff)(std::string_view start) = nullptr;
    /// Called after a sniff. If the text is not this format's after all, it takes none of it and
    /// returns no ReadStep.
    ReadStep (*read)(TextSource&, Preceding) = nullptr;
    /// For a format that is not text. Its sniff sees only the very start of the source.
    ReadStep (*readBytes)(TextSource&) = nullptr;
    /// `text` is the source of the object, or of one around it; lines count from its start.
    std::optional<Record> (*readObject)(const QJsonObject&, const QByteArray& text) = nullptr;
    std::vector<Record> (*readLine)(std::string_view line, qint64 number) = nullptr;
    const FormatWriter* writing = nullptr;
};

/// In the order in which they are tried.
std::span<const FormatRow* const> formatTable();
/// The row that takes the source as bytes, if any. No text may have been asked of it yet.
const FormatRow* binaryRowFor(TextSource& source);
const FormatRow& rowOf(Format format);

namespace formats {
extern const FormatRow ninefoldFile, ipuz, gnome, json, openSudoku, ksudoku, otherXml, solo, hodoku,
    links, gitLfs, judge, grid, line, framed, sadMan, simpleSudoku, csv, pencilMarks, picture,
    sudokuPad, sudokuWiki, sudokuExchange, html, workbook;
} // namespace formats

} // namespace ninefold
