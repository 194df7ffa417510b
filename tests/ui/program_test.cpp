#include "tests/support/programs.h"
#include "tests/ui/driver.h"
#include "ui/code/source_editor.h"
#include "ui/replay/panes/stack_pane.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QToolButton>

namespace ninefold::test {

class ProgramTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    void choose(Driver& user, const QByteArray& source, const QString& name = "mine.py") {
        user.press(Qt::Key_F7);
        user.press(Qt::CTRL | Qt::Key_O);
        user.answerFileDialog(scratch_.write(name, source));
        waitFor([&] { return user.find<SourceEditor>().toPlainText() == source; }, "the source");
    }

    static void awaitVerdict(Driver& user, const QString& verdict) {
        waitFor([&] { return user.label("ruling") != "Testing"; }, "the verdict");
        QVERIFY2(user.label("ruling").startsWith(verdict), qPrintable(user.label("ruling")));
    }

    static void awaitRecording(Driver& user) {
        waitFor([&] { return user.isWatching(); }, "the recording");
        QVERIFY(user.session().frame()->recording() != nullptr);
    }

private slots:
    void initTestCase() {
        if (!hasPython()) {
            QSKIP("needs Python");
        }
    }

    void aBugIsPastedFoundReplayedAndFixedInPlace() {
        const QByteArray source =
            altered(fixtureProgram("leetcode.py"), "col[c].remove(d)", "pass");
        Driver user;
        user.paste(lineOf(puzzleA()));
        user.press(Qt::Key_F7);
        user.paste(source);
        user.clickButton("Test it");
        awaitVerdict(user, "Wrong answer, on a grid of");
        QCOMPARE(user.find<QToolButton>("rules").text(), "LeetCode 37, recognised");
        QVERIFY(user.shown().filledCount() >= cellCount - 10);
        QCOMPARE(user.puzzle().clues, puzzleA());

        // The sentence, the variables and the board all count from 0.
        auto& editor = user.find<SourceEditor>();
        QTRY_VERIFY(user.label("cause").contains("line 20 turned it down"));
        QCOMPARE(editor.marks().key(Tone::Error), 19);
        const auto cell =
            QRegularExpression(R"(belongs at \[(\d)\]\[(\d)\])").match(user.label("cause"));
        const QString variables = user.label("variables").replace(u'\u00A0', u' ');
        QVERIFY2(cell.hasMatch() && variables.contains("r = " + cell.captured(1)) &&
                     variables.contains("c = " + cell.captured(2)),
                 qPrintable(variables));
        const Cell blamed(cell.captured(1).toInt() * unitSize + cell.captured(2).toInt());
        QTRY_COMPARE(user.board().scene().cells[blamed].tint, Tone::Error);

        user.press(Qt::Key_Home);
        user.press(Qt::Key_Right);
        QTRY_COMPARE(editor.currentLine(), "board[r][c] = d");
        user.clickButton("Back to the mistake");
        QTRY_VERIFY(editor.currentLine().startsWith("if d in row[r]"));
        user.clickButton("Show the tree");
        awaitRecording(user);
        user.press(Qt::Key_Escape);

        editor.setFocus();
        editor.find("pass");
        user.type("col[c].remove(d)");
        QVERIFY(editor.marks().isEmpty());
        QCOMPARE(user.label("status"), "Changed since the test");
        user.press(Qt::CTRL | Qt::Key_Return);
        awaitVerdict(user, "Accepted");
        user.press(Qt::Key_Escape, 2);
        QCOMPARE(user.board().objectName(), "enterBoard");
        QCOMPARE(user.shown(), puzzleA());
    }

    void anAcceptedProgramIsTimedAndRaced() {
        if (!canBuild("a.c")) {
            QSKIP("needs gcc");
        }
        Driver user;
        choose(user, fixtureProgram("leetcode.c"), "mine.c");
        user.press(Qt::Key_Return);
        awaitVerdict(user, "Accepted");
        waitFor([&] { return user.action("raceProgram").isEnabled(); }, "the speed report");
        QVERIFY(user.find<CodeView>("output").toPlainText().contains("1,018,045"));
        QVERIFY(user.label("advice").contains("reading order"));
        user.clickButton("Race it");
        waitFor([&] { return user.window().findChild<QComboBox*>("lane3") != nullptr; },
                "the race");
        QTRY_COMPARE(user.find<QComboBox>("lane3").currentText(), "mine.c");
        user.clickButton("Back to my code");
        QCOMPARE(user.board().objectName(), "programBoard");
    }

    void aCrashIsTheNewsAndHasItsLine() {
        Driver user;
        user.paste(lineOf(solutionA()));
        choose(user, altered(fixtureProgram("tables.py"), "at == 81", "at == 82"));
        user.clickButton("Watch on my puzzle");
        awaitRecording(user);
        user.press(Qt::Key_End);
        QTRY_VERIFY(user.label("sentence").contains("IndexError"));
        QCOMPARE(user.find<CodeView>().currentLine(), "if board[r][c]:");
        QVERIFY(!user.description().startsWith("Solved"));
        user.press(Qt::Key_Escape);
        QVERIFY(user.board().objectName() == "programBoard" && user.board().hasFocus());
    }

