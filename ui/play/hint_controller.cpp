#include "ui/play/hint_controller.h"

#include "core/game/moves.h"
#include "core/solver/solver.h"
#include "core/words/words.h"
#include "ui/play/move_input.h"

namespace ninefold {

HintController::HintController(Document& document, Notifier& notifier, const MoveInput& input)
    : document_(&document), notifier_(&notifier), input_(&input) {
    connect(document_, &Document::changed, this, [this](const Change& change) {
        if (change.isOfBoard() && change.cause != Change::Cause::Hint) {
            dismiss();
        }
    });
}

void HintController::advance() {
    for (++pendingStages_; pendingStages_ > 0 && !isSearching_; --pendingStages_) {
        if (hintState_.stage == HintState::Stage::WhereToLook) {
            hintState_.stage = HintState::Stage::Explanation;
        } else if (hintState_.stage == HintState::Stage::Explanation) {
            apply();
        } else {
            startHint();
        }
    }
    emit changed();
}

void HintController::withAllSteps(const Callback& then) {
    if (!allSteps_.empty()) {
        then();
        return;
    }
    jobs_.run([puzzle = document_->puzzle()](
                  const std::stop_token& stop) { return findAllSteps(puzzle, stop); },
              [this, then, position = document_->puzzle()](const std::optional<Hint>& all) {
                  // The hint may have been taken meanwhile.
                  if (position != document_->puzzle()) {
                      return;
                  }
                  countHint();
                  allSteps_ = all->steps;
                  nextOther_ = 0;
                  if (!all->mistakes.empty()) {
                      hintState_ = {HintState::Stage::WhereToLook, *all};
                      emit changed();
                  } else if (!allSteps_.empty()) {
                      then();
                  }
              });
}

void HintController::showAnother() {
    withAllSteps([this] {
        const LogicStep* shown = hintState_.step();
        for (std::size_t tries = 0; tries < allSteps_.size(); ++tries) {
            const std::size_t index = nextOther_++ % allSteps_.size();
            const Deduction& other = allSteps_[index].deduction;
            if (shown == nullptr || other.place != shown->deduction.place ||
                other.remove != shown->deduction.remove) {
                showStep(index, false);
                return;
            }
        }
        notifier_->confirm(tr("There is no other step here"));
    });
}

void HintController::listSteps() {
    withAllSteps([this] {
        isListing_ = true;
        emit changed();
        emit listed();
    });
}

void HintController::showStep(std::size_t index, bool isDisclosed) {
    hintState_ = {isDisclosed ? HintState::Stage::Explanation : HintState::Stage::WhereToLook,
                  {{}, {allSteps_[index]}}};
    emit changed();
}

void HintController::check() {
    dismiss();
    jobs_.run([puzzle = document_->puzzle()](
                  const std::stop_token& stop) { return findMistakes(puzzle, stop); },
              [this](const std::optional<Mistakes>& mistakes) {
                  if (!isSearching_) {
                      countHint();
                      hintState_ = {mistakes->empty() ? HintState::Stage::Approved
                                                      : HintState::Stage::Explanation,
                                    {*mistakes}};
                      emit changed();
                  }
              });
}

void HintController::goBackToFirstMistake() {
    dismiss();
    jobs_.run(
        [puzzle = document_->puzzle(),
         past = document_->state().earlierStates()](const std::stop_token& stop) {
            const auto sound = std::ranges::find_if(past, [&](const Puzzle& state) {
                return Solver(stop).count(state.digits(), 1) != 0U;
            });
            return std::pair(findMistakes(puzzle, stop),
                             sound == past.end() ? std::nullopt : std::optional(*sound));
        },
        [this](const std::pair<std::optional<Mistakes>, std::optional<Puzzle>>& found) {
            if (found.first->wrongEntries.empty()) {
                check();
            } else {
                countHint();
                restore(found.second, found.first->wrongEntries);
            }
        });
}

void HintController::dismiss() {
    jobs_.cancel();
    hintState_ = {};
    allSteps_.clear();
    isListing_ = false;
    isSearching_ = false;
    pendingStages_ = 0;
    emit changed();
}

void HintController::countHint() {
    if (!isSolved(document_->puzzle())) {
        document_->countHint();
    }
}

void HintController::startHint() {
    isSearching_ = true;
    hintState_ = {};
    jobs_.run([puzzle = document_->puzzle()](
                  const std::stop_token& stop) { return findHint(puzzle, stop); },
              [this](const std::optional<Hint>& hint) {
                  isSearching_ = false;
                  countHint();
                  const bool isFinished = hint->mistakes.empty() && hint->steps.empty();
                  hintState_ = {isFinished ? HintState::Stage::None : HintState::Stage::WhereToLook,
                                *hint};
                  if (pendingStages_ > 0) {
                      --pendingStages_;
                      advance();
                  }
                  emit changed();
              });
}

void HintController::apply() {
    const Puzzle& puzzle = document_->puzzle();
    const HintState taught = std::exchange(hintState_, {});
    const Mistakes& mistakes = taught.hint.mistakes;
    allSteps_.clear();
    isListing_ = false;
    if (const LogicStep* step = taught.step()) {
        const auto& place = step->deduction.place;
        hintState_ =
            taught.stepsDone + 1 == taught.hint.steps.size()
                ? HintState{HintState::Stage::Done, taught.hint, taught.stepsDone}
                : HintState{HintState::Stage::WhereToLook, taught.hint, taught.stepsDone + 1};
        document_->edit(moves::apply(puzzle, *step, input_->tidiesNotes()), tr("Hint"),
                        place ? std::optional(place->cell) : std::nullopt, Change::Cause::Hint);
    } else if (!mistakes.wrongEntries.empty()) {
        takeOut(mistakes.wrongEntries);
    } else if (!mistakes.missingNotes.empty()) {
        document_->edit(moves::restoreNotes(puzzle, mistakes.missingNotes), tr("Restore Notes"),
                        mistakes.missingNotes.first(), Change::Cause::Hint);
    }
}

void HintController::takeOut(CellSet wrongEntries) {
    document_->edit(moves::retract(document_->puzzle(), wrongEntries), tr("Take Out Wrong Entries"),
                    wrongEntries.first(), Change::Cause::Hint);
}

void HintController::restore(const std::optional<Puzzle>& earlier, CellSet wrongEntries) {
    Puzzle next = document_->puzzle();
    if (!earlier) {
        takeOut(wrongEntries);
        notifier_->notify(
            {Tone::Accent,
             tr("The order of the earlier moves is not known, so only the wrong entries "
                "were taken out: %1.")
                 .arg(Words::of(wrongEntries))});
        return;
    }
    // The move that followed the sound position is the mistake.
    Puzzle after = next;
    for (const Puzzle& state : document_->state().earlierStates()) {
        if (state == *earlier) {
            break;
        }
        after = state;
    }
    const Cell cell = *std::ranges::find_if(
        allCells, [&](Cell each) { return after.entries[each] != earlier->entries[each]; });
    next.takeWorkOf(*earlier);
    document_->edit(next, tr("Go Back to the First Mistake"), cell);
    notifier_->notify(
        {Tone::Accent,
         tr("This is the board just before your mistake in %1. Undo brings the later moves back.")
             .arg(Words::of(cell))});
}

} // namespace ninefold
