#include "core/program/report/trace_queries.h"

#include "core/program/record/digit_loop.h"

#include <QRegularExpression>

#include <map>

namespace ninefold {
namespace {

QStringList capturesOf(const QRegularExpression& pattern, const QString& text) {
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        found << match.captured(1);
    }
    return found;
}

QStringList namesIn(const QString& text) {
    static const QRegularExpression name(R"((?<!\w)([A-Za-z_]\w*))");
    return capturesOf(name, text);
}

QStringList namesAssignedAt(const Site& site) {
    static const QRegularExpression indices(R"(\[(?:[^\[\]]|(?R))*\]|\.get\([^()]*\))");
    static const QRegularExpression changed(
        R"((\w+) ?(?:[-+*/|&^]?=(?!=)|\+\+|--|\.(?:add|push\w*|append|insert|remove|delete|discard|erase|pop\w*|set|reset|flip)\())");
    // The targets of `r, c = …`, `const [r, c] = …` and `for r, c in …`.
    static const QRegularExpression several(
        R"(^(?:for ?\(?)?(?:const |let |var |auto&? )?[\[(]?((?:\w+, ?)*\w+)[\])]? ?(?:=(?!=)|in |of |:))");
    static const QRegularExpression afterColon(R"((\w+) ?:(?!:))");
    if (site.kind == Site::Kind::Condition || site.kind == Site::Kind::Jump) {
        return {};
    }
    return capturesOf(changed, QString(site.text).remove(indices)) +
           namesIn(several.match(site.text).captured(1)) +
           (site.kind == Site::Kind::Loop ? capturesOf(afterColon, site.text) : QStringList());
}

bool worksOutBox(const Site& site) {
    static const QRegularExpression three(R"([-+*/%<(,] ?3(?!\d)|(?<!\d)3 ?\*|[+<=] ?2(?!\d))");
    return site.text.contains(three);
}

} // namespace

TraceQueries::TraceQueries(const Trace& trace) : trace_(&trace) {
    for (const Site& site : trace.sites) {
        names_.push_back({namesIn(site.text), namesAssignedAt(site)});
    }
}

std::optional<int> TraceQueries::firstIn(EventRange range, const Test& test) const {
    for (int at = range.first; at < range.last; ++at) {
        if (test(trace_->siteAt(at))) {
            return at;
        }
    }
    return std::nullopt;
}

std::optional<int> TraceQueries::lastIn(EventRange range, const Test& test) const {
    for (int at = range.last - 1; at >= range.first; --at) {
        if (test(trace_->siteAt(at))) {
            return at;
        }
    }
    return std::nullopt;
}

bool TraceQueries::readsData(const Site& site) {
    static const QRegularExpression access(
        R"(\w ?\[| in |(?<!&)&(?!&)|\.(has|includes|indexOf|contains|count|find|test)\()");
    return site.kind != Site::Kind::Loop && site.text.contains(access);
}

QString TraceQueries::arrayIn(const Site& site) {
    static const QRegularExpression array(R"((\w+) ?\[| in (?:\w+\.)?(\w+)|(\w+)\.\w+\()");
    const QRegularExpressionMatch match = array.match(site.text);
    return match.captured(match.lastCapturedIndex());
}

std::optional<int> TraceQueries::lastAssignment(const QString& name, int before) const {
    for (int at = before - 1; at >= 0; --at) {
        if (names_[trace_->events[at].site].assigned.contains(name)) {
            return at;
        }
    }
    return std::nullopt;
}

std::optional<int> TraceQueries::lastWriteOfArray(int event) const {
    // `used[0]` and `used[1]` are different tables.
    static const QRegularExpression numbered(R"(\w+\[\d\](?=\[))");
    const Site& site = trace_->siteAt(event);
    const QString table = numbered.match(site.text).captured();
    auto write = lastAssignment(arrayIn(site), event);
    while (write && !trace_->siteAt(*write).text.contains(table)) {
        write = lastAssignment(arrayIn(site), *write);
    }
    return write;
}

int TraceQueries::lineOfDeclaration(const Site& site) const {
    static const QRegularExpression arrays(R"((\w+) ?\[)");
    for (const QString& name : capturesOf(arrays, site.text)) {
        const QRegularExpression sized(
            QString(R"(^(?:\w+ )+(?:.*, ?)?%1 ?\[\w|(?<!\w)%1(?: ?=(?!=)| ?\().*\d)").arg(name));
        for (const Site& other : trace_->sites) {
            if (other.kind == Site::Kind::Statement && other.text.contains(sized)) {
                return other.line;
            }
        }
    }
    return 0;
}

