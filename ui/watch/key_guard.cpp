#include "ui/watch/key_guard.h"

#include "ui/watch/stack_pane.h"
#include "ui/watch/tree_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

namespace ninefold {
namespace {

bool isWorkedBy(QObject* control, int key) {
    const bool vertical = key == Qt::Key_Up || key == Qt::Key_Down;
    const bool toEnd = key == Qt::Key_Home || key == Qt::Key_End;
    if (qobject_cast<QAbstractButton*>(control)) {
        return key == Qt::Key_Space;
    }
    if (qobject_cast<QComboBox*>(control)) {
        return key == Qt::Key_Space || vertical;
    }
    if (qobject_cast<QSlider*>(control)) {
        return vertical || toEnd || key == Qt::Key_Left || key == Qt::Key_Right;
    }
    return vertical && (qobject_cast<StackPane*>(control) || qobject_cast<TreeView*>(control));
}

} // namespace

KeyGuard::KeyGuard(QWidget* page) : QObject(page), page_(page) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (focused && focused->window() == page_->window()) {
            focused->installEventFilter(this);
        }
    });
}

bool KeyGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool unmodified =
        !press->modifiers().testAnyFlags(~Qt::KeyboardModifiers(Qt::KeypadModifier));
    const bool kept = unmodified && isWorkedBy(watched, press->key());
    if (kept) {
        event->accept();
    }
    return kept;
}

} // namespace ninefold
