#pragma once

#include "ui/common/page.h"
#include "ui/watch/watch_actions.h"

namespace ninefold {

class BoardView;
class WatchPanel;

/// Watch mode: a search on a copy of the clues. It never touches the document.
class WatchPage : public Page {
    Q_OBJECT

public:
    WatchPage();

    /// Runs the textbook strategy at a readable speed. The clues must not clash.
    void start(const Grid& clues);
    void stop();

    Grid shownDigits() const override { return session_.frame()->position().grid(); }
    /// The Watch menu, whose actions work only during a run.
    QList<QAction*> menuActions() const;
    const WatchSession& session() const { return session_; }

private:
    void switchTo(Strategy strategy);
    void showFrame();
    void showStatus();

    WatchSession session_;
    Playback playback_{session_};
    WatchActions actions_{session_, playback_};
    QActionGroup* menu_;
    BoardView* board_;
    WatchPanel* panel_;
    Grid clues_;
};

} // namespace ninefold
