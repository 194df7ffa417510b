#include "tests/app/program.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class TraceTest : public QObject {
    Q_OBJECT

    static Outcome trace(const QString& options, const Grid& clues = puzzleA()) {
        return cli(("trace " + options).split(' ', Qt::SkipEmptyParts),
                   textOf({clues}, Format::Line));
    }

private slots:
    void printsAStepALine() {
        const Outcome run = trace("");
        QVERIFY(run.out.startsWith("1 place r1c3 1\n2 reject r1c4 1\n3 place r1c4 2\n"));
        QVERIFY(run.out.endsWith("\n41810 solved\n"));
        QCOMPARE(run.out.count('\n'), 41810);
        QCOMPARE(run.status, 0);
    }

    void printsAWindowOfSteps() {
        QCOMPARE(trace("--from 2 --limit 2").out, "2 reject r1c4 1\n3 place r1c4 2\n");
        QCOMPARE(trace("--from 0 --limit 1").out, "1 place r1c3 1\n");
        QCOMPARE(trace("--from 41810").out, "41810 solved\n");
        QCOMPARE(trace("--from 9223372036854775807").out, "");
    }

    void summarisesAsJson() {
        QCOMPARE(trace("--summary --strategy fewest").out,
                 R"({"strategy":"fewest","outcome":"solved","steps":52,"rejects":0,)"
                 R"("placements":51,"undos":0,"max_depth":51})"
                 "\n");
    }

    void switchesOverrideThePresetAndAloneStartFromCandidates() {
        for (const auto& [options, name] :
             {std::pair{"--cells reading", "candidates"},
              {"--inference forward", "forward"},
              {"--strategy textbook --cells reading --inference none", "textbook"},
              {"--strategy textbook --digits lcv", "reading/lcv/none"},
              {"--strategy fewest --inference ac3", "arcs"},
              {"--strategy arcs --cells degree --digits lcv", "degree/lcv/ac3"},
              {"--cells cover", "links"}}) {
            QCOMPARE(trace(QString("--summary ") + options).out.split('"').value(3), name);
            QCOMPARE(trace(options).out.contains("reject"), name == QByteArray("textbook"));
        }
        const Outcome wrong = trace("--inference ac4");
        QVERIFY(wrong.status == 2 && wrong.err.contains("one of none, forward, ac3"));
    }

    void beingStoppedIsNotBeingExhausted() {
        const Outcome run = trace("--summary --limit 1000", endlessGrid());
        QVERIFY(run.out.contains(R"("outcome":"stopped","steps":1000,)"));
        QCOMPARE(run.status, 0);
        QVERIFY(trace("--summary --limit 41810").out.contains("solved"));
    }

    void noSolutionIsStatusOne() {
        const Outcome exhausted = trace("", mistypedA());
        QVERIFY(exhausted.out.endsWith(" exhausted\n"));
        QCOMPARE(exhausted.status, 1);
        const Outcome clash = trace("", gridOf("55" + std::string(79, '.')));
        QCOMPARE(clash.out, "conflict\n");
        QCOMPARE(clash.status, 1);
    }
};

NINEFOLD_TEST(TraceTest)

} // namespace ninefold::test

#include "trace_test.moc"
