#include "core/io/text_source.h"

#include "core/io/limits.h"
#include "core/io/read_error.h"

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

std::string_view TextSource::beginning() {
    constexpr std::size_t enough = 8;
    const auto marks = [this] {
        return unread().substr(std::min(unread().find_first_not_of(" \t\n"), unread().size()));
    };
    while (marks().size() < enough && unread().size() <= limits::lineBytes && fill()) {
    }
    return marks();
}

std::string_view TextSource::head(std::size_t bytes, bool (*isEnough)(std::string_view)) {
    while (unread().size() < bytes && !isEnough(unread()) && fill()) {
    }
    return unread().substr(0, bytes);
}

std::string_view TextSource::wholeText(const std::function<void(std::string_view)>& check) {
    do {
        if (unread().size() > limits::documentBytes) {
            refuse(Fault::DocumentTooLarge);
        }
        check(unread());
    } while (fill());
    return unread();
}

bool TextSource::fill() {
    QByteArray chunk = readChunk();
    if (chunk.isEmpty()) {
        return false;
    }
    if (!started_) {
        started_ = true;
        detectEncoding(chunk);
    }
    if (decoder_) {
        chunk = QString(decoder_->decode(chunk)).toUtf8();
    }
    if (isBinary(chunk)) {
        throw ReadFailure({Fault::NotText});
    }
    append(std::move(chunk));
    return true;
}

QByteArray TextSource::readChunk() {
    constexpr qsizetype chunkSize = 1 << 16;
    if (ended_) {
        return {};
    }
    QByteArray chunk(chunkSize, Qt::Uninitialized);
    const qint64 size = device_->read(chunk.data(), chunk.size());
    if (size < 0) {
        throw ReadFailure({Fault::System, 0, 0, device_->errorString()});
    }
    ended_ = size == 0;
    chunk.truncate(size);
    return chunk;
}

void TextSource::detectEncoding(QByteArray& chunk) {
    // A pipe may deliver a byte-order mark in pieces.
    constexpr qsizetype longestMark = 4;
    while (chunk.size() < longestMark && !ended_) {
        chunk += readChunk();
    }
    const auto encoding = QStringConverter::encodingForData(chunk);
    if (encoding == QStringConverter::Utf8) {
        chunk.remove(0, 3);
    } else if (encoding) {
        decoder_.emplace(*encoding);
    } else if (chunk.size() >= longestMark && chunk.first(longestMark).count('\0') == 2 &&
               chunk[0] != chunk[1] && (chunk[0] == '\0') == (chunk[2] == '\0')) {
        // UTF-16 without a mark still starts with ASCII: every other byte is zero.
        decoder_.emplace(chunk[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE);
    }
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
