// Chains and loops of any length, found breadth-first. A true candidate makes its rivals false, and
// a false one makes its strong partners true.

#include "core/logic/techniques/table.h"

#include <algorithm>
#include <limits>

namespace ninefold::techniques {

namespace {

struct ChainMode {
    /// Which strong links count: a digit's two places in a unit, a cell's two candidates.
    bool throughUnits;
    bool throughCells;
    const char* loopName;
    int loopTenths;
    /// Null where open chains are not searched.
    const char* chainName;
    int chainTenths;
};

constexpr std::array chainModes{
    ChainMode{true, false, QT_TRANSLATE_NOOP("Technique", "X-cycle"), 65,
              QT_TRANSLATE_NOOP("Technique", "X-chain"), 66},
    ChainMode{false, true, QT_TRANSLATE_NOOP("Technique", "XY-cycle"), 65, nullptr, 0},
    ChainMode{true, true, QT_TRANSLATE_NOOP("Technique", "Mixed cycle"), 70,
              QT_TRANSLATE_NOOP("Technique", "Mixed chain"), 70},
};

/// What a chain costs: its rating in tenths, then its nodes.
using Cost = std::pair<int, int>;

Cost costOf(int tenths, int nodes) {
    return {tenths + lengthBonus(nodes), nodes};
}

class ChainSearch {
public:
    explicit ChainSearch(const CandidateGrid& grid) : grid_(&grid) {}

    Found run() {
        const std::vector<Candidate> starts = candidatesIn(*grid_, CellSet::all(), DigitSet::all());
        for (const ChainMode& mode : chainModes) {
            mode_ = mode;
            linked_ = {};
            for (const Candidate candidate : starts) {
                forEachPartner(candidate,
                               [&](Candidate, std::optional<Unit>) { linked_.insert(candidate); });
            }
            for (const Candidate start : starts) {
                searchFrom(start, true);
                if (mode.chainName && linked_.contains(start)) {
                    searchFrom(start, false);
                }
            }
        }
        return std::move(best_);
    }

private:
    /// A strong link as it was reached: `off` is false, so `on` is true.
    struct Hop {
        Candidate off;
        Candidate on;
        std::optional<Unit> unit;
        int previous;
        int length;
    };

    template <typename Visit>
    void forEachPartner(Candidate candidate, const Visit& visit) const {
        const auto [cell, digit] = candidate;
        if (mode_.throughCells && (*grid_)[cell].size() == 2) {
            visit({cell, ((*grid_)[cell] - DigitSet(digit)).lowest()}, std::nullopt);
        }
        if (mode_.throughUnits) {
            const auto& [row, column, box] = unitsOf(cell);
            for (const Unit unit : {box, row, column}) {
                const CellSet others = grid_->placesOf(digit, unit).without(cell);
                if (others.hasOne()) {
                    visit({others.first(), digit}, unit);
                }
            }
        }
    }

    bool allowsCellRivals() const { return mode_.throughCells && mode_.throughUnits; }

    bool areRivals(Candidate first, Candidate second) const {
        return first.digit == second.digit ? peersOf(first.cell).contains(second.cell)
                                           : allowsCellRivals() && first.cell == second.cell;
    }

    void searchFrom(Candidate start, bool isTrue) {
        start_ = start;
        startsTrue_ = isTrue;
        hops_.clear();
        seenOff_ = {};
        seenOn_ = {};
        if (isTrue) {
            seenOn_.insert(start);
            spread(start, -1, 1);
        } else {
            cross(start, -1, 1);
        }
        // Hops are added on the way.
        for (int i = 0; i < std::ssize(hops_); ++i) {
            const Hop hop = hops_[i];
            if (costOf(mode_.loopTenths, 2 * (hop.length + 1)) >= bestCost_) {
                break;
            }
            if (isTrue && mode_.chainName && areRivals(hop.on, start)) {
                offerChain(hop);
            }
            spread(hop.on, i, hop.length + 1);
        }
    }

