#pragma once

#include "core/logic/deduction.h"
#include "ui/share/export_commands.h"

class QMenu;

namespace ninefold {

/// The commands that make new puzzles, for the board or for paper, off the window's thread.
class NewPuzzleCommands : public QObject {
    Q_OBJECT

public:
    NewPuzzleCommands(Session& session, ExportCommands& exports, QWidget* window);

    /// For the File menu.
    const QList<QAction*>& actions() const { return actions_; }
    /// Each starts a game at once, from Easy to Expert.
    const QList<QAction*>& levelActions() const { return levels_; }
    /// At this level, or else at the one last chosen.
    void generate(std::optional<Level> level);

private:
    QMenu* makeSymmetryMenu(QWidget* parent);
    void practise();
    Notice::Offer offerOfAnother();
    void followPractice();

    Session* session_;
    /// The technique last chosen for practice.
    std::string_view technique_ = "Pointing";
    /// The step of the practice position on the board, until it has been made.
    std::optional<Deduction> awaitedStep_;
    QAction* practiseAgain_ = nullptr;
    QList<QAction*> levels_;
    QList<QAction*> actions_;
    JobRunner jobs_{session_->notifier()};
};

} // namespace ninefold
