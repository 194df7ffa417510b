#include "core/board/conflicts.h"
#include "core/io/characters.h"
#include "core/io/format_table.h"
#include "core/io/grid_rules.h"

#include <QRegularExpression>

namespace ninefold {

namespace {

Puzzle readHoDoKu(const QString& grid, const QString& deleted) {
    Puzzle puzzle = readCharacters(QString(grid).remove(u'+').toStdString());
    int index = 0;
    for (qsizetype i = 0; i < grid.size(); ++i) {
        if (grid[i] == u'+') {
            continue;
        }
        const Cell cell(index++);
        if (i > 0 && grid[i - 1] == u'+') {
            puzzle.entries.set(cell, puzzle.clues[cell]);
            puzzle.clues.set(cell, std::nullopt);
        }
    }
    // The line lists the candidates that are gone, so the notes are all the others.
    const QStringList gone = deleted.split(u' ', Qt::SkipEmptyParts);
    const Grid digits = puzzle.digits();
    for (const Cell cell : allCells) {
        for (const Digit digit : gone.isEmpty() || digits[cell] ? DigitSet() : DigitSet::all()) {
            const QString triple =
                QString::number(digit.value() * 100 + (cell.row() + 1) * 10 + cell.column() + 1);
            if (!findBlocker(digits, cell, digit) && !gone.contains(triple)) {
                puzzle.notes[cell].insert(digit);
            }
        }
    }
    return puzzle;
}

std::vector<Record> readHoDoKuLine(std::string_view line, qint64 number) {
    static const QRegularExpression form(R"(^:\d{4}[^:]*:[^:]*:([0-9.+]{36,}):([0-9 ]*)(:|$))");
    const QRegularExpressionMatch match =
        line.starts_with(':') ? form.match(QString::fromUtf8(line)) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return {};
    }
    return {recordOf(number, [&] { return readHoDoKu(match.captured(1), match.captured(2)); })};
}

} // namespace

const FormatRow formats::hodoku{.name = "HoDoKu", .readLine = readHoDoKuLine};

} // namespace ninefold
