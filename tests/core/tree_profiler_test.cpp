#include "core/search/tree_profiler.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/switches.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class TreeProfilerTest : public QObject {
    Q_OBJECT

    static TreeProfile survey(Timeline& timeline, const StepColumns& window) {
        TreeProfiler work(timeline, window);
        while (!work.proceed()) {
        }
        return work.profile();
    }

private slots:
    void columnsFromSummariesEqualThoseFromReplay() {
        Random random(11);
        for (const auto& [clues, name] : {std::pair{puzzleA(), strategies::textbook()},
                                          {endlessGrid(), strategies::candidates()}}) {
            const auto steps = reference::trace(clues.toLine(), switchesOf(name), 70'001);
            // The first has fine summaries; the second has thinned out until it must mostly replay.
            Timeline fine(*Search::start(clues, name));
            Timeline coarse(*Search::start(clues, name), 0);
            while (fine.frontier().stepNumber() < std::ssize(steps)) {
                const StepCount stride = std::min(random.below<StepCount>(999),
                                                  std::ssize(steps) - fine.frontier().stepNumber());
                fine.extend(stride);
                coarse.extend(stride);
            }
            int comparedAcrossMethods = 0;
            for (int i = 0; i < 150; ++i) {
                const StepCount from = i % 5 == 0 ? 0 : random.below(std::ssize(steps));
                const StepColumns window = StepColumns::covering(
                    from, from + (StepCount{1} << (i % 18)), 20 + random.below(100));
                std::vector<DepthRange> expected;
                for (StepCount step = window.start(0);
                     step < std::min(window.start(window.columnCount), std::ssize(steps)); ++step) {
                    if (step % window.stepsPerColumn == 0) {
                        expected.emplace_back();
                    }
                    expected.back().include(steps[step].depth);
                }
                QVERIFY(survey(fine, window).columns == expected);
                QVERIFY(survey(coarse, window).columns == expected);
                if (window.stepsPerColumn >= fine.summaryLength() &&
                    window.stepsPerColumn < coarse.summaryLength()) {
                    ++comparedAcrossMethods;
                }
            }
            QVERIFY(comparedAcrossMethods > 10);
        }
    }

    void nodesAreRealPlacementsAndWideOnesAreAllNamed() {
        const auto steps = reference::trace(puzzleA().toLine(), {.rejects = true});
        Timeline timeline(*Search::start(puzzleA(), strategies::textbook()));
        timeline.extend(endOfRun);
        for (const int columns : {700, 50'000}) {
            const StepColumns window = StepColumns::covering(0, std::ssize(steps), columns);
            const TreeProfile profile = survey(timeline, window);
            QCOMPARE(profile.solutionPath.size(), 51U);
            for (auto placed = steps.begin(); placed != steps.end(); ++placed) {
                const auto undone = std::find_if(placed, steps.end(), [&](const auto& step) {
                    return placed->kind != "place" || step.depth < placed->depth;
                });
                const auto node = std::ranges::find(profile.nodes, placed - steps.begin() + 1,
                                                    &TreeNode::placedAt);
                if (node == profile.nodes.end()) {
                    QVERIFY(undone - placed < window.stepsPerColumn * window.namedWidth);
                    continue;
                }
                QVERIFY(node->cell == Cell(placed->cell) && node->digit == Digit(placed->digit));
                QCOMPARE(node->level, placed->depth - 1);
                const StepCount shortBy = undone - steps.begin() - node->lastsUntil;
                QVERIFY(shortBy >= 0 && shortBy < window.stepsPerColumn);
            }
        }
    }
};

NINEFOLD_TEST(TreeProfilerTest)

} // namespace ninefold::test

#include "tree_profiler_test.moc"
