#include "ui/board/board_print.h"

#include "core/words/words.h"
#include "ui/board/cell_marks.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace ninefold {
namespace {

constexpr QRgb pencil = 0x505050;
constexpr QRgb faultRed = 0xb3261e;
constexpr QRgb activeBlue = 0x1f5fd0;

void printDigit(QPainter& painter, const QRectF& area, const CellAppearance& look) {
    const qreal side = area.width();
    const bool isOff = look.ink == DigitStyle::Rejected || look.ink == DigitStyle::Undone;
    useFont(painter, side * (look.ink == DigitStyle::Undone ? 0.36 : 0.58),
            look.ink == DigitStyle::Clue ? QFont::Bold : QFont::Normal);
    painter.drawText(area, Qt::AlignCenter, Words::of(*look.digit));
    const QPointF middle = area.center();
    if (isOff) {
        const QPointF half = QPointF(side, -side) * (look.ink == DigitStyle::Undone ? 0.17 : 0.26);
        painter.drawLine(middle - half, middle + half);
    } else if (look.ink == DigitStyle::Guess) {
        painter.drawLine(middle + QPointF(-0.16, 0.32) * side, middle + QPointF(0.16, 0.32) * side);
    }
}

void printNote(QPainter& painter, const QRectF& area, const CellAppearance& look, Digit note) {
    const qreal side = area.width();
    const QRectF place = area.translated(noteOffset(note) * side);
    const QPen usual = painter.pen();
    if (look.struck.contains(note)) {
        const QPointF half = QPointF(side, -side) * 0.1;
        painter.setPen(QPen(QColor(faultRed), side * 0.02));
        painter.drawLine(place.center() - half, place.center() + half);
    } else if (look.circled.contains(note)) {
        painter.setPen(QPen(QColor(activeBlue), side * 0.015));
        painter.drawEllipse(place.center(), side * 0.125, side * 0.125);
    }
    useFont(painter, side * 0.22);
    painter.drawText(place, Qt::AlignCenter, Words::of(note));
    painter.setPen(usual);
}

void printCell(QPainter& painter, const QRectF& area, const CellAppearance& look, bool isGrey) {
    const qreal side = area.width();
    QColor ink = look.digit && look.ink == DigitStyle::Clue ? QColor(Qt::black) : QColor(pencil);
    if (look.colour > 0) {
        paintColour(painter, area, look.colour, Qt::white, isGrey);
    }
    if (look.heat) {
        const QColor ground = heatColour(*look.heat);
        painter.fillRect(area, ground);
        ink = contrast(ground, Qt::white) > contrast(ground, Qt::black) ? Qt::white : Qt::black;
    } else if (look.ink == DigitStyle::Rejected) {
        ink = faultRed;
    }
    painter.setPen(QPen(ink, side * 0.03));
    if (look.digit) {
        printDigit(painter, area, look);
    }
    for (const Digit note : look.digit ? DigitSet() : look.notes | look.struck) {
        printNote(painter, area, look, note);
    }
    for (const Digit mark : look.digit ? DigitSet() : look.corners) {
        useFont(painter, side * 0.2, QFont::Bold);
        painter.drawText(area.translated(cornerOffset(look, mark) * side), Qt::AlignCenter,
                         Words::of(mark));
    }
    if (look.ring != Ring::None) {
        painter.setPen(QPen(QColor(faultRed), side * 0.035));
        painter.drawEllipse(area.center(), side * 0.4, side * 0.4);
    }
}

} // namespace

void useFont(QPainter& painter, qreal pixels, QFont::Weight weight) {
    QFont font = painter.font();
    font.setPixelSize(std::max(qRound(pixels), 1));
    font.setWeight(weight);
    painter.setFont(font);
}

void printBoard(QPainter& painter, const QRectF& board, const BoardScene& scene, bool isGrey) {
    const qreal side = board.width() / unitSize;
    const auto areaOf = [&](Cell cell) {
        return QRectF(board.topLeft() + QPointF(cell.column(), cell.row()) * side,
                      QSizeF(side, side));
    };
    for (const Cell cell : allCells) {
        printCell(painter, areaOf(cell), scene.cells[cell], isGrey);
    }
    if (scene.active) {
        painter.setPen(QPen(QColor(activeBlue), side * 0.06));
        painter.drawRect(areaOf(*scene.active).marginsRemoved(QMarginsF() + side * 0.05));
    }
    for (int line = 0; line <= unitSize; ++line) {
        painter.setPen(QPen(Qt::black, side * (line % boxSize == 0 ? 0.075 : 0.012)));
        const QPointF across(line * side, 0);
        const QPointF down(0, line * side);
        painter.drawLine(board.topLeft() + across, board.bottomLeft() + across);
        painter.drawLine(board.topLeft() + down, board.topRight() + down);
    }
}

QImage pictureOf(const BoardScene& scene) {
    constexpr int side = 1080;
    constexpr int border = 36;
    QImage image(side + 2 * border, side + 2 * border, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    printBoard(painter, QRectF(border, border, side, side), scene);
    return image;
}

} // namespace ninefold
