#include "core/picture/rule_correction.h"

#include "core/board/pattern.h"
#include "core/picture/inks.h"
#include "core/solver/solver.h"

#include <queue>

#include <algorithm>

namespace ninefold::picture {
namespace {

/// One way to read a cell.
struct Option {
    Cell cell;
    std::optional<Digit> digit;
    bool isClue;
    float odds;

    std::optional<Digit> clue() const { return isClue ? digit : std::nullopt; }
};

/// The likeliest first.
std::vector<Option> optionsFor(Cell cell, const CellReading& reading, float entryLogOdds) {
    const float asEntry = 1 / (1 + std::exp(-entryLogOdds));
    std::vector<Option> options{{cell, std::nullopt, false, reading.odds[0]}};
    for (const Digit digit : allDigits) {
        options.push_back({cell, digit, true, reading.odds[digit.value()] * (1 - asEntry)});
        options.push_back({cell, digit, false, reading.odds[digit.value()] * asEntry});
    }
    std::ranges::sort(options, std::greater(), &Option::odds);
    return options;
}

struct Alternative {
    Option option;
    /// In log odds, against the cell's likeliest option.
    float loss;
};

/// The cheapest set of alternatives that gives exactly one solution. Players' mistakes and bad
/// puzzles are real, so the search gives up early.
std::vector<Option> cheapestRepair(const Grid& clues, std::vector<Alternative> alternatives) {
    constexpr float greatestLoss = 7;
    constexpr int mostTries = 3000;
    std::ranges::sort(alternatives, {}, &Alternative::loss);
    // Each set leads to two more: with the next alternative added, or in the place of its last.
    using Set = std::pair<float, std::vector<std::size_t>>;
    std::priority_queue<Set, std::vector<Set>, std::greater<>> sets;
    if (!alternatives.empty()) {
        sets.push({alternatives.front().loss, {0}});
    }
    for (int tries = 0; tries < mostTries && !sets.empty() && sets.top().first < greatestLoss;
         ++tries) {
        auto [loss, chosen] = sets.top();
        sets.pop();
        Grid repaired = clues;
        std::vector<Option> changes;
        for (const std::size_t index : chosen) {
            changes.push_back(alternatives[index].option);
            repaired.set(changes.back().cell, changes.back().clue());
        }
        if (Solver().check(repaired) == Verdict::Unique) {
            return changes;
        }
        if (const std::size_t next = chosen.back() + 1; next < alternatives.size()) {
            chosen.push_back(next);
            sets.emplace(loss + alternatives[next].loss, chosen);
            chosen.erase(chosen.end() - 2);
            sets.emplace(loss + alternatives[next].loss - alternatives[next - 1].loss, chosen);
        }
    }
    return {};
}

Puzzle puzzleOf(const std::vector<Option>& reading) {
    Puzzle puzzle;
    for (const Option& option : reading) {
        (option.isClue ? puzzle.clues : puzzle.entries).set(option.cell, option.digit);
    }
    return puzzle;
}

/// Players make mistakes, so an entry is changed only if the solution's digit is nearly as likely.
void leanTowards(const Grid& solution, const CellMap<CellReading>& cells,
                 std::vector<Option>& reading, Scan& scan) {
    constexpr float greatestRatio = 30;
    for (Option& option : reading) {
        const auto& odds = cells[option.cell].odds;
        if (option.digit && option.digit != solution[option.cell] &&
            odds[solution[option.cell]->value()] * greatestRatio >= odds[option.digit->value()]) {
            option.digit = solution[option.cell];
            scan.changed.insert(option.cell);
        }
    }
}

CellSet doubtsOn(const CellMap<CellReading>& cells, std::vector<Option> reading,
                 const std::optional<Grid>& solution) {
    const Puzzle puzzle = puzzleOf(reading);
    CellSet doubtful;
    // With a solution, it is known which of the two is at fault.
    for (const Conflict& conflict : findConflicts(solution ? Grid() : puzzle.digits())) {
        for (const Cell cell : conflict.cells) {
            doubtful.insert(cell);
        }
    }
    // Two in five lost clues leave one solution still, but few leave a symmetry whole.
    const CellSet gaps = gapsInSymmetry(puzzle.clues);
    if (gaps.size() <= 2) {
        doubtful |= gaps;
    }
    int weakest = solution ? 0 : 3;
    std::ranges::sort(reading, {}, &Option::odds);
    for (const Option& option : reading) {
        const CellReading& cell = cells[option.cell];
        bool isSure = weakest-- <= 0 && option.odds >= 0.9F;
        // A misread digit is seldom the right one. It may still be a clue, or a candidate.
        if (solution && option.digit && !option.isClue) {
            isSure = option.digit == (*solution)[option.cell] && cell.odds[0] < 0.15F &&
                     option.odds >= 0.9F * cell.odds[option.digit->value()];
        }
        if (!isSure) {
            doubtful.insert(option.cell);
        }
    }
    return doubtful;
}

std::optional<Grid> onlySolutionOf(const Grid& clues) {
    const Answer answer = *Solver().solve(clues);
    return answer.verdict == Verdict::Unique ? std::optional(answer.solution) : std::nullopt;
}

} // namespace

Puzzle correctByRules(const CellMap<CellReading>& cells, Scan& scan) {
    const CellMap<float> entries = oddsOfEntries(cells);
    std::vector<Option> reading;
    std::vector<Alternative> alternatives;
    for (const Cell cell : allCells) {
        const std::vector<Option> options = optionsFor(cell, cells[cell], entries[cell]);
        reading.push_back(options.front());
        for (const Option& option : options) {
            if (option.clue() != reading.back().clue() && option.odds > 0 &&
                cells[cell].notes < 0.7F) {
                alternatives.push_back({option, std::log(reading.back().odds / option.odds)});
            }
        }
    }
    // Where all is print, a misprint must not be explained away as someone's entry.
    if (puzzleOf(reading).entries.isEmpty()) {
        std::erase_if(alternatives, [](const Alternative& each) {
            return each.option.digit && !each.option.isClue;
        });
    }
    if (const Grid clues = puzzleOf(reading).clues; Solver().check(clues) != Verdict::Unique) {
        for (const Option& change : cheapestRepair(clues, std::move(alternatives))) {
            reading[change.cell.index()] = change;
            scan.changed.insert(change.cell);
        }
    }
    // On a screen, the plainer colour need not be the clues'.
    if (const Puzzle read = puzzleOf(reading);
        !hasHandwriting(cells, 1) && !onlySolutionOf(read.clues) &&
        read.entries.filledCount() <= cellCount / 2 && onlySolutionOf(read.entries)) {
        std::ranges::for_each(
            reading, [](Option& option) { option.isClue = option.digit && !option.isClue; });
    }
    const std::optional<Grid> solution = onlySolutionOf(puzzleOf(reading).clues);
    if (solution) {
        leanTowards(*solution, cells, reading, scan);
    }
    scan.doubtful = scan.changed | doubtsOn(cells, reading, solution);
    return puzzleOf(reading);
}

} // namespace ninefold::picture
