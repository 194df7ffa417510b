#include "ui/shell/full_screen.h"

#include "ui/common/actions.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QMainWindow>
#include <QScreen>

namespace ninefold {

FullScreen::FullScreen(QMainWindow* window)
    : QObject(window), window_(window),
      action_(makeToggle(this, {"fullScreen", tr("&Full Screen"),
                                keysFor(QKeySequence::FullScreen, Qt::Key_F11)})) {
    connect(action_, &QAction::triggered, this, [this](bool full) {
        // Shrunk first, or the large text would hold the window at its large size.
        scaleText(1);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        window_->setWindowState(window_->windowState().setFlag(Qt::WindowFullScreen, full));
    });
    window_->installEventFilter(this);
}

bool FullScreen::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        // The layout is made for this size at the usual font.
        const QSizeF usual(1024, 680);
        const QSizeF screen = window_->screen()->size();
        const qreal growth =
            std::min(screen.width() / usual.width(), screen.height() / usual.height());
        action_->setChecked(window_->isFullScreen());
        scaleText(window_->isFullScreen() ? std::max(growth, 1.0) : 1);
    }
    return false;
}

void FullScreen::scaleText(qreal scale) {
    if (std::exchange(scale_, scale) != scale) {
        window_->setFont(scale == 1 ? QFont() : scaledFont(QApplication::font(), scale));
    }
}

} // namespace ninefold
