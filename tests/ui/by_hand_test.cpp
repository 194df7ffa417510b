#include "tests/ui/driver.h"
#include "ui/enter/by_hand_dialog.h"

#include <QClipboard>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ninefold::test {

/// Text that the reader refuses, read with the user's help.
class ByHandTest : public QObject {
    Q_OBJECT

    static QString listOf(const Grid& grid, const QString& form, int first) {
        QString text;
        for (const Cell cell : allCells) {
            text += grid[cell] ? form.arg(cell.row() + first)
                                     .arg(cell.column() + first)
                                     .arg(grid[cell]->value())
                               : "";
        }
        return text;
    }

private slots:
    void eachOrderAndBlankIsReadAsSaid() {
        const QString line = lineOf(puzzleA());
        const auto read = [](const QString& text, CellOrder order, const BlankRule& blank = {}) {
            return readSelection(text, order, blank).clues;
        };
        QString columns;
        QString boxes;
        QString rows;
        QString fields;
        for (int i = 0; i < cellCount; ++i) {
            columns += line[i % 9 * 9 + i / 9];
            boxes += line[(i / 27 * 3 + i % 9 / 3) * 9 + i / 9 % 3 * 3 + i % 3];
            rows += line[i] + QString(i % 9 == 8 ? "\n" : "");
            fields += line[i] + QString(i % 9 == 8 ? "\n" : ";");
        }
        QCOMPARE(read(columns, CellOrder::ByColumn), puzzleA());
        QCOMPARE(read(boxes, CellOrder::ByBox), puzzleA());
        QCOMPARE(read(QString(line).replace(".", "-1, "), CellOrder::ByRow, {.symbol = "-1"}),
                 puzzleA());
        QCOMPARE(read(QString(line).replace(".", "空"), CellOrder::ByRow, {.symbol = "空"}),
                 puzzleA());
        QCOMPARE(read(rows.replace("...\n", "\n").replace(u'.', u' '), CellOrder::ByRow,
                      {BlankRule::Kind::Space}),
                 puzzleA());
        QCOMPARE(read(fields.remove(u'.'), CellOrder::ByRow, {BlankRule::Kind::EmptyField}),
                 puzzleA());
        QCOMPARE(read(listOf(puzzleA(), "r%1c%2=%3 ", 1), CellOrder::Triples), puzzleA());
        QCOMPARE(read(listOf(puzzleA(), "(%1, %2): %3\n", 0), CellOrder::TriplesFromZero),
                 puzzleA());
    }

    void aBadTripleIsNamed() {
        for (const char* text : {"115 023", "115 113", "115 12"}) {
            QCOMPARE(readSelection(text, CellOrder::Triples, {}).badTriple, 2);
        }
    }

    void theUserSelectsThePuzzleAndNamesItsBlank() {
        Driver user;
        user.paste("Week 52\n" + lineOf(puzzleA()).replace(".", "(none)"));
        user.clickButton("Read It by Hand…");
        auto& text = user.find<QPlainTextEdit>();
        user.pick("blankSymbol", "none");
        QVERIFY(user.label("cellCount").startsWith("83 cells"));
        QVERIFY(!user.find<QPushButton>("usePuzzle").isEnabled());

        QTest::keyClick(&text, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClick(&text, Qt::Key_End);
        QTest::keyClick(&text, Qt::Key_End, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.label("cellCount"), "81 of 81 cells.");
        QCOMPARE(user.find<ByHandDialog>().findChild<BoardView*>()->scene().digits(), puzzleA());
        user.clickInDialog({"&Use This Puzzle"});
        QCOMPARE(user.puzzle().clues, puzzleA());
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.puzzle().clues.isEmpty());
    }

    void aFileOfTriplesIsReadFromAnyMode() {
        const Scratch scratch;
        Driver user;
        user.play(puzzleB());
        user.window().session().open(scratch.write(
            "a.xml", "<game>\n" + listOf(puzzleA(), "<cell y='%1' x='%2'>%3</cell>\n", 0).toUtf8() +
                         "</game>"));
        waitFor([&] { return user.banner().contains("Could not open"); }, "the refusal");
        user.clickButton("Read It by Hand…");
        user.pick("cellOrder", "Row, column and digit, counted");
        user.clickInDialog({"&Use This Puzzle"});
        QTRY_COMPARE(user.puzzle().clues, puzzleA());
    }

    void whatIsNotTextIsNotOffered() {
        QVERIFY(PuzzleSource::image("%PDF-1.4\n1 0 obj\n").textFrom(1).isEmpty());
        QVERIFY(PuzzleSource::text(QByteArray("12\0 34", 6)).textFrom(1).isEmpty());
        QCOMPARE(PuzzleSource::text("1\r\n2\r\n3").textFrom(2), "2\n3\n");
    }

    void aCopiedTableIsReadWhereItsTextHasNoPuzzle() {
        QString html = "<table>";
        for (const Cell cell : allCells) {
            html +=
                QString("%1<td><input value='%2'>")
                    .arg(cell.column() == 0 ? "<tr>" : "", lineOf(puzzleA()).mid(cell.index(), 1));
        }
        if (std::holds_alternative<ReadError>(loadText(html)) &&
            !qEnvironmentVariableIsSet("NINEFOLD_ALL_TOOLS")) {
            QSKIP("built without libxml2");
        }
        Driver user;
        auto* data = new QMimeData;
        data->setText("\t\t\n\t\t");
        data->setHtml(html);
        QGuiApplication::clipboard()->setMimeData(data);
        user.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(user.shown(), puzzleA());
    }
};

NINEFOLD_TEST(ByHandTest)

} // namespace ninefold::test

#include "by_hand_test.moc"
