#include "ui/watch/watch_page.h"

#include "ui/board/board_frame.h"
#include "ui/board/board_view.h"
#include "ui/common/words.h"
#include "ui/watch/search_scene.h"
#include "ui/watch/transport_bar.h"
#include "ui/watch/watch_panel.h"

#include <QActionGroup>
#include <QGridLayout>

namespace ninefold {

WatchPage::WatchPage()
    : menu_(new QActionGroup(this)), board_(new BoardView(BoardView::Use::Watching)),
      panel_(new WatchPanel) {
    board_->setObjectName("watchBoard");
    setFocusProxy(board_);
    menu_->setExclusive(false);
    for (QAction* action : actions_.forMenu()) {
        menu_->addAction(action);
    }
    menu_->setEnabled(false);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(12);
    layout->addWidget(new BoardFrame(board_), 0, 0);
    layout->addWidget(panel_, 0, 1);
    layout->addWidget(new TransportBar(actions_, session_, playback_), 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);

    connect(panel_, &WatchPanel::strategyChosen, this, &WatchPage::switchTo);
    connect(&session_, &WatchSession::frameChanged, this, &WatchPage::showFrame);
    connect(&session_, &WatchSession::jumpingChanged, this, &WatchPage::showStatus);
    connect(&playback_, &Playback::changed, this, &WatchPage::showStatus);
}

void WatchPage::start(const Grid& clues) {
    clues_ = clues;
    menu_->setEnabled(true);
    switchTo(Strategy::Textbook);
    playback_.setNotch(Playback::readableNotch);
    playback_.run();
}

void WatchPage::stop() {
    playback_.pause();
    session_.stop();
    menu_->setEnabled(false);
}

QList<QAction*> WatchPage::menuActions() const {
    return menu_->actions();
}

void WatchPage::switchTo(Strategy strategy) {
    session_.start(*Search::start(clues_, strategy), WatchSession::lookAheadFor(strategy));
}

void WatchPage::showFrame() {
    const Search& search = *session_.frame();
    board_->setScene(sceneOf(search), playback_.animationTime());
    panel_->present(search);
    showStatus();
}

void WatchPage::showStatus() {
    if (!session_.frame()) {
        return;
    }
    const Search& search = *session_.frame();
    const QString steps = Words::number(search.stepNumber());
    if (session_.isJumping()) {
        setStatus(Tone::Plain, tr("Searching ahead…  Space stops"));
    } else if (search.step().kind == StepKind::Solved) {
        setStatus(Tone::Good, tr("Solved at step %1  ·  Esc goes back").arg(steps));
    } else if (search.step().kind == StepKind::Exhausted) {
        setStatus(Tone::Warning,
                  tr("No solution: the search ran out at step %1  ·  Esc goes back").arg(steps));
    } else if (playback_.isRunning()) {
        setStatus(Tone::Plain,
                  tr("Running  ·  Space pauses, + and − set the speed, Esc goes back"));
    } else {
        setStatus(Tone::Plain, tr("Paused  ·  Space runs, Left and Right step, Esc goes back"));
    }
}

} // namespace ninefold
