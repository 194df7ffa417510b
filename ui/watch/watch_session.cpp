#include "ui/watch/watch_session.h"

namespace ninefold {

WatchSession::WatchSession() : worker_(new SearchWorker), thread_(worker_) {
    connect(worker_, &SearchWorker::frameReady, this, &WatchSession::receive);
    connect(worker_, &SearchWorker::explored, this, [this](Ticket run, Horizon horizon) {
        if (run == run_) {
            horizon_ = horizon;
            emit horizonChanged();
        }
    });
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(250));
    connect(&patience_, &QTimer::timeout, this, [this] {
        jumping_ = true;
        emit jumpingChanged();
    });
}

StepCount WatchSession::lookAheadFor(Strategy strategy) {
    static constexpr std::array<StepCount, allStrategies.size()> steps{1'000'000'000, 200'000'000,
                                                                       20'000'000, 10'000'000};
    return steps[static_cast<std::size_t>(strategy)];
}

void WatchSession::start(const Search& search, StepCount lookAhead) {
    stop();
    frame_ = search;
    thread_.post([=, worker = worker_, run = run_] { worker->start(run, search, lookAhead); });
    emit frameChanged();
    emit horizonChanged();
}

void WatchSession::stop() {
    cancelMoves();
    run_ = ++lastTicket_;
    horizon_ = {};
    if (std::exchange(frame_, std::nullopt)) {
        thread_.post([worker = worker_] { worker->stop(); });
    }
}

void WatchSession::stepBy(StepCount count) {
    // A jump may never end, so a key pressed while it shows does not queue up behind it.
    if (jumping_) {
        cancelMoves();
    }
    if (!waiting_.empty() && (waiting_.back() > 0) == (count > 0)) {
        waiting_.back() += count;
    } else {
        waiting_.push_back(count);
    }
    sendNext();
}

void WatchSession::goTo(StepCount step) {
    cancelMoves();
    send(step, false);
}

void WatchSession::play(StepCount count) {
    send(frame_->stepNumber() + count, true);
}

void WatchSession::cancelMoves() {
    waiting_.clear();
    if (inFlight_) {
        thread_.post([worker = worker_] { worker->cancelRequest(); });
        endFlight();
    }
}

void WatchSession::send(StepCount target, bool onTheClock) {
    inFlight_ = ++lastTicket_;
    patience_.start();
    thread_.post(
        [worker = worker_, request = FrameRequest{*inFlight_, *frame_, target, onTheClock}] {
            worker->request(request);
        });
}

void WatchSession::sendNext() {
    if (!inFlight_ && !waiting_.empty()) {
        send(frame_->stepNumber() + waiting_.front(), false);
        waiting_.pop_front();
    }
}

void WatchSession::receive(Ticket request, const Search& frame) {
    if (request != inFlight_) {
        return;
    }
    endFlight();
    frame_ = frame;
    sendNext();
    emit frameChanged();
}

void WatchSession::endFlight() {
    inFlight_.reset();
    patience_.stop();
    if (std::exchange(jumping_, false)) {
        emit jumpingChanged();
    }
}

} // namespace ninefold
