#include "tests/ui/driver.h"
#include "ui/board/board_frame.h"
#include "ui/board/board_print.h"
#include "ui/board/cell_marks.h"
#include "ui/commands/samples.h"
#include "ui/replay/panes/code_view.h"
#include "ui/replay/panes/stack_pane.h"
#include "ui/replay/timeline/timeline_view.h"

#include <QClipboard>
#include <QComboBox>

namespace ninefold::test {

/// Real code, lines, and what a teacher needs.
class DetailsTest : public QObject {
    Q_OBJECT

    static void settleAfter(Driver& user, QKeyCombination keys, int times = 1) {
        user.press(keys, times);
        user.settle();
    }

    static QString line(Driver& user) { return user.find<CodeView>().currentLine(); }

    static Grid firstSteps() { return Samples::all().front().clues; }

    static TimelineView& wholeTree(Driver& user) {
        waitFor([&] { return user.session().exploredRange().complete; }, "the look-ahead");
        user.clickButton("Timeline");
        user.settle();
        return user.find<TimelineView>();
    }

    static int pixelsOtherThanPaper(const QImage& image, const QRect& area) {
        const QRgb paper = image.pixel(0, 0);
        int count = 0;
        for (int y = area.top(); y < area.bottom(); ++y) {
            for (int x = area.left(); x < area.right(); ++x) {
                count += image.pixel(x * 2, y * 2) != paper ? 1 : 0;
            }
        }
        return count;
    }

private slots:
    void linesGoThroughTheCallTheReturnAndTheErase() {
        Driver user;
        user.watchPaused(puzzleA());
        user.pick("strategy", "Try only");
        user.pick("language", "Python");
        settleAfter(user, Qt::SHIFT | Qt::Key_Right);
        const StepCount deadEnd = user.step();
        settleAfter(user, Qt::Key_Left);
        QCOMPARE(user.label("variables"), "index = 4, row = 0, col = 7, digit = 9, options = [9]");
        QStringList lines{line(user)};
        QList<int> depths;
        while (user.step() < deadEnd) {
            settleAfter(user, Qt::Key_Down);
            lines << line(user);
            depths << user.window().findChild<StackPane*>()->model()->rowCount();
        }
        QCOMPARE(lines, QStringList({"board[row][col] = digit", "if solve(index + 1):",
                                     "def solve(index: int) -> bool:", "row, col = blanks[index]",
                                     "for digit in options:", "return False",
                                     "if solve(index + 1):", "board[row][col] = 0"}));
        QCOMPARE(depths, QList({5, 6, 6, 6, 6, 5, 5}));

        // No key is lost, in either direction.
        user.press(Qt::Key_Down, 40);
        settleAfter(user, Qt::SHIFT | Qt::Key_Down, 42);
        QCOMPARE(user.step(), deadEnd - 1);
        QCOMPARE(user.label("sentence"), "The call for [0][8] returns failure.");
    }

    void realCodeCountsFromZeroEverywhere() {
        Driver user;
        user.watchPaused(puzzleA());
        settleAfter(user, Qt::Key_Right, 2);
        user.pick("language", "Java");
        QCOMPARE(user.find<BoardFrame>().firstNumber(), 0);
        QCOMPARE(user.label("sentence"),
                 "1 does not fit at [0][3]: row 0 already has its 1 at [0][2].");
        QCOMPARE(
            user.window().findChild<StackPane*>()->model()->index(0, StackModel::CellName).data(),
            "[0][3]");
        QCOMPARE(line(user), "if (!fits(row, col, digit)) {");
        user.pick("strategy", "Check the");
        QCOMPARE(user.find<QComboBox>("language").currentText(), "Python");
        user.pick("digits", "Least");
        QCOMPARE(user.find<BoardFrame>().firstNumber(), 1);
        QCOMPARE(line(user), "solve():");
    }

