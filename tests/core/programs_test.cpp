#include "core/board/position.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/layouts.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

namespace ninefold::test {

/// Other programs' files, and reading back our own.
class ProgramsTest : public QObject {
    Q_OBJECT

    static QString summaryOf(const QString& text) {
        const auto records = readAll(text.toUtf8());
        const auto* found = std::get_if<FoundPuzzle>(&records.front());
        return found != nullptr && records.size() == 1
                   ? textOf(found->puzzle, Format::Ninefold, found->secondsPlayed)
                   : outline(records).join('|');
    }

    static QString summaryOf(const Puzzle& puzzle, int seconds = 0) {
        return textOf(puzzle, Format::Ninefold, seconds);
    }

    /// Puzzle A with 4 entered at r1c3, and perhaps with 2 and 6 noted at r1c4.
    static Puzzle game(bool hasNotes = false) {
        Puzzle puzzle{puzzleA()};
        puzzle.entries.set(Cell(2), Digit(4));
        puzzle.notes[Cell(3)] = hasNotes ? DigitSet(Digit(2)) | DigitSet(Digit(6)) : DigitSet();
        return puzzle;
    }

    static QString soloSave(int statePosition, const QStringList& moves) {
        return QString("SAVEFILE:4:Solo\nGAME    :4:Solo\nPARAMS  :3:3x3\nDESC    "
                       ":9:%1\nSTATEPOS:1:%2\n%3\n")
            .arg(soloId(puzzleA()), QString::number(statePosition), moves.join(u'\n'));
    }

    /// Titles that look like anything else that a reader knows.
    static std::string trickyText(Random& random) {
        static const QStringList pieces{"Killer Sudoku day off",
                                        "杀手数独",
                                        zeros(puzzleB()),
                                        lineOf(puzzleA()),
                                        "5.3E+80",
                                        "Solution",
                                        "[State]",
                                        "\"cages\"",
                                        "\"ninefold\"",
                                        "ipuz.org",
                                        "3x3:" + soloId(puzzleA()),
                                        "https://sudokupad.app/abc",
                                        "a, b; c",
                                        "<b>Tom</b> &amp; Jerry &",
                                        "]]> --> '",
                                        "%1 \\n",
                                        "1 2 3 4 5 6 7 8 9",
                                        "{\"puzzle\":[",
                                        "#A",
                                        "> I024",
                                        "Ⅸ１ é 🙂",
                                        QString(1200, u'w')};
        QStringList words;
        for (int count = random.below(4); count > 0; --count) {
            words << pieces[random.below(pieces.size())];
        }
        return words.join(u' ').toStdString();
    }

    static Puzzle anyPuzzle(Random& random) {
        Puzzle puzzle{.clues = random.below(4) == 0 ? random.scattered(1 + random.below(200))
                                                    : random.solvable(17 + random.below(65)),
                      .title = trickyText(random),
                      .author = trickyText(random)};
        for (int moves = random.below(2) * random.below(40); moves > 0; --moves) {
            if (const Cell cell = random.cell(); !puzzle.digits()[cell] && moves % 3 == 0) {
                puzzle.entries.set(cell, random.digit());
                puzzle.notes[cell] = {};
            } else if (!puzzle.digits()[cell]) {
                puzzle.notes[cell].insert(random.digit());
            }
        }
        return puzzle;
    }

    /// What docs/formats.md says that each format keeps.
    static Puzzle keptBy(Format format, Puzzle puzzle) {
        using enum Format;
        const auto isOneOf = [format](const QList<Format>& formats) {
            return formats.contains(format);
        };
        for (const Cell cell : allCells) {
            for (const Digit digit :
                 format == PencilMarks && puzzle.notes[cell].empty() && !puzzle.digits()[cell]
                     ? DigitSet::all()
                     : DigitSet()) {
                puzzle.notes[cell] |=
                    findBlocker(puzzle.digits(), cell, digit) ? DigitSet() : DigitSet(digit);
            }
        }
        return {puzzle.clues,
                isOneOf({Ninefold, Sdk, Ipuz, OpenSudoku, PencilMarks, SudokuPad, SudokuWiki})
                    ? puzzle.entries
                    : ninefold::Grid(),
                isOneOf({Ninefold, Sdk, Ipuz, OpenSudoku, PencilMarks, SudokuPad, SudokuWiki})
                    ? puzzle.notes
                    : CellMap<DigitSet>(),
                false,
                isOneOf({Ninefold, Sdk, Json, Ipuz, OpenSudoku, SudokuPad}) ? puzzle.title : "",
                isOneOf({Ninefold, Sdk, Json, Ipuz, SudokuPad}) ? puzzle.author : ""};
    }

private slots:
    void whateverWeWriteWeReadBack() {
        Random random(41);
        for (int round = 0; round < 150; ++round) {
            std::vector<Puzzle> puzzles(1 + random.below(4));
            std::ranges::generate(puzzles, [&] { return anyPuzzle(random); });
            for (const Format format : allFormats) {
                const auto written =
                    std::span(puzzles).first(holdsSeveral(format) ? puzzles.size() : 1);
                PuzzleWriter writer(format);
                std::string text;
                for (const Puzzle& puzzle : written) {
                    text += writer.next(puzzle);
                }
                text += writer.end();
                const auto records = readAll(QByteArray::fromStdString(text));
                QVERIFY2(records.size() == written.size(),
                         qPrintable(outline(records).join('|') + text.c_str()));
                for (std::size_t i = 0; i < written.size(); ++i) {
                    const auto* found = std::get_if<FoundPuzzle>(&records[i]);
                    QVERIFY2(found && found->puzzle == keptBy(format, written[i]),
                             qPrintable(outline(records).join('|') + text.c_str()));
                }
            }
        }
    }

