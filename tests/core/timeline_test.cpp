#include "core/search/seek.h"
#include "tests/support/grids.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsStraightReplay_data() {
        QTest::addColumn<std::size_t>("cap");
        QTest::newRow("no room") << std::size_t{0};
        QTest::newRow("a few copies") << 8 * sizeof(Search);
        QTest::newRow("default") << Timeline::defaultMemoryCap;
    }

    void seekingEqualsStraightReplay() {
        QFETCH(const std::size_t, cap);
        Random random(4);
        for (const auto& [grid, strategy] : {std::pair{puzzleA(), strategies::textbook()},
                                             {mistypedA(), strategies::candidates()},
                                             {endlessGrid(), strategies::fewest()},
                                             {puzzleB(), *strategyNamed("propagate")}}) {
            const Search start = *Search::start(grid, strategy);
            Timeline timeline(start, cap);
            Search shown = start;
            for (int i = 0; i < 40; ++i) {
                // Neighbours of the last step, the copies' own steps, and steps anywhere.
                const std::array<StepCount, 3> targets{shown.stepNumber() + random.below(5) - 2,
                                                       timeline.interval() * random.below(3),
                                                       random.below(50'000)};
                const StepCount target = targets[i % 3];
                Search replayed = start;
                replayed.advance(target);
                shown = Seek(timeline, reachStep(target), shown).complete();
                QCOMPARE(shown.stepNumber(), replayed.stepNumber());
                QVERIFY(shown == replayed);
            }
        }
    }

    void memoryStaysUnderTheCap() {
        constexpr std::size_t cap = 64 << 10;
        Timeline timeline(*Search::start(endlessGrid(), strategies::textbook()), cap);
        const StepCount firstInterval = timeline.interval();
        for (int i = 0; i < 50; ++i) {
            timeline.extend(77'777);
            QVERIFY(timeline.memoryUse() <= cap);
            StepCount expected = 0;
            for (const Search& copy : timeline.copies()) {
                QCOMPARE(copy.stepNumber(),
                         std::exchange(expected, expected + timeline.interval()));
            }
            QVERIFY(expected > timeline.frontier().stepNumber());
        }
        QVERIFY(timeline.interval() > firstInterval);
        QVERIFY(Timeline(timeline.copies().front()).memoryUse() <= 32U << 20);
    }
};

NINEFOLD_TEST(TimelineTest)

} // namespace ninefold::test

#include "timeline_test.moc"
