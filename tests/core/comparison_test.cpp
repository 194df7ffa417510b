#include "core/search/comparison.h"
#include "tests/support/grids.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class ComparisonTest : public QObject {
    Q_OBJECT

    using enum StepKind;

private slots:
    void aTrialEndsAtItsCap() {
        const Trial whole = runTrial(puzzleA(), strategies::textbook(), 41'810, {});
        QVERIFY(whole.outcome == Solved && whole.placements == 4208 && whole.undos == 4157);
        const Trial cut = runTrial(puzzleA(), strategies::textbook(), 41'809, {});
        QVERIFY(cut.outcome == Stopped && cut.steps == 41'809);
    }

    void aFigureThatTheCapMayHaveLoweredSaysSo() {
        std::vector<Trial> trials{
            {0, 10, 1, Solved}, {0, 45, 2, Solved}, {0, 20, 9, Exhausted}, {0, 50, 0, Stopped}};
        const TrialSummary summary = summarise(trials);
        QVERIFY(summary.solved == 2 && summary.stopped == 1);
        QVERIFY(summary.placements.median == Statistic({32.5, false}));
        QVERIFY(summary.placements.worst == Statistic({50, true}));
        QVERIFY(summary.undos.median == Statistic({1.5, true}));
        QVERIFY(summary.curve == std::vector<TrialSummary::Point>({{10, 1}, {45, 2}}));
        trials.pop_back();
        QVERIFY(summarise(trials).undos.median == Statistic({2, false}));
        QVERIFY(summarise(trials).undos.worst == Statistic({9, false}));
    }
};

NINEFOLD_TEST(ComparisonTest)

} // namespace ninefold::test

#include "comparison_test.moc"
