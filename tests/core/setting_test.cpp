#include "core/logic/generator.h"
#include "core/logic/path.h"
#include "core/logic/pattern_filler.h"
#include "core/logic/setting.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

/// Filling a pattern, and the advice for someone who sets a puzzle.
class SettingTest : public QObject {
    Q_OBJECT

    static std::size_t solutionsOf(const Grid& clues) {
        return reference::solutions(clues.toLine(), 2).size();
    }

private slots:
    void aPatternIsFilledAtALevelAndBySeed() {
        const PuzzleRequest request{.ratings = ratingsOf(Level::Hard),
                                    .pattern = patternOf(puzzleA()),
                                    .seed = 7,
                                    .patience = std::chrono::minutes(5)};
        const Grid clues = findPuzzle(request, 0).value();
        QVERIFY(patternOf(clues) == patternOf(puzzleA()));
        QCOMPARE(solutionsOf(clues), 1U);
        QCOMPARE(grade(clues).rating.level(), Level::Hard);
        QCOMPARE(findPuzzle(request, 0).value(), clues);
        QVERIFY(findPuzzle(request, 1).value() != clues);
    }

    void aFullPatternHasAPuzzleAndSomeHaveNone() {
        QVERIFY(findPuzzle({.pattern = CellSet::all()}, 0).value().isFull());
        QVERIFY(!mayHavePuzzle(CellSet::all() - setOf(Unit(UnitKind::Column, 3)) -
                               setOf(Unit(UnitKind::Column, 5))));
        QVERIFY(mayHavePuzzle(CellSet::all() - setOf(Unit(UnitKind::Column, 2)) -
                              setOf(Unit(UnitKind::Column, 3))));
        QVERIFY(!findPuzzle({.ratings = ratingsOf(Level::Expert),
                             .pattern = CellSet::all(),
                             .patience = std::chrono::milliseconds(50)},
                            0));
    }

    void aDisguiseKeepsTheSolutionsAndTheHalfTurn() {
        RandomGrids random(1, 0);
        for (int i = 0; i < 20; ++i) {
            const Grid other = random.disguised(puzzleA());
            QCOMPARE(solutionsOf(other), 1U);
            QVERIFY(other != puzzleA() &&
                    orbitOf(patternOf(other), Symmetry::Rotational) == patternOf(other));
        }
    }

    void theDigitsOnOfferAreThoseThatTheReferenceFinds() {
        Grid clues = puzzleA();
        for (const Cell cell : {Cell(0), Cell(1), Cell(4), Cell(9), Cell(19), Cell(20)}) {
            clues.set(cell, std::nullopt);
        }
        const std::vector<std::string> all = reference::solutions(clues.toLine(), 10'000);
        const SettingAdvice advice = adviseOn(clues, Solver()).value();
        QVERIFY(all.size() > 2 && !advice.isUnique);
        for (const Cell cell : CellSet::all() - patternOf(clues)) {
            for (const Digit digit : allDigits) {
                const auto count = std::ranges::count(
                    all, digit.symbol(), [=](const std::string& one) { return one[cell.index()]; });
                QCOMPARE(advice.possible[cell].contains(digit), count > 0);
                QCOMPARE(advice.finishing[cell].contains(digit), count == 1);
            }
        }
    }

    void spareCluesGoWithTheirImages() {
        const CellSet spare = adviseOn(puzzleA(), Solver())->spare;
        for (const Cell cell : patternOf(puzzleA())) {
            Grid fewer = puzzleA();
            fewer.set(cell, std::nullopt);
            fewer.set(Cell(80 - cell.index()), std::nullopt);
            QCOMPARE(spare.contains(cell), solutionsOf(fewer) == 1);
        }
        const Grid least = withoutSpareClues(puzzleA());
        QVERIFY(least.isPartOf(puzzleA()) && least != puzzleA() && solutionsOf(least) == 1);
        QVERIFY(orbitOf(patternOf(least), Symmetry::Rotational) == patternOf(least));
        QVERIFY(adviseOn(least, Solver())->spare.empty());
    }
};

NINEFOLD_TEST(SettingTest)

} // namespace ninefold::test

#include "setting_test.moc"
