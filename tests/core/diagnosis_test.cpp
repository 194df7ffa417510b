#include "core/solver/diagnosis.h"
#include "core/solver/plain_solver.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class DiagnosisTest : public QObject {
    Q_OBJECT

    static std::uint64_t countWith(Grid grid, Cell cell, std::optional<Digit> digit) {
        grid.set(cell, digit);
        return *plain::countSolutions(grid, 2);
    }

    static std::vector<Suspect> suspectsOneByOne(const Grid& grid) {
        std::vector<Suspect> likely;
        std::vector<Suspect> others;
        for (const Cell cell : allCells) {
            if (!grid[cell] || countWith(grid, cell, {}) == 0) {
                continue;
            }
            Suspect suspect{cell};
            for (const Digit digit : allDigits) {
                if (countWith(grid, cell, digit) == 1) {
                    suspect.corrections.insert(digit);
                }
            }
            (suspect.corrections.empty() ? others : likely).push_back(suspect);
        }
        likely.insert(likely.end(), others.begin(), others.end());
        return likely;
    }

private slots:
    void suspectsAreTheCluesWhoseRemovalHelpsLikeliestFirst() {
        Random random(17);
        int unsolvable = 0;
        for (int i = 0; i < 60; ++i) {
            const Grid grid = random.mutated(28 + i % 20);
            const Diagnosis diagnosis = *diagnose(grid, Solver());
            if (diagnosis.verdict == Verdict::None) {
                ++unsolvable;
                QVERIFY2(diagnosis.suspects == suspectsOneByOne(grid), grid.toLine().c_str());
            }
        }
        QVERIFY(unsolvable > 20);
    }

    void twoTyposGiveAMinimalContradiction() {
        Random random(18);
        int found = 0;
        for (int i = 0; i < 3000 && found < 8; ++i) {
            Grid grid = mistypedA();
            const Cell changed = random.cell();
            grid.set(changed, random.digit());
            const Diagnosis diagnosis = *diagnose(grid, Solver());
            if (diagnosis.verdict != Verdict::None || !diagnosis.suspects.empty()) {
                continue;
            }
            ++found;
            Grid core;
            for (const Cell cell : diagnosis.contradiction) {
                core.set(cell, grid[cell]);
            }
            QCOMPARE(plain::countSolutions(core, 1), 0U);
            for (const Cell cell : diagnosis.contradiction) {
                QVERIFY(countWith(core, cell, {}) > 0);
            }
        }
        QCOMPARE(found, 8);
    }

    void undecidedCellsAndNeighboursMatchTheListOfAllSolutions() {
        Random random(19);
        int ambiguous = 0;
        for (int i = 0; i < 40; ++i) {
            const Grid grid = random.solvable(36 + i % 8);
            std::vector<Grid> all;
            std::ranges::transform(reference::solutions(grid.toLine(), 100'000),
                                   std::back_inserter(all), gridOf);
            std::vector<Cell> differing;
            std::ranges::copy_if(allCells, std::back_inserter(differing), [&](Cell cell) {
                return std::ranges::any_of(
                    all, [&](const Grid& other) { return other[cell] != all.front()[cell]; });
            });
            QCOMPARE(diagnose(grid, Solver())->undecided, differing);
            ambiguous += all.size() > 1 ? 1 : 0;

            const std::size_t k = random.below(all.size());
            QCOMPARE(*adjacentSolution(grid, all[k], false, Solver()),
                     k + 1 < all.size() ? all[k + 1] : Grid());
            QCOMPARE(*adjacentSolution(grid, all[k], true, Solver()), k > 0 ? all[k - 1] : Grid());
        }
        QVERIFY(ambiguous > 15);
    }

    void aStoppedDiagnosisGivesNothing() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY(!diagnose(mistypedA(), Solver(source.get_token())));
    }
};

NINEFOLD_TEST(DiagnosisTest)

} // namespace ninefold::test

#include "diagnosis_test.moc"
