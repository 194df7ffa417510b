#include "core/io/tables/table.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"
#include "tests/support/zip.h"

namespace ninefold::test {

/// Workbooks and web pages.
class TablesTest : public QObject {
    Q_OBJECT

    static void put(Table& sheet, Table::Place corner, const Grid& grid,
                    const QString& blank = {}) {
        for (const Cell cell : allCells) {
            if (grid[cell] || !blank.isNull()) {
                sheet.set({corner.first + cell.row(), corner.second + cell.column()},
                          grid[cell] ? QString(grid[cell]->symbol()) : blank);
            }
        }
    }

    static QStringList outlineOf(const Table& sheet) {
        const RecordQueue records = readTable(sheet);
        return outline({records.begin(), records.end()});
    }

    /// `cell` has %1 for the digit.
    static QByteArray tableOf(const Grid& grid, const QString& cell = "<td>%1</td>") {
        QString html = "<table>\n";
        for (const Cell each : allCells) {
            html += (each.column() == 0 ? "<tr>" : "") +
                    cell.arg(grid[each] ? QString(grid[each]->symbol()) : "");
        }
        return html.toUtf8() + "\n</table>\n";
    }

    /// Puzzle A, with this for its blank r1c3.
    static QByteArray excelWith(const QByteArray& third) {
        QByteArray cells;
        for (const Cell cell : allCells) {
            cells += cell.column() == 0 ? "<row/>" : "";
            cells += cell == Cell(2)
                         ? third
                         : "<c><v>" + lineOf(puzzleA()).mid(cell.index(), 1).toUtf8() + "</v></c>";
        }
        return zipOf({{"xl/workbook.xml", "<sheet name='S' id='1'/>"},
                      {"xl/_rels/workbook.xml.rels", "<a Id='1' Target='/s.xml'/>"},
                      {"xl/sharedStrings.xml", "<si>4</si>"},
                      {"s.xml", "<sheetData>" + cells + "</sheetData>"}});
    }

    static void requireLibrary(const QByteArray& file, Fault lacking) {
        const Record first = readAll(file).front();
        if (!qEnvironmentVariableIsSet("NINEFOLD_ALL_TOOLS") && errorOf(first).fault == lacking) {
            QSKIP("built without the library");
        }
    }

private slots:
    void init() {
        const QByteArray name = QTest::currentTestFunction();
        if (name.contains("Workbook")) {
            requireLibrary("PK\x03\x04", Fault::NoWorkbookReader);
        } else if (name.contains("Page")) {
            requireLibrary("<table></table>", Fault::NoHtmlReader);
        }
    }

    void gridsAreFoundAtAnyOffsetAndNeverMisread() {
        Random random(1);
        int refused = 0;
        for (int trial = 0; trial < 300; ++trial) {
            Table sheet;
            QStringList expected;
            const Table::Place first{random.below(30), random.below(30)};
            const int pitch = 10 + random.below(3);
            for (int i = 0; i < 4; ++i) {
                const Grid grid = random.solvable(22 + random.below(15));
                put(sheet, {first.first + i / 2 * pitch, first.second + i % 2 * pitch}, grid);
                expected << lineOf(grid);
            }
            const QStringList read = outlineOf(sheet);
            QCOMPARE(read.size(), 4);
            for (const QString& record : read) {
                QVERIFY2(expected.contains(record) || record.contains("unclear"),
                         qPrintable(record));
                refused += expected.contains(record) ? 0 : 1;
            }
        }
        QVERIFY2(refused < 24, QByteArray::number(refused));
    }

    void touchingGridsAndLabelsAreToldApart() {
        Table sheet;
        put(sheet, {0, 0}, puzzleA(), "0");
        put(sheet, {9, 0}, inkalasPuzzle(), "0");
        put(sheet, {1, 21}, hardestGrid());
        for (int i = 1; i <= unitSize; ++i) {
            sheet.set({0, 20 + i}, QString::number(i));
            sheet.set({i, 20}, QString::number(i));
        }
        QCOMPARE(outlineOf(sheet),
                 QStringList({lineOf(puzzleA()), lineOf(hardestGrid()), lineOf(inkalasPuzzle())}));
    }

