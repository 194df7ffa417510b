#pragma once

#include "core/program/record/recorded_run.h"

namespace ninefold {

/// Where a failing program goes wrong, and why.
struct FaultReport {
    static constexpr std::size_t mostLines = 3;

    /// Counted from 1, the likeliest first.
    std::vector<int> lines{};
    QString text{};
    /// The moment to show: the board after this step, a cell on it, and the program's variables.
    StepCount step = 0;
    std::optional<Cell> cell{};
    std::optional<Variables> variables{};
    /// The text gives the cause, and not only what went wrong.
    bool namesCause = false;

    /// Leaves out 0, repeats, and any beyond the limit.
    void addLines(const std::vector<int>& more) {
        for (const int line : more) {
            if (line > 0 && lines.size() < mostLines && std::ranges::count(lines, line) == 0) {
                lines.push_back(line);
            }
        }
    }
};

/// An error that stopped the program, or that a sanitizer found in it.
struct RuntimeError {
    int line = 0;
    QString message{};
};

/// Explains a failure by the recording of the same run. The lines rest on the usual shapes of a
/// backtracking solver, so they are leads, not proof.
FaultReport findFault(const CheckedRun& failure, const RecordedRun& recorded,
                      const RuntimeError& error, CellNames names);

} // namespace ninefold
