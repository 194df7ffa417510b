#include "ui/play/play_page.h"

#include "core/words/words.h"
#include "ui/board/board_frame.h"
#include "ui/board/board_view.h"
#include "ui/board/conflict_marks.h"
#include "ui/board/digit_pad.h"
#include "ui/play/game_clock.h"
#include "ui/play/game_result.h"
#include "ui/play/hint_marks.h"
#include "ui/play/path_pane.h"
#include "ui/play/play_panel.h"
#include "ui/play/result_card.h"
#include "ui/play/step_tree.h"
#include "ui/replay/logic/message_view.h"
#include "ui/replay/logic/step_marks.h"
#include "ui/widgets/actions.h"

#include <QEvent>
#include <QMenu>

namespace ninefold {

PlayPage::PlayPage(Document& document, Notifier& notifier, const LiveVerdict& verdict,
                   const SharedActions& shared)
    : document_(&document), notifier_(&notifier), verdict_(&verdict),
      board_(new BoardView(BoardView::Use::Playing)), input_(document, *board_),
      hints_(document, notifier, input_), marker_(document, notifier), pathRun_(notifier),
      hint_(makeAction(this, {"hint", tr("&Hint"), {Qt::Key_H}}, [this] { hints_.advance(); })),
      anotherHint_(makeAction(
          this,
          {"anotherHint", tr("A&nother Hint"), {Qt::SHIFT | Qt::Key_H}, {}, tr("Another hint")})),
      allSteps_(makeAction(
          this,
          {"allSteps", tr("&All Steps Here"), {Qt::SHIFT | Qt::Key_L}, {}, tr("All steps here")})),
      check_(makeAction(this, {"check", tr("Chec&k My Work"), {Qt::Key_K}, {}, tr("Check")},
                        [this] { hints_.check(); })),
      goBack_(makeAction(this,
                         {"firstMistake",
                          tr("Go &Back to My First Mistake"),
                          {Qt::SHIFT | Qt::Key_K},
                          {},
                          tr("Go back to my first mistake")},
                         [this] { hints_.goBackToFirstMistake(); })),
      togglePath_(
          makeToggle(this, {"logicalPath", tr("&Logical Path to the Solution"), {Qt::Key_L}})),
      restart_(
          makeAction(this, {"restart", tr("Restart th&e Game")}, [this] { document_->restart(); })),
      pad_(new DigitPad({shared.erase, input_.fillAction(), check_})),
      clock_(new GameClock(document.stopwatch())),
      pathPane_(new PathPane(
          pathRun_, makeAction(this, {"closePath", tr("Back to the game"), {}, Icon::Close},
                               [this] { setPathOpen(false); }))),
      steps_(new StepTree) {
    QAction* next =
        makeAction(this, {"nextGame", tr("Next puzzle")}, [this] { emit nextWanted(level()); });
    QAction* fixClues = makeAction(this, {"fixClues", tr("Find the wrong clue")},
                                   [this] { emit modeWanted(Mode::Clues); });
    QAction* closeSteps = makeAction(this, {"closeSteps", tr("Close the list")}, [this] {
        hints_.dismiss();
        board_->setFocus();
    });
    result_ = new ResultCard(next);
    panel_ = new PlayPanel({hint_, goBack_, fixClues, togglePath_, next, shared.levels,
                            input_.toolActions(), pad_, clock_, pathPane_, result_, anotherHint_,
                            allSteps_, steps_, closeSteps});
    board_->setObjectName("playBoard");
    layOut(new BoardFrame(board_), panel_);
    setFocusProxy(board_);
    makeCommands(shared.solve);
    connectParts();
}

// The panel uses the path, so it must be destroyed before that member is.
PlayPage::~PlayPage() {
    delete panel_;
}

Grid PlayPage::shownDigits() const {
    return pathRun_.isOpen() ? board_->scene().digits() : document_->puzzle().digits();
}

bool PlayPage::event(QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {

        setPathOpen(false);
        clock_->resume();
        hints_.dismiss();
        followGame();
        if (!isHidden()) {
            marker_.update();
        }
    }
    return Page::event(event);
}

std::optional<Cell> PlayPage::cursorCell() const {
    return board_->cursorCell();
}

void PlayPage::setCursorCell(Cell cell) {
    board_->setCursorCell(cell);
}

void PlayPage::makeCommands(QAction* solve) {
    QAction* dismiss = makeAction(
        this, {"dismissHint", tr("Put Away the Hint or Path"), {Qt::Key_Escape}}, [this] {
            setPathOpen(false);
            input_.clearPickAndSelection();
            hints_.dismiss();
            board_->setFocus();
        });
    const auto line = [this] { return QList{makeSeparator(this)}; };
    setCommands({.menu = QList{hint_, anotherHint_, allSteps_, check_, goBack_, marker_.action(),
                               togglePath_, solve} +
                         line() + input_.actions() + line() + QList{restart_} +
                         clock_->menuActions(),
                 .keys = QList{dismiss, input_.selectAllAction()} + pathPane_->keyActions()});
}

void PlayPage::connectParts() {
    for (const QAction* action : {hint_, anotherHint_, allSteps_, check_, goBack_}) {
        connect(action, &QAction::triggered, this, [this] {
            setPathOpen(false);
            clock_->resume();
        });
    }
    connect(anotherHint_, &QAction::triggered, &hints_, &HintController::showAnother);
    connect(allSteps_, &QAction::triggered, &hints_, &HintController::listSteps);
    connect(&hints_, &HintController::listed, this, [this] {
        steps_->setSteps(hints_.listedSteps());
        steps_->setFocus();
        steps_->setCurrentItem(steps_->topLevelItem(0));
    });
    connect(steps_, &StepTree::stepChosen, this, [this](std::size_t index, bool isDisclosed) {
        if (hints_.isListing()) {
            hints_.showStep(index, isDisclosed);
        }
    });
    connect(togglePath_, &QAction::triggered, this, &PlayPage::setPathOpen);
    connect(pad_, &DigitPad::rightClicked, &input_, &MoveInput::togglePicked);
    connect(pad_, &DigitPad::pressed, this, [this](Digit digit) {
        input_.press(digit);
        board_->setFocus();
    });
    connect(&input_, &MoveInput::refused, this,
            [this](Cell cell) { notifier_->confirm(tr("%1 is a clue").arg(Words::of(cell))); });
    connect(&input_, &MoveInput::blocked, clock_, &GameClock::resume);
    connect(clock_, &GameClock::pauseToggled, this, &PlayPage::showPause);
    connect(pathPane_, &PathPane::playOnWanted, this, [this](const LogicStep& step) {
        Puzzle next = document_->puzzle();
        next.takeWorkOf(moves::advanceTo(pathRun_.start(), step));
        setPathOpen(false);
        document_->edit(next, tr("Play On From a Step"));
    });
    connect(&pathRun_, &PathRun::pathChanged, this, &PlayPage::followPath);
    connect(document_, &Document::changed, this, &PlayPage::followEdit);
    connect(&marker_, &WrongDigitMarker::changed, this, &PlayPage::refresh);
    connect(&input_, &MoveInput::changed, this, &PlayPage::refresh);
    for (const MessageView* view : {&panel_->message(), &pathPane_->explanation()}) {
        connect(view, &MessageView::pointed, this, &PlayPage::refresh);
    }
    connect(board_, &BoardView::cursorMovedByUser, this, &PlayPage::refresh);
    connect(&hints_, &HintController::changed, this, &PlayPage::refresh);
    connect(&pathRun_, &Run::frameChanged, this, &PlayPage::refresh);
    connect(verdict_, &LiveVerdict::changed, this, &PlayPage::followGame);
}

std::optional<Level> PlayPage::level() const {
    const auto grade = verdict_->findings().grade;
    return grade ? std::optional(grade->rating.level()) : std::nullopt;
}

void PlayPage::showPause() {
    if (clock_->isPaused()) {
        setPathOpen(false);
    }
    input_.setLocked(clock_->isPaused() || pathRun_.isOpen());
    hints_.dismiss();
}

void PlayPage::setPathOpen(bool isOpen) {
    if (isOpen) {
        clock_->resume();
        pathRun_.open(input_.game());
    } else if (pathRun_.isOpen()) {
        pathRun_.close();
    }
}

void PlayPage::followPath() {
    const bool isOpen = pathRun_.isOpen();
    togglePath_->setChecked(isOpen);
    input_.setLocked(isOpen);
    refresh();
    // A click on the board must not take the stepping keys from the list.
    board_->setFocusPolicy(isOpen ? Qt::NoFocus : Qt::StrongFocus);
    if (pathRun_.state() == PathRun::State::Searching) {
        pathPane_->setFocus();
    } else if (!isOpen && isVisible()) {
        board_->setFocus();
    }
    if (!pathRun_.path().empty()) {
        document_->markSolutionSeen();
    }
    hints_.dismiss();
}

bool PlayPage::isUnsolvable() const {
    const auto verdict = verdict_->findings().verdict;
    return verdict && !isSolvable(*verdict);
}

void PlayPage::followEdit(const Change& change) {
    if (!change.isOfBoard()) {
        return;
    }
    setPathOpen(false);
    clock_->resume();
    followGame();
    if (isHidden()) {
        return;
    }
    marker_.update();
    if (change.cause < Change::Cause::History && isSolved(document_->puzzle()) &&
        !document_->puzzle().revealed) {
        board_->celebrate(board_->cursorCell());
    }
}

void PlayPage::followGame() {
    const Puzzle& puzzle = document_->puzzle();
    clock_->setGameOn(!puzzle.clues.isEmpty() && !isSolved(puzzle) && !isUnsolvable());
    if (!isHidden() && isSolved(puzzle) && level()) {
        GameResult::record(*document_, *level());
    }
    refresh();
}

void PlayPage::refresh() {
    if (isHidden()) {
        return;
    }
    const Puzzle& puzzle = document_->puzzle();
    const HintState unsolvable{.hint = {.mistakes = {.cluesAreSolvable = false}}};
    const HintState& hintState = isUnsolvable() ? unsolvable : hints_.hintState();
    const PlayMessage said = message(hintState);
    if (steps_->hasFocus() && !hints_.isListing()) {
        board_->setFocus();
    }
    panel_->present(levelInWords(), puzzle, said, hintState, hints_.isListing());
    if (!result_->isHidden()) {
        result_->present(*document_, level());
    }
    board_->setScene(pathRun_.isOpen() ? sceneOf(pathRun_, pathPane_->explanation().pointedLine())
                                       : gameScene());
    // A click that picks a cell for a digit must not leave a stray note there.
    const bool isNoting =
        input_.tool() == moves::Tool::Note ||
        (input_.tool() == moves::Tool::Entry && !puzzle.notes[board_->cursorCell()].empty());
    board_->setNotesClickable(isNoting && !clock_->isPaused() &&
                              !(input_.picksFirst() && input_.picked()));
    pad_->showCounts(shownDigits());
    pad_->showColours(input_.tool() == moves::Tool::Colour);
    pad_->setHighlighted(input_.picked());
    restart_->setEnabled(!puzzle.clues.isEmpty());
    describe(pathRun_.isOpen()
                 ? tr("Step %1 of %2").arg(pathRun_.position()).arg(pathRun_.path().size())
                 : tr("%1. %2").arg(said.text.heading, said.text.lines().value(0).text));
}

BoardScene PlayPage::gameScene() const {
    if (clock_->isPaused()) {
        return {.cover = tr("Paused. Click here or press P to go on.")};
    }
    BoardScene scene = sceneOf(document_->puzzle());
    marker_.mark(scene);
    markHint(scene, hints_.hintState(), panel_->message().pointedLine());
    scene.highlighted = input_.tool() == moves::Tool::Colour ? std::nullopt : input_.picked();
    return scene;
}

PlayMessage PlayPage::message(const HintState& hintState) const {
    if (clock_->isPaused()) {
        return {{{Tone::Muted, tr("Paused"), tr("The clock is stopped.")}}, tr("Hint")};
    }
    PlayMessage said = PlayMessage::on(document_->puzzle(), hintState);
    if (hintState.stage == HintState::Stage::None && input_.picksFirst() && !input_.picked()) {
        said.text.body += u'\n' + tr("Pick a digit on the pad, then click cells.");
    }
    return said;
}

QString PlayPage::levelInWords() const {
    const ClueAnalysis findings = verdict_->findings();
    if (findings.grade) {
        return Words::levelAndRating(findings.grade->rating);
    }
    return findings.verdict == Verdict::Multiple && !document_->puzzle().clues.isEmpty()
               ? tr("Several solutions")
               : QString();
}

} // namespace ninefold
