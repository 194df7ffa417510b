#include "tests/support/reference.h"
#include "tests/ui/driver.h"
#include "ui/replay/panes/code_view.h"
#include "ui/replay/panes/stack_pane.h"
#include "ui/replay/timeline/timeline_view.h"

#include <QComboBox>
#include <QProgressBar>

namespace ninefold::test {

class DebuggerTest : public QObject {
    Q_OBJECT

    static void goToStep(Driver& user, const QString& number) {
        user.press(Qt::CTRL | Qt::Key_G);
        user.answerTextDialog(number);
    }

    static StepCount after(Driver& user, QKeyCombination keys, int times = 1) {
        user.press(keys, times);
        user.settle();
        return user.step();
    }

    static TimelineView& exploredTree(Driver& user) {
        waitFor([&] { return user.session().exploredRange().complete; }, "the look-ahead");
        user.settle();
        return user.find<TimelineView>();
    }

private slots:
    // Either scroll bar then makes the other one needed, and itself needless.
    void codeThatOnlyJustFitsSettles() {
        QWidget pane;
        auto* view = new CodeView;
        view->setParent(&pane);
        view->setPlainText(QString("place(digit)\n").repeated(8));
        pane.resize(400, 400);
        pane.show();
        const QSize text = view->fontMetrics().size(0, view->toPlainText());
        for (int extra = 0; extra < 30; extra += 2) {
            for (const QSize& before : {QSize(400, 60), QSize(60, 400)}) {
                view->resize(before);
                QCoreApplication::processEvents();
                view->resize(text + QSize(18, extra));
                QCoreApplication::processEvents();
                const QSize settled = view->viewport()->size();
                QCoreApplication::processEvents();
                QCOMPARE(view->viewport()->size(), settled);
            }
        }
    }

    void thePanesAgreeAfterRandomSeeks() {
        const auto steps = reference::trace(puzzleA().toLine(), {.rejects = true});
        const std::map<std::string, QString> lines{{"place", "place digit in cell"},
                                                   {"reject", "if digit clashes: continue"},
                                                   {"undo", "erase cell"}};
        Driver user;
        user.watchPaused(puzzleA());
        TimelineView& tree = exploredTree(user);
        Random random(12);
        for (int i = 0; i < 40; ++i) {
            const QRect strip = tree.overviewArea();
            QTest::mouseClick(&tree, Qt::LeftButton, {},
                              strip.topLeft() + QPoint(5 + random.below(strip.width() - 10), 5));
            const StepCount step = after(user, Qt::Key_Right, random.below(4));
            const auto& last = steps[step - 1];

            Grid expected = puzzleA();
            std::map<std::string, qint64> counts;
            for (const auto& done : std::span(steps).first(step)) {
                ++counts[done.kind];
                expected.set(Cell(done.cell), done.kind == "place"
                                                  ? std::optional(Digit(done.digit))
                                                  : std::nullopt);
            }
            expected.set(Cell(last.cell), Digit(last.digit));
            const QLocale english(QLocale::English);
            QCOMPARE(user.shown(), expected);
            QCOMPARE(user.find<CodeView>().currentLine(), lines.at(last.kind));
            QCOMPARE(user.label("rejected"), english.toString(counts["reject"]));
            QCOMPARE(user.label("placed"), english.toString(counts["place"]));
            QCOMPARE(user.label("takenBack"), english.toString(counts["undo"]));
            const QAbstractItemModel& stack = *user.window().findChild<StackPane*>()->model();
            QCOMPARE(stack.rowCount(), last.depth + (last.kind == "place" ? 0 : 1));
            QCOMPARE(user.window().findChild<QLabel*>("depth")->text(),
                     QString("Depth %1 of 51").arg(stack.rowCount()));
            QCOMPARE(stack.index(0, StackModel::CellName).data().toString().toStdString(),
                     Cell(last.cell).name());
            QCOMPARE(tree.playhead(), step);
            const double share = tree.viewport().shareAt(static_cast<double>(step) - 0.5);
            QVERIFY(share >= 0 && share <= 1);
        }
    }

