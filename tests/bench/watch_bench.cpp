#include "tests/bench/event_loop.h"
#include "tests/support/grids.h"
#include "ui/main_window.h"
#include "ui/replay/replay_page.h"
#include "ui/replay/timeline/timeline_view.h"
#include "ui/replay/tree/tree_view.h"
#include "ui/shell/preferences.h"

#include <QApplication>
#include <QClipboard>
#include <QEventLoop>
#include <QProcess>
#include <QTest>
#include <QThread>

#include <ctime>

using namespace ninefold;
using namespace ninefold::bench;
using namespace std::chrono_literals;

namespace {

/// Times frames. A frame is all that the window's thread does from one repaint to the end of the
/// next.
class TimingApplication : public QApplication {
public:
    using QApplication::QApplication;

    std::vector<double> frames;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        hasPainted_ = hasPainted_ || event->type() == QEvent::Paint;
        bool isHandled = false;
        ++depth_;
        const double time =
            millisecondsOf([&] { isHandled = QApplication::notify(receiver, event); });
        if (--depth_ == 0) {
            busy_ += time;
            if (std::exchange(hasPainted_, false)) {
                frames.push_back(std::exchange(busy_, 0));
            }
        }
        return isHandled;
    }

private:
    int depth_ = 0;
    double busy_ = 0;
    bool hasPainted_ = false;
};

/// The real window, worked by keys. Times include the repaint.
class WatchBench {
public:
    WatchBench() {

        window_.show();
        window_.activateWindow();
        if (!QTest::qWaitForWindowActive(&window_)) {
            qFatal("the window did not get the focus");
        }
    }

    /// Plays the whole run at the automatic pace.
    void measureShow(const std::string& name, const Grid& clues, std::vector<double>& frames) {
        QElapsedTimer whole;
        whole.start();
        watch(clues);
        frames.clear();
        waitUntil([this] { return session().isAtEnd(); });
        report(name + ": the show", static_cast<double>(whole.elapsed()) / 1000, "s");
        report(name + ": frame, 99th percentile of " + std::to_string(frames.size()),
               percentile(frames, 0.99), "ms");
        report(name + ": frame, median", percentile(frames, 0.5), "ms");
    }

    static void toggleDetails() { press(Qt::Key_D); }

    void measureEnd() {
        std::vector<double> ratios;
        for (int i = 0; i < 9; ++i) {
            const double trace = millisecondsOf([] {
                QProcess cli;
                cli.start(QCoreApplication::applicationDirPath() + "/../bin/ninefold-cli",
                          {"trace", "--summary"});
                cli.write(test::puzzleB().toLine().c_str());
                cli.closeWriteChannel();
                cli.waitForFinished(-1);
            });
            ratios.push_back(millisecondsOf([this] {
                                 watch(test::puzzleB());
                                 pressAndSettle(Qt::Key_End);
                             }) /
                             trace);
        }
        report("F5 and End, over trace --summary, median of 9", percentile(ratios, 0.5), "times");
    }

    void measureSeeksAndZooms() {
        test::Random random(1);
        std::vector<double> seeks;
        std::vector<double> stepsBack;
        std::vector<double> zooms;
        for (int i = 0; i < 300; ++i) {
            seeks.push_back(millisecondsOf([&] {
                emit tree().stepChosen(random.below(session().exploredRange().explored));
                settle();
            }));
            stepsBack.push_back(millisecondsOf([this] { pressAndSettle(Qt::Key_Left); }));
        }
        for (int i = 0; i < 5; ++i) {
            emit tree().stepChosen(random.below(session().exploredRange().explored));
            zooms.push_back(millisecondsOf([this] { pressAndSettle(Qt::CTRL | Qt::Key_0); }));
            while (tree().viewport().span() > TimelineViewport::narrowestSpan) {
                zooms.push_back(
                    millisecondsOf([this] { pressAndSettle(Qt::CTRL | Qt::Key_Plus); }));
            }
        }
        reportTimes("seek", seeks);
        reportTimes("step back", stepsBack);
        reportTimes("zoom, every level", zooms);
    }

