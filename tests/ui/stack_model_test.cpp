#include "tests/support/grids.h"
#include "tests/support/test_main.h"
#include "ui/replay/panes/stack_model.h"

#include <QAbstractItemModelTester>

namespace ninefold::test {

class StackModelTest : public QObject {
    Q_OBJECT

private slots:
    void theModelIsSoundAtEveryLineAndAfterLeaps() {
        StackModel model;
        const QAbstractItemModelTester tester(&model);
        for (const Strategy& strategy : allStrategies()) {
            Search search = *Search::start(puzzleA(), strategy);
            for (StepCount leap = 1; !search.isFinished(); leap += search.stepNumber() / 20) {
                search.advance(leap);
                for (const LineEvent& event : lineEventsOf(search)) {
                    model.present(search, event, {});
                    QCOMPARE(model.rowCount({}), event.callCount(search));
                }
            }
        }
    }
};

NINEFOLD_TEST(StackModelTest)

} // namespace ninefold::test

#include "stack_model_test.moc"
