#include "core/program/report/passed_over.h"

#include <ranges>
#include <set>

namespace ninefold {

PassedOver::PassedOver(const RecordedRun& recorded, const TraceQueries& queries,
                       const DigitLoop& digits, CellNames names)
    : recorded_(&recorded), trace_(&recorded.trace), queries_(&queries), digits_(digits),
      loop_(&trace_->sites[digits.loop]), digit_(Words::of(recorded.mistake->missed)),
      cell_(names.of(*recorded.mistake->other)) {}

FaultReport PassedOver::explain() const {
    const Mistake& mistake = *recorded_->mistake;
    const EventRange node{trace_->firstAfter(mistake.since), trace_->firstAfter(mistake.since + 1)};
    int begin = node.first;
    while (begin < node.last && (trace_->events[begin].site != digits_.loop ||
                                 trace_->events[begin].kind != TraceEvent::Kind::Begin)) {
        ++begin;
    }
    if (begin == node.last) {
        return neverTried(node);
    }
    std::vector<int> rounds;
    for (int at = begin; at < trace_->size(); ++at) {
        if (trace_->events[at].kind == TraceEvent::Kind::Round &&
            trace_->events[at].link == begin) {
            rounds.push_back(at);
        }
    }
    const auto offset = offsetOfDigits(rounds);
    const auto round = std::ranges::find_if(rounds, [&](int at) {
        return offset && trace_->events[at].value + *offset == mistake.missed.value();
    });
    return round == rounds.end() ? neverReached(begin, rounds) : turnedDown(eventsOfRound(*round));
}

std::optional<int> PassedOver::offsetOfDigits(const std::vector<int>& rounds) const {
    const std::vector<RecordedStep>& steps = recorded_->recording->steps;
    std::set<qint64> offsets;
    for (StepCount step = 0; step < std::ssize(steps) && trace_->reaches(step + 1); ++step) {
        const auto round = steps[step].kind != StepKind::Place
                               ? std::nullopt
                               : queries_->lastIn({0, trace_->firstAfter(step + 1)},
                                                  [&](const Site& site) { return &site == loop_; });
        if (round) {
            offsets.insert(steps[step].digit.value() - trace_->events[*round].value);
        }
    }
    if (offsets.empty() && !rounds.empty()) {
        const qint64 first = trace_->events[rounds.front()].value;
        const int fromZero = first == 0 && rounds.size() <= unitSize ? 1 : 0;
        offsets.insert(first >= '0' ? -'0' : fromZero);
    }
    return offsets.size() == 1 ? std::optional(static_cast<int>(*offsets.begin())) : std::nullopt;
}

EventRange PassedOver::eventsOfRound(int round) const {
    const auto end = queries_->firstIn({round + 1, trace_->size()}, [&](const Site& site) {
        return &site == loop_ ||
               (site.kind == Site::Kind::Jump && site.function == loop_->function &&
                (site.loop == digits_.loop || site.text.startsWith(u"return")));
    });
    return {round, end.value_or(trace_->size())};
}

// The test before the first return that is not a call: there the solver takes itself to be done.
std::optional<int> PassedOver::baseCaseIn(EventRange range) const {
    const auto isOwn = [&](const Site& site) { return site.function == loop_->function; };
    range.last = queries_
                     ->firstIn(range,
                               [&](const Site& site) {
                                   return isOwn(site) && site.text.startsWith(u"return") &&
                                          !calls(site, site.function);
                               })
                     .value_or(range.last);
    return queries_->lastIn(
        range, [&](const Site& site) { return isOwn(site) && TraceQueries::isCondition(site); });
}

FaultReport PassedOver::turnedDown(EventRange round) const {
    // A flag or a helper's result only passes the decision on.
    auto check = queries_->lastIn(round, [](const Site& site) {
        return TraceQueries::isCondition(site) && TraceQueries::readsData(site);
    });
    const auto guard = queries_->lastIn(round, TraceQueries::isCondition);
    check = check ? check : guard;
    if (!check) {
        return neverReached(trace_->events[round.first].link, {round.first});
    }
    const TraceEvent& event = trace_->events[*check];
    const Site& site = trace_->siteAt(*check);
    FaultReport fault =
        faultAt(*check, (event.value != 0
                             ? tr("%1 belongs at %2, but line %3 turned it down: “%4” was true.")
                             : tr("%1 belongs at %2, but line %3 turned it down: “%4” was false."))
                            .arg(digit_, cell_, QString::number(site.line), site.text));

    const auto write = event.link >= 0 ? event.link : queries_->lastWriteOfArray(*check);
    const auto& steps = recorded_->recording->steps;
    const auto undos = std::ranges::subrange(steps.begin(), steps.begin() + event.steps);

    if (event.link >= 0) {
        const bool isStale = std::ranges::any_of(
            undos | std::views::drop(trace_->events[event.link].steps),
            [&](const RecordedStep& step) {
                return step.kind == StepKind::Undo && step.digit == recorded_->mistake->missed;
            });
        fault.text = Words::paragraph(
            {fault.text, (isStale ? tr("Line %1 last changed what it read, and that stayed when "
                                       "the digit was taken back.")
                                  : tr("Line %1 last changed what it read."))
                             .arg(queries_->lineOf(write))});
        fault.namesCause = isStale;
    }
    if (hasStrayDigitAfter(event.steps)) {
        const int placing = queries_->lineOfSite(trace_->boardSite);
        fault.text = Words::paragraph(
            {fault.text,
             tr("The board still holds a digit that line %1 placed in a call that failed.")
                 .arg(placing)});
        fault.addLines({site.line, placing, queries_->lineOfSite(digits_.call)});
    }
    // Before anything is placed, no table can be out of date.
    if (event.steps == 0) {
        fault.addLines({site.line, queries_->lineOfBoxIndex(*check), queries_->lineOf(write),
                        queries_->lineOf(guard), queries_->lineOfSite(site.loop)});
    } else {
        fault.addLines({site.line, queries_->lineOf(write), lineOfUndoBefore(event.steps),
                        queries_->lineOfBoxIndex(*check), queries_->lineOfSite(digits_.call)});
    }
    return fault;
}

FaultReport PassedOver::neverReached(int begin, const std::vector<int>& rounds) const {
    const int last = rounds.empty() ? begin : rounds.back();
    int end = last;
    while (end < trace_->size() && (trace_->events[end].kind != TraceEvent::Kind::End ||
                                    trace_->events[end].link != begin)) {
        ++end;
    }
    const QString line = QString::number(loop_->line);
    const EventRange after{last, std::min(end, trace_->size())};
    const auto leaves = [&](const Site& site) {
        return site.kind == Site::Kind::Jump && site.loop == digits_.loop &&
               site.text != u"continue";
    };
    if (end == trace_->size() || leaves(trace_->siteAt(end - 1))) {
        // If a deeper call took itself to be done, the fault is there.
        const int latest = trace_->firstAfter(trace_->events[after.last - 1].steps);
        const auto jump = queries_->lastIn(after, leaves);
        const auto base = baseCaseIn({std::max(latest, last), after.last});
        FaultReport fault = faultAt(
            jump.value_or(after.last - 1),
            tr("%1 belongs at %2, but the loop at line %3 was left before it came to that digit.")
                .arg(digit_, cell_, line));
        fault.addLines(
            {queries_->lineOf(jump), queries_->lineOf(base),
             queries_->lineOf(queries_->firstIn({std::max(latest, last), after.last},
                                                [&](const Site& site) {
                                                    return site.function == loop_->function &&
                                                           site.text.startsWith(u"return");
                                                })),
             queries_->lineOfSite(digits_.call), loop_->line});
        return fault;
    }
    FaultReport fault =
        faultAt(end, tr("%1 belongs at %2, but the loop at line %3 ended without trying it.")
                         .arg(digit_, cell_, line));
    fault.addLines({loop_->line});
    // Its digits were worked out beforehand.
    if (rounds.size() < unitSize - 1) {
        const std::vector<int> sources = queries_->sourcesOf(begin);
        fault.addLines({queries_->lineOfShortLoop({0, begin}), lineOfUndoBefore(fault.step),
                        queries_->lineOfBoxIndex(begin),
                        sources.empty() ? 0 : queries_->lineOfSite(sources.front())});
    }
    return fault;
}

FaultReport PassedOver::neverTried(EventRange node) const {
    const auto& steps = recorded_->recording->steps;
    const StepCount since = recorded_->mistake->since;
    // A solver that places a digit and then tests it has just turned the right one down.
    const auto test = queries_->lastIn(node, [&](const Site& site) {
        return TraceQueries::isCondition(site) && TraceQueries::readsData(site);
    });
    const bool hasCalled =
        queries_
            ->firstIn(node,
                      [&](const Site& site) {
                          return site.function == loop_->function && site.loop != digits_.loop;
                      })
            .has_value();
    if (since > 0 && steps[since].kind == StepKind::Undo && test && !hasCalled) {
        FaultReport fault = faultAt(
            *test,
            tr("The digit just placed is right, but it is taken back after the test at line %1.")
                .arg(queries_->lineOf(test)));
        fault.cell = steps[since].cell;
        fault.addLines(
            {queries_->lineOf(test), queries_->lineOfBoxIndex(*test), steps[since].line});
        return fault;
    }
    const auto base = baseCaseIn(node);
    const int shortLoop = queries_->lineOfShortLoop({0, node.last});
    FaultReport fault = faultAt(
        base.value_or(node.last - 1),
        shortLoop > 0 ? tr("%1 belongs at %2, but no digit is tried there: the loop at line %3 "
                           "ends one round early.")
                            .arg(digit_, cell_, QString::number(shortLoop))
                      : tr("%1 belongs at %2, but no digit is tried there.").arg(digit_, cell_));
    const auto call =
        queries_->lastIn({node.first, base.value_or(node.last)},
                         [&](const Site& site) { return calls(site, loop_->function); });
    const std::vector<int> sources = base ? queries_->sourcesOf(*base) : std::vector<int>();
    fault.addLines({shortLoop, queries_->lineOf(base), lineOfUndoBefore(fault.step),
                    queries_->lineOf(call), queries_->lineOf(test),
                    sources.empty() ? 0 : queries_->lineOfSite(sources.front())});
    return fault;
}

// One digit more may be the cell's own, which the next will overwrite.
bool PassedOver::hasStrayDigitAfter(StepCount step) const {
    Search search = Search::replay(recorded_->recording);
    search.advance(recorded_->mistake->since);
    const int depth = search.depth();
    search.advance(step - search.stepNumber());
    return search.depth() > depth + 1;
}

// What was not reset belongs beside the undo.
int PassedOver::lineOfUndoBefore(StepCount step) const {
    const auto steps = std::span(recorded_->recording->steps).first(step);
    const auto undo = std::ranges::find(steps, StepKind::Undo, &RecordedStep::kind);
    return undo == steps.end() ? 0 : undo->line;
}

FaultReport PassedOver::faultAt(int event, const QString& text) const {
    const Variables* variables = trace_->variablesAt(event);
    return {.text = text,
            .step = event < 0 ? 0 : trace_->events[event].steps,
            .cell = recorded_->mistake->other,
            .variables = variables ? std::optional(*variables) : std::nullopt};
}

} // namespace ninefold
