#pragma once

#include "core/search/step.h"
#include "core/search/strategy.h"
#include "ui/board/page.h"
#include "ui/puzzle_set/puzzle_list.h"

namespace ninefold {

class ExportCommands;
class LogicPage;
class Notifier;
class ReplayPage;
class SearchSource;

/// Watch mode: plays a search or the logical path, and remembers which the user chose.
class WatchPage : public PageStack {
    Q_OBJECT

public:
    /// `collection` gives the rows on show, for a race.
    WatchPage(ExportCommands& exports, Notifier& notifier, std::function<PuzzleList()> collection);

    /// The clues must not clash.
    void watch(const Grid& clues);
    /// While watching: goes to a step of a strategy, or else of the one last used.
    void showStep(const std::optional<Strategy>& strategy, StepCount step);
    void stop();

private:
    void showSearch(const SearchSource& source);
    void showLogic();

    Notifier* notifier_;
    ReplayPage* search_;
    /// Null until it is first used.
    LogicPage* logic_ = nullptr;
    Grid clues_;
};

} // namespace ninefold
