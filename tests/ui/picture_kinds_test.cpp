#include "tests/app/program.h"
#include "tests/support/handwriting.h"
#include "tests/ui/driver.h"

#include <QPdfWriter>

namespace ninefold::test {

/// Pictures that hold more than a classic puzzle's clues, or something else.
class PictureKindsTest : public QObject {
    Q_OBJECT

    static QRect squareOf(Cell cell) {
        return {(cell.column() + 1) * 54, (cell.row() + 1) * 54, 54, 54};
    }

    static void write(QImage& image, const QRect& area, const QString& text, int size,
                      Qt::Alignment place = Qt::AlignCenter) {
        QPainter painter(&image);
        QFont font = painter.font();
        font.setPixelSize(size);
        painter.setFont(font);
        painter.drawText(area, static_cast<int>(place), text);
    }

    /// With thin lines, and `pen` along each border of a region, `inset` within it.
    static QImage withRegions(const Grid& clues, const QByteArray& regions, const QPen& pen,
                              int inset) {
        QImage image = drawn({clues}, {.boxLineWidth = inset > 0 ? 4 : 1.5});
        QPainter painter(&image);
        painter.setPen(pen);
        for (const Cell cell : allCells) {
            const QRectF area = QRectF(squareOf(cell)).adjusted(inset, inset, -inset, -inset);
            const auto drawIfBorder = [&](bool isEdge, int step, QPointF from, QPointF to) {
                if (isEdge || regions[cell.index()] != regions[cell.index() + step]) {
                    painter.drawLine(from, to);
                }
            };
            drawIfBorder(cell.row() == 0, -9, area.topLeft(), area.topRight());
            drawIfBorder(cell.row() == 8, 9, area.bottomLeft(), area.bottomRight());
            drawIfBorder(cell.column() == 0, -1, area.topLeft(), area.bottomLeft());
            drawIfBorder(cell.column() == 8, 1, area.topRight(), area.bottomRight());
        }
        return image;
    }

    static QImage jigsaw() {
        return withRegions(
            puzzleA(),
            "111122333111222333114222233444555663444555666744555666777889996777888999778888999",
            QPen(Look().lines, 4), 0);
    }

    static QImage killer(const Grid& clues) {
        const QByteArray cages =
            "aabbcddeeffbgchhiejkkgllmiijnnoopmqqrrsstpuuvwxxytzzAvwBByCCDAEFFGHHIDJEKKGGLIJJE";
        QImage image = withRegions(clues, cages, QPen(Look().lines, 1, Qt::DashLine), 5);
        for (const Cell cell : allCells) {
            if (cages.indexOf(cages[cell.index()]) == cell.index()) {
                write(image, squareOf(cell).adjusted(7, 5, 0, 0),
                      QString::number(5 + cell.index() % 17), 13, Qt::AlignTop);
            }
        }
        return image;
    }

    static LoadedPuzzle read(const QByteArray& file) {
        const LoadResult result = load(PuzzleSource::image(file));
        if (const auto* error = std::get_if<ReadError>(&result)) {
            throw TestFailure(describe(*error));
        }
        return std::get<LoadedPuzzle>(result);
    }

private slots:
    void initTestCase() {
        if (!readsPictures()) {
            QSKIP("built without the picture plugin");
        }
    }

    void aVariantIsRefusedByName_data() {
        QTest::addColumn<QImage>("image");
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("jigsaw") << jigsaw() << QByteArray("jigsaw");
        QTest::newRow("jigsaw, photo") << photographed(jigsaw(), 100) << QByteArray("jigsaw");
        QTest::newRow("killer") << killer({}) << QByteArray("killer");
        QTest::newRow("killer, with clues") << killer(puzzleA()) << QByteArray("killer");
        QTest::newRow("killer, photo") << photographed(killer({}), 170) << QByteArray("killer");
    }

    void aVariantIsRefusedByName() {
        QFETCH(const QImage, image);
        QFETCH(const QByteArray, name);
        const Outcome run = cli({"check"}, fileOf(image, "BMP"));
        QVERIFY2(run.status == 2 && run.err.contains(name), run.err);
    }

