#include "core/program/listings/listing.h"
#include "tests/support/grids.h"
#include "tests/support/test_main.h"

#include <ranges>

namespace ninefold::test {
namespace {

/// A recursive solver in reading order that notes each line as it passes it.
struct LineTracer {
    std::string strategy;
    Position position;
    std::vector<LineEvent> lines{{LineKind::Begin}};

    bool starvesAPeer(Cell cell) const {
        return std::ranges::any_of(allCells, [&](Cell peer) {
            return sharedUnit(cell, peer) && !position.grid()[peer] &&
                   position.fitting(peer).empty();
        });
    }

    bool tryDigit(int level, Cell cell, Digit digit) {
        const auto note = [&](LineKind event) { lines.push_back({event, level, cell, digit}); };
        position.place(cell, digit);
        note(LineKind::Place);
        if (strategy == "forward" && starvesAPeer(cell)) {
            note(LineKind::Refuse);
        } else {
            note(LineKind::Call);
            const bool isSolved = solve(level + 1);
            note(isSolved ? LineKind::PassUp : LineKind::Resume);
            if (isSolved) {
                return true;
            }
        }
        position.erase(cell, digit);
        note(LineKind::Erase);
        return false;
    }

    bool solve(int level) {
        lines.push_back({LineKind::Enter, level});
        if (position.grid().isFull()) {
            lines.push_back({LineKind::Succeed, level});
            return true;
        }
        const Cell cell(static_cast<int>(position.grid().toLine().find('.')));
        lines.push_back({LineKind::Choose, level, cell});
        const bool triesAll = strategy == "textbook";
        const DigitSet fitting = position.fitting(cell);
        for (const Digit digit : triesAll ? DigitSet::all() : fitting) {
            lines.push_back({LineKind::NextDigit, level, cell, digit});
            if (triesAll) {
                lines.push_back({fitting.contains(digit) ? LineKind::Fits : LineKind::Reject, level,
                                 cell, digit});
            }
            if (fitting.contains(digit) && tryDigit(level, cell, digit)) {
                return true;
            }
        }
        lines.push_back({LineKind::LoopEnds, level, cell});
        lines.push_back({LineKind::Fail, level, level > 0 ? std::optional(cell) : std::nullopt});
        return false;
    }
};

} // namespace

class LineEventTest : public QObject {
    Q_OBJECT

    static std::vector<LineEvent> allMoments(Search search) {
        std::vector<LineEvent> all = lineEventsOf(search);
        while (!search.isFinished()) {
            search.advance(1);
            std::ranges::copy(lineEventsOf(search), std::back_inserter(all));
        }
        return all;
    }

private slots:
    void momentsAreTheLinesThatARecursiveSolverPasses() {
        Random random(5);
        for (const Grid& clues : {puzzleA(), mistypedA(), solutionA(), Grid(), random.mutated(40),
                                  random.mutated(40)}) {
            for (const char* strategy : {"textbook", "candidates", "forward"}) {
                LineTracer tracer{strategy, Position(clues)};
                tracer.solve(0);
                QVERIFY2(allMoments(*Search::start(clues, *strategyNamed(strategy))) ==
                             tracer.lines,
                         (tracer.strategy + ' ' + clues.toLine()).c_str());
            }
        }
    }

    void onlyTheTextbookLoopsOverAllNineDigits() {
        for (const Strategy& strategy : allStrategies()) {
            QCOMPARE(Listing::pseudocode(strategy).text().contains("1..9"), strategy.rejects);
        }
    }

    void everyListingHasALineForEveryEvent() {
        const std::map<LineKind, QString> words{
            {LineKind::Call, "solve("},   {LineKind::Resume, "solve("},
            {LineKind::LoopEnds, "for "}, {LineKind::Fail, "return f"},
            {LineKind::PassUp, "return"}, {LineKind::Place, "digit"}};
        int programs = 0;
        for (const Strategy& strategy : allStrategies()) {
            std::vector listings{Listing::pseudocode(strategy)};
            for (const Language& language : listedLanguages) {
                if (const auto program = Listing::program(strategy, language)) {
                    listings.push_back(*program);
                    ++programs;
                }
            }
            const Search start = *Search::start(puzzleA(), strategy);
            // One of each kind, from a run that succeeds and from one that fails.
            std::map<std::pair<LineKind, bool>, LineEvent> kinds;
            for (const Search& run : {start, *Search::start(mistypedA(), strategy)}) {
                for (const LineEvent& lineEvent : allMoments(run)) {
                    kinds[{lineEvent.event, lineEvent.cell.has_value()}] = lineEvent;
                }
            }
            for (const LineEvent& lineEvent : kinds | std::views::values) {
                for (const Listing& listing : listings) {
                    const QString line = listing.lines().value(listing.lineAt(start, lineEvent));
                    const auto word = words.find(lineEvent.event);
                    QVERIFY2(word == words.end() ? !line.isEmpty()
                                                 : line.toLower().contains(word->second),
                             qPrintable(line));
                }
            }
        }
        QCOMPARE(programs, 17);
    }
};

NINEFOLD_TEST(LineEventTest)

} // namespace ninefold::test

#include "line_event_test.moc"
