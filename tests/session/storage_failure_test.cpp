#include "tests/session/session_fixture.h"
#include "tests/support/full_disk.h"
#include "tests/support/test_failure.h"

#include <future>

namespace ninefold::test {

/// Damaged files, full disks and windows that end without warning.
class StorageFailureTest : public QObject {
    Q_OBJECT

    static void truncate(const QString& path, double share) {
        if (!QFile::resize(path,
                           std::llround(static_cast<double>(QFileInfo(path).size()) * share))) {
            throw TestFailure(QString("cannot truncate %1").arg(path));
        }
    }

    /// Leaves a game of one move from a file, and returns its name in the kept folder.
    static QString leaveGame(const Scratch& scratch) {
        SessionFixture app(scratch.path(),
                           scratch.write("a.txt", textOf({puzzleA()}, Format::Judge)));
        app.play(firstBlankOfA, 4);
        app.quit();
        return app.session.autosaver().currentName();
    }

    static QByteArray thousandPuzzles() {
        Random random(3);
        std::vector<Grid> puzzles(1000);
        std::ranges::generate(puzzles, [&] { return random.shuffled(puzzleA()); });
        return linesOf(puzzles);
    }

private slots:
    void aTruncatedFileIsReportedAndTheRestIsKept_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("share");
        QTest::addColumn<bool>("hasLink");
        QTest::addColumn<bool>("hasHistory");
        QTest::newRow("puzzle, empty") << "%1.ninefold" << 0.0 << true << true;
        QTest::newRow("puzzle, half") << "%1.ninefold" << 0.5 << true << true;
        QTest::newRow("context, empty") << "context/%1.json" << 0.0 << false << false;
        QTest::newRow("context, its end") << "context/%1.json" << 0.95 << true << true;
    }

    void aTruncatedFileIsReportedAndTheRestIsKept() {
        QFETCH(const QString, file);
        QFETCH(const double, share);
        QFETCH(const bool, hasLink);
        QFETCH(const bool, hasHistory);
        const Scratch scratch;
        truncate(scratch.filePath("puzzles/" + file.arg(leaveGame(scratch))), share);
        {
            SessionFixture app(scratch.path());
            QVERIFY(app.puzzle() == gameOfA());
            QVERIFY2(app.allNotices.contains("was damaged"), qPrintable(app.allNotices));
            QCOMPARE(app.state().file.exists(), hasLink);
            QCOMPARE(app.allNotices.contains("link to the file"), !hasLink);
            QCOMPARE(app.session.undoText().has_value(), hasHistory);
            QCOMPARE(app.allNotices.contains("undo history"), !hasHistory);
            app.quit();
        }
        const SessionFixture app(scratch.path());
        QVERIFY(app.puzzle() == gameOfA() && app.allNotices.isEmpty());
    }

    void openingAFileWhoseGameIsBeyondRepairSaysSo() {
        const Scratch scratch;
        const QString name = leaveGame(scratch);
        truncate(scratch.filePath("puzzles/" + name + ".ninefold"), 0.5);
        truncate(scratch.filePath("puzzles/context/" + name + ".json"), 0.1);
        SessionFixture app(scratch.path());
        QVERIFY(app.allNotices.startsWith("Your last puzzle could not be read"));
        app.open(scratch.filePath("a.txt"));
        QVERIFY(app.notice.text.startsWith("Your earlier work on this could not be read"));
    }

    void aTruncatedRecordOfTheLastPuzzleIsReported() {
        const Scratch scratch;
        leaveGame(scratch);
        truncate(scratch.filePath("puzzles/last.json"), 0.5);
        const SessionFixture app(scratch.path());
        QVERIFY(app.puzzle() == gameOfA() && app.allNotices.contains("was damaged"));
    }

    void theCleanUpAtTheStartSparesAPasteThatResumesAGame() {
        const Scratch scratch;
        const QByteArray two = linesOf({puzzleA(), puzzleB()});
        {
            SessionFixture app(scratch.path(), scratch.write("set.txt", two));
            app.play(firstBlankOfA, 4);
            app.session.begin({}, Session::Reason::New);
            app.quit();
        }
        QVERIFY(QFile::remove(scratch.filePath("set.txt")));
        SessionFixture app(scratch.path(), {}, nullptr, std::chrono::milliseconds(300));

        app.session.paste(two);
        QVERIFY(app.puzzle() == gameOfA());
        app.settle();

        QCOMPARE(filesUnder(scratch.filePath("puzzles/pasted")).size(), 1);
    }

