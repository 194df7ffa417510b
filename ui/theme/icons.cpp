#include "ui/theme/icons.h"

#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace ninefold {
namespace {

constexpr qreal canvasSize = 16;

QPainterPath strokes(std::initializer_list<QPolygonF> lines) {
    QPainterPath path;
    for (const QPolygonF& line : lines) {
        path.addPolygon(line);
    }
    return path;
}

QPainterPath mirrored(const QPainterPath& path) {
    return QTransform(-1, 0, 0, 1, canvasSize, 0).map(path);
}

QPainterPath undoArrow() {
    QPainterPath path = strokes({{{5.5, 2.5}, {2.5, 5.5}, {5.5, 8.5}}, {{2.5, 5.5}, {9.5, 5.5}}});
    path.arcTo({5.5, 5.5, 8, 8}, 90, -180);
    path.lineTo(6, 13.5);
    return path;
}

QPainterPath eye() {
    QPainterPath path({1, 8});
    path.cubicTo({4.5, 2}, {11.5, 2}, {15, 8});
    path.cubicTo({11.5, 14}, {4.5, 14}, {1, 8});
    path.addEllipse({8, 8}, 2, 2);
    return path;
}

QPainterPath outlineOf(Icon icon) {
    switch (icon) {
    case Icon::Open:
        return strokes({{{12.5, 7.5},
                         {12.5, 4.5},
                         {7.5, 4.5},
                         {6, 2.5},
                         {1.5, 2.5},
                         {1.5, 13.5},
                         {12.5, 13.5},
                         {15, 7.5},
                         {4, 7.5},
                         {1.5, 13.5}}});
    case Icon::Save:
        return strokes({{{2.5, 2.5}, {11, 2.5}, {13.5, 5}, {13.5, 13.5}, {2.5, 13.5}, {2.5, 2.5}},
                        {{5.5, 13.5}, {5.5, 9.5}, {10.5, 9.5}, {10.5, 13.5}},
                        {{5.5, 2.5}, {5.5, 5.5}, {9.5, 5.5}}});
    case Icon::Undo:
        return undoArrow();
    case Icon::Redo:
        return mirrored(undoArrow());
    case Icon::Enter:
        return strokes({{{2, 14}, {3, 10}, {11, 2}, {14, 5}, {6, 13}, {2, 14}}, {{9, 4}, {12, 7}}});
    case Icon::Play:
        return strokes({QRectF(2, 2, 12, 12),
                        {{6, 2}, {6, 14}},
                        {{10, 2}, {10, 14}},
                        {{2, 6}, {14, 6}},
                        {{2, 10}, {14, 10}}});

    case Icon::Watch:
        return eye();
    case Icon::First:
        return mirrored(outlineOf(Icon::Last));
    case Icon::Back:
        return mirrored(outlineOf(Icon::Forward));
    case Icon::Run:
        return strokes({{{4.5, 2.5}, {13, 8}, {4.5, 13.5}, {4.5, 2.5}}});
    case Icon::Pause:
        return strokes({QRectF(3.5, 3, 2.5, 10), QRectF(10, 3, 2.5, 10)});
    case Icon::Forward:
        return strokes({{{6, 3}, {11, 8}, {6, 13}}});
    case Icon::Last:
        return strokes({{{3.5, 3}, {8.5, 8}, {3.5, 13}}, {{12.5, 3}, {12.5, 13}}});
    case Icon::Share:
        return strokes({{{2.5, 8.5}, {2.5, 14}, {13.5, 14}, {13.5, 8.5}},
                        {{8, 10}, {8, 2}},
                        {{5, 4.5}, {8, 1.5}, {11, 4.5}}});
    case Icon::List:
        return strokes({QRectF(2, 2, 4.5, 4.5),
                        QRectF(2, 9.5, 4.5, 4.5),
                        {{9.5, 4.25}, {14.5, 4.25}},
                        {{9.5, 11.75}, {14.5, 11.75}}});
    case Icon::Code:
        return strokes({{{5, 4}, {1.5, 8}, {5, 12}}, {{11, 4}, {14.5, 8}, {11, 12}}});
    case Icon::Collapse:
        return strokes({{{4, 10}, {8, 6}, {12, 10}}});
    case Icon::Solved:
        return strokes({{{2.5, 8.5}, {6.5, 12.5}, {13.5, 4}}});
    case Icon::Blank:
        return {};
    case Icon::Close:
        return strokes({{{4, 4}, {12, 12}}, {{12, 4}, {4, 12}}});
    case Icon::Expand:
        return strokes({{{4, 6}, {8, 10}, {12, 6}}});
    }
    Q_UNREACHABLE();
}

// Paths, not SVG files: those would need a Qt module beyond Widgets, and could not change colour.
class OutlineIconEngine : public QIconEngine {
public:
    explicit OutlineIconEngine(Icon icon) : icon_(icon) {}

    QIconEngine* clone() const override { return new OutlineIconEngine(icon_); }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QColor colour = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText);
        const qreal scale = std::min(area.width(), area.height()) / canvasSize;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(QRectF(area).center());
        painter->scale(scale, scale);
        painter->translate(-canvasSize / 2, -canvasSize / 2);
        painter->setPen(QPen(colour, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->setBrush(icon_ == Icon::Run || icon_ == Icon::Pause ? QBrush(colour) : QBrush());
        painter->drawPath(outlineOf(icon_));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    Icon icon_;
};

} // namespace

QIcon iconOf(Icon icon) {
    return QIcon(new OutlineIconEngine(icon));
}

QIcon applicationIcon() {
    QIcon icon;
    for (const QFileInfo& file : QDir(":/icons").entryInfoList()) {
        icon.addFile(file.filePath());
    }
    return icon;
}

} // namespace ninefold
