#include "ui/replay/engine/jump_actions.h"

#include "core/search/navigation.h"
#include "core/solver/solver.h"
#include "ui/widgets/actions.h"

namespace ninefold {

JumpActions::JumpActions(SearchRun& session, Playback& playback)
    : nextLine(makeAction(this, {"nextLine", tr("Next Line"), {Qt::Key_Down}, {}, tr("Next line")},
                          [this] { stepLine(true); })),
      previousLine(makeAction(this,
                              {"previousLine", tr("Previous Line"), {Qt::SHIFT | Qt::Key_Down}},
                              [this] { stepLine(false); })),
      nextDeadEnd(makeAction(
          this, {"nextDeadEnd", tr("&Next Dead End"), {Qt::SHIFT | Qt::Key_Right}},
          [this] {
              jump({reachNextDeadEnd, saying(tr("There is no dead end after this step."))});
          })),
      previousDeadEnd(makeAction(
          this, {"previousDeadEnd", tr("&Previous Dead End"), {Qt::SHIFT | Qt::Key_Left}},
          [this] {
              jump({reachPreviousDeadEnd, saying(tr("There is no dead end before this step."))});
          })),
      stepOut(makeAction(this, {"stepOut", tr("Step &Out"), {Qt::Key_Up}},
                         [this] { jump({reachReturn}); })),
      firstFault(
          makeAction(this, {"firstFault", {}, {Qt::Key_W}},
                     [this] { source_.recorded() ? findFirstMistake() : findFirstWrongGuess(); })),
      skipIdleArcs(makeSetting(this, {"skipIdleArcs", tr("Skip Arcs That Chan&ge Nothing")}, true)),
      session_(&session), playback_(&playback) {
    const auto forget = [this] {
        isMeasuringGuess_ = false;
        setRemark({});
    };
    setSource(source_);
    connect(session_, &Run::frameChanged, this, forget);
    connect(session_, &SearchRun::viewChanged, this, forget);
    connect(session_, &Run::exploredRangeChanged, this, &JumpActions::measureWrongGuess);
    connect(session_, &SearchRun::summaryReady, this, &JumpActions::reportGuessCost);
}

void JumpActions::setSource(const SearchSource& source) {
    source_ = source;
    skipIdleArcs->setVisible(source.strategy() && source.strategy()->inference->revisesArcs);
    retitle(*firstFault, source.recorded() ? tr("First Mistake") : tr("First &Wrong Guess"),
            tr("First mistake"));
}

void JumpActions::goTo(StepCount step) {
    playback_->pause();
    session_->goTo(step);
}

void JumpActions::goToOption(int level, Candidate option) {
    jump({[=](const Search& from) { return reachOption(from, level, option); },
          saying(tr("The search is solved before it tries %1.")
                     .arg(session_->narration().labelOf(option.cell, option.digit)))});
}

void JumpActions::jump(SearchRun::Move move) {
    playback_->pause();
    session_->enqueue(std::move(move));
}

std::function<void()> JumpActions::saying(const QString& remark) {
    return [this, remark] { setRemark({remark}); };
}

void JumpActions::stepLine(bool isForwards) {
    playback_->pause();
    session_->stepLine(isForwards, skipIdleArcs->isChecked());
}

void JumpActions::findFirstMistake() {
    const RecordedRun& recorded = *source_.recorded();
    const auto goalFrom = [mistake = recorded.mistake](const Search&) {
        return mistake ? std::optional(reachStep(mistake->step)) : std::nullopt;
    };
    jump({goalFrom, saying(recorded.describeMistake({})), [this] {
              const RecordedRun& shown = *source_.recorded();
              setRemark({(shown.isHarmless ? tr("Unusual: %1") : tr("First mistake: %1"))
                             .arg(shown.describeMistake(session_->narration().names)),
                         shown.adviceOnMistake(), shown.mistake->other});
          }});
}

void JumpActions::findFirstWrongGuess() {
    const auto hasSolution = [](const Grid& grid) { return Solver().count(grid, 1) == 1U; };
    jump({[=](const Search&) { return reachFirstWrongGuess(hasSolution); },
          saying(tr("This search never places a wrong digit.")),
          [this] {
              isMeasuringGuess_ = true;
              measureWrongGuess();
          }});
}

// Asked again as the look-ahead goes on, until the guess is seen to be undone.
void JumpActions::measureWrongGuess() {
    if (isMeasuringGuess_ && session_->frame()) {
        session_->lookUpNode(Channel::WrongGuess,
                             {session_->position(), session_->frame()->stepLevel()});
    }
}

void JumpActions::reportGuessCost(Channel channel, const std::optional<NodeSummary>& summary) {
    if (channel != Channel::WrongGuess || !isMeasuringGuess_ || !summary) {
        return;
    }
    isMeasuringGuess_ = summary->outcome == NodeOutcome::Open;
    const int n = Words::pluralOf(summary->cost);
    const std::array sentences{
        tr("First wrong guess: %1. It costs %2 step to find that out."),
        tr("First wrong guess: %1. It costs %2 steps to find that out.", nullptr, n),
        tr("First wrong guess: %1. It costs at least %2 step."),
        tr("First wrong guess: %1. It costs at least %2 steps.", nullptr, n)};
    setRemark({sentences[(isMeasuringGuess_ ? 2 : 0) + (n == 1 ? 0 : 1)].arg(
        session_->narration().labelOf(summary->cell, summary->digit),
        Words::number(summary->cost))});
    emit wrongGuessCostKnown(*summary, session_->frame()->stepLevel());
}

void JumpActions::setRemark(const Remark& remark) {
    if (std::exchange(remark_, remark) != remark) {
        emit remarkChanged();
    }
}

} // namespace ninefold
