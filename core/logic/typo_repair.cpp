#include "core/logic/typo_repair.h"

#include "core/board/pattern.h"
#include "core/logic/path.h"

#include <algorithm>
#include <cmath>
#include <map>

// A repair's odds are those of its slip, times those of meeting such a puzzle in the first place.
namespace ninefold {
namespace {

struct ScoredRepair {
    Repair repair;
    double odds;
};

/// The inverse of every slip. Each kind of slip is taken to be equally common, and its odds are
/// shared among the places where it could happen in a typical puzzle.
class PossibleRepairs {
public:
    explicit PossibleRepairs(const Grid& typed) : typed_(typed) {
        for (const Cell cell : allCells) {
            if (typed[cell]) {
                addOtherDigits(cell);
                addOtherRows(cell);
            }
            if (cell != allCells.back()) {
                addExchange(Typo::Kind::Swap, cell, Cell(cell.index() + 1), 1.0 / 42);
            }
            addShifts(cell, Cell::at(cell.row(), unitSize - 1));
            addShifts(cell, allCells.back());
        }
    }

    std::vector<ScoredRepair> all() const {
        std::vector<ScoredRepair> possible;
        possible.reserve(byClues_.size());
        for (const auto& [clues, scored] : byClues_) {
            possible.push_back(scored);
        }
        return possible;
    }

private:
    /// About a third of a puzzle's cells are clues.
    static constexpr double oddsOfClue = 0.45;

    static bool areNeighbouringKeys(Digit first, Digit second) {
        const int gap = std::abs(first.value() - second.value());
        return gap == 1 || gap == 3;
    }

    void addOtherDigits(Cell cell) {
        Grid meant = typed_;
        for (const Digit digit : allDigits) {
            meant.set(cell, digit);
            add({Typo::Kind::WrongDigit, cell, cell}, meant,
                (areNeighbouringKeys(digit, *typed_[cell]) ? 1.25 : 0.85) / (27 * 8));
        }
        meant.set(cell, std::nullopt);
        add({Typo::Kind::StrayDigit, cell, cell}, meant, 0.3 / (54 * 9) / oddsOfClue);
    }

    void addOtherRows(Cell cell) {
        for (const int row : {cell.row() - 1, cell.row() + 1}) {
            if (row >= 0 && row < unitSize && !typed_[Cell::at(row, cell.column())]) {
                addExchange(Typo::Kind::RowOff, cell, Cell::at(row, cell.column()), 1.0 / 34);
            }
        }
    }

    void addExchange(Typo::Kind kind, Cell first, Cell second, double odds) {
        Grid meant = typed_;
        meant.set(first, typed_[second]);
        meant.set(second, typed_[first]);
        add({kind, first, second}, meant, odds);
    }

    void addShifts(Cell cell, Cell last) {
        Grid later = typed_;
        Grid earlier = typed_;
        for (int index = cell.index(); index < last.index(); ++index) {
            later.set(Cell(index + 1), typed_[Cell(index)]);
            earlier.set(Cell(index), typed_[Cell(index + 1)]);
        }
        if (!typed_[last]) {
            later.set(cell, std::nullopt);
            add({Typo::Kind::BlankSkipped, cell, last}, later, 1.0 / 54);
        }
        // The cell that was pushed off the end may have held any digit.
        for (int lost = 0; !typed_[cell] && lost <= unitSize; ++lost) {
            earlier.set(last, lost > 0 ? std::optional(Digit(lost)) : std::nullopt);
            add({Typo::Kind::BlankAdded, cell, last}, earlier, (lost > 0 ? oddsOfClue : 1) / 81);
        }
    }

    // Typos that give the same repair are merged. The likeliest is reported; in a run of blanks
    // that is the last, which is next to a clue.
    void add(const Typo& typo, const Grid& meant, double odds) {
        if (meant == typed_ || hasConflict(meant)) {
            return;
        }
        ScoredRepair& scored =
            byClues_.try_emplace(meant, ScoredRepair{{typo, meant}, 0}).first->second;
        const Typo& told = scored.repair.typo;
        if (odds > scored.odds || (told.kind == typo.kind && told.other == typo.other)) {
            scored.repair.typo = typo;
        }
        scored.odds += odds;
    }

    Grid typed_;
    std::map<Grid, ScoredRepair> byClues_;
};

/// How many clues could each go, with one solution still.
std::optional<int> spareCluesIn(const Grid& clues, const Solver& solver) {
    std::vector<Grid> reduced;
    for (const Cell cell : allCells) {
        if (clues[cell]) {
            reduced.emplace_back(clues).set(cell, std::nullopt);
        }
    }
    const auto verdicts = solver.check(reduced);
    return verdicts ? std::optional(std::ranges::count(*verdicts, Verdict::Unique)) : std::nullopt;
}

// A setter leaves few spare clues, and aims at a level: a high one, unless clues are plenty. A
// puzzle that a change happens to make sound has neither trait.
double oddsOfBeingSet(const Grid& clues, int spareClues) {
    constexpr int plenty = 9;
    const int tenths = grade(clues, Rating(45)).rating.tenths();
    const int level = (tenths >= 15 ? 1 : 0) + (tenths >= 25 ? 1 : 0) + (tenths >= 45 ? 1 : 0);
    return std::exp((spareClues == 0 ? 1 : 0) - 0.25 * std::min(spareClues, plenty) +
                    level * (spareClues < plenty ? 0.5 : -0.3));
}

} // namespace

std::optional<std::vector<Repair>> findRepairs(const Grid& typed, const Solver& solver) {
    constexpr double oddsOfSymmetry = 1000;
    constexpr std::size_t mostWeighed = 24;
    constexpr std::size_t mostOffered = 3;

    const std::vector<ScoredRepair> all = PossibleRepairs(typed).all();
    std::vector<Grid> puzzles;
    std::ranges::transform(all, std::back_inserter(puzzles),
                           [](const ScoredRepair& scored) { return scored.repair.clues; });
    const auto verdicts = solver.check(puzzles);
    std::vector<ScoredRepair> sound;
    for (std::size_t i = 0; verdicts && i < all.size(); ++i) {
        if ((*verdicts)[i] == Verdict::Unique) {
            sound.emplace_back(all[i]).odds *=
                gapsInSymmetry(puzzles[i]).empty() ? oddsOfSymmetry : 1;
        }
    }
    const auto keepBest = [&](std::size_t count) {
        std::ranges::sort(sound, std::greater(), [](const ScoredRepair& scored) {
            return std::pair(scored.odds, scored.repair.clues);
        });
        sound.erase(sound.begin() + static_cast<std::ptrdiff_t>(std::min(count, sound.size())),
                    sound.end());
    };
    keepBest(mostWeighed);
    for (ScoredRepair& scored : sound) {
        const auto spare = spareCluesIn(scored.repair.clues, solver);
        if (!spare) {
            return std::nullopt;
        }
        scored.odds *= oddsOfBeingSet(scored.repair.clues, *spare);
    }
    keepBest(mostOffered);

    std::vector<Repair> repairs;
    std::ranges::transform(sound, std::back_inserter(repairs), &ScoredRepair::repair);
    return verdicts ? std::optional(repairs) : std::nullopt;
}

} // namespace ninefold
