#include "tests/support/full_disk.h"
#include "tests/support/loss_checker.h"
#include "tests/ui/driver.h"
#include "ui/commands/kept_list.h"
#include "ui/commands/recent_files_menu.h"

#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QSettings>

namespace ninefold::test {

class KeepingTest : public QObject {
    Q_OBJECT

    static QString folder() { return Session::usualDataFolder() + "/puzzles"; }
    static QStringList keptFiles() { return QDir(folder()).entryList({"*.ninefold"}); }

    static void clickRow(const KeptList& list, int row) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(row, 0)).center());
    }

private slots:
    void quittingAsksNothingAndAStartReturnsInTheSameMode() {
        for (const auto& [key, board] : {std::pair{Qt::Key_F3, "enterBoard"},
                                         {Qt::Key_F4, "playBoard"},
                                         {Qt::Key_F5, "watchBoard"}}) {
            {
                Driver user;
                user.typeGrid(puzzleA());
                user.press(key);
                user.quit();
            }
            const Driver user(false);
            QCOMPARE(user.puzzle().clues, puzzleA());
            QCOMPARE(user.board().objectName(), board);
            QVERIFY(user.board().hasFocus());
        }
    }

    void aLookAtTheSolutionDoesNotCostTheGame() {
        {
            Driver user;
            user.paste(lineOf(puzzleA()));
            user.press(Qt::Key_F4);
            user.click(Cell(2));
            user.type("1");
            user.press(Qt::CTRL | Qt::Key_Return);
            QTRY_COMPARE(user.shown(), solutionA());
            user.quit();
        }
        Driver user(false);
        QCOMPARE(user.puzzle().entries.filledCount(), 1);
        QCOMPARE(user.shown()[Cell(2)], Digit(1));

        user.press(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE(user.shown(), solutionA());
        user.click(Cell(3));
        user.type("2");
        QCOMPARE(lineOf(user.puzzle().entries), "..12" + QString(77, u'.'));
    }

    void aCollectionThatHasChangedStillShowsTheRightRow() {
        const Scratch scratch;
        const QByteArray two =
            textOf({puzzleA()}, Format::Line) + textOf({puzzleB()}, Format::Line);
        {
            Driver user;
            user.open(scratch.write("set.txt", two));
            user.quit();
        }
        scratch.write("set.txt", textOf({hardestGrid()}, Format::Line) + two);
        Driver user(false);
        QTRY_VERIFY(user.action("nextPuzzle").isEnabled());
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.shown(), puzzleB());
    }

    void undoInPlayLeavesTheClues() {
        Driver user;
        user.typeGrid(puzzleA());
        user.press(Qt::Key_F4);
        user.click(Cell(2));
        user.type("4");
        user.press(Qt::CTRL | Qt::Key_Z, 3);
        QCOMPARE(user.shown(), puzzleA());
        QVERIFY(user.action("play").isChecked() && !user.action("undo").isEnabled());
    }

    void theEmptyPanelOffersTheLatestPuzzlesAndANewGame() {
        Driver user;
        user.type("7");
        user.press(Qt::CTRL | Qt::Key_N);
        user.type("8");
        user.choose("clearBoard");
        QCoreApplication::processEvents();
        clickRow(user.find<KeptList>("latestPuzzles"), 1);
        QCOMPARE(user.shown()[Cell(0)], Digit(7));
        QVERIFY(user.board().hasFocus());

        user.press(Qt::CTRL | Qt::Key_N);
        user.clickButton("Easy");
        QTRY_COMPARE(user.board().objectName(), "playBoard");
        waitFor([] { return keptFiles().size() == 3; }, "3 kept files");
    }

    void yourPuzzlesOpensDeletesAndBringsBack() {
        Driver user;
        for (const Grid& clues : {puzzleA(), puzzleB(), hardestGrid()}) {
            user.paste(lineOf(clues));
        }
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
        user.answerDialog({Qt::Key_Down, Qt::Key_Delete, Qt::Key_Return});
        QCOMPARE(user.shown(), puzzleA());
        waitFor([] { return keptFiles().size() == 2; }, "2 kept files");
        user.choose("yourPuzzles");
        user.answerDialog({Qt::CTRL | Qt::Key_Z, Qt::Key_Return});
        QCOMPARE(user.shown(), puzzleB());
    }

    void yourPuzzlesIsSearchedFilteredAndRenamed() {
        Driver user;
        QSettings().setValue("bestTimes/easy", 125);
        user.paste(lineOf(puzzleA()));
        user.paste(textOf({.clues = puzzleB(), .title = "Club night"}, Format::Ninefold));
        user.paste(lineOf(solutionA()));
        user.choose("yourPuzzles");
        const KeptModel& list = user.find<KeptList>("yourPuzzles").puzzles();
        const auto titles = [&] {
            QStringList all;
            for (int row = 0; row < list.rowCount({}); ++row) {
                all << list.summary(row).title;
            }
            return list.isSearching() ? "…" : all.join("; ");
        };
        auto& search = user.find<QLineEdit>("search");

        QCOMPARE(user.label("best0"), "2:05");
        QCOMPARE(list.headingAt(0) + list.headingAt(1), "Today");
        user.clickButton("Unfinished");
        QTRY_COMPARE(titles(), "Club night; Easy 1.2, " +
                                   QLocale().dayName(QDate::currentDate().dayOfWeek()));
        // What is typed in the list goes to the search field.
        QTest::keyClicks(&user.find<KeptList>("yourPuzzles"), "NI");
        QTest::keyClicks(&search, "GHT cl");
        QCOMPARE(search.text(), "NIGHT cl");
        QTRY_COMPARE(titles(), "Club night");

        user.clickButton("&Rename…");
        user.answerTextDialog("Closing night");
        QTRY_COMPARE(titles(), "Closing night");
        search.clear();
        user.clickButton("Solved");
        QTRY_COMPARE(list.rowCount({}), 1);
        QCOMPARE(list.summary(0).puzzle.clues, solutionA());
        waitUntilKept(user.window().session());
        QCOMPARE(keptFiles().size(), 3);
    }

    void reopeningAFileResumesItsGame() {
        const Scratch scratch;
        const QString path = scratch.write("a.txt", textOf({puzzleA()}, Format::Judge));
        Driver user;
        user.open(path);
        user.type("1");
        user.open(path);
        QCOMPARE(user.shown()[Cell(0)], Digit(1));
        QVERIFY(user.banner().contains("as you left it"));
        user.clickButton("Open the File as Saved");
        QCOMPARE(user.shown(), puzzleA());
    }

    void whatTheFirstReleaseStoredOpensWhole() {
        QDir(Session::usualDataFolder()).removeRecursively();
        QDir().mkpath(Session::usualDataFolder() + "/recovery");
        QVERIFY(QFile::copy(fixture("release-0.1/recovery.ninefold"),
                            Session::usualDataFolder() + "/recovery/0123.ninefold"));
        const QSettings stored(fixture("release-0.1/ninefold.conf"), QSettings::IniFormat);
        QSettings().clear();
        for (const QString& key : stored.allKeys()) {
            QSettings().setValue(key, stored.value(key));
        }
        Driver user(false);
        const auto left =
            std::get<LoadedPuzzle>(loadFile(fixture("release-0.1/recovery.ninefold")));
        QVERIFY(left.puzzle.hasWork() && user.puzzle() == left.puzzle);
        QVERIFY(user.window().session().document().secondsPlayed() >= left.secondsPlayed);
        QVERIFY(user.action("play").isChecked() && user.action("dark").isChecked());
        user.press(Qt::Key_F5);
        QVERIFY(user.action("candidates").isChecked() && !user.action("tidyNotes").isChecked());
        QVERIFY(user.window().findChild<RecentFiles*>()->actions().front()->text().endsWith(
            "monday.txt"));
    }

    void leavingAsksOnlyIfTheWorkCannotBeKept() {
        const Scratch scratch;
        Driver().quit();
        // A file in the folder's place stops even root.
        QVERIFY(QDir(folder()).removeRecursively() && !saveAtomically(folder(), "in the way"));
        Driver user(false);
        Puzzle titled{.title = std::string(10'000, 'W')};
        user.window().session().document().edit(titled, "title");
        user.press(Qt::CTRL | Qt::Key_Q);
        QTRY_VERIFY(QApplication::activeModalWidget());
        QVERIFY(QApplication::activeModalWidget()->width() < 800 &&
                QApplication::activeModalWidget()->height() < 400);
        QVERIFY(user.window().windowTitle().size() < 100);
        user.answerQuestion(QMessageBox::Cancel);
        QVERIFY(user.window().isVisible());
        QVERIFY(user.banner().startsWith("Your work cannot be kept"));

        user.press(Qt::CTRL | Qt::Key_N);
        user.answerQuestion(QMessageBox::Save);
        user.answerFileDialog(scratch.filePath("a"));
        QTRY_VERIFY(user.puzzle() == Puzzle{});
        QCOMPARE(contentsOf(scratch.filePath("a.ninefold")), textOf(titled, Format::Ninefold));
        user.quit();
    }

    void aFullDiskDestroysNothing() {
#ifdef Q_OS_UNIX
        const Scratch scratch;
        const QByteArray before = textOf({puzzleA()}, Format::Judge);
        const QString path = scratch.write("a.txt", before);
        Driver user;
        user.open(path);
        user.type("1");
        waitUntilKept(user.window().session());
        {
            const FullDisk full;
            user.press(Qt::CTRL | Qt::Key_S);
            waitFor([&] { return !user.banner().isEmpty(); }, "the message");
        }
        QVERIFY(user.banner().startsWith("Could not save " + path));
        QCOMPARE(contentsOf(path), before);
#else
        QSKIP("needs a limit on file size");
#endif
    }

    void quittingOffersToSaveAPasteThatCouldNotBeKept() {
        const Scratch scratch;
        const QByteArray two =
            textOf({puzzleA()}, Format::Line) + textOf({puzzleB()}, Format::Line);
        Driver().quit();
        QVERIFY(QDir(folder()).removeRecursively() && !saveAtomically(folder(), "in the way"));
        Driver user(false);
        user.paste(two);
        user.press(Qt::CTRL | Qt::Key_Q);
        user.answerQuestion(QMessageBox::Save);
        user.answerFileDialog(scratch.filePath("two.sdm"));
        QTRY_VERIFY(!user.window().isVisible());
        QCOMPARE(contentsOf(scratch.filePath("two.sdm")), two);
    }

    void aFileChangedOnDiskIsOverwrittenOnlyOnRequest() {
        const Scratch scratch;
        const QString path = scratch.write("a.txt", textOf({puzzleA()}, Format::Judge));
        Driver user;
        user.open(path);
        user.type("1");
        scratch.write("a.txt", "someone else's");
        user.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(user.banner().contains("another program has changed a.txt"));
        QCOMPARE(contentsOf(path), "someone else's");
        user.clickButton("Overwrite It");
        QTRY_VERIFY(!user.window().isWindowModified());
        user.type("2");
        user.press(Qt::CTRL | Qt::Key_S, 2);
        QTRY_VERIFY(!user.window().isWindowModified());
        QCOMPARE(contentsOf(path), textOf(user.puzzle(), Format::Judge));
        QCOMPARE(user.banner(), "");
    }

    void aVanishedRecentFileLeavesTheList() {
        const Scratch scratch;
        const QString path = scratch.write("a.txt", textOf({puzzleA()}, Format::Judge));
        Driver user;
        user.open(path);
        QFile::remove(path);
        auto* recent = user.window().findChild<RecentFiles*>();
        emit recent->aboutToShow();
        recent->actions().front()->trigger();
        QTRY_VERIFY(user.banner().contains("has been moved or deleted"));
        emit recent->aboutToShow();
        QVERIFY(!recent->actions().back()->isEnabled());
        QCOMPARE(user.shown(), puzzleA());
    }
};

NINEFOLD_TEST(KeepingTest)

} // namespace ninefold::test

#include "keeping_test.moc"
