#pragma once

#include "ui/replay/engine/playback.h"
#include "ui/replay/engine/search_run.h"
#include "ui/replay/timeline/timeline_drawing.h"

#include <QImage>
#include <QPainter>
#include <QWidget>

namespace ninefold {

/// The search tree with time across and depth down, under an overview of the whole run.
class TimelineView : public QWidget {
    Q_OBJECT

public:
    TimelineView(SearchRun& session, const Playback& playback);

    /// About the playhead, if that is in view.
    void zoomIn() { zoom(2); }
    void zoomOut() { zoom(0.5); }
    void showAll();
    void panByPages(double pages);
    /// Zooms to a node and labels it, until another step is shown.
    void feature(const NodeSummary& node, int level);
    void setHidingFuture(bool hides);
    /// Twice the screen's resolution, and with nothing about the mouse or keys.
    QImage picture() const;
    const TimelineViewport& viewport() const { return viewport_; }
    StepCount playhead() const { return playhead_; }
    /// The line at the foot: the node being pointed at, or else the steps shown.
    QString caption() const;
    QRect treeArea() const;
    QRect overviewArea() const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void stepChosen(ninefold::StepCount step);
    void cellPointedAt(std::optional<ninefold::Cell> cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Click, Pan, Scrub };

    void zoom(double factor);
    void draw(QPainter& painter, const QString& footer) const;
    QString stepsOnShow() const;
    void restart();
    void suitSpeed();
    void followPlayhead();
    void refresh();
    void request(Channel channel, const TreeProfile& have, const StepColumns& want);
    void pointAt(std::optional<TreePoint> point);
    void showSummary(const std::optional<NodeSummary>& summary);
    void scrubTo(int x);
    TimelineStyle treeStyle() const;
    TimelineDrawing drawing() const;

    SearchRun* session_;
    const Playback* playback_;
    TimelineViewport viewport_;
    TreeProfile tree_;
    TreeProfile overview_;
    StepCount playhead_ = 0;
    std::optional<TreePoint> pointed_;
    std::optional<NodeSummary> summary_;
    int summaryLevel_ = 0;
    std::optional<NodeSummary> featured_;
    int featuredLevel_ = 0;
    bool hidesFuture_ = false;
    Gesture gesture_ = Gesture::None;
    QPoint dragFrom_;
};

} // namespace ninefold
