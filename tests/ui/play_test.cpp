#include "core/board/position.h"
#include "core/io/puzzle_file.h"
#include "core/io/puzzle_writer.h"
#include "core/logic/generator.h"
#include "core/logic/hint.h"
#include "core/solver/solver.h"
#include "core/words/explanation.h"
#include "core/words/words.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"
#include "tests/ui/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QTest>
#include <QTextEdit>
#include <QToolButton>

namespace ninefold::test {
namespace {

constexpr Cell r1c3 = Cell::at(0, 2);
constexpr Cell r1c4 = Cell::at(0, 3);

QString adviceText(const Driver& user) {
    return user.find<QTextEdit>("adviceBody").toPlainText();
}

Grid hardPuzzle() {
    return *generatePuzzle({Level::Hard, Symmetry::Rotational, 1}, 0);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void digitsBecomeEntriesAndCluesStayFixed() {
        Driver user;
        user.play(puzzleA());
        user.type("9");
        user.press(Qt::Key_Delete);
        QVERIFY(user.label("storageState") == "r1c1 is a clue");
        user.typeAt(r1c3, "14");
        QCOMPARE(user.puzzle().clues, puzzleA());
        QVERIFY(user.puzzle().entries[r1c3] == Digit(4));
        QCOMPARE(user.board().cursorCell(), r1c3);
        QCOMPARE(user.find<QToolButton>("pad4").accessibleName(), "4, 6 left");
        user.press(Qt::Key_Delete);
        QVERIFY(!user.puzzle().hasWork());
        user.press(Qt::CTRL | Qt::Key_Z, 2);
        QVERIFY(user.puzzle().entries[r1c3] == Digit(1));
    }

    void thePadTicksADigitOnlyIfNoneOfItClashes() {
        Driver user;
        user.play(puzzleA());
        for (const int column : {2, 3, 5, 6, 7}) {
            user.typeAt(Cell::at(0, column), "9");
        }
        QCOMPARE(user.find<QToolButton>("pad9").accessibleName(), "9, some clash");
        Grid nearlyDone = solutionA();
        nearlyDone.set(r1c3, std::nullopt);
        user.play(nearlyDone);
        QCOMPARE(user.find<QToolButton>("pad9").accessibleName(), "9, 0 left");
    }

    void notesToggleFillAndGoByThemselves() {
        Driver user;
        user.play(puzzleA());
        user.click(r1c3);
        user.press(Qt::CTRL | Qt::Key_1);
        user.press(QKeyCombination(Qt::ControlModifier | Qt::KeypadModifier, Qt::Key_2));
        user.type("n41n");
        QVERIFY(user.puzzle().notes[r1c3] == (DigitSet(Digit(2)) | DigitSet(Digit(4))));

        user.type("f");
        auto expected = Position(puzzleA()).candidates();
        expected[r1c3].erase(Digit(1));
        QVERIFY(user.puzzle().notes == expected);
        user.type("2");
        QVERIFY(user.puzzle().notes[r1c4] == DigitSet(Digit(6)));
        user.press(Qt::CTRL | Qt::Key_Z);
        user.choose("tidyNotes");
        user.type("2");
        QVERIFY(user.puzzle().notes[r1c4].contains(Digit(2)));
    }

    void aDigitCanBeHighlighted() {
        Driver user;
        user.play(puzzleA());
        user.press(Qt::ALT | Qt::Key_7);
        QVERIFY(user.board().scene().highlighted == Digit(7));
        user.clickButton("3");
        QVERIFY(user.board().scene().highlighted == Digit(3));
        user.press(Qt::Key_Escape);
        QVERIFY(!user.board().scene().highlighted);
    }

    void aHintGivesTheTechniqueThenTheEvidenceAndOnlyThenTheDigit() {
        Driver user;
        user.play(puzzleA());
        const Candidate answer = *findHint({puzzleA()})->steps.back().deduction.place;
        const QString conclusion =
            QString("So %1 is %2.").arg(Words::of(answer.cell), Words::of(answer.digit));
        const BoardScene& scene = user.board().scene();

        user.type("h");
        QTRY_COMPARE(user.label("adviceHeading"), "Hidden single");
        QVERIFY(scene.outlined.size() == 1 && scene.hatching.empty());

        user.clickButton("Show me why");
        QVERIFY(!scene.hatching.empty() && !scene.active);
        QVERIFY(std::ranges::none_of(scene.hatching,
                                     [&](const Link& band) { return band.to == answer.cell; }));
        QVERIFY(!adviceText(user).contains(Words::of(answer.cell)));
        QCOMPARE(user.shown(), puzzleA());

        user.clickButton("Enter the digit");
        QCOMPARE(user.puzzle().entries.filledCount(), 1);
        QVERIFY(user.puzzle().entries[answer.cell] == answer.digit);
        QCOMPARE(adviceText(user), conclusion);
    }

    void theEvidenceForANakedSingleDoesNotNameItsDigit() {
        int seen = 0;
        LogicalPath steps;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            std::ranges::copy(
                findRestOfPath({*generatePuzzle({Level::Medium, Symmetry::None, seed}, 0)})->steps,
                std::back_inserter(steps));
        }
        for (const LogicStep& step : steps) {
            if (std::holds_alternative<reason::OnlyDigit>(step.deduction.reason) &&
                Position(step.before.grid()).fitting(step.deduction.place->cell).size() == 1) {
                const QString text = Explanation::withoutDigit(step).last().text.remove(
                    Words::of(step.deduction.place->cell));
                QVERIFY2(!text.contains(Words::of(step.deduction.place->digit)), qPrintable(text));
                ++seen;
            }
        }
        QVERIFY(seen > 0);
    }

