#include "core/board/position.h"
#include "core/logic/evidence.h"
#include "core/logic/generator.h"
#include "core/logic/hint.h"
#include "core/solver/solver.h"
#include "core/words/explanation.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace ninefold::test {
namespace {

bool agreesWith(const Deduction& deduction, const Grid& solution) {
    const auto isTrue = [&](Candidate candidate) {
        return solution[candidate.cell] == candidate.digit;
    };
    return (deduction.place ? isTrue(*deduction.place) : !deduction.remove.empty()) &&
           std::ranges::none_of(deduction.remove, isTrue);
}

using Kind = reason::Inference::Kind;

/// Whether the digit is gone from the rest of the candidate's cell or unit, as the line says.
bool follows(const reason::Inference& line, const CandidateGrid& grid) {
    const auto [cell, digit] = line.candidate;
    const CellSet places = grid.placesOf(digit, line.unit);
    switch (line.kind) {
    case Kind::OnlyDigit:
        return (grid[cell] - DigitSet(digit)).empty();
    case Kind::OnlyPlace:
        return places.without(cell).empty();
    case Kind::Clashes:
        return !grid.has(line.candidate);
    case Kind::ByPattern:
        return (grid.digitsOf(line.pattern.clearedCells) & line.pattern.clearedDigits).empty();
    case Kind::NoDigit:
        return !grid.grid()[cell] && grid[cell].empty();
    case Kind::NoPlace:
        return places.empty() && !Position(grid.grid()).digitsIn(line.unit).contains(digit);
    default:
        return grid.has(line.candidate);
    }
}

/// Replays a proof, checking each line against the candidates as they then stand.
bool proves(const reason::Contradiction& contradiction, const CandidateGrid& start) {
    std::vector<std::pair<CandidateGrid, Candidate>> open;
    CandidateGrid grid = start;
    for (const reason::Inference& line : contradiction.proof) {
        if (!follows(line, grid) || (line.isTrue() && !grid.has(line.candidate))) {
            return false;
        }
        if (line.supposes()) {
            open.emplace_back(grid, line.candidate);
        }
        if (line.closes()) {
            grid = open.back().first;
            grid.remove(open.back().second);
            open.pop_back();
        } else {
            grid.place(line.candidate);
        }
    }
    return open.empty();
}

/// Also checks that the cases leave no other, and that each ends in the conclusion.
bool proves(const reason::Forcing& forcing, const LogicStep& step) {
    using Fact = std::pair<Candidate, bool>;
    const auto& place = step.deduction.place;
    const Fact conclusion(place ? *place : step.deduction.remove.front(), place.has_value());
    std::vector<std::vector<Fact>> cases;
    CandidateGrid grid;
    for (const reason::Inference& line : forcing.proof) {
        if (line.supposes()) {
            cases.emplace_back();
            grid = step.before;
        }
        if (!follows(line, grid)) {
            return false;
        }
        cases.back().emplace_back(line.candidate, line.isTrue());
        line.isTrue() ? grid.place(line.candidate) : grid.remove(line.candidate);
    }
    const auto [cell, digit] = cases.front().front().first;
    if (forcing.kind == reason::Forcing::Kind::Refutation) {
        const std::vector<Fact>& facts = cases.front();
        return facts.front() == Fact(conclusion.first, !conclusion.second) &&
               std::ranges::count(facts, Fact(facts.back().first, !facts.back().second)) == 1;
    }
    const std::array needed{2, step.before[cell].size(),
                            step.before.placesOf(digit, forcing.unit).size()};
    return std::ssize(cases) == needed[static_cast<std::size_t>(forcing.kind)] &&
           std::ranges::all_of(cases,
                               [&](const auto& facts) { return facts.back() == conclusion; });
}

/// Whether what the argument says of the candidates is so. Checks the commonest forms.
bool standsOn(const LogicStep& step) {
    const auto& [grid, deduction] = step;
    if (const auto* only = std::get_if<reason::OnlyPlace>(&deduction.reason)) {
        return grid.placesOf(deduction.place->digit, only->unit).size() == 1;
    }
    if (std::holds_alternative<reason::OnlyDigit>(deduction.reason)) {
        return grid[deduction.place->cell].size() == 1;
    }
    if (const auto* subset = std::get_if<reason::Subset>(&deduction.reason)) {
        return subset->hidden
                   ? (grid.digitsOf(setOf(subset->unit) - subset->cells) & subset->digits).empty()
                   : grid.digitsOf(subset->cells) == subset->digits;
    }
    if (const auto* chain = std::get_if<reason::Chain>(&deduction.reason)) {
        return std::ranges::all_of(chain->links, [&](const reason::StrongLink& link) {
            return link.unit ? step.before.placesOf(link.from.digit, *link.unit) ==
                                   (link.from.cells | link.to.cells)
                             : step.before[link.from.cells.first()].size() == 2;
        });
    }
    if (const auto* forcing = std::get_if<reason::Forcing>(&deduction.reason)) {
        return proves(*forcing, step);
    }
    const auto* contradiction = std::get_if<reason::Contradiction>(&deduction.reason);
    return contradiction == nullptr || proves(*contradiction, grid);
}

void verifySteps(const LogicalPath& steps, const Grid& solution) {
    for (const LogicStep& step : steps) {
        const QByteArray text =
            Explanation::textOf(step).toUtf8() + Explanation::nudgeTowards(step).toUtf8();
        QVERIFY2(agreesWith(step.deduction, solution) && standsOn(step) && !text.contains('%'),
                 text + ' ' + step.before.grid().toLine().c_str());
        QVERIFY2(!text.contains("  "), text);
        if (std::holds_alternative<reason::Chain>(step.deduction.reason)) {
            QVERIFY2(Explanation::textOf(step).count(u' ') < 162, text);
        }
    }
}

LogicalPath pathOf(const Grid& clues, Scale scale = Scale::Full) {
    return *findLogicalPath(CandidateGrid(clues), Solver().solve(clues)->solution, scale);
}

/// Returns the rating of its hardest step.
Rating verifyPath(const Grid& clues, Scale scale = Scale::Full) {
    const Grid solution = Solver().solve(clues)->solution;
    const LogicalPath path = pathOf(clues, scale);
    verifySteps(path, solution);
    CandidateGrid grid(clues);
    Rating highest;
    bool isUnbroken = true;
    for (const LogicStep& step : path) {
        isUnbroken = isUnbroken && step.before == grid;
        step.deduction.applyTo(grid);
        highest = std::max(highest, step.deduction.rating);
    }
    const Rating ceiling = scale == Scale::Full ? Rating::nested() : Rating::beyond();
    QTest::qVerify(isUnbroken && grid.grid() == solution && grade(clues, ceiling).rating == highest,
                   clues.toLine().c_str(), "", __FILE__, __LINE__);
    return highest;
}

/// Takes hints until the grid is full, and returns the most steps that one needed.
std::size_t playByHints(Puzzle puzzle) {
    const Grid solution = Solver().solve(puzzle.clues)->solution;
    std::size_t longest = 0;
    while (!puzzle.digits().isFull()) {
        const LogicalPath steps = findHint(puzzle)->steps;
        verifySteps(steps, solution);
        const Candidate placed = steps.at(steps.size() - 1).deduction.place.value();
        puzzle.entries.set(placed.cell, placed.digit);
        longest = std::max(longest, steps.size());
    }
    return longest;
}

} // namespace

