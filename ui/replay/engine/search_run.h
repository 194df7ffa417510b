#pragma once

#include "ui/replay/engine/narration.h"
#include "ui/replay/engine/search_worker.h"
#include "ui/tasks/job_runner.h"

#include <deque>

namespace ninefold {

/// A search as the window's thread sees it. It holds the frame that is shown, sends moves to the
/// SearchWorker one at a time, and drops replies that are no longer wanted.
class SearchRun : public Run {
    Q_OBJECT

public:
    struct Move {
        /// Called when the move's turn comes, with the frame then shown.
        std::function<std::optional<Goal>(const Search&)> goalFrom;
        /// If set, a move that finds no such step stays where it is and calls this.
        std::function<void()> missed{};
        std::function<void()> arrived{};
        /// It ends just before the step that follows its goal.
        bool endsOnLastLine = false;
    };

    SearchRun();

    void start(const Search& search, StepCount lookAhead);
    void stop();

    /// The step shown; nothing outside a run.
    const std::optional<Search>& frame() const { return frame_; }

    /// The line shown: that of the frame's step, or one on the way to the next.
    const LineEvent& lineEvent() const { return lineEvent_; }
    /// Moves one line forwards or backwards, after any earlier moves.
    void stepLine(bool isForwards, bool skipsIdleArcs);

    /// How every pane names cells.
    const Narration& narration() const { return narration_; }
    void setNames(CellNames names);

    /// Playback stops where a digit is placed in one of these cells.
    const std::vector<Cell>& breakpoints() const { return breakpoints_; }
    void setBreakpoints(std::vector<Cell> cells) { breakpoints_ = std::move(cells); }

    /// Queued after any earlier moves, and relative to where they end.
    void enqueue(Move move);
    void requestProfile(Channel channel, const StepColumns& window);
    void lookUpNode(Channel channel, TreePoint point);
    /// Of the tree at the step shown.
    void requestOutline(const std::set<StepCount>& unfolded);
    bool isAwaiting(Channel channel) const {
        return awaited_[static_cast<std::size_t>(channel)] != 0;
    }

    StepCount position() const override { return frame_ ? frame_->stepNumber() : 0; }
    bool isAtBreakpoint() const override;
    std::optional<StepCount> firstDeadEnd() const override { return firstDeadEnd_; }
    bool isEndOutOfReach() const override {
        return !exploredRange().complete && exploredRange().explored >= lookAhead_;
    }
    void stepBy(StepCount count) override;
    void goTo(StepCount step) override;
    void play(StepCount count) override;
    void cancelMoves() override;

signals:
    /// Comes before the new run's first frame.
    void started();
    /// The same frame is to be shown at another line, or with other names.
    void viewChanged();
    void profileReady(ninefold::Channel channel, const ninefold::TreeProfile& profile);
    void summaryReady(ninefold::Channel channel,
                      const std::optional<ninefold::NodeSummary>& summary);
    void outlineReady(const ninefold::TreeOutline& outline);

private:
    Ticket newTicket(Channel channel);
    bool acceptReply(Channel channel, Ticket ticket);
    void send(Goal goal, StepCount destination, bool hasDeadline);
    void sendNext();
    void receive(Ticket ticket, const Search& frame, bool metGoal);

    SearchWorker* worker_;
    Ticket lastTicket_ = 0;
    Ticket run_ = 0;
    std::array<Ticket, channelCount> awaited_{};
    Move inFlight_;
    std::deque<Move> waiting_;
    std::optional<Search> frame_;
    LineEvent lineEvent_;
    StepCount lookAhead_ = endOfRun;
    std::optional<StepCount> firstDeadEnd_;
    Narration narration_;
    std::vector<Cell> breakpoints_;
    WorkerThread thread_;
};

} // namespace ninefold
