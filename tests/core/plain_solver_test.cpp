#include "core/solver/plain_solver.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

#include <future>
#include <map>

namespace ninefold::test {

class PlainSolverTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithARecursiveSolver() {
        Random random(5);
        std::map<Verdict, int> seen;
        for (int i = 0; i < 450; ++i) {
            const int clues = 32 + i % 23;
            const std::array grids{random.solvable(clues), random.mutated(clues),
                                   random.scattered(40)};
            const Grid& grid = grids[i % 3];
            const auto solutions = reference::solutions(grid.toLine(), 20);
            QCOMPARE(plain::countSolutions(grid, 20), solutions.size());

            const Answer answer = *plain::solve(grid);
            QCOMPARE(answer.solution, solutions.empty() ? Grid() : gridOf(solutions.front()));
            QCOMPARE(answer.verdict == Verdict::Conflict,
                     !reference::clashingCells(grid.toLine()).empty());
            QCOMPARE(answer.verdict == Verdict::Unique, solutions.size() == 1);
            QCOMPARE(answer.verdict == Verdict::Multiple, solutions.size() > 1);
            ++seen[answer.verdict];
        }
        QCOMPARE(seen.size(), 4U);
    }

    void givesTheSmallestSolutionOfTheEmptyGrid() {
        QCOMPARE(plain::solve({})->solution,
                 gridOf(reference::solutions(Grid().toLine(), 1).front()));
    }

    void answersGridsThatStallSimplerSolvers() {
        Random random(6);
        for (int i = 0; i < 20; ++i) {
            QCOMPARE(plain::solve(random.shuffled(endlessGrid()))->verdict, Verdict::None);
            QCOMPARE(plain::solve(random.shuffled(stallingGrid()))->verdict, Verdict::Multiple);
        }
    }

    void canBeCancelled() {
        const std::stop_source source;
        auto endless = std::async(std::launch::async, [&] {
            return plain::countSolutions({}, UINT64_MAX, source.get_token());
        });
        QCOMPARE(endless.wait_for(std::chrono::milliseconds(20)), std::future_status::timeout);
        source.request_stop();
        QVERIFY(!endless.get());
        QVERIFY(!plain::solve(puzzleA(), source.get_token()));
    }
};

NINEFOLD_TEST(PlainSolverTest)

} // namespace ninefold::test

#include "plain_solver_test.moc"
