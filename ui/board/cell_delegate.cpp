#include "ui/board/cell_delegate.h"

#include "core/words/words.h"
#include "ui/board/board_view.h"
#include "ui/board/cell_marks.h"
#include "ui/theme/icons.h"

#include <QPainter>

#include <cmath>

namespace ninefold {
namespace {

Tone toneOf(DigitStyle ink) {
    switch (ink) {
    case DigitStyle::Clue:
        return Tone::Plain;
    case DigitStyle::Forced:
        return Tone::Good;
    case DigitStyle::Rejected:
        return Tone::Error;
    case DigitStyle::Undone:
        return Tone::Warning;
    default:
        return Tone::Accent;
    }
}

Tone toneOf(Ring ring) {
    return std::array{Tone::Plain, Tone::Error, Tone::Warning,
                      Tone::Muted}[static_cast<std::size_t>(ring)];
}

Qt::PenStyle strokeOf(Ring ring) {
    return std::array{Qt::NoPen, Qt::SolidLine, Qt::DashLine,
                      Qt::DotLine}[static_cast<std::size_t>(ring)];
}

void setDigitFont(QPainter& painter, QFont font, qreal pixels, QFont::Weight weight) {
    font.setPixelSize(std::max(qRound(pixels), 1));
    font.setWeight(weight);
    painter.setFont(font);
}

// Centred on the digit's own height, which the line's ascent and descent are not.
void drawCentred(QPainter& painter, QPointF centre, Digit digit) {
    const QFontMetricsF metrics(painter.font());
    const QString text = Words::of(digit);
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2,
                     text);
}

} // namespace

CellDelegate::CellDelegate(BoardView* view) : QStyledItemDelegate(view), view_(view) {}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Cell cell = BoardModel::cellAt(index);
    const CellAppearance& look = view_->scene().cells[cell];
    const QRectF area = option.rect;
    painter->save();
    const qreal ripple = view_->effects().rippleAt(cell);
    painter->fillRect(option.rect, ripple > 0 ? blend(background(cell),
                                                      view_->theme().tinted(Tone::Good, 2), ripple)
                                              : background(cell));
    painter->setRenderHint(QPainter::Antialiasing);
    if (look.colour > 0 && !view_->scene().isExplaining) {
        paintColour(*painter, area, look.colour, view_->theme().paper());
    }
    // A circle would run through the corner notes.
    if (look.ring != Ring::None) {
        const bool hasNotes = !look.digit && !(look.notes | look.corners).empty();
        const qreal radius = area.width() * (hasNotes ? 0.455 : BoardView::ringRadius);
        const qreal rounding = hasNotes ? 4 : radius;
        painter->setPen(
            QPen(inkOn(look, toneOf(look.ring)), view_->markWidth(), strokeOf(look.ring)));
        painter->drawRoundedRect(area.marginsRemoved(QMarginsF() + (area.width() / 2 - radius)),
                                 rounding, rounding);
    }
    if (look.digit) {
        paintDigit(*painter, area, look, view_->progressAt(cell));
    } else {
        paintFade(*painter, cell);
        paintNotes(*painter, cell);
    }
    if (look.framed || (look.digit && isHighlighted(look))) {
        const qreal inset = area.width() * (look.digit ? 0.1 : 0.045);
        painter->setPen(look.isSecondGroup
                            ? QPen(inkOn(look, Tone::Plain), view_->markWidth() * 0.7, Qt::DashLine)
                            : QPen(inkOn(look, Tone::Warning), view_->markWidth() * 0.7));
        painter->drawRoundedRect(area.marginsRemoved(QMarginsF() + inset), 4, 4);
    }
    if (look.breakpoint) {
        const qreal side = area.width() * 0.3;
        const QPointF corner = area.topRight();
        painter->setPen(Qt::NoPen);
        painter->setBrush(inkOn(look, Tone::Error));
        painter->drawPolygon(
            QPolygonF{corner, corner - QPointF(side, 0), corner + QPointF(0, side)});
    }
    painter->restore();
}

QColor CellDelegate::background(Cell cell) const {
    const Theme& theme = view_->theme();
    const BoardScene& scene = view_->scene();
    const CellAppearance& look = scene.cells[cell];
    if (look.tint) {
        return theme.tinted(*look.tint, look.tint == Tone::Accent ? 0.55 : 1);
    }
    if (look.spotlit || isHighlighted(look)) {
        return theme.tinted(Tone::Warning);
    }
    if (look.heat) {
        return heatColour(*look.heat);
    }
    if (look.ring == Ring::Clash || look.ring == Ring::Suspect) {
        return theme.tinted(toneOf(look.ring));
    }
    if (scene.active == cell) {
        return theme.tinted(toneOf(look.ink));
    }
    if (look.isTrial) {
        return theme.tinted(Tone::Accent, 0.55);
    }
    if (view_->highlightsPeers() && !scene.isExplaining) {
        const Cell cursor = view_->cursorCell();
        if (!view_->selection().hasOne()) {
            return view_->selection().contains(cell) ? theme.tinted(Tone::Accent) : theme.paper();
        }
        if (cell == cursor || (look.digit && look.digit == scene.cells[cursor].digit)) {
            return theme.tinted(Tone::Accent);
        }
        if (sharedUnit(cell, cursor)) {
            return theme.tinted(Tone::Accent, 0.38);
        }
    }
    return theme.paper();
}

