#include "core/search/strategy.h"

#include "core/board/census.h"

#include <algorithm>

namespace ninefold {
namespace {

Choice fewestCandidates(const Position& position) {
    Choice best;
    int fewest = unitSize + 1;
    for (const Cell cell : allCells) {
        if (position.grid()[cell]) {
            continue;
        }
        const DigitSet digits = position.fitting(cell);
        if (digits.size() < fewest) {
            fewest = digits.size();
            best = {digits, cell};
            if (fewest == 0) {
                break;
            }
        }
    }
    return best;
}

std::optional<Choice> firstNakedSingle(const CellMap<DigitSet>& candidates) {
    for (const Cell cell : allCells) {
        if (candidates[cell].size() == 1) {
            return Choice{candidates[cell], cell};
        }
    }
    return std::nullopt;
}

std::optional<Choice> firstHiddenSingle(const CellMap<DigitSet>& candidates) {
    for (const Unit unit : allUnits) {
        if (const DigitSet once = censusOf(candidates, unit).once; !once.empty()) {
            const Digit digit = once.lowest();
            const Cell home = *std::ranges::find_if(
                cellsOf(unit), [&](Cell cell) { return candidates[cell].contains(digit); });
            return Choice{DigitSet(digit), home, unit};
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view nameOf(Strategy strategy) {
    static constexpr std::array names{"textbook", "candidates", "fewest", "propagate"};
    return names[static_cast<std::size_t>(strategy)];
}

Choice chooseByCandidates(Strategy strategy, const Position& position) {
    if (strategy == Strategy::Propagate) {
        const CellMap<DigitSet> candidates = position.candidates();
        if (const auto single = firstNakedSingle(candidates)) {
            return *single;
        }
        if (const auto single = firstHiddenSingle(candidates)) {
            return *single;
        }
    }
    return fewestCandidates(position);
}

} // namespace ninefold
