#pragma once

#include "core/program/judge/judge.h"

namespace ninefold {

/// How an accepted program keeps up with our listing of `candidates`, on ever harder grids.
struct SpeedReport {
    Q_DECLARE_TR_FUNCTIONS(SpeedReport)

public:
    /// Processor time, less that of starting; nothing if the run failed or was not made.
    using Time = std::optional<std::chrono::microseconds>;

    struct Rung {
        Grid clues;
        /// Those of our listing, which takes the blanks in reading order.
        qint64 placements;
        Time theirs{};
        Time ours{};
    };

    /// Runs both programs, on this thread. Throws CannotRun if it is stopped.
    static SpeedReport of(Runner& runner, const Judgement& judgement);

    /// One of the rungs, long enough for a race and quick to record.
    static Grid gridForRace();

    /// The rungs, in columns for a font of fixed width.
    QString table() const;
    /// Whether it searches too much or spends too long on each placement, and what to try.
    QString advice() const;

    std::vector<Rung> rungs;
    /// The rung on which the program's own placements were counted, and their number if it is
    /// known.
    std::size_t counted = 0;
    std::optional<qint64> placements{};
};

} // namespace ninefold
