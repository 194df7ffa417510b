#include "core/io/format.h"

#include "core/io/ninefold_format.h"

namespace ninefold {
namespace {

std::string nineRows(const Grid& grid, std::string_view gap) {
    std::string text;
    for (const Cell cell : allCells) {
        text += grid[cell] ? grid[cell]->symbol() : '0';
        text += cell.column() == unitSize - 1 ? "\n" : gap;
    }
    return text;
}

} // namespace

std::string_view nameOf(Format format) {
    static constexpr std::array names{"judge", "grid", "line", "ninefold"};
    return names[static_cast<std::size_t>(format)];
}

QString suffixOf(Format format) {
    static constexpr std::array suffixes{"txt", "txt", "sdm", "ninefold"};
    return QLatin1String(suffixes[static_cast<std::size_t>(format)]);
}

bool keepsAllOf(Format format, const Puzzle& puzzle) {
    return format == Format::Ninefold || puzzle.isBare();
}

std::string formatPuzzle(const Puzzle& puzzle, Format format) {
    switch (format) {
    case Format::Judge:
        return nineRows(puzzle.clues, " ");
    case Format::Grid:
        return nineRows(puzzle.clues, "");
    case Format::Line:
        return puzzle.clues.toLine() + '\n';
    case Format::Ninefold:
        return toNinefold(puzzle);
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
