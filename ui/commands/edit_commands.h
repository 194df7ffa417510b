#pragma once

#include "ui/board/page.h"
#include "ui/session/session.h"

#include <QWidget>

class QAction;

namespace ninefold {

/// The Edit menu: undo, the clipboard, and changes to the whole board.
class EditCommands : public QObject {
    Q_OBJECT

public:
    /// `page` gives the one that is shown.
    EditCommands(Session& session, std::function<Page&()> page, QAction* erase, QWidget* window);

    const QList<QAction*>& actions() const { return actions_; }
    QAction* copyForJudgeAction() const { return copyForJudge_; }
    QAction* undoAction() const { return undo_; }
    QAction* redoAction() const { return redo_; }

    /// Call it after a change of mode, on which Undo depends.
    void updateActions();

private:
    void copy(Format format);

    void clearEntries();
    void askForTitle();

    Session* session_;
    Document* document_;
    std::function<Page&()> page_;
    QWidget* window_;
    QAction* undo_;
    QAction* redo_;
    QAction* clearEntries_;
    QAction* clearBoard_;
    QAction* copyForJudge_;
    QList<QAction*> actions_;
};

} // namespace ninefold