    void gapsBetweenBoxesAndPuzzlesInOneCellAreRead() {
        Table gaps;
        for (const Cell cell : allCells) {
            gaps.set({4 + cell.row() + cell.row() / 3, cell.column() + cell.column() / 3},
                     puzzleA()[cell] ? QString(puzzleA()[cell]->symbol()) : "");
        }
        QCOMPARE(outlineOf(gaps), QStringList{lineOf(puzzleA())});

        Table list;
        list.set({0, 1}, lineOf(puzzleB()));
        put(list, {5, 5}, puzzleA());
        QCOMPARE(outlineOf(list), QStringList({lineOf(puzzleA()), lineOf(puzzleB())}));
    }

    void anEmptyEdgeIsPlacedByItsStyleOrRefused() {
        // Without the first row of each band, nothing clashes one row further down either.
        Table sheet{"Sheet1"};
        Grid sparse;
        for (const Cell cell : allCells) {
            sparse.set(cell, cell.row() % 3 != 0 ? puzzleA()[cell] : std::nullopt);
        }
        put(sheet, {5, 5}, sparse);
        QVERIFY2(outlineOf(sheet).join("").contains("an edge of the grid is empty"),
                 qPrintable(outlineOf(sheet).join("")));
        put(sheet, {5, 5}, sparse, "");
        QCOMPARE(outlineOf(sheet), QStringList{lineOf(sparse)});
    }

    void aFaultNamesItsCell() {
        Table sheet{"Week 1"};
        put(sheet, {3, 26}, puzzleA());
        sheet.set({4, 27}, "10");
        QVERIFY2(outlineOf(sheet).join("").contains("at Week 1!AB5: row 2: '10'"),
                 qPrintable(outlineOf(sheet).join("")));

        Table killer{"Killer Sudoku"};
        put(killer, {0, 0}, puzzleA());
        QVERIFY(outlineOf(killer).join("").contains("\"killer\""));
    }

    void aMissingOrStrayRowIsNotPassedOver() {
        Table sheet;
        put(sheet, {0, 0}, puzzleA(), "0");
        Table longer = sheet;
        sheet.cells.erase(sheet.cells.find({8, 0}), sheet.cells.end());
        QVERIFY2(outlineOf(sheet).join("").contains("8 rows"),
                 qPrintable(outlineOf(sheet).join("")));
        for (int column = 0; column < unitSize; ++column) {
            longer.set({9, column}, column == 3 ? "2" : "0");
        }
        QVERIFY(outlineOf(longer).join("").contains("other digits touch"));
    }

    // Both files were saved by LibreOffice. They have a formula, a comment, digits as text, and
    // borders around an empty first row.
    void aWorkbookGivesThePuzzlesOfAllItsSheets() {
        for (const char* name : {"workbook.xlsx", "workbook.ods"}) {
            const std::vector<Record> records = readAll(contentsOf(fixture(name)), 61);
            QCOMPARE(outline(records), QStringList({lineOf(puzzleA()), lineOf(puzzleB())}));
            QCOMPARE(std::get<FoundPuzzle>(records[0]).puzzle.title, "Monday");
            QCOMPARE(std::get<FoundPuzzle>(records[1]).puzzle.title, "화요일");
        }
    }

    void emptyTextInAWorkbookIsABlank() {
        for (const char* cell : {"<c t='s'/>", "<c t='str'><f>A20</f><v/></c>"}) {
            QCOMPARE(outline(readAll(excelWith(cell))), QStringList{lineOf(puzzleA())});
        }
    }

