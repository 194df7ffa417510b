#include "core/logic/generator.h"
#include "core/logic/hint_order.h"
#include "core/logic/practice.h"
#include "core/logic/stored_puzzles.h"
#include "core/solver/solver.h"
#include "core/words/technique_guide.h"
#include "tests/core/sound_steps.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

#include <set>

namespace ninefold::test {

/// The hints' own order and techniques, and practice.
class HintOrderTest : public QObject {
    Q_OBJECT

    static std::set<Candidate> removedBy(const char* technique, const LogicalPath& steps) {
        std::set<Candidate> removed;
        for (const LogicStep& step : steps) {
            if (qstrcmp(step.deduction.technique, technique) == 0) {
                removed.insert(step.deduction.remove.begin(), step.deduction.remove.end());
            }
        }
        return removed;
    }

    /// Straight from the definition.
    static std::set<Candidate> removedByWWings(const CandidateGrid& grid) {
        std::set<Candidate> removed;
        for (const Cell first : grid.cellsWith(2)) {
            for (const Cell second : grid.cellsWith(2).without(first)) {
                for (const Digit digit : grid[first] == grid[second] ? grid[first] : DigitSet()) {
                    const auto joins = [&](Unit unit) {
                        const CellSet ends = grid.placesOf(digit, unit);
                        return ends.size() == 2 && !ends.contains(first) &&
                               !ends.contains(second) && peersOf(first).contains(ends.first()) &&
                               peersOf(second).contains(ends.without(ends.first()));
                    };
                    const Digit other = (grid[first] - DigitSet(digit)).lowest();
                    for (const Cell cell :
                         std::ranges::any_of(allUnits, joins)
                             ? peersOf(first) & peersOf(second) & grid.placesOf(other)
                             : CellSet()) {
                        removed.insert({cell, other});
                    }
                }
            }
        }
        return removed;
    }

private slots:
    void aWWingIsCalledOneAndRatingsStay() {
        const Grid clues = gridOf(
            "060900420004050000100000907000000240409506703086000000305000002000010600091007030");
        const LogicalPath path = findRestOfPath({clues})->steps;
        QVERIFY(!removedBy("W-wing", path).empty());
        QVERIFY(removedBy("Mixed chain", path).empty());
        QCOMPARE(grade(clues).technique, "Mixed chain");
    }

    void everyTechniqueCanBePractised_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; row < std::ssize(hintTechniques()); ++row) {
            QTest::newRow(std::string(hintTechniques()[row]).c_str()) << row;
        }
    }

    // Slow builds would run out of patience on the way to a stored puzzle, so those are tried here.
    void everyTechniqueCanBePractised() {
        QFETCH(const int, row);
        const std::string_view name = hintTechniques()[row];
        const std::vector<Grid> stored = storedPuzzlesFor(name);
        const Grid clues =
            stored.empty()
                ? findPuzzle({.technique = name, .seed = 3, .patience = std::chrono::minutes(5)}, 0)
                      .value()
                : stored.front();
        QCOMPARE(Solver().check(clues), Verdict::Unique);
        QVERIFY(orbitOf(patternOf(clues), Symmetry::Rotational) == patternOf(clues));

        const Puzzle game = gameBefore(findStepBy(name, clues, false).value(), clues);
        const LogicalPath hint = findHint(game)->steps;
        QCOMPARE(hint.size(), 1U);
        QCOMPARE(hint.front().deduction.technique, name);

        const LogicalPath all = findAllSteps(game)->steps;
        QCOMPARE(all.front().deduction.technique, name);
        verifySteps(all, Solver().solve(clues)->solution);
        QVERIFY(removedBy("W-wing", all) == removedByWWings(hint.front().before));
        QVERIFY(guideTo(name) != guideTo("Nishio") || row > std::ssize(hintTechniques()) - 8);
    }

    void allStepsHoldForEverySolution() {
        Random random(26);
        std::set<std::string> seen;
        for (int i = 0; i < 25; ++i) {
            const Grid solution = random.solution();
            Puzzle puzzle;
            while (puzzle.clues.filledCount() < 28 + i) {
                const Cell cell = random.cell();
                puzzle.clues.set(cell, solution[cell]);
            }
            for (const auto& [before, deduction] : LogicalPath(findAllSteps(puzzle)->steps)) {
                seen.insert(deduction.technique);
                for (const auto [cell, digit] : deduction.remove) {
                    Grid tried = puzzle.clues;
                    tried.set(cell, digit);
                    QVERIFY2(Solver().count(tried, 1) == 0U, deduction.technique);
                }
            }
        }
        QVERIFY(seen.contains("ALS-XZ") && seen.contains("Simple colouring") &&
                seen.contains("Finned swordfish"));
    }

    void withAllNotesACellWithOneComesFirst() {
        Puzzle puzzle{puzzleA()};
        QCOMPARE(findHint(puzzle)->steps.front().deduction.technique, "Hidden single");
        for (const Cell cell : allCells) {
            puzzle.notes[cell] = CandidateGrid(puzzleA())[cell];
        }
        QCOMPARE(puzzle.notes[findHint(puzzle)->steps.front().deduction.place->cell].size(), 1);
    }

    void aChainSaysWhichCellSeesBothEnds() {
        const Exercise exercise = findExercise("Skyscraper", 1).value();
        const QString text = Explanation::textOf(exercise.step);
        QVERIFY2(text.contains(QRegularExpression(
                     R"(so (row|column) \d's \d is in r\dc\d\..* sees? both r\dc\d and)")),
                 qPrintable(text));
    }

    void theNamedTechniqueMakesTheListedRemovals() {
        const QString path = referenceFile("corpora/techniques.txt");
        if (path.isEmpty()) {
            QSKIP("needs the reference corpora");
        }
        for (const QByteArray& line : contentsOf(path).trimmed().split('\n')) {
            const QByteArrayList fields = line.split('\t');
            const Puzzle puzzle = std::get<LoadedPuzzle>(loadText(fields[1])).puzzle;
            const LogicalPath steps = findAllSteps(puzzle)->steps;
            verifySteps(steps, Solver().solve(puzzle.clues)->solution);
            const std::set<Candidate> removed = removedBy(fields[0], steps);
            for (const QByteArray& listed : fields[1].split(':')[5].split(' ')) {
                QVERIFY2(removed.contains(
                             {Cell::at(listed[1] - '1', listed[2] - '1'), Digit(listed[0] - '0')}),
                         line);
            }
        }
    }
};

NINEFOLD_TEST(HintOrderTest)

} // namespace ninefold::test

#include "hint_order_test.moc"
