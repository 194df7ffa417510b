#include "core/logic/path.h"
#include "core/search/search.h"
#include "core/solver/plain_solver.h"
#include "core/words/words.h"
#include "tests/ui/driver.h"
#include "ui/commands/recent_files_menu.h"
#include "ui/commands/samples.h"

#include <QMimeData>
#include <QSysInfo>

namespace ninefold::test {

class FilesTest : public QObject {
    Q_OBJECT

    static QByteArray judgeA() { return textOf({puzzleA()}, Format::Judge); }

private slots:
    void aSolvedPuzzleIsSavedAndReopenedFromTheRecentFiles() {
        const Scratch scratch;
        Puzzle saved;
        {
            Driver user;
            user.typeGrid(puzzleA());
            user.press(Qt::CTRL | Qt::Key_Return);
            QTRY_COMPARE(user.shown(), solutionA());
            user.press(Qt::CTRL | Qt::Key_S);
            user.answerFileDialog(scratch.filePath("R&D"));
            QTRY_COMPARE(user.label("storageState"), "Saved R&D.ninefold");
            saved = user.puzzle();
            user.press(Qt::CTRL | Qt::Key_N);
            user.quit();
        }
        Driver user(false);
        QAction* recent = user.window().findChild<RecentFiles*>()->actions().front();
        QVERIFY(recent->text().endsWith("R&&D.ninefold"));
        recent->trigger();
        QTRY_VERIFY(user.puzzle() == saved);
    }

    // On Windows, Save could not replace it.
    void aFileIsClosedOnceItHasBeenRead() {
#ifndef Q_OS_LINUX
        QSKIP("needs /proc");
#endif
        const Scratch scratch;
        for (const QString& text :
             {lineOf(puzzleA()), lineOf(puzzleA()) + u'\n' + lineOf(puzzleB())}) {
            const QString path = scratch.write("a.txt", text.toUtf8());
            SourceReader reader(PuzzleSource::file(path));
            while (text.contains(u'\n') && reader.next()) {
            }
            const QFileInfoList open = QDir("/proc/self/fd").entryInfoList(QDir::Files);
            QCOMPARE(std::ranges::count(open, path, &QFileInfo::symLinkTarget), 0);
        }
    }

    void saveWritesBackInTheOpenedFormat() {
        const Scratch scratch;
        for (const Format format : allFormats) {
            const QString path = scratch.write("puzzle.txt", textOf({puzzleA()}, format));
            Driver user;
            user.open(path);
            user.type("1");
            user.press(Qt::CTRL | Qt::Key_S);
            // Windows could not replace the file while this test had it open.
            QTRY_VERIFY2(!user.window().isWindowModified(), qPrintable(user.banner()));
            QCOMPARE(contentsOf(path), textOf(user.puzzle(), format));
        }
    }

    void saveAsksForANinefoldNameRatherThanLoseEntries() {
        const Scratch scratch;
        const QString path = scratch.write("a.txt", judgeA());
        Driver user;
        user.open(path);
        user.press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(user.puzzle().revealed);
        user.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(user.banner(), "a.txt cannot hold entries, so the puzzle needs a .ninefold file.");
        user.answerFileDialog(scratch.filePath("a"));
        QTRY_COMPARE(contentsOf(scratch.filePath("a.ninefold")),
                     textOf(user.puzzle(), Format::Ninefold));
        QCOMPARE(contentsOf(path), judgeA());
    }

    void savingOnlyTheCluesSaysSoAndLeavesTheWorkUnsaved() {
        const Scratch scratch;
        Driver user;
        user.paste(contentsOf(fixture("version-1.ninefold")));
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        user.answerFileDialog(scratch.filePath("clues"), "Plain");
        QTRY_VERIFY(user.banner().startsWith("clues.txt has the clues, but"));
        QCOMPARE(contentsOf(scratch.filePath("clues.txt")), textOf(user.puzzle(), Format::Grid));
        QVERIFY(!user.window().session().document().state().file.exists());
    }

    void aFailedOpenNamesFileLineAndCause() {
        const Scratch scratch;
        const QString path = scratch.write(markupName + "bad.txt", judgeA().remove(54, 2));
        Driver user;
        user.type("7");
        const Puzzle before = user.puzzle();
        user.window().session().open(path);
        QTRY_COMPARE(user.banner(), "Could not open " + QDir::toNativeSeparators(path) +
                                        ", line 4: row 4: it has 8 cells; a row needs 9.");
        QVERIFY(user.puzzle() == before);
    }