    void aWorkbookIsRefusedWithItsCause_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("message");
        const auto sheetOf = [](const QByteArray& rows) {
            return zipOf({{"content.xml", "<table>" + rows + "</table>"}});
        };
        QByteArray bomb = sheetOf(QByteArray(1000, ' '));
        QByteArray liar = bomb;
        // The size that the directory declares.
        const qsizetype size = bomb.indexOf("PK\x01\x02") + 24;
        bomb[size + 3] = 0x7f;
        liar[size + 1] = liar[23] = 0;
        QTest::newRow("huge") << bomb << "64 MiB when unpacked";
        QTest::newRow("larger than declared") << liar << "damaged";
        QTest::newRow("cut short")
            << contentsOf(fixture("workbook.xlsx")).left(3000) << "cut short";
        QTest::newRow("no puzzle")
            << sheetOf("<table-row><table-cell>5</table-cell></table-row>") << "no sheet";
        QTest::newRow("repeats")
            << sheetOf("<table-row number-rows-repeated='999999'><table-cell "
                       "number-columns-repeated='999999'>5</table-cell></table-row>")
            << "too many cells";
        QTest::newRow("a formula with no value") << excelWith("<c><f>2+2</f><v/></c>") << "at S!C1";
        QTest::newRow("entities") << zipOf({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"}})
                                  << "damaged";
        QTest::newRow("another archive") << zipOf({{"word/document.xml", "<a/>"}}) << "binary data";
    }

    void aWorkbookIsRefusedWithItsCause() {
        QFETCH(const QByteArray, file);
        QFETCH(const QString, message);
        const QString read = outline(readAll(file)).join('\n');
        QVERIFY2(read.contains(message), qPrintable(read));
    }

    void aPageIsRead_data() {
        QTest::addColumn<QByteArray>("html");
        const QByteArray table = tableOf(puzzleB());
        QByteArray boxes = "<table>";
        for (int box = 0; box < unitSize; ++box) {
            boxes += box % 3 == 0 ? "<tr><td><table>" : "<td><table>";
            for (const Cell cell : cellsOf(Unit(UnitKind::Box, box))) {
                boxes += (cell.column() % 3 == 0 ? "<tr><td>" : "<td>") +
                         lineOf(puzzleB()).mid(cell.index(), 1).toUtf8();
            }
            boxes += "</table>";
        }
        QTest::newRow("bare") << table;
        QTest::newRow("whole") << "<!DOCTYPE html>\n<html><title>9 by 9</title><body>" + table +
                                      "</html>";
        QTest::newRow("from a browser")
            << "<meta charset='utf-8'><div>" + table.simplified() + "</div>";
        QTest::newRow("in a post") << "Try this:\n\n" + table + "\nIt took me 25 minutes.";
        QTest::newRow("capitals, not closed") << tableOf(puzzleB(), "<td>%1&#160;").toUpper();
        QTest::newRow("fields") << tableOf(puzzleB(), "<td><input maxlength=1 value='%1'></td>");
        QTest::newRow("hidden answers")
            << tableOf(puzzleB(), "<td><b>%1</b><i style='display: none'>4</i></td>");
        QTest::newRow("in a layout") << "<table><tr><td>Menu<td>" + table + "</table>";
        QTest::newRow("a table for each box") << boxes + "</table>";
        QTest::newRow("a heading across")
            << QByteArray(table).replace("<table>", "<table><tr><th colspan=9>Hard");
        QTest::newRow("no table") << "<html><body>\n<pre>\n" + textOf({puzzleB()}, Format::Judge) +
                                         "</pre></body></html>";
    }

    void aPageIsRead() {
        QFETCH(const QByteArray, html);
        QCOMPARE(outline(readAll(html)), QStringList{lineOf(puzzleB())});
        QVERIFY(readsSoundly(html));
    }

    void aPageIsRefusedWithItsCause() {
        const QByteArray table = tableOf(puzzleA());
        QVERIFY(outline(readAll("\n" + QByteArray(table).replace(">3<", ">33<")))[0].startsWith(
            "2: row 1: '33'"));
        QVERIFY(outline(readAll("<html>" + QByteArray(17 << 20, ' ')))[0].contains("16 MiB"));
        QVERIFY(outline(readAll("<html>" + QByteArray("<table><td>").repeated(5000)))[0].contains(
            "no puzzle"));
    }
};

NINEFOLD_TEST(TablesTest)

} // namespace ninefold::test

#include "tables_test.moc"
