#pragma once

#include "core/program/record/digit_loop.h"

#include <QCoreApplication>

namespace ninefold {

/// A place where a program's text disagrees with itself.
struct Slip {
    QString text;
    std::vector<int> lines;
};

/// Reads a failing solver for the slips that no single step shows. Names are matched by their
/// spelling.
class SlipFinder {
    Q_DECLARE_TR_FUNCTIONS(SlipFinder)

public:
    /// The trace must outlive it.
    SlipFinder(const Trace& trace, const DigitLoop& digits);

    /// The surest one, if there is any.
    std::optional<Slip> find() const;

private:
    /// An element that a statement changes, such as `row[r][d]`.
    struct Target {
        QString array;
        QString element;
        int line;
    };

    std::optional<Slip> comparisonWithoutEffect() const;
    std::optional<Slip> flagNeverSet() const;
    std::optional<Slip> droppedResult() const;
    std::optional<Slip> unmatchedUndo() const;
    std::optional<Slip> swappedIndex() const;
    /// Those of the digit loop's body and of the helpers that it calls, on one side of the call.
    std::vector<Target> targetsOfLoop(bool isAfterCall) const;

    const Trace* trace_;
    const std::vector<Site>* sites_;
    DigitLoop digits_;
    QString solver_;
};

} // namespace ninefold