    void measureOpeningTree() {
        test::Random random(2);
        std::vector<double> times;
        for (int i = 0; i < 100; ++i) {
            emit tree().stepChosen(random.below(session().exploredRange().explored));
            settle();
            times.push_back(millisecondsOf([this] {
                window_.findChild<QAction*>("showTree")->trigger();
                waitUntil([this] { return !session().isAwaiting(Channel::Outline); });
                window_.findChild<TreeView*>()->viewport()->repaint();
            }));
            window_.findChild<QAction*>("showTimeline")->trigger();
        }
        reportTimes("opening the tree", times);
    }

    void measureFlatOut(const std::string& name, const Grid& clues, std::chrono::seconds duration) {
        watch(clues);
        for (int i = 0; i < Playback::fullSpeedLevel; ++i) {
            press(Qt::Key_Plus);
        }
        settle();
        const QDeadlineTimer deadline(duration);
        const double hold = longestHoldDuring(
            [&] { waitUntil([&] { return deadline.hasExpired() || session().isAtEnd(); }); });
        report(name + ", flat out: longest hold of the event loop", hold, "ms");
        report(name + ", flat out: memory", memoryFigure("VmRSS:"), "MiB");
    }

    void measureRest() {
        press(Qt::Key_Space);
        for (StepCount known = -1; std::exchange(known, session().exploredRange().explored) !=
                                   session().exploredRange().explored;) {
            rest(500ms);
        }
        const std::clock_t before = std::clock();
        rest(2s);
        report("paused, look-ahead spent: CPU in 2 s",
               1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC, "ms");
    }

private:
    static void reportTimes(const std::string& what, const std::vector<double>& times) {
        report(what + ", median", percentile(times, 0.5), "ms");
        report(what + ", slowest of " + std::to_string(times.size()), percentile(times, 1), "ms");
    }

    static void rest(std::chrono::milliseconds duration) {
        QEventLoop loop;
        QTimer::singleShot(duration, &loop, &QEventLoop::quit);
        loop.exec();
    }

    static void press(QKeyCombination keys) {
        QTest::keyClick(QApplication::focusWidget(), keys.key(), keys.keyboardModifiers());
    }

    void pressAndSettle(QKeyCombination keys) {
        press(keys);
        settle();
    }

    void settle() {
        waitUntil(
            [this] { return !session().isMoving() && !session().isAwaiting(Channel::Timeline); });
        QCoreApplication::processEvents();
    }

    static void watch(const Grid& clues) {
        QGuiApplication::clipboard()->setText(QString::fromStdString(clues.toLine()));
        press(Qt::CTRL | Qt::Key_V);
        press(Qt::Key_F5);
    }

    const SearchRun& session() const { return window_.findChild<ReplayPage*>()->session(); }
    TimelineView& tree() const { return *window_.findChild<TimelineView*>(); }

    MainWindow window_;
};

} // namespace

int main(int argc, char* argv[]) {
    TimingApplication application(argc, argv);
    setUpApplication();
    WatchBench bench;
    bench.measureShow("puzzle A", test::puzzleA(), application.frames);
    bench.measureShow("puzzle B", test::puzzleB(), application.frames);
    WatchBench::toggleDetails();
    bench.measureShow("puzzle B, with details", test::puzzleB(), application.frames);
    bench.measureEnd();
    bench.measureSeeksAndZooms();
    bench.measureOpeningTree();
    bench.measureFlatOut("puzzle B", test::puzzleB(), 60s);
    bench.measureFlatOut("endless, 5 s", test::endlessGrid(), 5s);
    bench.measureFlatOut("endless, 20 s", test::endlessGrid(), 20s);
    bench.measureRest();
    report("greatest memory", memoryFigure("VmHWM:"), "MiB");
}
