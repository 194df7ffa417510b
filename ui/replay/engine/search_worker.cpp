#include "ui/replay/engine/search_worker.h"

namespace ninefold {

using namespace std::chrono_literals;

SearchWorker::SearchWorker() {
    connect(&sliceTimer_, &QTimer::timeout, this, &SearchWorker::workOneSlice);
}

void SearchWorker::start(Ticket run, const Search& search, StepCount lookAhead) {
    stop();
    run_ = run;
    timeline_.emplace(search);
    lookAhead_ = lookAhead;
    exploreUpTo_ = lookAhead;
    reported_ = {};
    nextReport_ = {};
    sliceTimer_.start();
}

void SearchWorker::stop() {
    sliceTimer_.stop();
    jobs_ = {};
    timeline_.reset();
}

void SearchWorker::findFrame(Ticket ticket, const FrameRequest& request) {
    const QDeadlineTimer due =
        request.hasDeadline ? QDeadlineTimer(12ms, Qt::PreciseTimer) : QDeadlineTimer::Forever;
    assign(Channel::Frame,
           [=, this, seek = Seek(*timeline_, request.goal, request.from)]() mutable {
               if (!seek.proceed() && !due.hasExpired()) {
                   return false;
               }
               keepAheadOf(seek.current());
               emit frameReady(ticket, seek.current(), seek.metGoal());
               return true;
           });
}

void SearchWorker::requestProfile(Channel channel, Ticket ticket, const StepColumns& window) {
    assign(channel, [=, this, state = TreeProfiler(*timeline_, window)]() mutable {
        if (!state.proceed()) {
            return false;
        }
        emit profileReady(channel, ticket, state.profile());
        return true;
    });
}

void SearchWorker::lookUpNode(Channel channel, Ticket ticket, TreePoint point) {
    assign(channel, [=, this, state = NodeLookup(*timeline_, point)]() mutable {
        if (!state.proceed()) {
            return false;
        }
        emit summaryReady(channel, ticket, state.summary());
        return true;
    });
}

void SearchWorker::requestOutline(Ticket ticket, const Search& shown,
                                  const std::set<StepCount>& unfolded) {
    assign(Channel::Outline,
           [=, this, state = TreeOutliner(*timeline_, shown, unfolded)]() mutable {
               if (!state.proceed()) {
                   return false;
               }
               emit outlineReady(ticket, state.outline());
               return true;
           });
}

void SearchWorker::cancel(Channel channel) {
    jobs_[static_cast<std::size_t>(channel)] = nullptr;
}

void SearchWorker::assign(Channel channel, Job job) {
    jobs_[static_cast<std::size_t>(channel)] = std::move(job);
    sliceTimer_.start();
}

void SearchWorker::workOneSlice() {
    const QDeadlineTimer slice(2ms, Qt::PreciseTimer);
    while (!slice.hasExpired()) {
        if (!giveEachJobATurn() && !exploreMore()) {
            sliceTimer_.stop();
            break;
        }
    }
    if (!sliceTimer_.isActive() || nextReport_.hasExpired()) {
        reportExploredRange();
    }
}

bool SearchWorker::giveEachJobATurn() {
    bool worked = false;
    for (Job& job : jobs_) {
        worked = worked || job != nullptr;
        if (job && job()) {
            job = nullptr;
        }
    }
    return worked;
}

bool SearchWorker::exploreMore() {

    const StepCount wanted = exploreUpTo_ - timeline_->frontier().stepNumber();
    if (wanted <= 0 || timeline_->frontier().isFinished()) {
        return false;
    }
    timeline_->extend(std::min(stepsPerSlice, wanted));
    return true;
}

void SearchWorker::keepAheadOf(const Search& frame) {
    // Topping up only when half is used lets the thread rest while a slow playback runs.
    if (frame.stepNumber() + lookAhead_ / 2 > exploreUpTo_) {
        exploreUpTo_ = frame.stepNumber() + lookAhead_;
    }
    if (frame.stepNumber() > reported_.explored || frame.isFinished()) {
        reportExploredRange();
    }
}

void SearchWorker::reportExploredRange() {
    const ExploredRange exploredRange{timeline_->frontier().stepNumber(),
                                      timeline_->frontier().isFinished()};
    if (std::exchange(reported_, exploredRange) != exploredRange) {
        nextReport_.setRemainingTime(100ms);
        emit explored(run_, exploredRange);
    }
}

} // namespace ninefold
