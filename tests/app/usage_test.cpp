#include "tests/app/program.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelpWithAnExample() {
        const QByteArray overview = cli({"--help"}).out;
        for (const QByteArray command :
             {"solve", "check", "count", "convert", "trace", "code", "judge", "record"}) {
            QVERIFY(overview.contains("\n  " + command));
            const Outcome run = cli({command, "--help"});
            QVERIFY(run.out.contains("Example:\n  ninefold-cli " + command));
            QCOMPARE(run.status, 0);
        }
    }

    void wrongUsageIsNamed_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("nothing") << "" << "Usage:";
        QTest::newRow("command") << "slove" << "'slove'";
        QTest::newRow("option") << "solve --fast" << "fast";
        QTest::newRow("format") << "solve --to pdf" << "judge, grid, line";
        QTest::newRow("no format") << "convert" << "needs --to";
        QTest::newRow("strategy") << "trace --strategy best" << "'best'";
        QTest::newRow("no code") << "code --strategy links --language java"
                                 << "links in python, cpp, but not in 'java'";
        QTest::newRow("language") << "code --language rust" << "'rust'";
        QTest::newRow("no program") << "judge" << "one PROGRAM";
        QTest::newRow("no such program") << "judge none.py" << "no file none.py";
        QTest::newRow("rules") << "record --rules 1 a.py" << "2580, 2239, hj44";
        QTest::newRow("no time") << "judge --time-limit nan a.py" << "'nan'";
        QTest::newRow("no threads") << "check --threads 0" << "'0'";
        QTest::newRow("negative") << "trace --limit -1" << "'-1'";
        QTest::newRow("not a number") << "trace --from 1e3" << "'1e3'";
    }

    void wrongUsageIsNamed() {
        QFETCH(const QString, arguments);
        QFETCH(const QString, message);
        const Outcome run = cli(arguments.split(' ', Qt::SkipEmptyParts));
        QVERIFY2(run.err.contains(message.toUtf8()), run.err);
        QCOMPARE(run.out, "");
        QCOMPARE(run.status, 2);
    }

    void theCommandLineIsEnglishInAnyLocale() {
        const auto saidIn = [](const QString& language) {
            QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
            variables.insert("LANGUAGE", language);
            variables.insert("LANG", language + ".UTF-8");
            variables.remove("LC_ALL");
            variables.insert("LC_CTYPE", "C.UTF-8");
            QProcess process;
            process.setProcessEnvironment(variables);
            process.start(programPath("ninefold-cli"), {"explain"});
            return finish(process, textOf({puzzleA()}, Format::Line)).out;
        };
        const QByteArray english = saidIn("C");
        QVERIFY2(english.contains("Hidden single"), english);
        for (const char* language : {"ko_KR", "zh_CN", "de_DE", "ar_EG"}) {
            QCOMPARE(saidIn(language), english);
        }
    }

    void aFullDiskIsAnError() {
        if (!hasUnixFile("/dev/full")) {
            QSKIP("needs /dev/full");
        }
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(programPath("ninefold-cli"), {"solve"});
        const Outcome run = finish(process, textOf({puzzleA()}, Format::Line));
        QVERIFY2(run.err.contains("cannot write to standard output"), run.err);
        QCOMPARE(run.status, 2);
    }

    void theWindowsHelpAndVersionNeedNoDisplay() {
        for (const QString option : {"--help", "--version"}) {
            QProcess process;
            // Windows finds the libraries through PATH.
            process.setEnvironment({"QT_QPA_PLATFORM=none-such", "LC_ALL=C.UTF-8",
                                    "PATH=" + qEnvironmentVariable("PATH")});
            process.start(programPath("ninefold"), {option});
            const Outcome run = finish(process);
            QVERIFY(run.out.contains("ninefold"));
            QCOMPARE(run.status, 0);
        }
    }
};

NINEFOLD_TEST(UsageTest)

} // namespace ninefold::test

#include "usage_test.moc"
