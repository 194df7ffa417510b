#include "core/program/record/digit_loop.h"

#include <QRegularExpression>
#include <QSet>

namespace ninefold {
namespace {

/// Directly, or through one other function.
bool recurses(const Trace& trace, const Site& site) {
    if (site.function.isEmpty() || calls(site, site.function)) {
        return !site.function.isEmpty();
    }
    return std::ranges::any_of(trace.sites, [&](const Site& other) {
        return calls(other, site.function) && calls(site, other.function);
    });
}

} // namespace

bool calls(const Site& site, const QString& function) {
    return !function.isEmpty() && site.text.contains(function) &&
           site.text.contains(
               QRegularExpression("(?<!\\w)" + QRegularExpression::escape(function) + "\\s*\\("));
}

std::optional<DigitLoop> findDigitLoop(const Trace& trace) {
    QSet<QString> functionsRun;
    for (const TraceEvent& event : trace.events) {
        functionsRun.insert(trace.sites[event.site].function);
    }
    // Of several, the most deeply nested: the others go through the cells.
    std::optional<DigitLoop> found;
    for (int at = 0; at < std::ssize(trace.sites); ++at) {
        const Site& site = trace.sites[at];
        if (site.kind != Site::Kind::Loop && site.loop >= 0 &&
            functionsRun.contains(site.function) &&
            (!found || trace.sites[site.loop].loop == found->loop) && recurses(trace, site)) {
            found = {site.loop, at};
        }
    }
    if (!found && trace.boardSite >= 0 && trace.sites[trace.boardSite].loop >= 0) {
        found = {trace.sites[trace.boardSite].loop, -1};
    }
    return found;
}

std::optional<int> findMovingOn(const Trace& trace, const DigitLoop& digits) {
    const int outer = trace.sites[digits.loop].loop;
    std::optional<int> ended;
    bool hasJumped = false;
    for (int at = 0; outer >= 0 && digits.call >= 0 && at < trace.size(); ++at) {
        const TraceEvent& event = trace.events[at];
        const bool isJump = trace.siteAt(at).kind == Site::Kind::Jump;
        if (event.site == digits.loop && event.kind == TraceEvent::Kind::End && !hasJumped) {
            ended = at;
        } else if (ended && event.site == outer) {
            return ended;
        } else if (isJump) {
            ended.reset();
        }
        hasJumped = isJump && trace.siteAt(at).text == u"break";
    }
    return std::nullopt;
}

} // namespace ninefold
