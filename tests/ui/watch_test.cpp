#include "tests/ui/driver.h"
#include "ui/replay/engine/playback.h"
#include "ui/replay/engine/search_run.h"
#include "ui/replay/panes/code_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QSignalSpy>
#include <QSlider>
#include <QToolButton>

namespace ninefold::test {

class WatchTest : public QObject {
    Q_OBJECT

    static void runFlatOut(Driver& user, const Grid& clues) {
        user.paste(lineOf(clues));
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Plus, Playback::fullSpeedLevel);
        waitFor([&] { return user.step() > 1000; }, "the run to start");
    }

private slots:
    void atAReadableSpeedEveryStepIsAnAnimatedFrame() {
        Driver user;
        user.paste(lineOf(puzzleA()));
        user.press(Qt::Key_F5);
        std::vector<StepCount> steps;
        bool animated = true;
        const QObject listener;
        connect(&user.session(), &SearchRun::frameChanged, &listener, [&] {
            steps.push_back(user.step());
            animated = animated && user.board().progress() < 1;
        });
        waitFor([&] { return steps.size() >= 4; }, "four frames");
        steps.resize(4);
        QCOMPARE(steps, std::vector<StepCount>({1, 2, 3, 4}));
        QVERIFY(animated);
        QVERIFY(user.puzzle() == Puzzle{puzzleA()});
    }

    void placingRejectingAndUndoingLookAndReadDifferently() {
        Driver user;
        user.watchPaused(puzzleA());
        const BoardScene& scene = user.board().scene();
        const auto step = [&] {
            user.press(Qt::Key_Right);
            user.settle();
            return scene.cells[*scene.active].ink;
        };
        QCOMPARE(step(), DigitStyle::Entry);
        QCOMPARE(user.label("sentence"), "1 fits at r1c3, so it is placed there.");
        QCOMPARE(step(), DigitStyle::Rejected);
        QCOMPARE(user.label("sentence"),
                 "1 does not fit at r1c4: row 1 already has its 1 at r1c3.");
        QCOMPARE(scene.cells[Cell(2)].ring, Ring::Clash);
        QCOMPARE(scene.links, std::vector<Link>({{Cell(2), Cell(3)}}));
        QCOMPARE(user.copy().left(5), "531.7");
        while (step() != DigitStyle::Undone) {
        }
        QCOMPARE(user.label("sentence"),
                 "Dead end: 9 at r1c8 left no digit for r1c9, so it is taken back.");
        QCOMPARE(user.label("takenBack"), "1");
    }

    void itOpensPlainlyOnTheSameBoardAsCluesAndPlay() {
        Driver user;
        user.window().resize(1200, 780);
        user.paste(lineOf(puzzleA()));
        QList<QRect> places;
        for (const Qt::Key mode : {Qt::Key_F3, Qt::Key_F4, Qt::Key_F5}) {
            user.press(mode);
            QTRY_VERIFY(user.board().width() > 620 && user.board().width() < 700);
            QCoreApplication::processEvents();
            places << QRect(user.board().mapTo(&user.window(), QPoint()), user.board().size());
        }

        QCOMPARE(places.count(places.first()), 3);
        QVERIFY(!user.window().findChild<CodeView*>()->isVisible());
        user.press(Qt::Key_End);
        QTRY_VERIFY(user.label("note").contains("needs to try only"));
        const auto isControl = [](const QWidget* widget) {
            return widget->isVisible() &&
                   (widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                    widget->inherits("QAbstractSlider") || widget->inherits("QAbstractItemView"));
        };
        QVERIFY(std::ranges::count_if(user.window().findChildren<QWidget*>(), isControl) <= 20);
    }

    void withDetailsTheBoardStaysLargeInASmallWindow() {
        Driver user;
        user.window().resize(800, 600);
        user.watchPaused(puzzleA(), false);

        user.clickButton("Show details");

        QTRY_VERIFY(user.find<CodeView>().height() > 100);
        QVERIFY(user.board().width() >= 300);
        QCOMPARE(user.window().size(), QSize(800, 600));
    }

    void plainSentencesNameNoCellsAndTheGuessesAreTinted() {
        Driver user;
        user.watchPaused(puzzleA(), false);

        user.press(Qt::Key_Right, 2);
        user.settle();

        QCOMPARE(user.label("sentence"), "1 does not fit: this row already has one.");
        QTRY_COMPARE(user.label("note"), "It is building on a wrong guess, made at step 1.");
        QCOMPARE(user.label("tried"), "2");
        QCOMPARE(std::ranges::count_if(user.board().scene().cells, &CellAppearance::isTrial), 1);
        QVERIFY(user.board().scene().cells[Cell(2)].isTrial);
    }

    void atSpeedTheSentenceIsAboutTheStretch() {
        Driver user;
        user.watchPaused(puzzleB(), false);

        user.press(Qt::Key_Plus, 6);
        user.press(Qt::Key_Space);

        QTRY_VERIFY2(user.label("sentence").startsWith("Still building on the wrong"),
                     qPrintable(user.label("sentence")));
    }

