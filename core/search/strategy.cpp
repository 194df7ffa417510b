#include "core/search/strategy.h"

#include "core/board/translatable.h"

#include <algorithm>

namespace ninefold {
namespace {

Strategy switches(std::string_view cells, std::string_view inference, bool rejects = false) {
    return {&*std::ranges::find(cellRules(), cells, &CellRule::name), digitOrders().data(),
            &*std::ranges::find(inferences(), inference, &Inference::name), rejects};
}

} // namespace

std::span<const Preset> presets() {
    static const std::array table{
        // The usual solutions to Nowcoder HJ44 and to Baekjoon 2580.
        Preset{"textbook", QT_TRANSLATE_NOOP("Strategy", "Try 1 to 9 in order"),
               QT_TRANSLATE_NOOP("Strategy", "Fills cells from the top left. When nothing fits, it "
                                             "takes its last digit back and tries the next."),
               switches("reading", "none", true), 1'500'000'000},
        Preset{"candidates", QT_TRANSLATE_NOOP("Strategy", "Try only what fits"),
               QT_TRANSLATE_NOOP("Strategy", "Fills cells from the top left, but first works out "
                                             "which digits fit each one."),
               switches("reading", "none"), 300'000'000},
        Preset{"forward", QT_TRANSLATE_NOOP("Strategy", "Check the neighbours"),
               QT_TRANSLATE_NOOP("Strategy",
                                 "Fills cells from the top left, and takes a digit back at "
                                 "once if it leaves another cell with nothing that fits."),
               switches("reading", "forward"), 60'000'000},
        Preset{"fewest", QT_TRANSLATE_NOOP("Strategy", "Tightest cell first"),
               QT_TRANSLATE_NOOP("Strategy", "Always takes the cell where the fewest digits fit, "
                                             "so a wrong guess shows up soon."),
               switches("fewest", "none"), 20'000'000},
        Preset{"propagate", QT_TRANSLATE_NOOP("Strategy", "Forced digits first"),
               QT_TRANSLATE_NOOP("Strategy", "Places every digit that has no alternative, and "
                                             "guesses only when there is none left."),
               switches("singles", "none"), 10'000'000},
        Preset{"arcs", QT_TRANSLATE_NOOP("Strategy", "Follow the consequences"),
               QT_TRANSLATE_NOOP("Strategy",
                                 "After each digit, a cell with one choice left takes that choice "
                                 "from its neighbours, and so on. Courses call this AC-3."),
               switches("fewest", "ac3"), 10'000'000},
        Preset{"links", QT_TRANSLATE_NOOP("Strategy", "Dancing links"),
               QT_TRANSLATE_NOOP("Strategy",
                                 "Every cell needs a digit, and every row, column and box needs "
                                 "each digit. It always meets the need with the fewest ways left."),
               switches("cover", "none"), 10'000'000},
    };
    return table;
}

const Preset* Strategy::preset() const {
    const auto found = std::ranges::find(presets(), *this, &Preset::strategy);
    return found == presets().end() ? nullptr : &*found;
}

std::string Strategy::name() const {
    if (const Preset* named = preset()) {
        return std::string(named->name);
    }
    return std::string(cells->name)
        .append("/")
        .append(digits->name)
        .append("/")
        .append(inference->name);
}

bool Strategy::isPlain() const {
    return cells == cellRules().data() && digits->cost == nullptr && inference->infer == nullptr;
}

Strategy Strategy::with(const CellRule* newCells, const DigitOrder* newDigits,
                        const Inference* newInference) const {
    Strategy changed{newCells ? newCells : cells, newDigits ? newDigits : digits,
                     newInference ? newInference : inference};
    changed.rejects = rejects && changed.isPlain();
    return changed;
}

std::vector<Strategy> allStrategies() {
    std::vector<Strategy> all;
    for (const Preset& preset : presets()) {
        all.push_back(preset.strategy);
    }
    for (const CellRule& cells : cellRules()) {
        for (const DigitOrder& digits : digitOrders()) {
            for (const Inference& inference : inferences()) {
                if (const Strategy each{&cells, &digits, &inference}; each.preset() == nullptr) {
                    all.push_back(each);
                }
            }
        }
    }
    return all;
}

std::optional<Strategy> strategyNamed(std::string_view name) {
    const std::vector<Strategy> all = allStrategies();
    const auto found = std::ranges::find(all, name, &Strategy::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Strategy strategies::textbook() {
    return switches("reading", "none", true);
}

Strategy strategies::candidates() {
    return switches("reading", "none");
}

Strategy strategies::fewest() {
    return switches("fewest", "none");
}

} // namespace ninefold
