#include "core/board/position.h"
#include "core/io/puzzle_file.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/layouts.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

namespace ninefold::test {

class FormatsTest : public QObject {
    Q_OBJECT

    static Puzzle only(const QByteArray& bytes) {
        const auto records = readAll(bytes);
        const auto* found = std::get_if<FoundPuzzle>(&records.front());
        return found != nullptr && records.size() == 1
                   ? found->puzzle
                   : Puzzle{.title = outline(records).join('|').toStdString()};
    }

    /// Puzzle A with 4 entered at r1c3.
    static Puzzle begun() {
        Puzzle puzzle{puzzleA()};
        puzzle.entries.set(Cell(2), Digit(4));
        return puzzle;
    }

    static QString pencilMarks(const Grid& digits) {
        const CellMap<DigitSet> candidates = Position(digits).candidates();
        QString text;
        for (const Cell cell : allCells) {
            text += cell.column() % boxSize == 0 ? "| " : "";
            for (const Digit digit : digits[cell] ? DigitSet(*digits[cell]) : candidates[cell]) {
                text += QString::number(digit.value());
            }
            text += cell.column() == unitSize - 1 ? " |\n" : "  ";
        }
        return text;
    }

private slots:
    void everyLayoutGivesBackAnyGrid() {
        Random random(21);
        for (int i = 0; i < 60; ++i) {
            const Grid grid = i == 0 ? puzzleB() : random.solvable(17 + i % 50);
            for (const auto& [name, text] : layoutsOf(grid)) {
                const QStringList read = outline(readAll(text.toUtf8()));
                QVERIFY2(read == QStringList{lineOf(grid)},
                         qPrintable(name + ": " + read.join('|') + u'\n' + text));
            }
        }
    }

    void losingALineNeverGivesAnotherPuzzle() {
        Random random(22);
        const Grid grid = random.solvable(30);
        for (const auto& [name, text] : layoutsOf(grid)) {
            for (qsizetype line = 0; line <= text.count(u'\n'); ++line) {
                QStringList lines = text.split(u'\n');
                lines.removeAt(line);
                for (const Record& record : readAll(lines.join(u'\n').toUtf8())) {
                    const auto* found = std::get_if<FoundPuzzle>(&record);
                    QVERIFY2(found == nullptr || found->puzzle.clues == grid,
                             qPrintable(name + " less line " + QString::number(line + 1)));
                }
            }
        }
    }

    void mangledBytesAreAlwaysAnswered() {
        Random random(23);
        const auto layouts = layoutsOf(puzzleA());
        for (int i = 0; i < 1500; ++i) {
            QByteArray bytes = layouts[random.below(layouts.size())].second.toUtf8();
            const QByteArray other = layouts[random.below(layouts.size())].second.toUtf8();
            for (int edits = random.below(4); edits >= 0; --edits) {
                const qsizetype at = random.below(bytes.size() + 1);
                const qsizetype length = random.below(3);
                const QByteArray piece = other.mid(random.below(other.size()), 1 + i % 40);
                bytes.replace(at, length,
                              i % 3 == 0 ? QByteArray(1, static_cast<char>(random.below(256)))
                                         : piece);
            }
            QVERIFY2(readsSoundly(bytes), bytes.toPercentEncoding(" "));
        }
    }

