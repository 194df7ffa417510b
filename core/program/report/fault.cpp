#include "core/program/report/fault.h"

#include "core/program/report/passed_over.h"
#include "core/program/report/slips.h"

#include <QRegularExpression>

namespace ninefold {
namespace {

class FaultFinder {
    Q_DECLARE_TR_FUNCTIONS(FaultFinder)

public:
    FaultFinder(const CheckedRun& failure, const RecordedRun& recorded, CellNames names)
        : failure_(&failure), recorded_(&recorded), trace_(&recorded.trace), queries_(*trace_),
          digits_(findDigitLoop(*trace_)), names_(names) {}

    FaultReport ofError(const RuntimeError& error) const {
        FaultReport fault =
            atEnd(error.message.isEmpty()
                      ? tr("It crashed at line %1.").arg(error.line)
                      : tr("At line %1: %2").arg(QString::number(error.line), error.message));
        fault.addLines({error.line});
        fault.namesCause = true;
        static const QRegularExpression recursion("(?i)recursion|stack[- ]?(overflow|size)");
        if (error.message.contains(recursion)) {
            fault.lines = linesOfEndlessRun().lines;
            fault.addLines({error.line});
            return fault;
        }
        const auto site = std::ranges::find(trace_->sites, error.line, &Site::line);
        if (site == trace_->sites.end()) {
            return fault;
        }
        // An index is too large because its array is too small, or a bound or base case is wrong.
        const auto baseCase = std::ranges::find_if(trace_->sites, [&](const Site& other) {
            return digits_ && other.function == trace_->sites[digits_->loop].function &&
                   TraceQueries::isCondition(other);
        });
        const auto event =
            queries_.lastIn(all(), [&](const Site& other) { return other.line == error.line; });
        fault.addLines({queries_.lineOfDeclaration(*site),
                        event ? queries_.lineOfBoxIndex(*event) : 0,
                        queries_.lineOfSite(site->loop),
                        baseCase == trace_->sites.end() ? 0 : baseCase->line});
        return fault;
    }

    FaultReport ofFailure() const {
        const auto& mistake = recorded_->mistake;
        const JudgeVerdict verdict = failure_->verdict;
        const bool isEndless = verdict == JudgeVerdict::Time || verdict == JudgeVerdict::Memory;
        if (mistake && (!recorded_->isHarmless || isEndless) &&
            verdict != JudgeVerdict::InputIgnored) {
            return ofMistake(*mistake);
        }
        if (isEndless) {
            return linesOfEndlessRun();
        }
        FaultReport fault = atEnd({});
        if (verdict == JudgeVerdict::NotSmallest) {
            fault.addLines({loopLine()});
        } else if (recorded_->recording) {
            fault.addLines({queries_.lineOfShortLoop(all())});
            addLinesLike(fault, "print|cout|put(s|char)|write|console\\.log|append|join");
            fault.addLines({callLine()});
        } else {
            // Its board never held the clues.
            fault.addLines({queries_.lineOfShortLoop(all())});
            addLinesLike(fault, "input|scanf|cin|read|next(Int|Token)|charAt|split|getchar");
        }
        return fault;
    }

    /// The line that was seen to go wrong stays first.
    FaultReport withSlip(FaultReport fault) const {
        std::vector<int> likelier;
        if (!failure_->earlier.empty()) {
            static const QRegularExpression reset(R"(memset|fill|clear|assign|= ?(0|[Ff]alse)$)");
            likelier = {queries_.lineOf(queries_.lastIn(all(), [&](const Site& site) {
                return !isInSolver(site) && site.text.contains(reset);
            }))};
        } else if (const auto slip =
                       digits_ ? SlipFinder(*trace_, *digits_).find() : std::nullopt) {
            const bool isSaid =
                fault.namesCause && fault.lines.size() > 1 && fault.lines[1] == slip->lines.front();
            fault.text = Words::paragraph({fault.text, isSaid ? QString() : slip->text});
            likelier = slip->lines;
            fault.namesCause = true;
        }
        const std::vector<int> lines = std::exchange(fault.lines, {});
        fault.addLines({lines.empty() ? 0 : lines.front()});
        fault.addLines(likelier);
        fault.addLines(lines);
        return fault;
    }

private:
    EventRange all() const { return {0, trace_->size()}; }
    int loopLine() const { return digits_ ? queries_.lineOfSite(digits_->loop) : 0; }
    int callLine() const { return digits_ ? queries_.lineOfSite(digits_->call) : 0; }
    int lineOfStep(StepCount step) const {
        return step > 0 ? recorded_->recording->steps[step - 1].line : 0;
    }
    bool isInSolver(const Site& site) const {
        return digits_ && site.function == trace_->sites[digits_->loop].function;
    }