    void aProgramWithNoBoardStillGetsItsVerdict() {
        if (!isInstalled("gcc")) {
            QSKIP("needs gcc");
        }
        Driver user;
        choose(user, "int main() { return 0; }", "mine.c");
        user.clickButton("Test it");
        awaitVerdict(user, "No output");
        QVERIFY(user.label("advice").contains("No board was seen"));
        user.paste(lineOf(puzzleA()));
        QCOMPARE(user.shown(), puzzleA());
    }

    void everyPaneWorksOnARecording() {
        Driver user;
        user.paste(lineOf(puzzleA()));
        choose(user, fixtureProgram("tables.py"), markupName + "&.py");
        user.clickButton("Watch on my puzzle");
        awaitRecording(user);
        QCOMPARE(user.find<QComboBox>("strategy").currentText(), markupName + "&.py");
        user.press(Qt::Key_Home);
        user.press(Qt::SHIFT | Qt::Key_Right);
        user.settle();
        QCOMPARE(user.label("sentence"),
                 "Dead end: 9 at [0][7] left no digit for [0][8], so it is taken back.");
        QCOMPARE(user.find<CodeView>().currentLine(), "board[r][c] = 0");
        QCOMPARE(user.window().findChild<StackPane*>()->model()->rowCount(), 5);
        user.press(Qt::Key_W);
        QTRY_COMPARE(user.label("sentence"), "No step breaks the rules of backtracking.");
        user.press(Qt::Key_M);
        user.press(Qt::Key_End);
        QTRY_COMPARE(user.label("position"), "Step 8,366 of 8,366");
        QCOMPARE(user.board().scene().cells[Cell(2)].remark, "Placements here: 3");

        user.press(Qt::Key_F6);
        user.press(Qt::Key_End);
        QTRY_COMPARE(user.label("result3"), "solved in 8,366 steps");

        // Another puzzle does not run the program, and has no use for the recording.
        user.watchPaused(puzzleB());
        QCOMPARE(user.session().frame()->strategy()->name(), "textbook");
        user.press(Qt::Key_F6);
        QCOMPARE(user.find<QComboBox>("lane3").currentText(), "Forced digits first");
    }

    void stopKeepsTheStepsSoFar() {
        Driver user;
        user.paste(lineOf(endlessGrid()));
        choose(user, fixtureProgram("tables.py"));
        user.clickButton("Watch on my puzzle");
        waitFor([&] { return user.label("status").startsWith("Steps so far"); }, "progress");
        user.clickButton("Stop");
        awaitRecording(user);
        QCOMPARE(user.label("note"), "The program was stopped.");
        user.press(Qt::Key_End);
        QTRY_VERIFY(user.label("note").startsWith("The recording ends here"));
    }

    void aCompilersErrorIsShownAtItsLine() {
        if (!isInstalled("g++")) {
            QSKIP("needs g++");
        }
        Driver user;
        choose(user, "int main() {\n    oops;\n}", "mine.cpp");
        user.clickButton("Test it");
        awaitVerdict(user, "Could not run");
        QVERIFY(user.find<CodeView>("output").toPlainText().contains("mine.cpp:2:"));
        QCOMPARE(user.find<SourceEditor>().currentLine(), "oops;");
    }

    void aWrongIndentationIsShownAtItsLine() {
        Driver user;
        choose(user, "if True:\n    x = 1\n   y = 2\n");
        user.clickButton("Test it");
        awaitVerdict(user, "Could not run");
        QCOMPARE(user.find<SourceEditor>().currentLine(), "y = 2");
    }

    void aProgramAndItsChildrenEndWhenAsked_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"stop", "leave", "quit", "signal"}) {
            QTest::newRow(way) << way;
        }
    }

    void aProgramAndItsChildrenEndWhenAsked() {
#if defined(Q_OS_LINUX) || defined(Q_OS_WIN)
        QFETCH(const QString, way);
        const Scratch folder;
        std::optional<Driver> user(std::in_place);
        user->paste(lineOf(puzzleA()));
        choose(*user, endlessProcessTree(folder.path()));
        user->clickButton("Watch on my puzzle");
        waitFor([&] { return countRunningIn(folder) == 2; }, "the program to start");
        if (way == "stop") {
            user->clickButton("Stop");
        } else if (way == "leave") {
            user->press(Qt::Key_Escape);
        } else if (way == "quit") {
            user->quit();
        } else {
            // After SIGTERM, the window is destroyed without being closed.
            user.reset();
        }
        QTRY_COMPARE(countRunningIn(folder), 0);
        QVERIFY(way == "quit" || !user || !user->isWatching());
#else
        QSKIP("needs /proc");
#endif
    }
};

NINEFOLD_TEST(ProgramTest)

} // namespace ninefold::test

#include "program_test.moc"
