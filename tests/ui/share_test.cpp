#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/programs.h"
#include "tests/support/test_main.h"
#include "tests/ui/driver.h"
#include "ui/board/board_print.h"
#include "ui/board/cell_marks.h"
#include "ui/share/image_preview.h"
#include "ui/share/qr_code.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTest>

#include <ranges>

namespace ninefold::test {

class ShareTest : public QObject {
    Q_OBJECT

    static QString preview(const Driver& user) { return user.find<QPlainTextEdit>().toPlainText(); }

    // Not pixel for pixel, since the edges of a glyph depend on what Qt has cached.
    static bool looksLike(const QImage& image, const QImage& other) {
        constexpr int side = 72;
        const QImage small =
            image.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const QImage otherSmall =
            other.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        return image.size() == other.size() &&
               std::ranges::all_of(std::views::iota(0, side * side), [&](int i) {
                   return std::abs(qGray(small.pixel(i % side, i / side)) -
                                   qGray(otherSmall.pixel(i % side, i / side))) < 48;
               });
    }

private slots:
    void whatIsCopiedInEachFormatIsWhatThePreviewShows() {
        Driver user;
        user.paste(lineOf(puzzleA()));

        for (const Format format : allFormats) {
            user.clickButton("Share");
            user.clickButton(isLink(format) ? "Link" : "Text");
            user.pick("format", titleOf(format));
            const QString shown = preview(user);
            user.clickInDialog({"&Copy"});

            QCOMPARE(QGuiApplication::clipboard()->text().simplified(), shown.simplified());
            QCOMPARE(outline(readAll(shown.toUtf8())), {lineOf(puzzleA())});
        }
    }

    void aLinkAndAPageCarryAQrCodeThatAScannerReads() {
        if (!qEnvironmentVariableIsSet("NINEFOLD_ALL_TOOLS") &&
            (!makesQrCodes() || !isInstalled("zbarimg"))) {
            QSKIP("needs the library for QR codes, and zbarimg");
        }
        const Scratch scratch;
        const auto scanned = [&](const QImage& image) {
            image.save(scratch.filePath("code.png"));
            QProcess scanner;
            scanner.start("zbarimg",
                          {"--quiet", "--raw", "--nodbus", scratch.filePath("code.png")});
            scanner.waitForFinished();
            return scanner.readAllStandardOutput();
        };
        Driver user;
        user.play(puzzleA());
        user.typeAt(Cell(2), "4");
        user.clickButton("Share");
        user.clickButton("Link");
        QCOMPARE(scanned(user.find<ImagePreview>().image()),
                 textOf(user.puzzle(), Format::SudokuPad));
        user.pick("content", "The clues");
        QCOMPARE(scanned(user.find<ImagePreview>().image()),
                 textOf({puzzleA()}, Format::SudokuPad));

        user.clickButton("Print, PDF");
        user.clickButton("Add a &QR code for a phone");
        QTRY_COMPARE(scanned(user.find<ImagePreview>().image()),
                     textOf({puzzleA()}, Format::SudokuExchange));
    }

    void movesNeverBecomeCluesUnlessThatIsAskedFor() {
        Driver user;
        user.play(puzzleA());
        user.typeAt(Cell(2), "4");

        user.clickButton("Share");
        user.pick("format", titleOf(Format::Line));
        QCOMPARE(preview(user).trimmed(), lineOf(puzzleA()));
        QCOMPARE(user.label("leftOut"), "This format leaves out the entries.");

        user.pick("content", "All digits");
        QCOMPARE(preview(user).trimmed(), lineOf(user.puzzle().digits()));
        QCOMPARE(user.label("leftOut"), "");
    }

    void aFinishedGameIsSharedWithoutItsAnswer() {
        Grid clues = solutionA();
        clues.set(Cell(2), std::nullopt);
        Driver user;
        user.play(clues);
        user.typeAt(Cell(2), "4");

        user.clickButton("Share");
        user.clickButton("Link");

        QVERIFY(std::get<FoundPuzzle>(readAll(preview(user).toUtf8()).front()).puzzle ==
                Puzzle{clues});
    }

    void anImageShowsTheCandidatesThatAStepRemovesOrBringsBack() {
        BoardScene plain;
        plain.cells[Cell(0)].notes = DigitSet(Digit(1));
        BoardScene struck = plain;
        struck.cells[Cell(0)].struck = DigitSet(Digit(9));
        BoardScene circled = plain;
        circled.cells[Cell(0)].circled = DigitSet(Digit(1));

        QVERIFY(pictureOf(struck) != pictureOf(plain) && pictureOf(circled) != pictureOf(plain));
    }

    void anImageIsCopiedOrSaved() {
        const Scratch scratch;
        const QImage expected = pictureOf(plainSceneOf({puzzleA()}));
        QVERIFY(!looksLike(expected, pictureOf(plainSceneOf({mistypedA()}))));
        Driver user;
        user.paste(lineOf(puzzleA()));

        user.clickButton("Share");
        user.clickInDialog({"Image", "&Copy"});
        QVERIFY(looksLike(QGuiApplication::clipboard()->image(), expected));

        user.clickButton("Share");
        user.clickInDialog({"Image", "&Save…"});
        user.answerFileDialog(scratch.filePath("board"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        QVERIFY(looksLike(QImage(scratch.filePath("board.png")), expected));
    }

    void thePageFollowsTheAuthorAsItIsTypedAndThePuzzleKeepsIt() {
        Driver user;
        user.paste(lineOf(puzzleA()));

        user.press(Qt::CTRL | Qt::Key_P);
        const ImagePreview& page = user.find<ImagePreview>();
        QTRY_VERIFY(!page.image().isNull());
        const QImage anonymous = page.image();
        QTest::keyClicks(&user.find<QLineEdit>("author"), "The club");
        QTRY_VERIFY(page.image() != anonymous);
        user.clickInDialog({"Close"});

        QCOMPARE(user.puzzle().author, "The club");
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.puzzle() == Puzzle{puzzleA()});
    }
};

NINEFOLD_TEST(ShareTest)

} // namespace ninefold::test

#include "share_test.moc"
