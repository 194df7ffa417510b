#pragma once

#include "ui/replay/engine/jump_actions.h"

#include <QWidget>

namespace ninefold {

class ExportCommands;
class TimelineView;
class TreeView;

/// The two pictures of the search tree behind a switch, and the commands that zoom, pan and save
/// the one on show. Until the user chooses, a short run gets nodes and a long one the timeline.
class TreePane : public QWidget {
    Q_OBJECT

public:
    TreePane(SearchRun& session, const Playback& playback, JumpActions& jumps,
             ExportCommands& exports);

    QAction* hideFuture;
    QAction* save;
    QList<QAction*> zoomAndPan;

signals:
    void cellPointedAt(std::optional<ninefold::Cell> cell);

private:
    /// Calls `use` with the view that is on show.
    template <typename Use>
    auto onShown(Use use);
    void suitRun(Search search);

    TreeView* tree_;
    TimelineView* timeline_;
    /// For the tree and for the timeline.
    QList<QAction*> tabs_;
    bool hasUserChosen_ = false;
};

} // namespace ninefold
