#pragma once

#include "ui/watch/watch_session.h"

#include <QElapsedTimer>

namespace ninefold {

/// The clock that runs a session. Speeds are numbered notches: 1, 2, 5, 10, 20, 50... steps a
/// second, and last of all flat out.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr int readableNotch = 3;
    static constexpr int flatOutNotch = 25;

    explicit Playback(WatchSession& session);

    bool isRunning() const { return clock_.isActive(); }
    /// From the last step, it starts over.
    void run();
    void pause();

    int notch() const { return notch_; }
    void setNotch(int notch);
    /// Flat out counts as faster than any search can go.
    StepCount stepsPerSecond() const;
    /// How long the step that has just arrived may be animated.
    std::chrono::milliseconds animationTime() const;

signals:
    void changed();

private:
    void tick();
    void pauseAtEnd();
    bool showsEveryStep() const;

    WatchSession* session_;
    QTimer clock_;
    QElapsedTimer sinceRequest_;
    double stepsOwed_ = 0;
    int notch_ = readableNotch;
    bool awaitingFrame_ = false;
};

} // namespace ninefold
