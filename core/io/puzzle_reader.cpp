#include "core/io/puzzle_reader.h"

#include "core/io/ninefold_format.h"

namespace ninefold {

std::optional<Record> PuzzleReader::next() {
    while (ready_.empty() && !ended_) {
        try {
            readMore();
        } catch (const ReadFailure& failure) {
            ready_.emplace_back(failure.error);
            ended_ = true;
        }
    }
    if (ready_.empty()) {
        if (gaveRecord_) {
            return std::nullopt;
        }
        ready_.emplace_back(ReadError{source_.wasEmpty() ? Fault::Empty : Fault::NoPuzzle});
    }
    gaveRecord_ = true;
    Record record = std::move(ready_.front());
    ready_.pop_front();
    return record;
}

std::optional<Grid> PuzzleReader::nextIfBareLine() {
    const bool isInStep = gaveRecord_ && !ended_ && ready_.empty() && assembler_.isIdle();
    std::optional<Grid> grid =
        Grid::fromLine(isInStep ? source_.peekLine(cellCount) : std::string_view());
    if (grid) {
        source_.skipLine(cellCount);
    }
    return grid;
}

void PuzzleReader::readMore() {
    if (source_.lineNumber() == 0 && source_.firstMark() == '{') {
        ready_.emplace_back(FoundPuzzle{fromNinefold(source_.takeRest()), 1, Format::Ninefold});
        ended_ = true;
    } else if (const auto text = source_.nextLine()) {
        ClassifiedLine line = classifyLine(*text, source_.lineNumber());
        skippedText_ = skippedText_ || line.kind == LineKind::Prose;
        assembler_.add(std::move(line), source_.lineNumber());
    } else {
        assembler_.endRun();
        ended_ = true;
    }
}

} // namespace ninefold
