#pragma once

#include "tests/support/grids.h"
#include "tests/support/pictures.h"
#include "ui/share/printing.h"

namespace ninefold::test {

inline QByteArray worksheet(const std::vector<Grid>& puzzles, const SheetOptions& options) {
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    Progress progress;
    const PuzzleList list{std::ssize(puzzles),
                          [&](qint64 i) { return PuzzleList::Item{{puzzles[i]}, i + 1}; }};
    writePdf(file, QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {}), list, options,
             progress);
    return file.data();
}

/// The 8 of r3c3 is under a blot.
inline QImage blotted() {
    QImage image = drawn({puzzleA()});
    QPainter painter(&image);
    painter.setBrush(QColor(0x303030));
    painter.drawEllipse(QPoint(189, 189), 15, 18);
    return image;
}

inline Puzzle halfPlayed() {
    Puzzle game{puzzleA()};
    for (const Cell cell : {Cell(2), Cell(3), Cell(10), Cell(40), Cell(78)}) {
        game.entries.set(cell, solutionA()[cell]);
    }
    return game;
}

} // namespace ninefold::test
