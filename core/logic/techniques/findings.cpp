#include "core/logic/techniques/findings.h"

#include "core/logic/techniques/helpers.h"

namespace ninefold::techniques {

bool Findings::offer(Deduction deduction, int cost) {
    if ((!deduction.place && deduction.remove.empty()) ||
        (!name_.empty() && name_ != deduction.technique)) {
        return false;
    }
    const std::pair rank(deduction.rating, cost);
    if (wantsAll() || kept_.empty()) {
        kept_.push_back({rank, std::move(deduction)});
    } else if (rank < kept_.front().rank) {
        kept_.front() = {rank, std::move(deduction)};
    }
    return !wantsAll();
}

std::vector<Deduction> Findings::takeAll() {
    std::ranges::stable_sort(kept_, {}, &Kept::rank);
    std::vector<Deduction> all;
    CandidateSet concluded;
    for (auto& [rank, deduction] : kept_) {
        bool isNew = deduction.place && concluded.insert(*deduction.place);
        for (const Candidate candidate : deduction.remove) {
            isNew = concluded.insert(candidate) || isNew;
        }
        if (isNew) {
            all.push_back(std::move(deduction));
        }
    }
    return all;
}

} // namespace ninefold::techniques