class LogicTest : public QObject {
    Q_OBJECT

private slots:
    void ratedPuzzlesHaveSoundPathsAndThePublishedRatings() {
        const QString path = referenceFile("corpora/rated.txt");
        if (path.isEmpty()) {
            QSKIP("needs NINEFOLD_REFERENCE_DIR");
        }
        std::array<int, 3> counted{};
        std::array<int, 3> matched{};
        // The sanitizers' preset takes a sample: all of them would take minutes there.
        const int stride = std::max(qEnvironmentVariableIntValue("NINEFOLD_RATED_STRIDE"), 1);
        const QByteArrayList lines = contentsOf(path).trimmed().split('\n');
        for (qsizetype i = 0; i < lines.size(); i += stride) {
            const QByteArray& line = lines[i];
            const Grid clues = gridOf(line.left(cellCount).toStdString());
            const Rating published(qRound(line.mid(cellCount).toDouble() * 10));
            const int band = (published > Rating(44) ? 1 : 0) + (published > Rating(74) ? 1 : 0);
            ++counted[band];
            matched[band] += verifyPath(clues) == published ? 1 : 0;
            if (band == 2) {
                QVERIFY(verifyPath(clues, Scale::Basic) == Rating::beyond());
            }
        }
        // The figures in docs/techniques.md.
        QVERIFY(counted[0] > 0 && counted[1] > 0);
        QCOMPARE(matched[0], counted[0]);
        QVERIFY(counted[1] - matched[1] <= 4);
        QCOMPARE(matched[2], counted[2]);
        if (stride == 1) {
            QCOMPARE(matched, (std::array{1196, 1678, 1116}));
        }
    }