    void theCodeIsCopiedAndSaved() {
        const Scratch scratch;
        const QString code = Listing::program(strategies::textbook(), languages::cpp)->text();
        Driver user;
        user.watchPaused(puzzleA());
        user.pick("language", "C++");
        user.choose("copyCode");
        QCOMPARE(QGuiApplication::clipboard()->text(), code);
        user.choose("saveCode");
        user.answerFileDialog(scratch.filePath("mine"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        QCOMPARE(contentsOf(scratch.filePath("mine.cpp")), code.toUtf8());
    }

    void theStrategyAndLanguageAreRemembered() {
        {
            Driver user;
            user.watchPaused(puzzleA());
            user.pick("strategy", "Tightest");
            user.pick("language", "JavaScript");
            user.watchPaused(puzzleB());
            QCOMPARE(user.session().frame()->strategy()->name(), "fewest");
        }
        Driver user(false);
        user.watchPaused(puzzleA());
        QCOMPARE(user.session().frame()->strategy()->name(), "fewest");
        QCOMPARE(user.find<QComboBox>("language").currentText(), "JavaScript");
    }

    void aDeadEndMarksTheCellWhereNothingFits() {
        Driver user;
        user.watchPaused(Samples::all()[5].clues);
        const BoardScene& scene = user.board().scene();
        for (const Preset& preset : presets()) {
            user.pick("strategy", preset.title);
            for (int i = 0; i < 3; ++i) {
                settleAfter(user, Qt::SHIFT | Qt::Key_Right);
                const Constraint stuck = user.session().frame()->stuckAt().value();
                QVERIFY(user.label("sentence").contains(Narration().nameOf(stuck) + ", so"));
                QVERIFY(stuck.unit ? scene.outlined == std::vector{*stuck.unit}
                                   : scene.cells[stuck.cell].ring == Ring::Clash);
            }
        }
    }

    void onlyWhatAStrategyDoesIsShown() {
        Driver user;
        user.watchPaused(puzzleA());
        const QLabel& rejected = user.find<QLabel>("rejected");
        const auto count = [&](DigitStyle ink) {
            settleAfter(user, Qt::Key_End);
            return std::ranges::count(user.board().scene().cells, ink, &CellAppearance::ink);
        };
        QCOMPARE(count(DigitStyle::Entry), 51);
        user.pick("strategy", "Try only");
        QVERIFY(count(DigitStyle::Guess) > 0 && count(DigitStyle::Entry) > 0);
        // Green is for the path to the solution.
        QCOMPARE(count(DigitStyle::Forced), 0);
        QVERIFY(!rejected.isVisible());
    }

    void theBoardsPictureIsOfTheSearchOnShow() {
        const Scratch scratch;
        Driver user;
        user.watchPaused(puzzleA());
        settleAfter(user, Qt::Key_Right, 20);
        user.choose("share");
        user.clickInDialog({"Image", "&Save…"});
        user.answerFileDialog(scratch.filePath("board"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        // Not pixel for pixel, since the edges of a glyph depend on what Qt has cached.
        const auto distanceTo = [saved =
                                     QImage(scratch.filePath("board.png"))](const QImage& other) {
            int sum = 0;
            for (int i = 0; i < saved.width() * saved.height() / 4; ++i) {
                const QPoint at(i % saved.width(), i / saved.width());
                sum += std::abs(qGray(saved.pixel(at)) - qGray(other.pixel(at)));
            }
            return sum;
        };
        QVERIFY(distanceTo(pictureOf(user.board().scene())) * 5 <
                distanceTo(pictureOf(plainSceneOf(user.puzzle()))));
    }

    void theTreesPictureSaysNothingOfTheMouse() {
        Driver user;
        user.watchPaused(puzzleA());
        const TimelineView& tree = wholeTree(user);
        const QRect foot(QPoint(150, tree.treeArea().bottom() + 2), tree.rect().bottomRight());
        QCOMPARE(pixelsOtherThanPaper(tree.picture(), foot), 0);
        QVERIFY(pixelsOtherThanPaper(tree.picture(), foot.adjusted(-150, 0, 0, 0)) > 0);
    }

    void theTreesFutureCanBeHidden() {
        Driver user;
        user.watchPaused(firstSteps());
        user.pick("strategy", "Try only");
        settleAfter(user, Qt::Key_Right, 10);
        const TimelineView& tree = wholeTree(user);
        const QRect future = tree.treeArea().adjusted(tree.width() / 2, 0, 0, 0);
        QVERIFY(pixelsOtherThanPaper(tree.picture(), future) > 1000);
        user.choose("hideFuture");
        QCOMPARE(pixelsOtherThanPaper(tree.picture(), future), 0);
    }

    void theWrongGuessFillsTheTree() {
        Driver user;
        user.press(Qt::Key_F5);
        user.clickButton("Watch the Empty Board");
        user.press(Qt::Key_D);
        const TimelineView& tree = wholeTree(user);
        user.press(Qt::Key_W);
        QTRY_VERIFY(user.label("sentence").contains("It costs"));
        const int cost = user.label("sentence").section("costs ", 1).section(u' ', 0, 0).toInt();
        QVERIFY(cost / tree.viewport().span() > 0.5);
        QVERIFY(tree.viewport().shareAt(static_cast<double>(user.step())) > 0);
    }

    void theRaceTakesAnyFourAndComparesPlacements() {
        Driver user;
        user.watchPaused(puzzleA());
        user.press(Qt::Key_F6);
        user.pick("lane3", "Check the");
        user.pick("lane2", "Try 1");
        user.press(Qt::Key_End);
        QTRY_COMPARE(user.label("result2"), "solved in 41,810 steps");
        QCOMPARE(user.label("result0"), "solved in 52 steps");
        QCOMPARE(user.find<QComboBox>("lane3").currentText(), "Check the neighbours");
        for (const char* name : {"result1", "result2"}) {
            QCOMPARE(user.find<QLabel>(name).accessibleDescription(), "4,208 placements");
        }
    }

    void aRangeOfStepsBecomesSlides() {
        const Scratch scratch;
        Driver user;
        user.watchPaused(puzzleA());
        wholeTree(user);
        settleAfter(user, Qt::Key_Right, 5);
        user.choose("saveSlides");
        user.answerDialog(
            {Qt::CTRL | Qt::Key_A, Qt::Key_3, Qt::Key_Tab, Qt::Key_9, Qt::Key_Return});
        user.answerFileDialog(scratch.filePath("slides"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        QVERIFY(contentsOf(scratch.filePath("slides.pdf")).contains("/Count 7"));
    }

    void aFileOpensPausedAtAStep() {
        const Scratch scratch;
        const QString path = scratch.write("a.txt", textOf({puzzleA()}, Format::Judge));
        Driver user;
        user.window().startWatching(path, strategyNamed("forward"), 77);
        QTRY_VERIFY(user.isWatching());
        QTRY_COMPARE(user.step(), 77);
        QCOMPARE(user.session().frame()->strategy()->name(), "forward");
        QCOMPARE(user.action("run").iconText(), "Run");
        QVERIFY(user.find<CodeView>().isVisible());
    }

    void theFirstSampleBacktracksAndIsShort() {
        Search search = *Search::start(firstSteps(), strategies::candidates());
        search.advance(40);
        QVERIFY(search.step().kind == StepKind::Solved);
        QVERIFY(search.counters().undos > search.counters().deadEnds);
    }
};

NINEFOLD_TEST(DetailsTest)

} // namespace ninefold::test

#include "details_test.moc"
