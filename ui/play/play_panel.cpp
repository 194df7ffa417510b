#include "ui/play/play_panel.h"

#include "core/game/progress.h"
#include "ui/replay/logic/message_view.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/segmented_switch.h"

#include <QAction>
#include <QBoxLayout>

namespace ninefold {
namespace {

QWidget* rowOfLevels(const QList<QAction*>& levels) {
    QWidgetList buttons;
    for (QAction* level : levels) {
        buttons << wideButtonFor(level);
    }
    return rowOf(buttons);
}

} // namespace

PlayPanel::PlayPanel(const Parts& parts)
    : parts_(parts), level_(new TextLabel({}, Tone::Plain, 1, QFont::DemiBold)),
      message_(new MessageView("advice")),
      otherHints_(rowOf({wideButtonFor(parts.anotherHint), wideButtonFor(parts.allSteps)})),
      hint_(wideButtonFor(parts.hint, ButtonKind::Primary)),
      closeSteps_(wideButtonFor(parts.closeSteps)), goBack_(wideButtonFor(parts.goBack)),
      fixClues_(wideButtonFor(parts.fixClues, ButtonKind::Primary)),
      nextPuzzle_(wideButtonFor(parts.nextPuzzle, ButtonKind::Primary)),
      levels_(rowOfLevels(parts.levels)), marking_(new QWidget), game_(new QWidget) {
    level_->setObjectName("level");
    level_->setFixedLines(1);
    auto* keys = new QVBoxLayout(marking_);
    keys->setContentsMargins(0, spacing::control, 0, 0);
    keys->addWidget(new SegmentedSwitch(parts.tools));
    keys->addWidget(parts.pad);

    // Below the text's room, the buttons stay under the mouse however long the text is.
    auto* column = new QVBoxLayout(game_);
    column->setContentsMargins({});
    column->addWidget(parts.steps, 1);
    column->addWidget(message_, 1);
    for (QWidget* part :
         {goBack_, otherHints_, closeSteps_, hint_, fixClues_, nextPuzzle_, levels_, marking_}) {
        column->addWidget(part);
    }

    auto* top = new QHBoxLayout;
    top->addWidget(level_, 1);
    top->addWidget(parts.clock);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    for (QWidget* pane : {game_, parts.path, parts.result}) {
        layout->addWidget(pane, 1);
    }
}

void PlayPanel::present(const QString& level, const Puzzle& puzzle, const PlayMessage& message,
                        const HintState& hintState, bool listsSteps) {
    const Mistakes& mistakes = hintState.hint.mistakes;
    const bool showsPath = parts_.togglePath->isChecked();
    const bool showsResult = !showsPath && isSolved(puzzle) && !puzzle.revealed;
    parts_.path->setVisible(showsPath);
    parts_.result->setVisible(showsResult);
    game_->setVisible(!showsPath && !showsResult);

    const bool isPlaying = !message.nextMove.isEmpty();
    level_->setText(level);
    parts_.clock->setVisible(isPlaying);
    message_->present(message.text);
    parts_.hint->setIconText(message.nextMove);
    parts_.steps->setVisible(listsSteps);
    otherHints_->setVisible(isPlaying && !listsSteps &&
                            hintState.stage == HintState::Stage::WhereToLook &&
                            hintState.step() != nullptr);
    closeSteps_->setVisible(listsSteps);
    hint_->setVisible(isPlaying);
    goBack_->setVisible(!mistakes.wrongEntries.empty());
    fixClues_->setVisible(!mistakes.cluesAreSolvable);
    nextPuzzle_->setVisible(puzzle.revealed);
    levels_->setVisible(puzzle.clues.isEmpty());
    // A long explanation needs the room.
    marking_->setVisible(isPlaying && !listsSteps && message.text.argument.size() <= 3);
}

} // namespace ninefold
