#include "ui/replay/timeline/timeline_view.h"

#include "ui/theme/rounded_box.h"
#include "ui/widgets/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QWheelEvent>

#include <cmath>

namespace ninefold {
namespace {

constexpr int treeMargin = 9;

} // namespace

TimelineView::TimelineView(SearchRun& session, const Playback& playback)
    : session_(&session), playback_(&playback) {
    setAccessibleName(tr("Timeline of the search"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(session_, &SearchRun::started, this, &TimelineView::restart);
    connect(session_, &Run::frameChanged, this, &TimelineView::followPlayhead);
    connect(session_, &SearchRun::viewChanged, this, &TimelineView::refresh);
    connect(session_, &Run::exploredRangeChanged, this, &TimelineView::refresh);
    connect(playback_, &Playback::changed, this, &TimelineView::suitSpeed);
    connect(session_, &SearchRun::profileReady, this,
            [this](Channel channel, const TreeProfile& profile) {
                (channel == Channel::Timeline ? tree_ : overview_) = profile;
                refresh();
            });
    connect(session_, &SearchRun::summaryReady, this,
            [this](Channel channel, const std::optional<NodeSummary>& summary) {
                if (channel == Channel::Hover && pointed_) {
                    summaryLevel_ = pointed_->level;
                    showSummary(summary);
                }
            });
}

void TimelineView::zoom(double factor) {
    const double share = viewport_.shareAt(std::max(static_cast<double>(playhead_) - 0.5, 0.0));
    viewport_.zoom(factor, share >= 0 && share <= 1 ? share : 0.5);
    refresh();
}

void TimelineView::showAll() {
    viewport_.showWholeRun();
    refresh();
}

void TimelineView::panByPages(double pages) {
    viewport_.panBy(pages * viewport_.span());
    refresh();
}

void TimelineView::feature(const NodeSummary& node, int level) {
    featured_ = node;
    featuredLevel_ = level;
    viewport_.showSteps(node.placedAt, node.placedAt + (hidesFuture_ ? 0 : node.cost - 1));
    refresh();
}

void TimelineView::setHidingFuture(bool hides) {
    hidesFuture_ = hides;
    pointAt(std::nullopt);
}

QImage TimelineView::picture() const {
    QImage image(size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Theme(palette()).paper());
    QPainter painter(&image);
    draw(painter, stepsOnShow());
    return image;
}

QString TimelineView::caption() const {
    if (summary_ && hidesFuture_ && summary_->placedAt + summary_->cost - 1 > playhead_) {
        return tr("%1, placed at step %2, is still on the board.")
            .arg(session_->narration().labelOf(summary_->cell, summary_->digit),
                 Words::number(summary_->placedAt));
    }
    if (summary_) {
        return session_->narration().of(*summary_);
    }
    return (hasFocus() ? tr("%1  ·  Up and Down pick a node, Return goes to it")
                       : tr("%1  ·  scroll to zoom, drag to pan, click to go there"))
        .arg(stepsOnShow());
}

QString TimelineView::stepsOnShow() const {
    return tr("Steps %1 to %2")
        .arg(Words::number(static_cast<StepCount>(viewport_.first()) + 1),
             Words::number(std::llround(viewport_.positionAt(1))));
}

QRect TimelineView::overviewArea() const {
    return {treeMargin, treeMargin, width() - 2 * treeMargin, fontMetrics().height() + 2};
}

QRect TimelineView::treeArea() const {
    const QRect above = overviewArea();
    return {above.bottomLeft() + QPoint(0, 8),
            QPoint(above.right(), height() - fontMetrics().height() - 9)};
}

QSize TimelineView::sizeHint() const {
    return {600, fontMetrics().height() * 13};
}

QSize TimelineView::minimumSizeHint() const {
    return {200, fontMetrics().height() * 5};
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    drawRoundedBox(painter, rect(), theme.paper(), theme.thinLine());
    if (session_->frame()) {
        draw(painter, caption());
    }
    if (hasFocus()) {
        drawFocusRing(painter, rect(), theme.ink(Tone::Accent));
    }
}

void TimelineView::draw(QPainter& painter, const QString& footer) const {
    paintOverview(painter, overviewArea(), overview_, session_->exploredRange().explored, viewport_,
                  playhead_, treeStyle());
    drawing().paint(painter, *session_->frame(), summary_ ? summary_ : featured_,
                    summary_ ? summaryLevel_ : featuredLevel_);
    painter.setFont(scaledFont(font(), 0.92));
    painter.setPen(Theme(palette()).ink(summary_ ? Tone::Plain : Tone::Muted));
    painter.drawText(QRect(treeArea().bottomLeft(), rect().bottomRight()), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(footer, Qt::ElideRight, treeArea().width()));
}

void TimelineView::showEvent(QShowEvent* /*event*/) {
    followPlayhead();
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (notches.y() != 0) {
        const double share = (event->position().x() - treeArea().left()) / treeArea().width();
        viewport_.zoom(std::pow(1.6, notches.y()), std::clamp(share, 0.0, 1.0));
    }
    pointAt(std::nullopt);
    panByPages(-notches.x() / 10);
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    dragFrom_ = event->pos();
    gesture_ = dragFrom_.y() < treeArea().top() - 3 ? Gesture::Scrub : Gesture::Click;
    if (gesture_ == Gesture::Scrub) {
        scrubTo(dragFrom_.x());
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    const QPoint at = event->pos();
    if (gesture_ == Gesture::Click &&
        (at - dragFrom_).manhattanLength() >= QApplication::startDragDistance()) {
        gesture_ = Gesture::Pan;
        setCursor(Qt::ClosedHandCursor);
    }
    if (gesture_ == Gesture::Pan) {
        panByPages(static_cast<double>(std::exchange(dragFrom_, at).x() - at.x()) /
                   treeArea().width());
    } else if (gesture_ == Gesture::Scrub) {
        scrubTo(at.x());
    } else {
        pointAt(treeArea().contains(at) ? std::optional(drawing().pointAt(at)) : std::nullopt);
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    unsetCursor();
    if (std::exchange(gesture_, Gesture::None) == Gesture::Click) {
        emit stepChosen(drawing().pointAt(event->pos()).step);
    }
}

void TimelineView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void TimelineView::focusOutEvent(QFocusEvent* /*event*/) {
    pointAt(std::nullopt);
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    const int depth = session_->frame()->depth();
    if ((event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) && depth > 0) {
        const int level =
            pointed_ ? pointed_->level + (event->key() == Qt::Key_Up ? -1 : 1) : depth - 1;
        pointAt(TreePoint{playhead_, std::clamp(level, 0, depth - 1)});
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && summary_) {
        emit stepChosen(summary_->placedAt);
    } else {
        event->ignore();
    }
}

void TimelineView::restart() {
    viewport_ = {};
    tree_ = {};
    overview_ = {};
    playhead_ = 0;
    pointAt(std::nullopt);
    suitSpeed();
}

void TimelineView::suitSpeed() {
    constexpr double secondsPerPage = 20;
    viewport_.suggestSpan(std::max(100.0, playback_->stepsPerSecond() * secondsPerPage));
    viewport_.follow(playhead_, playhead_);
    refresh();
}

void TimelineView::followPlayhead() {
    const StepCount previous = std::exchange(playhead_, session_->position());
    featured_.reset();
    if (playback_->isRunning() && playhead_ > 0) {
        viewport_.keepUpWith(playhead_ - previous);
    }
    const double before = viewport_.first();
    if (gesture_ != Gesture::Pan) {
        viewport_.follow(playhead_, previous);
    }
    if (viewport_.first() != before) {
        pointAt(std::nullopt);
    }
    refresh();
}

void TimelineView::refresh() {
    update();
    if (!session_->frame() || !isVisible()) {
        return;
    }
    const StepCount length = session_->exploredRange().explored;
    const int pixels = std::max(treeArea().width(), 1);
    viewport_.setRunLength(length);
    StepColumns window = StepColumns::covering(
        static_cast<StepCount>(viewport_.first()),
        static_cast<StepCount>(std::ceil(viewport_.positionAt(1))), pixels * 3 / 2);
    const int labelColumns = TimelineDrawing::labelWidth(treeStyle()) * window.columnCount / pixels;
    window.namedWidth =
        static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(labelColumns, 1))));
    request(Channel::Timeline, tree_, window);
    request(Channel::Overview, overview_, StepColumns::covering(0, length, pixels));
}

// One request at a time: its answer calls refresh(), which asks again if the view has moved on.
void TimelineView::request(Channel channel, const TreeProfile& have, const StepColumns& want) {
    const ExploredRange& exploredRange = session_->exploredRange();
    const bool outgrown = have.explored < exploredRange.explored &&
                          (exploredRange.complete || have.explored < want.start(want.columnCount));
    if ((have.window != want || outgrown) && !session_->isAwaiting(channel)) {
        session_->requestProfile(channel, want);
    }
}

void TimelineView::pointAt(std::optional<TreePoint> point) {
    if (hidesFuture_ && point && point->step > playhead_) {
        point.reset();
    }
    if (std::exchange(pointed_, point) != point && point && session_->frame()) {
        session_->lookUpNode(Channel::Hover, *point);
    } else if (!point) {
        showSummary(std::nullopt);
    }
}

void TimelineView::showSummary(const std::optional<NodeSummary>& summary) {
    summary_ = summary;
    setAccessibleDescription(caption());
    emit cellPointedAt(summary ? std::optional(summary->cell) : std::nullopt);
    update();
}

void TimelineView::scrubTo(int x) {
    const double share = static_cast<double>(x - overviewArea().left()) / overviewArea().width();
    emit stepChosen(std::llround(std::clamp(share, 0.0, 1.0) *
                                 static_cast<double>(session_->exploredRange().explored)));
}

TimelineStyle TimelineView::treeStyle() const {
    return {scaledFont(font(), 0.82), palette(), session_->narration(), hidesFuture_,
            featured_ ? std::optional(featuredLevel_) : std::nullopt};
}

TimelineDrawing TimelineView::drawing() const {
    return {tree_, viewport_, treeArea(), treeStyle()};
}

} // namespace ninefold
