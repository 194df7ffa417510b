#include "tests/session/session_fixture.h"
#include "tests/support/test_failure.h"
#include "ui/storage/kept_model.h"
#include "ui/storage/kept_state.h"

#include <QAbstractItemModelTester>

namespace ninefold::test {

class AutosaverTest : public QObject {
    Q_OBJECT

    /// Lays a recovery file of release 0.1 in the data folder.
    static QString leaveRecovery(const Scratch& data, const QString& name, const QByteArray& text,
                                 int daysOld) {
        QDir(data.path()).mkpath("recovery");
        QFile file(data.write("recovery/" + name + ".ninefold", text));
        if (!file.open(QIODevice::Append) ||
            !file.setFileTime(QDateTime::currentDateTime().addDays(-daysOld),
                              QFile::FileModificationTime)) {
            throw TestFailure("cannot date the file");
        }
        return file.fileName();
    }

private slots:
    void aStartReturnsToTheLastPuzzleWithAllThatBelongsToIt() {
        const Scratch scratch;
        const QString path =
            scratch.write("game.ninefold", contentsOf(fixture("version-1.ninefold")));
        for (const bool isWorkedOn : {false, true}) {
            KeptPuzzle left;
            {
                SessionFixture app(scratch.path(), path);
                if (isWorkedOn) {
                    app.play(Cell(1), 3);
                    app.play(Cell(2), 1);
                    app.session.undo();
                }
                app.session.setView({.isPlaying = true, .isWatching = true});
                app.settle();
                left = app.session.autosaver().snapshot();
            }
            SessionFixture app(scratch.path());
            QVERIFY(app.session.autosaver().snapshot() == left);
            QCOMPARE(app.listed().size(), isWorkedOn ? 1U : 0U);
        }
    }

    void generatedAndClearedPuzzlesAreListedButNotSamplesOrBlankBoards() {
        const Scratch scratch;
        SessionFixture app(scratch.path());
        app.session.begin({puzzleB()}, Session::Reason::Generated);
        app.session.begin({hardestGrid()}, Session::Reason::Sample);
        app.session.begin({}, Session::Reason::New);
        app.session.document().edit({puzzleA()}, "typed");
        app.session.begin({}, Session::Reason::Cleared);
        app.session.document().edit({gridOf('7' + std::string(80, '.'))}, "typed");
        app.settle();
        app.session.undo();
        app.settle();
        QVERIFY(app.listed() == (std::vector<Puzzle>{{puzzleA()}, {puzzleB()}}));
    }

    void aPuzzleThatWasUndoneToNothingCanStillBeRedone() {
        const Scratch scratch;
        SessionFixture app(scratch.path());
        app.session.document().edit({puzzleA()}, "typed");
        app.session.undo();
        app.session.begin({}, Session::Reason::New);
        app.session.openKept(app.session.autosaver().names().at(0));
        app.session.redo();
        QCOMPARE(app.puzzle().clues, puzzleA());
    }

    void undoInAResumedGameTakesBackAMoveAndShowsNoSolution() {
        const Scratch scratch;
        SessionFixture app(scratch.path());
        app.session.paste(lineOf(puzzleA()));
        app.play(firstBlankOfA, 4);
        app.reveal(solutionA());
        app.session.begin({}, Session::Reason::New);
        app.session.openKept(app.session.autosaver().names().at(0));
        app.session.undo();
        QVERIFY(app.puzzle() == Puzzle{puzzleA()});
    }

    void theKeptHistoryIsCappedAndStillReachesTheStartOfTheGame() {
        const Scratch scratch;
        {
            SessionFixture app(scratch.path());
            app.paste(lineOf(puzzleA()));
            for (int move = 0; move < keptSteps + 50; ++move) {
                app.play(firstBlankOfA, 1 + move % 2);
            }
            app.quit();
            QCOMPARE(app.state().steps.size(), keptSteps + 50);
        }
        SessionFixture app(scratch.path());
        QCOMPARE(app.state().steps.size(), keptSteps);
        while (app.session.undoText()) {
            app.session.undo();
        }
        QVERIFY(app.puzzle() == Puzzle{puzzleA()});
    }

    void aDeletedPuzzleComesBackWithItsHistory() {
        const Scratch scratch;
        SessionFixture app(scratch.path());
        app.session.paste(lineOf(puzzleA()));
        app.play(firstBlankOfA, 4);
        app.settle();
        app.session.deleteKept(app.session.autosaver().currentName());
        app.settle();
        QVERIFY(app.puzzle() == Puzzle{} && app.session.autosaver().folder().names().isEmpty());
        app.session.restoreKept();
        QVERIFY(app.puzzle() == gameOfA() && app.session.undoText() == "move");
    }

    void twoWindowsOnOneGameBothKeepTheirMoves() {
        const Scratch scratch;
        SessionFixture first(scratch.path());
        first.session.paste(lineOf(puzzleA()));
        first.play(firstBlankOfA, 4);
        first.settle();
        SessionFixture second(scratch.path());
        QVERIFY(second.puzzle() == Puzzle{});
        second.session.openKept(second.session.autosaver().names().front());
        second.play(firstBlankOfA, 1);
        second.settle();
        first.quit();
        QVERIFY(first.listed() == (std::vector{second.puzzle(), gameOfA()}));
        first.play(secondBlankOfA, 6);
        first.settle();
        QVERIFY(second.listed() == (std::vector{first.puzzle(), second.puzzle()}));
    }

