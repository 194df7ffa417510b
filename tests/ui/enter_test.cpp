#include "tests/ui/driver.h"
#include "ui/board/digit_pad.h"

#include <QAbstractItemModelTester>

namespace ninefold::test {

class EnterTest : public QObject {
    Q_OBJECT

    static Grid startingWith(const std::string& cells) {
        return gridOf(cells + std::string(cellCount - cells.size(), '.'));
    }

private slots:
    void eightyOneKeysAndSolveShowTheSolution() {
        Driver user;
        const QAbstractItemModelTester tester(user.board().model());
        user.typeGrid(puzzleA());
        QCOMPARE(user.shown(), puzzleA());
        user.press(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE(user.shown(), solutionA());
        QCOMPARE(user.puzzle().clues, puzzleA());
        QTRY_COMPARE(user.label("verdictHeading"), "Solved");
        QVERIFY(!QApplication::activeModalWidget());
    }

    void everyBlankKeyClearsAndMovesOn() {
        Driver user;
        user.type("1234");
        user.press(Qt::Key_Home);
        user.type("0. ");
        QCOMPARE(user.shown(), startingWith("...4"));
        user.press(Qt::KeypadModifier | Qt::Key_7);
        user.press(Qt::KeypadModifier | Qt::Key_Comma);
        user.type("x8");
        QCOMPARE(user.shown(), startingWith("...7.8"));
    }

    void returnSkipsARowOnlyWhenTypingHasNotJustWrapped() {
        Driver user;
        user.type("123456789");
        user.press(Qt::Key_Return);
        QCOMPARE(user.board().cursorCell(), Cell::at(1, 0));
        user.press(Qt::Key_Return);
        QCOMPARE(user.board().cursorCell(), Cell::at(2, 0));
        user.type("4");
        user.press(Qt::KeypadModifier | Qt::Key_Enter);
        QCOMPARE(user.board().cursorCell(), Cell::at(3, 0));
    }

    void backspaceTakesBackTheLastCellTyped() {
        Driver user;
        user.type("530");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Backspace, 2);
        QCOMPARE(user.shown(), startingWith("5"));
        QCOMPARE(user.board().cursorCell(), Cell(1));

        user.press(Qt::Key_Left);
        user.type("9");
        user.press(Qt::Key_Backspace);
        QCOMPARE(user.shown(), startingWith("5"));

        user.click(Cell(79));
        user.type("12");
        user.press(Qt::Key_Backspace);
        QCOMPARE(user.shown()[Cell(79)], Digit(1));
        QVERIFY(!user.shown()[Cell(80)]);
    }

    void backspaceRestoresAllThatTheCellHeld() {
        Driver user;
        user.play(puzzleA());
        user.typeAt(Cell(2), "n12n");
        user.pressPhysicalKey(5, u'$', Qt::ShiftModifier);
        user.typeAt(Cell(3), "6");
        const Puzzle game = user.puzzle();
        QVERIFY(game.notes[Cell(2)].size() == 2 && !game.corners[Cell(2)].empty());
        user.press(Qt::Key_F3);
        user.typeAt(Cell(2), "99");
        QCOMPARE(user.puzzle().clues.filledCount(), 32);
        QVERIFY(user.banner().startsWith("That changed a clue of a game"));
        user.press(Qt::Key_Backspace, 2);
        QVERIFY(user.puzzle() == game);
    }

    void arrowsStayOnTheBoardAndTabLeavesIt() {
        Driver user;
        user.press(Qt::Key_Up);
        user.press(Qt::Key_Down, 2);
        user.press(Qt::Key_End);
        user.press(Qt::Key_Right);
        QCOMPARE(user.board().cursorCell(), Cell::at(2, 8));
        user.press(Qt::Key_Tab);
        QVERIFY(!user.board().hasFocus());
    }

    void thePadComesWithTheFirstClickAndEditsTheCellAtTheCursor() {
        Driver user;
        QVERIFY(!user.window().findChild<DigitPad*>()->isVisible());

        user.click(Cell(2));
        user.clickButton("7");
        user.clickButton("8");
        user.clickButton("Blank");
        QCOMPARE(user.board().cursorCell(), Cell(5));
        QCOMPARE(user.shown(), startingWith("..78"));
        user.click(Cell(2));
        user.clickButton("Erase");
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Delete);
        QCOMPARE(user.shown(), Grid());
    }

