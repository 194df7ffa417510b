#pragma once

#include "core/io/omissions.h"
#include "core/io/read_error.h"

#include <QIODevice>
#include <QStringDecoder>

#include <chrono>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace ninefold {

/// U+FFFD, which stands for bytes that are not valid text.
inline constexpr std::string_view replacementCharacter = "\xef\xbf\xbd";

/// The system's words, to go inside a sentence: those of Windows end in a full stop.
inline QString causeOfFailure(const QIODevice& device) {
    const QString words = device.errorString();
    return words.endsWith(u'.') ? words.chopped(1) : words;
}

/// How far a reading has got: in pages for a picture or a PDF, and otherwise in bytes or puzzles.
struct ReadProgress {
    qint64 done = 0;
    qint64 total = 0;
    bool countsPages = false;
};
using ReadListener = std::function<void(const ReadProgress&)>;

/// Turns a stream of bytes into lines of UTF-8, whatever its byte-order mark and line endings.
/// Its functions throw ReadFailure for binary data, a failed read, more text than the limits, or
/// once it is stopped.
class TextSource {
public:
    explicit TextSource(QIODevice& device) : device_(&device) {}

    /// The next line without its ending, valid until the next call.
    std::optional<std::string_view> nextLine();
    /// The next line if it is already in memory and has exactly this length, without taking it.
    /// It may then be taken with skipLine().
    std::string_view peekLine(std::size_t length) const {
        const bool fits = buffer_.size() - taken_ > length && buffer_[taken_ + length] == '\n';
        return {buffer_.data() + taken_, fits ? length : 0};
    }
    void skipLine(std::size_t length) {
        taken_ += length + 1;
        ++lineNumber_;
    }
    /// The number of the line last returned, from 1.
    qint64 lineNumber() const { return lineNumber_; }

    static constexpr std::size_t startBytes = 32;
    /// The first few bytes of the next line, after any indentation; nothing at the end of the text.
    std::optional<std::string_view> lineStart();
    /// The byte so far ahead, waiting for no more than it; or '\0' past the end.
    char at(std::size_t offset) {
        while (offset >= unread().size() && fill()) {
        }
        return offset < unread().size() ? buffer_[taken_ + offset] : '\0';
    }
    /// The first offset, from `offset` on, whose byte is none of `skipped`. Throws past the limit
    /// for a line.
    std::size_t pass(std::size_t offset, std::string_view skipped);
    /// What has come and is not yet taken, valid until more comes.
    std::string_view unread() const { return std::string_view(buffer_).substr(taken_); }
    void skip(std::size_t bytes);

    /// Without taking it: the rest of the line with its ending, or its first `limit` bytes.
    std::string_view lineAhead(std::size_t limit);

    /// Whether all that has come is taken, but for `pending` bytes, and a pipe or a terminal gives
    /// nothing more within this time.
    bool stalls(std::chrono::milliseconds patience, std::size_t pending = 0) const;

    /// Before any text is asked for: the first bytes as they are, and all of them.
    std::string_view firstBytes();
    QByteArray takeBytes(qint64 limit, Fault pastLimit = Fault::PictureFileTooLarge);

    void setListener(ReadListener listener) { listener_ = std::move(listener); }
    void stopWith(std::stop_token stop) { stop_ = std::move(stop); }
    bool isStopped() const { return stop_.stop_requested(); }
    /// For a format that works for long on bytes that it has taken. Throws once stopped.
    void reportProgress(const ReadProgress& progress) const;

    /// Bytes that are not valid text are read as U+FFFD, and noted here. A format adds what it
    /// leaves out between puzzles.
    Omissions& omissions() { return omissions_; }
    const Omissions& omissions() const { return omissions_; }
    bool wasEmpty() const { return !started_; }

private:
    bool fill();
    QByteArray readChunk();
    /// The result is valid until the next call.
    QByteArray decode(QByteArray chunk);
    void append(QByteArray chunk);

    QIODevice* device_;
    /// Read, but not yet taken as text or as bytes.
    QByteArray firstBytes_;
    ReadListener listener_;
    std::stop_token stop_;
    bool isUtf8_ = true;
    QByteArray unfinished_;
    QStringDecoder decoder_;
    QStringEncoder encoder_{QStringConverter::Utf8};
    QString decoded_;
    QByteArray encoded_;
    Omissions omissions_;
    std::string buffer_;
    std::size_t taken_ = 0;
    qint64 lineNumber_ = 0;
    bool started_ = false;
    bool ended_ = false;
    bool afterCarriageReturn_ = false;
};

} // namespace ninefold
