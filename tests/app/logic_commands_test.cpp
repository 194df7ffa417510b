#include "tests/app/program.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTest>

namespace ninefold::test {
namespace {

QByteArray inputOf(std::initializer_list<Grid> grids) {
    QByteArray text;
    for (const Grid& grid : grids) {
        text += QByteArray::fromStdString(grid.toLine()) + '\n';
    }
    return text;
}

} // namespace

class LogicCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void hintStartsFromEntriesAndNotesAndNamesMistakes() {
        Puzzle game{puzzleA()};
        const QByteArray first = cli({"hint"}, textOf(game, Format::Ninefold)).out;
        QCOMPARE(first,
                 cli({"explain", "--hints"}, textOf(game, Format::Line)).out.split('\n')[0] + '\n');
        QVERIFY(cli({"hint", "--all", "--json"}, textOf(game, Format::Line))
                    .out.contains("\"technique\":\"Naked single\""));

        game.entries.set(Cell(2), Digit(1));
        const Outcome wrong = cli({"hint"}, textOf(game, Format::Ninefold));
        QCOMPARE(wrong.out, "wrong entry: r1c3\n");
        QCOMPARE(wrong.status, 1);
        QCOMPARE(cli({"hint"}, textOf({mistypedA()}, Format::Line)).out, "none\n");
    }

    void generateMeetsATechniqueARatingOrAPattern() {
        const auto generate = [](const QStringList& options) {
            return cli(QStringList{"generate", "--seed", "4"} + options);
        };
        QVERIFY(cli({"explain", "--hints"}, generate({"--technique", "w-wing"}).out)
                    .out.contains(". W-wing ("));
        const double rating =
            cli({"rate"}, generate({"--rating", "4.2-4.4"}).out).out.left(3).toDouble();
        QVERIFY(rating > 4.15 && rating < 4.45);

        const QString pattern =
            lineOf(puzzleA()).replace(2, 1, u'0').replace(QRegularExpression("[1-9]"), "x");
        const QByteArray filled = generate({"--pattern", pattern}).out;
        QCOMPARE(QString(filled).replace(QRegularExpression("[1-9]"), "x"),
                 QString(pattern).replace(u'0', u'x') + u'\n');
        QCOMPARE(cli({"check"}, filled).out, "unique\n");

        for (const QStringList& impossible : {QStringList{"--pattern", QString(81, u'.')},
                                              {"--pattern", "x"},
                                              {"--rating", "4.4-4.2"},
                                              {"--rating", "4", "--level", "easy"},
                                              {"--technique", "Guessing"},
                                              {"--rating", "1.1"}}) {
            const Outcome run = generate(impossible);
            QVERIFY2(run.status > 0 && run.out.isEmpty() && !run.err.isEmpty(),
                     qPrintable(impossible.join(u' ')));
        }
    }

    void rateKeepsItsLinesAlignedWithTheInput() {
        const Outcome one =
            cli({"rate"}, inputOf({puzzleA(), solutionA()}).replace("\n", " # own\n"));
        QCOMPARE(one.out, "1.2\tHidden single\n0.0\tAlready solved\n");
        QCOMPARE(one.status, 0);
        const Outcome faulty = cli({"rate"}, inputOf({mistypedA(), twoSolutions()}));
        QCOMPARE(faulty.out, "none\nmultiple\n");
        QCOMPARE(faulty.status, 1);
        const Outcome damaged = cli({"rate"}, inputOf({puzzleA()}) + inputOf({puzzleA()}).mid(1) +
                                                  inputOf({puzzleA()}));
        QCOMPARE(damaged.out, "1.2\tHidden single\nunreadable\n1.2\tHidden single\n");
        QCOMPARE(damaged.status, 2);
    }

    void theHardestPuzzlesGetTheirExactRating() {
        const QByteArray input = inputOf({hardestGrid()});
        const QByteArray rating = cli({"rate"}, input).out.split('\t').front();
        QVERIFY(rating.toDouble() >= 8.5);
        const QByteArray steps = cli({"explain"}, input).out;
        QVERIFY(steps.contains('(' + rating + "): ") && !steps.contains("7.5+"));
    }

