#pragma once

#include "core/search/node_lookup.h"
#include "core/search/tree_outline.h"
#include "core/search/tree_profiler.h"
#include "ui/replay/engine/run.h"

#include <QDeadlineTimer>

namespace ninefold {

/// The id of a run or a request. Ids rise, so a stale reply can be recognised.
using Ticket = quint64;

/// Who is asking the worker. Each has one request under way at most, and a new one replaces it.
enum class Channel : std::uint8_t { Frame, Timeline, Overview, Hover, WrongGuess, Outline };
inline constexpr std::size_t channelCount = 6;

/// Asks the worker for the state of the search at a goal.
struct FrameRequest {
    /// The step shown.
    Search from;
    Goal goal;
    /// For playback: if the goal is not reached within one repaint, an earlier step will do.
    bool hasDeadline;
};

/// Runs the search and owns its timeline, on a thread of its own. It works in short slices and
/// never sleeps, so it handles each call within a few milliseconds, and its requests take turns.
class SearchWorker : public QObject {
    Q_OBJECT

public:
    SearchWorker();

    /// `lookAhead` is how many steps to explore beyond the step shown.
    void start(Ticket run, const Search& search, StepCount lookAhead);
    void stop();

    void findFrame(Ticket ticket, const FrameRequest& request);
    void requestProfile(Channel channel, Ticket ticket, const StepColumns& window);
    void lookUpNode(Channel channel, Ticket ticket, TreePoint point);
    void requestOutline(Ticket ticket, const Search& shown, const std::set<StepCount>& unfolded);
    void cancel(Channel channel);

signals:
    void frameReady(ninefold::Ticket ticket, const ninefold::Search& frame, bool metGoal);
    void profileReady(ninefold::Channel channel, ninefold::Ticket ticket,
                      const ninefold::TreeProfile& profile);
    void summaryReady(ninefold::Channel channel, ninefold::Ticket ticket,
                      const std::optional<ninefold::NodeSummary>& summary);
    void outlineReady(ninefold::Ticket ticket, const ninefold::TreeOutline& outline);
    void explored(ninefold::Ticket run, ninefold::ExploredRange exploredRange);

private:
    /// Does a little work, and says whether it has finished.
    using Job = std::function<bool()>;

    void assign(Channel channel, Job job);
    void workOneSlice();
    bool giveEachJobATurn();
    bool exploreMore();
    void keepAheadOf(const Search& frame);
    void reportExploredRange();

    QTimer sliceTimer_{this};
    Ticket run_ = 0;
    std::optional<Timeline> timeline_;
    std::array<Job, channelCount> jobs_;
    StepCount lookAhead_ = 0;
    StepCount exploreUpTo_ = 0;
    ExploredRange reported_;
    QDeadlineTimer nextReport_;
};

} // namespace ninefold
