#include "tests/app/judging.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class FaultyLineTest : public QObject {
    Q_OBJECT

private slots:
    void theLikeliestLineLeadsToTheBug_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* bug, const char* name, const char* from, const char* to,
                            const char* line, const char* words) {
            QTest::newRow(bug) << name << altered(fixtureProgram(name), from, to)
                               << QByteArray(line) << words;
        };
        add("a set not reset", "leetcode.py", "col[c].remove(d)", "pass", "if d in row[r]",
            "“d in col[c]” was true. Line 24 last changed what it read");
        add("no nine", "leetcode.js", "'123456789'", "'12345678'", "for (const d",
            "ended without trying it");
        add("a lax check", "leetcode.java", "board[i][c] == d", "board[0][c] == d", "board[0][c]",
            "That write is at line 15");
        add("a wrong box", "leetcode.c", "boxes[r / 3 * 3 + c / 3]) >>", "boxes[r / 3 + c / 3]) >>",
            "boxes[r / 3 + c / 3]", "turned it down");
        add("a crash", "tables.py", "at == 81", "at == 82", "if board[r][c]:", "IndexError");
        add("an index past the end", "counted.cpp", "short s[10][10]", "short s[10][8]",
            "int d = s", "index 8 out of bounds");
        add("no return", "leetcode.cpp", "            return false;\n", "", "        };", "return");
        add("moving on", "tutorial.py", "                return False\n", "", "grid[row][col] = 0",
            "moves on to the next cell");
    }

    void theLikeliestLineLeadsToTheBug() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, source);
        QFETCH(const QByteArray, line);
        QFETCH(const QString, words);
        if (isLeftToCi(name) || !canBuild(name)) {
            QSKIP("needs NINEFOLD_ALL_TOOLS, or Python");
        }
        const Judged result = judged(source, {}, name);
        const QJsonArray lines = result.object["lines"].toArray();
        QVERIFY2(!lines.isEmpty() && lines.size() <= 3, result.all());
        QVERIFY2(lines.first() == lineWith(source, line), result.all());
        QVERIFY2(result["text"].contains(words), result.all());
    }

    void aSlipInTheSourceIsNamed_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QByteArray>("line");
        const QByteArray sets = fixtureProgram("leetcode.py");
        const auto add = [](const char* words, const QByteArray& source, const char* from,
                            const char* to) {
            QTest::newRow(words) << altered(source, from, to) << QByteArray(to);
        };
        add("changes “col[r]” back", sets, "col[c].remove(d)", "col[r].discard(d)");
        add("stayed when the digit was taken back", sets,
            "row[r].remove(d)\n                col[c].remove(d)", "row[r].remove(d)");
        add("compares with ==", sets, "col[c].remove(d)", "col[c] == d");
        add("the wrong way round", sets, "d in col[c]", "d in col[r]");
        add("does not pass on",
            altered(altered(fixtureProgram("tables.py"), "sys.exit(0)", "return True"),
                    "            search(at + 1)\n", "            if search(at + 1): return True\n"),
            "search(at + 1)\n        return\n", "search(1 + at)\n        return\n");
        add("nothing sets it",
            altered(altered(fixtureProgram("tables.py"), "sys.exit(0)", "return"), "import sys",
                    "done = False"),
            "    if at == 81:", "    if done: return\n    if at == 81:");
    }

    void aSlipInTheSourceIsNamed() {
        QFETCH(const QByteArray, source);
        QFETCH(const QByteArray, line);
        if (!hasPython()) {
            QSKIP("needs Python");
        }
        const Judged result = judged(source);
        QVERIFY2(result.object["lines"].toArray().contains(lineWith(source, line)), result.all());
        QVERIFY2(result["text"].contains(QTest::currentDataTag()), result.all());
    }

    void pythonShowsItsOwnVariablesAndNoOthers() {
        if (!hasPython()) {
            QSKIP("needs Python");
        }
        const Scratch folder;
        const QByteArray source =
            altered(fixtureProgram("leetcode.py"), "col[c].remove(d)", "pass");
        const QString report = cli({"judge", folder.write("a.py", source)}).out;
        QStringList names;
        for (const QString& variable :
             report.section("Its variables then:\n", 1).section(u'\n', 0, 0).split("   ")) {
            names << variable.section(u' ', 0, 0);
        }
        names.removeAll("blanks");
        names.sort();
        QCOMPARE(names, QStringList({"b", "c", "d", "k", "r"}));
    }
};

NINEFOLD_TEST(FaultyLineTest)

} // namespace ninefold::test

#include "faulty_line_test.moc"