    void aConflictIsRingedLinkedAndNamedOnTheKeystroke() {
        Driver user;
        user.type("5005005");
        const BoardScene& scene = user.board().scene();
        for (const Cell cell : allCells) {
            QCOMPARE(scene.cells[cell].ring == Ring::Clash, user.shown()[cell].has_value());
        }
        QCOMPARE(scene.links, std::vector<Link>({{Cell(0), Cell(3)}, {Cell(3), Cell(6)}}));
        QVERIFY(user.description().contains("5 appears 3 times in row 1: r1c1, r1c4 and r1c7."));
        user.clickButton("Go to r1c7");
        QCOMPARE(user.board().cursorCell(), Cell(6));
        user.press(Qt::Key_Delete);
        user.press(Qt::Key_Home);
        user.type("1");
        QVERIFY(scene.links.empty());
    }

    void theButtonOfAConflictGoesToTheCellThatIsInMost() {
        Driver user;
        user.typeAt(Cell::at(0, 8), "5");
        user.typeAt(Cell::at(8, 0), "5");
        user.typeAt(Cell(0), "5");

        user.clickButton("Go to r1c1");

        QCOMPARE(user.board().cursorCell(), Cell(0));
    }

    void theCursorsUnitsAndEqualDigitsAreHighlighted() {
        Driver user;
        user.paste(lineOf(puzzleA()));
        user.click(Cell::at(0, 0));
        const QImage image = user.board().grab().toImage();
        const auto isTinted = [&](int row, int column) {
            const QPointF corner = user.board().areaOf(Cell::at(row, column)).topLeft();
            return image.pixelColor(corner.toPoint() + QPoint(7, 7)) !=
                   user.board().theme().paper();
        };
        QVERIFY(isTinted(0, 8) && isTinted(8, 0) && isTinted(2, 2) && isTinted(1, 5));
        QVERIFY(!isTinted(1, 4) && !isTinted(4, 4));
    }

    void everyChangeIsOneUndoStep() {
        Driver user;
        std::vector<Puzzle> states{user.puzzle()};
        const auto record = [&] { states.push_back(user.puzzle()); };
        user.type("9");
        record();
        user.paste(lineOf(puzzleA()));
        record();
        user.press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(user.puzzle().revealed);
        record();
        user.choose("clearBoard");
        record();
        QCOMPARE(user.shown(), Grid());
        for (std::size_t i = states.size() - 1; i-- > 0;) {
            user.press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(user.puzzle() == states[i]);
        }
        for (std::size_t i = 1; i < states.size(); ++i) {
            user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
            QVERIFY(user.puzzle() == states[i]);
        }
    }

    void editingAClueClearsTheSolution() {
        Driver user;
        user.paste(lineOf(puzzleA()));
        QTRY_COMPARE(user.label("verdictHeading"), "One solution");
        user.clickButton("Solve");
        QTRY_COMPARE(user.shown(), solutionA());
        user.press(Qt::Key_Delete);
        QCOMPARE(user.shown().filledCount(), puzzleA().filledCount() - 1);
    }

    void aSolutionNeverLandsOnOtherClues() {
        Driver user;
        user.paste(lineOf(puzzleA()));
        user.press(Qt::CTRL | Qt::Key_Return);
        user.paste(lineOf(mistypedA()));
        user.press(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE(user.label("verdictHeading"), "No solution");
        QCOMPARE(user.shown(), mistypedA());
    }

    void aBadPasteIsExplainedAndChangesNothing() {
        Driver user;
        user.type("5");
        user.paste(lineOf(puzzleA()).chopped(1));
        QCOMPARE(user.banner(),
                 "Nothing was pasted. Line 1: the puzzle has 80 cells; it needs 81.");
        QCOMPARE(user.shown(), startingWith("5"));
    }

    void aLongPasteArrivesLater() {
        Driver user;
        user.paste(textOf({puzzleA()}, Format::Line).repeated(1000));
        QTRY_COMPARE(user.shown(), puzzleA());
    }
};

NINEFOLD_TEST(EnterTest)

} // namespace ninefold::test

#include "enter_test.moc"
