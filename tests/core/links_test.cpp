#include "core/io/links/lz_string.h"
#include "tests/support/grids.h"
#include "tests/support/reading.h"
#include "tests/support/test_main.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace ninefold::test {

/// The links and codes of the sites that share puzzles.
class LinksTest : public QObject {
    Q_OBJECT

    static Puzzle game() {
        Puzzle puzzle{.clues = puzzleA(), .title = "스도쿠 + more", .author = "me"};
        puzzle.entries.set(Cell(2), Digit(4));
        puzzle.notes[Cell(3)] = DigitSet(Digit(2)) | DigitSet(Digit(6));
        puzzle.corners[Cell(5)] = DigitSet(Digit(8));
        return puzzle;
    }

    static Puzzle read(const QByteArray& text) {
        const std::vector<Record> records = readAll(text);
        if (records.size() != 1 || !std::holds_alternative<FoundPuzzle>(records.front())) {
            throw TestFailure(outline(records).join('\n') + " from " + text);
        }
        return std::get<FoundPuzzle>(records.front()).puzzle;
    }

    static QByteArray fPuzzles(const QString& members, const QString& firstCell = "{}") {
        const QString rest = QString(",{}").repeated(8) + u']';
        return "https://www.f-puzzles.com/?load=" +
               lzString::pack(R"({"size":9,"grid":[[)" + firstCell + rest +
                              (",[{}" + rest).repeated(8) + u']' + members + u'}')
                   .toUtf8();
    }

    static QByteArray coach(QJsonObject position) {
        position["givenDigits"] = lineOf(puzzleA()).replace(u'.', u'0');
        const QByteArray packed = qCompress(QJsonDocument(position).toJson()).mid(4);
        QByteArray bits;
        for (const char byte : packed) {
            bits += QByteArray::number(static_cast<unsigned char>(byte), 2).rightJustified(8, '0');
        }
        QByteArray code = "SCv7_32_";
        for (qsizetype at = 0; at < bits.size(); at += 5) {
            code += QByteArray::number(bits.mid(at, 5).leftJustified(5, '0').toInt(nullptr, 2), 32);
        }
        return code;
    }

    // Five and three, four with five blanks after it, and then only blanks.
    static QByteArray compact() { return "53s" + QByteArray(12, 'o') + '0'; }

private slots:
    // The expected texts are those that lz-string 1.5 makes, without its padding.
    void packingIsThatOfLzString() {
        for (const auto& [text, packed] :
             {std::pair{"a", "IZA"},
              {"aaaaaaaaaaaa", "IY1lA"},
              {"abababab 스도쿠 ab스도쿠", "IYI15ACQSocEebAP5yo7yA"}}) {
            QCOMPARE(lzString::pack(text), packed);
            QCOMPARE(lzString::unpack(QString(packed)), text);
        }
    }

    void aLinkSurvivesWhatMailAndChatDoToIt() {
        const QByteArray link = textOf(game(), Format::SudokuPad).trimmed();
        const QByteArray payload = link.mid(link.indexOf("N4Ig"));
        QVERIFY(payload.contains('+') && payload.contains('/'));
        for (const QByteArray& text :
             QByteArrayList{link, "Stuck [here](" + link + "), any idea?", "> <" + link + ">.\r\n",
                            QByteArray(link).replace('+', ' ') + " thanks",
                            "https://sudokupad.app/?puzzleid=fpuz" +
                                QUrl::toPercentEncoding(payload + "==") + "&setting-x=1",
                            "https://f-puzzles.com/?load=" + payload}) {
            QVERIFY2(read(text) == game(), text);
        }
    }

    void everyLinkOfALineIsRead() {
        const QByteArray first = textOf(game(), Format::SudokuPad).trimmed();
        const QByteArray second = textOf({puzzleB()}, Format::SudokuExchange).trimmed();
        const QByteArray code = coach({});
        std::vector<Grid> found;
        for (const Record& record : readAll("From https://example.org: [" + first + "](" + first +
                                            "), " + second + " or " + code + ' ' + second)) {
            found.push_back(std::get<FoundPuzzle>(record).puzzle.clues);
        }
        QVERIFY(found == (std::vector{puzzleA(), puzzleB(), puzzleA(), puzzleB()}));
    }

    void writtenRulesThatThePuzzleDoesNotNeedAreHarmless() {
        const QString link = textOf({puzzleA()}, Format::SudokuPad).trimmed();
        const QString json = lzString::unpack(link.mid(link.indexOf("N4Ig")))
                                 .insert(1, R"("ruleset":"No guessing. Have fun!",)");
        QCOMPARE(read("https://sudokupad.app/fpuzzles" + lzString::pack(json).toUtf8()).clues,
                 puzzleA());
        QVERIFY(read(fPuzzles(R"(,"ruleset":"Normal Sudoku rules apply.")")).clues.isEmpty());
    }

