#include "core/solver/plain_solver.h"
#include "core/solver/solver.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/test_main.h"

#include <set>

namespace ninefold::test {

class SolverTest : public QObject {
    Q_OBJECT

    static std::vector<Grid> variedGrids(Random& random, int count) {
        std::vector<Grid> grids;
        for (int i = 0; i < count; ++i) {
            const std::array kinds{random.solvable(random.below(22)),
                                   random.solvable(22 + random.below(60)),
                                   random.solution(),
                                   random.mutated(15 + random.below(40)),
                                   random.scattered(random.below(25)),
                                   random.scattered(400)};
            grids.push_back(kinds[random.below(kinds.size())]);
        }
        return grids;
    }

    static bool solves(const Grid& solution, const Grid& clues) {
        return solution.isFull() && !hasConflict(solution) &&
               std::ranges::all_of(allCells, [&](Cell cell) {
                   return !clues[cell] || clues[cell] == solution[cell];
               });
    }

private slots:
    void theEnvironmentCanForceTheBaseline() {
        if (qEnvironmentVariable("NINEFOLD_KERNEL") == "baseline") {
            QCOMPARE(Solver::kernelName(), "baseline");
        } else if (contentsOf("/proc/cpuinfo").contains(" avx2 ")) {
            QCOMPARE(Solver::kernelName(), "avx2");
        } else {
            QSKIP("this processor has only the baseline");
        }
    }

    void agreesWithThePlainSolverForEveryBatchSize() {
        Random random(14);
        const Solver solver;
        std::set<Verdict> seen;
        for (int size = 0; size <= 40; ++size) {
            const std::vector<Grid> grids = variedGrids(random, size);
            const auto answers = *solver.solve(grids);
            const auto verdicts = *solver.check(grids);
            const auto counts = *solver.count(grids, 37);
            const auto any = *solver.solveAny(grids);
            QCOMPARE(answers.size(), grids.size());
            for (int i = 0; i < size; ++i) {
                const Answer expected = *plain::solve(grids[i]);
                QVERIFY2(answers[i] == expected, grids[i].toLine().c_str());
                QCOMPARE(verdicts[i], expected.verdict);
                QCOMPARE(counts[i], *plain::countSolutions(grids[i], 37));
                QVERIFY(isSolvable(expected.verdict) ? solves(any[i], grids[i]) : any[i].isEmpty());
                seen.insert(expected.verdict);
            }
        }
        QCOMPARE(seen.size(), 4U);
    }

    void aLonePuzzleSpreadOverLanesIsCountedExactly() {
        Random random(15);
        for (int i = 0; i < 30; ++i) {
            const Grid grid = random.solvable(29);
            QCOMPARE(Solver().count(grid, 100'000), plain::countSolutions(grid, 100'000));
        }
        QCOMPARE(Solver().count(Grid(), 5000), 5000U);
        QCOMPARE(Solver().count(puzzleA(), 0), 0U);
    }

    void answersGridsThatStallOtherSolvers() {
        Random random(16);
        for (int i = 0; i < 10; ++i) {
            for (const Grid& awkward : {endlessGrid(), stallingGrid(), puzzleB(), Grid()}) {
                const Grid grid = i == 0 ? awkward : random.shuffled(awkward);
                QVERIFY2(Solver().solve(grid) == plain::solve(grid), grid.toLine().c_str());
            }
        }
    }

    void aStoppedSolverGivesNothing() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY(!Solver(source.get_token()).count(Grid(), UINT64_MAX));
        QVERIFY(!Solver(source.get_token()).solve(puzzleA()));
    }

    void thePublishedCountsComeOut() {
        const QString path = referenceFile("corpora/counted.txt");
        if (path.isEmpty()) {
            QSKIP("needs NINEFOLD_REFERENCE_DIR");
        }
        const QByteArrayList lines = contentsOf(path).trimmed().split('\n');
        QCOMPARE(lines.size(), 43);
        for (const QByteArray& line : lines) {
            const QByteArrayList fields = line.split(':');
            const Grid grid = gridOf(fields[0].toStdString());
            QCOMPARE(Solver().count(grid, 1'000'000), fields[1].toULongLong());
            if (fields.size() > 2) {
                QCOMPARE(Solver().solve(grid)->solution, gridOf(fields[2].toStdString()));
            }
        }
    }
};

NINEFOLD_TEST(SolverTest)

} // namespace ninefold::test

#include "solver_test.moc"
