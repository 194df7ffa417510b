#include "core/search/search.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class PropagationTest : public QObject {
    Q_OBJECT

    static std::vector<std::vector<int>> plainly(const CellMap<DigitSet>& domains) {
        std::vector<std::vector<int>> all(cellCount);
        for (const Cell cell : allCells) {
            for (const Digit digit : domains[cell]) {
                all[cell.index()].push_back(digit.value());
            }
        }
        return all;
    }

    static void checkQueue(const Propagation& propagation) {
        const std::vector<Revision>& revisions = propagation.revisions();
        for (int i = 0; i < std::ssize(revisions); ++i) {
            QVERIFY(propagation.queueAfter(i - 1).front() == revisions[i].arc);
        }
        const int last = static_cast<int>(revisions.size()) - 1;
        QVERIFY(propagation.domainsAfter(last) == propagation.after());
        QVERIFY(propagation.emptied() ? propagation.after()[*propagation.emptied()].empty()
                                      : propagation.queueAfter(last).empty());
    }

private slots:
    void theQueueComesToTheDomainsThatTheSearchUses() {
        Random random(6);
        int failures = 0;
        for (int i = 0; i < 12; ++i) {
            Search search = *Search::start(i % 3 == 0 ? random.mutated(26) : random.solvable(24),
                                           *strategyNamed("reading/lcv/ac3"));
            for (; !search.isFinished() && search.stepNumber() < 100; search.advance(1)) {
                if (search.step().kind == StepKind::Undo) {
                    continue;
                }
                const Propagation propagation = search.propagation();
                checkQueue(propagation);
                QCOMPARE(propagation.emptied().has_value(), search.stuckAt().has_value());
                QVERIFY(propagation.emptied() ||
                        plainly(propagation.after()) ==
                            reference::domains(search.position().grid().toLine(), true));
                failures += propagation.emptied() ? 1 : 0;
            }
        }
        QVERIFY(failures > 10);
    }

    void withoutArcsOnlyThePeersLoseTheDigit() {
        Search search = *Search::start(puzzleA(), strategies::candidates());
        for (int i = 0; i < 200; ++i) {
            search.advance(1);
            const Propagation propagation = search.propagation();
            const bool isUndone = search.step().kind == StepKind::Undo;
            auto expected = reference::domains(search.position().grid().toLine(), false);
            expected[search.step().cell.index()].clear();
            QVERIFY(plainly(isUndone ? propagation.before() : propagation.after()) == expected);
            QCOMPARE(propagation.removedCount(), propagation.removedFromPeers());
        }
    }
};

NINEFOLD_TEST(PropagationTest)

} // namespace ninefold::test

#include "propagation_test.moc"
