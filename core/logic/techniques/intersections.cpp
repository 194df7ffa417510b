// Where a box meets a line. Pointing: the box's places for a digit are all in the line. Claiming:
// the line's are all in the box.

#include "core/logic/techniques/table.h"

namespace ninefold::techniques {

namespace {

struct Intersection {
    Digit digit;
    Unit source;
    Unit cover;
    /// The digit's places in the cover but outside the source.
    CellSet ruledOut;
};

/// Until `conclude` returns true.
template <typename Conclude>
void findIntersections(const CandidateGrid& grid, bool fromBox, const Conclude& conclude) {
    for (const Unit source : scanOrder) {
        if ((source.kind() == UnitKind::Box) != fromBox) {
            continue;
        }
        const auto [present, once] = grid.digitCountsOf(source);
        for (const Digit digit : present - once) {
            const CellSet places = grid.placesOf(digit, source);
            for (const Unit cover : unitsOf(places.first())) {
                const CellSet ruledOut = grid.placesOf(digit, cover) - places;
                if (!ruledOut.empty() && setOf(cover).contains(places) &&
                    conclude(Intersection{digit, source, cover, ruledOut})) {
                    return;
                }
            }
        }
    }
}

void findRemoving(const CandidateGrid& grid, Findings& found, bool fromBox, const char* name,
                  Rating rating) {
    findIntersections(grid, fromBox, [&](const Intersection& at) {
        return found.offer({name,
                            rating,
                            reason::Confinement{at.digit, {at.source}, {at.cover}},
                            {},
                            candidatesIn(grid, at.ruledOut, DigitSet(at.digit))});
    });
}

// The single must be in another unit of the source's kind that crosses the cover.
void findPlacing(const CandidateGrid& grid, Findings& found, bool fromBox, const char* name,
                 Rating rating) {
    findIntersections(grid, fromBox, [&](const Intersection& at) {
        for (const Cell cell : at.ruledOut) {
            const Unit unit = unitsOf(cell)[static_cast<std::size_t>(at.source.kind())];
            const CellSet left = grid.placesOf(at.digit, unit) - at.ruledOut;
            if (left.hasOne() &&
                found.offer({name, rating,
                             reason::Confinement{at.digit, {at.source}, {at.cover}, unit},
                             Candidate{left.first(), at.digit}})) {
                return true;
            }
        }
        return false;
    });
}

} // namespace

void directPointing(const CandidateGrid& grid, Findings& found) {
    findPlacing(grid, found, true, QT_TRANSLATE_NOOP("Technique", "Direct pointing"), Rating(17));
}

void directClaiming(const CandidateGrid& grid, Findings& found) {
    findPlacing(grid, found, false, QT_TRANSLATE_NOOP("Technique", "Direct claiming"), Rating(19));
}

void pointing(const CandidateGrid& grid, Findings& found) {
    findRemoving(grid, found, true, QT_TRANSLATE_NOOP("Technique", "Pointing"), Rating(26));
}

void claiming(const CandidateGrid& grid, Findings& found) {
    findRemoving(grid, found, false, QT_TRANSLATE_NOOP("Technique", "Claiming"), Rating(28));
}

} // namespace ninefold::techniques