    void aFailedSaveKeepsTheWork() {
        Scratch scratch;
        const QString path = scratch.write("a.txt", judgeA());
        Driver user;
        user.open(path);
        user.type("1");
        const Puzzle before = user.puzzle();
        // On Windows it stays for as long as the file dialog watches it.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QTRY_VERIFY(scratch.remove());
        user.press(Qt::CTRL | Qt::Key_S);
        user.press(Qt::CTRL | Qt::Key_N);
        const QString cause = QSysInfo::kernelType() == "winnt" ? "Path not found" : "No such file";
        QTRY_VERIFY2(user.banner().startsWith("Could not save " + QDir::toNativeSeparators(path) +
                                              ": " + cause),
                     qPrintable(user.banner()));
        QVERIFY2(!user.banner().contains(".."), qPrintable(user.banner()));
        QVERIFY(user.puzzle() == before);
        QVERIFY(user.window().isWindowModified());
    }

    void aPasteIsANewPuzzleAndSolveLeavesTheSavedMovesAlone() {
        const Scratch scratch;
        const QByteArray game = contentsOf(fixture("version-1.ninefold"));
        const QString path = scratch.write("game.ninefold", game);
        Driver user;
        user.open(path);
        const Puzzle moves = user.puzzle();
        user.paste(lineOf(puzzleB()));
        user.press(Qt::CTRL | Qt::Key_S);
        user.answerDialog({Qt::Key_Escape});
        QCOMPARE(contentsOf(path), game);

        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.puzzle() == moves && user.action("play").isChecked());
        user.press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(user.puzzle().revealed);
        user.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(user.label("storageState").startsWith("Saved your own"));
        QVERIFY(std::get<LoadedPuzzle>(loadFile(path)).puzzle == moves);

        user.press(Qt::Key_F3);
        user.click(Cell(3));
        user.press(Qt::Key_Delete);
        QCOMPARE(user.puzzle().entries, moves.entries);
    }

    void theWindowNamesTitleAndFileAndSaysWhetherTheWorkIsSaved() {
        const Scratch scratch;
        Driver user;
        QCOMPARE(user.label("storageState"), "");
        user.type("5");
        QCOMPARE(user.label("storageState"), "Kept automatically");

        user.open(scratch.write("club.ninefold",
                                textOf({.clues = puzzleA(), .title = "Monday"}, Format::Ninefold)));
        QVERIFY(user.window().windowTitle().startsWith("Monday (club.ninefold)"));
        QCOMPARE(user.label("storageState"), "Saved in its file");
        user.type("1");
        QCOMPARE(user.label("storageState"), "Kept, not yet saved");
    }

    void aDialogProposesASafeNameFromTheTitleInTheFolderLastUsed() {
        const Scratch scratch;
        Driver user;
        user.open(scratch.write("a.txt", judgeA()));
        user.paste(textOf({.clues = puzzleB(), .title = "../Week 3: A/B"}, Format::Ninefold));

        user.press(Qt::CTRL | Qt::Key_S);
        user.answerDialog({Qt::Key_Return});

        QTRY_VERIFY(QFile::exists(scratch.filePath("Week 3 A B.ninefold")));
    }

    void aDroppedFileOpens() {
        const Scratch scratch;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(scratch.write("a.txt", judgeA()))});
        Driver user;
        user.drop(data);
        QTRY_COMPARE(user.shown(), puzzleA());
    }

    void eachLevelHasASampleThatRatesAsItsTitleSays() {
        const auto samples = Samples::all();
        for (const Level level : allLevels) {
            const auto sample = std::ranges::find_if(samples, [&](const Puzzle& each) {
                return each.title.starts_with(Words::of(level).toStdString());
            });
            QVERIFY(sample != samples.end());
            QCOMPARE(grade(sample->clues).rating.level(), level);
        }
    }

    void everySampleOpensAndHasOneSolution() {
        Driver user;
        const auto samples = Samples::all();
        user.menuItems();
        const auto actions = user.window().findChild<QMenu*>("samples")->actions();
        QCOMPARE(actions.size(), std::ssize(samples));
        for (int i = 0; i < actions.size(); ++i) {
            actions[i]->trigger();
            QCOMPARE(user.shown(), samples[i].clues);
            QCOMPARE(plain::solve(user.shown())->verdict, Verdict::Unique);
        }
#ifdef NDEBUG // This takes minutes without optimisation.
        Search trap = *Search::start(samples.back().clues, strategies::textbook());
        trap.advance(1'000'000'000);
        QVERIFY(!trap.isFinished());
#endif
    }
};

NINEFOLD_TEST(FilesTest)

} // namespace ninefold::test

#include "files_test.moc"
