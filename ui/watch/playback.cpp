#include "ui/watch/playback.h"

#include <algorithm>

namespace ninefold {

using namespace std::chrono_literals;

namespace {

constexpr auto repaintInterval = 16ms;

} // namespace

Playback::Playback(WatchSession& session) : session_(&session) {
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, &Playback::tick);
    connect(session_, &WatchSession::frameChanged, this, &Playback::pauseAtEnd);
    setNotch(readableNotch);
}

void Playback::run() {
    if (session_->frame()->isFinished() && !session_->isMoving()) {
        session_->goTo(0);
    }
    stepsOwed_ = 0;
    sinceRequest_.start();
    clock_.start();
    emit changed();
}

void Playback::pause() {
    if (!isRunning()) {
        return;
    }
    clock_.stop();
    // The step that the user saw when pausing is the one that stays.
    if (std::exchange(awaitingFrame_, false)) {
        session_->cancelMoves();
    }
    emit changed();
}

void Playback::setNotch(int notch) {
    notch_ = std::clamp(notch, 0, flatOutNotch);
    clock_.setInterval(showsEveryStep() ? 1000ms / stepsPerSecond() : repaintInterval);
    sinceRequest_.start();
    emit changed();
}

StepCount Playback::stepsPerSecond() const {
    if (notch_ == flatOutNotch) {
        return 1'000'000'000;
    }
    constexpr std::array<StepCount, 3> decade{1, 2, 5};
    StepCount speed = decade[notch_ % decade.size()];
    for (std::size_t i = 0; i < notch_ / decade.size(); ++i) {
        speed *= 10;
    }
    return speed;
}

std::chrono::milliseconds Playback::animationTime() const {
    constexpr auto longest = 220ms;
    if (!isRunning()) {
        return longest;
    }
    const std::chrono::milliseconds available = 800ms / stepsPerSecond();
    return available < 2 * repaintInterval ? 0ms : std::min(available, longest);
}

void Playback::tick() {
    if (session_->isMoving()) {
        return;
    }
    // After a stall, carry on from here rather than leap to make up the time.
    const double seconds = std::min(static_cast<double>(sinceRequest_.restart()) / 1000, 0.1);
    stepsOwed_ += showsEveryStep() ? 1 : seconds * static_cast<double>(stepsPerSecond());
    const auto steps = static_cast<StepCount>(stepsOwed_);
    if (steps > 0) {
        stepsOwed_ -= static_cast<double>(steps);
        awaitingFrame_ = true;
        session_->play(steps);
    }
}

void Playback::pauseAtEnd() {
    awaitingFrame_ = false;
    if (session_->frame()->isFinished()) {
        pause();
    }
}

bool Playback::showsEveryStep() const {
    return stepsPerSecond() * repaintInterval <= 1s;
}

} // namespace ninefold
