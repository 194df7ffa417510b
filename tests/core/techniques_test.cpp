#include "core/logic/generator.h"
#include "core/logic/path.h"
#include "core/logic/techniques/table.h"
#include "core/solver/solver.h"
#include "core/words/explanation.h"
#include "tests/support/test_main.h"

#include <QTest>

namespace ninefold::test {
namespace {

using namespace techniques;

Cell cellNamed(QStringView name) {
    return Cell::at(name[1].digitValue() - 1, name[3].digitValue() - 1);
}

/// An empty grid, narrowed by rules: "r1c1=12" leaves a cell those digits, and "5@b1:r1c1,r1c2"
/// leaves a digit those cells of a row, column or box.
CandidateGrid narrowedBy(const QString& rules) {
    CandidateGrid grid;
    for (const QString& rule : rules.split(u' ')) {
        const bool isOfCell = rule.contains(u'=');
        for (const Candidate candidate : candidatesIn(grid, CellSet::all(), DigitSet::all())) {
            const QChar digit = QLatin1Char(candidate.digit.symbol());
            const auto kind = static_cast<UnitKind>(isOfCell ? 0 : QString("rcb").indexOf(rule[2]));
            if (isOfCell ? candidate.cell == cellNamed(rule) && !rule.mid(5).contains(digit)
                         : rule[0] == digit &&
                               Unit(kind, rule[3].digitValue() - 1).contains(candidate.cell) &&
                               !rule.contains(QString::fromStdString(candidate.cell.name()))) {
                grid.remove(candidate);
            }
        }
    }
    return grid;
}

struct Pattern {
    Finder* find;
    const char* name;
    int tenths;
    const char* rules;
    /// Loosened by one candidate, the pattern proves nothing.
    const char* tight;
    const char* loose;
    /// How the outcome starts.
    const char* outcome;
};

constexpr auto patterns = std::to_array<Pattern>({
    {hiddenSingle, "Hidden single", 12, "5@b1:r2c2", "r2c2", "r2c2,r3c3", "r2c2 is 5"},
    {hiddenSingle, "Hidden single", 15, "5@r4:r4c2", "r4c2", "r4c2,r4c9", "r4c2 is 5"},
    {nakedSingle, "Naked single", 23, "r4c4=7", "=7", "=78", "r4c4 is 7"},
    {directPointing, "Direct pointing", 17, "5@b1:r1c1,r1c2 5@b2:r1c4,r2c5", "r2c5", "r2c5,r3c6",
     "r2c5 is 5"},
    {directClaiming, "Direct claiming", 19, "5@r1:r1c1,r1c2 5@r2:r2c3,r2c7", "r2c7", "r2c7,r2c4",
     "r2c7 is 5"},
    {directHiddenPair, "Direct hidden pair", 20, "1@r1:r1c1,r1c4 2@r1:r1c1,r1c4 3@r1:r1c1,r1c9",
     "r1c9", "r1c9,r1c5", "r1c9 is 3"},
    {directHiddenTriple, "Direct hidden triple", 25,
     "1@r1:r1c1,r1c4 2@r1:r1c4,r1c7 3@r1:r1c1,r1c7 4@r1:r1c1,r1c4,r1c9", "r1c9", "r1c9,r1c5",
     "r1c9 is 4"},
    {pointing, "Pointing", 26, "5@b1:r1c1,r1c2", "r1c2", "r1c2,r2c2",
     "r1c4, r1c5, r1c6, r1c7, r1c8 and r1c9 cannot be 5"},
    {claiming, "Claiming", 28, "5@r1:r1c1,r1c2", "r1c2", "r1c2,r1c4",
     "r2c1, r2c2, r2c3, r3c1, r3c2 and r3c3 cannot be 5"},
    {nakedPair, "Naked pair", 30, "r1c1=12 r1c9=12", "r1c9=12", "r1c9=123",
     "r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 and r1c8 cannot be 1 or 2"},
    {xWing, "X-wing", 32, "5@r1:r1c1,r1c5 5@r5:r5c1,r5c5", "r5c5", "r5c5,r5c9",
     "r2c1, r2c5, r3c1, r3c5, r4c1, r4c5, r6c1"},
    {hiddenPair, "Hidden pair", 34, "1@r1:r1c1,r1c4 2@r1:r1c1,r1c4", "2@r1:", "2@r1:r1c9,",
     "r1c1 and r1c4 cannot be 3, 4, 5, 6, 7, 8 or 9"},
    {nakedTriple, "Naked triple", 36, "r1c1=12 r1c4=23 r1c9=13", "=13", "=134",
     "r1c2, r1c3, r1c5, r1c6, r1c7 and r1c8 cannot be 1, 2 or 3"},
    {swordfish, "Swordfish", 38, "5@r1:r1c1,r1c5 5@r5:r5c5,r5c9 5@r9:r9c1,r9c9", "r9c9",
     "r9c9,r9c2", "r2c1, r2c5, r2c9, r3c1"},
    {hiddenTriple, "Hidden triple", 40, "1@r1:r1c1,r1c4 2@r1:r1c4,r1c7 3@r1:r1c1,r1c7",
     "3@r1:", "3@r1:r1c9,", "r1c1, r1c4 and r1c7 cannot be 4, 5, 6, 7, 8 or 9"},
    {twoStrongLinks, "Skyscraper", 40, "5@c1:r1c1,r9c1 5@c5:r2c5,r9c5", "r9c5", "r9c5,r5c5",
     "r1c4, r1c6, r2c2 and r2c3 cannot be 5"},
    {twoStrongLinks, "Two-string kite", 41, "5@r1:r1c2,r1c9 5@c1:r2c1,r9c1", "r9c1", "r9c1,r5c1",
     "r9c9 cannot be 5"},
    {twoStrongLinks, "Turbot fish", 42, "5@b1:r1c1,r2c2 5@r9:r9c2,r9c9", "r9c9", "r9c9,r9c5",
     "r1c9 cannot be 5"},
    {twoStrongLinks, "Two grouped strong links", 43, "5@b1:r1c1,r1c3,r2c2,r3c2 5@r9:r9c2,r9c9",
     "r3c2", "r3c2,r3c3", "r1c9 cannot be 5"},
    {xyWing, "XY-wing", 42, "r1c1=12 r1c9=13 r9c1=23", "=23", "=234", "r9c9 cannot be 3"},
    {xyzWing, "XYZ-wing", 44, "r1c1=123 r1c9=13 r2c2=23", "=123", "=1234",
     "r1c2 and r1c3 cannot be 3"},
    {uniqueLoop, "Unique rectangle", 45, "r1c1=12 r1c4=12 r2c1=12 r2c4=123", "r1c4=12 r2c1=12",
     "r1c4=12 r2c1=124", "r2c4 cannot be 1 or 2"},
    {uniqueLoop, "Unique rectangle", 45, "r1c1=12 r2c1=12 r1c4=123 r2c4=123", "r2c4=123",
     "r2c4=1234", "r1c5, r1c6, r2c5, r2c6, r3c4"},
    {uniqueLoop, "Unique rectangle", 46, "r1c1=12 r2c1=12 r1c4=123 r2c4=124 r9c4=34", "=34", "=345",
     "r3c4, r4c4, r5c4, r6c4, r7c4 and r8c4 cannot be 3 or 4"},
    {uniqueLoop, "Unique rectangle", 45, "r1c1=12 r2c1=12 1@c4:r1c4,r2c4",
     "1@c4:", "1@c4:r5c4,r9c4,", "r1c4 and r2c4 cannot be 2"},
    {uniqueLoop, "Unique loop", 46,
     "r1c1=12 r2c1=12 r2c4=12 r3c4=12 r3c7=12 r1c7=123 r1c4=56 r3c1=56 r2c7=56", "r2c4=12",
     "r2c4=124", "r1c7 cannot be 1 or 2"},
    {nakedQuad, "Naked quad", 50, "r1c1=12 r1c4=23 r1c7=34 r1c9=14", "=14", "=145",
     "r1c2, r1c3, r1c5, r1c6 and r1c8 cannot be 1, 2, 3 or 4"},
    {jellyfish, "Jellyfish", 52, "5@r1:r1c1,r1c4 5@r4:r4c4,r4c7 5@r7:r7c7,r7c9 5@r9:r9c1,r9c9",
     "r9c9", "r9c9,r9c2", "r2c1, r2c4, r2c7, r2c9"},
    {hiddenQuad, "Hidden quad", 54, "1@r1:r1c1,r1c4 2@r1:r1c4,r1c7 3@r1:r1c7,r1c9 4@r1:r1c1,r1c9",
     "4@r1:", "4@r1:r1c2,", "r1c1, r1c4, r1c7 and r1c9 cannot be 5, 6, 7, 8 or 9"},
    {threeStrongLinks, "Three strong links", 54, "5@r1:r1c1,r1c5 5@r5:r5c5,r5c9 5@r9:r9c9,r9c2",
     "r5c9", "r5c9,r5c3", "r2c2, r3c2, r7c1 and r8c1 cannot be 5"},
    {threeStrongLinks, "Three grouped strong links", 57,
     "5@r1:r1c1,r1c3,r1c5 5@r5:r5c5,r5c9 5@r9:r9c9,r9c2", "r5c9", "r5c9,r5c3",
     "r2c2 and r3c2 cannot be 5"},
    {wxyzWing, "WXYZ-wing", 55, "r1c1=12 r1c4=23 r1c9=34 r9c1=14", "=23", "=235",
     "r9c9 cannot be 4"},
    {vwxyzWing, "VWXYZ-wing", 63, "r1c1=12 r1c4=23 r1c5=35 r1c9=45 r9c1=14", "=23", "=236",
     "r9c9 cannot be 4"},
    {alignedPair, "Aligned pair exclusion", 62, "r1c2=123 r1c9=14 r2c3=24 r3c3=34", "=123", "=1235",
     "r1c1 cannot be 4"},
    {chain, "X-cycle", 65, "5@r1:r1c1,r1c5 5@r5:r5c5,r5c9 5@r9:r9c9,r9c1", "r5c9", "r5c9,r5c3",
     "r2c1, r2c5, r2c9"},
    {chain, "XY-cycle", 66, "r1c1=12 r1c9=23 r9c9=34 r9c1=14", "r1c9=23 r9c9=34",
     "r1c9=23 r9c9=345", "r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 and r1c8 cannot be 2"},
    {chain, "X-chain", 66, "5@r1:r1c2,r1c9 5@c1:r2c1,r9c1", "r9c1", "r9c1,r5c1",
     "r9c9 cannot be 5"},
    {chain, "Mixed cycle", 70, "r1c1=12 1@r5:r5c1,r5c9 2@c9:r1c9,r5c9", "2@c9:", "2@c9:r9c9,",
     "r1c2, r1c3, r1c4, r1c5, r1c6, r1c7 and r1c8 cannot be 2"},
    {chain, "Mixed chain", 71, "r1c1=12 r9c9=12 1@r5:r5c1,r5c9", "1@r5:", "1@r5:r5c5,",
     "r1c9 cannot be 2"},
});

} // namespace

class TechniquesTest : public QObject {
    Q_OBJECT

private slots:
    void appliesToItsPatternButNotToANearMiss_data() {
        QTest::addColumn<int>("row");
        for (int row = 0; row < std::ssize(patterns); ++row) {
            QTest::addRow("%d %s", row, patterns[row].name) << row;
        }
    }

