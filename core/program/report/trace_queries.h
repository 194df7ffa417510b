#pragma once

#include "core/board/geometry.h"
#include "core/program/record/trace.h"

#include <functional>
#include <optional>

namespace ninefold {

/// Some of a trace's events: from `first` up to, but without, `last`.
struct EventRange {
    int first;
    int last;
};

/// Answers questions about a trace from the text of its sites. Names are matched by their spelling,
/// so the answers are likely, not sure. A line of 0 means that there is none.
class TraceQueries {
public:
    using Test = std::function<bool(const Site&)>;

    explicit TraceQueries(const Trace& trace);

    std::optional<int> firstIn(EventRange range, const Test& test) const;
    std::optional<int> lastIn(EventRange range, const Test& test) const;
    int lineOf(std::optional<int> event) const { return event ? trace_->siteAt(*event).line : 0; }
    int lineOfSite(int site) const { return site < 0 ? 0 : trace_->sites[site].line; }

    /// Whether it looks into an array, a set or a mask.
    static bool readsData(const Site& site);
    static bool isCondition(const Site& site) { return site.kind == Site::Kind::Condition; }
    /// The first array that it names.
    static QString arrayIn(const Site& site);

    /// The last statement before an event that changed the array in it.
    std::optional<int> lastWriteOfArray(int event) const;
    /// Where that array got its size.
    int lineOfDeclaration(const Site& site) const;
    /// The sites that made the plain variables used at an event, and the functions that it calls;
    /// and then theirs, the nearest first.
    std::vector<int> sourcesOf(int event) const;
    /// The line among it and its sources that works out a box.
    int lineOfBoxIndex(int event) const;
    /// Which unit the check at an event looks at.
    std::optional<UnitKind> unitCheckedAt(int event) const;
    /// A counting loop that runs in the range, and always ends one round short of a box's side, a
    /// unit or the board.
    int lineOfShortLoop(EventRange range) const;

private:
    struct Names {
        QStringList used;
        QStringList assigned;
    };

    std::optional<int> lastAssignment(const QString& name, int before) const;

    const Trace* trace_;
    std::vector<Names> names_;
};

} // namespace ninefold
