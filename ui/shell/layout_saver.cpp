#include "ui/shell/layout_saver.h"

#include <QDockWidget>
#include <QEvent>
#include <QMainWindow>
#include <QScreen>
#include <QSettings>

namespace ninefold {
namespace {

constexpr auto geometryKey = "layout/geometry";
constexpr auto docksKey = "layout/docks";

} // namespace

LayoutSaver::LayoutSaver(QMainWindow* window) : QObject(window), window_(window) {
    const QSettings settings;
    if (!window_->restoreGeometry(settings.value(geometryKey).toByteArray())) {
        window_->resize(QSize(1200, 780).boundedTo(window_->screen()->availableSize() * 0.92));
    }
    // Full screen is not restored: a window without a frame would confuse the next user.
    window_->setWindowState(window_->windowState().setFlag(Qt::WindowFullScreen, false));
    const bool hasDockSizes = window_->restoreState(settings.value(docksKey).toByteArray());
    for (QDockWidget* dock : window_->findChildren<QDockWidget*>()) {
        if (!hasDockSizes) {
            // No wider, or it would outgrow the board.
            window_->resizeDocks({dock}, {window_->width() / 4}, Qt::Horizontal);
        }
        // It has nothing to show yet.
        dock->hide();
    }
    window_->installEventFilter(this);
}

bool LayoutSaver::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Close) {
        store();
    }
    return false;
}

void LayoutSaver::store() const {
    QSettings settings;
    settings.setValue(geometryKey, window_->saveGeometry());
    settings.setValue(docksKey, window_->saveState());
}

} // namespace ninefold
