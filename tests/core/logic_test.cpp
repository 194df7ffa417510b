#include "core/board/position.h"
#include "core/logic/contradiction.h"
#include "core/logic/evidence.h"
#include "core/logic/generator.h"
#include "core/logic/hint.h"
#include "core/solver/solver.h"
#include "core/words/explanation.h"
#include "tests/core/sound_steps.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace ninefold::test {
namespace {

LogicalPath pathOf(const Grid& clues) {
    return *findLogicalPath(CandidateGrid(clues), Solver().solve(clues)->solution);
}

/// The last resort, on a position that has no single.
LogicStep nestedStep() {
    CandidateGrid grid(hardestGrid());
    const Grid solution = Solver().solve(hardestGrid())->solution;
    while (const auto simple = findContradiction(grid)) {
        simple->applyTo(grid);
    }
    return {grid, findNestedContradiction(grid, solution)};
}

/// Returns the rating of its hardest step.
Rating verifyPath(const Grid& clues) {
    const Grid solution = Solver().solve(clues)->solution;
    const LogicalPath path = pathOf(clues);
    verifySteps(path, solution);
    CandidateGrid grid(clues);
    Rating highest;
    bool isUnbroken = true;
    for (const LogicStep& step : path) {
        isUnbroken = isUnbroken && step.before == grid;
        step.deduction.applyTo(grid);
        highest = std::max(highest, step.deduction.rating);
    }
    QTest::qVerify(isUnbroken && grid.grid() == solution && grade(clues).rating == highest,
                   clues.toLine().c_str(), "", __FILE__, __LINE__);
    return highest;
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
                QVERIFY(grade(clues, Rating::beyond()).rating == Rating::beyond());
            }
        }
        // The figures in docs/performance.md.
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
        const LogicStep nested = nestedStep();
        QCOMPARE(nested.deduction.technique, "Nested contradiction");
        verifySteps({nested}, Solver().solve(hardestGrid())->solution);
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
        LogicalPath steps{nestedStep()};
        std::ranges::copy(pathOf(hardestGrid()), std::back_inserter(steps));
        for (const LogicStep& step : steps) {
            for (const ExplanationLine& explained : Explanation::of(step)) {
                if (explained.line) {
                    const Evidence evidence = evidenceOf(step, explained.line);
                    QVERIFY2(!evidence.lit.empty(), qPrintable(explained.text));
                    QVERIFY2(explained.text.startsWith("Suppose") ||
                                 std::ranges::any_of(evidence.links, &Evidence::Link::isLit),
                             qPrintable(explained.text));
                    inner +=
                        explained.depth > 0 && explained.text.startsWith("Suppose also") ? 1 : 0;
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
            const Answer answer = *Solver().solve(clues);
            for (CandidateGrid grid(clues); !grid.emptyCells().empty(); ++joined) {
                nextDeduction(grid, answer)->applyTo(grid);
            }
            joined -= path.size();
            for (std::size_t i = 1; i < path.size(); ++i) {
                const ExplanationLines one = Explanation::of(path[i - 1]);
                const ExplanationLines next = Explanation::of(path[i]);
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

    void aStoppedRequestGivesNothing() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!findHint({puzzleA()}, source.get_token()));
        QVERIFY(!findLogicalPath(CandidateGrid(puzzleA()), solutionA(), source.get_token()));
        QVERIFY(!generatePuzzle({}, 0, source.get_token()));
    }
};

NINEFOLD_TEST(LogicTest)

} // namespace ninefold::test

#include "logic_test.moc"
