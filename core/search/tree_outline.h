#pragma once

#include "core/search/seek.h"

#include <set>

namespace ninefold {

/// A placement in the search tree as it stands at some step.
struct OutlineNode {
    enum class Kind : std::uint8_t {
        /// Still on the board.
        OnPath,
        /// Undone, and its children are left out or listed.
        Folded,
        Unfolded,
        /// An option that its call has yet to try.
        Untried,
        /// Stands for all further children, of which a recorded program can make any number.
        Rest,
    };

    Kind kind = Kind::OnPath;
    /// Its index in the outline; -1 for the root, which is the clues and comes first.
    int parent = -1;
    int level = -1;
    Candidate placed{};
    /// Identifies it, unless it is untried.
    StepCount placedAt = 0;
    /// Once it is undone: the placements from its own to that.
    StepCount placements = 0;
    /// Its call had no other option.
    bool isForced = false;

    bool operator==(const OutlineNode&) const = default;
};

/// Parents come before their children, and children in the order of the search.
using TreeOutline = std::vector<OutlineNode>;

/// Lists the current path and what branches off it, a little at a time. It passes over a failure by
/// seeking its undo, so its work does not grow with the length of the run.
class TreeOutliner {
public:
    /// `unfolded` has the failures whose children are wanted, by the step that placed them.
    TreeOutliner(Timeline& timeline, Search shown, std::set<StepCount> unfolded);

    /// Says whether the outline is ready.
    bool proceed();
    const TreeOutline& outline() const { return outline_; }

private:
    /// A node whose digit is on the cursor's board.
    struct Entered {
        int node;
        StepCount placementsBefore;
        int children = 0;
    };

    void followCursor();
    void enter(int level);
    void addUntried();

    Timeline* timeline_;
    Search shown_;
    std::set<StepCount> unfolded_;
    /// Goes from the start of the run to the step shown.
    Search cursor_;
    std::optional<Seek> skip_;
    /// The root, and then one for each level.
    std::vector<Entered> entered_;
    TreeOutline outline_;
};

} // namespace ninefold
