#include "core/io/puzzle_file.h"
#include "tests/app/program.h"
#include "tests/support/picture_files.h"
#include "tests/ui/driver.h"
#include "tests/ui/sample_pictures.h"
#include "ui/board/board_print.h"
#include "ui/board/cell_marks.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPrinter>
#include <QStandardPaths>
#include <QtEndian>

namespace ninefold::test {

class PictureTest : public QObject {
    Q_OBJECT

    static LoadedPuzzle read(const QByteArray& file) {
        const LoadResult result = load(PuzzleSource::image(file));
        const auto* loaded = std::get_if<LoadedPuzzle>(&result);
        return loaded ? *loaded : LoadedPuzzle{.scan = std::make_shared<Scan>()};
    }

private slots:
    void initTestCase() {
        if (!readsPictures()) {
            QSKIP("built without the picture plugin");
        }
    }

    void aPhotoIsReadAtAnyAngle() {
        Random random(4);
        for (const int degrees : {0, 17, 45, 90, 160, 180, 250, 290}) {
            const Grid clues = random.shuffled(puzzleA());
            QCOMPARE(read(fileOf(photographed(drawn({clues}), degrees), "JPEG")).puzzle.digits(),
                     clues);
        }
    }

    void aScreenshotIsReadInAnyThemeAndFormat() {
        const Look dark{0x1c1f24, 0x59616e, 0xe8e8e8, 0x6aa5ff};
        const Look shaded{.entries = Look().clues, .underClues = 0xc8c8c8};
        for (const auto& [look, format] :
             {std::pair(Look(), "PNG"), {dark, "WEBP"}, {shaded, "BMP"}}) {
            const LoadedPuzzle loaded = read(fileOf(drawn(halfPlayed(), look), format));
            QCOMPARE(loaded.puzzle.clues, puzzleA());
            QCOMPARE(loaded.puzzle.entries, halfPlayed().entries);
            QVERIFY(!loaded.rewritableAs);
        }
        QVERIFY(read(fileOf(drawn({puzzleA()}))).scan->doubtful.empty());
    }

    void aWrongGridNeverComesUnmarked() {
        Random random(6);
        int wrong = 0;
        for (int i = 0; i < 8; ++i) {
            QImage image = drawn({puzzleA()});
            QPainter painter(&image);
            painter.setPen(QPen(i % 2 == 0 ? Look().paper : Look().clues, 22));
            const int x = 81 + 54 * random.below(9);
            painter.drawLine(x, 62, x, 530);
            const LoadedPuzzle loaded = read(fileOf(image));
            const bool isWrong = !loaded.puzzle.clues.isEmpty() && loaded.puzzle.clues != puzzleA();
            wrong += isWrong ? 1 : 0;
            QVERIFY(!isWrong || !loaded.scan->doubtful.empty());
        }
        QVERIFY(wrong > 2);
    }

    void aMisprintStaysAClue() {
        Puzzle misprinted{puzzleA()};
        misprinted.clues.set(Cell(2), Digit(5));
        const LoadedPuzzle loaded = read(fileOf(drawn(misprinted)));
        QCOMPARE(loaded.puzzle.clues, misprinted.clues);
        QVERIFY(loaded.scan->doubtful.contains(Cell(2)));
    }

    void ourWorksheetsReadBackInOrder() {
        if (!readsPdf()) {
            QSKIP("built without Qt PDF");
        }
        Random random(9);
        std::vector<Grid> puzzles;
        QByteArray lines;
        for (int i = 0; i < 9; ++i) {
            lines += puzzles.emplace_back(random.shuffled(puzzleA())).toLine() + '\n';
        }
        const Outcome run = cli({"convert", "--to", "line"}, worksheet(puzzles, {6}));
        QCOMPARE(run.out, lines);
        QCOMPARE(run.status, 0);
    }

