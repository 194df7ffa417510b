#include "tests/ui/driver.h"
#include "tests/ui/sample_pictures.h"
#include "ui/enter/corner_view.h"
#include "ui/enter/scan_view.h"
#include "ui/shell/job_card.h"

#include <QClipboard>
#include <QToolButton>

namespace ninefold::test {

/// What the window does with a picture.
class PictureCheckingTest : public QObject {
    Q_OBJECT

    static void pasteImage(Driver& user, const QImage& image) {
        const int before = user.window().session().document().generation();
        QGuiApplication::clipboard()->setImage(image);
        user.press(Qt::CTRL | Qt::Key_V);
        waitFor([&] { return user.window().session().document().generation() > before; },
                "the picture");
    }

    static Job& awaitReadingCard(Driver& user) {
        waitFor(
            [&] {
                return std::ranges::any_of(user.window().findChildren<JobCard*>(),
                                           &QWidget::isVisible);
            },
            "the card");
        return *user.window().session().jobs().findChildren<Job*>().back();
    }

private slots:
    void initTestCase() {
        if (!readsPictures()) {
            QSKIP("built without the picture plugin");
        }
    }

    void aPastedPictureIsCheckedCellByCell() {
        Driver user;
        pasteImage(user, blotted());
        const Cell blot = Cell::at(2, 2);
        const ScanView& view = user.find<ScanView>();
        user.press(Qt::Key_F4);
        QVERIFY(user.banner().contains("still in doubt"));
        user.press(Qt::Key_F3);
        QVERIFY(user.label("doubts").contains("r3c3"));
        QVERIFY(user.board().scene().cells[blot].ring != Ring::None);
        for (int i = 0; i < 9 && user.board().cursorCell() != blot; ++i) {
            user.press(Qt::Key_F8);
        }
        QCOMPARE(view.cursorCell(), blot);
        user.type("8");
        QCOMPARE(user.puzzle().clues, puzzleA());
        QVERIFY(!user.label("doubts").contains("r3c3"));

        QTest::mouseClick(&user.find<ScanView>(), Qt::LeftButton, {},
                          view.areaOf(Cell(40)).center().toPoint());
        QCOMPARE(user.board().cursorCell(), Cell(40));
        user.press(Qt::Key_F4);
        user.press(Qt::Key_F3);
        QVERIFY(view.isVisible());
        user.choose("putAway");
        QVERIFY(!view.isVisible());
        QTRY_COMPARE(user.window().session().autosaver().names().size(), 1);
    }

    void aPictureLeavesRoomForTheFirstRepair() {
        Driver user;
        pasteImage(user, drawn({puzzleA()}));
        user.type("3");
        const auto isSeen = [](const QToolButton* button) {
            return button->text() == "Apply" && button->visibleRegion() == button->rect();
        };
        QTRY_VERIFY(std::ranges::any_of(user.window().findChildren<QToolButton*>(), isSeen));
        QVERIFY(user.find<ScanView>().isVisible());
    }

    void doubtsOutlastUndoAndARestart() {
        std::optional<Scan> scan;
        {
            Driver user;
            pasteImage(user, blotted());
            user.click(Cell::at(2, 2));
            user.type("4");
            QVERIFY(!user.label("doubts").contains("r3c3"));
            user.press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(user.label("doubts").contains("r3c3"));
            scan = user.window().session().document().state().scan;
            user.quit();
        }
        {
            Driver user(false);
            QVERIFY(user.label("doubts").contains("r3c3"));
            QVERIFY(user.window().session().document().state().scan == scan);
            user.choose("putAway");
            user.quit();
        }
        QVERIFY(!Driver(false).action("putAway").isEnabled());
    }

    void backspaceBesideAPictureBringsAnEntryBackAsAnEntry() {
        Driver user;
        pasteImage(user, drawn(halfPlayed()));
        user.typeAt(Cell(2), "00");
        QCOMPARE(user.puzzle().entries.filledCount(), 3);
        user.press(Qt::Key_Backspace, 2);
        QVERIFY(user.puzzle() == halfPlayed());
    }

    void looksRightSettlesEveryDoubtAndStartsTheGame() {
        Driver user;
        pasteImage(user, blotted());
        QVERIFY(!user.window().session().document().state().doubts().empty());

        QTRY_VERIFY(user.action("looksRight").isEnabled());
        user.clickButton("Looks right, play");

        QCOMPARE(user.board().objectName(), "playBoard");
        QVERIFY(user.window().session().document().state().doubts().empty());
        QCOMPARE(user.banner(), "");
    }

