#pragma once

#include "core/program/judge/runner.h"

namespace ninefold {

/// The rules and limits that a program is judged under.
struct JudgeOptions {
    /// With none, they are recognised.
    std::optional<Rules> rules{};
    /// For each grid. With none, it is that of the rules.
    std::optional<std::chrono::milliseconds> timeLimit{};
    bool withHard = false;
    CellNames names{};
};

/// The result of judging a program on all test cases.
struct Judgement {
    Rules rules = allRules.front();
    Limits limits{};
    int passed = 0;
    int total = 0;
    /// The processor time of the slowest grid that passed.
    std::chrono::microseconds slowest{};
    /// The run on the smallest grid that was found to fail; nothing if the program is accepted.
    std::optional<CheckedRun> failure{};
    /// For a failure, its likely cause as far as the grids tell.
    QString cause{};
    /// What a real judge would say besides, whatever the verdict.
    QStringList notes{};

    JudgeVerdict verdict() const { return failure ? failure->verdict : JudgeVerdict::Accepted; }
};

/// Runs a program on the test cases, on this thread. `progress` is told how many have passed, and
/// the total. Throws CannotRun, also when it is stopped.
Judgement judge(
    Runner& runner, const JudgeOptions& options,
    const std::function<void(int, int)>& progress = [](int, int) {});

} // namespace ninefold
