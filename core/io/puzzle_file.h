#pragma once

#include "core/io/pages.h"
#include "core/io/puzzle_reader.h"

#include <QFileDevice>

#include <functional>
#include <memory>
#include <stop_token>

namespace ninefold {

/// What puzzles are read from: a file of any kind, pasted text, or a pasted image or PDF.
struct PuzzleSource {
    enum class Kind : std::uint8_t { File, Text, Image };

    static PuzzleSource file(const QString& path) { return {Kind::File, path}; }
    static PuzzleSource text(const QByteArray& bytes) { return {Kind::Text, {}, bytes}; }
    static PuzzleSource image(const QByteArray& bytes) { return {Kind::Image, {}, bytes}; }

    Kind kind = Kind::Text;
    QString path{};
    QByteArray bytes{};
    /// Pictured variants are read as classic. The file alone would not give those puzzles again, so
    /// they count as pasted.
    bool ignoresVariants = false;

    bool isPasted() const { return kind != Kind::File || ignoresVariants; }
    /// Throws ReadFailure.
    std::unique_ptr<QIODevice> open() const;
    /// Throws ReadFailure.
    std::unique_ptr<Pages> pages() const;
    /// As much text as a person would look through, from this line on. Empty if it is not text.
    QString textFrom(qint64 line) const;
};

/// The first sound puzzle of a source.
struct LoadedPuzzle {
    Puzzle puzzle{};
    /// The format in which the puzzle could replace its source without loss, if there is one.
    std::optional<Format> rewritableAs{};
    /// Whether the source has other records, sound or not.
    bool hasOthers = false;
    /// How many damaged puzzles come before this one.
    qint64 index = 0;
    std::shared_ptr<const Scan> scan{};
    int secondsPlayed = 0;
};

/// The first error, if there is no sound puzzle.
using LoadResult = std::variant<LoadedPuzzle, ReadError>;

/// The records of a collection, from its first. See PuzzleReader.
class RecordStream {
public:
    RecordStream() = default;
    virtual ~RecordStream() = default;
    Q_DISABLE_COPY_MOVE(RecordStream)

    virtual std::optional<Record> next() = 0;
    virtual std::optional<Grid> nextIfBareLine() = 0;
    virtual void stopWith(const std::stop_token& /*stop*/) {}
    /// From 0 to 1.
    virtual double shareRead() const = 0;
    virtual Omissions omissions() const { return {}; }
};

/// Reads a source once: as far as its first sound puzzle at once, and the rest on demand, which
/// needs there to be such a puzzle. A PDF is read to its end at once, or until the stop.
class SourceReader : public RecordStream {
public:
    /// `listener` hears only of the reading that is done at once.
    explicit SourceReader(const PuzzleSource& source, const std::stop_token& stop = {},
                          const ReadListener& listener = {});

    const LoadResult& first() const { return first_; }

    std::optional<Record> next() override;
    std::optional<Grid> nextIfBareLine() override;
    void stopWith(const std::stop_token& stop) override { reader_->stopWith(stop); }
    double shareRead() const override;
    Omissions omissions() const override { return reader_ ? reader_->omissions() : Omissions(); }

private:
    std::optional<Record> readNext();
    LoadResult readFirst();
    void readOtherPages();

    std::unique_ptr<QIODevice> device_;
    std::optional<PuzzleReader> reader_;
    /// What has been read and not yet given. Faults are apart, since a record is six times as
    /// large.
    std::deque<std::variant<DamagedPuzzle, ReadError>> faults_;
    RecordQueue records_;
    LoadResult first_;
};

inline LoadResult load(const PuzzleSource& source) {
    return SourceReader(source).first();
}
inline LoadResult loadFile(const QString& path) {
    return load(PuzzleSource::file(path));
}

/// Whether a file of this format would give back all of the puzzle.
bool keepsAllOf(Format format, const Puzzle& puzzle);

/// Why a file could not be written.
struct WriteError {
    /// The system's words.
    QString reason;
};

/// Replaces the file's contents all at once, or leaves the file as it was. `write` returns false to
/// give up.
[[nodiscard]] std::optional<WriteError>
saveAtomically(const QString& path, const std::function<bool(QFileDevice&)>& write);
[[nodiscard]] std::optional<WriteError> saveAtomically(const QString& path,
                                                       const std::string& text);

/// Says whether all of it was written.
bool writeAll(QIODevice& device, const std::string& text);

} // namespace ninefold
