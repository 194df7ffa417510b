#pragma once

#include "core/search/search.h"

#include <span>
#include <vector>

namespace ninefold {

/// As much of a run as has been explored, in bounded memory. It keeps a copy of the search every
/// interval() steps; when memory is full it drops every other copy and doubles the interval.
class Timeline {
public:
    static constexpr std::size_t defaultMemoryCap = std::size_t{32} << 20;

    /// `start` is a search at step 0. Whatever the cap, there is room for two copies.
    explicit Timeline(const Search& start, std::size_t memoryCap = defaultMemoryCap);

    /// Explores `count` more steps, or as many as are left.
    void extend(StepCount count);

    /// The search at the last explored step.
    const Search& frontier() const { return frontier_; }
    /// Copy i is the search at step i * interval().
    std::span<const Search> copies() const { return copies_; }
    StepCount interval() const { return interval_; }

    /// Summary i is the range of depths over the summaryLength() steps after step i *
    /// summaryLength().
    /// The last may cover fewer.
    std::span<const DepthRange> summaries() const { return summaries_; }
    StepCount summaryLength() const { return interval_ / summariesPerCopy; }

    /// Bytes held, including room not yet used.
    std::size_t memoryUse() const;

private:
    static constexpr std::size_t summariesPerCopy = 32;

    static std::size_t copiesThatFit(std::size_t memoryCap);
    void thinOut();

    Search frontier_;
    std::vector<Search> copies_;
    std::vector<DepthRange> summaries_;
    std::size_t capacity_;
    StepCount interval_ = 1024;
};

} // namespace ninefold
