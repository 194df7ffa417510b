#pragma once

#include "ui/common/job_runner.h"
#include "ui/watch/search_worker.h"

#include <deque>

namespace ninefold {

/// The window's end of a search on the worker thread. It holds the frame on show, keeps one request
/// in flight and the rest in order, and drops every reply that is no longer wanted.
class WatchSession : public QObject {
    Q_OBJECT

public:
    WatchSession();

    /// A few seconds' worth of the strategy's steps.
    static StepCount lookAheadFor(Strategy strategy);

    void start(const Search& search, StepCount lookAhead);
    void stop();

    /// The step on show; nothing outside a run.
    const std::optional<Search>& frame() const { return frame_; }
    const Horizon& horizon() const { return horizon_; }

    /// Moves from wherever the moves before it end.
    void stepBy(StepCount count);
    /// Replaces all moves that are waiting.
    void goTo(StepCount step);
    /// Moves as far towards `count` steps on as one repaint allows.
    void play(StepCount count);
    /// Stays at the step on show.
    void cancelMoves();

    bool isMoving() const { return inFlight_.has_value(); }
    /// Whether a move has taken long enough to deserve a progress bar.
    bool isJumping() const { return jumping_; }

signals:
    void frameChanged();
    void horizonChanged();
    void jumpingChanged();

private:
    void send(StepCount target, bool onTheClock);
    void sendNext();
    void receive(Ticket request, const Search& frame);
    void endFlight();

    SearchWorker* worker_;
    Ticket lastTicket_ = 0;
    Ticket run_ = 0;
    std::optional<Ticket> inFlight_;
    std::deque<StepCount> waiting_;
    std::optional<Search> frame_;
    Horizon horizon_;
    QTimer patience_;
    bool jumping_ = false;
    WorkerThread thread_;
};

} // namespace ninefold
