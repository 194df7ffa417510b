#pragma once

#include "core/program/source/site.h"
#include "core/search/step.h"

#include <QStringList>

#include <vector>

namespace ninefold {

/// The small variables of one call, as the program itself has them.
struct Variables {
    QString function;
    /// How many calls of that function are under way.
    int depth = 0;
    /// Each like "r = 1".
    QStringList values{};
};

/// Something that an instrumented program did.
struct TraceEvent {
    /// A statement is about to run, or a condition has been found true or false; or a loop begins,
    /// starts a round, or is left other than by `return`.
    enum class Kind : std::uint8_t { Run, Begin, Round, End };

    Kind kind;
    int site;
    /// An earlier event, or -1. For a round or an end, the loop's beginning. For a condition in
    /// Python, the statement that last changed what it read.
    int link;
    /// Of a condition, or of a loop's variable; -1 if that is no number.
    qint64 value;
    /// How many steps came before it.
    StepCount steps;
    /// An index into Trace::variables, or -1.
    int variables;
};

/// What a program did between its writes to the board, up to a limit.
struct Trace {
    static constexpr int eventLimit = 100'000;

    std::vector<Site> sites;
    std::vector<TraceEvent> events;
    std::vector<Variables> variables;
    /// The site that first wrote the board, and the last that was known to run; or -1.
    int boardSite = -1;
    int lastSite = -1;

    int size() const { return static_cast<int>(events.size()); }
    const Site& siteAt(int event) const { return sites[events[event].site]; }
    /// The first event after so many steps; size() if there is none.
    int firstAfter(StepCount steps) const {
        return static_cast<int>(std::ranges::lower_bound(events, steps, {}, &TraceEvent::steps) -
                                events.begin());
    }
    /// Whether it has all events up to this step.
    bool reaches(StepCount step) const { return size() < eventLimit || firstAfter(step) < size(); }
    /// Null if they are not known.
    const Variables* variablesAt(int event) const {
        const bool isKnown = event >= 0 && event < size() && events[event].variables >= 0;
        return isKnown ? &variables[events[event].variables] : nullptr;
    }
};

} // namespace ninefold
