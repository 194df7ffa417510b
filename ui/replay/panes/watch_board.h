#pragma once

#include "ui/board/board_frame.h"
#include "ui/replay/engine/playback.h"
#include "ui/replay/engine/search_run.h"
#include "ui/replay/panes/search_scene.h"
#include "ui/tasks/notice.h"

#include <QAction>
#include <QWidget>

namespace ninefold {

class HeatScale;
class BoardView;

/// The board of a search, with its overlays and breakpoints.
class WatchBoard : public BoardFrame {
    Q_OBJECT

public:
    WatchBoard(SearchRun& session, Notifier& notifier, const Playback& playback);

    QList<QAction*> overlayActions() const { return {candidates_, domains_, heat_}; }
    QAction* breakpointMenu() const { return breakpointMenu_; }
    /// The keys that select a cell for a breakpoint.
    QList<QAction*> makeSelectionActions();
    /// For the page to place. It shows itself with the heat map.
    QWidget* heatScale() const;
    void setDetailed(bool isDetailed);

    Overlays overlays() const;

    /// Lights one cell: that of a node in the tree, or one that a remark speaks of.
    void spotlight(std::optional<Cell> cell);

private:
    Cell selectedCell() const;

    void toggleBreakpoint();
    void refresh(std::chrono::milliseconds animation = {});

    SearchRun* session_;
    Notifier* notifier_;
    const Playback* playback_;
    BoardView* view_;
    HeatScale* heatScale_;

    /// One command with two memories: the second is for details of a strategy that uses them.
    QAction* candidates_;
    QAction* domains_;
    QAction* heat_;
    QAction* breakpointMenu_ = nullptr;
    bool isDetailed_ = false;
    std::optional<Cell> spotlit_;
};

} // namespace ninefold