    void aTruncatedPasteGivesThePuzzlesThatAreLeft() {
        const Scratch scratch;
        {
            SessionFixture app(scratch.path());
            app.paste(thousandPuzzles());
            app.quit();
        }
        truncate(filesUnder(scratch.filePath("puzzles/pasted")).at(0), 0.5);
        const SessionFixture app(scratch.path());
        app.waitForCollection();
        QVERIFY(app.session.collection()->contents().size() >= 499);
        QTRY_VERIFY2(app.allNotices.contains("damaged"), qPrintable(app.allNotices));
    }

#ifdef Q_OS_UNIX
    void aPasteOnAFullDiskIsWrittenOnceThereIsRoom() {
        const Scratch scratch;
        {
            SessionFixture app(scratch.path());
            {
                const FullDisk full;
                app.paste(thousandPuzzles());
                app.settle();
            }
            QVERIFY(app.allNotices.startsWith("Your work cannot be kept"));
            waitFor([&] { return app.allNotices.contains("being kept again"); }, "the retry");
        }
        const SessionFixture app(scratch.path());
        app.waitForCollection();
        QCOMPARE(app.session.collection()->contents().size(), 1000);
    }

    void quittingAsksAboutAPasteThatCouldNotBeKept() {
        const Scratch scratch;
        SessionFixture app(scratch.path());
        std::vector<PuzzleList> asked;
        connect(&app.session, &Session::autosaveOfPastedFailed,
                [&](const PuzzleList& puzzles, const Callback& proceed) {
                    asked.push_back(puzzles);
                    proceed();
                });
        {
            const FullDisk full;
            app.paste(thousandPuzzles());
            app.quit();
        }
        QCOMPARE(asked.size(), 1U);
        auto whole = std::async([&] {
            Progress progress;
            return asked[0].whole(progress).size;
        });
        waitFor(
            [&] { return whole.wait_for(std::chrono::seconds(0)) == std::future_status::ready; },
            "the puzzles");
        QCOMPARE(whole.get(), 1000);
    }
#endif

    void aWindowNeverRemovesAStateThatAnotherHasOpen() {
        const Scratch scratch;
        leaveGame(scratch);
        std::optional<SessionFixture> first(std::in_place, scratch.path());
        SessionFixture second(scratch.path());
        second.session.openKept(first->session.autosaver().currentName());
        second.play(firstBlankOfA, 1);
        second.play(secondBlankOfA, 6);
        second.settle();
        second.session.deleteKept(first->session.autosaver().currentName());
        QVERIFY(second.notice.text.contains("open in another window"));
        first.reset();
        second.quit();
        QVERIFY(SessionFixture(scratch.path()).listed() ==
                (std::vector{second.puzzle(), gameOfA()}));
    }

    void anEndThatCannotBePutOffKeepsTheLatestMove() {
        const Scratch scratch;
        {
            SessionFixture app(scratch.path(), {}, nullptr, std::chrono::hours(1));
            app.paste(lineOf(puzzleA()));
            app.play(firstBlankOfA, 4);
            bool isDone = false;
            app.session.shutDown([&] { isDone = true; });
            waitFor([&] { return isDone; }, "the end");
        }
        QVERIFY(SessionFixture(scratch.path()).puzzle() == gameOfA());
    }

    void aDataFolderThatIsLostWhileTheWindowRunsIsMadeAgain() {
#ifdef Q_OS_WIN
        QSKIP("a folder with open files cannot be removed here");
#endif
        const Scratch home;
        const QString data = home.filePath("data");
        {
            SessionFixture app(data);
            app.paste(linesOf({puzzleA(), puzzleB()}));
            app.waitForCollection();
            app.settle();
            QVERIFY(QDir(data).removeRecursively());
            app.play(firstBlankOfA, 4);
            app.settle();
        }
        const SessionFixture app(data);
        QVERIFY(app.puzzle() == gameOfA());
        QTRY_VERIFY(
            app.allNotices.contains("the others that were pasted with it could not be read"));
    }
};

NINEFOLD_TEST(StorageFailureTest)

} // namespace ninefold::test

#include "storage_failure_test.moc"
