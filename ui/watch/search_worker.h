#pragma once

#include "core/search/seek.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace ninefold {

/// Rises with each run and each request, so that a late reply is known for what it is.
using Ticket = quint64;

/// How much of a run is known.
struct Horizon {
    StepCount explored = 0;
    /// `explored` is the run's last step.
    bool complete = false;

    bool operator==(const Horizon&) const = default;
};

struct FrameRequest {
    Ticket ticket;
    /// The step on show.
    Search from;
    StepCount target;
    /// Playback would rather have an earlier step on time than the right one late.
    bool onTheClock;
};

/// Owns the timeline, on a thread of its own. It works in short slices and never sleeps, so every
/// call is heard within a few milliseconds.
class SearchWorker : public QObject {
    Q_OBJECT

public:
    SearchWorker();

    /// `lookAhead` is how many steps to explore beyond the step on show.
    void start(Ticket run, const Search& search, StepCount lookAhead);
    void stop();
    /// Replaces any request that is under way.
    void request(const FrameRequest& request);
    void cancelRequest();

signals:
    void frameReady(ninefold::Ticket request, const ninefold::Search& frame);
    void explored(ninefold::Ticket run, ninefold::Horizon horizon);

private:
    struct Job {
        Ticket ticket;
        Seek seek;
        QDeadlineTimer due;
    };

    void workOneSlice();
    void pursueJob();
    bool wantsToExplore() const;
    void reportHorizon();

    QTimer pump_{this};
    Ticket run_ = 0;
    std::optional<Timeline> timeline_;
    std::optional<Job> job_;
    StepCount lookAhead_ = 0;
    StepCount exploreUpTo_ = 0;
    Horizon reported_;
    QDeadlineTimer nextReport_;
};

} // namespace ninefold