    void appliesToItsPatternButNotToANearMiss() {
        QFETCH(int, row);
        const Pattern& pattern = patterns[row];
        const Found found = bestOf(pattern.find, narrowedBy(pattern.rules));
        QVERIFY(found);
        QCOMPARE(found->technique, pattern.name);
        QCOMPARE(found->rating.tenths(), pattern.tenths);
        QCOMPARE(Explanation::outcomeOf(*found).left(qstrlen(pattern.outcome)), pattern.outcome);

        const Found miss = bestOf(
            pattern.find, narrowedBy(QString(pattern.rules).replace(pattern.tight, pattern.loose)));
        QVERIFY2(!miss, miss ? qPrintable(Explanation::outcomeOf(*miss)) : "");
    }

    void lastCellNeedsEightFilled() {
        Grid grid;
        for (int column = 0; column < 7; ++column) {
            grid.set(Cell::at(0, column), Digit(column + 1));
        }
        QVERIFY(!bestOf(lastCell, CandidateGrid(grid)));
        grid.set(Cell::at(0, 7), Digit(9));
        QCOMPARE(Explanation::outcomeOf(bestOf(lastCell, CandidateGrid(grid)).value()),
                 "r1c9 is 8");
    }

    void aRectangleOverFourBoxesIsNoTrap() {
        QVERIFY(!bestOf(uniqueLoop, narrowedBy("r1c1=12 r1c4=12 r4c1=12 r4c4=123")));
    }

