#include "ui/replay/tree/tree_view.h"

#include "ui/replay/tree/tree_drawing.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace ninefold {

TreeView::TreeView(SearchRun& session) : session_(&session) {
    setAccessibleName(tr("Search tree"));
    setFocusPolicy(Qt::TabFocus);
    setFrameShape(NoFrame);
    viewport()->setMouseTracking(true);
    connect(session_, &SearchRun::started, this, [this] {
        outline_ = TreeOutline(1);
        scale_ = 1;
        foldAll();
        layOut();
    });
    connect(session_, &Run::frameChanged, this, [this] {
        opened_.reset();
        request();
    });
    connect(session_, &SearchRun::viewChanged, this, &TreeView::layOut);
    connect(session_, &SearchRun::outlineReady, this, [this](const TreeOutline& outline) {
        outline_ = outline;
        layOut();
        if (isStale_) {
            request();
        }
    });
}

void TreeView::zoom(double factor) {
    scale_ = std::clamp(scale_ * factor, 0.1, 3.0);
    layOut();
}

void TreeView::showAll() {
    const QSizeF fitted = layout_.size().scaled(maximumViewportSize() - QSize(2, topMargin() + 2),
                                                Qt::KeepAspectRatio);
    zoom(std::min(fitted.width() / layout_.size().width(), 1.0) / scale_);
}

void TreeView::panByPages(double pages) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(pages * width()));
}

void TreeView::foldAll() {
    unfolded_.clear();
    opened_.reset();
    emit unfoldedChanged();
    request();
}

QImage TreeView::picture() const {
    constexpr qreal longestSide = 8000;
    const QSizeF size = layout_.size();
    const qreal ratio = std::min(2.0, longestSide / std::max(size.width(), size.height()));
    const Theme theme(palette());
    QImage image((size * ratio).toSize(), QImage::Format_RGB32);
    image.fill(theme.paper());
    QPainter painter(&image);
    painter.scale(ratio, ratio);
    painter.setFont(treeFont());
    paintTree(painter, layout_, QRectF({}, size), theme, isSolved());
    return image;
}

QRect TreeView::areaOf(const TreeItem& item) const {
    return transform().mapRect(item.area).toRect();
}

QSize TreeView::sizeHint() const {
    return {600, fontMetrics().height() * 13};
}

QSize TreeView::minimumSizeHint() const {
    return {200, fontMetrics().height() * 4};
}

bool TreeView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        pointAt(-1);
    } else if (event->type() == QEvent::ToolTip) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), accessibleDescription(),
                           this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void TreeView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        layOut();
    }
    QAbstractScrollArea::changeEvent(event);
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(viewport());
    painter.setFont(treeFont());
    painter.setTransform(transform());
    paintTree(painter, layout_, transform().inverted().mapRect(QRectF(viewport()->rect())), theme,
              isSolved());
    painter.resetTransform();
    if (pointed_ >= 0 || hasFocus()) {
        drawFocusRing(painter,
                      pointed_ >= 0 ? areaOf(items()[pointed_]).adjusted(-4, -4, 4, 4)
                                    : viewport()->rect(),
                      theme.ink(Tone::Accent));
    }
}

void TreeView::showEvent(QShowEvent* /*event*/) {
    layOut();
    request();
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void TreeView::mouseMoveEvent(QMouseEvent* event) {
    pointAt(itemAt(event->pos()));
}

void TreeView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        activate(itemAt(event->pos()));
    }
}

void TreeView::focusOutEvent(QFocusEvent* /*event*/) {
    pointAt(-1);
}

void TreeView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        const int next =
            pointed_ < 0 ? currentItem() : pointed_ + (event->key() == Qt::Key_Up ? -1 : 1);
        pointAt(std::clamp(next, 0, static_cast<int>(items().size()) - 1));
        reveal(items()[pointed_].area);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        activate(pointed_);
    } else {
        event->ignore();
    }
}

// One request at a time, so that a fast playback cannot keep replacing it.
void TreeView::request() {
    isStale_ = session_->isAwaiting(Channel::Outline);
    if (session_->frame() && isVisible() && !isStale_) {
        session_->requestOutline(unfolded_);
    }
}

