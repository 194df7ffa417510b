#include "tests/app/judging.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

/// Each judge's way of giving a program its grid.
class ConventionTest : public QObject {
    Q_OBJECT

    static QByteArray unspaced() {
        return altered(altered(fixtureProgram("tables.py"), ".split()", ""), "\" \".join",
                       "\"\".join");
    }

private slots:
    void initTestCase() {
        if (!hasPython()) {
            QSKIP("needs Python");
        }
    }

    void aRightProgramIsRecognisedAndAccepted_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("rules");
        for (const auto& [name, rules] : {std::pair{"leetcode.py", "leetcode"},
                                          {"leetcode.js", "leetcode"},
                                          {"leetcode.java", "leetcode"},
                                          {"leetcode.c", "leetcode"},
                                          {"leetcode.cpp", "leetcode"},
                                          {"counted.cpp", "poj2676"},
                                          {"one_line.py", "lines"},
                                          {"argument.py", "argument"},
                                          {"tutorial.py", "source"}}) {
            QTest::newRow(name) << name << fixtureProgram(name) << rules;
        }
        QTest::newRow("unspaced") << "UP.PY" << unspaced() << "2239";
        QTest::newRow("a tie") << "a.py"
                               << altered(fixtureProgram("tables.py"), ".split()",
                                          ".replace(' ', '')")
                               << "2580";
        QTest::newRow("a tutorial's exit status")
            << "a.py" << fixtureProgram("tutorial.py") + "raise SystemExit(1)\n"
            << "source";
        QTest::newRow("gets, as on POJ")
            << "a.cpp" << fixtureProgram("counted.cpp") + "void skip(char* line) { gets(line); }\n"
            << "poj2676";
        // Without the judge's property or its stack, it crashes.
        QTest::newRow("Java as the judge runs it")
            << "Old.java"
            << "// public class Old {}\n" +
                   altered(
                       listing("fewest", "java"), "public class Main {",
                       "public class Main {\n"
                       "static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }\n"
                       "static { System.getProperty(\"ONLINE_JUDGE\").length(); down(300_000); }")
            << "2580";
    }

    void aRightProgramIsRecognisedAndAccepted() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, source);
        QFETCH(const QString, rules);
        if (isLeftToCi(name) || !canBuild(name)) {
            QSKIP("needs NINEFOLD_ALL_TOOLS, or Python");
        }
        const Judged result = judged(source, "--time-limit 60", name);
        QVERIFY2(result["verdict"] == "accepted", result.all());
        QCOMPARE(result["rules"], rules);
        QCOMPARE(result["text"].contains("would refuse it"), rules == "source");
        QVERIFY(!result["text"].contains("input.txt"));
    }

    void theUnspacedRulesWantTheSmallest() {
        const Judged result =
            judged(altered(unspaced(), "range(1, 10)", "range(9, 0, -1)"), "--time-limit 60");
        QCOMPARE(result["verdict"], "not smallest");
        QCOMPARE(result["input"].count(u'.'), 4);
    }

    void leetCodeLooksOnlyAtTheBoardThatItGave() {
        const Judged result =
            judged(altered(altered(fixtureProgram("leetcode.py"), "blanks = []",
                                   "blanks = []\n        board = [list(line) for line in board]"),
                           "go(0)", "go(0)\n        return board"));
        QCOMPARE(result["verdict"], "input unchanged");
        QCOMPARE(result["rules"], "leetcode");
    }

    void aTableLeftFromTheCaseBeforeIsFound() {
        const QByteArray source =
            altered(altered(fixtureProgram("leetcode.py"), "[set() for _ in range(9)]", "self.box"),
                    "class Solution:", "class Solution:\n    box = [set() for _ in range(9)]");
        const Judged result = judged(source);
        QCOMPARE(result["verdict"], "input unchanged");
        QVERIFY2(result["text"].contains("before"), result.all());
    }

    void aTestGridLeftInIsNamed() {
        const Judged result = judged(
            "input()\n" + altered(altered(fixtureProgram("tutorial.py"), "show(\"Puzzle 1.\")", ""),
                                  "print(title)", "pass"));
        QCOMPARE(result["verdict"], "input ignored");
    }

    void aRealJudgeHasNoInputFile() {
        const Judged result = judged(altered(fixtureProgram("tables.py"), "import sys\n",
                                             "import sys\nsys.stdin = open('input.txt')\n"),
                                     "--time-limit 60");
        QCOMPARE(result["verdict"], "accepted");
        QVERIFY2(result["text"].contains("a real judge has none"), result.all());
    }
};

NINEFOLD_TEST(ConventionTest)

} // namespace ninefold::test

#include "convention_test.moc"
