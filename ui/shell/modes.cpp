#include "ui/shell/modes.h"

#include "core/words/words.h"
#include "ui/code/code_page.h"
#include "ui/commands/samples.h"
#include "ui/enter/enter_page.h"
#include "ui/play/play_page.h"
#include "ui/watch/watch_page.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/segmented_switch.h"

#include <QAbstractItemView>

namespace ninefold {

Modes::Modes(Session& session, LiveVerdict& verdict, ExportCommands& exports, SharedActions shared)
    : session_(&session), document_(&session.document()), verdict_(&verdict), exports_(&exports),
      shared_(std::move(shared)),
      switches_(makeChoices(
          this, {{"enter", tr("&Clues"), {Qt::Key_F3}, Icon::Enter},
                 {"play", tr("&Play"), {Qt::Key_F4}, Icon::Play},
                 {"watch", tr("&Watch"), {Qt::Key_F5}, Icon::Watch},
                 {"myProgram", tr("&My Code"), {Qt::Key_F7}, Icon::Code, tr("My code")}})),
      leave_(makeAction(this, {"leaveWatch", tr("&Go Back"), {Qt::Key_Escape}}, &Modes::goBack)) {
    shared_.erase =
        makeAction(this, {"erase", tr("Clear Ce&ll"), {Qt::Key_Delete}, {}, tr("Erase")},
                   [this] { page().erase(); });
    shared_.solve = makeAction(
        this, {"solve", tr("&Solve"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}},
        &Modes::solve);
    shared_.watchSample =
        makeAction(this, {"watchSample", tr("Watch a sample solved")}, &Modes::watchSample);
    for (qsizetype i = 0; i < switches_.size(); ++i) {
        switches_[i]->setIconVisibleInMenu(false);
        connect(switches_[i], &QAction::triggered, this,
                [this, i] { request(static_cast<Mode>(i)); });
    }
    enter_ = new EnterPage(session, verdict, shared_);
    addWidget(enter_);

    connect(document_, &Document::changed, this, &Modes::follow);
    connect(session_, &Session::viewWanted, this, &Modes::restoreView);
    connect(session_, &Session::programWanted, this, [this](const QString& path) {
        setMode(Mode::Code);
        page().ownDocument()->takeFile(path);
    });
    connect(verdict_, &LiveVerdict::changed, this, &Modes::warnOfFailure);
}

void Modes::setMode(Mode mode) {
    emit modeAboutToChange();
    puzzleAtSwitch_ = document_->puzzle();
    // The pages that are left may change what they show, which is no news.
    const bool wasSwitching = std::exchange(isSwitching_, true);
    stopRuns();
    QWidget* next = nullptr;
    if (mode == Mode::Watch) {
        warned_ = false;
        document_->markSolutionSeen();
        watchPage().watch(document_->puzzle().clues);
        next = watch_;
    } else if (mode == Mode::Code) {
        returnsToWatch_ = mode_ == Mode::Watch || (mode_ == Mode::Code && returnsToWatch_);
        codePage().setPuzzle(document_->puzzle().clues);
        next = code_;
    } else {
        editingPage(mode).setCursorCell(*editingPage(editingMode_).cursorCell());
        editingMode_ = mode;
        next = &editingPage(mode);
    }
    mode_ = mode;
    setCurrentWidget(next);
    isSwitching_ = wasSwitching;
    session_->setView({editingMode_ == Mode::Play, mode == Mode::Watch});
    showPage();
}

void Modes::stopRuns() {
    if (watch_ != nullptr) {
        watch_->stop();
    }
    if (code_ != nullptr) {
        code_->closeReplay();
    }
}

// Watch and My code end at any edit but one of the title, so that the edit is seen.
void Modes::follow(const Change& change) {
    const Puzzle& puzzle = document_->puzzle();
    puzzleAtSwitch_.title = puzzle.title;
    puzzleAtSwitch_.author = puzzle.author;
    const bool leaves = mode_ != editingMode_ && puzzle != puzzleAtSwitch_;
    // After a replacement, the session says which mode to show.
    if (leaves && change.cause != Change::Cause::Replaced) {
        setMode(editingMode_);
    }
}

void Modes::restoreView(KeptView view) {
    const bool watches = view.isWatching && !hasConflict(document_->puzzle().clues);
    setMode(view.isPlaying ? Mode::Play : Mode::Clues);
    if (watches) {
        setMode(Mode::Watch);
    }
}

void Modes::watchStep(const std::optional<Strategy>& strategy, StepCount step) {
    if (!explainClash(tr("There is nothing to search, because the clues clash."))) {
        setMode(Mode::Watch);
        watch_->showStep(strategy, step);
    }
}

Page& Modes::editingPage(Mode mode) {
    if (mode == Mode::Play && play_ == nullptr) {
        play_ = new PlayPage(*document_, session_->notifier(), *verdict_, shared_);
        addWidget(play_);
        connect(play_, &PlayPage::nextWanted, this, &Modes::nextGameWanted);
    }
    return mode == Mode::Play ? static_cast<Page&>(*play_) : *enter_;
}

WatchPage& Modes::watchPage() {
    if (watch_ == nullptr) {
        watch_ = new WatchPage(*exports_, session_->notifier(), collection_);
        addWidget(watch_);
        connect(watch_, &PageStack::currentChanged, this, &Modes::showPage);
    }
    return *watch_;
}

CodePage& Modes::codePage() {
    if (code_ == nullptr) {
        code_ = new CodePage(*exports_, session_->notifier(), session_->autosaver().folder());
        addWidget(code_);
        connect(code_, &PageStack::currentChanged, this, [this] {
            if (code_->replay() != nullptr &&
                code_->replay()->clues() == document_->puzzle().clues) {
                document_->markSolutionSeen();
            }
            showPage();
        });
    }
    return *code_;
}

void Modes::showPage() {
    if (isSwitching_) {
        return;
    }
    updateGeometry();
    connect(&page(), &Page::modeWanted, this, &Modes::request, Qt::UniqueConnection);
    connect(&page(), &Page::needsFullWidthChanged, this, &Modes::pageChanged, Qt::UniqueConnection);
    // Someone who is moving through a collection's table keeps the focus there.
    QWidget* const focused = window()->focusWidget();
    if (std::exchange(shownPage_, &page()) != &page() ||
        qobject_cast<QAbstractItemView*>(focused) == nullptr || isAncestorOf(focused)) {
        page().setFocus();
    }
    switches_[static_cast<int>(mode_)]->setChecked(true);
    shared_.erase->setVisible(mode_ == editingMode_);
    leave_->setEnabled(mode_ != editingMode_);
    emit pageChanged();
}

void Modes::goBack() {
    if (mode_ == Mode::Code && code_->replay() != nullptr) {
        code_->closeReplay();
    } else {
        setMode(mode_ == Mode::Code && returnsToWatch_ ? Mode::Watch : editingMode_);
    }
}

void Modes::request(Mode mode) {
    if (mode != Mode::Watch) {
        setMode(mode);
        return;
    }
    const bool needsPuzzle = document_->puzzle().clues.isEmpty() && mode_ != Mode::Watch;
    if (needsPuzzle) {
        setMode(editingMode_);
        session_->notifier().notify(
            {Tone::Accent,
             tr("There is no puzzle to watch yet."),
             {{tr("Watch a Sample"), [this] { watchSample(); }},
              {tr("Watch the Empty Board"), [this] { setMode(Mode::Watch); }}}});
    } else if (!explainClash(tr("There is nothing to search, because the clues clash."))) {
        setMode(Mode::Watch);
        warnOfFailure();
    }
}

// The verdict may come just after the search starts.
void Modes::warnOfFailure() {
    if (mode_ == Mode::Watch && verdict_->findings().verdict == Verdict::None &&
        !std::exchange(warned_, true)) {
        session_->notifier().notify(
            {Tone::Warning,
             tr("These clues have no solution, so this search is going to fail. It has to try "
                "everything to find that out, which can take very long."),
             {{tr("Find the Wrong Clue"), [this] { setMode(Mode::Clues); }}}});
    }
}

void Modes::watchSample() {
    session_->begin(Samples::forShow(), Session::Reason::Sample, [this] { setMode(Mode::Watch); });
}

void Modes::solve() {
    setMode(editingMode_);
    if (!explainClash(tr("There is no solution, because the clues clash."))) {
        verdict_->solve();
        if (verdict_->findings().verdict == Verdict::None) {
            // Only Clues can say why.
            setMode(Mode::Clues);
        }
    }
}

bool Modes::explainClash(const QString& consequence) {
    const auto conflicts = findConflicts(document_->puzzle().clues);
    if (!conflicts.empty()) {
        setMode(Mode::Clues);
        session_->notifier().notify(
            {Tone::Warning, Words::paragraph({consequence, Words::of(conflicts.front())})});
    }
    return !conflicts.empty();
}

} // namespace ninefold
