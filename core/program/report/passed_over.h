#pragma once

#include "core/program/record/digit_loop.h"
#include "core/program/report/fault.h"
#include "core/program/report/trace_queries.h"

namespace ninefold {

/// Finds out why a program never went on with the digit that leads to a solution.
class PassedOver {
    Q_DECLARE_TR_FUNCTIONS(PassedOver)

public:
    /// The recording's mistake must have a `missed` digit. All three must outlive it.
    PassedOver(const RecordedRun& recorded, const TraceQueries& queries, const DigitLoop& digits,
               CellNames names);

    FaultReport explain() const;

private:
    /// What must be added to the loop's variable to get a digit, if it counts digits.
    std::optional<int> offsetOfDigits(const std::vector<int>& rounds) const;
    EventRange eventsOfRound(int round) const;
    std::optional<int> baseCaseIn(EventRange range) const;
    FaultReport turnedDown(EventRange round) const;
    FaultReport neverReached(int begin, const std::vector<int>& rounds) const;
    FaultReport neverTried(EventRange node) const;
    bool hasStrayDigitAfter(StepCount step) const;
    int lineOfUndoBefore(StepCount step) const;
    FaultReport faultAt(int event, const QString& text) const;

    const RecordedRun* recorded_;
    const Trace* trace_;
    const TraceQueries* queries_;
    DigitLoop digits_;
    const Site* loop_;
    QString digit_;
    QString cell_;
};

} // namespace ninefold
