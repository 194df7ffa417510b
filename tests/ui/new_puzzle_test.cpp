#include "tests/ui/driver.h"

namespace ninefold::test {

/// New games and worksheets.
class NewPuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPuzzleHasTheChosenLevelAndStartsInPlay() {
        Driver user;
        user.clickButton("Hard");
        QTRY_VERIFY(user.description().startsWith("Your move") &&
                    user.label("level").startsWith("Hard, "));
        QCOMPARE(user.board().objectName(), "playBoard");
        user.press(Qt::Key_F3);
        QVERIFY(user.label("verdictBody").contains("level is Hard"));

        const Grid first = user.shown();
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        QTRY_VERIFY(user.shown() != first && user.label("level").startsWith("Hard, "));
    }

    void aNewPuzzleThatComesLateReplacesNothing() {
        Driver user;
        Session& session = user.window().session();
        const int before = session.document().generation();

        user.choose("newPuzzle");
        session.paste(lineOf(puzzleA()));
        // Puzzles are made in order, so the first would arrive before this one.
        user.choose("newPuzzle");
        QTRY_COMPARE(session.autosaver().names().size(), 2);

        QCOMPARE(session.document().generation(), before + 2);
    }

    void aWorksheetIsAPdfOfNewPuzzles() {
        const Scratch scratch;
        Driver user;
        user.choose("worksheet");
        user.answerDialog({Qt::ALT | Qt::Key_T, Qt::Key_Down, Qt::ALT | Qt::Key_E, Qt::Key_Home,
                           Qt::Key_Down, Qt::ALT | Qt::Key_S, Qt::ALT | Qt::Key_D});
        user.answerFileDialog(scratch.filePath("sheet.pdf"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        QVERIFY(contentsOf(scratch.filePath("sheet.pdf")).contains("/Count 2"));
        QVERIFY(contentsOf(scratch.filePath("sheet.pdf")).contains("/MediaBox [0 0 612"));
        if (!readsPdf()) {
            QSKIP("reading it back needs Qt PDF");
        }
        user.open(scratch.filePath("sheet.pdf"));
        const Collection& sheet = *user.window().session().collection();
        QTRY_VERIFY(sheet.hasReached(Collection::Stage::Rated));
        QCOMPARE(sheet.contents().rating(0).value().level(), Level::Easy);
        QCOMPARE(sheet.contents().rating(5).value().level(), Level::Medium);
    }
};

NINEFOLD_TEST(NewPuzzleTest)

} // namespace ninefold::test

#include "new_puzzle_test.moc"
