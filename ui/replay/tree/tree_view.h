#pragma once

#include "ui/replay/engine/search_run.h"
#include "ui/replay/tree/tree_layout.h"

#include <QAbstractScrollArea>

namespace ninefold {

/// The search tree up to the step shown, as nodes and edges. It asks the worker for just the nodes
/// that are not folded away.
class TreeView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TreeView(SearchRun& session);

    void zoomIn() { zoom(1.3); }
    void zoomOut() { zoom(1 / 1.3); }
    void showAll();
    void panByPages(double pages);
    bool hasUnfolded() const { return !unfolded_.empty(); }
    void foldAll();
    /// The whole tree, at twice the screen's resolution unless that would be huge.
    QImage picture() const;

    const std::vector<TreeItem>& items() const { return layout_.items(); }
    /// In the viewport.
    QRect areaOf(const TreeItem& item) const;

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void stepChosen(ninefold::StepCount step);
    /// One that the call at this level has yet to try.
    void optionChosen(int level, ninefold::Candidate option);
    void cellPointedAt(std::optional<ninefold::Cell> cell);
    void unfoldedChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void zoom(double factor);
    void request();
    void layOut();
    void fitScrollBars();
    void reveal(const QRectF& area);
    void pointAt(int item);
    void activate(int index);
    int itemAt(QPoint point) const;
    int currentItem() const;
    QString describe(const TreeItem& item) const;
    /// Room for the switch that floats over it.
    int topMargin() const { return fontMetrics().height() * 2; }
    QFont treeFont() const;
    QTransform transform() const;
    bool isSolved() const;

    SearchRun* session_;
    TreeOutline outline_{1};
    TreeLayout layout_;
    /// Failures and runs of forced digits, by their first step.
    std::set<StepCount> unfolded_;
    /// What was unfolded last. It stays in sight, in place of the path's end, until the next step.
    std::optional<StepCount> opened_;
    /// The step has changed since the request that is under way.
    bool isStale_ = false;
    int pointed_ = -1;
    qreal scale_ = 1;
};

} // namespace ninefold
