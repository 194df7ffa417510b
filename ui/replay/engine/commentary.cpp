#include "ui/replay/engine/commentary.h"

#include "core/solver/solver.h"
#include "ui/replay/engine/reasoning.h"

#include <ranges>

namespace ninefold {

void Commentary::setClues(const Grid& clues) {
    facts_ = {};
    stretchExpiry_ = {};
    jobs_.cancel();
    jobs_.run([clues](const std::stop_token& stop) { return factsOf(clues, stop); },
              [this](const Facts& facts) {
                  facts_ = facts;
                  emit changed();
              });
}

Commentary::Text Commentary::textFor(const SearchSource& source, bool isDetailed) {
    constexpr double fastestToRead = 4;
    const Search& search = *run_->frame();
    if (search.isFinished() && run_->lineEvent() == lineEventOf(search)) {
        return source.recorded() ? summaryOf(*source.recorded()) : summary();
    }
    const bool isTooFast = playback_->isRunning() && playback_->stepsPerSecond() > fastestToRead;
    if (isTooFast && stretchExpiry_.hasExpired()) {
        stretch_ = ofStretch();
        stretchExpiry_.setRemainingTime(std::chrono::seconds(1), Qt::PreciseTimer);
    }
    Text text = isTooFast ? stretch_ : ofStep(isDetailed);
    if (!playback_->isRunning() && run_->isAtBreakpoint()) {
        text.body = tr("Stopped at the breakpoint on %1.")
                        .arg(run_->narration().names.of(search.step().cell));
    } else if (source.recorded()) {
        text.body = source.recorded()->remark;
    } else if (playback_->isRushing()) {
        text.body = tr("The end is not in sight, so this runs flat out.");
        text = withBetterStrategy(text);
    }
    return text;
}

Commentary::Facts Commentary::factsOf(const Grid& clues, const std::stop_token& stop) {
    Facts facts{Solver(stop).solve(clues)};
    StepCount mostSteps = 200'000;
    // The cleverest first, since each sets the limit for the next. Of equals, the plainest wins.
    for (const Preset& preset : presets() | std::views::reverse) {
        Search search = *Search::start(clues, preset.strategy);
        search.advance(stop.stop_requested() ? 0 : mostSteps);
        const StepCount tried = digitsTriedIn(search.counters());
        if (search.isFinished() && (!facts.best || tried <= facts.digitsTried)) {
            facts.best = preset.strategy;
            facts.digitsTried = tried;
            mostSteps = 2 * tried + 1;
        }
    }
    return facts;
}

// The earliest digit on the board that is not in the solution. With several solutions, which digits
// are wrong is not known.
const Call* Commentary::wrongGuess() const {
    const Search& search = *run_->frame();
    const bool isKnown = facts_.answer && facts_.answer->verdict != Verdict::Multiple;
    for (int level = 0; isKnown && level < search.depth(); ++level) {
        if (const Call& call = search.call(level);
            facts_.answer->solution[call.cell] != call.digit) {
            return &call;
        }
    }
    return nullptr;
}

Commentary::Text Commentary::ofStep(bool isDetailed) const {
    const Search& search = *run_->frame();
    if (isDetailed) {
        return {{Tone::Plain, run_->narration().of(search, run_->lineEvent()),
                 Reasoning{run_->narration()}.of(search, run_->lineEvent())}};
    }
    const Call* wrong = wrongGuess();
    const bool isBuiltOn = wrong != nullptr && wrong->placedAt < search.stepNumber();
    return {{Tone::Plain, Narration::plainly(search),
             isBuiltOn ? tr("It is building on a wrong guess, made at step %1.")
                             .arg(Words::number(wrong->placedAt))
                       : QString()}};
}

Commentary::Text Commentary::ofStretch() const {
    const Call* wrong = wrongGuess();
    if (wrong == nullptr) {
        return {{.heading = tr("Trying digits, and taking back those that lead nowhere.")}};
    }
    return {{Tone::Plain,
             tr("Still building on the wrong %1 in %2, %3.")
                 .arg(Words::of(wrong->digit), run_->narration().names.of(unitsOf(wrong->cell)[0]),
                      run_->narration().names.of(unitsOf(wrong->cell)[1])),
             tr("It finds that out only when everything after that digit has failed.")}};
}

Commentary::Text Commentary::summary() const {
    const Search& search = *run_->frame();
    const StepCount tried = digitsTriedIn(search.counters());
    const StepCount undos = search.counters().undos;
    const bool isSolved = search.step().kind == StepKind::Solved;
    Text text{{isSolved ? Tone::Good : Tone::Warning,
               isSolved ? tr("Solved.") : Narration::plainly(search)}};
    if (isSolved && tried > 1) {
        text.heading = undos > 0 ? tr("Solved, after trying %1 digits and taking %2 back.")
                                       .arg(Words::number(tried), Words::number(undos))
                                 : tr("Solved, after trying %1 digits and taking none back.")
                                       .arg(Words::number(tried));
    }
    if (facts_.best && facts_.digitsTried >= tried) {
        text.body = tr("No other strategy here needs fewer tries.");
        return text;
    }
    return withBetterStrategy(text);
}

Commentary::Text Commentary::summaryOf(const RecordedRun& recorded) const {
    const Search& search = *run_->frame();
    const QString sentence = run_->narration().of(search, run_->lineEvent());
    if (!recorded.remark.isEmpty() && search.step().kind == StepKind::Solved &&
        !recorded.hasCrashed) {
        return {{Tone::Good, sentence, recorded.remark}};
    }
    if (!recorded.remark.isEmpty()) {
        return {{Tone::Error, recorded.remark, sentence}};
    }
    return {{search.step().kind == StepKind::Solved ? Tone::Good : Tone::Warning, sentence}};
}

Commentary::Text Commentary::withBetterStrategy(Text text) const {
    if (facts_.best && facts_.best != run_->frame()->strategy()) {
        text.better = facts_.best;
        text.body = Words::paragraph({text.body, tr("“%1” needs to try only %2.")
                                                     .arg(SearchSource(*facts_.best).title(),
                                                          Words::number(facts_.digitsTried))});
    }
    return text;
}

} // namespace ninefold
