#pragma once

#include "core/logic/hint.h"
#include "core/words/explanation.h"
#include "ui/document/document.h"
#include "ui/tasks/job_runner.h"

namespace ninefold {

class MoveInput;

/// How far the player has got with a hint.
struct HintState {
    enum class Stage : std::uint8_t {
        None,
        /// The player's moves were checked, and have no mistake.
        Approved,
        /// The hint has made its last move.
        Done,
        /// The technique, and where to look.
        WhereToLook,
        /// The evidence, without the digit.
        Explanation,
    };

    Stage stage = Stage::None;
    Hint hint{};
    std::size_t stepsDone = 0;

    /// Null if the hint is about mistakes, or there is no hint.
    const LogicStep* step() const {
        return stepsDone < hint.steps.size() ? &hint.steps[stepsDone] : nullptr;
    }
};

/// Finds hints and checks the player's moves, off the window's thread. Any edit other than its own
/// dismisses the hint.
class HintController : public QObject {
    Q_OBJECT

public:
    HintController(Document& document, Notifier& notifier, const MoveInput& input);

    const HintState& hintState() const { return hintState_; }
    bool isSearching() const { return isSearching_; }

    /// Starts a hint, or takes it one stage further. Calls made during the search are queued.
    void advance();
    /// Shows where to look for a step that concludes something else.
    void showAnother();
    /// Finds all steps, and lists them until the hint is dismissed or taken.
    void listSteps();
    const LogicalPath& listedSteps() const { return allSteps_; }
    bool isListing() const { return isListing_; }
    void showStep(std::size_t index, bool isDisclosed);
    void check();
    /// Restores the latest position that had a solution, as a new undo step.
    void goBackToFirstMistake();
    void dismiss();

signals:
    void changed();
    void listed();

private:
    void countHint();
    void startHint();
    /// Calls back once `allSteps_` is known, unless a mistake has to be shown.
    void withAllSteps(const Callback& then);
    void apply();
    void takeOut(CellSet wrongEntries);
    void restore(const std::optional<Puzzle>& earlier, CellSet wrongEntries);

    Document* document_;
    Notifier* notifier_;
    const MoveInput* input_;
    HintState hintState_;
    /// For the position on the board, or empty.
    LogicalPath allSteps_;
    std::size_t nextOther_ = 0;
    bool isListing_ = false;
    bool isSearching_ = false;
    int pendingStages_ = 0;
    JobRunner jobs_{*notifier_, [this] { dismiss(); }};
};

} // namespace ninefold