    FaultReport atEnd(const QString& text) const {
        FaultReport fault{.text = text};
        fault.step = recorded_->recording ? std::ssize(recorded_->recording->steps) : 0;
        if (!trace_->variables.empty() &&
            (trace_->size() < Trace::eventLimit || failure_->verdict == JudgeVerdict::Crash)) {
            fault.variables = trace_->variables.back();
        }
        return fault;
    }

    void addLinesLike(FaultReport& fault, const QString& words) const {
        const QRegularExpression pattern(words);
        const auto isLike = [&](const Site& site) { return site.text.contains(pattern); };
        const auto last = queries_.lastIn(all(), isLike);
        fault.addLines({queries_.lineOf(queries_.lastIn(all(),
                                                        [&](const Site& site) {
                                                            return isLike(site) &&
                                                                   TraceQueries::readsData(site);
                                                        })),
                        queries_.lineOf(last)});
    }

    FaultReport linesOfEndlessRun() const {
        FaultReport fault = atEnd({});
        const bool isSearching = recorded_->recording &&
                                 recorded_->recording->steps.size() > 1000 &&
                                 failure_->input.filledCount() < cellCount - 10;
        if (trace_->lastSite < 0 || (isSearching && failure_->verdict == JudgeVerdict::Time)) {
            return fault;
        }
        // What it does last, it does for ever.
        const EventRange end{std::max(trace_->size() - 500, 0), trace_->size()};
        const auto call =
            queries_.lastIn(end, [](const Site& site) { return calls(site, site.function); });
        const Site& site = trace_->sites[trace_->lastSite];
        const int line = call ? queries_.lineOf(call)
                              : queries_.lineOfSite(site.kind == Site::Kind::Loop ? trace_->lastSite
                                                                                  : site.loop);
        if (line > 0) {
            fault.text = (call ? tr("It was still making the call at line %1.")
                               : tr("It was still in the loop at line %1."))
                             .arg(line);
        }
        if (const int last = trace_->size() - 1;
            line > 0 && trace_->variablesAt(last) && trace_->events[last].steps + 1 == fault.step) {
            fault.variables = *trace_->variablesAt(last);
        }
        fault.addLines({line, queries_.lineOf(queries_.lastIn(end, TraceQueries::isCondition)),
                        site.line, queries_.lineOfSite(trace_->boardSite)});
        return fault;
    }

    FaultReport ofMistake(const Mistake& mistake) const {
        using enum Mistake::Kind;
        const bool isMissed =
            (mistake.kind == GaveUp || mistake.kind == EndedEarly) && mistake.other;
        if (isMissed && digits_ && trace_->reaches(mistake.step)) {
            return PassedOver(*recorded_, queries_, *digits_, names_).explain();
        }
        const int line = lineOfStep(mistake.step);
        const Variables* variables = recorded_->variablesAt(mistake.step);
        FaultReport fault{.text = recorded_->describeMistake(names_),
                          .step = mistake.step,
                          .cell = mistake.kind == Clash || !mistake.other ? mistake.cell
                                                                          : *mistake.other,
                          .variables = variables ? std::optional(*variables) : std::nullopt};
        const EventRange before{trace_->firstAfter(mistake.step - 1),
                                trace_->firstAfter(mistake.step)};
        QString where = line > 0 ? tr("That write is at line %1.").arg(line) : QString();
        if (mistake.kind == Clash) {
            fault.addLines(checksBefore(mistake, before, line));
        } else if (mistake.kind == MovedOn && digits_) {
            const Site& loop = trace_->sites[digits_->loop];
            fault.namesCause = true;
            where = Words::paragraph(
                {tr("The loop over the digits ends at line %1.").arg(loop.lastLine),
                 recorded_->adviceOnMistake()});
            const Variables* then =
                trace_->variablesAt(findMovingOn(*trace_, *digits_).value_or(-1));
            fault.variables = then ? std::optional(*then) : std::nullopt;
            fault.addLines({loop.lastLine, loop.line, queries_.lineOfSite(loop.loop)});
        } else if (mistake.kind == LeftBehind) {
            const int placing = queries_.lineOfSite(trace_->boardSite);
            where = placing > 0 ? tr("Line %1 placed it, and nothing erased it.").arg(placing)
                                : QString();
            fault.addLines(
                {placing, callLine(), digits_ ? trace_->sites[digits_->loop].lastLine : 0});
        } else if (mistake.kind == UndidSolution) {
            const auto first = queries_.firstIn(before, [&](const Site& site) {
                return isInSolver(site) && site.text.startsWith(u"return");
            });
            fault.addLines({callLine(), line, queries_.lineOf(first), loopLine()});
        }
        fault.addLines({line,
                        queries_.lineOf(queries_.lastIn(before,
                                                        [&](const Site& site) {
                                                            return TraceQueries::isCondition(
                                                                       site) &&
                                                                   isInSolver(site);
                                                        })),
                        callLine()});
        fault.text = Words::paragraph({fault.text, where});
        return fault;
    }