    void thePrintDialogsOrderAndColourAreHonoured() {
        if (!readsPdf()) {
            QSKIP("built without Qt PDF");
        }
        QPrinter printer;
        printer.setPageOrder(QPrinter::LastPageFirst);
        printer.setColorMode(QPrinter::GrayScale);
        const SheetOptions options = withChoicesOf(printer, {2});
        QCOMPARE(cli({"convert", "--to", "line"},
                     worksheet({puzzleA(), puzzleB(), hardestGrid()}, options))
                     .out,
                 textOf({hardestGrid()}, Format::Line) + textOf({puzzleA()}, Format::Line) +
                     textOf({puzzleB()}, Format::Line));

        Puzzle coloured = halfPlayed();
        coloured.colours[Cell(2)] = 1;
        const auto isPrintedGrey = [&](bool isGrey) {
            QImage paper(300, 300, QImage::Format_RGB32);
            paper.fill(Qt::white);
            QPainter painter(&paper);
            printBoard(painter, paper.rect(), plainSceneOf(coloured), isGrey);
            return qAbs(paper.pixelColor(72, 5).hsvSaturation()) < 8;
        };
        QVERIFY(isPrintedGrey(options.isGrey) && !isPrintedGrey(false));
    }

    void everyGridOnACrowdedPageIsRead_data() {
        QTest::addColumn<int>("columns");
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("gap");
        QTest::newRow("2 by 3, close") << 2 << 3 << 8;
        QTest::newRow("3 by 2") << 3 << 2 << 30;
        QTest::newRow("3 by 3") << 3 << 3 << 14;
    }

    void everyGridOnACrowdedPageIsRead() {
        QFETCH(const int, columns);
        QFETCH(const int, rows);
        QFETCH(const int, gap);
        const QRect grid(51, 51, 492, 492);
        const int pitch = grid.width() + gap;
        QImage page(columns * pitch + 120, rows * pitch + 120, QImage::Format_RGB32);
        page.fill(Look().paper);
        QPainter painter(&page);
        Random random(12);
        QByteArray lines;
        for (int i = 0; i < columns * rows; ++i) {
            const Grid clues = random.shuffled(puzzleA());
            painter.drawImage(QPoint(60 + i % columns * pitch, 60 + i / columns * pitch),
                              drawn({clues}), grid);
            lines += textOf({clues}, Format::Line);
        }
        QCOMPARE(cli({"convert", "--to", "line"}, fileOf(page)).out, lines);
    }

    void everyPageOfATiffIsReadOrCounted() {
        if (!QImageReader::supportedImageFormats().contains("tiff")) {
            QSKIP("needs Qt's TIFF plugin");
        }
        QImage blank = drawn({});
        blank.fill(Look().paper);
        const Outcome run = cli({"convert", "--to", "line"},
                                tiffOf({blank, drawn({puzzleA()}), drawn({puzzleB()}), blank}));
        QCOMPARE(run.out, textOf({puzzleA()}, Format::Line) + textOf({puzzleB()}, Format::Line));
        QVERIFY2(run.status == 0 && run.err.contains("no grid was found on 2 pages"), run.err);
    }

    void cluesThatAreAnnotationsOfAPdfAreRead() {
        if (!readsPdf()) {
            QSKIP("built without Qt PDF");
        }
        QCOMPARE(read(annotatedPdfOf(puzzleA())).puzzle.clues, puzzleA());
    }

    void lightInkOnATransparentGroundIsRead() {
        const Look light{Qt::transparent, Qt::white, Qt::white};
        QCOMPARE(read(fileOf(drawn({puzzleA()}, light))).puzzle.clues, puzzleA());
    }

    void aScreenshotOfOurOwnWindowIsRead() {
        for (const char* theme : {"light", "dark"}) {
            Driver user;
            user.choose(theme);
            user.play(puzzleA());
            user.typeAt(Cell(0), "f");
            QCoreApplication::processEvents();
            QCOMPARE(read(fileOf(user.window().grab().toImage())).puzzle.digits(), puzzleA());
            user.choose("light");
        }
    }

    void aPictureThatIsCutShortIsRefusedButOneWithMoreAfterItIsRead() {
        for (const char* format : {"JPEG", "PNG", "BMP"}) {
            const QByteArray whole = fileOf(drawn({puzzleA()}), format);
            for (const int percent : {60, 85, 97}) {
                const Outcome run = cli({"check"}, whole.left(whole.size() * percent / 100));
                QVERIFY2(run.status == 2 && run.err.contains("cut short"), format + run.err);
            }
            // Phones append a film or a depth map, which may itself be cut short.
            QCOMPARE(read(whole + whole.left(2000)).puzzle.clues, puzzleA());
        }
    }