    void aPencilMarkGridIsFramedAndAligned() {
        const QByteArrayList lines = textOf(game(true), Format::PencilMarks).trimmed().split('\n');
        QCOMPARE(lines.size(), 13);
        QCOMPARE(lines[1].simplified(), "| 5 3 +4 | 26 7 268 | 189 129 28 |");
        QVERIFY(std::ranges::all_of(
            lines, [&](const QByteArray& line) { return line.size() == lines[0].size(); }));
        const QString step = QString(lines.join('\n')).replace(" 268 ", " 2-68 ");
        QCOMPARE(summaryOf(step), summaryOf(QString(lines.join('\n'))));
    }

    void aMaskSaysWhichDigitsOfAJsonBoardAreClues() {
        const QString form = R"({"board":)" + nested(game().digits()) + R"(,"%1":%2})";
        QString flags = nested(puzzleA()).replace(QRegularExpression("[1-9]"), "1");
        QCOMPARE(summaryOf(form.arg("given", flags)), summaryOf(game()));
        QCOMPARE(summaryOf(form.arg("editable",
                                    QString(flags).replace("0", "true").replace("1", "false"))),
                 summaryOf(game()));
        flags.replace("0", "false").replace("1", "true");
        QCOMPARE(summaryOf("See:\n```\n" + form.arg("isFixed", flags) + "\n```"),
                 summaryOf(game()));
        QVERIFY(summaryOf(form.arg("bold", flags)).contains("\"bold\" marks some of the digits"));
        QCOMPARE(summaryOf(form.arg("initial", nested(puzzleA()))), summaryOf(game()));
    }

    void aBrokenRecordOfAListCostsOnlyItself() {
        const QString record = jsonRecord(puzzleA());
        const QStringList read = outline(
            readAll(("[\n" + record + ",\n{\"puzzle\" 1},\n" + record + ",\n{\"puz").toUtf8()));
        QCOMPARE(read.size(), 4);
        QVERIFY(read[0] == read[2] && read[1].startsWith("3: puzzle 2: the JSON is damaged") &&
                read[3].startsWith("5: the JSON"));
    }

    void openSudokuIsReadInItsCurrentVersionsAndToldOfAGameInProgress() {
        for (const auto& [version, colour] : {std::pair{"4", ""}, {"5", "3|"}}) {
            QString data;
            for (const Cell cell : allCells) {
                data +=
                    QString("%1|%2|%3%4|")
                        .arg(zeros(game().digits())[cell.index()], cell == Cell(3) ? "2|32" : "0|0",
                             colour, puzzleA()[cell] ? "0" : "1");
            }
            const QString file =
                "<opensudoku version='3'><folder><game time='65999' cells_data='version: %1&#10;" +
                data + "'/></folder></opensudoku>";
            Puzzle expected = game();
            expected.notes[Cell(3)] = DigitSet(Digit(2));
            expected.corners[Cell(3)] = DigitSet(Digit(6));

            for (const Cell cell : allCells) {
                expected.colours[cell] = *colour == '\0' ? 0 : 3;
            }
            QCOMPARE(summaryOf(file.arg(version)), summaryOf(expected, 65));
            QCOMPARE(summaryOf(textOf(expected, Format::OpenSudoku, 65)), summaryOf(expected, 65));
            QVERIFY(summaryOf(file.arg(6)).contains("stored in a way that is not known"));
        }
        QVERIFY(textOf(game(), Format::OpenSudoku).contains("state=\"0\""));
        QVERIFY(textOf({puzzleA()}, Format::OpenSudoku).contains("state=\"1\""));
    }