    void entriesAreKeptApartFromClues_data() {
        const QString clues = joined(puzzleA(), "", ".");
        const QString barred = drawn(puzzleA(), "%%%|%%%|%%%");
        QString cells;
        for (const Cell cell : allCells) {
            if (const auto digit = begun().digits()[cell]) {
                cells += QString(R"({"position":[%1,%2],"value":%3,"fixed":%4,"earmarks":[]},)")
                             .arg(cell.row())
                             .arg(cell.column())
                             .arg(digit->value())
                             .arg(puzzleA()[cell] ? "true" : "false");
            }
        }
        QTest::addColumn<QString>("text");
        QTest::newRow("SadMan") << "[Puzzle]\n" + clues + "[State]\n" +
                                       joined(begun().digits(), "", ".") + "[Colours]\n" +
                                       joined(puzzleB(), "", ".");
        QTest::newRow("Simple Sudoku moves") << barred + "\nI024\nE03001123\n";
        QTest::newRow("drawn again") << barred + "\n" + drawn(begun().digits(), "%%%|%%%|%%%");
        QTest::newRow("then its solution") << barred + "I024\n" + drawn(solutionA(), "%%%|%%%|%%%");
        QTest::newRow("SudoCue") << joined(puzzleA(), " ").replace(4, 1, "u4");
        QTest::newRow("HoDoKu") << ":0000:x:" + lineOf(puzzleA()).replace(2, 1, "+4") + ":::";
        QTest::newRow("KSudoku") << ksudoku(puzzleA(), "Plain",
                                            "<simple-event index='18' value='4'/>");
        QTest::newRow("GNOME") << R"({"cells":[)" + cells.chopped(1) + "]}";
        QTest::newRow("Solo") << "SAVEFILE:4:Solo\nGAME    :4:Solo\nPARAMS  :3:3x3\nDESC    :9:" +
                                     soloId(puzzleA()) +
                                     "\nSTATEPOS:1:2\nMOVE    :6:R2,0,4\nMOVE    :6:R3,0,6\n";
    }

    void entriesAreKeptApartFromClues() {
        QFETCH(const QString, text);
        QCOMPARE(textOf(only(text.toUtf8()), Format::Ninefold), textOf(begun(), Format::Ninefold));
    }

    void pencilMarksBecomeNotes() {
        const Puzzle alone = only(pencilMarks(puzzleB()).toUtf8());
        QCOMPARE(alone.clues, puzzleB());
        QVERIFY(alone.notes == Position(puzzleB()).candidates());
        const Puzzle after =
            only((drawn(puzzleA(), "%%%|%%%|%%%") + "\n" + pencilMarks(begun().digits())).toUtf8());
        QCOMPARE(after.clues, puzzleA());
        QCOMPARE(after.entries[Cell(2)], Digit(4));
        QCOMPARE(after.notes[Cell(3)], DigitSet(Digit(2)) | DigitSet(Digit(6)));
    }

    void titlesAreTakenFromCommentsAndColumns() {
        QCOMPARE(only(lineOf(puzzleA()).toUtf8() + " # No. 3, easy").title, "No. 3, easy");
        QCOMPARE(only("name;puzzle\n\"A; \"\"B\"\"\";" + lineOf(puzzleA()).toUtf8()).title,
                 "A; \"B\"");
    }

    void jsonKeepsTheOrderOfItsKeysAndTheFlagsOfItsCells() {
        const QString levels =
            R"({"medium":)" + nested(puzzleA()) + R"(,"hard":)" + nested(puzzleB()) + "}";
        QCOMPARE(outline(readAll(levels.toUtf8())),
                 QStringList({lineOf(puzzleA()), lineOf(puzzleB())}));
        QVERIFY(only(nested(puzzleA()).replace(6, 1, R"({"value":4,"isGiven":false})").toUtf8()) ==
                begun());
    }

    void aRangeNeedNotStartAtA1() {
        QCOMPARE(only((",,,,,,,,,\n" + drawn(puzzleA(), ",%,%,%,%,%,%,%,%,%", "")).toUtf8()).clues,
                 puzzleA());
    }

    void aJudgeGridIsTakenAtItsWordEvenIfItClashes() {
        const Grid clashing = gridOf("1234567891" + std::string(71, '.'));
        QCOMPARE(only(textOf({clashing}, Format::Judge)).clues, clashing);
    }

    void plainGridsLinesAndLiteralsAreNeverProgress() {
        for (const Format format : {Format::Judge, Format::Grid, Format::Line, Format::Csv}) {
            const QByteArray text =
                textOf({puzzleA()}, format) + '\n' + textOf({begun().digits()}, format);
            QCOMPARE(readAll(text).size(), 2U);
        }
        QCOMPARE(readAll(("See\n" + nested(puzzleA()) + "\n\n" + nested(begun().digits())).toUtf8())
                     .size(),
                 2U);
    }

    void aCommentedGridGivesWayToARealOne() {
        QCOMPARE(only(("# " + lineOf(puzzleB()) + u'\n' + joined(puzzleA(), "")).toUtf8()).clues,
                 puzzleA());
    }