    void everyRecoveryFileOfTheFirstReleaseJoinsTheList() {
        const Scratch data;
        const QByteArray whole = contentsOf(fixture("version-1.ninefold"));
        leaveRecovery(data, "emptyLock", textOf({puzzleA()}, Format::Ninefold), 4);
        data.write("recovery/emptyLock.ninefold.lock", "");
        leaveRecovery(data, "newest", whole, 2);
        data.write("recovery/newest.ninefold.lock", "1\nninefold\nanother-machine\n");
        leaveRecovery(data, "plain", textOf({puzzleB()}, Format::Ninefold), 3);
        const QString damaged = leaveRecovery(data, "damaged", whole.left(100), 1);
        const QString inUse =
            leaveRecovery(data, "inUse", textOf({hardestGrid()}, Format::Ninefold), 0);
        QLockFile lock(inUse + ".lock");
        QVERIFY(lock.tryLock());

        SessionFixture app(data.path());
        const Puzzle newest = std::get<LoadedPuzzle>(loadText(whole)).puzzle;
        QVERIFY(app.session.document().puzzle() == newest && app.view().isPlaying);
        QCOMPARE(app.session.document().secondsPlayed(), 754);
        QVERIFY(app.listed() == (std::vector<Puzzle>{newest, {puzzleB()}, {puzzleA()}}));
        QCOMPARE(contentsOf(damaged + ".damaged"), whole.left(100));
        QVERIFY(QFile::exists(inUse));
    }

    void theTimeSpentThinkingSurvivesACrash() {
        const Scratch scratch;
        {
            SessionFixture app(scratch.path());
            app.session.paste(lineOf(puzzleA()));
            app.session.document().stopwatch().setRunning(true);
            app.play(firstBlankOfA, 4);
            app.settle();
            const Autosaver& autosaver = app.session.autosaver();
            QTRY_VERIFY(
                std::get<KeptPuzzle>(autosaver.read(autosaver.currentName())).secondsPlayed > 0);
            app.settle();
        }
        QVERIFY(SessionFixture(scratch.path()).session.document().secondsPlayed() > 0);
    }

    void aKeptPuzzleOpensWhateverBecameOfItsContext() {
        const Scratch scratch;
        SessionFixture app(scratch.path());
        app.session.paste(lineOf(puzzleA()));
        app.play(firstBlankOfA, 4);
        app.settle();
        const QString name = app.session.autosaver().currentName();
        for (const char* context :
             {"", R"({"undo":[{"cells":[[99,1,1],[0,12,-3,77],7]},4],"file":3,"mode":[]})"}) {
            scratch.write("puzzles/context/" + name + ".json", context);
            app.session.openKept(name);
            QVERIFY(app.puzzle() == gameOfA());
        }
    }

    void workThatCouldNotBeKeptIsAskedAboutAndTriedAgain() {
        const Scratch scratch;
        // A file in the folder's place stops even root.
        const QString obstacle = scratch.write("puzzles", "in the way");
        SessionFixture app(scratch.path());
        int questions = 0;
        connect(&app.session, &Session::autosaveFailed, [&] { ++questions; });
        app.session.paste(lineOf(puzzleA()));
        app.session.paste(lineOf(puzzleB()));
        app.settle();
        QVERIFY(app.notice.text.startsWith("Your work cannot be kept"));
        app.session.begin({}, Session::Reason::New);
        QTRY_COMPARE(questions, 1);
        QCOMPARE(app.puzzle().clues, puzzleB());

        QVERIFY(QFile::remove(obstacle));
        app.quit();
        QCOMPARE(app.session.autosaver().folder().names().size(), 2);
        QCOMPARE(questions, 1);
        QCOMPARE(app.notice.text, "Your work is being kept again.");
    }

    void quittingAsksAboutEachPuzzleThatWouldBeLost() {
        const Scratch scratch;
        scratch.write("puzzles", "in the way");
        SessionFixture app(scratch.path());
        std::vector<Grid> asked;
        connect(&app.session, &Session::autosaveFailed, [&](const Callback& proceed) {
            asked.push_back(app.puzzle().clues);
            proceed();
        });
        app.session.paste(lineOf(puzzleA()));
        app.session.paste(lineOf(puzzleB()));
        app.quit();
        QCOMPARE(asked, (std::vector{puzzleB(), puzzleA()}));
    }

    void theListGivesLevelProgressAndTime() {
        const Scratch scratch;
        SessionFixture app(scratch.path());
        KeptModel model(app.session.autosaver(), app.session.notifier(), 10);
        const QAbstractItemModelTester tester(&model);
        Puzzle game = gameOfA();

        game.title = std::string(10'000, 'x');
        app.paste(textOf(game, Format::Ninefold, 65));
        app.settle();
        scratch.write("puzzles/0.ninefold", "{");
        model.refresh();
        QTRY_COMPARE(model.summary(0).details, "Easy 1.2  ·  1 of 51 filled  ·  1:05");
        QVERIFY(model.summary(0).title.size() < 100);
        QCOMPARE(model.summary(1).title, "Unreadable");
    }
};

NINEFOLD_TEST(AutosaverTest)

} // namespace ninefold::test

#include "autosaver_test.moc"
