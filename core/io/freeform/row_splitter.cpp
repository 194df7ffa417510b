#include "core/io/freeform/row_splitter.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold {

namespace {

constexpr std::string_view wrapping = " \t\"'";
constexpr std::size_t fewestCells = 4;

// Only a row that has some digit may have strays in it, or every short word would be a row. Three
// in four must be cells, as in "5 3 l 0 7"; two in four of a wide row, as in a 16x16 with letters.
bool isRowLike(const Tokens& cells) {
    const auto alike = std::ranges::count_if(cells, resemblesCell);
    const bool hasDigit = std::ranges::any_of(cells, [](const std::string& cell) {
        return resemblesCell(cell) && hasAny(cell, isDigit);
    });
    const bool isWide = cells.size() > unitSize + 2;
    const auto needed = hasDigit ? std::ssize(cells) * (isWide ? 2 : 3) / 4 : std::ssize(cells);
    const bool isHeader = isWide && std::ranges::all_of(cells, [](const std::string& cell) {
                              return cell.size() > 1 && isLetter(cell.front());
                          });
    return cells.size() >= fewestCells && alike >= needed && !isHeader;
}

bool areAllCells(const Tokens& cells) {
    return !cells.empty() && std::ranges::all_of(cells, resemblesCell);
}

bool isWhole(const Row& row) {
    return row.cells.size() == unitSize && areAllCells(row.cells);
}

/// Up to two cells too few or too many, which makes a damaged row rather than none.
bool isAboutNine(std::size_t count) {
    return count + 2 >= unitSize && count <= unitSize + 2;
}

bool isOneValue(std::string_view token) {
    return isBlankToken(token) ||
           (token.size() > 2 && withoutFraction(token).size() == 1 && token.size() != unitSize);
}

void dropSeparatorsAfterBoxes(Tokens& tokens) {
    while (tokens.size() > boxSize && tokens.size() < unitSize - 2 && tokens.back().empty() &&
           tokens.front().size() == boxSize) {
        tokens.pop_back();
    }
}

/// "53. .7. ..." and "530070000 600195000" are groups of cells; "12 34 56" are not.
Tokens expandGroups(Tokens tokens) {
    if (tokens.size() == 1) {
        return isOneValue(tokens.front()) ? tokens : charactersOf(tokens.front());
    }
    dropSeparatorsAfterBoxes(tokens);
    // "A 53. .7. ..." and "1 530070000" have a label.
    const bool hasLabel =
        (tokens.size() == 2 || tokens.size() == 4) &&
        (tokens[0].size() == 1 ||
         (tokens[0].size() == 2 && isLetter(tokens[0][0]) && isDigit(tokens[0][1])));
    const auto groups = std::span(tokens).subspan(hasLabel ? 1 : 0);
    const auto allAbout = [&](std::size_t length, std::size_t slack) {
        return std::ranges::all_of(groups, [=](const std::string& token) {
            return token.size() + slack >= length && token.size() <= length + slack;
        });
    };
    const bool areThirds = (groups.size() == boxSize && allAbout(boxSize, 1)) ||
                           (groups.size() * boxSize == cellCount && allAbout(boxSize, 0));
    const bool areRows = (groups.size() <= 4 && allAbout(unitSize, 1)) ||
                         (groups.size() == boxSize && allAbout(cellCount / boxSize, 0));
    if (groups.empty() || (!areThirds && !areRows)) {
        return tokens;
    }
    Tokens cells(tokens.begin(), tokens.begin() + (hasLabel ? 1 : 0));
    for (const std::string& group : groups) {
        std::ranges::copy(charactersOf(group), std::back_inserter(cells));
    }
    // Uneven groups could add up to the right total and still be shifted.
    const bool isShifted =
        (cells.size() - (hasLabel ? 1 : 0)) % unitSize == 0 && !allAbout(groups.front().size(), 0);
    if (isShifted) {
        const auto odd = std::ranges::max_element(groups, {}, &std::string::size);
        cells[static_cast<std::size_t>(odd - groups.begin()) * (areThirds ? boxSize : unitSize) %
              cells.size()] = *odd;
    }
    return cells;
}

Tokens unwrapped(Tokens tokens) {
    for (std::string& token : tokens) {
        const std::string_view bare = trimmed(token, wrapping);
        const bool isBold = bare.size() == 5 && bare.starts_with("**");
        token = std::string(isBold ? trimmed(bare, "*") : bare);
    }
    return tokens;
}

Tokens splitList(std::string_view list) {
    list = trimmed(list, " \t,;|");
    return expandGroups(unwrapped(
        list.find_first_of(",;") != std::string_view::npos ? fieldsOf(list, ",;") : wordsOf(list)));
}

/// The innermost bracket groups, and one that the line leaves open or only closes.
Rows splitLiteral(std::string_view line) {
    line = line.substr(0, line.find(" #"));
    if (line.empty()) {
        return {};
    }
    // A semicolon ends a row in MATLAB, where it is rarer than spaces, and a value in F#.
    const bool semicolonsEndRows =
        std::ranges::count(line, ';') * 4 <
        std::ranges::count_if(line, [](char c) { return c == ' ' || c == ','; });
    const Tokens pieces = fieldsOf(line, semicolonsEndRows ? "[]{}();" : "[]{}()");
    const bool closesFirst = isAmong(line[std::min(pieces.front().size(), line.size() - 1)], "]})");
    const bool opensLast =
        isAmong(line[line.size() - std::min(pieces.back().size() + 1, line.size())], "[{(");
    Rows rows;
    for (const std::string& piece : pieces) {
        Tokens cells = splitList(piece);
        // "[9][9]" and "(2026)" are no rows, but the ends of a wrapped list may be as short.
        const bool isCut =
            (&piece == &pieces.front() && closesFirst) || (&piece == &pieces.back() && opensLast);
        if ((isRowLike(cells) && (cells.size() > 6 || piece.find(',') != std::string::npos)) ||
            (isCut && areAllCells(cells))) {
            rows.push_back({std::move(cells), RowStyle::Literal});
        }
    }
    return rows;
}

/// Where a blank is a space, only its place in the box tells which cell a digit is in.
std::optional<Tokens> splitByPosition(const Tokens& boxes) {
    const std::size_t width = boxes.front().size();
    const std::size_t pitch = width == 5 ? 2 : width / boxSize;
    if (width < boxSize ||
        std::ranges::any_of(
            boxes, [width](const std::string& box) { return box.size() != width; })) {
        return std::nullopt;
    }
    const std::size_t first = (width - 2 * pitch) / 2;
    Tokens cells;
    for (std::string box : boxes) {
        for (std::size_t place = first; place <= first + 2 * pitch; place += pitch) {
            cells.emplace_back(trimmed(box.substr(place, 1)));
            box[place] = ' ';
        }
        if (!trimmed(box).empty()) {
            return std::nullopt;
        }
    }
    return cells;
}

Tokens splitFramed(std::string_view line) {
    Tokens parts = fieldsOf(line, "|!");
    // Outside the frame there is nothing, or a row's label.
    const auto isOutside = [](const std::string& part) {
        const std::string_view text = trimmed(part);
        return text.size() <= 1 || (text.size() == 2 && isLetter(text.front()));
    };
    if (parts.size() != boxSize && parts.size() != unitSize) {
        if (isOutside(parts.front())) {
            parts.erase(parts.begin());
        }
        if (parts.size() != boxSize && parts.size() != unitSize && isOutside(parts.back())) {
            parts.pop_back();
        }
    }
    // A doubled bar between boxes is one bar.
    if (parts.size() != unitSize) {
        std::erase(parts, "");
    }
    if (parts.size() == unitSize && isRowLike(unwrapped(parts))) {
        return unwrapped(parts);
    }
    if (const auto placed = parts.size() == boxSize ? splitByPosition(parts) : std::nullopt) {
        return *placed;
    }
    Tokens words;
    for (const std::string& part : parts) {
        std::ranges::copy(wordsOf(part), std::back_inserter(words));
    }
    return expandGroups(words);
}

Row splitRow(std::string_view line) {
    for (const std::string_view separator : {"\t", ";", ",", "&"}) {
        if (std::ranges::count(line, separator.front()) >= 3 &&
            (separator != "\t" || wordsOf(line).size() <= fieldsOf(line, "\t").size())) {
            return {expandGroups(unwrapped(
                        fieldsOf(separator == "," ? trimmed(line, " |;") : line, separator))),
                    RowStyle::Delimited};
        }
    }
    if (std::ranges::count_if(line, [](char c) { return c == '|' || c == '!'; }) >= 2) {
        return {splitFramed(line), RowStyle::Framed};
    }
    // A plus joins strings, unless there are none.
    const bool isString = line.find_first_of("\"'") != std::string_view::npos;
    const Tokens words =
        unwrapped(wordsOf(trimmed(line, isString ? " \t\"',;+" : " \t,;"), " \t/"));
    return {expandGroups(words), words.size() == 1 ? RowStyle::Compact : RowStyle::Spaced};
}

/// The row after "Row 3:", "3.", "第3行:" or `grid = """`, if that leaves about nine cells.
std::optional<Row> rowAfterLabel(std::string_view line) {
    static const QRegularExpression label(
        R"(^\s*(((row|line)\s*|r)?[0-9a-i](\s?[:.)]\s|:(?!.*:)|\s?\|(?!.*\|))|(row|line)\s*\d[:\s=-]+)"
        R"(|第?\S(行|행)\s?:?|[\w ]+=|[a-z][\w ]*:|\d+ DATA\s|REM\s|\.\.\.\s))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = label.match(QString::fromUtf8(line));
    if (!match.hasMatch() || line.find_first_of("[{(") != std::string_view::npos) {
        return std::nullopt;
    }
    Row row =
        splitRow(line.substr(std::min<std::size_t>(match.captured().toUtf8().size(), line.size())));
    // "5. 3. 0." starts with no label, and "... .7. 53." is a row.
    const bool mayBeCell =
        resemblesCell(trimmed(match.captured().toStdString())) || match.captured().contains("..");
    const bool isRow = row.cells.size() >= unitSize - 2 && areAllCells(row.cells) &&
                       (isAboutNine(row.cells.size()) || row.cells.size() >= cellCount / boxSize);
    // "Times: 1 2 3 4 5 6 7" is prose, where "Row 3: …" is a damaged row.
    const bool isProse =
        match.captured().endsWith(u':') && !hasAny(match.captured().toStdString(), isDigit);
    return (isWhole(row) && !isProse) || row.cells.size() == cellCount ||
                   (isRow && !mayBeCell && !isProse)
               ? std::optional(row)
               : std::nullopt;
}

/// Rows on one line, each a word or with one kind of sign between them.
Rows splitJoined(std::string_view line) {
    const auto areRows = [](const Rows& rows) {
        return rows.size() >= unitSize - 2 &&
               std::ranges::count_if(rows, isWhole) * 2 > std::ssize(rows);
    };
    Rows rows;
    bool areCandidates = true;
    for (const std::string& word : wordsOf(line, " \t,;|/\"'+[]{}()=")) {
        if (Tokens cells = charactersOf(word); isAboutNine(cells.size()) && isRowLike(cells)) {
            rows.push_back({std::move(cells), RowStyle::Joined});
            // "23456789 12456789 …" is a row of pencil marks, and "5.0000000" a number.
            areCandidates =
                areCandidates && ((std::ranges::is_sorted(word) && word.front() > '0') ||
                                  withoutFraction(word).size() == 1);
        }
    }
    if (areRows(rows) && !areCandidates) {
        return rows;
    }
    for (const std::string_view between : {";", "/", "|", ","}) {
        rows.clear();
        for (const std::string& piece : std::ranges::count(line, between.front()) >= unitSize - 3
                                            ? wordsOf(line, between)
                                            : Tokens()) {
            if (Tokens cells = splitList(piece);
                trimmed(piece).size() > unitSize + 2 && isRowLike(cells)) {
                rows.push_back({std::move(cells), RowStyle::Joined});
            }
        }
        if (areRows(rows)) {
            return rows;
        }
    }
    return {};
}

/// The strings of a statement such as `s += "53..7....\n";`, if each is a row or a piece of one.
Rows splitQuoted(std::string_view line) {
    const Tokens pieces = fieldsOf(line, line.find('"') != std::string_view::npos ? "\"" : "'");
    // A string of several lines starts or ends here, as in `echo "5 3 0 …`.
    for (const std::string& side : pieces.size() == 2 ? pieces : Tokens()) {
        if (Row row = splitRow(side); isWhole(row)) {
            return {std::move(row)};
        }
    }
    Rows rows;
    for (std::size_t i = 1; i + 1 < pieces.size(); i += 2) {
        for (const QString& text :
             QString::fromStdString(pieces[i]).remove("\\r").split("\\n", Qt::SkipEmptyParts)) {
            Row row = splitRow(text.toStdString());
            if (row.cells.size() < unitSize - 2 || !isRowLike(row.cells)) {
                return {};
            }
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

bool isDate(std::string_view line) {
    static const QRegularExpression date(
        R"(^\s*((19|20)\d\d([-./])\d\d\3\d\d|\d\d([-./])\d\d\4(19|20)\d\d)\s*$)");
    return trimmed(line).size() == 10 && date.match(QString::fromUtf8(line)).hasMatch();
}

Rows splitUnnamed(std::string_view line) {
    Row row = splitRow(line);
    const bool hasBrackets = line.find_first_of("[]{}()") != std::string_view::npos;
    if (isWhole(row) && !hasBrackets && line.size() < cellCount) {
        return {std::move(row)};
    }
    const bool isLiteral = hasBrackets && (row.style != RowStyle::Framed || !isRowLike(row.cells));
    Rows literal = isLiteral ? splitLiteral(line) : Rows();
    const bool isWholeLiteral = !literal.empty() && std::ranges::all_of(literal, isWhole);
    // One list of nine long values may be nine rows rather than nine cells.
    if (isWholeLiteral && (literal.size() > 1 || line.size() < cellCount)) {
        return literal;
    }
    Rows quoted = splitQuoted(line);
    if (Rows joined = line.size() >= cellCount ? splitJoined(line) : Rows(); !joined.empty()) {
        // The quotes tell where the statement around the rows ends.
        std::ranges::for_each(quoted, [](Row& each) { each.style = RowStyle::Joined; });
        return quoted.size() == joined.size() ? quoted : joined;
    }
    if (isWholeLiteral) {
        return literal;
    }
    if (!quoted.empty() && (!isWhole(row) || row.style != RowStyle::Delimited)) {
        return quoted;
    }
    if (auto labelled = isWhole(row) ? std::nullopt : rowAfterLabel(line)) {
        return {std::move(*labelled)};
    }
    if (isLiteral) {
        return literal;
    }
    if (isRowLike(row.cells) || (row.cells.size() < fewestCells && areAllCells(row.cells))) {
        return {std::move(row)};
    }
    if (Tokens few = splitList(line); few.size() < fewestCells && areAllCells(few)) {
        return {{std::move(few), RowStyle::Delimited}};
    }
    return {};
}

} // namespace

Rows splitRows(std::string_view line) {
    const bool isRuler = line.find("-+") != std::string_view::npos ||
                         line.find("+-") != std::string_view::npos ||
                         line.find("=+") != std::string_view::npos;
    Rows rows = isDate(line) || (isRuler && !hasAny(line, isDigit)) ? Rows() : splitUnnamed(line);
    if (rows.empty()) {
        return rows;
    }
    if (const std::size_t end = line.find_first_of("=:");
        end != std::string_view::npos && hasAny(line.substr(0, end), isLetter)) {
        rows.front().name = line.substr(0, end);
    }
    if (line.size() < std::size_t{2} * unitSize &&
        line.find_first_not_of(" 123456789") == std::string_view::npos) {
        rows.front().text = line;
    }
    return rows;
}

bool closesLiteral(std::string_view line) {
    const auto count = [line](std::string_view set) {
        return std::ranges::count_if(line, [set](char c) { return isAmong(c, set); });
    };
    // "3) 5 3 0 …" is a numbered row.
    const std::string_view text = trimmed(line);
    if (text.size() > unitSize && text[1] == ')' && count("]})") == 1) {
        return false;
    }
    return count("]})") > count("[{(") || count("]})") > boxSize;
}

} // namespace ninefold
