#include "core/program/report/slips.h"

#include "core/program/report/trace_queries.h"

#include <QRegularExpression>

#include <map>

namespace ninefold {
namespace {

/// An array and up to two of its indices.
const QRegularExpression& elementPattern() {
    static const QRegularExpression pattern(
        R"((\w+) ?(\[(?:[^\[\]]|(?2))*\])(?: ?(\[(?:[^\[\]]|(?2))*\]))?)");
    return pattern;
}

bool hasWord(const QString& text, const QString& word) {
    return text.contains(
        QRegularExpression("(?<![\\w.])" + QRegularExpression::escape(word) + "(?!\\w)"));
}

bool isLoopVariable(const QString& name, const Site& site, const std::vector<Site>& sites) {
    for (int loop = site.loop; loop >= 0; loop = sites[loop].loop) {
        if (hasWord(sites[loop].text.section(u'=', 0, 0).section(" in ", 0, 0), name)) {
            return true;
        }
    }
    return false;
}

/// The part of a statement that names what it changes.
QString changedPartOf(const Site& site) {
    static const QRegularExpression changed(
        R"(^(.*)(?<![=!<>])=(?!=)|^(.*?\])\.\w+\(|^(?:del |\+\+|--)(.*)|^(.*)(?:\+\+|--)$)");
    const QRegularExpressionMatch match = changed.match(site.text);
    return site.kind == Site::Kind::Statement ? match.captured(match.lastCapturedIndex())
                                              : QString();
}

} // namespace

SlipFinder::SlipFinder(const Trace& trace, const DigitLoop& digits)
    : trace_(&trace), sites_(&trace.sites), digits_(digits),
      solver_(trace.sites[digits.loop].function) {}

std::optional<Slip> SlipFinder::find() const {
    for (const auto check :
         {&SlipFinder::comparisonWithoutEffect, &SlipFinder::flagNeverSet,
          &SlipFinder::droppedResult, &SlipFinder::unmatchedUndo, &SlipFinder::swappedIndex}) {
        if (auto slip = (this->*check)()) {
            return slip;
        }
    }
    return std::nullopt;
}

std::optional<Slip> SlipFinder::comparisonWithoutEffect() const {
    static const QRegularExpression comparison(R"(^[\w.]+(?: ?\[[^=]*\])? ?===? ?[^=?&|]+$)");
    for (const Site& site : *sites_) {
        if (site.kind == Site::Kind::Statement && site.text.contains(comparison)) {
            return Slip{tr("Line %1 compares with ==, and so changes nothing.").arg(site.line),
                        {site.line}};
        }
    }
    return std::nullopt;
}

std::optional<Slip> SlipFinder::flagNeverSet() const {
    static const QRegularExpression flagTest(R"(^(?:!|not )?(?:self\.|this\.)?([A-Za-z_]\w*)$)");
    for (const Site& test : *sites_) {
        const QString name = flagTest.match(test.text).captured(1);
        if (test.kind != Site::Kind::Condition || test.function != solver_ || name.isEmpty()) {
            continue;
        }
        const QRegularExpression cleared("(?<!\\w)" + name + " ?= ?(false|False|0)$|bool\\w* " +
                                         name + '$');
        const QRegularExpression named("(?<!\\w)" + name + "(?!\\w)");
        const auto isCleared = [&](const Site& site) { return site.text.contains(cleared); };
        const auto maySet = [&](const Site& site) {
            return site.kind == Site::Kind::Statement && site.text.contains(named) &&
                   !isCleared(site);
        };
        if (std::ranges::any_of(*sites_, isCleared) && std::ranges::none_of(*sites_, maySet)) {
            // It belongs where the board is found to be full: at the last test before a return.
            int baseCase = 0;
            for (int at = 0, latest = 0; at < digits_.loop; ++at) {
                const Site& site = (*sites_)[at];
                const bool isOwn = site.function == solver_;
                latest = isOwn && site.kind == Site::Kind::Condition && site.loop < 0 &&
                                 !site.text.contains(named) && baseCase == 0
                             ? site.line
                             : latest;
                baseCase = isOwn && site.text.startsWith(u"return") ? latest : baseCase;
            }
            return Slip{tr("Line %1 tests “%2”, but nothing sets it.")
                            .arg(QString::number(test.line), name),
                        {baseCase, test.line}};
        }
    }
    return std::nullopt;
}

std::optional<Slip> SlipFinder::droppedResult() const {
    const QRegularExpression bareCall(R"(^(?:self\.|this\.|this->)?)" +
                                      QRegularExpression::escape(solver_) + R"( ?\()");
    const auto isDropped = [&](const Site& site) {
        return site.function == solver_ && site.text.contains(bareCall) &&
               site.kind == Site::Kind::Statement;
    };
    const auto isTested = [&](const Site& site) {
        return site.function == solver_ && site.kind == Site::Kind::Condition &&
               calls(site, solver_);
    };
    const auto dropped = std::ranges::find_if(*sites_, isDropped);
    if (dropped == sites_->end() || std::ranges::none_of(*sites_, isTested)) {
        return std::nullopt;
    }
    return Slip{tr("Line %1 does not pass on what its call returns.").arg(dropped->line),
                {dropped->line}};
}

std::vector<SlipFinder::Target> SlipFinder::targetsOfLoop(bool isAfterCall) const {
    std::vector<Target> targets;
    const auto add = [&](const Site& site) {
        for (const auto& match : elementPattern().globalMatch(changedPartOf(site))) {
            targets.push_back({match.captured(1), match.captured().remove(u' '), site.line});
        }
    };
    for (int at = 0; at < std::ssize(*sites_); ++at) {
        const Site& site = (*sites_)[at];
        if (site.loop != digits_.loop || site.kind != Site::Kind::Statement ||
            (isAfterCall ? at <= digits_.call : at >= digits_.call)) {
            continue;
        }
        add(site);
        for (const Site& other : *sites_) {
            if (other.function != solver_ && other.loop < 0 && calls(site, other.function)) {
                add(other);
            }
        }
    }
    return targets;
}

std::optional<Slip> SlipFinder::unmatchedUndo() const {
    const std::vector<Target> done = targetsOfLoop(false);
    const std::vector<Target> undone = targetsOfLoop(true);
    const auto undoOf = [&](const Target& target) {
        return std::ranges::find(undone, target.element, &Target::element);
    };
    const auto isUndone = [&](const Target& target) { return undoOf(target) != undone.end(); };
    // Otherwise the two sides use other names, or the solver works on copies.
    const auto matched = std::ranges::find_if(done, isUndone);
    if (matched == done.end() || trace_->boardSite < 0) {
        return std::nullopt;
    }
    // The missing undo belongs beside that of the change before.
    int neighbour = undoOf(*matched)->line;
    for (const Target& target : done) {
        const auto other = std::ranges::find_if(undone, [&](const Target& each) {
            return each.array == target.array &&
                   std::ranges::count(done, each.element, &Target::element) == 0;
        });
        if (isUndone(target)) {
            neighbour = undoOf(target)->line;
        } else if (other != undone.end()) {
            return Slip{tr("Line %1 changes “%2”, but line %3 changes “%4” back.")
                            .arg(QString::number(target.line), target.element,
                                 QString::number(other->line), other->element),
                        {other->line, target.line}};
        } else if (target.array != TraceQueries::arrayIn((*sites_)[trace_->boardSite])) {
            return Slip{tr("Line %1 changes “%2”, and nothing changes it back after the call.")
                            .arg(QString::number(target.line), target.element),
                        {target.line, neighbour}};
        }
    }
    return std::nullopt;
}

std::optional<Slip> SlipFinder::swappedIndex() const {
    if (trace_->boardSite < 0) {
        return std::nullopt;
    }
    const Site& write = (*sites_)[trace_->boardSite];
    const QRegularExpressionMatch cell = elementPattern().match(write.text);
    if (!cell.hasCaptured(3)) {
        return std::nullopt;
    }
    const std::array names{cell.captured(2).sliced(1).chopped(1),
                           cell.captured(3).sliced(1).chopped(1)};
    // For each index of each array, the lines that give it the row, and those that give the column.
    std::map<std::pair<QString, int>, std::array<std::vector<int>, 2>> uses;
    for (const Site& site : *sites_) {
        const auto isCounter = [&](const QString& name) {
            return site.function != write.function && isLoopVariable(name, site, *sites_);
        };
        if (std::ranges::any_of(names, isCounter)) {
            continue;
        }
        // An index may hold an element itself.
        for (auto match = elementPattern().match(site.text); match.hasMatch();
             match = elementPattern().match(site.text, match.capturedEnd(1))) {
            for (const int index : {2, 3}) {
                const bool hasColumn = hasWord(match.captured(index), names[1]);
                if (hasWord(match.captured(index), names[0]) != hasColumn) {
                    uses[{match.captured(1), index}][hasColumn ? 1 : 0].push_back(site.line);
                }
            }
        }
    }
    std::vector<int> odd;
    for (const auto& [index, lines] : uses) {
        const auto& [rarer, usual] =
            std::ranges::minmax(lines[0], lines[1], {}, &std::vector<int>::size);
        if (rarer.size() < usual.size()) {
            odd.insert(odd.end(), rarer.begin(), rarer.end());
        }
    }
    // A helper that only has the two names the other way round shows on several lines.
    if (odd.empty() || std::ranges::count(odd, odd.front()) < std::ssize(odd)) {
        return std::nullopt;
    }
    return Slip{tr("Line %1 may have the row and the column the wrong way round.").arg(odd.front()),
                {odd.front()}};
}

} // namespace ninefold
