// A bivalue universal grave: every empty cell has two candidates, and every candidate has two
// places in each of its units. Any solution of it has a twin, made of the other candidates.

#include "core/logic/techniques/deadly_patterns.h"
#include "core/logic/techniques/table.h"

#include <algorithm>

namespace ninefold::techniques {

namespace {

bool isGrave(const CandidateGrid& grid) {
    return grid.cellsWith(2) == grid.emptyCells() && std::ranges::all_of(allUnits, [&](Unit unit) {
               return std::ranges::all_of(allDigits, [&](Digit digit) {
                   const int places = grid.placesOf(digit, unit).size();
                   return places == 0 || places == 2;
               });
           });
}

} // namespace

void bivalueGrave(const CandidateGrid& grid, Findings& found) {
    const CellSet crowded = grid.emptyCells() - grid.cellsWith(2);
    CandidateGrid stripped = grid;
    for (const Unit unit : allUnits) {
        for (const Digit digit : grid.digitCountsOf(unit).present) {
            const CellSet places = grid.placesOf(digit, unit);
            // Where several cells could be the extra place, another unit may tell which.
            if (places.size() != 2 && (places & crowded).size() == 1) {
                stripped.remove({(places & crowded).first(), digit});
            }
        }
    }
    if (isGrave(stripped)) {
        std::vector<Candidate> ways = candidatesIn(grid, crowded, DigitSet::all());
        std::erase_if(ways, [&](Candidate candidate) { return stripped.has(candidate); });
        findEscapes(grid,
                    {QT_TRANSLATE_NOOP("Technique", "Bivalue universal grave"),
                     grid.emptyCells(),
                     {},
                     ways,
                     Rating(56),
                     Rating(57)},
                    found);
    }
}

} // namespace ninefold::techniques
