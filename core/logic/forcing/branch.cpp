#include "core/logic/forcing/branch.h"

#include "core/logic/forcing/patterns.h"

namespace ninefold::forcing {
namespace {

std::array<Unit, 3> boxRowAndColumnOf(Cell cell) {
    const auto& [row, column, box] = unitsOf(cell);
    return {box, row, column};
}

std::uint16_t narrow(int value) {
    return static_cast<std::uint16_t>(value);
}

} // namespace

// False facts wait in line, while a true one is followed as soon as it is found.
Branch::Branch(const CandidateGrid& grid, Candidate supposed, bool isTrue, Rules rules)
    : grid_(&grid), rules_(rules), left_(grid) {
    facts_.reserve(rules == Rules::OneDigit ? 32 : 128);
    add({supposed, isTrue ? Kind::Suppose : Kind::SupposeNot});
    if (isTrue) {
        followTrue(0);
    }
    for (int next = 0; !hasClash_ && (next < std::ssize(facts_) || followPatterns()); ++next) {
        if (!facts_[next].isTrue()) {
            const auto first = static_cast<int>(facts_.size());
            followFalse(next);
            for (int place = first, end = static_cast<int>(facts_.size()); place < end; ++place) {
                followTrue(place);
            }
        }
    }
}

int Branch::sizeOf(int place) const {
    std::bitset<cellCount * unitSize + 1> used;
    return markAncestors(place, used);
}

std::vector<reason::Inference> Branch::proofOf(std::span<const int> ends) const {
    std::bitset<cellCount * unitSize + 1> used;
    for (const int end : ends) {
        markAncestors(end, used);
    }
    std::vector<reason::Inference> lines;
    for (int place = 0; place < std::ssize(facts_); ++place) {
        const Fact& fact = facts_[place];
        if (!used[place] || (fact.kind == Kind::Clashes && std::ranges::count(ends, place) == 0)) {
            continue;
        }
        reason::Inference& line = lines.emplace_back(reason::Inference{fact.kind, fact.candidate});
        if (fact.kind == Kind::OnlyPlace) {
            line.unit = Unit(fact.cause);
        } else if (fact.kind == Kind::Clashes) {
            line.pattern.cells = CellSet(facts_[fact.cause].candidate.cell);
        } else if (fact.kind == Kind::ByPattern) {
            line.pattern = patterns_[fact.cause];
        }
    }
    return lines;
}

void Branch::add(const Fact& fact) {
    if (hasClash_ || known(fact.isTrue()).contains(fact.candidate)) {
        return;
    }
    hasClash_ = known(!fact.isTrue()).contains(fact.candidate);
    if (!hasClash_) {
        known_[fact.isTrue() ? 1 : 0].insert(fact.candidate);
        places_[fact.candidate.cell][indexOf(fact.candidate)] =
            narrow(static_cast<int>(facts_.size()));
    }
    facts_.push_back(fact);
}

void Branch::followTrue(int place) {
    const auto [cell, digit] = facts_[place].candidate;
    const std::uint16_t depth = narrow(facts_[place].depth + 1);
    if (rules_ != Rules::OneDigit) {
        for (const Digit other : left_[cell] - DigitSet(digit)) {
            add({{cell, other}, Kind::Clashes, narrow(place), depth});
        }
    }
    for (const Unit unit : boxRowAndColumnOf(cell)) {
        for (const Cell peer : left_.placesOf(digit, unit).without(cell) - known(false)[digit]) {
            add({{peer, digit}, Kind::Clashes, narrow(place), depth});
        }
    }
}

void Branch::followFalse(int place) {
    const auto [cell, digit] = facts_[place].candidate;
    const std::uint16_t depth = narrow(facts_[place].depth + 1);
    if (const DigitSet others = left_[cell] - DigitSet(digit);
        rules_ != Rules::OneDigit && others.size() == 1) {
        add({{cell, others.lowest()}, Kind::OnlyDigit, 0, depth});
    }
    const CellSet elsewhere = left_.placesOf(digit).without(cell);
    for (const Unit unit : boxRowAndColumnOf(cell)) {
        if (const CellSet others = elsewhere & setOf(unit); others.hasOne()) {
            add({{others.first(), digit}, Kind::OnlyPlace, narrow(unit.index()), depth});
        }
    }
    if (rules_ != Rules::Static) {
        left_.remove({cell, digit});
    }
}

bool Branch::followPatterns() {
    const std::size_t before = facts_.size();
    if (rules_ == Rules::DynamicPlus) {
        for (const Instance& instance : findPatterns(*grid_, left_)) {
            for (const Candidate removed : instance.remove) {
                add({removed, Kind::ByPattern, narrow(static_cast<int>(patterns_.size()))});
            }
            patterns_.push_back(instance.pattern);
        }
    }
    return facts_.size() > before;
}

int Branch::markAncestors(int place, std::bitset<cellCount * unitSize + 1>& used) const {
    if (used[place]) {
        return 0;
    }
    used.set(place);
    const Fact& fact = facts_[place];
    const auto [cell, digit] = fact.candidate;
    int count = 1;
    const auto markFalse = [&](CellSet cells, DigitSet digits) {
        for (const Cell other : cells) {
            for (const Digit each : (*grid_)[other] & digits) {
                count += markAncestors(placeOf({other, each}), used);
            }
        }
    };
    if (fact.kind == Kind::Clashes) {
        count += markAncestors(fact.cause, used);
    } else if (fact.kind == Kind::OnlyDigit) {
        markFalse(CellSet(cell), DigitSet::all() - DigitSet(digit));
    } else if (fact.kind == Kind::OnlyPlace) {
        markFalse(grid_->placesOf(digit, Unit(fact.cause)).without(cell), DigitSet(digit));
    } else if (fact.kind == Kind::ByPattern) {
        markFalse(patterns_[fact.cause].clearedCells, patterns_[fact.cause].clearedDigits);
    }
    return count;
}

} // namespace ninefold::forcing
