#pragma once

// Types and helpers that the techniques share.

#include "core/board/translatable.h"
#include "core/logic/techniques/findings.h"

#include <algorithm>

namespace ninefold::techniques {

/// Boxes, columns, then rows: the order in which the scale scans.
inline constexpr auto scanOrder = [] {
    std::array<Unit, unitCount> units;
    for (int i = 0; i < unitCount; ++i) {
        units[i] = Unit((2 - i / unitSize) * unitSize + i % unitSize);
    }
    return units;
}();

/// A set of candidates, by digit.
class CandidateSet {
public:
    CellSet& operator[](Digit digit) { return cells_[digit.value() - 1]; }
    CellSet operator[](Digit digit) const { return cells_[digit.value() - 1]; }
    bool contains(Candidate candidate) const {
        return (*this)[candidate.digit].contains(candidate.cell);
    }
    /// Says whether the candidate is new.
    bool insert(Candidate candidate) {
        const bool isNew = !contains(candidate);
        (*this)[candidate.digit].insert(candidate.cell);
        return isNew;
    }

private:
    std::array<CellSet, unitSize> cells_{};
};

/// The tenths that a chain of so many nodes adds to its rating.
constexpr int lengthBonus(int nodes) {
    int tenths = 0;
    // The thresholds run 4, 6, 8, 12, 16, 24 and so on.
    for (int threshold = 4; nodes - 2 > threshold;
         threshold += threshold % 3 == 0 ? threshold / 3 : threshold / 2) {
        ++tenths;
    }
    return tenths;
}

/// Those of the digits that are candidates in those cells, in reading order.
std::vector<Candidate> candidatesIn(const CandidateGrid& grid, CellSet cells, DigitSet digits);

/// For each of the digits, its candidates that see all its places among `cells`.
std::vector<Candidate> candidatesSeeing(const CandidateGrid& grid, CellSet cells, DigitSet digits);

/// Calls `visit(chosen, covered)` for each choice of `count` members whose sets, with `covered`,
/// make up exactly `size` elements, until it returns true. Says whether it did.
template <typename Members, typename Set, typename SetOf, typename Visit>
bool anyCover(Members members, int count, Set covered, int size, const SetOf& setOf,
              const Visit& visit, Members chosen = {}) {
    if (count == 0) {
        return covered.size() == size && visit(chosen, covered);
    }
    Members later = members;
    for (const auto member : members) {
        later.erase(member);
        const Set wider = covered | setOf(member);
        if (wider.size() <= size &&
            anyCover(later, count - 1, wider, size, setOf, visit, chosen | Members(member))) {
            return true;
        }
    }
    return false;
}

} // namespace ninefold::techniques
