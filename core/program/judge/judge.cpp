#include "core/program/judge/judge.h"

#include "core/program/judge/likely_cause.h"
#include "core/program/judge/recognition.h"
#include "core/program/source/source_facts.h"
#include "core/solver/solver.h"

namespace ninefold {
namespace {

class Judge {
    Q_DECLARE_TR_FUNCTIONS(Judge)

public:
    Judge(Runner& runner, Runner::Options options)
        : runner_(&runner), options_(std::move(options)) {}

    CheckedRun tryOn(const std::vector<Grid>& grids) {
        CheckedRun run = runner_->run(grids, options_);
        // Filling the memory takes long too.
        timeouts_ +=
            run.verdict == JudgeVerdict::Time || run.verdict == JudgeVerdict::Memory ? 1 : 0;
        return run;
    }
    CheckedRun tryOn(const Grid& clues) { return tryOn(std::vector{clues}); }

    /// The smallest run that fails as this one does, and the likely cause.
    std::pair<CheckedRun, QString> explain(CheckedRun run, Skill skill) {
        const Grid clues = run.input;
        const Grid solution = Solver().solve(clues)->solution;
        if (skill == Skill::Nothing && ignoresInput(run)) {
            run.setVerdict(JudgeVerdict::InputIgnored,
                           tr("It prints the same grid whatever it is given."));
        }
        // With fewer blanks, a hard grid would only be less hard.
        if (skill != Skill::GoodOrder || run.verdict != JudgeVerdict::Time) {
            run = shrink(std::move(run), solution);
        }
        const CellSet unfilled = skill == Skill::EveryBox && run.verdict != JudgeVerdict::Time
                                     ? failingAlone(clues, solution)
                                     : CellSet();
        return {run, unfilled.empty() ? LikelyCause::of(run, skill, options_.rules)
                                      : LikelyCause::ofUnfilled(unfilled, solution)};
    }

    /// Grids that it solves one by one, all in one process. A failure is cut down to two if it can
    /// be.
    CheckedRun tryTogether(const std::vector<TestCase>& cases) {
        std::vector<Grid> grids{otherEasyGrid()};
        for (const auto& [skill, clues] : cases) {
            if (skill < Skill::WholePuzzle) {
                grids.push_back(clues);
            }
        }
        CheckedRun run = tryOn(grids);
        if (run.verdict != JudgeVerdict::Accepted) {
            // A full grid would show no steps.
            CheckedRun pair =
                tryOn({otherEasyGrid(), run.input.isFull() ? cases[1].clues : run.input});
            run = pair.verdict == JudgeVerdict::Accepted ? run : pair;
        }
        return run;
    }

    /// Whether it fails, without input.txt, a grid that it has passed.
    bool needsInputFile(const Grid& passed) {
        Runner::Options options = options_;
        options.hasInputFile = false;
        const Program& program = runner_->program();
        return (program.language == nullptr || hasString(program.tokens(), "input")) &&
               !runner_->run({passed}, options).isAnswerRight;
    }

private:
    bool ignoresInput(const CheckedRun& run) {
        const auto grid = gridPrintedIn(run.result.output, run.input);
        return grid && !grid->isEmpty() && !hasConflict(*grid) && !run.input.isPartOf(*grid) &&
               gridPrintedIn(tryOn(otherEasyGrid()).result.output, run.input) == grid;
    }

    /// Fills blanks from a solution while the failure stays the same: half of them at a time, then
    /// a quarter, and at last one by one until none can go.
    CheckedRun shrink(CheckedRun failure, const Grid& solution) {
        for (int share = std::max(blanksIn(failure.input) / 2, 1);
             share > 0 && !hasTimedOutTooOften();) {
            const int before = blanksIn(failure.input);
            fillShares(failure, solution, share);
            share = share == 1 && blanksIn(failure.input) < before ? 1 : share / 2;
        }
        return failure;
    }

    /// The blanks that it cannot fill even when each is the only one.
    CellSet failingAlone(const Grid& clues, const Grid& solution) {
        CellSet failing;
        for (const Cell cell : allCells) {
            Grid alone = solution;
            alone.set(cell, std::nullopt);
            if (!clues[cell] && !hasTimedOutTooOften() &&
                tryOn(alone).verdict != JudgeVerdict::Accepted) {
                failing.insert(cell);
            }
        }
        return failing;
    }

    static int blanksIn(const Grid& grid) { return cellCount - grid.filledCount(); }

    // A run that hangs costs the whole time limit.
    bool hasTimedOutTooOften() const { return timeouts_ >= 3; }

    void fillShares(CheckedRun& failure, const Grid& solution, int share) {
        for (const auto* next = allCells.begin();
             next != allCells.end() && !hasTimedOutTooOften();) {
            Grid smaller = failure.input;
            for (int filled = 0; filled < share && next != allCells.end(); ++next) {
                filled += smaller[*next] ? 0 : 1;
                smaller.set(*next, solution[*next]);
            }
            if (smaller == failure.input || smaller.isFull()) {
                continue;
            }
            if (CheckedRun run = tryOn(smaller); run.verdict == failure.verdict) {
                failure = std::move(run);
            }
        }
    }

    Runner* runner_;
    Runner::Options options_;
    int timeouts_ = 0;
};

std::vector<TestCase> casesFor(const Rules& rules, bool withHard) {
    std::vector<TestCase> cases = testCases(withHard);
    std::erase_if(cases, [&](const TestCase& each) {
        return rules.solutions == Rules::Solutions::OnlyOne &&
               Solver().check(each.clues) != Verdict::Unique;
    });
    return cases;
}

} // namespace

Judgement judge(Runner& runner, const JudgeOptions& options,
                const std::function<void(int, int)>& progress) {
    Judgement result{options.rules ? *options.rules : recogniseRules(runner)};
    const Rules& rules = result.rules;
    result.limits = rules.limitsFor(runner.program().language);
    result.limits.time = options.timeLimit.value_or(result.limits.time);
    if (rules.delivery == Rules::Delivery::Literal) {
        result.notes << Judge::tr(
            "It was tested with other grids written into a copy of its source. An online judge "
            "would refuse it as it stands, because it reads no input.");
    }
    if (!runner.program().isUtf8()) {
        result.notes << runner.program().encodingAdvice();
    }

    Judge judge(runner, {rules, result.limits, options.names});
    const std::vector<TestCase> cases = casesFor(rules, options.withHard);
    result.total = static_cast<int>(cases.size());
    for (const auto& [skill, clues] : cases) {
        progress(result.passed, result.total);
        const CheckedRun run = judge.tryOn(clues);
        if (run.verdict != JudgeVerdict::Accepted) {
            std::tie(result.failure, result.cause) = judge.explain(run, skill);
            return result;
        }
        if (result.passed == 0 && rules.delivery < Rules::Delivery::Call &&
            judge.needsInputFile(clues)) {
            result.notes << Judge::tr("It reads its grid from input.txt. Ninefold makes that file, "
                                      "but a real judge has none: read standard input instead.");
        }
        result.slowest = std::max(result.slowest, run.result.processorTime);
        ++result.passed;
    }
    if (rules.takesSeveral()) {
        if (const CheckedRun run = judge.tryTogether(cases);
            run.verdict != JudgeVerdict::Accepted) {
            result.failure = run;
            result.cause = LikelyCause::of(run, Skill::Backtrack, rules);
        }
    }
    return result;
}

} // namespace ninefold
