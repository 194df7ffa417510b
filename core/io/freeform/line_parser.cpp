#include "core/io/freeform/line_parser.h"

#include "core/io/format_table.h"
#include "core/io/formats/simple_sudoku.h"
#include "core/io/freeform/markup.h"
#include "core/io/freeform/row_splitter.h"

#include <algorithm>

namespace ninefold {

namespace {

/// Not so if the 81st is only the nothing after a last comma.
bool isAllCells(const Row& row) {
    return row.cells.size() > cellCount ||
           (row.cells.size() == cellCount && !row.cells.back().empty());
}

/// Digits and blanks such as "None" that stand alone, and nine for each word that could be a row.
qint64 cellsAmong(std::string_view line) {
    qint64 cells = 0;
    for (const auto* start = line.begin(); start < line.end();) {
        const auto* end = std::find_if(
            start, line.end(), [](char c) { return !isDigit(c) && !isLetter(c) && c != '.'; });
        const std::string_view word(start, end);
        if ((word.size() == 1 || word.size() == unitSize) && !hasAny(word, isLetter)) {
            cells += std::ssize(word);
        } else if (word.size() > 1 && isBlankToken(word)) {
            ++cells;
        }
        start = end == line.end() ? end : end + 1;
    }
    return cells;
}

} // namespace

bool LineParser::read(std::string_view line, qint64 number) {
    const auto whole = unwrap(line);
    if (!whole) {
        return true;
    }
    LineRecords::Found found;
    for (const FormatRow* format : formatTable()) {
        if (format->readLine != nullptr && found.records.empty()) {
            found.records = format->readLine(trimmed(*whole), number);
        }
    }
    found = found.records.empty() ? records.read(*whole, number) : std::move(found);
    if (found.records.empty() && found.piece.empty()) {
        return readRows(*whole, number);
    }
    reportUnread();
    if (found.records.empty()) {
        runs.add({charactersOf(found.piece), RowStyle::Compact, number});
        return true;
    }
    runs.end();
    for (Record& record : found.records) {
        grids.takeLine(std::move(record), found.caption);
    }
    return true;
}

void LineParser::endGrids() {
    runs.end();
    reportUnread();
    grids.flush();
}

// Joins a list that has one value a line, as pretty printers write each row. Gives the line to
// read, if there is one yet.
std::optional<std::string> LineParser::unwrap(std::string_view line) {
    // As long as `"null"`, with room to spare; and enough of them for a 25x25.
    constexpr std::size_t longestValue = 8;
    constexpr std::size_t longestList = 4096;
    const std::string_view text = trimmed(line, " \t,");
    const bool isValue = !text.empty() && text.size() <= longestValue &&
                         text.find_first_of("[]{} ,") == std::string_view::npos;
    if (openList_ && isValue && openList_->size() < longestList) {
        openList_->append(text).append(",");
        return std::nullopt;
    }
    const std::string values = std::exchange(openList_, std::nullopt).value_or("");
    if (text.ends_with('[') || text.ends_with('{')) {
        openList_.emplace();
    }
    if (values.empty()) {
        return std::string(line);
    }
    return '[' + values +
           (text.starts_with(']') || text.starts_with('}') ? "]" : std::string(line));
}

bool LineParser::readRows(std::string_view line, qint64 number) {
    // Simple Sudoku's moves would pass for damaged rows.
    const std::string bare = isSimpleSudokuMove(trimmed(line)) ? "" : withoutMarkup(line);
    Rows rows = bare.empty() ? Rows() : splitRows(bare);
    if (rows.empty()) {
        noteUnread(line, number);
    } else {
        reportUnread();
    }
    const bool isWholeGrid =
        !rows.empty() && (rows.front().style == RowStyle::Joined || isAllCells(rows.front()));
    for (Row& row : rows) {
        if (isWholeGrid && (&row == &rows.front() || isAllCells(row))) {
            runs.end();
        }
        row.line = number;
        runs.add(std::move(row));
    }
    // A line may also hold just one band, in brackets of its own.
    if (isWholeGrid || (closesLiteral(bare) && rows.size() != boxSize)) {
        runs.end();
    }
    return !rows.empty();
}

// Whatever the layout, a grid must not be passed over without a word.
void LineParser::noteUnread(std::string_view line, qint64 number) {
    // Most of a row amid markup, as in "<td>5</td>…"; or a bare "[5, 3, 0]". Not "row 1, column 2:
    // 5".
    const qint64 cells = cellsAmong(line);
    if (cells >= unitSize - 1 || (cells >= boxSize && !hasAny(line, isLetter))) {
        unreadLine_ = unreadDigits_ == 0 ? number : unreadLine_;
        unreadDigits_ += cells;
    } else if (hasAny(line, isLetter) && line.find('<') == std::string_view::npos) {
        reportUnread();
    }
}

void LineParser::reportUnread() {
    // From eight rows' worth to nine with their labels.
    const qint64 digits = std::exchange(unreadDigits_, 0);
    if (digits >= cellCount - unitSize && digits <= cellCount + 2 * unitSize + 1) {
        runs.end();
        grids.takeFault({Fault::UnknownLayout, unreadLine_});
    }
}

} // namespace ninefold
