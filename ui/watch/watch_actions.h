#pragma once

#include "ui/watch/playback.h"

class QAction;

namespace ninefold {

/// The commands that move through a run. Stepping and seeking pause it.
class WatchActions : public QObject {
    Q_OBJECT

public:
    WatchActions(WatchSession& session, Playback& playback);

    QAction* first;
    QAction* back;
    QAction* runOrPause;
    QAction* forward;
    QAction* last;
    QAction* faster;
    QAction* slower;

    QList<QAction*> forMenu();

private:
    void stepBy(StepCount count);
    void goTo(StepCount step);
    void toggleRun();
    void refresh();

    WatchSession* session_;
    Playback* playback_;
};

} // namespace ninefold
