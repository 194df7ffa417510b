#include "tests/support/grids.h"
#include "tests/support/layouts.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

/// Source code, forum posts and prose.
class FreeformTest : public QObject {
    Q_OBJECT

    /// The grid's cells in pieces of `size`, with `gap` between the cells of each.
    static QStringList piecesOf(const QString& cells, int size, const QString& gap = {}) {
        QStringList pieces;
        for (qsizetype at = 0; at < cells.size(); at += size) {
            pieces << cells.mid(at, size).split(QString(), Qt::SkipEmptyParts).join(gap);
        }
        return pieces;
    }

    /// `label` has %1 for the row's number.
    static QString labelled(const QStringList& rows, const QString& label) {
        QString text;
        for (qsizetype i = 0; i < rows.size(); ++i) {
            text += QString(label).replace("%1", QString::number(i + 1)) + rows[i] + u'\n';
        }
        return text;
    }

    static void expect(const QString& text, const QList<Grid>& grids) {
        QStringList lines;
        std::ranges::transform(grids, std::back_inserter(lines), lineOf);
        const QStringList read = outline(readAll(text.toUtf8()));
        QVERIFY2(read == lines, qPrintable(read.join('|') + u'\n' + text));
    }

    static void expectFault(const QString& text, const QString& cause, qsizetype records = 1) {
        const QStringList read = outline(readAll(text.toUtf8()));
        QVERIFY2(read.size() == records && read.back().contains(cause),
                 qPrintable(read.join('|') + u'\n' + text));
    }

private slots:
    void marksAroundRowsAndRulersArePassedOver() {
        const QString line = lineOf(puzzleB());
        QStringList posted = piecesOf(line, 9, " ");
        posted.insert(6, "------+-------+------");
        posted.insert(3, "------+-------+------");
        expect(posted.join(" <br />\n"), {puzzleB()});
        expect("(setq g\n  #2A((" + piecesOf(zeros(puzzleB()), 9, " ").join(")\n (") + ")))",
               {puzzleB()});
        expect(piecesOf(QString(line).replace(u'.', u'+'), 9, " ").join(u'\n'), {puzzleB()});
        QString boxes;
        for (const QString& row : piecesOf(line, 9)) {
            boxes += piecesOf(row, 3).join(u'\t') + "\t\n";
        }
        expect(boxes, {puzzleB()});
    }

    void aRefusalSaysWhenItIsUnsure() {
        const QStringList rows = piecesOf(lineOf(puzzleA()), 9);
        expectFault(rows.mid(0, 8).join(u'\n'), "the grid has 8 rows");
        expectFault(rows.mid(0, 3).join(u'\n'), "or in a layout that is not known");
    }

    void eightyOneValuesAreAPuzzleHoweverTheyAreWrapped() {
        Random random(31);
        for (int width = 1; width <= cellCount; ++width) {
            const Grid grid = random.solvable(30);
            const QString flat = piecesOf(zeros(grid), width, ", ").join(",\n    ");
            expect(piecesOf(zeros(grid), width, " ").join(u'\n'), {grid});
            expect(piecesOf(lineOf(grid), width).join(u'\n'), {grid});
            expect("cells = np.array([" + flat + "])\n", {grid});
            expect("int a[81] = {\n" + flat + "\n};\nint b[81] = {" + flat + "};\n", {grid, grid});
        }
        expect("1\n" + piecesOf(zeros(puzzleA()), 20, " ").join(u'\n'), {puzzleA()});
        expect(piecesOf(zeros(puzzleA()) + zeros(puzzleB()), 1).join(u'\n'),
               {puzzleA(), puzzleB()});
    }

    void joinedStringsAndJoinedRowsAreOneGrid() {
        for (const int size : {9, 27, 40}) {
            const QStringList pieces = piecesOf(lineOf(puzzleA()), size);
            expect("String s = \"" + pieces.join("\" +\n  \"") + "\";", {puzzleA()});
            expect("s = (\n  '" + pieces.join("'\n  '") + "'\n)", {puzzleA()});
        }
        const QStringList rows = piecesOf(zeros(puzzleA()), 9);
        expect("s += \"" + rows.join("\\n\";\ns += \"") + "\";", {puzzleA()});
        expect("s = \"" + rows.join("\\n") + "\"", {puzzleA()});
        for (const char* sign : {"|", ",", "; ", " ", "/", "-", ":"}) {
            expect(rows.join(sign) + u'\n' + rows.join(sign), {puzzleA(), puzzleA()});
        }
        expect(piecesOf(zeros(puzzleA()), 9, ",").join(';'), {puzzleA()});
    }