    void aVariantIsReadAsClassicOnRequest() {
        const Scratch scratch;
        const QString path = scratch.write("a.png", fileOf(jigsaw()));
        QCOMPARE(cli({"convert", "--as-classic", "--to", "line", path}).out,
                 textOf({puzzleA()}, Format::Line));

        Driver user;
        user.window().session().open(path);
        waitFor([&] { return user.banner().contains("jigsaw"); }, "the refusal");
        user.clickButton("Read It as Classic");
        waitFor([&] { return user.puzzle().clues == puzzleA(); }, "the puzzle");
        QVERIFY(user.action("adjustCorners").isEnabled());
    }

    void notesAreNamedAsLeftOutAndAreNoSums() {
        QImage image = drawn({puzzleA()});
        for (const Cell cell : allCells) {
            write(image, squareOf(cell).adjusted(6, 4, 0, 0), puzzleA()[cell] ? "" : "12", 13,
                  Qt::AlignTop);
        }
        const Outcome run = cli({"convert", "--to", "line"}, fileOf(image));
        QCOMPARE(run.out, textOf({puzzleA()}, Format::Line));
        QVERIFY2(run.err.contains("cells were left out"), run.err);
    }

    void aTimesTableIsNoSudoku() {
        for (const int size : {9, 10}) {
            QImage image = drawn({}, {.size = size});
            for (int i = 0; i < size * size; ++i) {
                const auto [row, column] = std::div(i, size);
                write(image, squareOf(Cell()).translated(54 * column, 54 * row),
                      QString::number((row + 1) * (column + 1)), 26);
            }
            const Outcome run = cli({"check"}, fileOf(image));
            QVERIFY2(run.err.contains("no Sudoku"), run.err + run.out);
        }
    }

    void aBookletsHintsAndAnswersAreNoPuzzles() {
        if (!readsPdf()) {
            QSKIP("built without Qt PDF");
        }
        QImage hints = drawn({});
        Puzzle answer{puzzleA()};
        int order = 0;
        for (const Cell cell : allCells) {
            answer.entries.set(cell, puzzleA()[cell] ? std::nullopt : solutionA()[cell]);
            write(hints, squareOf(cell), puzzleA()[cell] ? "" : QString::number(++order * 7 % 52),
                  28);
        }
        QBuffer file;
        file.open(QIODevice::WriteOnly);
        {
            QPdfWriter pdf(&file);
            QPainter painter(&pdf);
            for (const QImage& page : {drawn({puzzleA()}), drawn({inkalasPuzzle()}), hints,
                                       drawn(answer), drawn({Random(1).solution()})}) {
                painter.drawImage(QRect(0, 0, pdf.width() / 2, pdf.width() / 2), page);
                pdf.newPage();
            }
        }
        const Outcome run = cli({"convert", "--to", "line"}, file.data());
        QCOMPARE(run.out,
                 textOf({puzzleA()}, Format::Line) + textOf({inkalasPuzzle()}, Format::Line));
        QVERIFY2(run.err.contains("2 solutions were passed over"), run.err);
    }

    void onlyAWrongEntryIsMarked() {
        Puzzle game{puzzleA()};
        for (const Cell cell : {Cell(3), Cell(10), Cell(40)}) {
            game.entries.set(cell, solutionA()[cell]);
        }
        // It clashes with nothing.
        game.entries.set(Cell(2), Digit(1));
        const LoadedPuzzle loaded = read(fileOf(drawn(game)));
        QCOMPARE(loaded.puzzle.entries, game.entries);
        QVERIFY(loaded.scan->doubtful == CellSet(Cell(2)));
    }

    void aMistakeOnPaperIsMarkedAndCandidatesAreNoDigits() {
        const QString folder = referenceFile("handwriting");
        if (folder.isEmpty()) {
            QSKIP("needs the reference photos");
        }
        const QStringList labels = QString(contentsOf(folder + "/LABELS.tsv")).split(u'\n');
        Random random(25);
        for (const int row : {1, 14, 19, 40, 100, 200}) {
            const QStringList label = labels[row].split(u'\t');
            const LoadedPuzzle loaded = read(contentsOf(folder + u'/' + label[0]));
            QCOMPARE(lineOf(loaded.puzzle.digits()), QString(label[1]).replace(u'?', u'.'));

            const PlantedMistake mistake = plantMistakeIn(loaded, random);
            QVERIFY(read(mistake.picture).scan->doubtful.contains(mistake.cell));
        }
    }
};

NINEFOLD_TEST(PictureKindsTest)

} // namespace ninefold::test

#include "picture_kinds_test.moc"
