#pragma once

#include "ui/code/program_tester.h"
#include "ui/widgets/widgets.h"

class QProgressBar;

namespace ninefold {

class CodeView;

/// The user's source, between the controls for testing it and what it printed.
class ProgramPanel : public Card {
    Q_OBJECT

public:
    struct Actions {
        QAction* test;
        QAction* stop;
        QAction* watchPuzzle;
        QAction* tree;
        QAction* race;
    };

    struct Contents {
        QString name;
        QString rules;
        QString output;
        QString status;
        /// The likely next step, or null if that is none of these.
        const QAction* next;
    };

    ProgramPanel(const Actions& actions, QMenu* opening, QMenu* options, QWidget* editor);

    /// Shows a button for each action that is enabled.
    void present(const Contents& contents, const std::optional<ProgramTester::Progress>& progress);
    /// Null hides them.
    void showVariables(const Variables* variables);

private:
    TextLabel* name_;
    QToolButton* rules_;
    QToolButton* open_;
    /// The first is for the test.
    QList<QToolButton*> buttons_;
    TextLabel* call_;
    TextLabel* variables_;
    CodeView* output_;
    QWidget* outputCard_;
    QProgressBar* progress_;
    TextLabel* status_;
};

} // namespace ninefold
