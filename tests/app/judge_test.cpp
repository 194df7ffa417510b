#include "tests/app/judging.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class JudgeTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void initTestCase() {
        if (!hasPython()) {
            QSKIP("needs Python");
        }
    }

    void aTypicalBugIsShownOnASmallGrid_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("cause");
        const QByteArray tables = fixtureProgram("tables.py");
        const QByteArray textbook = listing("textbook");
        const QByteArray printsAnyway = altered(textbook, "\nif solve():", "\nif solve() or True:");
        const QByteArray erase = "        board[row][col] = 0\n";
        QTest::newRow("no undo") << altered(textbook, erase, "") << "no output" << "back to 0";
        QTest::newRow("no undo, fewest first")
            << altered(listing("fewest"), erase, "") << "no output" << "back to 0";
        QTest::newRow("tables not reset")
            << altered(tables, "mark(r, c, d, False)", "pass") << "no output" << "taken back";
        QTest::newRow("box index too strict")
            << altered(tables, "r // 3 * 3 + c // 3", "r // 3 + c // 3") << "no output" << "box";
        QTest::newRow("box index too lax")
            << altered(tables, "r // 3 * 3 + c // 3", "r // 3 * 3 + r % 3") << "clash" << "box";
        QTest::newRow("box diagonal only")
            << altered(textbook, "[top + i // 3][left + i % 3]", "[top + i // 3][left + i // 3]")
            << "clash" << "box";
        QTest::newRow("no nine") << altered(textbook, "range(1, 10)", "range(1, 9)") << "no output"
                                 << "needs 9";
        QTest::newRow("no last row")
            << altered(textbook, "for row in range(9)", "for row in range(8)") << "blanks left"
            << "one short";
        QTest::newRow("no column") << altered(tables, " or cols[c][d]", "") << "clash" << "column";
        QTest::newRow("not stopping")
            << altered(printsAnyway, "if solve():\n            return True", "solve()")
            << "input unchanged" << "does not stop";
        QTest::newRow("every solution")
            << altered(tables, "sys.exit(0)", "return") << "several grids" << "several solutions";
        QTest::newRow("singles only")
            << fixtureProgram("singles.py") << "input unchanged" << "single candidate";
        QTest::newRow("never backtracking")
            << altered(printsAnyway, erase, "        return False\n") << "blanks left"
            << "backtrack";
        QTest::newRow("last cell")
            << altered(tables, "at == 81", "at == 80") << "input unchanged" << "last cell";
        QTest::newRow("spacing") << altered(tables, "\" \".join", "\"\".join") << "format"
                                 << "spacing";
        QTest::newRow("a prompt") << "print('Enter 9 rows:')\n" + tables << "format"
                                  << "nothing else";
        QTest::newRow("rows for columns")
            << altered(tables, "for row in board:", "for row in zip(*board):") << "clue changed"
            << "wrong way round";
        QTest::newRow("exit status")
            << altered(tables, "exit(0)", "exit(1)") << "crash" << "status 0";
        QTest::newRow("flood") << QByteArray("while True: print('x' * 999)") << "format"
                               << "stopped";
    }

    void aTypicalBugIsShownOnASmallGrid() {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, verdict);
        QFETCH(const QString, cause);
        const Judged result = judged(source, "--time-limit 60");
        QCOMPARE(result["verdict"], verdict);
        QVERIFY2(result["text"].contains(cause), result.all());
        QCOMPARE(result["rules"], "2580");
        const QString input = result["input"];
        QCOMPARE(input.size(), 81);
        QVERIFY2(input.count(u'.') <= 10, result.all());
        QCOMPARE(reference::solutions(input.toStdString(), 1).size(), 1U);
        QCOMPARE(result.run.status, 1);
    }

    void aCorrectProgramIsAcceptedInAnyOrder() {
        for (const char* name : {"tables.py", "copies.py", "backwards.py", "no_recursion.py"}) {
            const Judged result = judged(fixtureProgram(name), "--rules hj44 --time-limit 60");
            QVERIFY2(result["verdict"] == "accepted" && result["input"].isEmpty(), result.all());
            QCOMPARE(result["rules"], "hj44");
            QCOMPARE(result.run.status, 0);
        }
    }

    void theReportShowsTheInputAndWhatWasPrinted() {
        const Outcome run =
            cli({"judge", scratch_.write("a.py", "print('\\033[2Jhello')\n1 / 0\n")});
        QVERIFY2(run.out.startsWith("crash\nIt ended with exit status 1."), run.out);
        QVERIFY(run.out.contains("Rules: 2580 (Baekjoon 2580), recognised\n"));
        QVERIFY(run.out.contains("Lines to look at:\n   2: 1 / 0\n"));
        QVERIFY(run.out.contains("Input:\n3 4 8 7 6 2 9 5 1\n"));
        QVERIFY(run.out.contains("It printed:\n?[2Jhello\n"));
        QVERIFY(run.out.contains("ZeroDivisionError"));
    }

    void aProgramThatHangsGetsFewRuns() {
        const QString log = scratch_.filePath("hangs");
        const QByteArray hang = "\nif sum(row.count(0) for row in board) > 1:\n    open('" +
                                log.toUtf8() + "', 'a').write('x')\n    while True: pass\nrows =";
        const Judged result =
            judged(altered(fixtureProgram("tables.py"), "\nrows =", hang), "--time-limit 0.5");
        QCOMPARE(result["verdict"], "time");
        QCOMPARE(result["input"].count(u'.'), 2);
        QVERIFY2(result["text"].contains("still in the loop at line 7"), result.all());
        // Three to judge it, and one to record it.
        QCOMPARE(contentsOf(log), "xxxx");
    }

    void waitingIsNotChargedButDoesEnd() {
        const QByteArray tables = fixtureProgram("tables.py");
        const QByteArray ifEmpty = "\nif not any(map(any, board)):\n    __import__('time').sleep(";
        const auto verdictAfter = [&](const QByteArray& seconds) {
            return judged(altered(tables, "\nrows =", ifEmpty + seconds + ")\nrows ="),
                          "--time-limit 0.5")["verdict"];
        };
        QCOMPARE(verdictAfter("0.7"), "accepted");
        QCOMPARE(verdictAfter("4"), "time");
    }

    void endlessRecursionRunsOutOfMemory() {
        const Judged result = judged("import sys\nsys.setrecursionlimit(10 ** 9)\n"
                                     "def go(more):\n    go(b'x' * 10 ** 6 + more[:1])\ngo(b'')\n",
                                     "--rules 2580 --time-limit 60");
        QCOMPARE(result["verdict"], "memory");
        QVERIFY2(result["text"].contains("512 MB") && result["text"].contains("line 4"),
                 result.all());
    }

    void hardPuzzlesDefeatReadingOrderAndSaySo() {
        const Judged slow = judged(listing("candidates"), "--hard --time-limit 2");
        QCOMPARE(slow["verdict"], "time");
        QVERIFY2(slow["text"].contains("reading order"), slow.all());
        QCOMPARE(judged(listing("fewest"), "--hard --time-limit 60").run.status, 0);
    }

    void anAcceptedProgramIsToldHowMuchItSearches() {
        if (!canBuild("a.cpp")) {
            QSKIP("needs g++");
        }
        const auto reportOn = [&](const QString& strategy) {
            return cli({"judge", scratch_.write("a.cpp", listing(strategy, "cpp"))});
        };
        const Outcome plain = reportOn("textbook");
        QVERIFY2(plain.out.startsWith("accepted\n") && plain.status == 0, plain.out + plain.err);
        QVERIFY2(plain.out.contains("1,069") && plain.out.contains("1,018,045"), plain.out);
        QVERIFY2(plain.out.contains("as much as any solver in reading order"), plain.out);
        QVERIFY(reportOn("fewest").out.contains("so it searches well"));
    }

    void whatCannotBeRunIsNoVerdict_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("message");
        QTest::newRow("python") << "a.py" << QByteArray("def f(:") << QByteArray("SyntaxError");
        QTest::newRow("c") << "-a.c" << QByteArray("int main() { oops }") << QByteArray("-a.c:1:");
        QTest::newRow("the driver adds no line")
            << "a.java" << altered(fixtureProgram("leetcode.java"), "int i = 0;", "int i = 0")
            << QByteArray(".java:25:");
        QTest::newRow("not UTF-8")
            << "a.py" << QByteArray("# \xBD\xBA\xB5\xB5\xC4\xED\nprint('\xBD\xBA')\n")
            << QByteArray("a.py is not UTF-8");
        QTest::newRow("text") << "a.txt" << QByteArray("hello") << QByteArray("not an executable");
    }

    void whatCannotBeRunIsNoVerdict() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, source);
        QFETCH(const QByteArray, message);
        if (!canBuild(name)) {
            QSKIP("needs its compiler");
        }
        const Outcome run = judged(source, {}, name).run;
        QVERIFY2(run.err.contains(message), run.err);
        QCOMPARE(run.out, "");
        QCOMPARE(run.status, 2);
    }

    void aMissingToolIsNamed() {
#ifdef Q_OS_WIN
        QSKIP("the PATH also leads to Qt's libraries here");
#endif
        QProcess process;
        process.setEnvironment({"PATH=" + scratch_.path(), "LC_ALL=C.UTF-8"});
        process.start(programPath("ninefold-cli"), {"judge", scratch_.write("a.java", "")});
        const Outcome run = finish(process);
        QVERIFY2(run.err.contains("needs javac"), run.err);
        QCOMPARE(run.status, 2);
    }

    void anExecutableIsRunAsItIsAndLeavesNothingBeside() {
#ifndef Q_OS_UNIX
        QSKIP("needs #! lines");
#endif
        const Scratch folder;
        const QString path = folder.write(
            "solver", "#!/usr/bin/env python3\nopen('litter', 'w')\n" + listing("fewest"));
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(cli({"judge", "--no-speed-report", "--time-limit", "60", path}).status, 0);
        QCOMPARE(cli({"judge", folder.write("b.py", "")}).status, 1);
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList({"b.py", "solver"}));
    }

    void aSignalEndsTheProgramAndItsChildren() {
#if defined(Q_OS_LINUX) || defined(Q_OS_WIN)
        const Scratch folder;
        QProcess process;
        process.start(programPath("ninefold-cli"),
                      {"judge", "--time-limit", "600",
                       folder.write("a.py", endlessProcessTree(folder.path()))});
        QTRY_COMPARE_WITH_TIMEOUT(countRunningIn(folder), 2, 60'000);
#ifdef Q_OS_WIN
        process.kill();
#else
        process.terminate();
#endif
        QVERIFY(process.waitForFinished());
        QTRY_COMPARE(countRunningIn(folder), 0);
#else
        QSKIP("needs /proc");
#endif
    }
};

NINEFOLD_TEST(JudgeTest)

} // namespace ninefold::test

#include "judge_test.moc"
