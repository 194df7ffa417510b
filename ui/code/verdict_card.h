#pragma once

#include "ui/widgets/panel_text.h"
#include "ui/widgets/widgets.h"

namespace ninefold {

class TransportBar;

/// Under the board: what is wrong with the program, and the controls that replay it.
class VerdictCard : public Card {
    Q_OBJECT

public:
    /// `toFault` gets a button while it is enabled.
    VerdictCard(TransportBar* transport, QAction* toFault);

    void present(const PanelText& text, const QString& advice, bool hasReplay);
    /// Whether Run is the primary button.
    void setRunIsNext(bool isNext);
    /// Its text never changes the size of the board.
    QSize sizeHint() const override;

private:
    TextLabel* heading_;
    TextLabel* body_;
    TextLabel* advice_;
    TransportBar* transport_;
    QToolButton* toFault_;
};

} // namespace ninefold
