#pragma once

#include "core/program/judge/runner.h"
#include "core/program/listings/listing.h"
#include "core/program/record/mistake.h"
#include "core/program/record/trace.h"

namespace ninefold {

/// How a program is run while its steps are recorded.
struct RecordOptions {
    Rules rules = allRules.front();
    /// Of the processor.
    std::chrono::milliseconds timeLimit = std::chrono::minutes(1);
    /// Grids for the same process to solve first.
    std::vector<Grid> earlier{};
    /// Without it, only the steps are recorded, and are not compared with an untouched run.
    bool withTrace = true;
};

/// A user's program, recorded on one puzzle.
struct RecordedRun {
    Q_DECLARE_TR_FUNCTIONS(RecordedRun)

public:
    /// Builds and runs the program, on this thread. Stopping it keeps the steps so far, of which
    /// `progress` is told the number. The clues must not clash. Throws CannotRun.
    static RecordedRun record(
        Runner& runner, const Grid& clues, const RecordOptions& options,
        const std::function<void(StepCount)>& progress = [](auto) {});

    /// What the first mistake is, or that there is none. There must be a recording.
    QString describeMistake(CellNames names) const;
    /// Where to look for its cause. There must be one.
    QString adviceOnMistake() const;
    /// As they were just before a step; null if they are not known.
    const Variables* variablesAt(StepCount step) const;

    QString fileName;
    /// Empty for an executable.
    Listing source;
    /// Null if no steps can be shown.
    std::shared_ptr<const Recording> recording;
    /// Empty for an executable.
    Trace trace;
    std::optional<Mistake> mistake;
    /// The answer is right all the same. Some programs test a digit after placing it, or never read
    /// a cell that they have not reset.
    bool isHarmless = false;
    /// Why there are no steps, or why they are cut short or in doubt; or else empty.
    QString remark;
    /// What it printed on standard error, if there are no steps.
    QString errors;
    bool hasCrashed = false;
    /// The recording stopped at the limit on steps.
    bool isCut = false;
};

} // namespace ninefold