    void wrongDigitsAreMarkedOnlyOnRequestAndThatCountsAsACheck() {
        Driver user;
        user.play(puzzleA());
        const BoardScene& scene = user.board().scene();
        const DocumentState& state = user.window().session().document().state();
        QVERIFY(!user.action("markWrong").isChecked());

        user.choose("markWrong");
        user.typeAt(r1c4, "6");
        QTRY_COMPARE(state.hintsUsed, 1);
        QCOMPARE(scene.cells[r1c4].ring, Ring::None);
        user.typeAt(r1c3, "1");
        QTRY_COMPARE(scene.cells[r1c3].ring, Ring::Suspect);
        QCOMPARE(state.hintsUsed, 2);

        user.type("4");
        QCOMPARE(scene.cells[r1c3].ring, Ring::None);
    }

    void hintsAloneFinishAHardPuzzle_data() {
        QTest::addColumn<QString>("firstKeys");
        QTest::newRow("without notes") << "";
        QTest::newRow("with notes") << "f";
    }

    void hintsAloneFinishAHardPuzzle() {
        QFETCH(QString, firstKeys);
        Driver user;
        user.play(hardPuzzle());
        user.type(firstKeys + QString("hhh").repeated(70));
        waitFor([&] { return user.description().startsWith("Solved"); }, "the last hint");
        QCOMPARE(user.puzzle().digits(), Solver().solve(hardPuzzle())->solution);
        QVERIFY(!QApplication::activeModalWidget());
    }

    void aWrongEntryAndAMissingNoteAreSaidFirst() {
        Driver user;
        user.play(puzzleA());
        user.typeAt(r1c4, "fn6n");
        user.typeAt(r1c3, "1hh");
        QTRY_COMPARE(user.board().scene().cells[r1c3].ring, Ring::Suspect);
        QCOMPARE(user.label("adviceHeading"), "An entry is wrong");
        user.type("hh");
        QTRY_COMPARE(user.label("adviceHeading"), "A needed note is missing");
        QVERIFY(user.puzzle().entries.isEmpty());
        user.type("hhk");
        QTRY_COMPARE(user.label("adviceHeading"), "No mistakes so far");
        QVERIFY(user.puzzle().notes[r1c4].contains(Digit(6)));
    }

    void goingBackRestoresTheBoardBeforeTheFirstMistakeStillOnIt() {
        Driver user;
        user.play(puzzleA());
        user.typeAt(r1c4, "26");
        const Puzzle sound = user.puzzle();
        user.typeAt(r1c3, "1");
        user.typeAt(Cell::at(8, 0), "3k");
        const Puzzle spoilt = user.puzzle();
        QTRY_COMPARE(user.label("adviceHeading"), "An entry is wrong");
        user.clickButton("Go back to my first mistake");
        QTRY_VERIFY(user.puzzle() == sound);
        QCOMPARE(user.board().cursorCell(), r1c3);
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.puzzle() == spoilt);
    }

    void anyValidCompletionCounts() {
        Driver user;
        user.play(twoSolutions());
        for (const auto& [cell, digit] : {std::pair{Cell::at(3, 5), "3"},
                                          {Cell::at(3, 8), "1"},
                                          {Cell::at(4, 5), "1"},
                                          {Cell::at(4, 8), "3"}}) {
            user.typeAt(cell, digit);
        }
        QVERIFY(user.label("result").startsWith("You used no hints."));
        QTRY_VERIFY(std::ranges::any_of(
            allCells, [&](Cell cell) { return user.board().effects().rippleAt(cell) > 0; }));
    }

    void takingOutAWrongEntryBringsBackTheNotesThatItRuledOut() {
        Driver user;
        user.play(puzzleA());
        user.type("f");
        const auto notes = user.window().session().document().puzzle().notes;
        user.click(Cell(2));
        user.type("1hhh");
        QTRY_VERIFY(user.puzzle().entries.isEmpty());
        QVERIFY(user.puzzle().notes == notes);
    }

