#pragma once

#include "ui/play/play_message.h"
#include "ui/widgets/widgets.h"

#include <QAction>

namespace ninefold {

class MessageView;

/// Play mode's side panel: the level and the clock, above the message and the pad, the logical path
/// or the result.
class PlayPanel : public Card {
    Q_OBJECT

public:
    struct Parts {
        QAction* hint;
        QAction* goBack;
        QAction* fixClues;
        QAction* togglePath;
        QAction* nextPuzzle;
        QList<QAction*> levels;
        QList<QAction*> tools;
        QWidget* pad;
        QWidget* clock;
        QWidget* path;
        QWidget* result;
        QAction* anotherHint;
        QAction* allSteps;
        QWidget* steps;
        QAction* closeSteps;
    };

    explicit PlayPanel(const Parts& parts);

    void present(const QString& level, const Puzzle& puzzle, const PlayMessage& message,
                 const HintState& hintState, bool listsSteps);
    const MessageView& message() const { return *message_; }

private:
    Parts parts_;
    TextLabel* level_;
    MessageView* message_;
    QWidget* otherHints_;
    QWidget* hint_;
    QWidget* closeSteps_;
    QWidget* goBack_;
    QWidget* fixClues_;
    QWidget* nextPuzzle_;
    QWidget* levels_;
    QWidget* marking_;
    QWidget* game_;
};

} // namespace ninefold