    void spread(Candidate on, int previous, int length) {
        if (allowsCellRivals()) {
            for (const Digit digit : (*grid_)[on.cell] - DigitSet(on.digit)) {
                if ((linked_[digit] - seenOff_[digit]).contains(on.cell)) {
                    cross({on.cell, digit}, previous, length);
                }
            }
        }
        for (const Cell cell : (linked_[on.digit] - seenOff_[on.digit]) & peersOf(on.cell)) {
            cross({cell, on.digit}, previous, length);
        }
    }

    void cross(Candidate off, int previous, int length) {
        bool returnsTooSoon = false;
        forEachPartner(off, [&](Candidate on, std::optional<Unit> unit) {
            const Hop hop{off, on, unit, previous, length};
            if (on != start_) {
                if (seenOn_.insert(on)) {
                    hops_.push_back(hop);
                }
            } else if (!startsTrue_) {
                offerChain(hop);
            } else {
                returnsTooSoon = true;
                offerLoop(hop);
            }
        });
        // The start's own partner is its rival too, and must stay open to close a loop later.
        if (!returnsTooSoon) {
            seenOff_.insert(off);
        }
    }

    reason::Chain chainTo(const Hop& last) const {
        reason::Chain chain;
        for (const Hop* hop = &last; hop;
             hop = hop->previous < 0 ? nullptr : &hops_[hop->previous]) {
            chain.links.push_back({{CellSet(hop->off.cell), hop->off.digit},
                                   {CellSet(hop->on.cell), hop->on.digit},
                                   hop->unit});
        }
        std::ranges::reverse(chain.links);
        return chain;
    }

    void offerChain(const Hop& last) {
        const Cost cost = costOf(mode_.chainTenths, 2 * last.length + (startsTrue_ ? 2 : 0));
        if (cost < bestCost_) {
            bestCost_ = cost;
            best_ = {mode_.chainName, Rating(cost.first), chainTo(last)};
            if (startsTrue_) {
                best_->remove = {start_};
            } else {
                best_->place = start_;
            }
        }
    }

    void offerLoop(const Hop& last) {
        const Cost cost = costOf(mode_.loopTenths, 2 * last.length);
        if (last.length < 2 || cost >= bestCost_) {
            return;
        }
        CellSet inside;
        CandidateSet seenByStarts;
        CandidateSet seenByEnds;
        for (const Hop* hop = &last; hop;
             hop = hop->previous < 0 ? nullptr : &hops_[hop->previous]) {
            inside |= CellSet(hop->off.cell) | CellSet(hop->on.cell);
            seenByStarts[hop->off.digit] |= peersOf(hop->off.cell);
            seenByEnds[hop->on.digit] |= peersOf(hop->on.cell);
        }
        std::vector<Candidate> remove;
        for (const Digit digit : allDigits) {
            for (const Cell cell :
                 (grid_->placesOf(digit) & seenByStarts[digit] & seenByEnds[digit]) - inside) {
                remove.push_back({cell, digit});
            }
        }
        if (!remove.empty()) {
            std::ranges::sort(remove);
            bestCost_ = cost;
            best_ = {mode_.loopName,
                     Rating(cost.first),
                     reason::Chain{chainTo(last).links, true},
                     {},
                     std::move(remove)};
        }
    }

    const CandidateGrid* grid_;
    ChainMode mode_{};
    /// The candidates that have a strong partner.
    CandidateSet linked_;
    Candidate start_;
    bool startsTrue_ = true;
    std::vector<Hop> hops_;
    CandidateSet seenOff_;
    CandidateSet seenOn_;
    Found best_;
    Cost bestCost_{std::numeric_limits<int>::max(), 0};
};

} // namespace

void chain(const CandidateGrid& grid, Findings& found) {
    if (Found deduction = ChainSearch(grid).run()) {
        found.offer(std::move(*deduction));
    }
}

} // namespace ninefold::techniques
