#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class SolveTest : public QObject {
    Q_OBJECT

    static QByteArray textbookOutput(const Grid& clues) {
        const std::string solution = reference::solutions(clues.toLine(), 1).front();
        QByteArray text;
        for (int i = 0; i < 81; ++i) {
            text += solution[i];
            text += i % 9 == 8 ? '\n' : ' ';
        }
        return text;
    }

private slots:
    void eachSolutionKeepsItsOwnTitle() {
        const auto set = [](const Grid& grid) {
            const QByteArray line = lineOf(grid).toUtf8();
            return (line + '\n' + line + " # One\n" + line + '\n' + line + '\n').repeated(30);
        };
        const Outcome run = cli({"solve", "--to", "json"}, set(puzzleA()));
        QCOMPARE(run.out.count("One"), 30);
        QCOMPARE(run.out, cli({"convert", "--to", "json"}, set(solutionA())).out);
    }

    void printsWhatATextbookProgramPrints() {
        Random random(9);
        for (const Grid& clues :
             {puzzleA(), Grid(), random.solvable(28), random.solvable(30), random.solvable(60)}) {
            const Outcome run = cli({"solve"}, textOf({clues}, Format::Judge));
            QCOMPARE(run.out, textbookOutput(clues));
            QCOMPARE(run.status, 0);
            QCOMPARE(run.err.startsWith("<stdin>:1: several solutions"),
                     reference::solutions(clues.toLine(), 2).size() == 2);
        }
    }

    void answersInTheInputsLayoutUnlessTold() {
        for (const Format format : {Format::Grid, Format::Line}) {
            QCOMPARE(cli({"solve", "-"}, textOf({puzzleA()}, format)).out,
                     textOf({solutionA()}, format));
        }
        const QByteArray saved = textOf({puzzleA()}, Format::Ninefold);
        QCOMPARE(cli({"solve"}, saved).out, textOf({solutionA()}, Format::Judge));
        QCOMPARE(cli({"solve", "--to", "line"}, saved).out, textOf({solutionA()}, Format::Line));
    }

    void aBlankLineSeparatesGrids() {
        const QByteArray solved = textOf({solutionA()}, Format::Grid);
        const QByteArray sound = textOf({puzzleA()}, Format::Grid);
        const Outcome run = cli({"solve"}, sound + textOf({mistypedA()}, Format::Grid) + sound);
        QCOMPARE(run.out, solved + "\nno solution\n\n" + solved);
        QCOMPARE(run.status, 1);
    }

    void resultsStayAlignedPastADamagedRecord() {
        const Scratch scratch;
        const QByteArray sound = textOf({puzzleA()}, Format::Line);
        const QString path = scratch.write("set.sdm", sound.mid(1) + "55" + sound.mid(2) + sound);
        const Outcome run = cli({"solve", path});
        QCOMPARE(run.out, "unreadable\nno solution\n" + textOf({solutionA()}, Format::Line));
        QCOMPARE(run.err, path.toUtf8() + ":1: the puzzle has 80 cells; it needs 81\n");
        QCOMPARE(run.status, 2);
    }

    void aMissingFileDoesNotStopTheOthers() {
        const Outcome run = cli({"solve", "no-such-file", "-"}, textOf({puzzleA()}, Format::Line));
        QCOMPARE(run.out, textOf({solutionA()}, Format::Line));
        QVERIFY(run.err.startsWith("no-such-file: "));
        QCOMPARE(run.status, 2);
    }

    void solvesTheJudgesOwnSamples() {
        for (const QString name : {"judge_2580_sample.txt", "judge_hj44_sample.txt"}) {
            const QString path = referenceFile("samples/good/" + name);
            if (path.isEmpty()) {
                QSKIP("needs NINEFOLD_REFERENCE_DIR");
            }
            const Grid clues = gridOf(contentsOf(path + ".expected").trimmed().toStdString());
            QCOMPARE(cli({"solve"}, contentsOf(path)).out, textbookOutput(clues));
        }
    }
};

NINEFOLD_TEST(SolveTest)

} // namespace ninefold::test

#include "solve_test.moc"
