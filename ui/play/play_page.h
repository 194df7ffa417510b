#pragma once

#include "ui/board/board_scene.h"
#include "ui/board/board_view.h"
#include "ui/board/page.h"
#include "ui/board/shared_actions.h"
#include "ui/document/live_verdict.h"
#include "ui/play/hint_controller.h"
#include "ui/play/move_input.h"
#include "ui/play/play_message.h"
#include "ui/play/wrong_digit_marker.h"
#include "ui/replay/logic/path_run.h"

namespace ninefold {

class DigitPad;
class GameClock;
class PathPane;
class PlayPanel;
class ResultCard;
class StepTree;

/// Play mode: fixed clues, the player's entries and notes, hints, and the logical path.
class PlayPage : public Page {
    Q_OBJECT

public:
    PlayPage(Document& document, Notifier& notifier, const LiveVerdict& verdict,
             const SharedActions& shared);
    ~PlayPage() override;
    Q_DISABLE_COPY_MOVE(PlayPage)

    Grid shownDigits() const override;
    std::optional<Cell> cursorCell() const override;
    void setCursorCell(Cell cell) override;
    void erase() override { input_.erase(); }
signals:
    /// After a game at this level, if it had one.
    void nextWanted(std::optional<ninefold::Level> level);

protected:
    bool event(QEvent* event) override;

private:
    void makeCommands(QAction* solve);
    void connectParts();

    std::optional<Level> level() const;
    void showPause();
    void setPathOpen(bool isOpen);
    void followPath();
    void followEdit(const Change& change);
    void followGame();
    bool isUnsolvable() const;
    void refresh();
    BoardScene gameScene() const;
    PlayMessage message(const HintState& hintState) const;
    QString levelInWords() const;

    Document* document_;
    Notifier* notifier_;
    const LiveVerdict* verdict_;
    BoardView* board_;
    MoveInput input_;
    HintController hints_;
    WrongDigitMarker marker_;
    PathRun pathRun_;
    QAction* hint_;
    QAction* anotherHint_;
    QAction* allSteps_;
    QAction* check_;
    QAction* goBack_;
    QAction* togglePath_;
    QAction* restart_;

    DigitPad* pad_;
    GameClock* clock_;
    PathPane* pathPane_;
    StepTree* steps_;
    ResultCard* result_ = nullptr;
    PlayPanel* panel_ = nullptr;
};

} // namespace ninefold
