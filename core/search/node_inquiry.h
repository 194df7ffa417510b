#pragma once

#include "core/search/seek.h"

namespace ninefold {

/// A point in the search tree: the placement that is on the board at a level, at a step.
struct TreePoint {
    StepCount step = 0;
    int level = 0;

    bool operator==(const TreePoint&) const = default;
};

enum class Fate : std::uint8_t {
    /// Undone with nothing placed after it.
    DeadEnd,
    Undone,
    InSolution,
    /// Still on the board at the last explored step.
    Open,
};

/// A placement and what came of it.
struct NodeStory {
    Cell cell{};
    Digit digit{};
    StepCount placedAt = 0;
    /// Steps from the placement to its undo, or to the last explored step, both included.
    StepCount cost = 0;
    Fate fate = Fate::Open;

    bool operator==(const NodeStory&) const = default;
};

/// Looks up a node in the explored part of a run, a little at a time.
class NodeInquiry {
public:
    NodeInquiry(Timeline& timeline, TreePoint point);

    /// Says whether the answer is ready.
    bool proceed();
    /// Nothing if the tree has no node at the point.
    const std::optional<NodeStory>& story() const { return story_; }

private:
    void endAt(const Search& last, Fate fate);

    Timeline* timeline_;
    TreePoint point_;
    Seek seek_;
    std::optional<NodeStory> story_;
};

} // namespace ninefold
