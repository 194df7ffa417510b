#include "core/logic/practice.h"
#include "core/solver/solver.h"
#include "tests/ui/driver.h"
#include "ui/replay/logic/technique_dialog.h"

#include <QListWidget>
#include <QTreeWidget>

namespace ninefold::test {

/// Other hints, the list of steps, a technique's explanation, and practice.
class LearningTest : public QObject {
    Q_OBJECT

    static void playExercise(Driver& user, std::string_view technique) {
        user.window().session().begin(findExercise(technique, 2).value().game,
                                      Session::Reason::Practice);
    }

    static void awaitHeading(Driver& user, const QString& heading) {
        waitFor([&] { return user.label("adviceHeading") == heading; }, "the hint");
    }

private slots:
    void anotherHintEntersAnotherDigit() {
        Driver user;
        user.play(puzzleA());
        const Candidate first = *findHint({puzzleA()})->steps.front().deduction.place;
        user.press(Qt::Key_H);
        awaitHeading(user, "Hidden single");
        user.clickButton("Another hint");
        waitFor([&] { return user.window().session().document().state().hintsUsed == 2; },
                "the other hint");
        user.press(Qt::Key_H, 2);

        QCOMPARE(user.puzzle().entries.filledCount(), 1);
        QVERIFY(user.puzzle().entries.isPartOf(solutionA()) && !user.puzzle().entries[first.cell]);
    }

    void aStepIsChosenFromTheListAndTaken() {
        Driver user;
        playExercise(user, "XY-wing");
        const Puzzle before = user.puzzle();
        user.press(Qt::SHIFT | Qt::Key_L);
        awaitHeading(user, "XY-wing");
        auto& tree = user.find<QTreeWidget>("allSteps");
        QVERIFY(tree.topLevelItemCount() > 1 &&
                tree.topLevelItem(0)->text(0).startsWith("XY-wing ("));
        QVERIFY(std::ranges::none_of(user.board().scene().cells, &CellAppearance::isSecondGroup));

        user.press(Qt::Key_Right);
        user.press(Qt::Key_Down);
        QCOMPARE(std::ranges::count_if(user.board().scene().cells, &CellAppearance::isSecondGroup),
                 2);
        user.press(Qt::Key_H);
        QVERIFY(user.puzzle().notes != before.notes && !tree.isVisible() &&
                user.board().hasFocus());
        QCOMPARE(user.label("adviceHeading"), "XY-wing");
    }

    void aMistakeComesBeforeTheList() {
        Driver user;
        user.play(puzzleA());
        user.typeAt(Cell(2), "1");
        user.press(Qt::SHIFT | Qt::Key_L);
        awaitHeading(user, "An entry is wrong");
        QVERIFY(!user.window().findChild<QTreeWidget*>("allSteps")->isVisible());
    }

    void aTechniquesNameOpensAWorkedBoard() {
        Driver user;
        playExercise(user, "W-wing");
        user.press(Qt::Key_H);
        awaitHeading(user, "W-wing");
        QTest::mouseClick(&user.find<QLabel>("adviceHeading"), Qt::LeftButton);

        QVERIFY(user.label("guide").startsWith("Two cells have the same two digits"));
        const BoardView& example = *user.find<TechniqueDialog>().findChild<BoardView*>();
        waitFor([&] { return !example.scene().arrows.empty(); }, "the worked board");
        QVERIFY(example.scene().digits() != user.puzzle().digits());
    }

    void practiceGivesAPositionAndThenAnother() {
        Driver user;
        user.choose("practise");
        QTest::keyClicks(&user.find<QListWidget>("techniques"), "Sky");
        user.answerDialog({Qt::Key_Return});
        waitFor([&] { return user.banner().contains("easiest first step is: Skyscraper"); },
                "the position");
        const Grid first = user.puzzle().clues;

        user.clickButton("Another Position");
        waitFor([&] { return user.puzzle().clues != first; }, "the next position");
        user.press(Qt::Key_H);
        awaitHeading(user, "Skyscraper");

        user.press(Qt::Key_H, 2);
        QTRY_VERIFY(user.banner().startsWith("That was the step"));
    }

    void theListOfStepsHasAButtonThatClosesIt() {
        Driver user;
        user.play(puzzleA());
        user.choose("allSteps");
        waitFor([&] { return !user.board().hasFocus(); }, "the list");

        user.clickButton("Close the list");

        QVERIFY(user.board().hasFocus() && user.find<QWidget>("pad1").isEnabled());
    }
};

NINEFOLD_TEST(LearningTest)

} // namespace ninefold::test

#include "learning_test.moc"
