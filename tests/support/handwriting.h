#pragma once

#include "core/io/puzzle_file.h"
#include "tests/support/grids.h"
#include "tests/support/pictures.h"

namespace ninefold::test {

/// A photo's grid in which the player seems to have made a mistake.
struct PlantedMistake {
    QByteArray picture;
    Cell cell;
    Digit digit;
};

/// Copies one entry's ink over another's. The reading must have two different entries.
inline PlantedMistake plantMistakeIn(const LoadedPuzzle& read, Random& random) {
    const Grid& entries = read.puzzle.entries;
    Cell from;
    Cell to;
    while (!entries[from] || !entries[to] || entries[from] == entries[to]) {
        from = random.cell();
        to = random.cell();
    }
    const QImage grid = QImage::fromData(read.scan->image);
    const int side = grid.width() / unitSize;
    const auto insideOf = [=](Cell cell) {
        return QRect(cell.column() * side, cell.row() * side, side, side).adjusted(4, 4, -4, -4);
    };
    QImage page(grid.size() + QSize(2, 2) * side, QImage::Format_RGB32);
    page.fill(grid.pixelColor(insideOf(Cell(40)).topLeft() + QPoint(4, 4)));
    QPainter painter(&page);
    painter.translate(side, side);
    painter.drawImage(0, 0, grid);
    painter.drawImage(insideOf(to), grid, insideOf(from));
    return {fileOf(page, "BMP"), to, *entries[from]};
}

} // namespace ninefold::test
