#include "core/board/conflicts.h"
#include "core/board/puzzle.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

#include <set>

namespace ninefold::test {

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void cellsKnowTheirNameAndUnits() {
        const Cell cell = Cell::at(3, 7);
        QCOMPARE(cell.name(), "r4c8");
        QCOMPARE(cell.box(), 5);
        QCOMPARE(sharedUnit(cell, Cell::at(3, 8)), Unit(UnitKind::Row, 3));
        QCOMPARE(sharedUnit(cell, Cell::at(5, 6)), Unit(UnitKind::Box, 5));
        QVERIFY(!sharedUnit(cell, Cell::at(0, 0)));
    }

    void aLineTakesOnlyDigitsAndDots() {
        for (int byte = 0; byte < 256; ++byte) {
            const std::string line = std::string(80, '.') + static_cast<char>(byte);
            QCOMPARE(Grid::fromLine(line).has_value(), byte == '.' || (byte >= '0' && byte <= '9'));
        }
        QVERIFY(!Grid::fromLine(std::string(80, '.')));
        QVERIFY(!Grid::fromLine(std::string(82, '.')));
    }

    void conflictsCoverExactlyTheClashingCells() {
        Random random(1);
        for (int i = 0; i < 2000; ++i) {
            const Grid grid = random.scattered(i % 40);
            std::set<int> found;
            for (const Conflict& conflict : findConflicts(grid)) {
                for (const Cell cell : conflict.cells) {
                    QVERIFY(grid[cell] == conflict.digit && conflict.unit.contains(cell));
                    found.insert(cell.index());
                }
            }
            QCOMPARE(std::vector(found.begin(), found.end()),
                     reference::clashingCells(grid.toLine()));
            QCOMPARE(hasConflict(grid), !found.empty());
        }
    }

    void aPairInOneRowAndBoxIsOneConflict() {
        const auto conflicts = findConflicts(gridOf("55" + std::string(79, '.')));
        QCOMPARE(conflicts.size(), 1U);
        QCOMPARE(conflicts.front().unit, Unit(UnitKind::Row, 0));
    }

    void changingAClueDropsARevealedSolution() {
        Puzzle puzzle{puzzleA()};
        puzzle.reveal(solutionA());
        puzzle.setClue(Cell(0), Digit(5));
        QCOMPARE(puzzle.digits(), solutionA());
        puzzle.setClue(Cell(0), std::nullopt);
        QVERIFY(!puzzle.hasWork());
    }

    void changingAClueKeepsAPersonsOtherEntries() {
        Puzzle puzzle{puzzleA()};
        puzzle.entries.set(Cell(2), Digit(4));
        puzzle.entries.set(Cell(3), Digit(6));
        puzzle.setClue(Cell(2), Digit(1));
        QVERIFY(!puzzle.entries[Cell(2)]);
        QCOMPARE(puzzle.entries[Cell(3)], Digit(6));
    }
};

NINEFOLD_TEST(BoardTest)

} // namespace ninefold::test

#include "board_test.moc"
