#include "core/program/judge/runner.h"
#include "core/program/run/board_line.h"
#include "tests/app/judging.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <array>

namespace ninefold::test {

class RecordTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    Outcome record(const QByteArray& source, const Grid& clues, const QString& name = "a.py") {
        return cli({"record", scratch_.write(name, source)}, textOf({clues}, Format::Line));
    }

    /// The steps without their numbers and rejections.
    static QStringList moves(const Outcome& run) {
        QStringList lines = QString(run.out).split(u'\n', Qt::SkipEmptyParts);
        lines.removeIf([](const QString& line) { return line.contains(u"reject"); });
        std::ranges::transform(lines, lines.begin(),
                               [](const QString& line) { return line.section(u' ', 1); });
        return lines;
    }

    static QStringList watched(const QString& strategy, const Grid& clues) {
        return moves(cli({"trace", "--strategy", strategy}, textOf({clues}, Format::Line)));
    }

    /// Every strategy backtracks on it.
    static Grid winding() {
        return gridOf(
            "5..1.......163..2......7.68.5.....49...97....2.9.6...38..2..3716.7318....32.....6");
    }

private slots:
    void initTestCase() {
        if (!hasPython()) {
            QSKIP("needs Python");
        }
    }

    void eachListingMakesTheMovesThatWatchShows_data() {
        QTest::addColumn<QString>("strategy");
        QTest::addColumn<int>("language");
        // Compilers are slow to start, so only CI tries every pair.
        const bool everyPair = qEnvironmentVariableIsSet("NINEFOLD_ALL_TOOLS");
        const std::array strategies{"textbook", "candidates", "fewest"};
        for (int i = 0; i < std::ssize(listedLanguages); ++i) {
            for (const char* strategy : strategies) {
                if (everyPair || strategy == strategies[i % strategies.size()]) {
                    QTest::addRow("%s, %s", strategy, listedLanguages[i].get().title)
                        << strategy << i;
                }
            }
        }
        const auto indexOf = [](std::string_view name) {
            return static_cast<int>(
                std::ranges::find(listedLanguages, name,
                                  [](const Language& each) { return each.name; }) -
                listedLanguages.begin());
        };
        for (const char* strategy : {"forward", "propagate", "arcs", "links"}) {
            QTest::addRow("%s, Python", strategy) << strategy << indexOf("python");
        }
        QTest::newRow("links, C++") << "links" << indexOf("cpp");
    }

    void eachListingMakesTheMovesThatWatchShows() {
        QFETCH(const QString, strategy);
        QFETCH(const int, language);
        const Language& spoken = listedLanguages[language];
        const QByteArray source = listing(strategy, QString::fromUtf8(spoken.name));
        const QString name = "a." + suffixOf(spoken);
        QVERIFY(!source.contains('@'));
        if (!canBuild(name)) {
            QSKIP("needs its compiler");
        }
        const Judged result = judged(source, "--time-limit 60", name);
        QVERIFY2(result.run.status == 0, result.all());

        // The cleverest never go back on the winding one.
        const Grid clues = QStringList{"textbook", "candidates", "forward"}.contains(strategy)
                               ? winding()
                               : gridOf(".....38..8..2...517..81..4.384....2...........5....468.4.."
                                        "98..692...7..5..86.....");
        const Outcome run = record(source, clues, name);
        QCOMPARE(run.err, "");
        QVERIFY(run.out.contains("undo"));
        QCOMPARE(moves(run), watched(strategy, clues));
        QCOMPARE(run.status, 0);
    }

