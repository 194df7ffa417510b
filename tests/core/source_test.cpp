#include "core/program/judge/rules.h"
#include "core/program/source/grid_literal.h"
#include "core/program/source/instrumenter.h"
#include "core/program/source/source_facts.h"
#include "tests/support/grids.h"
#include "tests/support/programs.h"
#include "tests/support/test_main.h"

#include <QDir>

#include <random>

namespace ninefold::test {

/// What is known of a program before it runs.
class SourceTest : public QObject {
    Q_OBJECT

    static QStringList textsOf(std::string_view source, Syntax syntax) {
        QStringList texts;
        for (const SourceToken& token : SourceTokens(source, syntax)) {
            texts << QString::fromUtf8(token.text);
        }
        return texts;
    }

    static QStringList fixtures() {
        return QDir(fixture("programs")).entryList(QDir::Files).replaceInStrings(".txt", "");
    }

private slots:
    void commentsAndStringsHideWhatIsInThem() {
        QCOMPARE(textsOf("a /* b */ \"c\\\"//\" // d\n'\"' R\"(\")\"", Syntax::Cpp),
                 QStringList({"a", "\"c\\\"//\"", "'\"'", "R\"(\")\""}));
        QCOMPARE(textsOf("a = '''b\n'#''' # c", Syntax::Python),
                 QStringList({"a", "=", "'''b\n'#'''"}));
        QCOMPARE(textsOf("a / b; c = /[/)]/", Syntax::JavaScript),
                 QStringList({"a", "/", "b", ";", "c", "=", "/[/)]/"}));
        QVERIFY(publicClassIn({"/* public class A {} */ class B { public class C {} }\n"
                               "public final class D {}",
                               Syntax::Java}) == "D");
        QVERIFY(!readsInput({"# input()\nprint('input()')", Syntax::Python}));
        QVERIFY(readsInput({"grid = sys.stdin.read()", Syntax::Python}));
    }

    void pastedCodeIsKnownByItsLanguageAndAPuzzleIsNone() {
        QVERIFY(fixtures().size() > 10);
        for (const QString& name : fixtures()) {
            QVERIFY2(guessSyntax(fixtureProgram(name).toStdString()) == languageOf(name)->syntax,
                     qPrintable(name));
        }
        QVERIFY(!guessSyntax(puzzleA().toLine()));
        QVERIFY(!guessSyntax("board = [[5, 3, 0], [6, 0, 0]]"));
    }

    void aGridTakesThePlaceOfALiteralInItsOwnSpelling() {
        const auto spelled = [](const Grid& grid, const std::string& form, const char* blank) {
            std::string text = "int n[9][9] = {";
            for (const Cell cell : allCells) {
                const std::string digit = grid[cell] ? std::string(1, grid[cell]->symbol()) : blank;
                text.append(cell.column() == 0 ? "\n{" : "")
                    .append(form)
                    .append(digit)
                    .append(form);
                text += cell.column() == 8 ? "}, // a row, 9" : ", ";
            }
            return text + "\n};";
        };
        for (const auto& [quote, blank] :
             {std::pair{"", "0"}, {"", "-1"}, {"'", "."}, {"\"", " "}}) {
            QVERIFY2(withGridLiteral({spelled(puzzleA(), quote, blank), Syntax::C}, puzzleB()) ==
                         spelled(puzzleB(), quote, blank),
                     blank);
        }
        // An expected answer is no puzzle.
        QVERIFY(!withGridLiteral({spelled(solutionA(), "", "0"), Syntax::C}, puzzleB()));
    }

    // Errors must name the user's own lines, whatever state the source is in.
    void hooksNeverMoveALineEvenInBrokenSource() {
        std::mt19937 random(1);
        for (const QString& name : fixtures()) {
            const Syntax syntax = languageOf(name)->syntax;
            for (int round = 0; syntax != Syntax::Python && round < 200; ++round) {
                std::string source = fixtureProgram(name).toStdString();
                for (int cut = 0; cut < round % 4; ++cut) {
                    source.erase(random() % source.size(), random() % 12);
                }
                const Instrumented result = instrument({source, syntax});
                QCOMPARE(std::ranges::count(result.source, '\n'), std::ranges::count(source, '\n'));
                QVERIFY(round > 0 || result.sites.size() > 10);
            }
        }
    }

    void limitsAreTheJudgesOwnForTheLanguage() {
        const auto limits = [](std::string_view name, const Language* language) {
            const Limits found =
                std::ranges::find(allRules, name, &Rules::name)->limitsFor(language);
            return QString("%1 ms, %2 MB").arg(found.time.count()).arg(found.memory >> 20);
        };
        QCOMPARE(limits("2580", &languages::cpp), "1000 ms, 256 MB");
        QCOMPARE(limits("2580", &languages::java), "3000 ms, 512 MB");
        QCOMPARE(limits("2580", &languages::python), "5000 ms, 512 MB");
        QCOMPARE(limits("poj2676", &languages::c), "2000 ms, 64 MB");
        QCOMPARE(limits("poj2676", &languages::javascript), "8000 ms, 512 MB");
        QCOMPARE(limits("leetcode", &languages::cpp), "5000 ms, 512 MB");
        QCOMPARE(limits("2580", nullptr), "5000 ms, 512 MB");
    }
};

NINEFOLD_TEST(SourceTest)

} // namespace ninefold::test

#include "source_test.moc"
