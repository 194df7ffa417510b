#include "ui/enter/enter_page.h"

#include "ui/board/board_frame.h"
#include "ui/board/board_view.h"
#include "ui/board/conflict_marks.h"
#include "ui/board/digit_pad.h"
#include "ui/common/actions.h"
#include "ui/common/words.h"
#include "ui/enter/enter_panel.h"

#include <QHBoxLayout>

namespace ninefold {

EnterPage::EnterPage(Document& document, Examiner& examiner)
    : document_(&document), examiner_(&examiner), board_(new BoardView(BoardView::Use::Editing)),
      panel_(new EnterPanel), typist_(document, *board_),
      erase_(makeAction(this,
                        {"erase", tr("Clear Ce&ll"), {Qt::Key_Delete}, Icon::Erase, tr("Erase")},
                        [this] { typist_.erase(); })) {
    board_->setObjectName("enterBoard");
    setFocusProxy(board_);
    auto* pad = new DigitPad(erase_);
    panel_->setMinimumWidth(300);
    panel_->setMaximumWidth(520);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(16);
    layout->addWidget(new BoardFrame(board_, pad), 2);
    layout->addWidget(panel_, 1);

    connect(pad, &DigitPad::pressed, this, [this](Digit digit) {
        typist_.type(digit);
        board_->setFocus();
    });
    connect(panel_, &EnterPanel::cellChosen, this, [this](Cell cell) {
        typist_.goTo(cell);
        board_->setFocus();
    });
    connect(document_, &Document::changed, this, &EnterPage::refresh);
    connect(examiner_, &Examiner::changed, this, &EnterPage::refresh);
    refresh();
}

void EnterPage::refresh() {
    const Puzzle& puzzle = document_->puzzle();
    const Report report = Report::on(puzzle, examiner_->verdict());
    board_->setScene(sceneOf(puzzle));
    panel_->present(report);
    setStatus(report.tone,
              tr("%1  ·  %2").arg(Words::clues(puzzle.clues.filledCount()), report.summary));
}

} // namespace ninefold