    void everyFormatReadsBackACollection() {
        Random random(24);
        std::vector<Grid> grids{solutionA(), solutionA(), puzzleA(), Grid()};
        std::generate_n(std::back_inserter(grids), 30,
                        [&] { return random.scattered(random.below(90)); });
        for (const Format format : allFormats) {
            PuzzleWriter writer(format);
            std::string text;
            QStringList expected;
            for (const Grid& grid :
                 std::span(grids).first(holdsSeveral(format) ? grids.size() : 1)) {
                text += writer.next({grid});
                expected.append(lineOf(grid));
            }
            const QStringList read =
                outline(readAll(QByteArray::fromStdString(text + writer.end())));
            QVERIFY2(read == expected, qPrintable(titleOf(format) + ": " + read.join('\n')));
        }
    }

    void richFormatsKeepWhatTheyCan() {
        Puzzle puzzle = begun();
        puzzle.title = "<Ünï> & \"co\"";
        QVERIFY(keepsAllOf(Format::Ipuz, puzzle));
        puzzle.notes[Cell(3)] = DigitSet(Digit(2)) | DigitSet(Digit(9));
        QVERIFY(keepsAllOf(Format::OpenSudoku, puzzle));
        puzzle.author = "me";
        QVERIFY(keepsAllOf(Format::Sdk, puzzle));
        QVERIFY(keepsAllOf(Format::Ipuz, puzzle) && !keepsAllOf(Format::Csv, puzzle));
    }

