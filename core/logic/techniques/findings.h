#pragma once

#include "core/logic/deduction.h"

namespace ninefold::techniques {

using Found = std::optional<Deduction>;

/// Collects what a technique finds: its best deduction, or all of them.
class Findings {
public:
    enum class Keep : std::uint8_t { Best, All };

    /// With a `name`, deductions that have another are ignored.
    explicit Findings(Keep keep = Keep::Best, std::string_view name = {})
        : keep_(keep), name_(name) {}

    /// Ignores a deduction that makes no progress. The best has the lowest rating, then the lowest
    /// `cost`, and then came first. Says whether a technique that wants no better may stop.
    bool offer(Deduction deduction, int cost);
    /// Costs less, the more it removes.
    bool offer(Deduction deduction) {
        const int cost = -static_cast<int>(deduction.remove.size());
        return offer(std::move(deduction), cost);
    }
    bool wantsAll() const { return keep_ == Keep::All; }

    Found takeBest() { return kept_.empty() ? Found() : std::move(kept_.front().deduction); }
    /// The best first, and without those that conclude nothing more than the ones before them.
    std::vector<Deduction> takeAll();

private:
    struct Kept {
        std::pair<Rating, int> rank;
        Deduction deduction;
    };

    Keep keep_;
    std::string_view name_;
    std::vector<Kept> kept_;
};

} // namespace ninefold::techniques
