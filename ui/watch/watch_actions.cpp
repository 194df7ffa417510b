#include "ui/watch/watch_actions.h"

#include "ui/common/actions.h"

namespace ninefold {

WatchActions::WatchActions(WatchSession& session, Playback& playback)
    : first(makeAction(this, {"first", tr("Back to the &Clues"), {Qt::Key_Home}, Icon::First},
                       [this] { goTo(0); })),
      back(makeAction(this, {"back", tr("Step &Back"), {Qt::Key_Left}, Icon::Back},
                      [this] { stepBy(-1); })),
      runOrPause(makeAction(this, {"run", tr("&Run or Pause"), {Qt::Key_Space}},
                            &WatchActions::toggleRun)),
      forward(makeAction(this, {"forward", tr("Step &Forward"), {Qt::Key_Right}, Icon::Forward},
                         [this] { stepBy(1); })),
      last(makeAction(this, {"last", tr("On to the &Last Step"), {Qt::Key_End}, Icon::Last},
                      [this] { goTo(endOfRun); })),
      faster(makeAction(this, {"faster", tr("F&aster"), {Qt::Key_Plus, Qt::Key_Equal}},
                        [this] { playback_->setNotch(playback_->notch() + 1); })),
      slower(makeAction(this, {"slower", tr("Slo&wer"), {Qt::Key_Minus}},
                        [this] { playback_->setNotch(playback_->notch() - 1); })),
      session_(&session), playback_(&playback) {
    connect(playback_, &Playback::changed, this, &WatchActions::refresh);
    connect(session_, &WatchSession::jumpingChanged, this, &WatchActions::refresh);
    refresh();
}

QList<QAction*> WatchActions::forMenu() {
    return {runOrPause, faster, slower, makeSeparator(this), forward, back, first, last};
}

void WatchActions::stepBy(StepCount count) {
    playback_->pause();
    session_->stepBy(count);
}

void WatchActions::goTo(StepCount step) {
    playback_->pause();
    session_->goTo(step);
}

void WatchActions::toggleRun() {
    if (session_->isJumping()) {
        playback_->pause();
        session_->cancelMoves();
    } else if (playback_->isRunning()) {
        playback_->pause();
    } else {
        playback_->run();
    }
}

void WatchActions::refresh() {
    const bool busy = playback_->isRunning() || session_->isJumping();
    const QString halt = session_->isJumping() ? tr("Stop") : tr("Pause");
    runOrPause->setIconText(busy ? halt : tr("Run"));
    runOrPause->setIcon(iconOf(busy ? Icon::Pause : Icon::Run));
}

} // namespace ninefold
