#pragma once

#include "ui/board/page.h"
#include "ui/session/session.h"
#include "ui/widgets/file_dialogs.h"

#include <QWidget>

class QAction;
class QMenu;

namespace ninefold {

/// The File menu's ways to open and save, and the questions that the session needs answered.
class FileCommands : public QObject {
    Q_OBJECT

public:
    /// `page` gives the one that is shown.
    FileCommands(Session& session, std::function<Page&()> page, QWidget* window);

    QAction* newAction() const { return new_; }
    const QList<QAction*>& actions() const { return actions_; }
    QList<QAction*> toolBarActions() const { return {yourPuzzles_, open_, save_}; }
    QAction* openAction() const { return open_; }
    QAction* openPictureAction() const { return openPicture_; }

private:
    QMenu* makeSamplesMenu(QWidget* window);
    void open(const QString& path);
    void save();
    void saveAs();
    void askForName(const Callback& then);

    Session* session_;
    std::function<Page&()> page_;
    FileDialogs dialogs_;
    QAction* new_;
    QAction* open_;
    QAction* openPicture_;
    QAction* yourPuzzles_;
    QAction* save_;
    QList<QAction*> actions_;
};

} // namespace ninefold
