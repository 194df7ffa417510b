#include "ui/enter/picture_pane.h"

#include "core/words/words.h"
#include "ui/board/board_view.h"
#include "ui/enter/corner_dialog.h"
#include "ui/enter/scan_view.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <QImage>
#include <QMenu>
#include <QVBoxLayout>

namespace ninefold {

PicturePane::PicturePane(Session& session, const BoardView& board)
    : session_(&session), document_(&session.document()), board_(&board), view_(new ScanView),
      doubts_(new TextLabel),
      next_(makeAction(this,
                       {"nextDoubt", tr("&Next Doubtful Cell"), {Qt::Key_F8}, {}, tr("Next doubt")},
                       &PicturePane::goToNextDoubt)),
      toggleKind_(makeAction(this, {"toggleKind", {}},
                             [this] {
                                 document_->setChecked(board_->cursorCell(), true);
                                 changeKinds(CellSet(board_->cursorCell()), tr("Clue or Entry"));
                             })),
      swapKinds_(makeAction(this, {"swapKinds", tr("S&wap Clues and My Moves")},
                            [this] { changeKinds(CellSet::all(), tr("Swap Clues and Entries")); })),
      corners_(makeAction(
          this, {"adjustCorners", tr("&Adjust the Corners…")},
          [this] {
              if (const auto picture = session_->picture()) {
                  (new CornerDialog(window(), *session_, *picture, state().scan->corners))->open();
              }
          })),
      putAway_(makeAction(this, {"putAway", tr("Put the P&icture Away")},
                          [this] { document_->putPictureAway(); })) {
    doubts_->setObjectName("doubts");
    doubts_->setWordWrap(true);
    doubts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    auto* menu = new QMenu(tr("Fix"), this);
    menu->addActions(menuActions().mid(1));
    QToolButton* next = buttonFor(next_);
    connect(next_, &QAction::enabledChanged, next, &QWidget::setVisible);
    // In one row, since the picture needs the height.
    auto* row = new QHBoxLayout;
    row->addWidget(doubts_, 1);
    row->addWidget(next);
    row->addWidget(buttonFor(menu));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_, 1);
    layout->addLayout(row);

    connect(view_, &ScanView::cellChosen, this, &PicturePane::cellChosen);
    connect(board.selectionModel(), &QItemSelectionModel::currentChanged, this,
            &PicturePane::refresh);
    connect(document_, &Document::changed, this, &PicturePane::refresh);
    refresh();
}

void PicturePane::markDoubts(BoardScene& scene) const {
    for (const Cell cell : state().doubts()) {
        CellAppearance& look = scene.cells[cell];
        look.ring = look.ring == Ring::Clash ? look.ring : Ring::Suspect;
        look.remark =
            state().scan->changed.contains(cell)
                ? tr("Not as it looked, but as the rules require. Check it against the picture.")
                : tr("Hard to read. Check it against the picture.");
    }
}

void PicturePane::goToNextDoubt() {
    for (const Cell cell : state().doubts()) {
        if (cell > board_->cursorCell()) {
            emit cellChosen(cell);
            return;
        }
    }
    emit cellChosen(state().doubts().first());
}

void PicturePane::changeKinds(CellSet cells, const QString& description) {
    Puzzle next = state().withOwnMoves();
    for (const Cell cell : cells) {
        const auto clue = next.clues[cell];
        if (next.digits()[cell]) {
            next.setClue(cell, next.entries[cell]);
        }
        next.entries.set(cell, clue);
    }
    document_->edit(next, description,
                    cells.size() == 1 ? std::optional(cells.first()) : std::nullopt);
}

void PicturePane::refresh() {
    const Puzzle& puzzle = state().puzzle;
    const Cell cursor = board_->cursorCell();
    const bool isOn = hasPicture();
    next_->setEnabled(isOn && hasDoubts());
    toggleKind_->setEnabled(isOn && !puzzle.revealed && puzzle.digits()[cursor]);
    swapKinds_->setEnabled(isOn && !puzzle.revealed && !puzzle.entries.isEmpty());
    corners_->setEnabled(session_->picture().has_value());
    putAway_->setEnabled(isOn);
    retitle(*toggleKind_,
            puzzle.entries[cursor] ? tr("Count This Digit as a &Clue")
                                   : tr("Count This Digit as &My Move"),
            {});
    setHidden(!hasPicture());
    if (!hasPicture()) {
        return;
    }
    if (std::exchange(shownImage_, state().scan->image) != state().scan->image) {
        view_->setImage(QImage::fromData(shownImage_));
    }
    view_->mark(cursor, state().doubts());
    constexpr int mostListed = 12;
    QString text = tr("Read from this picture. Compare the two before you start.");
    if (state().doubts().size() > mostListed) {
        text = tr("Check the %1 ringed cells.").arg(state().doubts().size());
    } else if (hasDoubts()) {
        text = tr("Check %1.").arg(Words::of(state().doubts()));
    }
    if (const CellSet overruled = state().doubts() & state().scan->changed; !overruled.empty()) {
        text = Words::paragraph({text, tr("The rules changed %1.").arg(Words::of(overruled))});
    }
    doubts_->setText(text);
    doubts_->setTone(hasDoubts() ? Tone::Warning : Tone::Muted);
}

} // namespace ninefold
