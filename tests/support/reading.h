#pragma once

#include "core/io/puzzle_file.h"
#include "core/io/puzzle_reader.h"
#include "core/io/puzzle_writer.h"

#include <QBuffer>

namespace ninefold::test {

/// Hands over a few bytes at a time, as a slow pipe does.
class TricklingBuffer : public QBuffer {
public:
    explicit TricklingBuffer(qint64 bytesPerRead) : bytesPerRead_(bytesPerRead) {}

protected:
    qint64 readData(char* data, qint64 size) override {
        return QBuffer::readData(data, std::min(size, bytesPerRead_));
    }

private:
    qint64 bytesPerRead_;
};

inline LoadResult loadText(const QString& text) {
    return load(PuzzleSource::text(text.toUtf8()));
}

inline std::vector<Record> readAll(const QByteArray& bytes, qint64 bytesPerRead = 1 << 20) {
    TricklingBuffer buffer(bytesPerRead);
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    PuzzleReader reader(buffer);
    std::vector<Record> records;
    while (auto record = reader.next()) {
        records.push_back(*record);
    }
    return records;
}

/// Each record as its clues, or as "line: cause".
inline QStringList outline(const std::vector<Record>& records) {
    QStringList lines;
    for (const Record& record : records) {
        const auto* found = std::get_if<FoundPuzzle>(&record);
        lines.append(found ? QString::fromStdString(found->puzzle.clues.toLine())
                           : QString::number(errorOf(record).line) + ": " +
                                 describe(errorOf(record)));
    }
    return lines;
}

inline QByteArray textOf(const Puzzle& puzzle, Format format, int secondsPlayed = 0) {
    return QByteArray::fromStdString(formatPuzzle(puzzle, format, secondsPlayed));
}

/// What must hold for any bytes at all: there is an answer, the same however the bytes arrive, and
/// each puzzle in it can be saved and opened again.
inline bool readsSoundly(const QByteArray& bytes) {
    const std::vector<Record> records = readAll(bytes);
    const auto survivesSaving = [](const Record& record) {
        const auto* found = std::get_if<FoundPuzzle>(&record);
        if (found == nullptr) {
            return !describe(errorOf(record)).isEmpty();
        }
        const Record again =
            readAll(textOf(found->puzzle, Format::Ninefold, found->secondsPlayed)).front();
        return std::holds_alternative<FoundPuzzle>(again) &&
               std::get<FoundPuzzle>(again).puzzle == found->puzzle &&
               std::get<FoundPuzzle>(again).secondsPlayed == found->secondsPlayed;
    };
    // Binary data and broken UTF-16 are judged a buffer at a time.
    const bool isPlain =
        std::ranges::none_of(bytes, [](char c) { return (c >= 0 && c < '\t') || c == '\xff'; });
    return !records.empty() && std::ranges::all_of(records, survivesSaving) &&
           (!isPlain || outline(records) == outline(readAll(bytes, 61)));
}

inline bool readsPictures() {
    return qEnvironmentVariableIsSet("NINEFOLD_ALL_TOOLS") ||
           std::get<ReadError>(load(PuzzleSource::image("\x89PNG"))).fault !=
               Fault::NoPicturePlugin;
}

/// Whether this build can. Where all tools are said to be present, it must.
inline bool readsPdf() {
    const Fault fault = std::get<ReadError>(load(PuzzleSource::image("%PDF-1.4\n"))).fault;
    return qEnvironmentVariableIsSet("NINEFOLD_ALL_TOOLS") ||
           (fault != Fault::NoPicturePlugin && fault != Fault::NoPdfReader);
}

inline QString lineOf(const Grid& grid) {
    return QString::fromStdString(grid.toLine());
}

} // namespace ninefold::test
