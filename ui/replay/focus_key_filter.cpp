#include "ui/replay/focus_key_filter.h"

#include "ui/replay/panes/code_view.h"
#include "ui/replay/panes/stack_pane.h"
#include "ui/replay/timeline/timeline_view.h"
#include "ui/replay/tree/tree_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QSlider>

namespace ninefold {
namespace {

bool isWorkedBy(QObject* control, int key) {
    if (QApplication::activePopupWidget() != nullptr &&
        qobject_cast<QAbstractItemView*>(control) != nullptr) {
        return key != Qt::Key_Return && key != Qt::Key_Enter;
    }
    const bool vertical = key == Qt::Key_Up || key == Qt::Key_Down;
    const bool toEnd = key == Qt::Key_Home || key == Qt::Key_End;
    if (qobject_cast<QAbstractButton*>(control)) {
        return key == Qt::Key_Space;
    }
    if (const auto* combo = qobject_cast<QComboBox*>(control)) {
        return key == Qt::Key_Space || vertical || combo->view()->isVisible();
    }
    if (qobject_cast<QSlider*>(control)) {
        return vertical || toEnd || key == Qt::Key_Left || key == Qt::Key_Right;
    }
    return vertical && (qobject_cast<StackPane*>(control) != nullptr ||
                        qobject_cast<CodeView*>(control) != nullptr ||
                        qobject_cast<TimelineView*>(control) != nullptr ||
                        qobject_cast<TreeView*>(control) != nullptr);
}

} // namespace

FocusKeyFilter::FocusKeyFilter(QWidget* page) : QObject(page), page_(page) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        if (focused && page_->isVisible()) {
            focused->installEventFilter(this);
        }
    });
}

bool FocusKeyFilter::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool unmodified =
        !press->modifiers().testAnyFlags(~Qt::KeyboardModifiers(Qt::KeypadModifier));
    if (unmodified && isWorkedBy(watched, press->key())) {
        event->accept();
        return true;
    }
    return false;
}

} // namespace ninefold