    void theStatementAroundAGridIsNoPartOfIt() {
        const Grid grid = puzzleA();
        const QString other = "a = \"" + lineOf(puzzleB()) + "\";\n";
        const auto beside = [&](const QString& text) { expect(other + text, {puzzleB(), grid}); };
        for (const char* gap : {"", " "}) {
            const QStringList rows = piecesOf(zeros(grid), 9, gap);
            beside("let [...b] = ['" + rows.join("', '") + "'];");
            beside("b = \"" + rows.join("\\r\\n\" +\n  \"") + "\";");
            beside("echo \"" + rows.join(u'\n') + "\" > b.txt");
        }
        beside("b = [" + piecesOf(zeros(grid), 9).join(", ") + "]");
        beside("b = \"\\\n" + drawn(grid, "%%%|%%%|%%%", "_").chopped(1) + "\";");
        beside(piecesOf(zeros(grid), 9, ", ").join(", &\n"));
        const auto wrapped = [&](const QString& name) {
            return drawn(grid, "[%, %, %, %, %, %, %, %, %],", "None")
                .replace(QRegularExpression("(\\d)"), name + "(\\1)");
        };
        beside(wrapped("Some"));
        expectFault(other + wrapped("Clue"), "looks like a grid", 2);
        const QString table =
            banded(drawn(grid, "% & % & % & % & % & % & % & % & % \\\\"), "\\hline");
        beside("\\hline\n" + table + "\\hline\n");
        beside("$\\begin{array}{|ccc|ccc|ccc|} " + table.simplified() + " \\end{array}$");
        expect(u'#' + piecesOf(zeros(grid), 9).join("\n\n#"), {grid});
    }

    void prefixesLabelsAndMarksMakeNoDifference() {
        for (const char* gap : {"", " "}) {
            const QStringList rows = piecesOf(zeros(puzzleA()), 9, gap);
            for (const char* label :
                 {"> ", ">> ", " * ", "-- ", "; ", "/// ", "- ", "%1 ", "%1) ", "%1|",
                  "r%1: ", "\"%1\" ", "Row %1 - ", "第%1行：", "%1행: "}) {
                expect(labelled(rows, label), {puzzleA()});
            }
            expect('`' + rows.join("`\n`") + '`', {puzzleA()});
            expect("<pre>" + rows.join("<br>\n") + "</pre>", {puzzleA()});
        }
        for (const QString mark : {"`", "**", "__"}) {
            expect("Stuck on " + mark + lineOf(puzzleA()) + mark + ". Why?", {puzzleA()});
        }
        const QString table = drawn(puzzleA(), "| % | % | % | % | % | % | % | % | % |", " ");
        expect(QString("|   ").repeated(9) + "|\n" + QString("|---").repeated(9) + "|\n" + table,
               {puzzleA()});
        expect(drawn(puzzleA(), R"(% & % & % & % & % & % & % & % & % \\ \hline)", ""), {puzzleA()});
    }

    void gapsAndSpacesAreReadWhereTheyAreCertain() {
        expect(banded(joined(puzzleA(), ",", ""), ",,,,,,,,"), {puzzleA()});
        const QString sheet = ",1,2,3,4,5,6,7,8,9\n" +
                              labelled(joined(puzzleA(), ",", "").chopped(1).split(u'\n'), "%1,");
        expect("Title,,,,,,,,,\n,,,,,,,,,\n" + sheet + ",,,,,,,,,\n", {puzzleA()});
        expect(QString(sheet).replace("\n", ",\n"), {puzzleA()});
        expect(joined(puzzleA(), "."), {puzzleA()});
        expect(joined(puzzleA(), "", " "), {puzzleA()});
        expect(joined(puzzleA(), " ", " "), {puzzleA()});
        expectFault(drawn(puzzleA(), "  %%%%%%%%%", " "), "spaces seem to stand for blanks");
        expectFault("Title,,,,,,,,\n,,,,,,,,\n" + joined(puzzleA(), ",", ""),
                    "an empty row (line 2)");
    }

    void aCaptionedSolutionIsNoPuzzle() {
        for (const QString caption :
             {"Sample Output 1\n", "# answer\n", "After solving:\n", "예제 출력\n", "答案：\n\n"}) {
            expect(joined(puzzleA(), " ") + caption + joined(solutionA(), " "), {puzzleA()});
            expect(lineOf(puzzleA()) + u'\n' + lineOf(puzzleB()) + u'\n' + caption +
                       zeros(solutionA()),
                   {puzzleA(), puzzleB()});
        }
        expect("Puzzle: " + lineOf(puzzleA()) + "\nSolution: " + zeros(solutionA()), {puzzleA()});
        expect("solved = " + nested(solutionA()) + "\nboard = " + nested(puzzleA()), {puzzleA()});
        expect(joined(puzzleB(), " ") + "no solution\n" + joined(solutionA(), " "),
               {puzzleB(), solutionA()});
    }

