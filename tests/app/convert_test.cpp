#include "tests/app/program.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class ConvertTest : public QObject {
    Q_OBJECT

private slots:
    void convertsWhetherOrNotThereIsASolution() {
        const Puzzle clashing{gridOf("55" + std::string(79, '.'))};
        const Outcome run = cli({"convert", "--to", "judge"}, textOf(clashing, Format::Line));
        QCOMPARE(run.out, textOf(clashing, Format::Judge));
        QCOMPARE(run.status, 0);
    }

    void convertsAFileInPlace() {
        const Scratch scratch;
        const QString path = scratch.write("a.txt", textOf({puzzleA()}, Format::Grid));
        QCOMPARE(cli({"convert", "--to", "line", "-o", path, path}).status, 0);
        QCOMPARE(contentsOf(path), textOf({puzzleA()}, Format::Line));
    }

    void skipsADamagedRecordButNeverDropsItFromItsOwnFile() {
        const Scratch scratch;
        const QByteArray sound = textOf({puzzleA()}, Format::Line);
        const QString path = scratch.write("set.sdm", sound + sound.mid(1));
        QCOMPARE(cli({"convert", "--to", "line", path}).out, sound);
        QCOMPARE(cli({"convert", "--to", "line", "-o", path, path}).status, 2);
        QCOMPARE(contentsOf(path), sound + sound.mid(1));
    }

    void unreadableInputLeavesTheOutputFileAlone() {
        const Scratch scratch;
        const QString path = scratch.write("out.txt", "before");
        QCOMPARE(cli({"convert", "--to", "line", "-o", path}, "nothing here").status, 2);
        QCOMPARE(contentsOf(path), "before");
    }

    void aNinefoldFileTakesOnePuzzle() {
        const Outcome run =
            cli({"convert", "--to", "ninefold"}, textOf({puzzleA()}, Format::Line).repeated(2));
        QVERIFY(run.err.contains("holds one puzzle"));
        QCOMPARE(run.status, 2);
    }
};

NINEFOLD_TEST(ConvertTest)

} // namespace ninefold::test

#include "convert_test.moc"
