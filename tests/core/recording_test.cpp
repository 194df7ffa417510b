#include "core/board/conflicts.h"
#include "core/program/judge/test_cases.h"
#include "core/program/record/mistake.h"
#include "core/program/record/recorder.h"
#include "core/program/run/board_line.h"
#include "core/search/search.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/test_main.h"

#include <numeric>

namespace ninefold::test {
namespace {

/// A correct solver with its own order of cells and digits, which prints its board at each call.
struct OrderedSolver {
    std::vector<int> cells;
    std::string digits = "123456789";
    /// It fills forced cells before it calls itself.
    bool propagates = false;
    QByteArray printed{};
    int calls = 0;

    std::string optionsAt(const std::string& board, int cell) const {
        std::string options = digits;
        std::erase_if(options, [&](char digit) {
            return findBlocker(gridOf(board), Cell(cell), Digit(digit - '0')).has_value();
        });
        return options;
    }

    bool solve(const std::string& board) {
        printed += board.c_str() + QByteArray("\n");
        ++calls;
        const auto next = std::ranges::find_if(cells, [&](int cell) { return board[cell] == '.'; });
        return next == cells.end() || std::ranges::any_of(optionsAt(board, *next), [&](char digit) {
                   std::string child = board;
                   child[*next] = digit;
                   for (const int cell : propagates ? cells : std::vector<int>()) {
                       if (child[cell] == '.' && optionsAt(child, cell).size() == 1) {
                           child[cell] = optionsAt(child, cell).front();
                       }
                   }
                   return solve(child);
               });
    }
};

std::vector<int> cellsBy(int (*place)(int)) {
    std::vector<int> cells(cellCount);
    std::iota(cells.begin(), cells.end(), 0);
    std::ranges::transform(cells, cells.begin(), place);
    return cells;
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

    static Recording recordingOf(const Grid& clues, const QByteArray& printed) {
        Recorder recorder(clues, 100'000);
        recorder.feed(printed);
        return std::move(recorder).finish(true);
    }

    /// Each string is the start of a board that is otherwise empty.
    static QByteArray boards(std::initializer_list<const char*> starts) {
        QByteArray text;
        for (const char* start : starts) {
            text += QByteArray(start).leftJustified(cellCount, '0') + '\n';
        }
        return text;
    }

    static QString inWords(const Recording& recording) {
        QStringList words;
        for (const RecordedStep& step : recording.steps) {
            if (step.kind < StepKind::Solved) {
                words << QString("%1%2=%3")
                             .arg(step.kind == StepKind::Undo ? '-' : '+')
                             .arg(step.cell.index())
                             .arg(step.digit.value());
            }
        }
        return words.join(u' ');
    }

private slots:
    void undosComeLatestFirstAndThenPlacements() {
        QCOMPARE(inWords(recordingOf({}, boards({"", "003", "103", "123", "4005"}))),
                 "+2=3 +0=1 +1=2 -1=2 -0=1 -2=3 +0=4 +3=5");
    }

    void aBoardIsAnyLineOf81Cells() {
        const QByteArray rest = QByteArray(", 0").repeated(80);
        for (const QByteArray& line :
             {"[[7" + rest + "]]", "board: 7" + rest + '\r', "7" + QByteArray(80, '.'),
              "['7'" + QByteArray(", '.'").repeated(80) + ']',
              "7" + QByteArray(" 0").repeated(80)}) {
            QCOMPARE(inWords(recordingOf({}, "a remark\n" + line + '\n')), "+0=7");
        }
        for (const QByteArray& line : {"7" + rest + ", 0", rest, "-1" + rest, "7 and" + rest}) {
            QVERIFY2(!boardIn(line), line);
        }
    }

    void textMayComeInAnyPieces() {
        const QByteArray text = QByteArray(9000, '1') + '\n' + boards({"1", "12", "3"});
        Recorder recorder({}, 100);
        for (const char byte : text) {
            recorder.feed(QByteArray(1, byte));
        }
        QCOMPARE(inWords(std::move(recorder).finish(true)), "+0=1 +1=2 -1=2 -0=1 +0=3");
    }

    void aRecordingIsCutOnlyPastItsLimit() {
        Recorder recorder({}, 2);
        recorder.feed(boards({"1", "12"}));
        QVERIFY(!recorder.isCut());
        recorder.feed(boards({"123", "123"}));
        QVERIFY(recorder.isCut());
        const Recording recording = std::move(recorder).finish(true);
        QCOMPARE(inWords(recording), "+0=1 +1=2");
        QCOMPARE(recording.steps.back().kind, StepKind::Stopped);
    }

    void aReplayFollowsAnyBoardsWhatever() {
        Random random(7);
        Grid board = puzzleA();
        Recorder recorder(board, 100'000);
        std::map<StepCount, Grid> seen;
        for (int i = 0; i < 3000; ++i) {
            for (int changes = random.below(4); changes > 0; --changes) {
                const int digit = random.below(i % 1000 < 500 ? 10 : 30);
                board.set(Cell(random.below(cellCount)),
                          digit < 9 ? std::optional(Digit(digit + 1)) : std::nullopt);
            }
            recorder.feed(board.toLine() + '\n');
            seen[static_cast<StepCount>(recorder.stepCount())] = board;
        }
        Search search =
            Search::replay(std::make_shared<Recording>(std::move(recorder).finish(true)));
        for (const auto& [step, expected] : seen) {
            search.advance(step - search.stepNumber());
            QVERIFY(search.position() == Position(expected));
            QCOMPARE(search.fullDepth() - search.depth(), cellCount - expected.filledCount());
            for (int level = 0; level < search.depth(); ++level) {
                QCOMPARE(expected[search.call(level).cell], search.call(level).digit);
            }
        }
    }

    void aDigitLeftBehindStartsANewNode() {
        Search search = Search::replay(
            std::make_shared<Recording>(recordingOf({}, boards({"1", "12", "123", "423"}))));
        search.advance(3);
        QCOMPARE(search.advance(1).shallowest, 0);
        QVERIFY(search.depth() == 2 && search.call(0).placedAt == 4 &&
                search.call(0).cell == Cell(1));
    }

    void noOrderOfCellsOrDigitsIsAMistake() {
        Random random(8);
        int undos = 0;
        for (int i = 0; i < 120; ++i) {
            const Grid clues = i % 4 == 0 ? random.mutated(48) : random.solvable(44);
            OrderedSolver solver{.cells = cellsBy([](int n) { return n; }),
                                 .propagates = i % 2 == 1};
            for (int n = 0; n < cellCount; ++n) {
                std::swap(solver.cells[n], solver.cells[random.below(n + 1)]);
                std::swap(solver.digits[n % 9], solver.digits[random.below(9)]);
            }
            const bool isSolved = solver.solve(clues.toLine());
            const Recording recording = recordingOf(clues, solver.printed);
            QVERIFY2(!findFirstMistake(recording), clues.toLine().c_str());
            QCOMPARE(recording.steps.back().kind == StepKind::Solved, isSolved);
            undos += inWords(recording).contains(u'-') ? 1 : 0;
        }
        QVERIFY(undos > 60);
    }

    void eachRuleIsEnforcedAtItsStep() {
        using enum Mistake::Kind;
        const auto firstOf = [](const Grid& clues, const QByteArray& printed) {
            return findFirstMistake(recordingOf(clues, printed)).value();
        };
        QVERIFY(firstOf({}, boards({"1", "12", "121"})) ==
                Mistake({Clash, 3, Cell(2), Digit(1), Cell(0)}));
        QVERIFY(firstOf({}, boards({"1", "12", "13"})) ==
                Mistake({GaveUp, 3, Cell(1), Digit(2), Cell(2), Digit(3), 2}));
        QVERIFY(firstOf({}, boards({"1"})) ==
                Mistake({EndedEarly, 2, {}, {}, Cell(1), Digit(2), 1}));

        const auto from = [](std::initializer_list<const char*> starts) {
            QByteArray text;
            for (const QByteArray start : starts) {
                text += start + puzzleA().toLine().substr(start.size()).c_str() + '\n';
            }
            return text;
        };
        QVERIFY(firstOf(puzzleA(), from({"531", "521"})) ==
                Mistake({ClueChanged, 2, Cell(1), Digit(3)}));
        QVERIFY(firstOf(puzzleA(), from({"531", "5312", "5342"})) ==
                Mistake({LeftBehind, 3, Cell(2), Digit(1), Cell(3)}));
        QCOMPARE(firstOf(puzzleA(), (solutionA().toLine() + '\n').c_str() + from({""})).kind,
                 UndidSolution);
    }

    void theTestCasesAreQuickInEveryUsualOrder() {
        const std::array orders{
            cellsBy([](int n) { return n; }), cellsBy([](int n) { return 80 - n; }),
            cellsBy([](int n) { return n % 9 * 9 + n / 9; }),
            cellsBy([](int n) { return cellsOf(Unit(UnitKind::Box, n / 9))[n % 9].index(); })};
        for (const auto& [skill, clues] : testCases(false)) {
            for (const std::vector<int>& cells : orders) {
                for (const char* digits : {"123456789", "987654321"}) {
                    OrderedSolver solver{cells, digits};
                    QVERIFY(solver.solve(clues.toLine()) && solver.calls < 1600);
                }
            }
            QVERIFY(skill == Skill::WholePuzzle || clues.filledCount() >= cellCount - 10);
        }
        for (const auto& [skill, clues] : testCases(true)) {
            QCOMPARE(reference::trace(clues.toLine(), {.cells = "fewest"}, 1000).back().kind,
                     "solved");
        }
    }
};

NINEFOLD_TEST(RecordingTest)

} // namespace ninefold::test

#include "recording_test.moc"
