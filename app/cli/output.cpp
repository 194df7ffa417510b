#include "app/cli/output.h"

#include "app/cli/abort.h"

#include <cerrno>
#include <cstdio>

namespace ninefold::cli {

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
    errno = 0;
    const bool written =
        device_->write(pending_.data(), std::ssize(pending_)) == std::ssize(pending_) &&
        device_->flush();
    pending_.clear();
    if (!written) {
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
