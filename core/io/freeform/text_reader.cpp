#include "core/io/freeform/text_reader.h"

#include "core/io/formats/gnome.h"
#include "core/io/freeform/markup.h"
#include "core/io/limits.h"
#include "core/io/variants.h"

#include <algorithm>

namespace ninefold {

void TextReader::add(std::string_view line, qint64 number) {
    // A few paragraphs of comment. Past that, the quote was a stray one.
    constexpr std::size_t longestField = 1 << 14;
    if (quotedLines_.empty() && !live_.records.endsInQuotes(line)) {
        addRecordLines(line, number);
        return;
    }
    quotedFrom_ = quotedLines_.empty() ? number : quotedFrom_;
    quotedLines_.append(quotedLines_.empty() ? "" : "\n").append(line);
    // The quote that closes a field is followed by a separator or by nothing.
    const std::size_t quote = line.rfind('"');
    if (live_.records.endsInQuotes(quotedLines_)) {
        if (quotedLines_.size() > longestField) {
            releaseQuotedLines();
        }
    } else if (line.find_first_not_of(",;\t", quote + 1) == quote + 1) {
        releaseQuotedLines();
    } else {
        addRecordLines(std::exchange(quotedLines_, {}), quotedFrom_);
    }
}

void TextReader::releaseQuotedLines() {
    qint64 number = quotedFrom_;
    for (const std::string& line :
         quotedLines_.empty() ? Tokens() : fieldsOf(std::exchange(quotedLines_, {}), "\n")) {
        addRecordLines(line, number++);
    }
}

void TextReader::addRecordLines(std::string_view line, qint64 number) {
    line = unquoted(line);
    const std::string plain = plainForm(line);
    isAfterBlankLine_ = trimmed(plain).empty();
    const auto comment = commentIn(plain, isInBlockComment_);
    isInBlockComment_ = (isInBlockComment_ || trimmed(plain).starts_with("/*")) &&
                        plain.find("*/") == std::string::npos;
    noteCount(comment ? "" : trimmed(plain), number);
    if (comment) {
        addComment(*comment, line, number);
        return;
    }
    // A variant's JSON within a program would otherwise be read as rows in brackets.
    try {
        refuseIfHasVariantKey(live_.records.hasHeader() ? "" : std::string_view(plain));
    } catch (ReadFailure& failure) {
        failure.error.line = number;
        throw;
    }
    isAfterBlankLine_ ? comments_.runs.pause() : comments_.runs.end();
    if (isAfterBlankLine_ && plain.size() >= unitSize && plain.front() == ' ' &&
        live_.runs.hasSpacedRows()) {
        live_.runs.add({{"."}, RowStyle::Compact, number, {}, plain});
    } else if (live_.read(plain, number)) {
        sawPuzzle_ = sawPuzzle_ || !output_->empty();
    } else if (isAfterBlankLine_) {
        live_.runs.pause();
    } else if (const std::string words = withoutMarkup(plain);
               hasAny(words, isLetter) || hasAny(words, isDigit)) {
        live_.runs.end();
        live_.grids.annotate(line, false, number);
    }
}

void TextReader::addComment(std::string_view comment, std::string_view line, qint64 number) {
    live_.runs.pause();
    if (live_.runs.isAtWholeGrid()) {
        live_.runs.end();
    }
    if (resemblesGnomeCode(trimmed(line))) {
        likelyCause_ = {Fault::GnomeCode, number};
    }
    // Whatever a title holds, it is only a title.
    if (const auto header = readSadManHeader(line)) {
        comments_.runs.end();
        live_.grids.annotate(*header);
        return;
    }
    if (!comments_.read(comment, number) && hasAny(comment, isLetter)) {
        comments_.runs.end();
        comments_.grids.annotate(comment, true, number);
        live_.grids.annotate(line, true, number);
    }
    passOverCommentsAfter(sawPuzzle_ ? 0 : limits::heldComments);
}

void TextReader::passOverCommentsAfter(std::size_t held) {
    for (; commentedOut_.size() > held; commentedOut_.pop_back()) {
        commentsPassedOver_ += isPuzzle(commentedOut_.back()) ? 1 : 0;
    }
}

void TextReader::endGrids() {
    releaseQuotedLines();
    live_.endGrids();
}

void TextReader::finish(qint64 puzzles) {
    endGrids();
    comments_.endGrids();
    puzzles += std::ranges::count_if(
        *output_, [](const Record& record) { return !std::holds_alternative<ReadError>(record); });
    passOverCommentsAfter(puzzles > 0 ? 0 : limits::heldComments);
    if (puzzles == 0 && std::ranges::any_of(commentedOut_, isPuzzle)) {
        // A comment that only resembles a puzzle is no damage, but a grid with a bad row is.
        std::ranges::copy_if(
            commentedOut_, std::back_inserter(*output_),
            [&](const Record& record) { return isPuzzle(record) || errorOf(record).row > 0; });
    } else if (puzzles == 0 && !commentedOut_.empty() && errorOf(commentedOut_.front()).row > 0) {
        output_->push_back(commentedOut_.front());
    } else if (puzzles == 0 && likelyCause_) {
        output_->emplace_back(*likelyCause_);
    } else if (puzzles > 0 && count_ && count_->text.toLongLong() != puzzles) {
        count_->found = puzzles;
        output_->emplace_back(*count_);
    }
}

bool TextReader::canAnswerEarly() const {
    return isAfterBlankLine_ && (live_.runs.isAtWholeGrid() || live_.grids.holdsBareGrid());
}

void TextReader::answerEarly() {
    if (live_.runs.isAtWholeGrid()) {
        live_.runs.end();
    }
    if (live_.grids.holdsBareGrid()) {
        live_.grids.giveEarly();
    }
}

// A number on the first line counts the puzzles, unless more follow to number them. But "9" above a
// grid is its size, and "007" its name.
void TextReader::noteCount(std::string_view line, qint64 number) {
    // Eight digits are a row that has lost a cell.
    constexpr std::size_t longestCount = 7;
    if (isNumber(line) && line.size() <= longestCount && line != "0") {
        const bool counts = !sawText_ && line != "9" && !line.starts_with('0');
        count_ =
            counts ? std::optional(ReadError{Fault::WrongCount, number, 0, QString::fromUtf8(line)})
                   : std::nullopt;
    }
    sawText_ = sawText_ || !trimmed(line, " \t,;)").empty();
}

} // namespace ninefold
