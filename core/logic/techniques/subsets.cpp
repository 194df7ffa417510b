// N cells of a unit and N digits that belong to each other.

#include "core/logic/techniques/table.h"

namespace ninefold::techniques {

namespace {

void findNaked(const CandidateGrid& grid, Findings& found, int size, const char* name,
               Rating rating) {
    for (const Unit unit : scanOrder) {
        const CellSet empty = grid.emptyCells() & setOf(unit);
        // A larger set has a smaller hidden one as its complement.
        if ((empty.size() >= 2 * size || found.wantsAll()) &&
            anyCover(
                empty, size, DigitSet(), size, [&](Cell cell) { return grid[cell]; },
                [&](CellSet cells, DigitSet digits) {
                    return found.offer({name,
                                        rating,
                                        reason::Subset{unit, cells, digits},
                                        {},
                                        candidatesIn(grid, empty - cells, digits)});
                })) {
            return;
        }
    }
}

/// Until `conclude` returns true.
template <typename Conclude>
void findHiddenSets(const CandidateGrid& grid, int size, const Conclude& conclude) {
    for (const Unit unit : scanOrder) {
        const auto [present, once] = grid.digitCountsOf(unit);
        if (present.size() > size &&
            anyCover(
                present - once, size, CellSet(), size,
                [&](Digit digit) { return grid.placesOf(digit, unit); },
                [&](DigitSet digits, CellSet cells) {
                    return conclude(reason::Subset{unit, cells, digits, true});
                })) {
            return;
        }
    }
}

void findHidden(const CandidateGrid& grid, Findings& found, int size, const char* name,
                Rating rating) {
    findHiddenSets(grid, size, [&](const reason::Subset& set) {
        return found.offer(
            {name, rating, set, {}, candidatesIn(grid, set.cells, DigitSet::all() - set.digits)});
    });
}

void findDirectHidden(const CandidateGrid& grid, Findings& found, int size, const char* name,
                      Rating rating) {
    findHiddenSets(grid, size, [&](const reason::Subset& set) {
        for (const Digit digit : grid.digitsOf(set.cells) - set.digits) {
            const CellSet left = grid.placesOf(digit, set.unit) - set.cells;
            if (left.hasOne() && found.offer({name, rating, set, Candidate{left.first(), digit}})) {
                return true;
            }
        }
        return false;
    });
}

} // namespace

void directHiddenPair(const CandidateGrid& grid, Findings& found) {
    findDirectHidden(grid, found, 2, QT_TRANSLATE_NOOP("Technique", "Direct hidden pair"),
                     Rating(20));
}

void directHiddenTriple(const CandidateGrid& grid, Findings& found) {
    findDirectHidden(grid, found, 3, QT_TRANSLATE_NOOP("Technique", "Direct hidden triple"),
                     Rating(25));
}

void nakedPair(const CandidateGrid& grid, Findings& found) {
    findNaked(grid, found, 2, QT_TRANSLATE_NOOP("Technique", "Naked pair"), Rating(30));
}

void nakedTriple(const CandidateGrid& grid, Findings& found) {
    findNaked(grid, found, 3, QT_TRANSLATE_NOOP("Technique", "Naked triple"), Rating(36));
}

void nakedQuad(const CandidateGrid& grid, Findings& found) {
    findNaked(grid, found, 4, QT_TRANSLATE_NOOP("Technique", "Naked quad"), Rating(50));
}

void hiddenPair(const CandidateGrid& grid, Findings& found) {
    findHidden(grid, found, 2, QT_TRANSLATE_NOOP("Technique", "Hidden pair"), Rating(34));
}

void hiddenTriple(const CandidateGrid& grid, Findings& found) {
    findHidden(grid, found, 3, QT_TRANSLATE_NOOP("Technique", "Hidden triple"), Rating(40));
}

void hiddenQuad(const CandidateGrid& grid, Findings& found) {
    findHidden(grid, found, 4, QT_TRANSLATE_NOOP("Technique", "Hidden quad"), Rating(54));
}

} // namespace ninefold::techniques
