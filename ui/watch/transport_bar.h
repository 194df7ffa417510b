#pragma once

#include "ui/common/widgets.h"
#include "ui/watch/watch_actions.h"

class QSlider;

namespace ninefold {

/// The buttons that move through a run, the step's number, and the speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(const WatchActions& actions, const WatchSession& session, Playback& playback);

private:
    void showPosition();
    void showSpeed();

    const WatchSession* session_;
    const Playback* playback_;
    TextLabel* position_;
    QSlider* slider_;
    TextLabel* speed_;
};

} // namespace ninefold