    void aGraveWithASecondWayOutProvesNothing() {
        int misses = 0;
        for (std::uint64_t index = 0; index < 400 && misses == 0; ++index) {
            const Grid clues = *generatePuzzle({Level::Expert, Symmetry::None, 1}, index);
            const LogicalPath path =
                *findLogicalPath(CandidateGrid(clues), Solver().solve(clues)->solution);
            for (const auto& [before, deduction] : path) {
                if (deduction.technique == std::string_view("Bivalue universal grave") &&
                    deduction.rating == Rating(56)) {
                    misses += countNearMisses(
                        before, std::get<reason::Escape>(deduction.reason).ways.front());
                }
            }
        }
        QVERIFY(misses > 0);
    }

private:
    /// Gives the grave back, in turn, each candidate that has nothing to do with its way out.
    static int countNearMisses(const CandidateGrid& grave, Candidate way) {
        const CandidateGrid bare(grave.grid());
        std::vector<Candidate> gone = candidatesIn(bare, CellSet::all(), DigitSet::all());
        std::erase_if(gone, [&](Candidate candidate) { return grave.has(candidate); });
        int misses = 0;
        for (const Candidate back : gone) {
            if (back.digit != way.digit && !sharedUnit(back.cell, way.cell)) {
                CandidateGrid grid = bare;
                for (const Candidate candidate : gone) {
                    if (candidate != back) {
                        grid.remove(candidate);
                    }
                }
                misses += QTest::qVerify(!bestOf(bivalueGrave, grid), "no deduction", "", __FILE__,
                                         __LINE__)
                              ? 1
                              : 0;
            }
        }
        return misses;
    }
};

NINEFOLD_TEST(TechniquesTest)

} // namespace ninefold::test

#include "techniques_test.moc"
