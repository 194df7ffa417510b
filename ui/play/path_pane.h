#pragma once

#include "ui/play/advice.h"
#include "ui/play/path_walk.h"

#include <QWidget>

class QTreeWidget;

namespace ninefold {

class AdviceView;
class PathChart;

/// The logical path as a chart and a list, with the selected step explained.
class PathPane : public QWidget {
    Q_OBJECT

public:
    explicit PathPane(PathWalk& walk);

    const AdviceView& explanation() const { return *explanation_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showPath();
    void showStep();
    Advice advice() const;

    PathWalk* walk_;
    PathChart* chart_;
    QTreeWidget* list_;
    AdviceView* explanation_;
};

} // namespace ninefold
