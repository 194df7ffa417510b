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

/// One digit's places, by rows or by columns.
class FishSearch {
public:
    FishSearch(const CandidateGrid& grid, Digit digit, UnitKind kind)
        : grid_(&grid), digit_(digit), kind_(kind) {
        for (const Cell cell : grid.placesOf(digit)) {
            const int line = kind == UnitKind::Row ? cell.row() : cell.column();
            open_.insert(Digit(line + 1));
            crossing_[line].insert(Digit((kind == UnitKind::Row ? cell.column() : cell.row()) + 1));
        }
    }

    /// Says whether the search may stop.
    bool findPlain(int size, const Deduction& named, Findings& found) const {
        // A larger fish has a smaller one across it.
        return (open_.size() >= 2 * size || found.wantsAll()) &&
               anyCover(
                   open_, size, LineNumbers(), size, [&](Digit line) { return crossingOf(line); },
                   [&](LineNumbers sources, LineNumbers covers) {
                       return found.offer(conclude(named, sources, covers));
                   });
    }

    // Fins share a box with a covering line, so they cross two more lines at most.
    bool findFinned(int count, const Deduction& named, Findings& found) const {
        const auto tryCovers = [&](LineNumbers sources, LineNumbers crossed) {
            return anyCover(
                crossed, count, LineNumbers(), count, [](Digit line) { return LineNumbers(line); },
                [&](LineNumbers covers, LineNumbers) {
                    if (isFinned(sources, covers, crossed - covers)) {
                        found.offer(conclude(named, sources, covers));
                    }
                    return false;
                });
        };
        for (int size = count + 1; size < count + boxSize; ++size) {
            anyCover(
                open_, count, LineNumbers(), size, [&](Digit line) { return crossingOf(line); },
                tryCovers);
        }
        return false;
    }

private:
    LineNumbers crossingOf(Digit line) const { return crossing_[line.value() - 1]; }

    bool isFinned(LineNumbers sources, LineNumbers covers, LineNumbers beside) const {
        const auto bandOf = [](Digit line) { return (line.value() - 1) / boxSize; };
        bool isSound = true;
        for (const Digit line : beside) {
            isSound = isSound && bandOf(line) == bandOf(beside.lowest());
        }
        for (const Digit line : sources) {
            isSound =
                isSound && crossingOf(line).size() > 1 && !(crossingOf(line) & covers).empty();
        }
        return isSound;
    }

    Deduction conclude(Deduction deduction, LineNumbers sources, LineNumbers covers) const {
        reason::Confinement fish{
            digit_, linesOf(kind_, sources),
            linesOf(kind_ == UnitKind::Row ? UnitKind::Column : UnitKind::Row, covers)};
        const CellSet inSources = cellsOfAll(fish.sources);
        const CellSet inCovers = cellsOfAll(fish.covers);
        fish.fins = (grid_->placesOf(digit_) & inSources) - inCovers;
        deduction.remove =
            candidatesIn(*grid_, (inCovers - inSources) & commonPeers(fish.fins), DigitSet(digit_));
        deduction.reason = std::move(fish);
        return deduction;
    }

    const CandidateGrid* grid_;
    Digit digit_;
    UnitKind kind_;
    LineNumbers open_;
    std::array<LineNumbers, unitSize> crossing_{};
};

void findFish(const CandidateGrid& grid, Findings& found, int size, const char* name, Rating rating,
              decltype(&FishSearch::findPlain) find = &FishSearch::findPlain) {
    const Deduction named{name, rating};
    for (const UnitKind kind : {UnitKind::Column, UnitKind::Row}) {
        for (const Digit digit : allDigits) {
            if ((FishSearch(grid, digit, kind).*find)(size, named, found)) {
                return;
            }
        }
    }
}

} // namespace

void xWing(const CandidateGrid& grid, Findings& found) {
    findFish(grid, found, 2, QT_TRANSLATE_NOOP("Technique", "X-wing"), Rating(32));
}

void swordfish(const CandidateGrid& grid, Findings& found) {
    findFish(grid, found, 3, QT_TRANSLATE_NOOP("Technique", "Swordfish"), Rating(38));
}

void finnedXWing(const CandidateGrid& grid, Findings& found) {
    findFish(grid, found, 2, QT_TRANSLATE_NOOP("Technique", "Finned X-wing"), Rating(43),
             &FishSearch::findFinned);
}

void finnedSwordfish(const CandidateGrid& grid, Findings& found) {
    findFish(grid, found, 3, QT_TRANSLATE_NOOP("Technique", "Finned swordfish"), Rating(57),
             &FishSearch::findFinned);
}

void jellyfish(const CandidateGrid& grid, Findings& found) {
    findFish(grid, found, 4, QT_TRANSLATE_NOOP("Technique", "Jellyfish"), Rating(52));
}

} // namespace ninefold::techniques
