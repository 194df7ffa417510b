#include "core/logic/rating.h"

#include <algorithm>

namespace ninefold {

std::string_view nameOf(Level level) {
    static constexpr std::array<std::string_view, allLevels.size()> names{"easy", "medium", "hard",
                                                                          "expert"};
    return names[static_cast<std::size_t>(level)];
}

Level Rating::level() const {
    return *std::ranges::find_if(allLevels.rbegin(), allLevels.rend(),
                                 [this](Level level) { return *this >= lowestOf(level); });
}

std::string Rating::text() const {
    return std::to_string(tenths() / 10) + '.' + std::to_string(tenths() % 10) +
           (tenths_ >= openEnded ? "+" : "");
}

} // namespace ninefold
