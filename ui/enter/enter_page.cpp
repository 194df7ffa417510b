#include "ui/enter/enter_page.h"

#include "core/board/pattern.h"
#include "core/words/words.h"
#include "ui/board/board_frame.h"
#include "ui/board/board_view.h"
#include "ui/board/conflict_marks.h"
#include "ui/board/digit_pad.h"
#include "ui/enter/by_hand_dialog.h"
#include "ui/enter/corner_dialog.h"
#include "ui/enter/enter_panel.h"
#include "ui/enter/picture_pane.h"
#include "ui/enter/setting_pane.h"
#include "ui/enter/start_pane.h"
#include "ui/enter/suggestions.h"
#include "ui/widgets/actions.h"

#include <QEvent>
#include <QMenu>
#include <QPointer>

namespace ninefold {

namespace {

// One shift makes many clashes, which would bury the cells that matter.
void keepClashesOf(const std::vector<Cell>& cells, BoardScene& scene) {
    std::erase_if(scene.links, [&](const Link& link) {
        return std::ranges::count(cells, link.from) + std::ranges::count(cells, link.to) == 0;
    });
    for (const Cell cell : allCells) {
        if (std::ranges::none_of(scene.links, [=](const Link& link) {
                return link.from == cell || link.to == cell;
            })) {
            scene.cells[cell].ring = Ring::None;
        }
    }
}

} // namespace

EnterPage::EnterPage(Session& session, LiveVerdict& verdict, const SharedActions& shared)
    : document_(&session.document()), notifier_(&session.notifier()), verdict_(&verdict),
      board_(new BoardView(BoardView::Use::Editing)), input_(*document_, *notifier_, *board_),

      showDifferences_(makeAction(this,
                                  {"showDifferences",
                                   tr("Show Where Solutions &Differ"),
                                   {Qt::CTRL | Qt::Key_D},
                                   {},
                                   tr("Show where they differ")},
                                  [this] { verdict_->showDifferences(); })),
      previous_(makeAction(this,
                           {"previousSolution",
                            tr("Pre&vious Solution"),
                            {Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::Key_Comma},
                            Icon::Back,
                            tr("Previous")},
                           [this] { verdict_->stepSolution(-1); })),
      next_(makeAction(this,
                       {"nextSolution",
                        tr("Ne&xt Solution"),
                        // IBus takes Ctrl+. for itself.
                        {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Period},
                        Icon::Forward,
                        tr("Next solution")},
                       [this] { verdict_->stepSolution(1); })),
      showFullList_(makeAction(this, {"showFullList", tr("Show the full list")},
                               [this] {
                                   fullListFor_ = document_->puzzle().clues;
                                   board_->setFocus();
                                   refresh();
                               })),
      nextSteps_{
          makeAction(this, {"looksRight", tr("Looks right, play")},
                     [this] {
                         document_->checkAllCells();
                         emit modeWanted(Mode::Play);
                     }),
          makeAction(this, {"playIt", tr("Play")}, [this] { emit modeWanted(Mode::Play); }),
          makeAction(this, {"watchIt", tr("Watch")}, [this] { emit modeWanted(Mode::Watch); }),
          makeAction(this, {"solveIt", tr("Solve")}, [solve = shared.solve] { solve->trigger(); })},
      picture_(new PicturePane(session, *board_)),
      start_(new StartPane(session, shared,
                           makeAction(this, {"testSolver", tr("Test my own solver")},
                                      [this] { emit modeWanted(Mode::Code); }))),
      pad_(new DigitPad(
          {makeAction(this, {"blank", tr("Blank")}, [this] { input_.type(std::nullopt); }),
           shared.erase})),
      setting_(new SettingPane(*document_, *notifier_, *board_)) {
    enableActions();
    showFullList_->setEnabled(false);
    panel_ = new EnterPanel({nextSteps_,
                             {showDifferences_, previous_, next_, showFullList_},
                             start_,
                             picture_,
                             pad_,
                             setting_});
    pad_->hide();
    board_->setObjectName("enterBoard");
    setFocusProxy(board_);
    layOut(new BoardFrame(board_), panel_);
    setCommands({.menu = QList{shared.solve, showDifferences_, previous_, next_, makeShiftMenu(),
                               setting_->toggleAction(), makeSeparator(this)} +
                         picture_->menuActions(),
                 .keys = setting_->keyActions()});
    connectParts(session);
    refresh();
}

void EnterPage::connectParts(Session& session) {
    connect(board_, &BoardView::selectionFinished, this,
            [this] { setPadWanted(!setting_->isOn()); });
    connect(board_, &BoardView::typed, this, [this] { setPadWanted(true); });
    connect(document_, &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Replaced) {
            // Shown later, it would push a picture's button from under the mouse.
            setPadWanted(document_->state().scan.has_value());
        }
    });
    connect(pad_, &DigitPad::pressed, this, [this](Digit digit) {
        input_.type(digit);
        board_->setFocus();
    });
    const auto goTo = [this](Cell cell) {
        input_.goTo(cell);
        board_->setFocus();
        setPadWanted(true);
    };
    connect(panel_, &EnterPanel::cellChosen, this, goTo);
    connect(picture_, &PicturePane::cellChosen, this, goTo);
    connect(panel_, &EnterPanel::repairChosen, this, &EnterPage::applyRepair);
    connect(panel_, &EnterPanel::previewWanted, this, [this](const std::optional<Grid>& clues) {
        preview_ = clues;
        refresh();
    });
    connect(&session, &Session::cornersWanted, this, [this, &session](const PuzzleSource& picture) {
        (new CornerDialog(window(), session, picture))->open();
    });

    connect(&session, &Session::readingByHandWanted, this,
            [this, &session](const QString& text, int line) {
                auto* dialog = new ByHandDialog(window(), text, line);
                connect(dialog, &QDialog::accepted, this,
                        [dialog, &session] { session.paste(dialog->clues()); });
                dialog->open();
            });

    connect(&input_, &ClueInput::finished, verdict_, &LiveVerdict::showDifferences);
    connect(document_, &Document::changed, this, &EnterPage::refresh);
    connect(verdict_, &LiveVerdict::changed, this, &EnterPage::refresh);
    connect(setting_, &SettingPane::changed, this, &EnterPage::refresh);
}

