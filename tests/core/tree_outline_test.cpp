#include "core/program/record/recorder.h"
#include "core/search/navigation.h"
#include "core/search/tree_outline.h"
#include "tests/support/grids.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class TreeOutlineTest : public QObject {
    Q_OBJECT

    using enum OutlineNode::Kind;

    static TreeOutline outlineOf(Timeline& timeline, const Search& shown,
                                 const std::set<StepCount>& unfolded) {
        TreeOutliner outliner(timeline, shown, unfolded);
        while (!outliner.proceed()) {
        }
        return outliner.outline();
    }

    /// Every node up to a step, found by taking each step.
    static TreeOutline wholeTree(Search search, StepCount last) {
        TreeOutline tree(1);
        std::vector<int> path{0};
        std::vector<StepCount> before{0};
        while (search.stepNumber() < last) {
            search.advance(1);
            const Step& step = search.step();
            if (step.kind == StepKind::Place) {
                tree.push_back({OnPath,
                                path.back(),
                                search.depth() - 1,
                                {step.cell, step.digit},
                                search.stepNumber(),
                                0,
                                search.call(search.depth() - 1).isForced()});
                path.push_back(static_cast<int>(tree.size()) - 1);
                before.push_back(search.counters().placements - 1);
            } else if (step.kind == StepKind::Undo) {
                tree[path.back()].kind = Unfolded;
                tree[path.back()].placements = search.counters().placements - before.back();
                path.pop_back();
                before.pop_back();
            }
        }
        return tree;
    }

private slots:
    void itIsTheWholeTreeWithItsFailuresFolded() {
        Random random(24);
        for (const Strategy& strategy : allStrategies()) {
            const Search start = *Search::start(random.solvable(24), strategy);
            Timeline timeline(start);
            Search shown = start;
            shown.advance(1 + random.below(1500));
            const TreeOutline whole = wholeTree(start, shown.stepNumber());
            std::set<StepCount> every;
            std::vector<std::pair<StepCount, StepCount>> expected;
            for (const OutlineNode& node : whole) {
                every.insert(node.placedAt);
                if (node.parent < 0 || whole[node.parent].kind == OnPath) {
                    expected.emplace_back(node.placedAt, node.placements);
                }
            }
            TreeOutline unfolded = outlineOf(timeline, shown, every);
            std::erase_if(unfolded, [](const OutlineNode& node) { return node.kind == Untried; });
            QVERIFY2(unfolded == whole, strategy.name().c_str());

            std::vector<std::pair<StepCount, StepCount>> folded;
            for (const OutlineNode& node : outlineOf(timeline, shown, {})) {
                if (node.kind != Untried) {
                    folded.emplace_back(node.placedAt, node.placements);
                }
            }
            QVERIFY2(folded == expected, strategy.name().c_str());
        }
    }

    void anUntriedOptionIsReachedWhereItIsPlaced() {
        int reached = 0;
        for (const char* name : {"textbook", "cover/lcv/none", "degree/lcv/ac3"}) {
            Search shown = *Search::start(Grid(), *strategyNamed(name));
            Timeline timeline(shown);
            shown.advance(20);
            for (const OutlineNode& node : outlineOf(timeline, shown, {})) {
                if (node.kind != Untried) {
                    continue;
                }
                Seek seek(timeline, reachOption(shown, node.level, node.placed), shown);
                const Step step = seek.complete().step();
                QVERIFY(seek.metGoal()
                            ? (step == Step{StepKind::Place, node.placed.cell, node.placed.digit})
                            : step.kind == StepKind::Solved);
                reached += seek.metGoal() ? 1 : 0;
            }
        }
        QVERIFY(reached >= 3);
    }

    void aProgramThatGoesRoundForEverHasASmallTree() {
        Recorder recorder({});
        for (int i = 0; i < 10'000; ++i) {
            recorder.moveTo(gridOf((i % 2 == 0 ? "1" : "2") + std::string(80, '.')));
        }
        Search shown =
            Search::replay(std::make_shared<Recording>(std::move(recorder).finish(false)));
        Timeline timeline(shown);
        shown.advance(endOfRun);
        const TreeOutline outline = outlineOf(timeline, shown, {});
        QCOMPARE(outline.size(), 12U);
        QVERIFY(outline[10].kind == Rest && outline[11].kind == OnPath);
    }
};

NINEFOLD_TEST(TreeOutlineTest)

} // namespace ninefold::test

#include "tree_outline_test.moc"
