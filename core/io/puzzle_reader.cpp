#include "core/io/puzzle_reader.h"

#include "core/board/pattern.h"
#include "core/io/grid_rules.h"

namespace ninefold {
namespace {

// With fewer clues, a full grid may fit by chance: every one solves an empty board.
bool isSolutionOfPrevious(const Grid& grid, const Grid& previous) {
    return grid.isFull() && solves(grid, previous) && previous.filledCount() >= fewestClues;
}

void dropInvalidText(FoundPuzzle& found) {
    for (std::string* text : {&found.puzzle.title, &found.puzzle.author, &found.lineContext.before,
                              &found.lineContext.after}) {
        if (text->find(replacementCharacter) != std::string::npos) {
            text->clear();
        }
    }
}

} // namespace

std::optional<Record> PuzzleReader::next() {
    while (auto record = nextRecord()) {
        auto* found = std::get_if<FoundPuzzle>(&*record);
        const Grid previous = std::exchange(previous_, found ? found->puzzle.clues : Grid());
        if (found == nullptr) {
            // A count in the first line may be of the grids, or of the puzzles among them.
            const ReadError& error = errorOf(*record);
            if (error.fault == Fault::WrongCount &&
                error.text.toLongLong() == error.found - omitted_.solutions) {
                continue;
            }
            return record;
        }
        if (found->variant && !found->isAnswer && !ignoresVariants_) {
            return DamagedPuzzle{{.fault = Fault::VariantInPicture,
                                  .text = nameOf(*found->variant),
                                  .page = found->page}};
        }
        omitted_ += found->omitted;
        if (found->isAnswer ||
            (found->isUnlabelled && isSolutionOfPrevious(found->puzzle.clues, previous))) {
            ++omitted_.solutions;
            continue;
        }
        if (source_.omissions().invalidTextLine > 0) {
            dropInvalidText(*found);
        }
        return record;
    }
    return std::nullopt;
}

Omissions PuzzleReader::omissions() const {
    Omissions all = text_.omissions();
    all += source_.omissions();
    return all += omitted_;
}

std::optional<Record> PuzzleReader::nextRecord() {
    while (ready_.empty() && !ended_ && !source_.isStopped()) {
        try {
            readMore();
        } catch (const ReadFailure& failure) {
            breakOff(failure.error);
        } catch (const std::bad_alloc&) {
            breakOff({Fault::OutOfMemory});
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
    puzzles_ += std::holds_alternative<ReadError>(record) ? 0 : 1;
    return record;
}

std::optional<Grid> PuzzleReader::nextIfBareLine() {
    const bool isInStep = gaveRecord_ && !ended_ && ready_.empty() && !reading_ && text_.isIdle();
    // With a single return, the grid is never copied.
    std::optional<Grid> grid =
        Grid::fromLine(isInStep ? source_.peekLine(cellCount) : std::string_view());
    if (grid && !isSolutionOfPrevious(*grid, previous_)) {
        source_.skipLine(cellCount);
        text_.noteRecord(*grid, source_.lineNumber());
        previous_ = *grid;
        ++puzzles_;
    } else {
        grid.reset();
    }
    return grid;
}

void PuzzleReader::readMore() {
    // Long enough for a program's next write, and too short for a person to notice.
    constexpr std::chrono::milliseconds patience(10);
    if (reading_) {
        if (!reading_(ready_)) {
            reading_ = {};
        }
        return;
    }
    if (const FormatRow* row =
            readsPictures_ && source_.wasEmpty() ? binaryRowFor(source_) : nullptr) {
        reading_ = row->readBytes(source_);
        return;
    }
    if (text_.canAnswerEarly() && source_.stalls(patience)) {
        text_.answerEarly();
        return;
    }
    const auto peeked = source_.lineStart();
    if (!peeked) {
        text_.finish(puzzles_);
        ended_ = true;
        return;
    }
    // A reader that looks further ahead may move the source's buffer.
    std::array<char, TextSource::startBytes> copy{};
    const std::string_view start(copy.data(), peeked->copy(copy.data(), copy.size()));
    const Preceding documents = sawDocument_ ? Preceding::Documents : Preceding::Nothing;
    for (const FormatRow* row : formatTable()) {
        if (row->read == nullptr || !row->sniff(start)) {
            continue;
        }
        reading_ = row->read(source_, text_.sawText() ? Preceding::Text : documents);
        if (reading_) {
            text_.endGrids();
            sawDocument_ = true;
            return;
        }
    }
    const std::string_view line = *source_.nextLine();
    text_.add(line, source_.lineNumber());
}

void PuzzleReader::breakOff(ReadError error) {
    ended_ = true;
    if (error.fault == Fault::Stopped) {
        return;
    }
    // A variant's field may come after its grid.
    if (error.fault != Fault::Variant) {
        text_.flushHeldGrid();
    }
    error.endsReading = true;
    ready_.emplace_back(std::move(error));
}

} // namespace ninefold
