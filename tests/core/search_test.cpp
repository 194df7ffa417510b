#include "core/search/search.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/switches.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class SearchTest : public QObject {
    Q_OBJECT

    static reference::TracedStep traced(const Search& search) {
        const std::array kinds{"start", "reject", "place", "undo", "solved", "exhausted"};
        const Step& step = search.step();
        return {kinds[static_cast<std::size_t>(step.kind)], step.hasCell() ? step.cell.index() : 0,
                step.hasCell() ? step.digit.value() : 0, search.depth()};
    }

    static std::vector<Grid> variedGrids() {
        std::vector<Grid> grids{puzzleA(), mistypedA(),   solutionA(),
                                Grid(),    endlessGrid(), puzzleB()};
        Random random(2);
        for (int clues = 20; clues < 50; ++clues) {
            grids.push_back(random.solvable(clues));
            grids.push_back(random.mutated(clues));
        }
        return grids;
    }

    /// The first step at which the search differs from the reference, or 0.
    static StepCount firstDifference(const Grid& grid, const Strategy& strategy,
                                     std::size_t limit) {
        Search search = *Search::start(grid, strategy);
        Counters expected;
        std::string lastMove;
        for (const auto& step : reference::trace(grid.toLine(), switchesOf(strategy), limit)) {
            search.advance(1);
            const bool deadEnd = step.kind == "undo" && lastMove == "place";
            lastMove = step.kind == "reject" ? lastMove : step.kind;
            ++expected.steps;
            expected.rejects += step.kind == "reject" ? 1 : 0;
            expected.placements += step.kind == "place" ? 1 : 0;
            expected.undos += step.kind == "undo" ? 1 : 0;
            expected.deadEnds += deadEnd ? 1 : 0;
            expected.maxDepth = std::max(expected.maxDepth, step.depth);
            if (traced(search) != step || search.counters() != expected ||
                search.step().deadEnd != deadEnd) {
                return expected.steps;
            }
        }
        return 0;
    }

private slots:
    void tracesEqualARecursiveSolvers() {
        const std::vector<Strategy> all = allStrategies();
        QCOMPARE(all.size(), 31U);
        for (int turn = 0; const Grid& grid : variedGrids()) {
            for (const Strategy& strategy : all) {
                // The reference is slow, so all but the plainest take turns.
                if (!strategy.isPlain() && ++turn % 4 != 0) {
                    continue;
                }
                const StepCount step =
                    firstDifference(grid, strategy, strategy.isPlain() ? 50'000 : 300);
                const std::string where = strategy.name() + " differs at step " +
                                          std::to_string(step) + " of " + grid.toLine();
                QVERIFY2(step == 0, where.c_str());
            }
        }
    }

    // The counts are those of an independent trial.
    void makesTheKnownNumberOfPlacements() {
        for (const auto& [name, placements] : {std::pair{"fewest", 10'101},
                                               {"fewest/ascending/forward", 10'101},
                                               {"degree/lcv/forward", 4241},
                                               {"propagate", 3747},
                                               {"arcs", 3366},
                                               {"links", 1471},
                                               {"degree/lcv/ac3", 1460},
                                               {"reading/ascending/ac3", 635}}) {
            Search search = *Search::start(inkalasPuzzle(), *strategyNamed(name));
            search.advance(endOfRun);
            QCOMPARE(search.counters().placements, placements);
        }
    }

    void takesTheDocumentedNumberOfSteps() {
        const auto stepsOf = [](const Grid& grid, const Strategy& strategy) {
            Search search = *Search::start(grid, strategy);
            search.advance(endOfRun);
            return search.step().kind == StepKind::Solved ? search.stepNumber() : -1;
        };
        QCOMPARE(stepsOf(puzzleA(), strategies::textbook()), 41'810);
        QCOMPARE(stepsOf(puzzleA(), strategies::candidates()), 8'366);
        QCOMPARE(stepsOf(puzzleA(), strategies::fewest()), 52);
        QCOMPARE(stepsOf(puzzleA(), *strategyNamed("propagate")), 52);
        QCOMPARE(stepsOf(puzzleB(), strategies::fewest()), 90'471);
        QCOMPARE(stepsOf(puzzleB(), *strategyNamed("propagate")), 65);
#ifdef NDEBUG // These take minutes without optimisation.
        QCOMPARE(stepsOf(puzzleB(), strategies::textbook()), 691'752'850);
        QCOMPARE(stepsOf(puzzleB(), strategies::candidates()), 138'350'569);
#endif
    }

    void longStridesEqualSingleSteps() {
        Random random(3);
        for (int turn = 0; const Grid& grid : variedGrids()) {
            for (const Strategy& strategy : allStrategies()) {
                if (!strategy.isPlain() && ++turn % 8 != 0) {
                    continue;
                }
                Search striding = *Search::start(grid, strategy);
                Search stepping = striding;
                for (int stride = 0; stride < 60; ++stride) {
                    const int length = random.below(40);
                    striding.advance(length);
                    for (int i = 0; i < length; ++i) {
                        stepping.advance(1);
                    }
                    QVERIFY(striding == stepping);
                }
            }
        }
    }

    void aFinishedSearchStaysPut() {
        Search search = *Search::start(mistypedA(), strategies::textbook());
        search.advance(endOfRun);
        QCOMPARE(search.step().kind, StepKind::Exhausted);
        QCOMPARE(search.position().grid(), mistypedA());
        const Search finished = search;
        search.advance(5);
        QVERIFY(search == finished);
    }

    void clashingCluesAreNotSearched() {
        QVERIFY(!Search::start(gridOf("5.......5" + std::string(72, '.')), strategies::textbook()));
    }
};

NINEFOLD_TEST(SearchTest)

} // namespace ninefold::test

#include "search_test.moc"
