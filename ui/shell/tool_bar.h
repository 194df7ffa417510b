#pragma once

#include <QToolBar>

namespace ninefold {

/// Three groups of buttons, with the modes in the middle of the window.
class ToolBar : public QToolBar {
    Q_OBJECT

public:
    struct Groups {
        QList<QAction*> file;
        /// Shown as icons alone.
        QList<QAction*> history;
        QList<QAction*> modes;
        QList<QAction*> answers;
    };

    explicit ToolBar(const Groups& groups);

    /// During a game they are only in the menu, where no stray click finds them.
    void showAnswers(bool shows) { answers_->setVisible(shows); }

private:
    QWidget* answers_;
};

} // namespace ninefold
