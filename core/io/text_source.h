#pragma once

#include <QIODevice>
#include <QStringDecoder>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace ninefold {

/// Turns a stream of bytes into lines of UTF-8, whatever its byte-order mark and line endings.
/// Its functions throw ReadFailure for binary data, a failed read, or more text than the limits.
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

    /// The text from its first mark that is not white space, as far as it has come; nothing is
    /// taken.
    std::string_view beginning();
    /// The first `bytes` of the text, or less if that is all or `isEnough` says so; nothing is
    /// taken.
    std::string_view head(std::size_t bytes, bool (*isEnough)(std::string_view));
    /// All of the text; nothing is taken. `check` sees it each time that it has grown.
    std::string_view wholeText(const std::function<void(std::string_view)>& check);

    bool wasEmpty() const { return !started_; }

private:
    bool fill();
    QByteArray readChunk();
    void detectEncoding(QByteArray& chunk);
    void append(QByteArray chunk);
    std::string_view unread() const { return std::string_view(buffer_).substr(taken_); }

    QIODevice* device_;
    /// Set for UTF-16 and UTF-32.
    std::optional<QStringDecoder> decoder_;
    std::string buffer_;
    std::size_t taken_ = 0;
    qint64 lineNumber_ = 0;
    bool started_ = false;
    bool ended_ = false;
    bool afterCarriageReturn_ = false;
};

} // namespace ninefold
