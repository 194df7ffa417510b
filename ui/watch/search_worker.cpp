#include "ui/watch/search_worker.h"

namespace ninefold {

using namespace std::chrono_literals;

SearchWorker::SearchWorker() {
    connect(&pump_, &QTimer::timeout, this, &SearchWorker::workOneSlice);
}

void SearchWorker::start(Ticket run, const Search& search, StepCount lookAhead) {
    stop();
    run_ = run;
    timeline_.emplace(search);
    lookAhead_ = lookAhead;
    exploreUpTo_ = lookAhead;
    reported_ = {};
    pump_.start();
}

void SearchWorker::stop() {
    pump_.stop();
    job_.reset();
    timeline_.reset();
}

void SearchWorker::request(const FrameRequest& request) {
    job_ = {request.ticket, Seek(*timeline_, reachStep(request.target), request.from),
            request.onTheClock ? QDeadlineTimer(12ms, Qt::PreciseTimer) : QDeadlineTimer::Forever};
    pump_.start();
}

void SearchWorker::cancelRequest() {
    job_.reset();
}

void SearchWorker::workOneSlice() {
    constexpr StepCount stride = 2048;
    const QDeadlineTimer slice(2ms, Qt::PreciseTimer);
    while (!slice.hasExpired()) {
        if (job_) {
            pursueJob();
        } else if (wantsToExplore()) {
            timeline_->extend(std::min(stride, exploreUpTo_ - timeline_->frontier().stepNumber()));
        } else {
            pump_.stop();
            break;
        }
    }
    if (!pump_.isActive() || nextReport_.hasExpired()) {
        reportHorizon();
    }
}

void SearchWorker::pursueJob() {
    if (!job_->seek.proceed() && !job_->due.hasExpired()) {
        return;
    }
    const Search& frame = job_->seek.current();
    // Topping up only when half is used lets the thread rest while a slow playback runs.
    if (frame.stepNumber() + lookAhead_ / 2 > exploreUpTo_) {
        exploreUpTo_ = frame.stepNumber() + lookAhead_;
    }
    if (frame.stepNumber() > reported_.explored || frame.isFinished()) {
        reportHorizon();
    }
    emit frameReady(job_->ticket, frame);
    job_.reset();
}

bool SearchWorker::wantsToExplore() const {
    const Search& frontier = timeline_->frontier();
    return !frontier.isFinished() && frontier.stepNumber() < exploreUpTo_;
}

void SearchWorker::reportHorizon() {
    const Horizon horizon{timeline_->frontier().stepNumber(), timeline_->frontier().isFinished()};
    if (std::exchange(reported_, horizon) != horizon) {
        nextReport_.setRemainingTime(100ms);
        emit explored(run_, horizon);
    }
}

} // namespace ninefold
