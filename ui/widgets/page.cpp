#include "ui/widgets/page.h"

#include <QHBoxLayout>

namespace ninefold {

void Page::layOut(QWidget* board, QWidget* panel) {
    side_ = new QWidget;
    side_->setMinimumSize(std::max(264, panel->minimumSizeHint().width()), 1);
    side_->setMaximumWidth(520);
    // What is in the panel, and above it, must not decide the size of the board.
    side_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(side_);
    column->setContentsMargins({});
    column->addWidget(panel);
    // Under notices it is cut off, not crushed.
    panel->setMinimumHeight(panel->minimumSizeHint().height());

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(16);
    layout->addWidget(board, 5);
    layout->addWidget(side_, 3);
    layout->addStrut(panel->minimumSizeHint().height());
}

int Page::noticeWidth() const {
    layout()->activate();
    return side_->width();
}

QPoint Page::makeRoom(int height) {
    constexpr int gap = 8;
    side_->layout()->setContentsMargins(0, height > 0 ? height + gap : 0, 0, 0);
    return side_->pos();
}

void Page::setStatus(Tone tone, const QString& text) {
    if (tone != status_.tone || text != status_.text) {
        status_ = {tone, text};
        // A screen reader speaks a change to the widget that has the focus, not to a far-off label.
        QWidget* board = this;
        while (board->focusProxy()) {
            board = board->focusProxy();
        }
        board->setAccessibleDescription(text);
        emit statusChanged();
    }
}

} // namespace ninefold
