#pragma once

#include "ui/common/page.h"
#include "ui/document/examiner.h"
#include "ui/enter/typist.h"

namespace ninefold {

class EnterPanel;

/// Enter mode: the board takes clues, and the panel says what is wrong with them.
class EnterPage : public Page {
    Q_OBJECT

public:
    EnterPage(Document& document, Examiner& examiner);

    Grid shownDigits() const override { return document_->puzzle().digits(); }
    QAction* eraseAction() const { return erase_; }

private:
    void refresh();

    Document* document_;
    Examiner* examiner_;
    BoardView* board_;
    EnterPanel* panel_;
    Typist typist_;
    QAction* erase_;
};

} // namespace ninefold
