#include "core/search/timeline.h"

#include <algorithm>

namespace ninefold {
namespace {

// Even, so that the copy that finds memory full falls on the doubled interval.
std::size_t copiesThatFit(std::size_t memoryCap) {
    const std::size_t room = memoryCap - std::min(memoryCap, sizeof(Timeline));
    return std::max<std::size_t>(room / sizeof(Search) / 2, 1) * 2;
}

} // namespace

Timeline::Timeline(const Search& start, std::size_t memoryCap)
    : frontier_(start), capacity_(copiesThatFit(memoryCap)) {
    // Growing by reallocation would pass the cap. Pages that stay untouched cost nothing.
    copies_.reserve(capacity_);
    copies_.push_back(start);
}

void Timeline::extend(StepCount count) {
    const StepCount last = frontier_.stepNumber() + std::min(count, endOfRun);
    while (frontier_.stepNumber() < last && !frontier_.isFinished()) {
        const StepCount nextCopy = copies_.back().stepNumber() + interval_;
        frontier_.advance(std::min(last, nextCopy) - frontier_.stepNumber());
        if (frontier_.stepNumber() == nextCopy) {
            if (copies_.size() == capacity_) {
                thinOut();
            }
            copies_.push_back(frontier_);
        }
    }
}

std::size_t Timeline::memoryUse() const {
    return sizeof(Timeline) + copies_.capacity() * sizeof(Search);
}

void Timeline::thinOut() {
    interval_ *= 2;
    std::erase_if(copies_,
                  [this](const Search& copy) { return copy.stepNumber() % interval_ != 0; });
}

} // namespace ninefold
