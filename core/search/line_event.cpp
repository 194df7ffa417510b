#include "core/search/line_event.h"

namespace ninefold {
namespace {

LineEvent inCall(const Search& search, LineKind event, int level) {
    return {event, level, search.call(level).cell, search.call(level).digit};
}

// A call that looks for a digit's place has a cell only if there is just one.
std::optional<Cell> cellOf(const Call& call) {
    if (call.isForced()) {
        return call.constraint().option(call.fitting.lowest()).cell;
    }
    return call.unit ? std::nullopt : std::optional(call.cell);
}

// The current call goes round its loop, or leaves it.
void addLoop(const Search& search, std::vector<LineEvent>& lineEvents) {
    const int level = search.depth();
    const Call& call = search.call(level);
    if (!call.untried.empty()) {
        const auto [cell, digit] = call.constraint().option(call.firstAmong(call.untried));
        lineEvents.push_back({LineKind::NextDigit, level, cell, digit});
        if (search.rejects() && call.fitting.contains(digit)) {
            lineEvents.push_back({LineKind::Fits, level, cell, digit});
        }
        return;
    }
    lineEvents.push_back({LineKind::LoopEnds, level, cellOf(call)});
    // The first call's failure is a step.
    if (level > 0) {
        lineEvents.push_back({LineKind::Fail, level, cellOf(call)});
        lineEvents.push_back(inCall(search, LineKind::Resume, level - 1));
    }
}

// After a placement, or before the first call. Says whether the next call is made.
bool addInference(const Search& search, std::vector<LineEvent>& lineEvents) {
    LineEvent next = lineEvents.front();
    if (search.revisesArcs()) {
        const Propagation propagation = search.propagation();
        for (int index = 0; const Revision& revision : propagation.revisions()) {
            lineEvents.push_back(
                {revision.removed ? LineKind::ReducesDomain : LineKind::KeepsDomain, next.level,
                 next.cell, next.digit, index++});
        }
    }
    const bool isRefused =
        search.depth() < search.fullDepth() && search.call(search.depth()).isRefused;
    if (isRefused || next.event == LineKind::Place) {
        next.event = isRefused ? LineKind::Refuse : LineKind::Call;
        lineEvents.push_back(next);
    }
    return !isRefused;
}

} // namespace

LineEvent lineEventOf(const Search& search) {
    const Step& step = search.step();
    switch (step.kind) {
    case StepKind::Start:
        return {LineKind::Begin};
    case StepKind::Reject:
        return {LineKind::Reject, search.stepLevel(), step.cell, step.digit};
    case StepKind::Place:
        return {LineKind::Place, search.stepLevel(), step.cell, step.digit};
    case StepKind::Undo:
        return {LineKind::Erase, search.stepLevel(), step.cell, step.digit};
    case StepKind::Solved:
        return {LineKind::Succeed, search.depth()};
    default:
        return {LineKind::Fail, search.depth()};
    }
}

std::vector<LineEvent> lineEventsOf(const Search& search) {
    std::vector lineEvents{lineEventOf(search)};
    const LineKind event = lineEvents.front().event;
    const int level = search.depth();
    if (search.recording() != nullptr || event == LineKind::Fail) {
        return lineEvents;
    }
    if (event == LineKind::Succeed) {
        for (int caller = level - 1; caller >= 0; --caller) {
            lineEvents.push_back(inCall(search, LineKind::PassUp, caller));
        }
        return lineEvents;
    }
    if (event == LineKind::Place || event == LineKind::Begin) {
        if (!addInference(search, lineEvents)) {
            return lineEvents;
        }
        lineEvents.push_back({LineKind::Enter, level});
        if (level == search.fullDepth()) {
            return lineEvents;
        }
        lineEvents.push_back({LineKind::Choose, level, cellOf(search.call(level))});
    }
    addLoop(search, lineEvents);
    return lineEvents;
}

} // namespace ninefold