    void cluesWithoutASolutionAreSaidAtOnce() {
        Driver user;
        user.play(mistypedA());
        QTRY_COMPARE(user.label("adviceHeading"), "No solution");
        user.clickButton("Find the wrong clue");
        QVERIFY(user.action("enter").isChecked());
    }

    void solveAndWatchComeBackToPlay() {
        Driver user;
        user.play(puzzleA());
        user.press(Qt::Key_F5);
        user.press(Qt::Key_Escape);
        QCOMPARE(user.board().objectName(), "playBoard");
        user.press(Qt::Key_F5);
        user.press(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE(user.puzzle().entries.filledCount(), 51);
        QCOMPARE(user.board().objectName(), "playBoard");
    }

    void aSavedGameOpensInPlayWithItsTime() {
        const Scratch scratch;
        Puzzle game{puzzleA()};
        game.entries.set(r1c3, Digit(4));
        const QString path = scratch.write("game.ninefold", textOf(game, Format::Ninefold, 3725));
        Driver user;
        user.open(path);
        QVERIFY(user.label("time").startsWith("1:0"));
        QVERIFY(!user.window().isWindowModified());
        user.type("p");
        QCOMPARE(user.label("adviceHeading"), "Paused");
        user.typeAt(r1c4, "6");
        QVERIFY(user.label("adviceHeading") != "Paused");

        user.paste(lineOf(puzzleB()));
        QCOMPARE(user.window().session().document().secondsPlayed(), 0);
        user.press(Qt::CTRL | Qt::Key_Z);
        user.press(Qt::CTRL | Qt::Key_S);
        QTRY_VERIFY(!user.window().isWindowModified());
        QVERIFY(std::get<LoadedPuzzle>(loadFile(path)).secondsPlayed >= 3725);
    }

    void pauseCoversTheBoardAndRestartResetsTheClockUndoably() {
        const Scratch scratch;
        Puzzle game{puzzleA()};
        game.entries.set(r1c3, Digit(4));
        Driver user;
        user.open(scratch.write("game.ninefold", textOf(game, Format::Ninefold, 3725)));
        user.type("p");
        QVERIFY(user.shown().isEmpty());
        user.click(r1c4);
        QCOMPARE(user.shown(), game.digits());
        user.choose("restart");
        QVERIFY(!user.puzzle().hasWork() && user.label("time").startsWith("0:"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.shown(), game.digits());
        QVERIFY(user.label("time").startsWith("1:0"));
    }

    void finishingRecordsOnlyUnaidedTimesAndOffersTheNextPuzzle() {
        Driver user;
        const auto fillIn = [&] {
            for (const Cell cell : allCells) {
                if (!user.puzzle().digits()[cell] || (user.puzzle().revealed && cell == r1c3)) {
                    user.typeAt(cell, QString(solutionA()[cell]->symbol()));
                }
            }
        };
        const auto start = [&](const Grid& clues) {
            user.play(clues);
            waitFor([&] { return user.label("level").startsWith("Easy"); }, "the level");
        };
        Grid nearlyDone = solutionA();
        nearlyDone.set(r1c3, std::nullopt);
        nearlyDone.set(r1c4, std::nullopt);
        start(nearlyDone);
        fillIn();
        QTRY_VERIFY(user.label("result").contains("takes a puzzle with at least 36 blanks"));

        start(puzzleA());
        user.type("hhh");
        QTRY_COMPARE(user.puzzle().entries.filledCount(), 1);
        fillIn();
        QTRY_VERIFY(user.label("result").contains("Hints and checks used: 1."));
        QVERIFY(!user.label("result").contains("best time"));

        start(puzzleA());
        user.press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(user.puzzle().revealed);
        fillIn();
        QTRY_VERIFY(user.label("result").endsWith("You had seen the solution."));

        start(puzzleA());
        fillIn();
        QTRY_VERIFY(user.label("result").contains("That is your best time"));
        user.clickButton("Next puzzle");
        QTRY_VERIFY(!user.puzzle().hasWork() && user.label("level").startsWith("Easy, "));
    }

    void solveHasNoButtonDuringAGame() {
        Driver user;
        const auto solveButtons = [&] {
            QCoreApplication::processEvents();
            return std::ranges::count_if(
                user.window().findChildren<QToolButton*>(), [](const QToolButton* button) {
                    return button->isVisible() && button->text() == "Solve";
                });
        };
        user.paste(lineOf(puzzleA()));
        QTRY_COMPARE(solveButtons(), 1);
        user.press(Qt::Key_F4);
        QCOMPARE(solveButtons(), 0);
    }

    void theTimerRunsAndCanBeHidden() {
        Driver user;
        user.play(puzzleA());
        const QLabel& time = user.find<QLabel>("time");
        QTRY_VERIFY(time.text() != "0:00");
        user.choose("showTimer");
        QVERIFY(!time.isVisible());
    }
};

NINEFOLD_TEST(PlayTest)

} // namespace ninefold::test

#include "play_test.moc"