    void refusalsNameTheCause_data() {
        const QString ipuz =
            R"({"kind":["http://ipuz.org/%1#1"],%2"puzzle":)" + nested(puzzleA()) + "}";
        const QString line = zeros(puzzleA());
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& text, const char* message) {
            QTest::newRow(name) << text << message;
        };
        row("4x4", "1..2\n.3..\n..4.\n2..1\n", "4x4");
        row("16x16", QString("1 0 12 0 ").repeated(4).append('\n').repeated(16), "16x16");
        row("256 cells", QString("1.A..2.B").repeated(32), "16x16");
        row("Sukaku", QString("12..5.7.9").repeated(81), "Sukaku");
        row("Solo killer", "3x3k:zzzc,a_b", "killer");
        row("Solo diagonal", "3x3x:" + soloId(puzzleA()), "diagonal");
        row("Solo jigsaw", "9j:" + soloId(puzzleA()) + ",aa", "jigsaw");
        row("Solo seed", "3x3#42", "seed");
        row("ipuz cages", ipuz.arg("sudoku", R"("cages":[[1]],)"), "killer");
        row("ipuz cages in prose", "Try this:\n" + ipuz.arg("sudoku", R"("cages":[[1]],)"),
            "killer");
        row("crossword", ipuz.arg("crossword", ""), "crossword");
        row("KSudoku X", ksudoku(puzzleA(), "XSudoku"), "diagonal");
        row("broken XML", ksudoku(puzzleA(), "Plain").left(120), "2: the XML is damaged");
        row("other XML", "<game><p>" + line + "</p></game>", "neither");
        row("broken JSON", nested(puzzleA()).left(100), "the JSON is damaged");
        row("fraction", nested(puzzleA()).replace(2, 1, "5.5"), "row 1: '5.5'");
        row("off the board", R"({"cells":[{"position":[0,9],"value":1}]})",
            "[0, 9] is off the board");
        row("rounded", "puzzle,solution\n5.3007E+80,5.34679E+80\n", "2: a spreadsheet");
        row("lost zeros", "quizzes,solutions\n" + line.mid(9) + u',' + zeros(solutionA()),
            "2: the puzzle has 72 cells");
        row("two blanks", QString(line).replace(5, 1, "x"), "'x' at position 6");
        row("twelve", joined(puzzleA(), " ").replace(0, 1, "12"), "'12' at position 1");
        const QString regions = QString("111222333\n").repeated(3) +
                                QString("444555666\n").repeated(3) +
                                QString("777888999\n").repeated(3);
        row("map of regions", joined(puzzleA(), "") + "Regions\n" + regions, "jigsaw");
        row("map on the line", line + u' ' + QString(regions).remove(u'\n'), "jigsaw");
        row("variant's caption", "Sudoku X\n" + joined(puzzleA(), ""), "diagonal");
        row("variant's column", "puzzle,variant\n" + line + ",killer\n", "killer");
        row("numbering for a row", "1 2 3 4 5 6 7 8 9\n" + joined(puzzleA(), " ", ".").mid(18),
            "8 rows");
        row("side by side", drawn(puzzleA(), "%%%%%%%%%   1........"), "18 cells");
        row("frames side by side",
            drawn(puzzleA(), "| % % % | % % % | % % % |  | 1 . . | . . . | . . . |"), "18 cells");
        row("boxes for rows", R"({"boxes":)" + nested(puzzleA()) + "}", "no puzzle");
        row("packed link", "https://sudokupad.app/abc", "link");
        row("pointer", "version https://git-lfs.github.com/spec/v1\n", "Git LFS");
        row("deep JSON", QString(100'000, u'['), "nested more than 64");
        row("deep XML", QString("<opensudoku>").repeated(100), "nested more than 64");
    }

    void refusalsNameTheCause() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        const QStringList read = outline(readAll(text.toUtf8()));
        QVERIFY2(read.size() == 1 && read.front().contains(message), qPrintable(read.join('|')));
    }

    void faultsBesideSoundPuzzlesAreReportedToo() {
        const QString grid = joined(puzzleA(), "\t", "");
        QVERIFY(outline(readAll(("3\n" + joined(puzzleA(), "").repeated(2)).toUtf8()))
                    .last()
                    .contains("says 3 puzzles, but there are 2"));
        QVERIFY(outline(readAll((grid.section('\n', 0, 0) + "\nwords\n" + grid).toUtf8()))
                    .first()
                    .contains("no grid"));
        QVERIFY(outline(readAll((lineOf(puzzleA()) + u'\n').repeated(3).chopped(60).toUtf8()))
                    .last()
                    .contains("3: the puzzle has 22 cells"));
        const QString row = "[0,0,0,0,0,0,0,0,1],";
        QCOMPARE(outline(readAll(
                     ("a = [" + row.repeated(8) + "]\nb = [" + row.repeated(10) + "]").toUtf8())),
                 QStringList({"1: the grid has 8 rows; it needs 9",
                              "2: the grid has 10 rows; it needs 9"}));
        QVERIFY(outline(readAll(("[" + nested(puzzleA()) + ",\"" + lineOf(puzzleA()).mid(1) + "\"]")
                                    .toUtf8()))
                    .last()
                    .contains("puzzle 2: "));
    }

    void theReferenceSamplesAreRead_data() {
        const QString folder = referenceFile("samples");
        if (folder.isEmpty()) {
            QSKIP("needs NINEFOLD_REFERENCE_DIR");
        }
        QTest::addColumn<QString>("path");
        for (const char* kind : {"/good", "/reported", "/misread"}) {
            for (const QFileInfo& expected : QDir(folder + kind).entryInfoList({"*.expected"})) {
                QTest::newRow(qPrintable(expected.completeBaseName()))
                    << expected.filePath().chopped(9);
            }
        }
    }

    void theReferenceSamplesAreRead() {
        QFETCH(const QString, path);
        if (path.contains(QRegularExpression("[.](png|jpe?g|pdf|tiff?|webp|gif|bmp)$")) &&
            !readsPdf()) {
            QSKIP("built without the picture plugin or Qt PDF");
        }
        const QString read = outline(readAll(contentsOf(path))).join('\n');
        const QHash<QString, QString> refused{{"gnome50_share_code.txt", "GNOME"},
                                              {"sheet_ragged.csv", "row 2: it has 8 cells"}};
        if (const QString cause = refused.value(QTest::currentDataTag()); !cause.isEmpty()) {
            QVERIFY2(read.contains(cause), qPrintable(read));
        } else {
            QCOMPARE(read, contentsOf(path + ".expected").trimmed());
        }
    }
};

NINEFOLD_TEST(FormatsTest)

} // namespace ninefold::test

#include "formats_test.moc"