void EnterPage::setPadWanted(bool isWanted) {
    pad_->setVisible(isWanted);
    start_->setShowsLatest(!isWanted);
}

std::optional<Cell> EnterPage::cursorCell() const {
    return board_->cursorCell();
}

void EnterPage::setCursorCell(Cell cell) {
    if (cell != board_->cursorCell()) {
        input_.goTo(cell);
    }
}

QAction* EnterPage::makeShiftMenu() {
    auto* menu = new QMenu(tr("S&hift the Clues"), this);
    const auto add = [this, menu](const ActionSpec& spec, int cells) {
        QAction* action = makeAction(this, spec);
        menu->addAction(action);
        connect(action, &QAction::triggered, this, [=, this] {
            const Cell cursor = board_->cursorCell();
            input_.shift(std::abs(cells) == 1 ? cursor : Cell::at(cursor.row(), 0), cells,
                         action->iconText());
        });
    };
    add({"insertCell", tr("&Insert a Cell"), {Qt::Key_Insert}}, 1);
    add({"removeCell", tr("&Remove the Cell"), {Qt::CTRL | Qt::Key_Delete}}, -1);
    add({"insertRow", tr("I&nsert a Row"), {Qt::ALT | Qt::Key_Insert}}, unitSize);
    add({"removeRow", tr("R&emove the Row"), {Qt::ALT | Qt::Key_Delete}}, -unitSize);
    return menu->menuAction();
}

void EnterPage::applyRepair(const Grid& clues, Cell cell) {
    Puzzle next = document_->state().withOwnMoves();
    for (const Cell each : allCells) {
        if (next.clues[each] != clues[each]) {
            next.setClue(each, clues[each]);
        }
    }
    board_->setFocus();
    document_->edit(next, tr("Repair"), cell);
}