    void aLargerGridComesFirst() {
        QImage page(1000, 900, QImage::Format_RGB32);
        page.fill(Look().paper);
        QPainter painter(&page);
        painter.drawImage(0, 0, drawn({puzzleB()}).scaledToWidth(360, Qt::SmoothTransformation));
        painter.drawImage(380, 280, drawn({puzzleA()}));
        QCOMPARE(cli({"convert", "--to", "line"}, fileOf(page)).out,
                 textOf({puzzleA()}, Format::Line) + textOf({puzzleB()}, Format::Line));
    }

    void theCommandLineNamesDoubtsAndSucceeds() {
        const Scratch scratch;
        const QString path = scratch.write("photo.jpg", fileOf(blotted(), "JPEG"));
        const Outcome run = cli({"convert", "--to", "line", path});
        QVERIFY2(run.err.startsWith(path.toUtf8() + ": check ") && run.err.contains("r3c3"),
                 run.err);
        QCOMPARE(run.status, 0);
    }

    void eachRefusalHasItsOwnMessage_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const QByteArray png = fileOf(drawn({puzzleA()}));
        QImage plain(400, 300, QImage::Format_RGB32);
        plain.fill(Qt::gray);
        QByteArray huge = fileOf(plain, "BMP");
        qToLittleEndian<qint32>(10'001, huge.data() + 18);
        qToLittleEndian<qint32>(10'000, huge.data() + 22);
        QTest::newRow("nothing") << fileOf(plain) << "no Sudoku";
        QTest::newRow("a sliver") << fileOf(plain.scaled(3000, 1)) << "no Sudoku";
        QTest::newRow("a table") << fileOf(drawn({Random(1).scattered(200)})) << "no Sudoku";
        QTest::newRow("no digits") << fileOf(drawn({})) << "no Sudoku";
        for (const int size : {4, 6, 8, 10, 12, 16}) {
            QTest::addRow("size %d", size)
                << fileOf(drawn({puzzleA()}, {.size = size})) << QString("%1x%1").arg(size);
            QTest::addRow("size %d, cropped", size)
                << fileOf(drawn({puzzleA()}, {.size = size}).copy(54, 54, 54 * size, 54 * size))
                << QString("%1x%1").arg(size);
        }
        QTest::newRow("cut PNG") << png.left(png.size() / 2) << "damaged";
        QTest::newRow("cut JPEG") << fileOf(drawn({puzzleA()}), "JPEG").left(3000) << "damaged";
        QTest::newRow("cut PDF") << worksheet({puzzleA()}, {1}).left(900)
                                 << (readsPdf() ? "damaged" : "PDF");
        QTest::newRow("cut TIFF") << QByteArray("II*\0\x08\0\0\0", 8)
                                  << (QImageReader::supportedImageFormats().contains("tiff")
                                          ? "damaged"
                                          : "kind of picture");
        QTest::newRow("HEIC") << QByteArray("\0\0\0\x18"
                                            "ftypheic\0\0\0\0mif1heic",
                                            24)
                              << "HEIC";
        QTest::newRow("huge") << huge << "100 megapixels";
    }

    void eachRefusalHasItsOwnMessage() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, message);
        const Outcome run = cli({"check"}, file);
        QVERIFY2(run.err.contains(message.toUtf8()), run.err + run.out);
        QCOMPARE(run.status, 2);
    }

    void withoutThePluginTheRestWorksAndSaysWhatIsMissing() {
        const Scratch scratch;
        QDir(scratch.path()).mkdir("bin");
        const QFileInfo program(QStandardPaths::findExecutable("ninefold-cli", {programPath({})}));
        const QString copy = scratch.filePath("bin/" + program.fileName());
        QVERIFY(QFile::copy(program.filePath(), copy));
        QProcess process;
        process.start(copy, {"check", scratch.write("a.png", fileOf(blotted())), "-"});
        const Outcome run = finish(process, textOf({puzzleA()}, Format::Line));
        QVERIFY2(run.err.contains("when OpenCV is installed"), run.err);
        QCOMPARE(run.out, "unique\n");
    }
};

NINEFOLD_TEST(PictureTest)

} // namespace ninefold::test

#include "picture_test.moc"
