#pragma once

#include "core/program/judge/judge.h"
#include "core/program/report/fault.h"

namespace ninefold {

/// All that can be said of a judged program, but its speed.
struct ProgramReport {
    Q_DECLARE_TR_FUNCTIONS(ProgramReport)

public:
    /// Runs a failing program again on its small grid, recorded and under the sanitizers. Throws
    /// CannotRun if it is stopped.
    static ProgramReport of(Runner& runner, const Judgement& judgement, CellNames names);

    /// What was found, and where.
    QString finding() const;
    /// What to try, and the judgement's notes.
    QString advice() const;

    Judgement judgement;
    /// For a failure, its recording.
    std::shared_ptr<const RecordedRun> recorded{};
    FaultReport fault{};
    /// For a failure in C or C++, the compiler's warnings.
    QString warnings{};
};

} // namespace ninefold