bool EnterPage::event(QEvent* event) {

    if (event->type() == QEvent::HideToParent && picture_->hasDoubts()) {
        notifier_->notify(
            {Tone::Warning, tr("Some cells that were read from the picture are still in "
                               "doubt. They are ringed under Clues.")});
    }
    return Page::event(event);
}

void EnterPage::enableActions() {
    const ClueAnalysis& findings = verdict_->findings();
    const bool several = findings.verdict == Verdict::Multiple;
    const bool revealed = document_->puzzle().revealed;
    showDifferences_->setEnabled(several && !revealed && !findings.differencesWanted &&
                                 document_->puzzle().clues.filledCount() >= fewestClues);
    previous_->setEnabled(several && revealed);
    next_->setEnabled(several && revealed);

    // While a puzzle is half typed, it has several solutions and nothing to offer.
    const Grid digits = document_->puzzle().digits();
    const bool isSound = !hasConflict(digits) && !digits.isFull() && !digits.isEmpty();
    const bool isReady =
        isSound && (findings.verdict == Verdict::Unique || (several && findings.differencesWanted));
    const bool needsCheck = picture_->hasPicture() && document_->state().checked != CellSet::all();
    nextSteps_[0]->setEnabled(isReady && needsCheck);
    nextSteps_[1]->setEnabled(isReady && !needsCheck);
    nextSteps_[2]->setEnabled(isReady && !needsCheck);
    nextSteps_[3]->setEnabled(isReady && !needsCheck);
}

void EnterPage::refresh() {
    const Puzzle& puzzle = document_->puzzle();
    const QPointer focused = window()->focusWidget();
    const ClueAnalysis findings = verdict_->findings();
    ClueReport report = ClueReport::on(puzzle, findings);
    // Someone who is setting a puzzle has made no slip.
    if (setting_->isOn() && (puzzle.clues.isEmpty() || findings.verdict == Verdict::Multiple)) {
        report.heading = puzzle.clues.isEmpty() ? tr("Set a puzzle") : report.heading;
        report.body.clear();
        report.findings.clear();
        report.ringed.clear();
    }
    // The level can wait until the reading has been checked, and the picture needs the room.
    if (picture_->hasPicture() && findings.grade && document_->state().checked != CellSet::all() &&
        report.tone == Tone::Good) {
        report.body.clear();
    }
    // Doubtful cells of a picture are likelier causes than typing mistakes.
    const bool suggests = fullListFor_ != puzzle.clues && !setting_->isOn() &&
                          !picture_->hasDoubts() && Suggestions::addTo(report, puzzle, findings);
    if (std::ranges::count(report.findings, preview_, &ClueReport::Finding::repaired) == 0) {
        preview_.reset();
    }

    BoardScene scene = sceneOf(preview_ ? Puzzle{*preview_} : puzzle);
    if (suggests) {
        keepClashesOf(report.ringed, scene);
    }
    for (const Cell cell : allCells) {
        CellAppearance& look = scene.cells[cell];
        if (preview_ && (*preview_)[cell] != puzzle.clues[cell]) {
            look.tint = Tone::Good;
        } else if (!preview_ && std::ranges::count(report.ringed, cell) > 0 &&
                   look.ring == Ring::None) {
            look.ring = report.ring;
            look.remark = report.ringMeaning;
        }
    }
    picture_->markDoubts(scene);
    setting_->mark(scene);
    board_->setScene(std::move(scene));
    enableActions();
    showFullList_->setEnabled(suggests);
    start_->setVisible(puzzle.digits().isEmpty() && !setting_->isOn());
    pad_->setCompact(picture_->hasPicture() || setting_->isOn());
    panel_->present(report, puzzle.clues.filledCount());
    // If the focused button has been hidden, the board takes the keyboard.
    if (focused && panel_->isAncestorOf(focused) && !focused->isVisibleTo(this)) {
        board_->setFocus();
    }
    describe(tr("%1  ·  %2").arg(Words::clues(puzzle.clues.filledCount()), report.summary));
}

} // namespace ninefold