    /// The check that should have stopped a clash, what it rests on, and the write.
    std::vector<int> checksBefore(const Mistake& clash, EventRange before, int line) const {
        const UnitKind unit = sharedUnit(clash.cell, *clash.other)->kind();
        const auto isCheck = [&](const Site& site) {
            return TraceQueries::readsData(site) && site.line != line;
        };
        // Without checks in the digit's own round, its candidates were worked out beforehand.
        const int round = queries_
                              .lastIn(before,
                                      [&](const Site& site) {
                                          return digits_ && &site == &trace_->sites[digits_->loop];
                                      })
                              .value_or(before.first);
        const bool hasOwnChecks =
            queries_
                .lastIn({round, before.last},
                        [&](const Site& site) {
                            return isCheck(site) && TraceQueries::isCondition(site);
                        })
                .has_value();
        std::optional<int> earliest;
        std::optional<int> unknown;
        std::optional<int> match;
        std::vector<bool> isSeen(trace_->sites.size());
        for (int at = before.last - 1; at >= (hasOwnChecks ? round : before.first) && !match;
             --at) {
            const Site& site = trace_->siteAt(at);
            if (isCheck(site) && (!hasOwnChecks || TraceQueries::isCondition(site)) &&
                !isSeen[trace_->events[at].site]) {
                isSeen[trace_->events[at].site] = true;
                const auto checked = queries_.unitCheckedAt(at);
                earliest = at;
                unknown = unknown || checked ? unknown : at;
                match = checked == unit ? std::optional(at) : std::nullopt;
            }
        }
        const auto check = match ? match : unknown;
        if (!check) {
            // No check looks at that unit, so one is missing beside the others.
            const auto guard = queries_.lastIn({round, before.last}, [&](const Site& site) {
                return isInSolver(site) && TraceQueries::isCondition(site);
            });
            return {queries_.lineOf(earliest), queries_.lineOf(guard), line};
        }
        const Site& site = trace_->siteAt(*check);
        const int write = queries_.lineOf(queries_.lastWriteOfArray(*check));
        const bool isTable =
            TraceQueries::arrayIn(site) != TraceQueries::arrayIn(trace_->sites[trace_->boardSite]);
        FaultReport leads{.lines = {site.line}};
        leads.addLines({queries_.lineOfShortLoop({0, before.last}),
                        match && unit == UnitKind::Box ? queries_.lineOfBoxIndex(*check) : 0,
                        isTable ? write : 0, queries_.lineOfSite(site.loop)});
        leads.lines.resize(2);
        leads.lines.push_back(line);
        return leads.lines;
    }

    const CheckedRun* failure_;
    const RecordedRun* recorded_;
    const Trace* trace_;
    TraceQueries queries_;
    std::optional<DigitLoop> digits_;
    CellNames names_;
};

} // namespace

FaultReport findFault(const CheckedRun& failure, const RecordedRun& recorded,
                      const RuntimeError& error, CellNames names) {
    const FaultFinder finder(failure, recorded, names);
    return finder.withSlip(error.line > 0 ? finder.ofError(error) : finder.ofFailure());
}

} // namespace ninefold
