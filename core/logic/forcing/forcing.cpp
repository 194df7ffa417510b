#include "core/logic/forcing/forcing.h"

#include "core/logic/forcing/branch.h"

#include <deque>
#include <limits>

namespace ninefold {
namespace {

using forcing::Branch;
using forcing::Rules;
using ProofKind = reason::Forcing::Kind;

struct Stage {
    Rules rules;
    int tenths;
    /// By the kind of proof.
    std::array<const char*, 4> names;
};

constexpr const char* dynamicPlus = QT_TRANSLATE_NOOP("Technique", "Dynamic forcing chain plus");

constexpr std::array stages{
    Stage{Rules::OneDigit, 75, {"", "", "", QT_TRANSLATE_NOOP("Technique", "Nishio")}},
    Stage{Rules::Static,
          80,
          {"", QT_TRANSLATE_NOOP("Technique", "Cell forcing chain"),
           QT_TRANSLATE_NOOP("Technique", "Unit forcing chain"), ""}},
    Stage{Rules::Dynamic,
          85,
          {QT_TRANSLATE_NOOP("Technique", "Dynamic double chain"),
           QT_TRANSLATE_NOOP("Technique", "Dynamic cell chain"),
           QT_TRANSLATE_NOOP("Technique", "Dynamic unit chain"),
           QT_TRANSLATE_NOOP("Technique", "Dynamic contradiction")}},
    Stage{Rules::DynamicPlus, 90, {dynamicPlus, dynamicPlus, dynamicPlus, dynamicPlus}},
};

/// Looks at every proof of one stage. A proof's complexity is the sum of its ends' sizes.
class ForcingSearch {
public:
    ForcingSearch(const CandidateGrid& grid, const Stage& stage) : grid_(&grid), stage_(&stage) {}

    std::optional<Deduction> run(const std::stop_token& stop) {
        for (const Cell cell : grid_->emptyCells()) {
            if (stop.stop_requested()) {
                return std::nullopt;
            }
            if (stage_->rules != Rules::Static || (*grid_)[cell].size() > 2) {
                searchFrom(cell);
            }
        }
        return std::move(best_);
    }

private:
    using Branches = std::vector<const Branch*>;
    using Cost = std::pair<int, ProofKind>;

    void searchFrom(Cell cell) {
        Branches ofCell;
        for (const Digit digit : (*grid_)[cell]) {
            const Branch& asTrue = *ofCell.emplace_back(&branchOf({cell, digit}));
            if (stage_->rules != Rules::Static) {
                const Branch asFalse(*grid_, {cell, digit}, false, stage_->rules);
                offerClash(asTrue);
                offerClash(asFalse);
                if (stage_->rules != Rules::OneDigit && (*grid_)[cell].size() > 2) {
                    offerCommon({&asTrue, &asFalse}, ProofKind::Double);
                }
            }
            if (stage_->rules != Rules::OneDigit) {
                searchUnitsOf({cell, digit});
            }
        }
        if (stage_->rules != Rules::OneDigit) {
            offerCommon(ofCell, ProofKind::Cell);
        }
    }

    void searchUnitsOf(Candidate first) {
        const auto& [row, column, box] = unitsOf(first.cell);
        for (const Unit unit : {box, row, column}) {
            if (const CellSet places = grid_->placesOf(first.digit, unit);
                places.first() == first.cell) {
                Branches ofUnit;
                for (const Cell place : places) {
                    ofUnit.push_back(&branchOf({place, first.digit}));
                }
                offerCommon(ofUnit, ProofKind::Unit, unit);
            }
        }
    }

    /// Each candidate is supposed true once, though up to five proofs use it.
    const Branch& branchOf(Candidate supposed) {
        const Branch*& known = known_[supposed.cell][supposed.digit.value() - 1];
        if (known == nullptr) {
            known = &branches_.emplace_back(*grid_, supposed, true, stage_->rules);
        }
        return *known;
    }

    void offerClash(const Branch& branch) {
        if (!branch.hasClash()) {
            return;
        }
        const std::array ends{branch.placeOf(branch.facts().back().candidate),
                              static_cast<int>(branch.facts().size()) - 1};
        if (const Cost cost{branch.sizeOf(ends[0]) + branch.sizeOf(ends[1]), ProofKind::Refutation};
            cost < bestCost_) {
            const Branch::Fact& supposed = branch.facts().front();
            keep(cost, {cost.second, branch.proofOf(ends)}, supposed.candidate, !supposed.isTrue());
        }
    }

    void offerCommon(const Branches& branches, ProofKind kind, Unit unit = {}) {
        for (const bool isTrue : {true, false}) {
            techniques::CandidateSet common = branches.front()->known(isTrue);
            CellSet any;
            for (const Digit digit : allDigits) {
                for (const Branch* branch : branches) {
                    common[digit] &= branch->known(isTrue)[digit];
                }
                any |= common[digit];
            }
            if (any.empty()) {
                continue;
            }
            for (const Branch::Fact& fact : branches.front()->facts()) {
                if (fact.isTrue() == isTrue && common.contains(fact.candidate)) {
                    offerEnd(branches, fact, {kind, {}, unit});
                }
            }
        }
    }

    void offerEnd(const Branches& branches, const Branch::Fact& end, reason::Forcing why) {
        Cost least{0, why.kind};
        for (const Branch* branch : branches) {
            least.first += branch->facts()[branch->placeOf(end.candidate)].depth;
        }
        if (least >= bestCost_) {
            return;
        }
        Cost cost{0, why.kind};
        for (const Branch* branch : branches) {
            cost.first += branch->sizeOf(branch->placeOf(end.candidate));
        }
        if (cost < bestCost_) {
            for (const Branch* branch : branches) {
                std::ranges::copy(branch->proofOf(std::array{branch->placeOf(end.candidate)}),
                                  std::back_inserter(why.proof));
            }
            keep(cost, std::move(why), end.candidate, end.isTrue());
        }
    }

    void keep(Cost cost, reason::Forcing why, Candidate proven, bool isTrue) {
        bestCost_ = cost;
        best_ = {stage_->names[static_cast<std::size_t>(cost.second)],
                 Rating(stage_->tenths + techniques::lengthBonus(cost.first)), std::move(why)};
        if (isTrue) {
            best_->place = proven;
        } else {
            best_->remove = {proven};
        }
    }

    const CandidateGrid* grid_;
    const Stage* stage_;
    std::deque<Branch> branches_;
    CellMap<std::array<const Branch*, unitSize>> known_;
    std::optional<Deduction> best_;
    Cost bestCost_{std::numeric_limits<int>::max(), {}};
};

} // namespace

std::optional<Deduction> findForcingChain(const CandidateGrid& grid, const std::stop_token& stop) {
    for (const Stage& stage : stages) {
        if (auto deduction = ForcingSearch(grid, stage).run(stop)) {
            return deduction;
        }
    }
    return std::nullopt;
}

} // namespace ninefold