    void explainPrintsALineAStep() {
        const Outcome outcome = cli({"explain"}, inputOf({puzzleA(), twoSolutions()}));
        QVERIFY(outcome.out.startsWith("1. Hidden single (1.2): "));
        QVERIFY(outcome.out.endsWith(".\n\nmultiple\n"));
        QCOMPARE(outcome.out.count('\n'), 51 + 2);
        QCOMPARE(outcome.status, 1);
    }

    void explainsJsonReplaysToTheSolution() {
        QByteArrayList lines = cli({"explain", "--json"}, inputOf({mistypedA(), hardestGrid()}))
                                   .out.trimmed()
                                   .split('\n');
        QCOMPARE(lines.takeFirst(), R"({"puzzle":1,"verdict":"none"})");
        QByteArray grid = inputOf({hardestGrid()});
        for (const QByteArray& line : lines) {
            const QJsonObject step = QJsonDocument::fromJson(line).object();
            QCOMPARE(step.keys(),
                     (QStringList{"place", "puzzle", "rating", "remove", "technique", "text"}));
            QCOMPARE(step["puzzle"].toInt(), 2);
            QVERIFY(step["rating"].isString());
            for (const auto& item : step["place"].toArray()) {
                const QByteArray text = item.toString().toUtf8();
                grid[(text[1] - '1') * 9 + text[3] - '1'] = text[5];
            }
        }
        QCOMPARE(grid, cli({"solve"}, inputOf({hardestGrid()})).out);
    }

    void aSeedGivesTheSamePuzzlesEverywhere() {
        const QStringList request{"generate", "--count", "12", "--level", "hard", "--seed", "1"};
        const QByteArray puzzles = cli(request + QStringList{"--threads", "1"}).out;
        QCOMPARE(puzzles.count('\n'), 12);
        // Pinned, so that a change of platform, library or release shows.
        QCOMPARE(
            puzzles.left(cellCount),
            ".....6.7..8.49.1..4.1......25......3...923...3......69......4.8..8.52.9..2.6.....");
        QCOMPARE(cli(request + QStringList{"--threads", "5"}).out, puzzles);
        qputenv("NINEFOLD_KERNEL", "baseline");
        QCOMPARE(cli(request).out, puzzles);
        qunsetenv("NINEFOLD_KERNEL");
        QCOMPARE(cli({"check"}, puzzles).status, 0);
    }

    void everyLevelAndSymmetryIsPinned() {
        QCryptographicHash all(QCryptographicHash::Sha1);
        for (const char* level : {"easy", "medium", "hard", "expert"}) {
            for (const char* symmetry : {"none", "rotational", "quarter", "mirror", "diagonal"}) {
                all.addData(
                    cli({"generate", "--level", level, "--symmetry", symmetry, "--seed", "2"}).out);
            }
        }
        QCOMPARE(all.result().toHex(), "2c741ff956ae8b3f018216441577c0e7c40c77b1");
    }

    void aFullGridStillGetsALineOfJson() {
        QCOMPARE(cli({"explain", "--json"}, inputOf({solutionA()})).out,
                 "{\"puzzle\":1,\"verdict\":\"unique\"}\n");
    }

    void withoutASeedEachRunDiffers() { QVERIFY(cli({"generate"}).out != cli({"generate"}).out); }

    void generateRefusesWhatItCannotDo() {
        for (const QStringList& options :
             {QStringList{"--level", "evil"}, {"file.txt"}, {"--count", "2", "--to", "ninefold"}}) {
            const Outcome outcome = cli(QStringList{"generate"} + options);
            QCOMPARE(outcome.status, 2);
            QVERIFY(outcome.out.isEmpty() && outcome.err.contains(options.back().toUtf8()));
        }
    }
};

NINEFOLD_TEST(LogicCommandsTest)

} // namespace ninefold::test

#include "logic_commands_test.moc"
