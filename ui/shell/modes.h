#pragma once

#include "core/search/step.h"
#include "core/search/strategy.h"
#include "ui/board/page.h"
#include "ui/board/shared_actions.h"
#include "ui/document/live_verdict.h"
#include "ui/puzzle_set/puzzle_list.h"
#include "ui/session/session.h"
#include "ui/share/export_commands.h"

namespace ninefold {

class CodePage;
class EnterPage;
class PlayPage;
class WatchPage;

/// Owns the current mode, a page for each mode, and the commands that switch between them. A page
/// is built when it is first shown.
class Modes : public PageStack {
    Q_OBJECT

public:
    /// It adds the erase, solve and sample actions to `shared`.
    Modes(Session& session, LiveVerdict& verdict, ExportCommands& exports, SharedActions shared);

    Mode mode() const { return mode_; }
    /// Setting Watch again restarts the search.
    void setMode(Mode mode);

    /// In the order of Mode.
    const QList<QAction*>& switchActions() const { return switches_; }
    QAction* eraseAction() const { return shared_.erase; }
    QAction* solveAction() const { return shared_.solve; }
    /// Enabled in Watch and My code.
    QAction* leaveAction() const { return leave_; }

    /// Watches the puzzle, paused at a step; with no strategy, by the one last used.
    void watchStep(const std::optional<Strategy>& strategy, StepCount step);
    /// Gives the collection's rows on show. It must be set before Watch is.
    void setCollection(std::function<PuzzleList()> collection) {
        collection_ = std::move(collection);
    }
    /// Ends any search or replay, before the window closes.
    void stopRuns();

signals:
    void modeAboutToChange();
    /// Another page is shown, or it needs another width.
    void pageChanged();
    /// The player has finished a game at this level, if it had one, and wants another.
    void nextGameWanted(std::optional<ninefold::Level> level);

private:
    void follow(const Change& change);
    void restoreView(KeptView view);
    Page& editingPage(Mode mode);
    WatchPage& watchPage();
    CodePage& codePage();
    void showPage();
    void request(Mode mode);
    void goBack();
    void watchSample();
    void warnOfFailure();
    void solve();
    bool explainClash(const QString& consequence);

    Session* session_;
    Document* document_;
    LiveVerdict* verdict_;
    ExportCommands* exports_;
    SharedActions shared_;
    std::function<PuzzleList()> collection_;
    QList<QAction*> switches_;
    QAction* leave_;

    Mode mode_ = Mode::Clues;
    /// Clues or Play, whichever was used last.
    Mode editingMode_ = Mode::Clues;
    Puzzle puzzleAtSwitch_;
    EnterPage* enter_ = nullptr;
    PlayPage* play_ = nullptr;
    WatchPage* watch_ = nullptr;
    CodePage* code_ = nullptr;
    const Page* shownPage_ = nullptr;
    bool isSwitching_ = false;
    bool warned_ = false;
    bool returnsToWatch_ = false;
};

} // namespace ninefold
