#include "tests/ui/driver.h"

namespace ninefold::test {

class VerdictTest : public QObject {
    Q_OBJECT

    static QString ringed(const Driver& user, Ring ring) {
        QStringList names;
        for (const Cell cell : allCells) {
            if (user.board().scene().cells[cell].ring == ring) {
                names.append(cell.name().c_str());
            }
        }
        return names.join(' ');
    }

private slots:
    void aHalfTypedPuzzleIsCalmAndAFinishedOneKeepsItsSecret() {
        Driver user;
        user.type(lineOf(puzzleA()).left(30));
        QTRY_COMPARE(user.label("verdictHeading"), "Several solutions");
        QVERIFY(user.label("status").endsWith("1,000 or more solutions"));
        QCOMPARE(ringed(user, Ring::Undecided), "");
        user.type(lineOf(puzzleA()).mid(30));
        QTRY_COMPARE(user.label("verdictHeading"), "One solution");
        QCOMPARE(user.shown(), puzzleA());
    }

    void aVerdictGoesTheMomentTheCluesChange() {
        Driver user;
        user.paste(lineOf(puzzleA()));
        QTRY_COMPARE(user.label("verdictHeading"), "One solution");
        user.click(Cell::at(5, 0));
        user.type("9");
        QVERIFY(user.label("verdictHeading") != "One solution");
        QTRY_COMPARE(ringed(user, Ring::Suspect), "r3c3 r6c1 r8c6");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(ringed(user, Ring::Suspect), "");
        QVERIFY(user.label("verdictHeading") != "No solution");
    }

    void aTypoIsRingedListedAndReachable() {
        Driver user;
        user.typeGrid(mistypedA());
        QTRY_VERIFY(user.label("status").contains("No solution: check r6c1"));
        user.clickButton("Go to r6c1");
        user.type("7");
        QTRY_COMPARE(user.label("verdictHeading"), "One solution");
    }

    void twoTyposShowCluesThatContradictEachOther() {
        Driver user;
        user.paste("12345678." + QString("........9") + QString(45, '.') + "9........" +
                   ".34567812");
        QTRY_VERIFY(user.label("verdictBody").contains("contradict each other"));
        QVERIFY(!ringed(user, Ring::Suspect).isEmpty());
    }

    void differencesAreMarkedAtTheLastCellOnPasteAndOnRequest() {
        const QString differing = "r4c6 r4c9 r5c6 r5c9";
        Driver user;
        user.typeGrid(twoSolutions());
        QTRY_COMPARE(ringed(user, Ring::Undecided), differing);
        QVERIFY(user.label("verdictBody").contains("A clue may be missing"));

        user.click(Cell(0));
        user.press(Qt::Key_Delete);
        QTRY_COMPARE(user.label("status"), "76 clues  ·  2 solutions");
        QCOMPARE(ringed(user, Ring::Undecided), "");
        user.clickButton("Show where they differ");
        QTRY_COMPARE(ringed(user, Ring::Undecided), differing);

        user.paste(lineOf(twoSolutions()));
        QTRY_COMPARE(ringed(user, Ring::Undecided), differing);
    }

    void solutionsCanBeSteppedThrough() {
        Driver user;
        user.paste(lineOf(twoSolutions()));
        user.press(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE(user.label("verdictHeading"), "Solution 1 of 2");
        const Grid first = user.shown();
        user.clickButton("Next solution");
        QTRY_COMPARE(user.label("verdictHeading"), "Solution 2 of 2");
        QVERIFY(user.shown().isFull() && user.shown() > first);
        user.press(Qt::CTRL | Qt::Key_Comma, 3);
        QTRY_COMPARE(user.shown(), first);
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.label("verdictHeading"), "Solution 2 of 2");
    }

    void watchSaysBeforehandThatASearchWillFail() {
        Driver user;
        user.paste(lineOf(endlessGrid()));
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.banner().contains("this search is going to fail"));
        QVERIFY(user.isWatching());
    }
};

NINEFOLD_TEST(VerdictTest)

} // namespace ninefold::test

#include "verdict_test.moc"
