#include "app/cli/output.h"

#include "app/cli/abort.h"

#include <cerrno>
#include <cstdio>

namespace ninefold::cli {

void Output::write(std::string_view text) {
    constexpr std::size_t bufferSize = 1 << 16;
    pending_ += text;
    if (pending_.size() >= bufferSize) {
        flush();
    }
}

void Output::writeLine(std::string_view line) {
    write(line);
    write("\n");
}

void Output::beginResult(bool isBlock) {
    if (hasResults_ && (isBlock || afterBlock_)) {
        write("\n");
    }
    hasResults_ = true;
    afterBlock_ = isBlock;
}

void Output::writePuzzle(const Puzzle& puzzle, Format format) {
    if (format == Format::Ninefold && hasResults_) {
        throw Abort(Cli::tr("a .ninefold file holds one puzzle, and the input has more"));
    }
    beginResult(format != Format::Line);
    write(formatPuzzle(puzzle, format));
}

void Output::writeWord(std::string_view word, Format format) {
    beginResult(format != Format::Line);
    writeLine(word);
}

void Output::flush() {
    const std::string text = std::exchange(pending_, {});
    const auto size = static_cast<qint64>(text.size());
    errno = 0;
    if (device_->write(text.data(), size) != size || !device_->flush()) {
        // A reader that has seen enough, such as `head`, is no cause for a message.
        throw Abort(errno == EPIPE
                        ? QString()
                        : Cli::tr("cannot write to %1: %2").arg(name_, device_->errorString()));
    }
}

void printMessage(const QString& message) {
    std::fputs(qUtf8Printable(message + u'\n'), stderr);
}

} // namespace ninefold::cli
