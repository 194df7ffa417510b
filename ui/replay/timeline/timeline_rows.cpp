#include "ui/replay/timeline/timeline_rows.h"

#include <cmath>

namespace ninefold {
namespace {

// First the levels that branch in view, from the top; then their ancestors, from the nearest.
std::vector<int> levelsWorthLabels(const TreeProfile& profile, DepthRange depths,
                                   double labelSteps) {
    std::array<bool, cellCount> hasWideNode{};
    for (const TreeNode& node : profile.nodes) {
        const StepCount seen =
            node.lastsUntil - std::max(node.placedAt - 1, profile.window.start(0));
        hasWideNode[node.level] =
            hasWideNode[node.level] || static_cast<double>(seen) >= labelSteps;
    }
    // The run's first placement begins in view too, though no column shows the board without it.
    const int firstBranching = profile.window.firstColumn == 0 ? 0 : depths.shallowest;
    std::vector<int> levels;
    for (int level = firstBranching; level < depths.deepest; ++level) {
        if (hasWideNode[level]) {
            levels.push_back(level);
        }
    }
    for (int level = firstBranching - 1; level >= 0; --level) {
        levels.push_back(level);
    }
    return levels;
}

} // namespace

TimelineRows::TimelineRows(const TreeProfile& profile, double height, double labelHeight,
                           double labelSteps, std::optional<int> featured) {
    DepthRange depths;
    for (const DepthRange column : profile.columns) {
        depths.include(column);
    }
    const int levels = depths.deepest;
    if (levels == 0 || height <= 0) {
        return;
    }
    std::vector<double> heights(levels, std::min(height / levels, labelHeight * 1.5));
    if (heights.front() < labelHeight) {
        const double thinnest = std::min(2.0, heights.front() * 0.45);
        std::vector<int> tall = levelsWorthLabels(profile, depths, labelSteps);
        if (featured && *featured < levels) {
            std::erase(tall, *featured);
            tall.insert(tall.begin(), *featured);
        }
        const auto affordable =
            static_cast<std::size_t>((height - thinnest * levels) / (labelHeight - thinnest));
        tall.resize(std::min(tall.size(), affordable));
        const auto tallCount = static_cast<double>(tall.size());
        std::ranges::fill(heights, (height - tallCount * labelHeight) / (levels - tallCount));
        for (const int level : tall) {
            heights[level] = labelHeight;
        }
    }
    double bottom = 0;
    for (const double row : heights) {
        bottom += row;
        tops_.push_back(static_cast<int>(std::lround(bottom)));
    }
}

int TimelineRows::levelAt(int y) const {
    return static_cast<int>(std::ranges::upper_bound(tops_, y) - tops_.begin()) - 1;
}

} // namespace ninefold