    void generatedPuzzlesAreUniqueSymmetricAndOfTheirLevel() {
        for (const Level level : allLevels) {
            for (const Symmetry symmetry : allSymmetries) {
                for (std::uint64_t index = 0; index < 3; ++index) {
                    const Grid clues = *generatePuzzle({level, symmetry, 7}, index);
                    QCOMPARE(reference::solutions(clues.toLine(), 2).size(), 1U);
                    QCOMPARE(grade(clues).rating.level(), level);
                    verifyPath(clues);
                    for (const Cell cell : allCells) {
                        const int r = cell.row();
                        const int c = cell.column();
                        const std::array images{cell, Cell::at(8 - r, 8 - c), Cell::at(8 - c, r),
                                                Cell::at(r, 8 - c), Cell::at(c, r)};
                        QCOMPARE(clues[images[static_cast<std::size_t>(symmetry)]].has_value(),
                                 clues[cell].has_value());
                    }
                }
            }
        }
    }

    void theHardestPuzzlesGetNestedProofs() {
        QVERIFY(std::ranges::any_of(pathOf(hardestGrid(), Scale::Basic), [](const LogicStep& step) {
            return step.deduction.technique == std::string_view("Nested contradiction");
        }));
        QCOMPARE(verifyPath(hardestGrid(), Scale::Basic).text(), "7.5+");
        QVERIFY(verifyPath(hardestGrid()) > Rating(85));
    }

    void puzzlesAboveTheScaleUseDynamicPlusAndThenNest() {
        const QString path = referenceFile("corpora/hardest.txt");
        if (path.isEmpty()) {
            QSKIP("needs NINEFOLD_REFERENCE_DIR");
        }
        int withPlus = 0;
        for (const QByteArray& line : contentsOf(path).split('\n').mid(100, 3)) {
            const Grid clues = gridOf(line.left(cellCount).toStdString());
            QCOMPARE(verifyPath(clues).text(), "9.5+");
            withPlus +=
                std::ranges::any_of(pathOf(clues),
                                    [](const LogicStep& step) {
                                        return step.deduction.technique ==
                                               std::string_view("Dynamic forcing chain plus");
                                    })
                    ? 1
                    : 0;
        }
        QVERIFY(withPlus > 0);
    }

    void aLineOfAProofIsLitWithWhatItNeeds() {
        int inner = 0;
        LogicalPath steps = pathOf(hardestGrid(), Scale::Basic);
        std::ranges::copy(pathOf(hardestGrid()), std::back_inserter(steps));
        for (const LogicStep& step : steps) {
            for (const Thought& thought : Explanation::of(step)) {
                if (thought.line) {
                    const Evidence evidence = evidenceOf(step, thought.line);
                    QVERIFY2(!evidence.lit.empty(), qPrintable(thought.text));
                    QVERIFY2(thought.text.startsWith("Suppose") ||
                                 std::ranges::any_of(evidence.links, &Evidence::Link::isLit),
                             qPrintable(thought.text));
                    inner += thought.depth > 0 && thought.text.startsWith("Suppose also") ? 1 : 0;
                }
            }
        }
        QVERIFY(inner > 0);
    }

    void stepsWithTheVerySameChainAreOne() {
        std::size_t joined = 0;
        for (std::uint64_t index = 0; index < 60; ++index) {
            const Grid clues = *generatePuzzle({Level::Expert, Symmetry::None, 2}, index);
            const LogicalPath path = pathOf(clues);
            joined += pathOf(clues, Scale::Basic).size() - path.size();
            for (std::size_t i = 1; i < path.size(); ++i) {
                const Thoughts one = Explanation::of(path[i - 1]);
                const Thoughts next = Explanation::of(path[i]);
                QVERIFY(!one.front().line ||
                        one.first(one.size() - 1) != next.first(next.size() - 1));
            }
        }
        QVERIFY(joined > 0);
    }

    void aLoopSaysWhichOfItsCellsHoldEachDigit() {
        const auto claim = [](int row, int column, int digit) {
            return reason::Claim{CellSet(Cell::at(row, column)), Digit(digit)};
        };
        const reason::Chain loop{{{claim(0, 0, 1), claim(0, 0, 2), {}},
                                  {claim(0, 1, 2), claim(0, 1, 3), {}},
                                  {claim(0, 2, 3), claim(0, 2, 1), {}}},
                                 true};
        const LogicStep step{CandidateGrid(Grid()),
                             {.reason = loop, .remove = {{Cell::at(0, 5), Digit(1)}}}};
        QVERIFY(Explanation::textOf(step).endsWith("r1c1 or r1c3 is 1. So r1c6 cannot be 1."));
    }

