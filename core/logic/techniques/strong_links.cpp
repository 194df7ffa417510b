// Short chains on one digit, whose claims may cover several cells.

#include "core/logic/techniques/table.h"

#include <algorithm>
#include <span>

namespace ninefold::techniques {

namespace {

/// A unit's places for a digit, split in two.
struct Split {
    Unit unit;
    CellSet from;
    CellSet to;
    CellSet seeingFrom = commonPeers(from);
    CellSet seeingTo = commonPeers(to);
    bool isGrouped = (from | to).size() > 2;
};

void addSplits(Unit unit, CellSet places, std::vector<Split>& splits) {
    const auto split = [&](CellSet from) { splits.push_back({unit, from, places - from}); };
    const auto splitBothWays = [&](CellSet part) {
        split(part);
        split(places - part);
    };
    if (places.size() == 2) {
        splitBothWays(CellSet(places.first()));
    } else if (unit.kind() != UnitKind::Box) {
        const auto boxOfFirst = [](CellSet cells) {
            return setOf(Unit(UnitKind::Box, cells.first().box()));
        };
        const CellSet rest = places - boxOfFirst(places);
        if (!rest.empty() && boxOfFirst(rest).contains(rest)) {
            splitBothWays(rest);
        }
    } else {
        for (const Cell centre : cellsOf(unit)) {
            const CellSet offRow = places - setOf(Unit(UnitKind::Row, centre.row()));
            const CellSet offColumn = places - setOf(Unit(UnitKind::Column, centre.column()));
            if (!offRow.empty() && !offColumn.empty() && !offRow.meets(offColumn)) {
                // The centre, if it is a place, may go with either arm.
                split(places - offRow);
                split(places - offColumn);
            }
        }
    }
}

struct Variety {
    const char* name;
    Rating rating;
};

struct Varieties {
    Variety parallel;
    Variety crossing;
    Variety withBox;
    Variety grouped;

    const Variety& of(std::span<const Split* const> chain) const {
        const auto inKind = [&](UnitKind kind) {
            return std::ranges::count(chain, kind,
                                      [](const Split* split) { return split->unit.kind(); });
        };
        if (std::ranges::any_of(chain, &Split::isGrouped)) {
            return grouped;
        }
        if (inKind(UnitKind::Box) > 0) {
            return withBox;
        }
        return inKind(UnitKind::Row) > 0 && inKind(UnitKind::Column) > 0 ? crossing : parallel;
    }
};

class LinkSearch {
public:
    LinkSearch(const CandidateGrid& grid, Findings& found, std::size_t length,
               const Varieties& varieties)
        : grid_(&grid), found_(&found), length_(length), varieties_(varieties) {}

    void run() {
        for (const Digit digit : allDigits) {
            digit_ = digit;
            splits_.clear();
            for (const Unit unit : allUnits) {
                if (const CellSet places = grid_->placesOf(digit, unit); places.size() >= 2) {
                    addSplits(unit, places, splits_);
                }
            }
            extend(CellSet::all(), {});
        }
    }

private:
    void extend(CellSet excluded, CellSet used) {
        for (const Split& split : splits_) {
            const CellSet cells = split.from | split.to;
            if (!excluded.contains(split.from) || used.meets(cells)) {
                continue;
            }
            chain_.push_back(&split);
            if (chain_.size() < length_) {
                extend(split.seeingTo, used | cells);
            } else {
                conclude(grid_->placesOf(digit_) & chain_.front()->seeingFrom &
                         (split.seeingTo - used - cells));
            }
            chain_.pop_back();
        }
    }

    void conclude(CellSet ruledOut) {
        const auto inBox = [](const Split* split) { return split->unit.kind() == UnitKind::Box; };
        if (ruledOut.empty() || (length_ == 2 && std::ranges::all_of(chain_, inBox))) {
            return;
        }
        reason::Chain chain;
        for (const Split* split : chain_) {
            chain.links.push_back({{split->from, digit_}, {split->to, digit_}, split->unit});
        }
        const Variety& variety = varieties_.of(chain_);
        found_->offer({variety.name,
                       variety.rating,
                       std::move(chain),
                       {},
                       candidatesIn(*grid_, ruledOut, DigitSet(digit_))});
    }

    const CandidateGrid* grid_;
    Findings* found_;
    std::size_t length_;
    Varieties varieties_;
    Digit digit_;
    std::vector<Split> splits_;
    std::vector<const Split*> chain_;
};

} // namespace

void twoStrongLinks(const CandidateGrid& grid, Findings& found) {
    LinkSearch(
        grid, found, 2,
        {.parallel = {QT_TRANSLATE_NOOP("Technique", "Skyscraper"), Rating(40)},
         .crossing = {QT_TRANSLATE_NOOP("Technique", "Two-string kite"), Rating(41)},
         .withBox = {QT_TRANSLATE_NOOP("Technique", "Turbot fish"), Rating(42)},
         .grouped = {QT_TRANSLATE_NOOP("Technique", "Two grouped strong links"), Rating(43)}})
        .run();
}

void threeStrongLinks(const CandidateGrid& grid, Findings& found) {
    const char* const name = QT_TRANSLATE_NOOP("Technique", "Three strong links");
    LinkSearch(
        grid, found, 3,
        {.parallel = {name, Rating(54)},
         .crossing = {name, Rating(56)},
         .withBox = {name, Rating(55)},
         .grouped = {QT_TRANSLATE_NOOP("Technique", "Three grouped strong links"), Rating(57)}})
        .run();
}

} // namespace ninefold::techniques
