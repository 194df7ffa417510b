#include "ui/replay/engine/search_run.h"

#include "core/search/navigation.h"

namespace ninefold {
namespace {

// A strategy gets there within nine steps for each cell, which takes microseconds.
std::optional<StepCount> firstDeadEndOf(Search search) {
    while (!search.isFinished() && !search.step().deadEnd &&
           search.stepNumber() <= StepCount{cellCount} * unitSize) {
        search.advance(1);
    }
    return search.step().deadEnd ? std::optional(search.stepNumber()) : std::nullopt;
}

} // namespace

SearchRun::SearchRun() : worker_(new SearchWorker), thread_(worker_) {
    connect(worker_, &SearchWorker::frameReady, this, &SearchRun::receive);
    connect(worker_, &SearchWorker::explored, this, [this](Ticket run, ExploredRange reached) {
        if (run == run_) {
            setExploredRange(reached);
        }
    });
    connect(worker_, &SearchWorker::profileReady, this,
            [this](Channel channel, Ticket ticket, const TreeProfile& profile) {
                if (acceptReply(channel, ticket)) {
                    emit profileReady(channel, profile);
                }
            });
    connect(worker_, &SearchWorker::outlineReady, this,
            [this](Ticket ticket, const TreeOutline& outline) {
                if (acceptReply(Channel::Outline, ticket)) {
                    emit outlineReady(outline);
                }
            });
    connect(worker_, &SearchWorker::summaryReady, this,
            [this](Channel channel, Ticket ticket, const std::optional<NodeSummary>& summary) {
                if (acceptReply(channel, ticket)) {
                    emit summaryReady(channel, summary);
                }
            });
}

void SearchRun::start(const Search& search, StepCount lookAhead) {
    stop();
    frame_ = search;
    lineEvent_ = lineEventOf(search);
    lookAhead_ = lookAhead;
    firstDeadEnd_ = firstDeadEndOf(search);
    thread_.post([=, worker = worker_, run = run_] { worker->start(run, search, lookAhead); });
    emit started();
    emit frameChanged();
}

void SearchRun::stop() {
    cancelMoves();
    run_ = ++lastTicket_;
    awaited_ = {};
    if (std::exchange(frame_, std::nullopt)) {
        thread_.post([worker = worker_] { worker->stop(); });
    }
    setExploredRange({});
}

void SearchRun::stepLine(bool isForwards, bool skipsIdleArcs) {
    const auto linesOf = [=, this](const Search& search) {
        std::vector<LineEvent> lines = lineEventsOf(search);
        std::erase_if(lines, [&](const LineEvent& line) {
            return skipsIdleArcs && line.event == LineKind::KeepsDomain && line != lineEvent_;
        });
        return lines;
    };
    const auto goalFrom = [=, this](const Search& from) -> std::optional<Goal> {
        const std::vector<LineEvent> lines = linesOf(from);
        const auto next =
            std::ranges::find(lines, lineEvent_) - lines.begin() + (isForwards ? 1 : -1);
        if (next >= 0 && next < std::ssize(lines)) {
            lineEvent_ = lines[next];
            emit viewChanged();
            return std::nullopt;
        }
        if (isForwards ? from.isFinished() : from.stepNumber() == 0) {
            return std::nullopt;
        }
        return reachStep(from.stepNumber() + (isForwards ? 1 : -1));
    };
    enqueue({.goalFrom = goalFrom, .endsOnLastLine = !isForwards});
}

void SearchRun::setNames(CellNames names) {
    if (std::exchange(narration_.names, names) != names) {
        emit viewChanged();
    }
}

void SearchRun::enqueue(Move move) {
    // A jump may never end, so a new move cancels one that is taking long.
    if (isJumping()) {
        cancelMoves();
    }
    waiting_.push_back(std::move(move));
    sendNext();
}

void SearchRun::requestProfile(Channel channel, const StepColumns& window) {
    thread_.post([=, worker = worker_, ticket = newTicket(channel)] {
        worker->requestProfile(channel, ticket, window);
    });
}

void SearchRun::lookUpNode(Channel channel, TreePoint point) {
    thread_.post([=, worker = worker_, ticket = newTicket(channel)] {
        worker->lookUpNode(channel, ticket, point);
    });
}

void SearchRun::requestOutline(const std::set<StepCount>& unfolded) {
    thread_.post([worker = worker_, ticket = newTicket(Channel::Outline), shown = *frame_,
                  unfolded] { worker->requestOutline(ticket, shown, unfolded); });
}

bool SearchRun::isAtBreakpoint() const {
    return frame_ && ninefold::isAtBreakpoint(*frame_, breakpoints_);
}

void SearchRun::stepBy(StepCount count) {
    enqueue({[count](const Search& from) { return reachStep(from.stepNumber() + count); }});
}

void SearchRun::goTo(StepCount step) {
    cancelMoves();
    send(reachStep(step), step, false);
}

void SearchRun::play(StepCount count) {
    // There is no deadline going backwards: a seek that is cut short ends before its goal, which is
    // too far back.
    send(reachStepOrBreakpoint(*frame_, count, breakpoints_), endOfRun, count > 0);
}

void SearchRun::cancelMoves() {
    waiting_.clear();
    inFlight_ = {};
    if (isMoving()) {
        awaited_[static_cast<std::size_t>(Channel::Frame)] = 0;
        thread_.post([worker = worker_] { worker->cancel(Channel::Frame); });
        endMove();
    }
}

Ticket SearchRun::newTicket(Channel channel) {
    return awaited_[static_cast<std::size_t>(channel)] = ++lastTicket_;
}

bool SearchRun::acceptReply(Channel channel, Ticket ticket) {
    Ticket& awaited = awaited_[static_cast<std::size_t>(channel)];
    return awaited == ticket && std::exchange(awaited, 0) != 0;
}

void SearchRun::send(Goal goal, StepCount destination, bool hasDeadline) {
    beginMove(destination);
    thread_.post([worker = worker_, ticket = newTicket(Channel::Frame),
                  request = FrameRequest{*frame_, std::move(goal), hasDeadline}] {
        worker->findFrame(ticket, request);
    });
}

void SearchRun::sendNext() {
    while (!isMoving() && !waiting_.empty()) {
        Move move = std::move(waiting_.front());
        waiting_.pop_front();
        if (const auto goal = move.goalFrom(*frame_)) {
            inFlight_ = std::move(move);
            send(*goal, endOfRun, false);
        } else if (move.missed) {
            move.missed();
        }
    }
}

void SearchRun::receive(Ticket ticket, const Search& frame, bool metGoal) {
    if (!acceptReply(Channel::Frame, ticket)) {
        return;
    }
    const Move move = std::exchange(inFlight_, {});
    endMove();
    if (!metGoal && move.missed) {
        move.missed();
    } else {
        frame_ = frame;
        lineEvent_ = move.endsOnLastLine ? lineEventsOf(frame).back() : lineEventOf(frame);
        emit frameChanged();
        if (move.arrived) {
            move.arrived();
        }
    }
    sendNext();
}

} // namespace ninefold
