#pragma once

#include "ui/collection/collection_model.h"
#include "ui/share/export_commands.h"

#include <QDockWidget>

class QMenu;
class QProgressBar;

namespace ninefold {

class CollectionFilter;
class CollectionTable;
class TextLabel;

/// The table of a file of several puzzles, and the commands that move through it.
class CollectionDock : public QDockWidget {
    Q_OBJECT

public:
    CollectionDock(Session& session, ExportCommands& exports);
    ~CollectionDock() override;
    Q_DISABLE_COPY_MOVE(CollectionDock)

    /// Keeps it hidden while a page needs the whole width.
    void setSuppressed(bool isSuppressed);
    /// To the next or previous puzzle shown. Says whether there was one.
    bool step(int rows);

    /// All rows on show, whatever is selected; none if no collection is open.
    PuzzleList shown() const;
    /// For the File menu. It is shown only with a collection.
    QAction* menuAction() const;

signals:
    /// A digit was typed in the table. It should go to the board.
    void digitTyped(QKeyEvent* event);

private:
    QList<QAction*> menuActions() const;
    QWidget* makeTitleBar();
    QWidget* makeBody();
    void showCollection();
    void showCurrent();
    void goTo(int index);
    void refresh();
    void showCount(qint64 count, bool isFinal);
    bool takesAllShown() const;
    /// The selected puzzles if there are several, and otherwise all shown.
    PuzzleList chosen() const;

    Session* session_;
    CollectionModel model_;
    int rowsRead_ = 0;
    bool announced_ = false;
    bool isSuppressed_ = false;
    bool showsAgain_ = false;
    QAction* previous_;
    QAction* next_;
    QAction* selectAll_;
    QAction* copy_;
    QAction* share_;
    CollectionFilter* filter_;
    CollectionTable* table_;
    QAction* sortBy_;
    TextLabel* summary_;
    QProgressBar* progress_;
    QMenu* menu_;
};

} // namespace ninefold
