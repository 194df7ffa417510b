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
        QTest::newRow("XML") << "(echo '<opensudoku>'; yes '<game/>')" << "larger than 64 MiB";
#endif
    }

    void anEndlessPipeIsRefused() {
        QFETCH(QString, source);
        QFETCH(const QString, message);
        if (!QFile::exists("/bin/sh")) {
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
};

NINEFOLD_TEST(LimitsTest)

} // namespace ninefold::test

#include "limits_test.moc"