std::vector<int> TraceQueries::sourcesOf(int event) const {
    constexpr std::size_t most = 16;
    std::vector<int> sites{trace_->events[event].site};
    std::vector<int> events{event};
    const auto add = [&](int site, int at) {
        if (std::ranges::count(sites, site) == 0 && sites.size() < most) {
            sites.push_back(site);
            events.push_back(at);
        }
    };
    for (std::size_t next = 0; next < sites.size(); ++next) {
        const Site& site = trace_->sites[sites[next]];
        for (const QString& name : names_[sites[next]].used) {
            const bool isArray = site.text.contains(name + u'[');
            const int made = isArray ? -1 : lastAssignment(name, events[next]).value_or(-1);
            if (made >= 0 && trace_->siteAt(made).function == site.function) {
                add(trace_->events[made].site, made);
            }
        }
        for (int other = 0; other < std::ssize(trace_->sites); ++other) {
            const QString& function = trace_->sites[other].function;
            if (function != site.function && calls(site, function)) {
                add(other, 0);
            }
        }
    }
    sites.erase(sites.begin());
    return sites;
}

int TraceQueries::lineOfBoxIndex(int event) const {
    static const QRegularExpression division(R"([/%] ?(3|[A-Za-z_])|\* ?3|3 ?\*)");
    std::vector<int> sites = sourcesOf(event);
    sites.push_back(trace_->events[event].site);
    const auto found = std::ranges::find_if(
        sites, [&](int site) { return trace_->sites[site].text.contains(division); });
    return found == sites.end() ? 0 : lineOfSite(*found);
}

std::optional<UnitKind> TraceQueries::unitCheckedAt(int event) const {
    static const QRegularExpression box("(?i)box|sq|bl(oc)?k|sub|sec|area|zone|cube|rect|region");
    static const QRegularExpression row("(?i)row|hor|line|^r$");
    static const QRegularExpression column("(?i)col|ver|^c$");
    static const QRegularExpression indices(R"(\[([^\[\]]*)\](?:\[([^\[\]]*)\])?)");
    const Site& site = trace_->siteAt(event);
    const QString array = arrayIn(site);
    if (array.contains(row) || array.contains(column)) {
        return array.contains(row) ? UnitKind::Row : UnitKind::Column;
    }
    if (array.contains(box) || worksOutBox(site) || lineOfBoxIndex(event) > 0) {
        return UnitKind::Box;
    }
    // Along a row, the loop's variable is the second index.
    const QRegularExpressionMatch used = indices.match(site.text);
    const bool isInOwnLoop = site.loop >= 0 && (trace_->boardSite < 0 ||
                                                site.loop != trace_->sites[trace_->boardSite].loop);
    for (const int index : {1, 2}) {
        if (isInOwnLoop && names_[site.loop].assigned.contains(used.captured(index))) {
            return index == 2 ? UnitKind::Row : UnitKind::Column;
        }
    }
    // A table goes by the same index as the board's row or column.
    const QRegularExpressionMatch written =
        indices.match(trace_->boardSite < 0 ? QString() : trace_->sites[trace_->boardSite].text);
    for (const int index : {1, 2}) {
        if (used.hasMatch() && used.captured(1) == written.captured(index)) {
            return index == 1 ? UnitKind::Row : UnitKind::Column;
        }
    }
    return std::nullopt;
}

int TraceQueries::lineOfShortLoop(EventRange range) const {
    static const QRegularExpression counting(R"((<|>|range\().*\d)");
    static const QRegularExpression ofList(R"(len\(|length|size)");
    std::map<int, int> roundsOfRun;
    std::map<int, int> mostRoundsOfLoop;
    for (const TraceEvent& event : trace_->events) {
        if (event.kind == TraceEvent::Kind::Round) {
            int& most = mostRoundsOfLoop[event.site];
            most = std::max(most, ++roundsOfRun[event.link]);
        }
    }
    for (int at = range.last - 1; at >= range.first; --at) {
        const TraceEvent& event = trace_->events[at];
        const Site& site = trace_->siteAt(at);
        const int most = mostRoundsOfLoop[event.site];
        const bool isShort = most == 8 || most == 80 || (most == 2 && worksOutBox(site));
        if (event.kind == TraceEvent::Kind::End && isShort && roundsOfRun[event.link] == most &&
            !trace_->siteAt(at - 1).text.startsWith(u"break") &&
            (site.text.contains(counting) || most == 8) &&
            (most != 2 || !site.text.contains(ofList))) {
            return site.line;
        }
    }
    return 0;
}

} // namespace ninefold