    void everyWriteIsRecordedWithItsLine_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("placing");
        QTest::addColumn<int>("undoing");
        QTest::newRow("Python") << "leetcode.py" << 22 << 28;
        QTest::newRow("a dictionary") << "argument.py" << 19 << 22;
        QTest::newRow("a grid in the source") << "tutorial.py" << 27 << 30;
        QTest::newRow("Java") << "leetcode.java" << 15 << 17;
        QTest::newRow("C") << "leetcode.c" << 15 << 17;
        QTest::newRow("through a reference") << "leetcode.cpp" << 20 << 24;
        QTest::newRow("from 1, with macros") << "counted.cpp" << 21 << 22;
    }

    void everyWriteIsRecordedWithItsLine() {
        QFETCH(const QString, name);
        QFETCH(const int, placing);
        QFETCH(const int, undoing);
        if (!canBuild(name)) {
            QSKIP("needs its compiler");
        }
        QStringList expected = watched("candidates", winding());
        for (QString& move : expected) {
            move += move == "solved"
                        ? QString()
                        : u'\t' + QString::number(move.startsWith(u"place") ? placing : undoing);
        }
        const Outcome run = cli({"record", "--lines", scratch_.write(name, fixtureProgram(name))},
                                textOf({winding()}, Format::Line));
        QCOMPARE(run.err, "");
        QCOMPARE(moves(run), expected);
    }

    void aDigitThatIsWrittenAndThenTestedIsAStep() {
        if (!canBuild("a.js")) {
            QSKIP("needs Node");
        }
        const Outcome run = record(fixtureProgram("leetcode.js"), winding(), "a.js");
        QCOMPARE(run.err, "");
        const QString trace = cli({"trace"}, textOf({winding()}, Format::Line)).out;
        QCOMPARE(run.out.count("place"), trace.count("place") + trace.count("reject"));
    }

    void aProgramThatDiffersWhenRecordedShowsNoSteps() {
        const QString runs = scratch_.filePath("runs");
        const QByteArray source =
            altered(fixtureProgram("tables.py"), "search(0)",
                    "with open('" + runs.toUtf8() +
                        "', 'a') as runs:\n    isSecond = runs.tell() > 0\n    runs.write('x')\n"
                        "isSecond or search(0)");
        const Outcome run = cli({"record", "--rules", "2580", scratch_.write("a.py", source)},
                                textOf({winding()}, Format::Line));
        QVERIFY2(run.err.contains("another answer while it is recorded"), run.err);
        QCOMPARE(run.out, "");
    }

    void theSuggestedLinePrintsAnyUsualBoard_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("source");
        // The board is named s, and only its last cell has a digit.
        QTest::newRow("Python, from 1")
            << "a.py" << "s = [[0] * 10 for _ in range(10)]\ns[9][9] = 7\n@";
        QTest::newRow("Python, strings") << "a.py" << "s = ['0' * 9] * 8 + ['000000007']\n@";
        QTest::newRow("Node, strings, and an exit")
            << "a.js"
            << "const s = Array(8).fill('000000000').concat('000000007');\n"
               "for (let i = 0; i < 5000; i++) { @ }\nprocess.exit(0);";
        QTest::newRow("C, from 1")
            << "a.c" << "#include <stdio.h>\nint s[10][10];\nint main() { s[9][9] = 7; @\n}";
        QTest::newRow("C++, strings")
            << "a.cpp"
            << "#include <cstdio>\n#include <string>\nint main() { std::string s[9];\n"
               "for (auto& row : s) row = \"000000000\";\ns[8][8] = '7'; @\n}";
        QTest::newRow("Java, from 1")
            << "a.java"
            << "public class Main { public static void main(String[] a) {\n"
               "int[][] s = new int[10][10]; s[9][9] = 7; @\n} }";
    }

    void theSuggestedLinePrintsAnyUsualBoard() {
        QFETCH(const QString, name);
        QFETCH(QString, source);
        if (!canBuild(name)) {
            QSKIP("needs its compiler");
        }
        QString line = QString(languageOf(name)->boardLine).replace("board", "s");
        if (name == "a.c") {
            line.replace("nf_first = 0", "nf_first = 1");
        }
        Runner runner(Program::read(scratch_.write(name, source.replace(u'@', line).toUtf8())), {});
        QByteArray errors;
        runner.run({Grid()}, {.rules = allRules.front(),
                              .limits = {std::chrono::minutes(1)},
                              .listener = [&](QByteArrayView more) {
                                  errors += more;
                                  return true;
                              }});
        const QByteArrayList printed = errors.trimmed().split('\n');
        QCOMPARE(printed.size(), name == "a.js" ? 5000 : 1);
        QVERIFY2(boardIn(printed.last()) == gridOf(std::string(80, '.') + '7'), printed.last());
    }

    void anExecutableIsFollowedByTheBoardsThatItPrints() {
#ifndef Q_OS_UNIX
        QSKIP("needs #! lines");
#endif
        const QString path =
            scratch_.write("solver", "#!/usr/bin/env python3\n" +
                                         altered(fixtureProgram("tables.py"), "def search(at):",
                                                 QByteArray("def search(at):\n    ") +
                                                     languages::python.boardLine));
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner);
        const Outcome run = cli({"record", path}, textOf({winding()}, Format::Line));
        QCOMPARE(run.err, "");
        QCOMPARE(moves(run), watched("candidates", winding()));
    }

    void pythonNeedsNoEdit() {
        for (const Grid& clues : {winding(), Grid(), solutionA()}) {
            const Outcome run = record(fixtureProgram("tables.py"), clues);
            QCOMPARE(run.err, "");
            QCOMPARE(moves(run), watched("candidates", clues));
            // This one writes every digit that the textbook search tries.
            const Outcome looping = record(fixtureProgram("no_recursion.py"), clues);
            const QByteArray tried = cli({"trace"}, textOf({clues}, Format::Line)).out;
            QCOMPARE(looping.err, "");
            QCOMPARE(looping.out.count("place"), tried.count("place") + tried.count("reject"));
        }
        const Outcome run = record(cli({"code", "--strategy", "fewest"}).out, mistypedA());
        QCOMPARE(moves(run), watched("fewest", mistypedA()));
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 1);
    }

    void aCorrectProgramInAnotherOrderHasNoMistake() {
        for (const QString name : {"copies.py", "backwards.py"}) {
            const Outcome run = record(fixtureProgram(name), winding());
            QCOMPARE(run.err, name == "backwards.py"
                                  ? ""
                                  : "a.py: It works on copies of its board. An undo without a line "
                                    "is a return to an earlier copy.\n");
            QVERIFY(run.out.contains("undo") && run.out.endsWith(" solved\n"));
        }
    }

    void theHabitsOfCorrectProgramsAreNoMistakes() {
        const QByteArray tables = fixtureProgram("tables.py");
        const QByteArray withFlag = altered(
            altered(tables, "sys.exit(0)", "sys.done = True\n        return"), "    if at == 81",
            "    if hasattr(sys, 'done'):\n        return\n    if at == 81");
        const QByteArray neverResets =
            altered(altered(altered(tables, "            board[r][c] = 0\n", ""),
                            "if board[r][c]:", "if clues[at]:"),
                    "search(0)", "clues = tuple(map(bool, sum(board, [])))\nsearch(0)");
        const QByteArray padded = altered(
            altered(tables,
                    "\nrows =", "\nboard = [row + [0] for row in board + [[0] * 9]]\nrows ="),
            "in board:\n", "in [row[:9] for row in board[:9]]:\n");
        for (const QByteArray& source : {withFlag, neverResets, padded}) {
            const Outcome run = record(source, winding());
            QCOMPARE(run.err, "");
            QVERIFY(run.out.endsWith(" solved\n"));
            QVERIFY(source == neverResets || moves(run) == watched("candidates", winding()));
        }
    }

    void theFirstMistakeIsNamed_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("words");
        const QByteArray tables = fixtureProgram("tables.py");
        const QByteArray textbook = cli({"code"}).out;
        QTest::newRow("no undo") << altered(textbook, "        board[row][col] = 0\n", "")
                                 << "left behind";
        QTest::newRow("no box") << altered(tables, " or boxes[box(r, c)][d]", "") << "already has";
        QTest::newRow("tables") << altered(tables, "mark(r, c, d, False)", "pass")
                                << "with 6 at r1c2";
        QTest::newRow("not stopping")
            << altered(tables, "show()\n        sys.exit(0)", "return") << "was solved";
        QTest::newRow("clue") << altered(tables,
                                         "if board[r][c]:", "board[r][c] = 0\n    if False:")
                              << "is a clue";
        QTest::newRow("singles") << fixtureProgram("singles.py") << "gives up here";
    }

    void theFirstMistakeIsNamed() {
        QFETCH(const QByteArray, source);
        QFETCH(const QString, words);
        const Outcome run = record(source, winding());
        QVERIFY2(run.err.contains("first mistake at step") && run.err.contains(words.toUtf8()),
                 run.err);
        QVERIFY(run.out.endsWith(" exhausted\n"));
        QCOMPARE(run.status, 1);
    }

    void aCrashKeepsTheStepsBeforeIt() {
        const Outcome run =
            record(altered(fixtureProgram("tables.py"), "at == 81", "at == 82"), puzzleA());
        QVERIFY2(run.err.contains("IndexError"), run.err);
        QCOMPARE(moves(run), watched("candidates", puzzleA()));
    }

    void aProgramWithNoBoardIsToldTheLineToAdd() {
        if (!isInstalled("gcc")) {
            QSKIP("needs gcc");
        }
        const Outcome run = record("int main() { return 0; }", puzzleA(), "a.c");
        QVERIFY2(run.err.contains(languages::c.boardLine), run.err);
        QCOMPARE(run.out, "");
        QCOMPARE(run.status, 2);
    }

    void anEndlessProgramIsCutAtTheTimeLimit() {
        const Outcome run = cli({"record", "--time-limit", "1", fixture("programs/tables.py")},
                                textOf({endlessGrid()}, Format::Line));
        QVERIFY2(run.err.contains("cut at the time limit"), run.err);
        QVERIFY(run.out.startsWith("1 place r1c1 1\n") && !run.out.contains("exhausted"));
    }
};

NINEFOLD_TEST(RecordTest)

} // namespace ninefold::test

#include "record_test.moc"
