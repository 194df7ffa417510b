#include "core/io/puzzle_file.h"

#include "core/io/limits.h"
#include "core/io/puzzle_reader.h"
#include "core/io/puzzle_writer.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace ninefold {
namespace {

/// Spacing, line endings and the choice of 0 or . for a blank are not information.
QString normalised(const QByteArray& text) {
    const auto encoding = QStringConverter::encodingForData(text).value_or(QStringConverter::Utf8);
    QString plain = QStringDecoder(encoding)(text);
    return plain.removeIf([](QChar c) { return c.isSpace(); }).replace(u'.', u'0');
}

std::optional<Format> formatThatRewrites(const FoundPuzzle& found, const QByteArray& contents) {
    const QString plain = normalised(contents);
    if (found.format == Format::Ninefold) {
        // Any remarks around it would be lost.
        return plain.startsWith(u'{') && plain.endsWith(u'}') ? found.format : std::nullopt;
    }
    const auto rewrites = [&](Format format) {
        return normalised(QByteArray::fromStdString(
                   formatPuzzle(found.puzzle, format, found.secondsPlayed))) == plain;
    };
    const bool isDottedGrid = found.format == Format::Grid && contents.contains('.');
    if (found.format && !isDottedGrid && rewrites(*found.format)) {
        return found.format;
    }
    // The last that fits, since .sdk is the plain grid with dots.
    std::optional<Format> match;
    for (const Format format : allFormats) {
        match = rewrites(format) ? format : match;
    }
    return match;
}

} // namespace

std::unique_ptr<QIODevice> PuzzleSource::open() const {
    std::unique_ptr<QIODevice> device;
    if (kind != Kind::File) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(bytes);
        device = std::move(buffer);
    } else if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        // Opening a named pipe could wait for ever.
        refuse(Fault::NotAFile);
    } else {
        device = std::make_unique<QFile>(path);
    }
    if (!device->open(QIODevice::ReadOnly)) {
        refuse(Fault::System, 0, causeOfFailure(*device));
    }
    return device;
}

std::unique_ptr<Pages> PuzzleSource::pages() const {
    const auto device = open();
    return Pages::open(TextSource(*device).takeBytes(limits::pictureBytes));
}

QString PuzzleSource::textFrom(qint64 line) const {
    std::string text;
    try {
        const auto device = open();
        TextSource source(*device);
        for (auto next = binaryRowFor(source) ? std::nullopt : source.nextLine();
             next && text.size() < limits::shownBytes; next = source.nextLine()) {
            if (source.lineNumber() >= line) {
                text.append(next->substr(0, limits::shownBytes)).append("\n");
            }
        }
    } catch (const ReadFailure&) {
        return QString::fromStdString(text);
    }
    return QString::fromStdString(text);
}

SourceReader::SourceReader(const PuzzleSource& source, const std::stop_token& stop,
                           const ReadListener& listener) {
    try {
        device_ = source.open();
        reader_.emplace(*device_, stop);
        reader_->setListener(listener);
        reader_->setIgnoresVariants(source.ignoresVariants);
        reader_->setReadsPictures(source.kind != PuzzleSource::Kind::Text);
        first_ = readFirst();
        reader_->setListener({});
    } catch (const ReadFailure& failure) {
        first_ = failure.error;
    }
}

std::optional<Record> SourceReader::readNext() {
    auto record = device_->isOpen() ? reader_->next() : std::nullopt;
    // Windows cannot replace a file that is open. And after a stop, the reader must not be used.
    if (!record) {
        device_->close();
    }
    return record;
}

LoadResult SourceReader::readFirst() {
    constexpr qint64 smallFile = 1 << 16;
    const QByteArray contents =
        device_->size() <= smallFile ? device_->peek(smallFile) : QByteArray();
    std::optional<ReadError> firstError;
    qint64 index = 0;
    while (const auto record = readNext()) {
        if (const auto* found = std::get_if<FoundPuzzle>(&*record)) {
            records_.push_back(*record);
            if (found->scan) {
                readOtherPages();
            } else if (auto another = firstError ? std::nullopt : readNext()) {
                records_.push_back(std::move(*another));
            }
            const bool hasOthers = firstError || records_.size() > 1;
            const auto format =
                hasOthers || contents.isEmpty() || found->scan || omissions() != Omissions()
                    ? std::nullopt
                    : formatThatRewrites(*found, contents);
            return LoadedPuzzle{found->puzzle, format,      hasOthers,
                                index,         found->scan, found->secondsPlayed};
        }
        firstError = firstError.value_or(errorOf(*record));
        if (const auto* damaged = std::get_if<DamagedPuzzle>(&*record)) {
            faults_.emplace_back(*damaged);
            ++index;
        } else {
            faults_.emplace_back(errorOf(*record));
        }
    }
    return *firstError;
}

void SourceReader::readOtherPages() {
    while (auto record = readNext()) {
        auto* found = std::get_if<FoundPuzzle>(&*record);
        if (found && records_.size() >= limits::heldPictures) {
            found->scan =
                std::make_shared<Scan>(Scan{{}, found->scan->doubtful, found->scan->changed});
        }
        records_.push_back(std::move(*record));
    }
}

std::optional<Record> SourceReader::next() {
    std::optional<Record> record;
    if (!faults_.empty()) {
        std::visit([&](const auto& fault) { record = fault; }, faults_.front());
        faults_.pop_front();
    } else if (!records_.empty()) {
        record = std::move(records_.front());
        records_.pop_front();
    } else {
        record = readNext();
    }
    return record;
}

std::optional<Grid> SourceReader::nextIfBareLine() {
    return records_.empty() && device_->isOpen() ? reader_->nextIfBareLine() : std::nullopt;
}

double SourceReader::shareRead() const {
    if (!device_->isOpen()) {
        return 1;
    }
    return static_cast<double>(device_->pos()) /
           static_cast<double>(std::max<qint64>(device_->size(), 1));
}

bool keepsAllOf(Format format, const Puzzle& puzzle) {
    const LoadResult readBack =
        load(PuzzleSource::text(QByteArray::fromStdString(formatPuzzle(puzzle, format))));
    const auto* loaded = std::get_if<LoadedPuzzle>(&readBack);
    return loaded != nullptr && loaded->puzzle.looksLike(puzzle);
}

std::optional<WriteError> saveAtomically(const QString& path,
                                         const std::function<bool(QFileDevice&)>& write) {
    // QSaveFile would put an ordinary file in the place of a pipe or a device.
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        return WriteError{describe({Fault::NotAFile})};
    }
    QSaveFile file(path);
    errno = 0;
    // Qt 6.4's commit() does not notice a failure to flush, so the flush comes first.
    if (file.open(QIODevice::WriteOnly) && write(file) && file.flush() && file.commit()) {
        return std::nullopt;
    }
    // After a write that only partly succeeded, Qt's own message is "Unknown error".
    return WriteError{errno == ENOSPC || errno == EFBIG ? qt_error_string(errno)
                                                        : causeOfFailure(file)};
}

std::optional<WriteError> saveAtomically(const QString& path, const std::string& text) {
    return saveAtomically(path, [&](QIODevice& file) { return writeAll(file, text); });
}

bool writeAll(QIODevice& device, const std::string& text) {
    return device.write(text.data(), std::ssize(text)) == std::ssize(text);
}

} // namespace ninefold