void TreeView::layOut() {
    if (!isVisible()) {
        return;
    }
    pointAt(-1);
    layout_ = TreeLayout(outline_, unfolded_, session_->narration(), QFontMetricsF(treeFont()));
    fitScrollBars();
    // With the row below it, where its options are.
    const QRectF current = items()[currentItem()].area;
    reveal(current.adjusted(0, 0, 0, current.height() * 2));
    viewport()->update();
}

void TreeView::fitScrollBars() {
    const QSize beyond =
        (layout_.size() * scale_).toSize() + QSize(0, topMargin()) - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(beyond.width(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(beyond.height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()}) {
        bar->setSingleStep(fontMetrics().height());
    }
}

void TreeView::reveal(const QRectF& area) {
    const auto scroll = [this](QScrollBar* bar, qreal from, qreal to, int room, int margin) {
        const int latest = qRound(from * scale_) - margin;
        bar->setValue(
            std::min(std::max(bar->value(), qRound(to * scale_) + margin - room), latest));
    };
    scroll(horizontalScrollBar(), area.left(), area.right(), viewport()->width(),
           viewport()->width() / 3);
    scroll(verticalScrollBar(), area.top(), area.bottom(), viewport()->height() - topMargin(), 4);
}

void TreeView::pointAt(int item) {
    if (std::exchange(pointed_, item) == item) {
        return;
    }
    const bool hasCell = item > 0 && items()[item].shape == TreeItem::Shape::Node;
    setAccessibleDescription(item < 0 ? QString() : describe(items()[item]));
    viewport()->setCursor(item < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    viewport()->update();
    emit cellPointedAt(hasCell ? std::optional(items()[item].node.placed.cell) : std::nullopt);
}

void TreeView::activate(int index) {
    if (index < 0) {
        return;
    }
    const TreeItem item = items()[index];
    if (item.shape != TreeItem::Shape::Node) {
        unfolded_.insert(item.node.placedAt);
        opened_ = item.node.placedAt;
        emit unfoldedChanged();
        request();
    } else if (item.node.kind == OutlineNode::Kind::Untried) {
        emit optionChosen(item.node.level, item.node.placed);
    } else {
        emit stepChosen(item.node.placedAt);
    }
}

int TreeView::itemAt(QPoint point) const {
    const auto found = std::ranges::find_if(
        items(), [&](const TreeItem& item) { return areaOf(item).contains(point); });
    return found == items().end() ? -1 : static_cast<int>(found - items().begin());
}

int TreeView::currentItem() const {
    int current = 0;
    for (int index = 0; const TreeItem& item : items()) {
        const bool isWanted =
            opened_ ? item.node.placedAt == opened_ : item.node.kind == OutlineNode::Kind::OnPath;
        current = isWanted ? index : current;
        ++index;
    }
    return current;
}

QString TreeView::describe(const TreeItem& item) const {
    const OutlineNode& node = item.node;
    const QString label = session_->narration().labelOf(node.placed.cell, node.placed.digit);
    if (item.shape == TreeItem::Shape::ForcedRun) {
        return tr("Forced digits, from %1 on. Click to unfold them.").arg(label);
    }
    if (item.shape == TreeItem::Shape::Triangle) {
        return tr("%1 failed after %2 placements. Click to unfold them.", nullptr,
                  Words::pluralOf(node.placements))
            .arg(label, Words::number(node.placements));
    }
    return node.kind == OutlineNode::Kind::Untried
               ? tr("%1 has not been tried yet. Click to go there.").arg(label)
               : tr("%1, at step %2. Click to go there.")
                     .arg(item.text, Words::number(node.placedAt));
}

// In pixels, so that a picture has the same proportions as the screen.
QFont TreeView::treeFont() const {
    QFont small = font();
    small.setPixelSize(QFontInfo(font()).pixelSize() * 5 / 6);
    return small;
}

// A tree narrower than the view is centred.
QTransform TreeView::transform() const {
    const qreal spare = viewport()->width() - layout_.size().width() * scale_;
    return QTransform::fromTranslate(qRound(std::max(spare, 0.0) / 2) -
                                         horizontalScrollBar()->value(),
                                     topMargin() - verticalScrollBar()->value())
        .scale(scale_, scale_);
}

bool TreeView::isSolved() const {
    return session_->frame() && session_->frame()->step().kind == StepKind::Solved;
}

} // namespace ninefold
