#include "ui/code/source_editor.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QTextBlock>

namespace ninefold {
namespace {

bool isReturn(const QKeyEvent& press) {
    return press.key() == Qt::Key_Return || press.key() == Qt::Key_Enter;
}

/// The spaces before the nearest line above that has fewer than `indent`.
int outerIndentOf(QTextBlock line, qsizetype indent) {
    static const QRegularExpression text("[^ ]");
    while ((line = line.previous()).isValid()) {
        if (const qsizetype spaces = line.text().indexOf(text); spaces >= 0 && spaces < indent) {
            return static_cast<int>(spaces);
        }
    }
    return 0;
}

} // namespace

SourceEditor::SourceEditor() {
    setObjectName("source");
    setAccessibleName(tr("Your source code"));
    setReadOnly(false);
    setNumbered(true);
    setFocusPolicy(Qt::StrongFocus);
    // The window opens what is dropped.
    setAcceptDrops(false);
}

bool SourceEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        if (const auto* press = static_cast<QKeyEvent*>(event);
            isReturn(*press) || press->key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return CodeView::event(event);
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression indentation(R"(^[ \t]*)");
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    if (event->key() == Qt::Key_Escape) {
        emit leaveWanted();
    } else if (event->key() == Qt::Key_Backtab ||
               event->keyCombination() == (Qt::CTRL | Qt::Key_Tab)) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): an editor's own keeps the focus.
        QWidget::focusNextPrevChild(event->key() == Qt::Key_Tab);
    } else if (isReturn(*event) && event->modifiers().testFlag(Qt::ControlModifier)) {
        emit testWanted();
    } else if (isReturn(*event) && !isReadOnly()) {
        insertPlainText(u'\n' + indentation.match(before).captured());
        ensureCursorVisible();
    } else if (event->key() == Qt::Key_Tab && !isReadOnly()) {
        // Python refuses a mixture.
        insertPlainText(toPlainText().contains(u"\n\t") ? "\t" : "    ");
    } else if (event->keyCombination() == Qt::Key_Backspace && !isReadOnly() &&
               !cursor.hasSelection() && !before.isEmpty() && before.count(u' ') == before.size()) {
        cursor.setPosition(cursor.block().position() + outerIndentOf(cursor.block(), before.size()),
                           QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    } else {
        CodeView::keyPressEvent(event);
    }
}

} // namespace ninefold