    void incompleteNotesAreNoMistake() {
        Puzzle puzzle{gridOf(
            "370509000650000900040120000400090008000000000700080005000071080007000021000803076")};
        const Hint without = *findHint(puzzle);
        puzzle.notes[Cell::at(0, 2)] = puzzle.notes[Cell::at(1, 2)] = DigitSet(Digit(1));
        QVERIFY(findMistakes(puzzle)->empty());
        QCOMPARE(Explanation::textOf(findHint(puzzle)->steps.at(0)),
                 Explanation::textOf(without.steps.at(0)));
    }

    void hintsLeadToADigitWithoutNotes() {
        std::size_t longest = 0;
        for (std::uint64_t index = 0; index < 40; ++index) {
            const Level level = index % 2 == 0 ? Level::Hard : Level::Expert;
            longest = std::max(longest,
                               playByHints({*generatePuzzle({level, Symmetry::None, 3}, index)}));
        }
        QVERIFY(longest > 2);
        QVERIFY(playByHints({hardestGrid()}) > 2);
    }

    void aHintBuildsOnThePlayersNotes() {
        Puzzle puzzle{*generatePuzzle({Level::Hard, Symmetry::None, 3}, 0)};
        LogicalPath steps;
        while ((steps = findHint(puzzle)->steps).size() == 1) {
            puzzle.entries.set(steps.front().deduction.place->cell,
                               steps.front().deduction.place->digit);
        }
        for (const Cell cell : allCells) {
            puzzle.notes[cell] = steps.back().before[cell];
        }
        QCOMPARE(findHint(puzzle)->steps.size(), 1U);
    }

    void mistakesComeBeforeAnyStep() {
        Puzzle puzzle{puzzleA()};
        puzzle.entries.set(Cell::at(0, 2), Digit(1));
        puzzle.entries.set(Cell::at(0, 3), Digit(6));
        for (const Cell cell : allCells) {
            puzzle.notes[cell] = puzzle.digits()[cell] ? DigitSet() : DigitSet::all();
        }
        puzzle.notes[Cell::at(0, 5)] = DigitSet(Digit(2));
        puzzle.notes[Cell::at(0, 6)] = DigitSet(Digit(9));
        const Hint hint = *findHint(puzzle);
        QVERIFY(hint.steps.empty());
        QVERIFY(hint.mistakes.wrongEntries == CellSet(Cell::at(0, 2)));
        QVERIFY(hint.mistakes.shortNotes == CellSet(Cell::at(0, 5)));
        QVERIFY(!findHint({mistypedA()})->mistakes.cluesAreSolvable);
    }

    void withSeveralSolutionsAnyOfThemIsRightAndUniquenessIsNotAssumed() {
        for (const std::string& solution : reference::solutions(twoSolutions().toLine(), 2)) {
            Puzzle puzzle{twoSolutions()};
            puzzle.reveal(gridOf(solution));
            QVERIFY(findMistakes(puzzle)->empty());
        }
        Random random(5);
        for (int i = 0; i < 20; ++i) {
            for (Puzzle puzzle{random.solvable(32)}; !puzzle.digits().isFull();) {
                const std::vector<std::string> all =
                    reference::solutions(puzzle.digits().toLine(), 50);
                const LogicalPath steps = findHint(puzzle)->steps;
                for (const auto& [before, deduction] : steps) {
                    QVERIFY(std::holds_alternative<reason::FreeChoice>(deduction.reason) ||
                            std::ranges::all_of(all, [made = deduction](const std::string& one) {
                                return agreesWith(made, gridOf(one));
                            }));
                }
                puzzle.entries.set(steps.back().deduction.place->cell,
                                   steps.back().deduction.place->digit);
            }
        }
    }

    void aStoppedRequestGivesNothing() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!findHint({puzzleA()}, source.get_token()));
        QVERIFY(!findLogicalPath(CandidateGrid(puzzleA()), solutionA(), Scale::Full,
                                 source.get_token()));
        QVERIFY(!generatePuzzle({}, 0, source.get_token()));
    }
};

NINEFOLD_TEST(LogicTest)

} // namespace ninefold::test

#include "logic_test.moc"
