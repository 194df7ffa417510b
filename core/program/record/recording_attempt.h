#pragma once

#include "core/program/record/record_reader.h"
#include "core/program/record/recorded_run.h"

namespace ninefold {

/// One run of a program, with the steps that its hooks reported and those that it printed itself.
struct RecordingAttempt {
    static constexpr std::chrono::seconds stallLimit{10};

    /// Runs an instrumented copy; or the program itself, if there can be none. Throws CannotRun.
    static RecordingAttempt make(Runner& runner, const Grid& clues, const RecordOptions& options,
                                 const std::function<void(StepCount)>& progress);

    /// The hooks know more, so printed boards count only if those saw no step.
    bool followsHooks() {
        return (reader.hasBoard() || wroteNothing) &&
               (reader.recorder().stepCount() > 0 || !printed.hasPrintedBoards());
    }
    Recorder& recorder() { return followsHooks() ? reader.recorder() : printed; }

    RecordReader reader;
    Recorder printed;
    /// How to run the untouched program on the same input.
    std::vector<Grid> grids;
    Runner::Options plainOptions;
    QString sourceName;
    bool isInstrumented;
    CheckedRun run{};
    /// It ran on for a long time without a step.
    bool hasStalled = false;
    /// The statement that writes its board on other grids never ran.
    bool wroteNothing = false;
};

} // namespace ninefold
