#include "tests/app/program.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void anEndlessPipeIsRefused_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("message");
        QTest::newRow("binary") << "cat /dev/zero" << "not text";
        QTest::newRow("one line") << R"(yes 1 | tr -d '\n')" << "longer than 1 MiB";
        QTest::newRow("nesting") << "yes [" << "nested more than 64";
#ifdef NDEBUG // Reading 64 MiB is slow under a sanitizer.
        QTest::newRow("JSON") << "(echo [; yes 1,)" << "larger than 64 MiB";
        QTest::newRow("XML") << "(echo '<opensudoku>'; yes '<!-- a comment, and never a game -->')"
                             << "larger than 64 MiB";
        QTest::newRow("memory") << R"((printf '{"a":['; yes 0, | head -c 60000000; echo '0]}'))"
                                << "not enough memory";
#endif
    }

    void anEndlessPipeIsRefused() {
        QFETCH(QString, source);
        QFETCH(const QString, message);
        if (!hasUnixFile("/bin/sh")) {
            QSKIP("needs a shell");
        }
#ifdef NDEBUG // A sanitizer needs terabytes of address space.
        source.prepend("ulimit -v 1048576; ");
#endif
        QProcess shell;
        shell.start("/bin/sh",
                    {"-c", source.append(R"( | "$0" check)"), programPath("ninefold-cli")});
        const Outcome run = finish(shell);
        QVERIFY2(run.err.contains(message.toUtf8()), run.err);
        QCOMPARE(run.status, 2);
    }

    void capsOnMemoryStopNeitherLongListsNorManyThreads() {
#if defined(NDEBUG) && defined(Q_OS_LINUX) // A sanitizer needs terabytes of address space.
        // Padded, each list is over 64 MiB, and the cap leaves no room for all of one.
        const QString list = R"("$0" convert --to %1 | sed 's/$/%2/' | )"
                             R"((ulimit -v 131072; "$0" check --threads 1))";
        const QString padding(1500, u' ');
        const QList<std::pair<QString, int>> pipelines{
            {list.arg("json", padding), 50000},
            {list.arg("opensudoku", padding), 50000},
            {R"((ulimit -v 1048576; "$0" check --threads 200))", 400000}};
        for (const auto& [pipeline, count] : pipelines) {
            const QString many = R"(yes `"$0" generate --seed 1` | head -n %1 | %2 | uniq -c)";
            QProcess shell;
            shell.start("/bin/sh",
                        {"-c", many.arg(count).arg(pipeline), programPath("ninefold-cli")});
            const Outcome run = finish(shell);
            QCOMPARE(run.err, "");
            QCOMPARE(run.out.trimmed(), QByteArray::number(count) + " unique");
        }
#else
        QSKIP("needs a cap on address space");
#endif
    }
};

NINEFOLD_TEST(LimitsTest)

} // namespace ninefold::test

#include "limits_test.moc"
