#include "ui/replay/tree/tree_drawing.h"

#include <QPainter>

namespace ninefold {
namespace {

void paintItem(QPainter& painter, const TreeItem& item, const Theme& theme, Tone path) {
    const QRectF& area = item.area;
    QRectF words = area;
    QColor ink = theme.ink(Tone::Muted);
    if (item.shape == TreeItem::Shape::ForcedRun) {
        painter.fillRect(area, theme.paper());
    } else if (item.shape == TreeItem::Shape::Triangle) {
        painter.setPen(theme.ink(Tone::Error));
        painter.setBrush(theme.tinted(Tone::Error));
        painter.drawPolygon(
            QPolygonF({{area.center().x(), area.top()}, area.bottomRight(), area.bottomLeft()}));
        words.setTop(area.center().y());
        ink = theme.ink(Tone::Plain);
    } else {
        // Filled, outlined or dashed, so that no colour is needed to tell them apart.
        if (item.node.kind == OutlineNode::Kind::OnPath) {
            painter.setPen(theme.ink(path));
            painter.setBrush(theme.ink(path));
            ink = theme.paper();
        } else if (item.node.kind == OutlineNode::Kind::Untried) {
            painter.setPen(QPen(ink, 1, Qt::DashLine));
            painter.setBrush(theme.paper());
        } else {
            painter.setPen(theme.ink(Tone::Error));
            painter.setBrush(theme.paper());
            ink = theme.ink(Tone::Plain);
        }
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    }
    painter.setPen(ink);
    painter.drawText(words, Qt::AlignCenter, item.text);
}

} // namespace

void paintTree(QPainter& painter, const TreeLayout& layout, const QRectF& area, const Theme& theme,
               bool isSolved) {
    const Tone path = isSolved ? Tone::Good : Tone::Accent;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const TreeItem& item : layout.items()) {
        const QRectF from = item.parent < 0 ? QRectF() : layout.items()[item.parent].area;
        if (item.parent >= 0 && area.intersects(from | item.area)) {
            const bool isOnPath = item.node.kind == OutlineNode::Kind::OnPath;
            painter.setPen(isOnPath ? QPen(theme.ink(path), 2.5)
                                    : QPen(blend(theme.paper(), theme.ink(Tone::Muted), 0.6), 1));
            painter.drawLine(QPointF(from.center().x(), from.bottom()),
                             QPointF(item.area.center().x(), item.area.top()));
        }
    }
    for (const TreeItem& item : layout.items()) {
        if (area.intersects(item.area)) {
            paintItem(painter, item, theme, path);
        }
    }
}

} // namespace ninefold
