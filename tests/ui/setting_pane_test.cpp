#include "core/board/pattern.h"
#include "core/solver/solver.h"
#include "tests/ui/driver.h"

namespace ninefold::test {

/// Setting a puzzle in Clues.
class SettingPaneTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawnShapeIsFilledAgainAndAgain() {
        Driver user;
        user.choose("setPuzzle");
        user.pick("shapeSymmetry", "Half turn");
        user.click(Cell(2));
        QVERIFY(user.board().scene().cells[Cell(78)].framed);
        QVERIFY(user.label("settingStatus").contains("You have 2") &&
                !user.action("fillShape").isEnabled());
        user.press(Qt::Key_S);
        for (const Cell cell : patternOf(puzzleA())) {
            if (cell < Cell(40)) {
                user.click(cell);
            }
        }
        user.clickButton("Fill the shape");
        waitFor([&] { return !user.puzzle().clues.isEmpty(); }, "the digits");
        const Grid first = user.puzzle().clues;
        QVERIFY(patternOf(first) == patternOf(puzzleA()));
        QCOMPARE(Solver().check(first), Verdict::Unique);

        user.clickButton("Try another");
        waitFor([&] { return user.puzzle().clues != first; }, "other digits");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.puzzle().clues, first);
    }

    void aClickOnACircledDigitLeavesOneSolution() {
        Driver user;
        user.paste(lineOf(twoSolutions()));
        const Candidate digit{Cell::at(3, 5), Digit(1)};
        QVERIFY(user.board().scene().cells[digit.cell].notes.empty());
        user.choose("setPuzzle");
        QTRY_VERIFY(user.board().scene().cells[digit.cell].circled.contains(digit.digit));

        QTest::mouseClick(user.board().viewport(), Qt::LeftButton, {},
                          user.board().centreOf(digit).toPoint());
        QCOMPARE(user.puzzle().clues[digit.cell], digit.digit);
        QTRY_VERIFY(user.label("settingStatus").contains("could go"));
    }

    void spareCluesAreRemovedOnRequestAndAnotherPuzzleEndsTheTool() {
        Driver user;
        user.paste(lineOf(puzzleA()));
        user.choose("setPuzzle");
        QTRY_VERIFY(user.action("removeSpare").isEnabled());
        user.clickButton("Remove spare clues");
        QTRY_VERIFY(user.label("settingStatus").startsWith("No clue can go"));
        QVERIFY(user.puzzle().clues != puzzleA() && user.puzzle().clues.isPartOf(puzzleA()));

        user.paste(lineOf(twoSolutions()));
        QVERIFY(!user.action("setPuzzle").isChecked());
    }
};

NINEFOLD_TEST(SettingPaneTest)

} // namespace ninefold::test

#include "setting_pane_test.moc"
