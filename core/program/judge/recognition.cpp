#include "core/program/judge/recognition.h"

#include "core/program/judge/test_cases.h"
#include "core/program/source/grid_literal.h"
#include "core/program/source/source_facts.h"

namespace ninefold {
namespace {

/// Those that the source allows, the likeliest first.
std::vector<Rules> candidatesFor(const Program& program) {
    using enum Rules::Delivery;
    const SourceTokens tokens = program.tokens();
    const bool reads = readsInput(tokens);
    const bool hasDots = tokens.has(R"('.' ".")");
    std::vector<Rules> candidates;
    for (const Rules& rules : allRules) {
        const bool isRepeat = std::ranges::any_of(candidates, [&](const Rules& other) {
            return other.delivery == rules.delivery && other.layout == rules.layout;
        });
        if (!isRepeat && (rules.delivery != Call || tokens.has("solveSudoku")) &&
            (rules.delivery != Literal || (!reads && withGridLiteral(tokens, {})))) {
            candidates.push_back(rules);
        }
    }
    std::ranges::stable_sort(candidates, {}, [&](const Rules& rules) {
        if (rules.delivery == Call) {
            return (hasDots ? 0 : 2) + (reads ? 4 : 0);
        }
        return rules.delivery == Literal ? 1 : 3;
    });
    return candidates;
}

int scoreOf(const CheckedRun& run) {
    if (run.isAnswerRight) {
        return 3;
    }
    const auto grid = run.answer ? run.answer : gridPrintedIn(run.result.output, run.input);
    if (!grid || !run.input.isPartOf(*grid)) {
        return 0;
    }
    return run.answer ? 2 : 1;
}

} // namespace

Rules recogniseRules(Runner& runner) {
    const std::vector<TestCase> cases = testCases(false);
    std::optional<std::pair<int, Rules>> best;
    std::optional<CannotRun> firstFailure;
    for (const Rules& rules : candidatesFor(runner.program())) {
        // A program may well hang on input that is not its own.
        Runner::Options options{rules, rules.limitsFor(nullptr)};
        options.limits.time = std::chrono::seconds(1);
        try {
            const CheckedRun oneBlank = runner.run({cases[1].clues}, options);
            if (oneBlank.isAnswerRight) {
                return rules;
            }
            // A bug in the search may not show on a full grid.
            const int score = scoreOf(oneBlank) + scoreOf(runner.run({cases[0].clues}, options));
            if (!best || score > best->first) {
                best = {score, rules};
            }
        } catch (const CannotRun& failure) {
            firstFailure = firstFailure.value_or(failure);
            if (runner.stop().stop_requested()) {
                throw;
            }
        }
    }
    if (!best) {
        throw CannotRun(*firstFailure);
    }
    return best->second;
}

} // namespace ninefold
