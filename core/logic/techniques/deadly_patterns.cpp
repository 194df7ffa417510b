// The four types of conclusion that unique loops and graves share.

#include "core/logic/techniques/deadly_patterns.h"

#include <algorithm>

namespace ninefold::techniques {

namespace {

class EscapeSearch {
public:
    using Kind = reason::Escape::Kind;

    EscapeSearch(const CandidateGrid& grid, const DeadlyPattern& deadly, Findings& found)
        : found_(&found), grid_(&grid), trap_(&deadly) {
        for (const auto [cell, digit] : deadly.ways) {
            exits_.insert(cell);
            extras_.insert(digit);
        }
    }

    void run() {
        if (exits_.size() == 1) {
            offer(Kind::OneCell, trap_->oneCellRating, {},
                  candidatesIn(*grid_, exits_, DigitSet::all() - extras_));
            return;
        }
        if (extras_.size() == 1) {
            offer(Kind::OneDigit, trap_->rating, {},
                  candidatesIn(*grid_, commonPeers(exits_), extras_));
        }
        for (const Unit unit : scanOrder) {
            if (setOf(unit).contains(exits_)) {
                trySubsets(unit);
                tryLockedDigit(unit);
            }
        }
    }

private:
    void trySubsets(Unit unit) {
        if (extras_.size() < 2) {
            return;
        }
        const int empty = (grid_->emptyCells() & setOf(unit)).size();
        const bool isLoop = !trap_->swapping.empty();
        for (int size = 2; size < empty; ++size) {
            if (!isLoop || 2 * size <= empty) {
                tryNakedSet(unit, size);
            }
            if (isLoop && 2 * size < empty) {
                tryHiddenSet(unit, size);
            }
        }
    }

    void tryNakedSet(Unit unit, int size) {
        const CellSet others = (grid_->emptyCells() & setOf(unit)) - exits_;
        anyCover(
            others, size - 1, extras_, size, [&](Cell cell) { return (*grid_)[cell]; },
            [&](CellSet cells, DigitSet digits) {
                offer(Kind::Subset, Rating(trap_->rating.tenths() + size - 1),
                      {unit, cells, digits}, candidatesIn(*grid_, others - cells, digits));
                return false;
            });
    }

    // The two exits have room for only one of the swapping digits, and for no other of the set.
    void tryHiddenSet(Unit unit, int size) {
        const auto placesOutside = [&](Digit digit) {
            return grid_->placesOf(digit, unit) - exits_;
        };
        CellSet needed;
        for (const Digit digit : trap_->swapping) {
            needed |= placesOutside(digit);
        }
        anyCover(grid_->digitCountsOf(unit).present - trap_->swapping - extras_, size - 2, needed,
                 size - 1, placesOutside, [&](DigitSet more, CellSet cells) {
                     const DigitSet digits = more | trap_->swapping;
                     offer(Kind::Subset, Rating(trap_->rating.tenths() + size - 2),
                           {unit, cells, digits, true},
                           candidatesIn(*grid_, cells, DigitSet::all() - digits));
                     return false;
                 });
    }

    void tryLockedDigit(Unit unit) {
        if (exits_.size() != 2) {
            return;
        }
        for (const Digit digit : grid_->digitsOf(exits_) - extras_) {
            if (grid_->placesOf(digit, unit) == exits_) {
                std::vector<Candidate> remove =
                    candidatesIn(*grid_, exits_, DigitSet::all() - DigitSet(digit));
                std::erase_if(remove, [&](Candidate candidate) {
                    return std::ranges::count(trap_->ways, candidate) > 0;
                });
                offer(Kind::LockedDigit, trap_->rating, {unit, exits_, DigitSet(digit), true},
                      std::move(remove));
            }
        }
    }

    void offer(Kind kind, Rating rating, const reason::Subset& subset,
               std::vector<Candidate> remove) {
        if (!remove.empty()) {
            found_->offer({trap_->name,
                           rating,
                           reason::Escape{trap_->cells, trap_->swapping, trap_->ways, kind, subset},
                           {},
                           std::move(remove)},
                          static_cast<int>(kind));
        }
    }

    Findings* found_;
    const CandidateGrid* grid_;
    const DeadlyPattern* trap_;
    CellSet exits_;
    DigitSet extras_;
};

} // namespace

void findEscapes(const CandidateGrid& grid, const DeadlyPattern& deadly, Findings& found) {
    if (!deadly.ways.empty()) {
        EscapeSearch(grid, deadly, found).run();
    }
}

} // namespace ninefold::techniques
