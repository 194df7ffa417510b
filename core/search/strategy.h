#pragma once

#include "core/search/heuristics.h"

#include <string>
#include <vector>

namespace ninefold {

struct Preset;

/// A way of backtracking: a setting of each of the three switches.
struct Strategy {
    const CellRule* cells;
    const DigitOrder* digits;
    const Inference* inference;
    /// It tries the digits that clash too, and takes a step to reject each.
    bool rejects = false;

    /// Null if it has no name of its own.
    const Preset* preset() const;
    /// The preset's, or else like "degree/lcv/ac3".
    std::string name() const;
    /// Each switch is at its first setting, so it never needs the domains of other cells.
    bool isPlain() const;
    /// With other settings for those that are not null. Only the textbook search rejects digits.
    Strategy with(const CellRule* newCells, const DigitOrder* newDigits,
                  const Inference* newInference) const;

    bool operator==(const Strategy&) const = default;
};

/// A strategy with a name. The texts are keys for translation, as in heuristics.h.
struct Preset {
    /// On the command line, in the settings, and of its programs in resources/code.
    std::string_view name;
    /// What it does, in a few words and in a sentence or two.
    const char* title;
    const char* method;
    Strategy strategy;
    /// About as many steps as it takes in a few seconds.
    std::int64_t lookAhead;
};

/// The plainest first.
std::span<const Preset> presets();
/// Those of the presets, and then all other settings of the switches.
std::vector<Strategy> allStrategies();
/// By Strategy::name().
std::optional<Strategy> strategyNamed(std::string_view name);

inline std::string_view nameOf(const Preset& preset) {
    return preset.name;
}

/// The presets that the code itself uses.
namespace strategies {
Strategy textbook();
Strategy candidates();
Strategy fewest();
} // namespace strategies

} // namespace ninefold