    void theCornersOfAReadingCanBeAdjusted() {
        Driver user;
        pasteImage(user, drawn({puzzleA()}));
        const int reading = user.window().session().document().generation();

        user.choose("adjustCorners");
        auto& view = user.find<CornerView>();
        waitFor([&] { return view.hasImage(); }, "the preview");
        QVERIFY(QLineF(view.corners()[0], QPointF(1, 1) / 11).length() < 0.02);
        QVERIFY(QLineF(view.corners()[2], QPointF(10, 10) / 11).length() < 0.02);
        user.answerDialog({Qt::Key_Return});

        waitFor([&] { return user.window().session().document().generation() > reading; },
                "the reading");
        QCOMPARE(user.puzzle().clues, puzzleA());
        QVERIFY(user.action("adjustCorners").isEnabled());
    }

    void aDroppedPictureIsRead() {
        Driver user;
        QMimeData data;
        data.setImageData(drawn({puzzleB()}));
        user.drop(data);
        waitFor([&] { return user.puzzle().clues == puzzleB(); }, "the picture");
        QVERIFY(user.find<ScanView>().isVisible());
    }

    void oneClickSwapsCluesAndEntries() {
        Driver user;
        pasteImage(user, drawn(halfPlayed()));
        user.choose("swapKinds");
        QCOMPARE(user.puzzle().entries, puzzleA());
        user.press(Qt::CTRL | Qt::Key_Z);
        user.click(Cell(3));
        user.type("2");
        QCOMPARE(user.puzzle().entries[Cell(3)], Digit(2));
        user.click(Cell(2));
        user.choose("toggleKind");
        QCOMPARE(user.puzzle().clues[Cell(2)], solutionA()[Cell(2)]);
        user.paste(lineOf(puzzleB()));
        QVERIFY(!user.action("putAway").isEnabled());
    }

    void aSpreadsheetsCellsWinOverItsPicture() {
        Driver user;
        auto* data = new QMimeData;
        data->setText(lineOf(puzzleB()));
        data->setImageData(drawn({puzzleA()}));
        QGuiApplication::clipboard()->setMimeData(data);
        user.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(user.shown(), puzzleB());
    }

    void aGridWithoutLinesIsReadWithinItsCorners() {
        const Scratch scratch;
        const Look bare{.lines = Look().paper};
        Driver user;
        user.window().session().open(scratch.write("a.png", fileOf(drawn({puzzleA()}, bare))));
        waitFor([&] { return user.banner().contains("no Sudoku"); }, "the refusal");
        user.clickButton("Mark Its Corners…");
        auto& view = user.find<CornerView>();
        waitFor([&] { return view.hasImage(); }, "the preview");
        for (const QPointF handle : Corners(view.corners())) {
            const auto outer = [](qreal share) { return (share < 0.5 ? 1 : 10) / 11.0; };
            const QPoint to = view.pointOf({outer(handle.x()), outer(handle.y())}).toPoint();
            QTest::mousePress(&view, Qt::LeftButton, {}, view.pointOf(handle).toPoint());
            QTest::mouseMove(&view, to);
            QTest::mouseRelease(&view, Qt::LeftButton, {}, to);
        }
        user.clickButton("&Read the Grid");
        waitFor([&] { return !user.puzzle().clues.isEmpty(); }, "the puzzle");
        QCOMPARE(user.puzzle().clues, puzzleA());
    }

    void aLongPdfShowsProgressAndCanBeCancelled() {
        if (!readsPdf()) {
            QSKIP("built without Qt PDF");
        }
        const Scratch scratch;
        const QString path = scratch.write("book.pdf", worksheet(std::vector(600, puzzleA()), {2}));
        std::optional<Driver> window(std::in_place);
        Driver& user = *window;
        user.window().session().open(path);
        Job& job = awaitReadingCard(user);
        waitFor([&] { return job.progress().stage().share > 0; }, "progress");
        QVERIFY(job.progress().stage().text.contains("of 300"));
        user.clickButton("Cancel");
        waitFor([&] { return user.banner().contains("found until then"); }, "the notice");
        QTRY_VERIFY(user.action("nextPuzzle").isEnabled());
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.window().session().document().state().collection.number, 2);
        QVERIFY(user.action("putAway").isEnabled());
        user.quit();
        window.reset();

        // The start returns to that puzzle at once, and reads its book again.
        Driver again(false);
        QCOMPARE(again.puzzle().clues, puzzleA());
        awaitReadingCard(again);
        again.clickButton("Cancel");
        waitFor([&] { return again.banner().contains("was cancelled"); }, "the notice");
    }

    void quittingDoesNotWaitForAPdfThatIsBeingRead() {
        if (!readsPdf()) {
            QSKIP("built without Qt PDF");
        }
        const Scratch scratch;
        Driver user;
        user.window().session().open(
            scratch.write("book.pdf", worksheet(std::vector(600, puzzleA()), {2})));
        awaitReadingCard(user);
        user.quit();
        QVERIFY(user.puzzle().clues.isEmpty());
    }
};

NINEFOLD_TEST(PictureCheckingTest)

} // namespace ninefold::test

#include "picture_checking_test.moc"
