#include "core/solver/plain_solver.h"
#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class CheckTest : public QObject {
    Q_OBJECT

    static QByteArray lines(std::initializer_list<Grid> grids) {
        QByteArray text;
        for (const Grid& grid : grids) {
            text += textOf({grid}, Format::Line);
        }
        return text;
    }

    static QByteArray oneOfEach() {
        return lines(
            {puzzleA(), twoSolutions(), mistypedA(), gridOf("5.......5" + std::string(72, '.'))});
    }

private slots:
    void repairPrintsALineForEachPuzzle() {
        const Outcome run = cli({"repair"}, textOf({puzzleA()}, Format::Line) +
                                                textOf({mistypedA()}, Format::Line) +
                                                textOf({Grid()}, Format::Line));
        const QByteArrayList lines = run.out.split('\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0], "unique");
        QVERIFY(lines[1].split('\t').contains(puzzleA().toLine().c_str()) &&
                lines[1].count('\t') <= 2);
        QCOMPARE(lines[2], "none");
        QCOMPARE(run.status, 1);
    }

    void checkPrintsAWordAPuzzle() {
        const Outcome run = cli({"check"}, oneOfEach());
        QCOMPARE(run.out, "unique\nmultiple\nnone\nconflict\n");
        QCOMPARE(run.status, 1);
        QCOMPARE(cli({"check"}, lines({puzzleA(), puzzleB()})).status, 0);
    }

    void whyNamesCellsInReadingOrder() {
        QCOMPARE(
            cli({"check", "--why"}, oneOfEach()).out,
            "unique\nmultiple\tr4c6 r4c9 r5c6 r5c9\nnone\tr3c3 r6c1 r8c6\nconflict\tr1c1 r1c9\n");
    }

    void countMarksWhereItStopped() {
        const Outcome run = cli({"count"}, oneOfEach());
        QCOMPARE(run.out, "1\n2\n0\n0\n");
        QCOMPARE(run.status, 0);
        QCOMPARE(cli({"count", "--limit", "2"}, lines({puzzleA(), twoSolutions(), Grid()})).out,
                 "1\n2+\n2+\n");
    }

    void anySolutionComesWithoutANote() {
        const Outcome run = cli({"solve", "--any"}, lines({twoSolutions(), mistypedA()}));
        QCOMPARE(plain::solve(gridOf(run.out.left(81).toStdString()))->verdict, Verdict::Unique);
        QVERIFY(!run.out.contains('.') && run.out.endsWith("\nno solution\n"));
        QCOMPARE(run.err, "");
    }

    void theNumberOfThreadsChangesNothing() {
        Random random(20);
        QByteArray input;
        QByteArray expected;
        for (int i = 0; i < 1500; ++i) {
            const Grid grid = i % 4 == 0 ? random.mutated(36) : random.solvable(36);
            const bool damaged = i % 401 == 7;
            input += lines({grid}).mid(damaged ? 1 : 0);
            expected += (damaged ? "unreadable"
                                 : QByteArray::number(*plain::countSolutions(grid, 1'000'000))) +
                        '\n';
        }
        const Outcome alone = cli({"solve", "--threads", "1"}, input);
        for (const QString threads : {"1", "2", "7"}) {
            QCOMPARE(cli({"count", "--threads", threads}, input).out, expected);
            const Outcome run = cli({"solve", "--threads", threads}, input);
            QVERIFY(run.out == alone.out && run.err == alone.err && run.status == 2);
        }
    }

    void answersComeWhileTheInputIsStillOpen() {
        QProcess process;
        process.start(programPath("ninefold-cli"), {"check"});
        for (int i = 0; i < 2; ++i) {
            process.write(lines({puzzleA()}));
            QVERIFY(process.waitForReadyRead(60'000));
            QCOMPARE(process.readAll(), "unique\n");
        }
        QCOMPARE(finish(process).status, 0);
    }

    void aClosedPipeEndsTheRunQuietly() {
        if (!hasUnixFile("/bin/sh")) {
            QSKIP("needs a shell");
        }
        // With the signal and without it; the input never ends.
        for (const QString trap : {"", "trap '' PIPE; "}) {
            QProcess shell;
            shell.start("/bin/sh", {"-c", trap + R"(yes "$1" 2>/dev/null | "$0" check | head -n 1)",
                                    programPath("ninefold-cli"), lineOf(puzzleA())});
            const Outcome run = finish(shell);
            QCOMPARE(run.out, "unique\n");
            QCOMPARE(run.err, "");
            QCOMPARE(run.status, 0);
        }
    }
};

NINEFOLD_TEST(CheckTest)

} // namespace ninefold::test

#include "check_test.moc"
