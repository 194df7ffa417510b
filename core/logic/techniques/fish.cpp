// N rows whose places for a digit lie in N columns, or the other way round.

#include "core/logic/techniques/table.h"

namespace ninefold::techniques {

namespace {

// Lines are numbered 1 to 9, so a set of digits can hold them.
using LineNumbers = DigitSet;

std::vector<Unit> linesOf(UnitKind kind, LineNumbers numbers) {
    std::vector<Unit> lines;
    for (const Digit number : numbers) {
        lines.emplace_back(kind, number.value() - 1);
    }
    return lines;
}

CellSet cellsOfAll(const std::vector<Unit>& units) {
    CellSet cells;
    for (const Unit unit : units) {
        cells |= setOf(unit);
    }
    return cells;
}

Found findFishOn(const CandidateGrid& grid, Digit digit, UnitKind kind, int size, const char* name,
                 Rating rating) {
    const bool inRows = kind == UnitKind::Row;
    LineNumbers open;
    std::array<LineNumbers, unitSize> crossing{};
    for (const Cell cell : grid.placesOf(digit)) {
        const int line = inRows ? cell.row() : cell.column();
        open.insert(Digit(line + 1));
        crossing[line].insert(Digit((inRows ? cell.column() : cell.row()) + 1));
    }
    Found found;
    // A larger fish has a smaller one across it.
    if (open.size() >= 2 * size) {
        anyCover(
            open, size, LineNumbers(), size, [&](Digit line) { return crossing[line.value() - 1]; },
            [&](LineNumbers sources, LineNumbers covers) {
                const reason::Confinement fish{
                    digit, linesOf(kind, sources),
                    linesOf(inRows ? UnitKind::Column : UnitKind::Row, covers)};
                keepCheapest(found,
                             {name,
                              rating,
                              fish,
                              {},
                              candidatesIn(grid, cellsOfAll(fish.covers) - cellsOfAll(fish.sources),
                                           DigitSet(digit))});
                return found.has_value();
            });
    }
    return found;
}

Found findFish(const CandidateGrid& grid, int size, const char* name, Rating rating) {
    for (const UnitKind kind : {UnitKind::Column, UnitKind::Row}) {
        for (const Digit digit : allDigits) {
            if (Found found = findFishOn(grid, digit, kind, size, name, rating)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

} // namespace

Found xWing(const CandidateGrid& grid) {
    return findFish(grid, 2, QT_TRANSLATE_NOOP("Technique", "X-wing"), Rating(32));
}

Found swordfish(const CandidateGrid& grid) {
    return findFish(grid, 3, QT_TRANSLATE_NOOP("Technique", "Swordfish"), Rating(38));
}

Found jellyfish(const CandidateGrid& grid) {
    return findFish(grid, 4, QT_TRANSLATE_NOOP("Technique", "Jellyfish"), Rating(52));
}

} // namespace ninefold::techniques
