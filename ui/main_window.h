#pragma once

#include "core/search/search.h"
#include "ui/commands/edit_commands.h"
#include "ui/commands/file_commands.h"
#include "ui/document/live_verdict.h"
#include "ui/play/new_puzzle_commands.h"
#include "ui/share/export_commands.h"

#include <QMainWindow>

namespace ninefold {

class CollectionDock;
class Modes;
class NoticeTray;
class ToolBar;

/// The main window. It connects the session, the modes' pages, the menus, the tool bar and notices.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Session& session() { return session_; }
    /// In place of Session::start(): opens paused at a step of a strategy, or of the last one used.
    void startWatching(const QString& path, const std::optional<Strategy>& strategy,
                       StepCount step);

signals:
    /// The language has been changed.
    void reopeningWanted();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Page& page() const;
    void buildBody();
    void buildBars();
    void connectParts();
    void follow(const Change& change);
    void followPage();
    void showTitle();
    void showStorageState();

    Session session_;
    LiveVerdict verdict_{session_.document(), session_.notifier()};
    FileCommands files_{session_, [this]() -> Page& { return page(); }, this};
    ExportCommands exports_{session_, this};
    NewPuzzleCommands newPuzzles_{session_, exports_, this};
    Modes* modes_;
    EditCommands edits_;
    CollectionDock* collection_;
    NoticeTray* notices_ = nullptr;
    ToolBar* toolBar_ = nullptr;
};

} // namespace ninefold
