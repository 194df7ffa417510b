#pragma once

#include "core/search/tree_profiler.h"

namespace ninefold {

/// Divides the tree's height among its levels. Sixty rows tall enough for labels would not fit, so
/// only the levels that branch in view get that height, and the rest are thin.
class TimelineRows {
public:
    TimelineRows() = default;
    /// A node needs to last `labelSteps` to have room for a label, and a row `labelHeight`. A
    /// featured level is the first to get it.
    TimelineRows(const TreeProfile& profile, double height, double labelHeight, double labelSteps,
                 std::optional<int> featured);

    int count() const { return static_cast<int>(tops_.size()) - 1; }
    /// Levels past the last lie at the bottom edge.
    int top(int level) const { return tops_[std::min(level, count())]; }
    int height(int level) const { return top(level + 1) - top(level); }
    /// -1 above the first row.
    int levelAt(int y) const;

private:
    std::vector<int> tops_{0};
};

} // namespace ninefold
