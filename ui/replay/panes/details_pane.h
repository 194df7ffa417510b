#pragma once

#include "ui/replay/engine/search_run.h"

#include <QAction>
#include <QSplitter>

namespace ninefold {

class CodePane;
class ConstraintGrids;
class QueuePane;
class StackPane;
class TextLabel;

/// The code, the call stack, and a strategy's queue or constraints, above the search tree. They are
/// behind a switch; but if there is room, the code stays beside the others.
class DetailsPane : public QSplitter {
    Q_OBJECT

public:
    DetailsPane(const SearchRun& run, CodePane* code, QWidget* tree, QAction* skipIdleArcs);

    /// Shows the run's line.
    void present();

signals:
    void stepChosen(ninefold::StepCount step);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Tab : std::uint8_t { Code, Stack, Queue, Constraints };

    void suitSearch();
    void arrange();

    const SearchRun* run_;
    CodePane* code_;
    StackPane* stack_;
    QueuePane* queue_;
    ConstraintGrids* constraints_;
    /// Both in the order of Tab.
    QWidgetList panes_;
    QList<QAction*> tabs_;
    TextLabel* depth_;
    QWidget* switch_;
};

} // namespace ninefold