    void theSummaryOffersABetterStrategy() {
        Driver user;
        user.watchPaused(puzzleA(), false);
        user.press(Qt::Key_End);
        QTRY_COMPARE(user.label("note"), "“Tightest cell first” needs to try only 51.");

        user.clickButton("Watch that one");
        user.press(Qt::Key_End);

        QTRY_COMPARE(user.label("sentence"),
                     "Solved, after trying 51 digits and taking none back.");
        QTRY_COMPARE(user.label("note"), "No other strategy here needs fewer tries.");
    }

    void aRunWithNoEndInReachGoesFlatOutUntilASpeedIsChosen() {
        SearchRun run;
        Playback playback(run);
        run.start(*Search::start(endlessGrid(), strategies::textbook()), 50'000);
        QTRY_VERIFY(run.isEndOutOfReach());
        QVERIFY(!playback.isRushing());

        run.goTo(2000);
        QTRY_VERIFY(playback.isRushing());
        QCOMPARE(playback.stepsPerSecond(), Playback::stepsPerSecondAt(Playback::fullSpeedLevel));

        playback.setSpeedLevel(3);
        QCOMPARE(playback.stepsPerSecond(), 10.0);
    }

    void theScrubberIsLinearInTheTimeOfTheShow() {
        Driver user;
        user.watchPaused(puzzleA(), false);
        QTRY_VERIFY(user.session().exploredRange().complete);
        auto& scrubber = user.find<QSlider>("scrubber");

        QTest::mouseClick(&scrubber, Qt::LeftButton, {},
                          {scrubber.width() / 4, scrubber.height() / 2});
        user.settle();

        QVERIFY2(user.step() > 10 && user.step() < 400, qPrintable(user.label("position")));
        QVERIFY(std::abs(scrubber.value() - scrubber.maximum() / 4) < scrubber.maximum() / 10);
    }

    void theFirstClickOnTheScrubberOfARunningSearchGoesThere() {
        Driver user;
        user.watchPaused(puzzleA(), false);
        QTRY_VERIFY(user.session().exploredRange().complete);
        user.press(Qt::Key_Space);
        auto& scrubber = user.find<QSlider>("scrubber");

        QTest::mouseClick(&scrubber, Qt::LeftButton, {},
                          {scrubber.width() * 3 / 4, scrubber.height() / 2});
        user.settle();

        QVERIFY2(user.step() > 400, qPrintable(user.label("position")));
    }

    void aPausedStepIsStillThereAfterAVisitToAnotherMode() {
        Driver user;
        user.watchPaused(puzzleA(), false);
        user.press(Qt::Key_Right, 70);
        for (const Qt::Key mode : {Qt::Key_F3, Qt::Key_F7}) {
            user.settle();
            user.press(mode);
            user.press(Qt::Key_F5);
            QTRY_COMPARE(user.step(), 70);
            QVERIFY(user.description() != "Running.");
        }

        user.paste(lineOf(puzzleB()));
        user.press(Qt::Key_F5);
        QTRY_COMPARE(user.description(), "Running.");
    }

    void likeAPersonPlaysTheLogicalPathAndIsRemembered() {
        Driver user;
        user.watchPaused(puzzleA(), false);

        user.pick("strategy", "Like a person");
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Right, 3);
        QTRY_COMPARE(user.shown().filledCount(), puzzleA().filledCount() + 3);
        QCOMPARE(user.label("logicHeading"), "Hidden single");
        user.press(Qt::Key_End);
        QCOMPARE(user.shown(), solutionA());
        QCOMPARE(user.label("logicHeading"), "Solved, without a guess.");

        user.paste(lineOf(twoSolutions()));
        user.press(Qt::Key_F5);
        QTRY_COMPARE(user.label("logicHeading"), "Logic cannot solve this.");
        user.pick("strategy", "Tightest");
        QCOMPARE(user.session().frame()->strategy()->name(), "fewest");
    }

    void noKeyPressIsLost() {
        Driver user;
        user.watchPaused(puzzleA());
        user.press(Qt::Key_Left, 3);
        user.press(Qt::Key_Right, 50);
        user.press(Qt::Key_Left, 7);
        user.settle();
        QCOMPARE(user.step(), 43);
        user.press(Qt::Key_End);
        user.press(Qt::Key_Left, 2);
        user.settle();
        QCOMPARE(user.label("position"), "Step 41,808 of 41,810");
    }

