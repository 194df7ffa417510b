#pragma once

#include "core/search/search.h"

namespace ninefold {

/// What a line of a recursive solver does.
enum class LineKind : std::uint8_t {
    /// The first call is about to be made.
    Begin,
    Enter,
    Choose,
    /// The loop takes its next digit, or has none left.
    NextDigit,
    LoopEnds,
    Fits,
    Reject,
    Place,
    /// AC-3 takes an arc, which changes nothing or removes a digit.
    KeepsDomain,
    ReducesDomain,
    /// The call is not made, because a cell has no candidate left.
    Refuse,
    Call,
    /// A call returns failure, and its caller carries on.
    Fail,
    Resume,
    Erase,
    /// A call finds the board full, and each caller returns success in turn.
    Succeed,
    PassUp,
};

/// The execution of one line of a recursive solver. Each step is such an event, and others, such as
/// calls and returns, lie between the steps.
struct LineEvent {
    LineKind event = LineKind::Begin;
    /// The depth of the current call.
    int level = 0;
    /// The cell and digit that the call has chosen so far.
    std::optional<Cell> cell{};
    std::optional<Digit> digit{};
    /// For an arc, its index among the revisions of Search::propagation().
    std::optional<int> revision{};

    /// How many calls there are with a cell to fill: the last of a solution has none.
    int callCount(const Search& search) const {
        const bool isBeforeCall =
            event == LineKind::Begin || event == LineKind::Refuse || revision.has_value();
        const bool isOutside = !cell && (isBeforeCall || search.isFinished());
        return isOutside ? search.depth() : std::min(level + 1, search.fullDepth());
    }
    bool operator==(const LineEvent&) const = default;
};

/// The event of the search's current step.
LineEvent lineEventOf(const Search& search);
/// That event, and all that follow before the next step. A recording has none between its steps.
std::vector<LineEvent> lineEventsOf(const Search& search);

} // namespace ninefold