QColor CellDelegate::inkOn(const CellAppearance& look, Tone tone) const {
    if (!look.heat || look.spotlit) {
        return view_->theme().ink(tone);
    }
    const QColor ground = heatColour(*look.heat);
    return contrast(ground, Qt::white) > contrast(ground, Qt::black) ? Qt::white : Qt::black;
}

// A placed digit lands, a rejected one is struck through, and an undone one shrinks away.
void CellDelegate::paintDigit(QPainter& painter, const QRectF& area, const CellAppearance& look,
                              qreal progress) const {
    const qreal side = area.width();
    const QColor colour = inkOn(look, toneOf(look.ink));
    qreal scale = 1;
    if (look.ink == DigitStyle::Undone) {
        scale = std::lerp(1.0, 0.62, progress);
    } else if (look.ink != DigitStyle::Rejected) {
        scale = std::lerp(1.45, 1.0, progress);
        painter.setOpacity(std::lerp(0.3, 1.0, progress));
    }
    setDigitFont(painter, view_->font(), side * 0.54 * scale,
                 look.ink == DigitStyle::Clue ? QFont::DemiBold : QFont::Normal);
    painter.setPen(QPen(colour, view_->markWidth(), Qt::SolidLine, Qt::RoundCap));
    if (look.ink == DigitStyle::Undone) {
        drawCentred(painter, area.center() + QPointF(side, side) * 0.12 * progress, *look.digit);
        const QRectF corner(area.topLeft() + QPointF(side, side) * 0.13, area.size() * 0.34);
        painter.setOpacity(progress);
        iconOf(Icon::Undo).paint(&painter, corner.toRect());
        return;
    }
    drawCentred(painter, area.center(), *look.digit);
    if (look.ink == DigitStyle::Rejected) {
        const QPointF stroke = QPointF(side, -side) * 0.52;
        const QPointF start = area.center() - stroke / 2;
        painter.drawLine(start, start + stroke * progress);
    } else if (look.ink == DigitStyle::Guess) {
        const QPointF middle = area.center() + QPointF(0, side * 0.3);
        const QPointF half(side * 0.16 * progress, 0);
        painter.drawLine(middle - half, middle + half);
    }
}

void CellDelegate::paintFade(QPainter& painter, Cell cell) const {
    if (const auto [digit, opacity] = view_->effects().fadeAt(cell); opacity > 0) {
        setDigitFont(painter, view_->font(), view_->cellSide() * 0.54, QFont::Normal);
        painter.setPen(view_->theme().ink(Tone::Muted));
        painter.setOpacity(opacity);
        drawCentred(painter, view_->areaOf(cell).center(), digit);
        painter.setOpacity(1);
    }
}

void CellDelegate::paintNotes(QPainter& painter, Cell cell) const {
    const CellAppearance& look = view_->scene().cells[cell];
    const auto colourOf = [&](Tone tone) {
        return inkOn(look, look.colour > 0 ? Tone::Plain : tone);
    };
    for (const Digit digit : look.corners) {
        setDigitFont(painter, view_->font(), view_->cellSide() * 0.2, QFont::Bold);
        painter.setPen(colourOf(Tone::Accent));
        drawCentred(painter,
                    view_->areaOf(cell).center() + cornerOffset(look, digit) * view_->cellSide(),
                    digit);
    }
    const qreal side = view_->cellSide();
    const qreal radius = side * BoardView::noteRadius;
    if (const auto note = view_->noteUnderMouse(); note && note->cell == cell) {
        setDigitFont(painter, view_->font(), side * 0.235, QFont::Normal);
        painter.setPen(view_->theme().ink(Tone::Muted));
        painter.setOpacity(0.5);
        painter.drawEllipse(view_->centreOf(*note), radius, radius);
        drawCentred(painter, view_->centreOf(*note), note->digit);
        painter.setOpacity(1);
    }
    for (const Digit digit : look.notes | look.struck) {
        const QPointF centre = view_->centreOf({cell, digit});
        const bool isStruck = look.struck.contains(digit);
        const bool isCircled =
            !isStruck && (look.circled.contains(digit) ||
                          (isHighlighted(look) && view_->scene().highlighted == digit));
        QColor colour = colourOf(look.spotlit ? Tone::Plain : Tone::Muted);
        if (isStruck) {
            colour = inkOn(look, Tone::Error);
        } else if (look.hollow.contains(digit)) {
            colour = view_->theme().ink(Tone::Accent);
            painter.setPen(QPen(colour, view_->markWidth() * 0.6));
            painter.drawEllipse(centre, radius, radius);
        } else if (isCircled) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(view_->theme().ink(Tone::Accent));
            painter.drawEllipse(centre, radius, radius);
            painter.setBrush(Qt::NoBrush);
            colour = view_->theme().paper();
        }
        setDigitFont(painter, view_->font(), side * 0.235,
                     isStruck || isCircled ? QFont::DemiBold : QFont::Normal);
        painter.setPen(QPen(colour, view_->markWidth() * 0.6, Qt::SolidLine, Qt::RoundCap));
        drawCentred(painter, centre, digit);
        if (isStruck) {
            const QPointF half = QPointF(radius, -radius) * 0.8;
            painter.drawLine(centre - half, centre + half);
        }
    }
}

bool CellDelegate::isHighlighted(const CellAppearance& look) const {
    const BoardScene& scene = view_->scene();
    return scene.highlighted && !scene.isExplaining &&
           (look.digit ? look.digit == scene.highlighted
                       : (look.notes | look.corners).contains(*scene.highlighted));
}

} // namespace ninefold
