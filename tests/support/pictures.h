#pragma once

#include "core/board/puzzle.h"

#include <QBuffer>
#include <QPainter>

#include <cmath>

/// Pictures of grids, drawn and distorted without any of the program's own painting.
namespace ninefold::test {

struct Look {
    QColor paper = 0xf2efe6;
    QColor lines = 0x202020;
    QColor clues = 0x181818;
    QColor entries = 0x1050d0;
    QColor underClues = Qt::transparent;
    int size = unitSize;
    qreal boxLineWidth = 4;
};

/// A grid with a margin of one cell.
inline QImage drawn(const Puzzle& puzzle, const Look& look = {}) {
    constexpr int side = 54;
    QImage image(side * (look.size + 2), side * (look.size + 2),
                 look.paper.alpha() == 0 ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    image.fill(look.paper);
    QPainter painter(&image);
    QFont font = painter.font();
    font.setPixelSize(side * 2 / 3);
    painter.setFont(font);
    for (const Cell cell : allCells) {
        const auto digit = puzzle.digits()[cell];
        if (digit && std::max(cell.row(), cell.column()) < look.size) {
            const QRect area((cell.column() + 1) * side, (cell.row() + 1) * side, side, side);
            painter.fillRect(area, puzzle.clues[cell] ? look.underClues : Qt::transparent);
            painter.setPen(puzzle.clues[cell] ? look.clues : look.entries);
            painter.drawText(area, Qt::AlignCenter, QString(digit->symbol()));
        }
    }
    for (int line = 1; line <= look.size + 1; ++line) {
        painter.setPen(QPen(look.lines, line % 3 == 1 ? look.boxLineWidth : 1.5));
        painter.drawLine(side, line * side, (look.size + 1) * side, line * side);
        painter.drawLine(line * side, side, line * side, (look.size + 1) * side);
    }
    return image;
}

/// Curled, turned, seen from the side, on a table and half in shadow.
inline QImage photographed(const QImage& sheet, qreal degrees, int length = 900) {
    QImage curled = sheet;
    QPainter bending(&curled);
    for (int x = 0; x < sheet.width(); ++x) {
        bending.drawImage(x, qRound(14 * std::sin(3.1 * x / sheet.width())), sheet, x, 0, 1, -1);
    }
    bending.end();

    QImage photo(length * 4 / 3, length, QImage::Format_RGB32);
    photo.fill(0x705a40);
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const qreal scale = 0.68 * length / sheet.height();
    painter.setTransform(QTransform(1, 0, 0.0001, 0, 1, 0.0003, 0, 0, 1).rotate(degrees) *
                         QTransform(scale, 0, 0, scale, photo.width() / 2.0, photo.height() / 2.0));
    painter.drawImage(-curled.rect().center(), curled);
    painter.resetTransform();
    QLinearGradient shadow(0, 0, photo.width(), 0);
    shadow.setStops({{0.4, Qt::transparent}, {0.6, QColor(0, 0, 20, 110)}});
    painter.fillRect(photo.rect(), shadow);
    return photo;
}

inline QByteArray fileOf(const QImage& image, const char* format = "PNG") {
    QBuffer file;
    image.save(&file, format);
    return file.data();
}

} // namespace ninefold::test
