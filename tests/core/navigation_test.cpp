#include "core/search/navigation.h"
#include "core/search/node_lookup.h"
#include "core/solver/plain_solver.h"
#include "tests/support/grids.h"
#include "tests/support/reference.h"
#include "tests/support/switches.h"
#include "tests/support/test_main.h"

namespace ninefold::test {

/// A run, known both to a small timeline and as the reference's full trace.
class TracedRun {
public:
    TracedRun(const Grid& clues, const Strategy& strategy)
        : steps_(reference::trace(clues.toLine(), switchesOf(strategy))),
          timeline_(*Search::start(clues, strategy), 16 * sizeof(Search)) {}

    StepCount last() const { return std::ssize(steps_); }
    const reference::TracedStep& operator[](StepCount step) const { return steps_[step - 1]; }
    Timeline& timeline() { return timeline_; }
    Search at(StepCount step) {
        return Seek(timeline_, reachStep(step), timeline_.frontier()).complete();
    }

    /// -1 if no step meets the goal.
    StepCount find(const std::optional<Goal>& goal, const Search& from) {
        if (!goal) {
            return -1;
        }
        Seek seek(timeline_, *goal, from);
        const StepCount step = seek.complete().stepNumber();
        return seek.metGoal() ? step : -1;
    }

    template <typename Test>
    StepCount scan(StepCount from, int direction, Test test) const {
        for (StepCount step = from + direction; step >= 1 && step <= last(); step += direction) {
            if (test(step)) {
                return step;
            }
        }
        return -1;
    }

    bool isDeadEnd(StepCount step) const {
        const auto isMove = [this](StepCount earlier) { return (*this)[earlier].kind != "reject"; };
        return (*this)[step].kind == "undo" && (*this)[scan(step, -1, isMove)].kind == "place";
    }

    StepCount firstShallowerThan(int depth, StepCount from) const {
        return scan(from, 1, [&](StepCount step) { return (*this)[step].depth < depth; });
    }

private:
    std::vector<reference::TracedStep> steps_;
    Timeline timeline_;
};

class NavigationTest : public QObject {
    Q_OBJECT

    template <typename Check>
    static void forEachRun(Check check) {
        Random random(10);
        for (const Grid& clues : {puzzleA(), mistypedA(), solutionA(), Grid(), random.solvable(27),
                                  random.solvable(30), random.mutated(31)}) {
            for (const Preset& preset : presets()) {
                const Strategy& strategy = preset.strategy;
                TracedRun run(clues, strategy);
                check(run, random);
            }
        }
    }

    template <typename Check>
    static void fromManySteps(Check check) {
        forEachRun([&](TracedRun& run, Random& random) {
            for (int i = 0; i < 25; ++i) {
                check(run, i < 2 ? i * (run.last() - 1) + 1 : random.below(run.last()) + 1, random);
            }
        });
    }

private slots:
    void deadEndsAreWhereAScanFindsThem() {
        fromManySteps([](TracedRun& run, StepCount step, Random&) {
            const auto isDeadEnd = [&](StepCount other) { return run.isDeadEnd(other); };
            const Search from = run.at(step);
            const StepCount next = run.find(reachNextDeadEnd(from), from);
            QCOMPARE(next, run.scan(step, 1, isDeadEnd));
            QCOMPARE(run.find(reachPreviousDeadEnd(from), from), run.scan(step, -1, isDeadEnd));
            if (next > 0) {
                QCOMPARE(run.find(reachPreviousDeadEnd(run.at(next)), from),
                         run.scan(next, -1, isDeadEnd));
            }
        });
    }

    void steppingOutLandsWhereTheCallReturns() {
        fromManySteps([](TracedRun& run, StepCount step, Random&) {
            const int callers = run[step].depth - (run[step].kind == "place" ? 1 : 0);
            QCOMPARE(run.find(reachReturn(run.at(step)), run.at(step)),
                     run.firstShallowerThan(callers, step));
        });
    }

    void breakpointsStopARunInBothDirections() {
        fromManySteps([](TracedRun& run, StepCount step, Random& random) {
            const std::vector<Cell> cells{random.cell(), Cell(run[step].cell)};
            const StepCount count = random.below(3000) + 1;
            const Search from = run.at(step);
            for (const int direction : {1, -1}) {
                const StepCount expected = run.scan(step, direction, [&](StepCount other) {
                    const bool hit = run[other].kind == "place" &&
                                     std::ranges::count(cells, Cell(run[other].cell)) > 0;
                    return hit || other == step + direction * count;
                });
                QCOMPARE(run.find(reachStepOrBreakpoint(from, direction * count, cells), from),
                         direction < 0 ? std::max<StepCount>(expected, 0) : expected);
            }
        });
    }

    void theFirstWrongGuessIsTheFirstPlacementNotInTheSolutionFound() {
        forEachRun([](TracedRun& run, Random&) {
            const Goal goal = reachFirstWrongGuess(
                [](const Grid& grid) { return plain::countSolutions(grid, 1) == 1U; });
            const StepCount found = run.find(goal, run.at(0));
            // After an exhausted search the board has only the clues, so every placement is wrong.
            const Grid end = run.at(endOfRun).position().grid();
            QCOMPARE(found, run.scan(0, 1, [&](StepCount step) {
                return run[step].kind == "place" &&
                       end[Cell(run[step].cell)] != Digit(run[step].digit);
            }));
        });
    }

    void aNodeSummaryMatchesAPlainScan() {
        fromManySteps([](TracedRun& run, StepCount step, Random& random) {
            run.timeline().extend(endOfRun);
            const int level = random.below(run[step].depth + 1);
            NodeLookup inquiry(run.timeline(), {step, level});
            while (!inquiry.proceed()) {
            }
            QCOMPARE(inquiry.summary().has_value(), level < run[step].depth);
            if (!inquiry.summary()) {
                return;
            }
            const StepCount placed = run.scan(step + 1, -1, [&](StepCount other) {
                return run[other].kind == "place" && run[other].depth == level + 1;
            });
            const StepCount undone = run.firstShallowerThan(level + 1, step);
            NodeSummary expected{Cell(run[placed].cell), Digit(run[placed].digit), placed,
                                 run.last() - placed + 1, NodeOutcome::InSolution};
            if (undone > 0) {
                expected.cost = undone - placed + 1;
                expected.outcome =
                    run.isDeadEnd(undone) ? NodeOutcome::DeadEnd : NodeOutcome::Undone;
            }
            QVERIFY(inquiry.summary() == expected);
        });
    }

    void askingAboutAnOpenNodeExploresNothing() {
        Timeline timeline(*Search::start(endlessGrid(), strategies::textbook()));
        timeline.extend(5000);
        NodeLookup inquiry(timeline, {100, 0});
        while (!inquiry.proceed()) {
        }
        QCOMPARE(inquiry.summary()->outcome, NodeOutcome::Open);
        QCOMPARE(timeline.frontier().stepNumber(), 5000);
    }
};

NINEFOLD_TEST(NavigationTest)

} // namespace ninefold::test

#include "navigation_test.moc"