    void aNamedGridIsAPuzzleEvenIfItExtendsTheOneBefore() {
        Grid easier = puzzleA();
        easier.set(Cell(2), Digit(4));
        for (const QString form :
             {"hard = %1\neasy = %2", "hard =\n%1\n\neasy =\n%2", R"({"hard":%1,"easy":%2})"}) {
            expect(form.arg(nested(puzzleA()), nested(easier)), {puzzleA(), easier});
        }
    }

    void proseIsNotTakenForStructure() {
        for (const QString caption : {"<Sudoku> day 1", "<Sudoku>", "Sudoku X-wing practice",
                                      "Sudoku, week 12", "[2026] easy", "X-wing数独"}) {
            expect(caption + u'\n' + joined(puzzleA(), " "), {puzzleA()});
            expect(caption + u'\n' + lineOf(puzzleA()) + " Monday", {puzzleA()});
        }
    }

    void aVariantIsKnownByItsCaptionInAnyOfOurLanguages() {
        for (const auto& [caption, variant] : {std::pair{"杀手数独", "killer"},
                                               {"每日對角線數獨 3", "diagonal"},
                                               {"오늘의 킬러 스도쿠", "killer"},
                                               {"직소 스도쿠", "jigsaw"}}) {
            expectFault(caption + (u'\n' + joined(puzzleA(), " ")), variant);
            expectFault(caption + (u'\n' + lineOf(puzzleA()) + u'\n' + lineOf(puzzleB())), variant,
                        2);
        }
    }

    void aTableMayQuoteLineEndsAndSpaceItsCells() {
        const auto records = readAll(
            ("title,puzzle\n\"Monday\n\n# a, \"\"b\"\"\"," + lineOf(puzzleA()) + "\n5\" grid," +
             joined(puzzleB(), " ").simplified() + "\n\"unclosed," + lineOf(puzzleA()))
                .toUtf8());
        QCOMPARE(outline(records),
                 QStringList({lineOf(puzzleA()), lineOf(puzzleB()), lineOf(puzzleA())}));
        QCOMPARE(std::get<FoundPuzzle>(records[0]).puzzle.title, "Monday\n\n# a, \"b\"");
        QCOMPARE(std::get<FoundPuzzle>(records[1]).puzzle.title, "5\" grid");
    }

    void aMisplacedCellIsDamageEvenIfTheTotalIsRight() {
        for (const char* gap : {"", " "}) {
            QStringList rows = piecesOf(zeros(puzzleA()), 9, gap);
            rows[2].prepend(rows[1].back() + QString(gap));
            rows[1] = rows[1].chopped(1).trimmed();
            for (const QString& text :
                 {rows.join(u'\n'), rows.join(" | "), "s = \"" + rows.join("\" +\n\"") + "\";",
                  "x = [" + rows.join(u'\n') + "]"}) {
                expectFault(text, "row 2: it has 8 cells");
            }
        }
    }

    void aRefusalIsAboutTheRowThatIsWrong() {
        QStringList rows = piecesOf(zeros(puzzleA()), 9, " ");
        expectFault(labelled(rows.first(8), "%1 "), "8 rows");
        rows[4].chop(2);
        for (const char* label : {"%1 ", "Row %1: ", "* ", "// "}) {
            expectFault(labelled(rows, label), "row 5: it has 8 cells");
        }
        expectFault(joined(puzzleA(), ",").replace(0, 1, "#DIV/0!"), "row 1: '#DIV/0!'");
        expectFault("1\n" + rows.join(u'\n'), "row 5: it has 8 cells");
        expectFault("int g[] = {\n" + rows.join(",\n").replace(u' ', u',') + ",\n};",
                    "row 5: it has 8 cells");
        expectFault(piecesOf(zeros(puzzleA()).mid(1), 20, " ").join(u'\n'), "80 cells");
    }

    void aGridThatCannotBeReadIsNotPassedOverInSilence() {
        const QString cells = QStringList(unitSize, "<td>%</td>").join(QString());
        expectFault(joined(puzzleB(), " ") + drawn(puzzleA(), "<tr>" + cells + "</tr>", "0"),
                    "10: this looks like a grid", 2);
        expectFault(lineOf(puzzleB()) + u'\n' + drawn(puzzleA(), "[[%,%,%],[%,%,%],[%,%,%]],", "0"),
                    "looks like a grid", 2);
    }

    void thousandsOfTouchingGridsKeepTheirPlaces() {
        constexpr int count = 1100;
        expect(QString::number(count) + u'\n' + joined(puzzleA(), "").repeated(count),
               QList<Grid>(count, puzzleA()));
    }
};

NINEFOLD_TEST(FreeformTest)

} // namespace ninefold::test

#include "freeform_test.moc"
