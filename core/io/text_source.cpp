#include "core/io/text_source.h"

#include "core/io/characters.h"
#include "core/io/limits.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

// Text has no zero byte, and few other control characters.
bool isBinary(const QByteArray& chunk) {
    constexpr qsizetype sampleSize = 512;
    const QByteArray sample = chunk.left(sampleSize);
    const auto controls = std::ranges::count_if(sample, [](char c) { return c > 0 && c < '\t'; });
    return chunk.contains('\0') || controls > sampleSize / 32;
}

/// How many of the last bytes may be the start of a character in UTF-8.
qsizetype unfinishedBytesIn(const QByteArray& chunk) {
    for (qsizetype count = 1; count <= std::min<qsizetype>(chunk.size(), 3); ++count) {
        if (const auto byte = static_cast<uchar>(chunk[chunk.size() - count]);
            byte < 0x80 || byte >= 0xc0) {
            return byte < 0x80 ? 0 : count;
        }
    }
    return 0;
}

} // namespace

std::optional<std::string_view> TextSource::nextLine() {
    std::size_t length = unread().find('\n');
    while (length == std::string_view::npos) {
        const std::size_t searched = unread().size();
        length = searched <= limits::lineBytes && fill() ? unread().find('\n', searched) : searched;
    }
    if (unread().empty()) {
        return std::nullopt;
    }
    ++lineNumber_;
    if (length > limits::lineBytes) {
        throw ReadFailure({Fault::LineTooLong, lineNumber_});
    }
    const std::string_view line = unread().substr(0, length);
    taken_ = std::min(taken_ + length + 1, buffer_.size());
    return line;
}

std::optional<std::string_view> TextSource::lineStart() {
    const std::size_t first = pass(0, " \t");
    std::size_t end = first;
    while (end < first + startBytes && at(end) != '\n' && at(end) != '\0') {
        ++end;
    }
    return unread().empty() ? std::nullopt : std::optional(unread().substr(first, end - first));
}

std::size_t TextSource::pass(std::size_t offset, std::string_view skipped) {
    for (const std::size_t from = offset; isAmong(at(offset), skipped); ++offset) {
        if (offset - from > limits::lineBytes) {
            throw ReadFailure({Fault::LineTooLong, lineNumber_ + 1});
        }
    }
    return offset;
}

std::string_view TextSource::lineAhead(std::size_t limit) {
    std::size_t end = 0;
    while (end + 1 < limit && at(end) != '\n' && at(end) != '\0') {
        ++end;
    }
    return unread().substr(0, end + 1);
}

void TextSource::skip(std::size_t bytes) {
    lineNumber_ += std::ranges::count(unread().substr(0, bytes), '\n');
    taken_ += bytes;
}

bool TextSource::stalls(std::chrono::milliseconds patience, std::size_t pending) const {
    return unread().size() <= pending && !ended_ && device_->isSequential() &&
           !device_->waitForReadyRead(static_cast<int>(patience.count()));
}

// A pipe may deliver a file's mark in pieces, but a short first line must not wait for more.
std::string_view TextSource::firstBytes() {
    constexpr qsizetype byteOrderMark = 4;
    constexpr qsizetype longestMark = 12;
    while (firstBytes_.size() < (firstBytes_.contains('\n') ? byteOrderMark : longestMark) &&
           !ended_) {
        firstBytes_ += readChunk();
    }
    return {firstBytes_.constData(), static_cast<std::size_t>(firstBytes_.size())};
}

QByteArray TextSource::takeBytes(qint64 limit, Fault pastLimit) {
    started_ = true;
    QByteArray bytes = std::exchange(firstBytes_, {});
    while (!ended_) {
        if (std::max<qint64>(bytes.size(), device_->isSequential() ? 0 : device_->size()) > limit) {
            refuse(pastLimit);
        }
        bytes += readChunk();
    }
    return bytes;
}

void TextSource::reportProgress(const ReadProgress& progress) const {
    if (isStopped()) {
        refuse(Fault::Stopped);
    }
    if (listener_) {
        listener_(progress);
    }
}

bool TextSource::fill() {
    if (!started_ && !firstBytes().empty()) {
        const auto encoding =
            QStringConverter::encodingForData(firstBytes_).value_or(QStringConverter::Utf8);
        isUtf8_ = encoding == QStringConverter::Utf8;
        decoder_ = QStringDecoder(encoding, isUtf8_ ? QStringConverter::Flag::Stateless
                                                    : QStringConverter::Flag::Default);
    } else if (!started_ || (ended_ && unfinished_.isEmpty())) {
        return false;
    }
    QByteArray text =
        decode(std::exchange(started_, true) ? readChunk() : std::exchange(firstBytes_, {}));
    if (isBinary(text)) {
        throw ReadFailure({Fault::NotText});
    }
    append(std::move(text));
    if (omissions_.invalidTextLine == 0 && decoder_.hasError()) {
        const std::string_view valid = unread().substr(0, unread().find(replacementCharacter));
        omissions_.invalidTextLine = lineNumber_ + 1 + std::ranges::count(valid, '\n');
    }
    return true;
}

QByteArray TextSource::decode(QByteArray chunk) {
    // Given a character in two pieces, Qt 6.4 loses the byte after one that is not valid.
    chunk.prepend(unfinished_);
    unfinished_ = isUtf8_ && !ended_ ? chunk.last(unfinishedBytesIn(chunk)) : QByteArray();
    chunk.chop(unfinished_.size());
    // Into the same buffers each time: new ones for each chunk slow a large collection by a third.
    decoded_.resize(decoder_.requiredSpace(chunk.size()));
    const QStringView text(decoded_.data(), decoder_.appendToBuffer(decoded_.data(), chunk));
    encoded_.resize(encoder_.requiredSpace(text.size()));
    const char* end = encoder_.appendToBuffer(encoded_.data(), text);
    return QByteArray::fromRawData(encoded_.constData(), end - encoded_.constData());
}

QByteArray TextSource::readChunk() {
    constexpr qsizetype chunkSize = 1 << 16;
    if (ended_) {
        return {};
    }
    reportProgress({device_->pos(), device_->isSequential() ? 0 : device_->size()});
    QByteArray chunk(chunkSize, Qt::Uninitialized);
    const qint64 size = device_->read(chunk.data(), chunk.size());
    if (size < 0) {
        throw ReadFailure({Fault::System, 0, 0, causeOfFailure(*device_)});
    }
    ended_ = size == 0;
    chunk.truncate(size);
    return chunk;
}

void TextSource::append(QByteArray chunk) {
    if (chunk.isEmpty()) {
        return;
    }
    const bool splitEnding = afterCarriageReturn_ && chunk.startsWith('\n');
    afterCarriageReturn_ = chunk.endsWith('\r');
    if (chunk.contains('\r')) {
        chunk.replace("\r\n", "\n").replace('\r', '\n');
    }
    buffer_.erase(0, std::exchange(taken_, 0));
    buffer_.append(std::string_view(chunk.constData(), chunk.size()).substr(splitEnding ? 1 : 0));
}

} // namespace ninefold
