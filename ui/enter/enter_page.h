#pragma once

#include "ui/board/board_view.h"
#include "ui/board/page.h"
#include "ui/board/shared_actions.h"
#include "ui/document/live_verdict.h"
#include "ui/enter/clue_input.h"
#include "ui/session/session.h"

namespace ninefold {

class DigitPad;
class EnterPanel;
class StartPane;
class PicturePane;
class SettingPane;

/// Clues mode: the board takes clues, and the panel says what is wrong with them.
class EnterPage : public Page {
    Q_OBJECT

public:
    EnterPage(Session& session, LiveVerdict& verdict, const SharedActions& shared);

    Grid shownDigits() const override { return document_->puzzle().digits(); }
    void erase() override { input_.erase(); }
    std::optional<Cell> cursorCell() const override;
    void setCursorCell(Cell cell) override;

protected:
    bool event(QEvent* event) override;

private:
    QAction* makeShiftMenu();
    void connectParts(Session& session);
    void setPadWanted(bool isWanted);
    void applyRepair(const Grid& clues, Cell cell);
    void refresh();
    void enableActions();

    Document* document_;
    Notifier* notifier_;
    LiveVerdict* verdict_;
    BoardView* board_;
    ClueInput input_;

    QAction* showDifferences_;
    QAction* previous_;
    QAction* next_;
    QAction* showFullList_;
    /// Looks right, Play, Watch and Solve.
    QList<QAction*> nextSteps_;
    PicturePane* picture_;
    StartPane* start_;
    DigitPad* pad_;
    SettingPane* setting_;
    EnterPanel* panel_ = nullptr;
    /// The clues for which the user has put the suggestions aside.
    std::optional<Grid> fullListFor_;
    /// A repair that is being pointed at.
    std::optional<Grid> preview_;
};

} // namespace ninefold
