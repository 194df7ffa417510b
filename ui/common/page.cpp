#include "ui/common/page.h"

#include <QHBoxLayout>

namespace ninefold {

void Page::layOut(QWidget* board, QWidget* panel) {
    panel->setMinimumWidth(280);
    panel->setMaximumWidth(520);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(16);
    layout->addWidget(board, 2);
    layout->addWidget(panel, 1);
}

void Page::setStatus(Tone tone, const QString& text) {
    if (tone != status_.tone || text != status_.text) {
        status_ = {tone, text};
        emit statusChanged();
    }
}

} // namespace ninefold