    void anotherSitesLinkIsOnlyProse() {
        QCOMPARE(
            read("From https://example.org/scfoo/fpuzzled\n" + textOf({puzzleA()}, Format::Grid))
                .clues,
            puzzleA());
    }

    void theCompactCodeHasATitleAndAnAuthor() {
        const Grid clues = gridOf("534" + std::string(78, '.'));
        QCOMPARE(read("https://sudokuexchange.com/play/?s=" + compact() + "&d=3").clues, clues);
        const Puzzle named =
            read("see https://sudokupad.app/scf" + compact() + "*tA%20wax%20tablet*ame* now");
        QVERIFY(named.clues == clues && named.title == "A wax tablet" && named.author == "me");
    }

    void sudokuWikiHasTwoPackings() {
        Puzzle expected;
        expected.clues.set(Cell(0), Digit(9));
        expected.entries.set(Cell(1), Digit(2));
        expected.notes[Cell(2)] = DigitSet(Digit(1)) | DigitSet(Digit(9));
        const QByteArray site = "https://www.sudokuwiki.org/sudoku.htm?bd=";
        const QByteArray rest(156, '0');
        QCOMPARE(textOf(expected, Format::SudokuWiki), site + "S9B090b7n" + rest + '\n');
        for (const QByteArray& start :
             QByteArrayList{site + "S9B090B7N", "S9B090b7n", site + "g104g2"}) {
            QVERIFY2(read(start + rest) == expected, start);
        }
    }

    void sudokuCoachHasThePosition() {
        Puzzle expected = game();
        expected.title = expected.author = {};
        const QByteArray code =
            coach({{"gridSize", 9},
                   {"userDigits", "504" + QString(78, u'0')},
                   {"userCellCandidates", "6-0-0-68" + QString("-0").repeated(77)},
                   {"userBoxCandidates", "0-0-0-0-0-256" + QString("-0").repeated(75)}});
        QVERIFY(read("Here: " + code + '.') == expected);
    }

    void whatCannotBeReadIsNamed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* name, const QByteArray& text, const char* words) {
            QTest::newRow(name) << text << words;
        };
        const QByteArray wiki = "https://www.sudokuwiki.org/sudoku.htm?bd=";
        add("cages", fPuzzles(R"(,"diagonal+":false,"killercage":[{}])"), "\"killer\"");
        add("a rule not known", fPuzzles(R"(,"renban":[{}])"), "\"renban\"");
        add("a rule only in words",
            fPuzzles(R"(,"ruleset":"Normal sudoku rules apply. Neighbours never sum to 10.")"),
            "\"Neighbours never sum to 10.\"");
        add("regions", fPuzzles({}, R"({"region":1})"), "\"jigsaw\"");
        add("given marks", fPuzzles({}, R"({"givenPencilMarks":[1]})"), "\"Sukaku\"");
        add("a bad digit", fPuzzles({}, R"({"value":12})"), "'12' at position 1");
        add("cut short", fPuzzles({}).chopped(9), "cut short");
        add("a bomb",
            "https://sudokupad.app/fpuzzles" + lzString::pack(QString(1'100'000, u'a')).toUtf8(),
            "far more");
        add("compact, diagonal", "https://sudokupad.app/scf" + compact() + "*tT*x", "\"diagonal\"");
        add("compact, cut short", "https://sudokupad.app/scf" + compact().chopped(1), "80 cells");
        add("SudokuPad's own", "https://sudokupad.app/sclN4IgxgTg", "not known");
        add("a letter", wiki + "J9B" + QByteArray(162, '0'), "\"jigsaw\"");
        add("a page", "https://www.sudokuwiki.org/sudokux.htm?bd=" + QByteArray(162, '0'),
            "\"diagonal\"");
        add("a size", wiki + "S6B" + QByteArray(72, '0'), "6x6");
        add("pairs, cut short", wiki + "S9B" + QByteArray(160, '0'), "cut short");
        add("constraints", coach({{"givenConstraints", QJsonArray{"thermo"}}}), "\"thermo\"");
        add("code, cut short", coach({}).chopped(12), "cut short");
        add("a long code", "SCv7_32_" + QByteArray(9000, 'a'), "far more");
    }

    void whatCannotBeReadIsNamed() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, words);
        const QString said = outline(readAll(text)).join('\n');
        QVERIFY2(said.startsWith("1: ") && said.contains(words), qPrintable(said));
    }

    void noDamageUpsetsTheReader() {
        Random random(25);
        for (const QByteArray& link :
             {textOf(game(), Format::SudokuPad), textOf(game(), Format::SudokuWiki)}) {
            for (int i = 0; i < 300; ++i) {
                QByteArray damaged = link;
                damaged[random.below(link.size())] = link[random.below(link.size())];
                QVERIFY2(readsSoundly(damaged), damaged);
            }
        }
    }
};

NINEFOLD_TEST(LinksTest)

} // namespace ninefold::test

#include "links_test.moc"
