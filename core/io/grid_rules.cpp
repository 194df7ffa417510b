#include "core/io/grid_rules.h"

#include "core/board/conflicts.h"
#include "core/io/characters.h"
#include "core/io/read_error.h"
#include "core/io/variants.h"

#include <algorithm>
#include <map>

namespace ninefold {

bool isBlankToken(std::string_view token) {
    static constexpr std::array<std::string_view, 9> words{"",    "-1",  "None", "null", "nil",
                                                           "nan", "NaN", "NA",   "NULL"};
    if (token.size() == 1) {
        return isAmong(token.front(), "0._-+*?:#@~=xXeEoO");
    }
    return std::ranges::count(words, token) > 0;
}

std::string_view kindOfBlank(std::string_view token) {
    return token.empty() || token == "0" ? "." : token;
}

std::optional<std::string_view> prevailingBlank(std::span<const std::string_view> tokens) {
    std::map<std::string_view, int> uses;
    for (const std::string_view token : tokens) {
        if (isBlankToken(token)) {
            ++uses[kindOfBlank(token)];
        }
    }
    if (uses.empty()) {
        return std::nullopt;
    }
    return std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
}

DigitSet digitsIn(std::string_view token) {
    DigitSet digits;
    for (const char c : token) {
        if (isDigit(c) && c != '0') {
            digits.insert(Digit(c - '0'));
        }
    }
    return digits;
}

std::optional<int> otherSizeOf(std::span<const std::size_t> rowLengths) {
    // Ten or eleven rows of as many cells are a 9x9 with labels or gaps.
    const std::size_t side = rowLengths.empty() ? 0 : rowLengths.front();
    const bool isSquare = side >= 4 && (side < unitSize || side >= 12) &&
                          rowLengths.size() % side == 0 &&
                          std::ranges::count(rowLengths, side) == std::ssize(rowLengths);
    return isSquare ? std::optional(static_cast<int>(side)) : std::nullopt;
}

void requireNineByNine(std::span<const std::size_t> rowLengths) {
    if (const auto side = otherSizeOf(rowLengths)) {
        refuse(Fault::OtherSize, *side);
    }
    int number = 0;
    for (const std::size_t length : rowLengths) {
        ++number;
        if (length != unitSize) {
            throw ReadFailure({Fault::RowLength, 0, static_cast<qint64>(length), {}, number});
        }
    }
    if (rowLengths.size() != unitSize) {
        refuse(Fault::RowCount, std::ssize(rowLengths));
    }
}

void requireCellCount(std::size_t cells) {
    for (const int side : {4, 6, 12, 16, 25}) {
        if (static_cast<qint64>(cells) == qint64{side} * side) {
            refuse(Fault::OtherSize, side);
        }
    }
    if (cells != cellCount) {
        refuse(Fault::LineLength, static_cast<qint64>(cells));
    }
}

Puzzle readCharacters(std::string_view text) {
    if (const auto grid = Grid::fromLine(text)) {
        return {*grid};
    }
    if (text.size() == std::size_t{cellCount} * unitSize) {
        refuse(Variant::Sukaku);
    }
    // "530070000-600195000-…": in 89 characters, a sign that stands eight times parts the rows.
    for (const char sign :
         std::string_view(text.size() == cellCount + unitSize - 1 ? "-_:,;|/ " : "")) {
        if (std::ranges::count(text, sign) == unitSize - 1) {
            std::vector<std::size_t> lengths;
            std::string cells;
            for (const std::string& row : fieldsOf(text, {&sign, 1})) {
                lengths.push_back(row.size());
                cells += row;
            }
            requireNineByNine(lengths);
            return readCharacters(cells);
        }
    }
    const Tokens characters = charactersOf(text);
    requireCellCount(characters.size());
    const auto blank =
        prevailingBlank(std::vector<std::string_view>(characters.begin(), characters.end()));
    Puzzle puzzle;
    for (const Cell cell : allCells) {
        const std::string& symbol = characters[cell.index()];
        if (const DigitSet digit = digitsIn(symbol); symbol.size() == 1 && !digit.empty()) {
            puzzle.clues.set(cell, digit.lowest());
        } else if (kindOfBlank(symbol) != blank) {
            refuse(Fault::BadCell, cell.index() + 1, QString::fromUtf8(symbol));
        }
    }
    return puzzle;
}

std::string withoutSeparators(std::string_view field) {
    const Tokens groups = wordsOf(field, " \t\n,;|/[]'\"");
    const auto isEven = [&](const std::string& group) {
        return group.size() * groups.size() == cellCount;
    };
    if (groups.empty() || !std::ranges::all_of(groups, isEven)) {
        return std::string(field);
    }
    // Nine lines of spaced values must each have nine, even if they add up.
    const Tokens lines = wordsOf(field, "\n");
    const auto isRow = [&](const std::string& line) {
        return wordsOf(line, " \t,;|/[]'\"").size() * unitSize == groups.size();
    };
    if (lines.size() == unitSize && !std::ranges::all_of(lines, isRow)) {
        return std::string(field);
    }
    std::string cells;
    for (const std::string& group : groups) {
        cells += group;
    }
    return cells;
}

bool fillsIn(const Grid& later, const Grid& earlier) {
    const auto agrees = [&](Cell cell) { return !earlier[cell] || earlier[cell] == later[cell]; };
    return std::ranges::all_of(allCells, agrees) && !earlier.isEmpty();
}

int wholeSeconds(double seconds) {
    return seconds > 0 && seconds < std::numeric_limits<int>::max() ? static_cast<int>(seconds) : 0;
}

bool solves(const Grid& grid, const Grid& clues) {
    return fillsIn(grid, clues) && grid.isFull() && !clues.isFull() && !hasConflict(grid);
}

void adoptProgress(Puzzle& puzzle, const Puzzle& later) {
    const Grid digits = later.digits();
    for (const Cell cell : allCells) {
        if (!puzzle.clues[cell]) {
            puzzle.entries.set(cell, digits[cell] ? digits[cell] : puzzle.entries[cell]);
            puzzle.notes[cell] = later.notes[cell];
        }
    }
}

} // namespace ninefold
