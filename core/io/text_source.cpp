#include "core/io/text_source.h"

#include "core/io/limits.h"
#include "core/io/read_error.h"

#include <algorithm>
#include <utility>

namespace ninefold {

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

std::optional<char> TextSource::firstMark() {
    do {
        if (const auto mark = unread().find_first_not_of(" \t\n"); mark != std::string_view::npos) {
            return unread()[mark];
        }
    } while (unread().size() <= limits::lineBytes && fill());
    return std::nullopt;
}

QByteArray TextSource::takeRest() {
    while (fill()) {
        if (unread().size() > limits::documentBytes) {
            throw ReadFailure({Fault::DocumentTooLarge});
        }
    }
    QByteArray rest(unread().data(), static_cast<qsizetype>(unread().size()));
    buffer_ = {};
    taken_ = 0;
    return rest;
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
    if (chunk.contains('\0')) {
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
