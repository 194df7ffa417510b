#pragma once

#include "core/board/grid.h"

#include <random>

namespace ninefold {

/// Seeded choices that are the same on every platform. Scripts rely on what a seed gives, so any
/// change to their order is a break.
class RandomGrids {
public:
    RandomGrids(std::uint64_t seed, std::uint64_t index);

    std::size_t below(std::size_t bound) { return engine_() % bound; }

    // The standard fixes the engine's numbers, but not what std::shuffle makes of them.
    template <typename Items>
    Items shuffled(Items items) {
        for (std::size_t size = items.size(); size > 1; --size) {
            std::swap(items[size - 1], items[below(size)]);
        }
        return items;
    }

    Grid solution();
    /// The same puzzle with other digits and its lines in another order. A pattern that a half turn
    /// leaves as it is stays so.
    Grid disguised(const Grid& clues);

private:
    std::array<int, unitSize> lineOrder();

    std::mt19937_64 engine_;
};

} // namespace ninefold