    void openSudokusHighColoursTakeSpareOnesOrAreReported() {
        const auto readWith = [](const QString& colours) {
            QString data;
            for (const Cell cell : allCells) {
                data += QString("0|0|0|%1|1|")
                            .arg(colours.leftJustified(cellCount, u'0')[cell.index()]);
            }
            return std::get<FoundPuzzle>(readAll("<opensudoku><game data='version: 5&#10;" +
                                                 data.toUtf8() + "'/></opensudoku>")
                                             .front());
        };
        const FoundPuzzle few = readWith("1979");
        QCOMPARE(std::vector(few.puzzle.colours.begin(), few.puzzle.colours.begin() + 4),
                 (std::vector<std::uint8_t>{1, 3, 2, 3}));
        QVERIFY(few.omitted == Omissions());
        QCOMPARE(readWith("1234568").omitted.gamesWithMergedColours, 1);
    }

    void gnomesTimeAndIpuzsGuessesAreRead() {
        QVERIFY(summaryOf(
                    R"({"time_elapsed":433.6,"cells":[{"position":[0,0],"value":5,"fixed":true}]})")
                    .contains("\"seconds\": 433"));
        const QString ipuz = textOf(game(true), Format::Ipuz);
        QVERIFY(ipuz.contains("[5,3,4,[2,6],7"));
        QCOMPARE(summaryOf(QString(ipuz).replace("4,[2,6]", R"({"guess":4},{"guess":[2,6]})")),
                 summaryOf(game(true)));
    }

    void aFormatKnowsWhatItLeavesOut() {
        Puzzle marked = game(true);
        marked.corners[Cell(5)] = DigitSet(Digit(8));
        marked.colours[Cell(0)] = 2;
        for (const Format format : allFormats) {
            const Puzzle back =
                std::get<FoundPuzzle>(readAll(textOf(marked, format)).front()).puzzle;
            const WorkParts leftOut = partsLeftOut(format, marked);
            QCOMPARE(leftOut.testFlag(WorkPart::Entries), back.entries != marked.entries);
            QCOMPARE(leftOut.testFlag(WorkPart::Notes),
                     back.notes[Cell(3)] != marked.notes[Cell(3)]);
            QCOMPARE(leftOut.testFlag(WorkPart::CornerMarks), back.corners != marked.corners);
            QCOMPARE(leftOut.testFlag(WorkPart::Colours), back.colours != marked.colours);
            QVERIFY(!partsLeftOut(format, {puzzleA()}));
        }
    }

    void kSudokusSolveAddsNoClues() {
        const QString history = "<simple-event index='18' value='4'/><complex-event><simple-event "
                                "index='27' given='true' value='6'/></complex-event>";
        QCOMPARE(summaryOf(ksudoku(puzzleA(), "Plain", history)), summaryOf(game()));
    }

    void soloRestartsFillsInAndCountsEveryKindOfMove() {
        QCOMPARE(summaryOf(soloSave(5, {"MOVE    :6:R3,0,6", "SOLVE   :2:S5", "RESTART :1:a",
                                        "MOVE    :6:R2,0,4", "MOVE    :1:M"})),
                 summaryOf(game()));
        Puzzle filled = game();
        for (const Cell cell : allCells) {
            filled.notes[cell] = filled.digits()[cell] ? DigitSet() : DigitSet::all();
        }
        filled.notes[Cell(3)].erase(Digit(7));
        QCOMPARE(summaryOf(soloSave(4, {"MOVE    :6:R2,0,4", "MOVE    :1:M", "MOVE    :6:P3,0,7"})),
                 summaryOf(filled));
    }

    void validIpuzIsRead() {
        QCOMPARE(summaryOf(ipuzWith(R"("cageborder":"thick","org.example:killerMode":true)",
                                    nested(puzzleA()))),
                 summaryOf(Puzzle{puzzleA()}));
        QCOMPARE(summaryOf(ipuzWith(R"("empty":"B")", nested(puzzleA()).replace("0", "\"B\""))),
                 summaryOf(Puzzle{puzzleA()}));
        for (const char* cells : {"4,[2,6]", R"({"guess":4},{"hints":[2,6]})"}) {
            QCOMPARE(summaryOf(ipuzWith("\"saved\":" + nested(puzzleA()).replace(6, 3, cells),
                                        nested(puzzleA()))),
                     summaryOf(game(true)));
        }
        QCOMPARE(summaryOf(ipuzWith(R"("title":"Caf&eacute; &amp; <i>&#x41;&#66;</i> & &what;")",
                                    nested(puzzleA()))),
                 summaryOf(Puzzle{.clues = puzzleA(), .title = "Café & <i>AB</i> & &what;"}));
        QVERIFY(textOf({.title = "a<b & c"}, Format::Ipuz).contains("a&lt;b &amp; c"));
    }

    void gnomesPackedCodeIsNamed() {
        QVERIFY(summaryOf("#7aZ%=k]L*q(R!x@b0E&h5$mF,Uw;3Gt+9Qe").contains("GNOME"));
    }
};

NINEFOLD_TEST(ProgramsTest)

} // namespace ninefold::test

#include "programs_test.moc"