    void aRunEndsOnTheSolutionAndSpaceStartsItOver() {
        Driver user;
        runFlatOut(user, puzzleA());
        QCOMPARE(user.find<QToolButton>("speed").text(), "Flat out");
        QTRY_VERIFY(user.description().startsWith(
            "Solved, after trying 37,652 digits and taking 4,157 back."));
        QCOMPARE(user.shown(), solutionA());
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), textOf({solutionA()}, Format::Judge));

        user.press(Qt::Key_Minus, Playback::fullSpeedLevel + 3);
        QCOMPARE(user.find<QToolButton>("speed").text(), "A step every 5 s");
        user.press(Qt::Key_Space);
        user.settle();
        QVERIFY(user.step() < 100);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.shown(), puzzleA());
    }

    void pausingKeepsTheStepOnShow() {
        Driver user;
        runFlatOut(user, endlessGrid());
        user.press(Qt::Key_Space);
        const StepCount paused = user.step();
        // Any frame that was on its way would land before this step does.
        user.press(Qt::Key_Right);
        user.settle();
        QCOMPARE(user.step(), paused + 1);
        QVERIFY(!user.session().exploredRange().complete);
    }

    void anEndThatNeverComesCanBeStopped() {
        Driver user;
        user.watchPaused(endlessGrid());
        user.press(Qt::Key_End);
        QTRY_VERIFY(user.session().isJumping());
        user.press(Qt::Key_Space);
        QVERIFY(!user.session().isMoving());
        user.press(Qt::Key_Right);
        user.settle();
        QCOMPARE(user.step(), 1);
    }

    void anExhaustedSearchSaysThatThereIsNoSolution() {
        Driver user;
        user.watchPaused(mistypedA());
        user.press(Qt::Key_End);
        user.settle();
        QVERIFY(user.label("sentence").startsWith("There is no solution"));
    }

    void clashingCluesAreExplainedNotSearched() {
        Driver user;
        user.type("55");
        user.press(Qt::Key_F5);
        QVERIFY(!user.isWatching());
        QVERIFY(user.banner().endsWith("5 appears twice in row 1: r1c1 and r1c2."));
    }

    void anEmptyBoardIsOfferedASample() {
        Driver user;
        user.press(Qt::Key_F5);
        QVERIFY(!user.isWatching());
        user.clickButton("Watch a Sample");
        QVERIFY(user.isWatching());
        QVERIFY(!user.puzzle().clues.isEmpty());
        QCOMPARE(user.banner(), "");
    }

    void changingStrategyInMidRunShowsOnlyTheNewRun() {
        Driver user;
        runFlatOut(user, puzzleB());
        QTest::keyClick(&user.find<QComboBox>("strategy"), Qt::Key_F);
        QCOMPARE(user.step(), 0);
        QTRY_COMPARE(user.label("position"), "Step 65 of 65");
        QCOMPARE(user.session().frame()->strategy()->name(), "propagate");
    }

    void noLateFrameFollowsAnEditOrAnOpen() {
        const Scratch scratch;
        const QString path = scratch.write("a.txt", textOf({puzzleA()}, Format::Judge));
        Driver user;
        runFlatOut(user, endlessGrid());
        user.type("123");
        QCOMPARE(user.puzzle().clues, endlessGrid());
        user.press(Qt::Key_Right);
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.shown(), Grid());
        // The worker answers in order, so a late frame would come before those of the next run.
        int strayFrames = 0;
        const auto spy = connect(&user.session(), &SearchRun::frameChanged, [&] {
            const auto& frame = user.session().frame();
            strayFrames += frame && frame->position().grid()[Cell(0)] != Digit(5) ? 1 : 0;
        });
        user.watchPaused(puzzleA());
        user.press(Qt::Key_Right);
        user.settle();
        disconnect(spy);
        QCOMPARE(strayFrames, 0);

        runFlatOut(user, endlessGrid());
        user.window().session().open(path);
        QTRY_VERIFY(!user.isWatching());
        QCOMPARE(user.shown(), puzzleA());
    }

    void closingInMidRunEndsTheThread() {
        auto user = std::make_unique<Driver>();
        runFlatOut(*user, endlessGrid());
        user->press(Qt::Key_End);
        const QSignalSpy gone(&user->session(), &QObject::destroyed);
        // The session's destructor joins the thread, whose request would never end by itself.
        user.reset();
        QCOMPARE(gone.size(), 1);
    }

    void undoInWatchShowsTheGameThatItChanges() {
        Driver user;
        user.play(puzzleA());
        user.typeAt(Cell(2), "4");
        user.press(Qt::Key_F5);

        user.press(Qt::Key_F2);
        user.answerDialog({Qt::Key_X, Qt::Key_Return});
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.isWatching());
        user.press(Qt::CTRL | Qt::Key_Z);

        QCOMPARE(user.board().objectName(), "playBoard");
        QCOMPARE(user.shown(), puzzleA());
    }

    void solveReturnsToEnterMode() {
        Driver user;
        user.watchPaused(puzzleA());
        user.press(Qt::CTRL | Qt::Key_Return);
        QVERIFY(!user.isWatching());
        QTRY_COMPARE(user.shown(), solutionA());
    }
};

NINEFOLD_TEST(WatchTest)

} // namespace ninefold::test

#include "watch_test.moc"
