#include "tests/support/test_main.h"
#include "ui/tasks/job_runner.h"

namespace ninefold::test {

class WorkerThreadTest : public QObject {
    Q_OBJECT

private slots:
    // A thread that is still awake may end while it is being told to.
    void endingItLetsItsCallsFinish() {
        constexpr int rounds = 3000;
        int finished = 0;
        for (int round = 0; round < rounds; ++round) {
            std::atomic<bool> hasBegun = false;
            WorkerThread thread(new QObject);
            thread.post([&] { hasBegun = true; });
            thread.post([&] { ++finished; });
            while (round % 2 == 0 && !hasBegun) {
                QThread::yieldCurrentThread();
            }
        }
        QCOMPARE(finished, rounds);
    }
};

NINEFOLD_TEST(WorkerThreadTest)

} // namespace ninefold::test

#include "worker_thread_test.moc"
