#pragma once

#include "core/search/domains.h"

#include <span>
#include <string_view>

/// The three switches of a search. Each setting is a function and a row in heuristics.cpp. Texts
/// are English, and serve as keys for translation in the context "Strategy".
namespace ninefold {

struct Choice {
    Constraint constraint{};
    /// The numbers of its options.
    DigitSet options{};
    /// What broke a tie, for the explanation.
    int score = 0;
};

/// Which cell, or which digit of a unit, comes next.
struct CellRule {
    /// On the command line, and in the settings.
    std::string_view name;
    const char* title;
    /// There is an empty cell.
    Choice (*choose)(const Domains& domains);
    /// Why: %1 is the constraint, %2 its options and %3 the score.
    const char* reason;
    /// Pseudocode: the lines that choose, and the head of the loop.
    const char* code;
    const char* loopCode;
    /// It treats all 324 constraints alike.
    bool usesAllConstraints = false;
};

/// The order in which a call tries its options.
struct DigitOrder {
    std::string_view name;
    const char* title;
    /// The cheapest goes first, and equals keep their order. Null leaves them as they are.
    int (*cost)(const Domains& domains, Candidate option);
    /// Why: %1 is the options with their costs.
    const char* reason = nullptr;
    const char* code = nullptr;
};

/// What is worked out after a placement, before the next call.
struct Inference {
    std::string_view name;
    const char* title;
    /// May reduce the domains. To fail, it returns a cell whose domain is empty. Null never fails.
    std::optional<Cell> (*infer)(Domains& domains, std::optional<Cell> filled);
    /// Pseudocode: the test that guards the call.
    const char* code = nullptr;
    /// Its result is that of AC-3, which Propagation can go through arc by arc.
    bool revisesArcs = false;
};

/// The first of each is the plainest.
std::span<const CellRule> cellRules();
std::span<const DigitOrder> digitOrders();
std::span<const Inference> inferences();

template <typename Setting>
    requires requires(Setting setting) {
        setting.title;
        setting.code;
    }
std::string_view nameOf(const Setting& setting) {
    return setting.name;
}

} // namespace ninefold