    void keysJumpToDeadEndsAndOutOfCalls() {
        Driver user;
        user.watchPaused(puzzleA());
        QCOMPARE(after(user, Qt::SHIFT | Qt::Key_Left), 0);
        QCOMPARE(user.label("sentence"), "There is no dead end before this step.");
        const StepCount first = after(user, Qt::SHIFT | Qt::Key_Right);
        QVERIFY(user.label("sentence").startsWith("Dead end"));
        QVERIFY(after(user, Qt::SHIFT | Qt::Key_Right, 5) > first);
        QCOMPARE(after(user, Qt::SHIFT | Qt::Key_Left, 5), first);
        const int depth = user.session().frame()->depth();
        after(user, Qt::Key_Up, 2);
        QCOMPARE(user.session().frame()->depth(), depth - 2);
    }

    void theFirstWrongGuessIsPriced() {
        const auto steps = reference::trace(puzzleA().toLine(), {.rejects = true});
        const auto undone =
            std::ranges::find(steps, 0, &reference::TracedStep::depth) - steps.begin() + 1;
        Driver user;
        user.watchPaused(puzzleA());
        QCOMPARE(after(user, Qt::Key_W), 1);
        QTRY_COMPARE(user.label("sentence"),
                     QString("First wrong guess: r1c3 = 1. It costs %1 steps to find that out.")
                         .arg(QLocale(QLocale::English).toString(undone)));
        user.watchPaused(endlessGrid());
        user.press(Qt::Key_W);
        QTRY_VERIFY(
            user.label("sentence").startsWith("First wrong guess: r1c1 = 1. It costs at least"));
    }

    void aBreakpointStopsARunInBothDirections() {
        Driver user;
        user.watchPaused(puzzleA());
        user.press(Qt::CTRL | Qt::Key_Down, 7);
        user.press(Qt::Key_B);
        QVERIFY(user.board().scene().cells[Cell::at(7, 0)].breakpoint);
        user.press(Qt::Key_Plus, Playback::fullSpeedLevel);
        for (const Qt::Key run : {Qt::Key_Space, Qt::Key_R}) {
            user.press(run);
            QTRY_VERIFY(user.description().endsWith("Stopped at the breakpoint on r8c1."));
            QCOMPARE(user.board().scene().active, Cell::at(7, 0));
            after(user, Qt::Key_End);
        }
        user.press(Qt::Key_B);
        user.press(Qt::Key_R);
        QTRY_COMPARE(user.step(), 0);
    }

    void aLongJumpShowsProgressAndCanBeCancelled() {
        Driver user;
        user.watchPaused(endlessGrid());
        goToStep(user, "1,234");
        user.settle();
        QCOMPARE(user.step(), 1234);
        goToStep(user, "900000000000000");
        QTRY_VERIFY(user.session().isJumping());
        QVERIFY(user.find<QProgressBar>().maximum() > 0);
        user.clickButton("Stop");
        QVERIFY(!user.session().isMoving());
        QCOMPARE(user.step(), 1234);
    }

    void theLookAheadStopsAtItsBudget() {
        SearchRun session;
        session.start(*Search::start(endlessGrid(), strategies::textbook()), 50'000);
        QTRY_COMPARE(session.exploredRange().explored, 50'000);
        session.goTo(40'000);
        QTRY_COMPARE(session.exploredRange().explored, 90'000);

        // On this thread, the worker can be seen to rest.
        SearchWorker worker;
        ExploredRange reached;
        connect(&worker, &SearchWorker::explored,
                [&](Ticket, ExploredRange exploredRange) { reached = exploredRange; });
        worker.start(1, *Search::start(endlessGrid(), strategies::textbook()), 50'000);
        QTRY_VERIFY(!worker.findChild<QTimer*>()->isActive());
        QVERIFY(reached == ExploredRange({50'000, false}));
    }

    void choosingALevelSeeksToWhereItWasEntered() {
        Driver user;
        user.watchPaused(puzzleA());
        after(user, Qt::Key_Right, 20);
        user.clickButton("Call stack");
        QCoreApplication::processEvents();
        auto& stack = user.find<StackPane>();
        const QModelIndex second =
            stack.model()->index(stack.model()->rowCount() - 2, StackModel::Untried);
        QCOMPARE(second.data().toString(), "3456789");
        QTest::mouseClick(stack.viewport(), Qt::LeftButton, {}, stack.visualRect(second).center());
        user.settle();
        QCOMPARE(user.step(), 2);
        stack.setFocus();
        user.press(Qt::Key_Down);
        QCOMPARE(after(user, Qt::Key_Return), 1);
    }

    void theTreeZoomsPansAndSeeks() {
        Driver user;
        user.watchPaused(puzzleA());
        TimelineView& tree = exploredTree(user);
        after(user, Qt::CTRL | Qt::Key_0);
        QCOMPARE(tree.viewport().span(), 41810.0);
        const QPoint middle = tree.treeArea().center();
        QTest::mouseClick(&tree, Qt::LeftButton, {}, middle);
        user.settle();
        const StepCount clicked = user.step();
        QVERIFY(std::abs(clicked - 41810 / 2) < 250);

        QWheelEvent wheel(middle, tree.mapToGlobal(middle), {}, {0, 240}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&tree, &wheel);
        QVERIFY(tree.viewport().span() < 20000);
        after(user, Qt::CTRL | Qt::Key_Plus, 20);
        QCOMPARE(tree.viewport().span(), TimelineViewport::narrowestSpan);
        const double before = tree.viewport().first();
        QTest::mousePress(&tree, Qt::LeftButton, {}, middle);
        QTest::mouseMove(&tree, middle - QPoint(130, 0));
        QTest::mouseRelease(&tree, Qt::LeftButton, {}, middle - QPoint(130, 0));
        user.settle();
        QVERIFY(tree.viewport().first() > before + 2);
        QCOMPARE(user.step(), clicked);
    }

    void pointingAtANodeMarksItsCellAndShowsItsSummary() {
        Driver user;
        user.watchPaused(puzzleA());
        TimelineView& tree = exploredTree(user);
        after(user, Qt::CTRL | Qt::Key_0);
        QTest::mouseMove(user.window().windowHandle(),
                         tree.mapTo(&user.window(), tree.treeArea().topRight() + QPoint(-5, 2)));
        QTRY_VERIFY2(tree.caption().startsWith("r1c3 = 4, placed at step"),
                     qPrintable(tree.caption()));
        QVERIFY(tree.caption().contains("the solution follows"));
        QVERIFY(user.board().scene().cells[Cell(2)].spotlit);

        QTest::mouseMove(user.window().windowHandle(), {5, 100});
        after(user, Qt::Key_Right, 4);
        tree.setFocus();
        after(user, Qt::Key_Up, 2);
        QVERIFY2(tree.caption().startsWith("r1c3 = 1, placed at step 1, costs"),
                 qPrintable(tree.caption()));
        QCOMPARE(after(user, Qt::Key_Return), 1);
    }

    void theTreeIsSavedAsAnImage() {
        const Scratch scratch;
        Driver user;
        user.watchPaused(puzzleA());
        const TimelineView& tree = exploredTree(user);
        const QSize size = tree.size();
        user.choose("saveTree");
        user.answerFileDialog(scratch.filePath("tree"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        QCOMPARE(QImage(scratch.filePath("tree.png")).size(), size * 2);
    }

    void overlaysShowCandidatesAndHeat() {
        Driver user;
        user.watchPaused(puzzleA());
        const BoardScene& scene = user.board().scene();
        user.press(Qt::Key_C);
        QCOMPARE(scene.cells[Cell(2)].notes,
                 DigitSet(Digit(1)) | DigitSet(Digit(2)) | DigitSet(Digit(4)));
        user.choose("heatMap");
        after(user, Qt::Key_End);
        QCOMPARE(scene.cells[Cell(2)].remark, "Placements here: 3");
        QVERIFY(scene.cells[Cell(2)].heat && !scene.cells[Cell(0)].heat);
    }

    void aRaceKeepsOneClockAndNeverCallsAnUnfinishedRunHopeless() {
        Driver user;
        user.watchPaused(puzzleA());
        user.press(Qt::Key_F6);
        user.press(Qt::Key_Home);
        user.press(Qt::Key_Right, 60);
        QTRY_VERIFY(user.label("position").startsWith("Step 60"));
        QCOMPARE(user.label("result0") + user.label("result1"), "");
        QCOMPARE(user.label("result2"), "solved in 52 steps");
        user.press(Qt::Key_End);
        QTRY_COMPARE(user.label("result0"), "solved in 41,810 steps");
        QCOMPARE(user.label("result1"), "solved in 8,366 steps");
        user.press(Qt::Key_F6);
        QCOMPARE(after(user, Qt::Key_Right), 1);
    }

    void escapeClosesTheListOfStrategiesNotTheMode() {
        Driver user;
        user.watchPaused(puzzleA());
        auto& strategies = user.find<QComboBox>("strategy");
        strategies.showPopup();
        QTest::keyClick(strategies.view(), Qt::Key_Escape);
        QVERIFY(user.isWatching());
        QTRY_VERIFY(!strategies.view()->isVisible());
    }

    void aClueTakesNoBreakpoint() {
        Driver user;
        user.watchPaused(puzzleA());
        user.click(Cell(0));
        user.press(Qt::Key_B);
        QVERIFY(user.session().breakpoints().empty());
        QVERIFY(user.banner().startsWith("r1c1 holds a clue"));
    }

    void theWindowFitsASmallScreenEvenWithABanner() {
        Driver user;
        user.watchPaused(mistypedA());
        QTRY_VERIFY(!user.banner().isEmpty());
        QCoreApplication::processEvents();
        const QSize least = user.window().minimumSizeHint();
        QVERIFY2(least.width() <= 1024 && least.height() <= 680,
                 qPrintable(QString("%1x%2").arg(least.width()).arg(least.height())));
    }

    void textGrowsWithTheWindowAndWithoutLimitInFullScreen() {
        Driver user;
        user.watchPaused(puzzleA());
        const QLabel& sentence = user.find<QLabel>("sentence");
        // On a large screen, the text has grown already.
        user.window().resize(800, 560);
        QTRY_COMPARE(user.window().centralWidget()->font(), user.window().font());
        const qreal usual = sentence.font().pointSizeF();
        const QSize before = user.window().size();

        user.window().resize(4000, 3000);
        QTRY_VERIFY(sentence.font().pointSizeF() > usual * 1.4);
        QVERIFY(sentence.font().pointSizeF() < usual * 1.6);
        QTRY_VERIFY(user.window().minimumWidth() <= before.width());
        user.window().resize(before);
        QTRY_COMPARE(sentence.font().pointSizeF(), usual);

        user.press(Qt::Key_F11);
        // The test's screen is small, so the size that a projector would give is announced by hand.
        QTRY_VERIFY(user.window().isFullScreen());
        QResizeEvent grown({4000, 3000}, user.window().size());
        QCoreApplication::sendEvent(&user.window(), &grown);
        QVERIFY(sentence.font().pointSizeF() > usual * 2);
    }

    void aFocusedButtonKeepsItsSpaceKey() {
        Driver user;
        user.watchPaused(puzzleA());
        while (QApplication::focusWidget()->toolTip() != user.action("forward").toolTip()) {
            user.press(Qt::Key_Tab);
        }
        QCOMPARE(after(user, Qt::Key_Space), 1);
        QCOMPARE(user.action("run").iconText(), "Run");
    }
};

NINEFOLD_TEST(DebuggerTest)

} // namespace ninefold::test

#include "debugger_test.moc"
