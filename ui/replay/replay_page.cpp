#include "ui/replay/replay_page.h"

#include "ui/board/board_print.h"
#include "ui/replay/focus_key_filter.h"
#include "ui/replay/panes/code_pane.h"
#include "ui/replay/panes/counters_row.h"
#include "ui/replay/panes/details_pane.h"
#include "ui/replay/panes/source_box.h"
#include "ui/replay/panes/transport_bar.h"
#include "ui/replay/panes/watch_board.h"
#include "ui/replay/panes/watch_panel.h"
#include "ui/replay/race/race_view.h"
#include "ui/replay/slides/range_dialog.h"
#include "ui/replay/slides/slide_deck.h"
#include "ui/replay/tree/tree_pane.h"
#include "ui/share/export_commands.h"
#include "ui/theme/rounded_box.h"

#include <QBoxLayout>
#include <QSettings>

namespace ninefold {
namespace {

constexpr auto detailsKey = "watch/details";

} // namespace

ReplayPage::ReplayPage(ExportCommands& exports, Notifier& notifier,
                       const std::shared_ptr<const RecordedRun>& recorded)
    : exports_(&exports), race_(notifier), commentary_(session_, playback_, notifier),
      compare_(
          makeToggle(this, {"compare", tr("R&ace the Strategies"), {Qt::Key_F6}, {}, tr("Race")})),
      details_(makeToggle(this, {"details", tr("&Details"), {Qt::Key_D}, {}, tr("Show details")})),
      board_(new WatchBoard(session_, notifier, playback_)), sourceBox_(new SourceBox(!recorded)),
      code_(new CodePane(jumps_.nextLine, exports)),
      tree_(new TreePane(session_, playback_, jumps_, exports)),
      detailsPane_(new DetailsPane(session_, code_, tree_, jumps_.skipIdleArcs)),
      counters_(new CountersRow),
      raceView_(
          new RaceView(race_,
                       makeAction(this,
                                  {"leaveRace",
                                   recorded ? tr("Back to my code") : tr("Back to one search"),
                                   {},
                                   Icon::Back},
                                  &ReplayPage::leaveRace),
                       exports, notifier)),
      jumpMenu_(new QMenu(tr("&Jump to"), this)), overlayMenu_(new QMenu(tr("Show"), this)) {
    if (recorded) {
        sources_.emplace_back(recorded);
    }
    details_->setChecked(recorded || QSettings().value(detailsKey).toBool());
    makeCommands();
    buildLayout();
    connectParts();
    arrange();
    new FocusKeyFilter(this);
}

// The widgets use the search, so they must be destroyed before that member is.
ReplayPage::~ReplayPage() {
    delete raceView_;
    delete raceFooter_;
    delete body_;
}

void ReplayPage::start(const Grid& clues, const SearchSource& source) {
    if (std::exchange(clues_, clues) != clues) {
        session_.setBreakpoints({});
    }
    compare_->setChecked(false);
    commentary_.setClues(clues);
    switchTo(source);
    playback_.start();
}

void ReplayPage::resume(const Grid& clues, const SearchSource& source) {
    const bool isSame = clues == clues_ && source.strategy() == source_.strategy();
    const StepCount step = std::exchange(pausedAt_, 0);
    start(clues, source);
    if (isSame && step > 0) {
        jumps_.goTo(step);
    }
}

void ReplayPage::stop() {
    if (session_.frame()) {
        const bool isPaused =
            !playback_.isRunning() && !compare_->isChecked() && !session_.isAtEnd();
        pausedAt_ = isPaused ? session_.position() : 0;
    }
    playback_.pause();
    session_.stop();
    compare_->setChecked(false);
}

void ReplayPage::showStep(StepCount step) {
    details_->setChecked(true);
    jumps_.goTo(step);
}

Grid ReplayPage::shownDigits() const {
    return compare_->isChecked() ? clues_ : session_.frame()->position().grid();
}

QImage ReplayPage::picture() {
    return compare_->isChecked()
               ? raceView_->picture()
               : pictureOf(sceneOf(*session_.frame(), session_.lineEvent(), board_->overlays()));
}

int ReplayPage::noticeWidth() const {
    return compare_->isChecked() ? width() * 2 / 5 : Page::noticeWidth();
}

QPoint ReplayPage::makeRoom(int height) {
    return compare_->isChecked() ? QPoint(width() - noticeWidth(), raceView_->height() - height)
                                 : Page::makeRoom(height);
}

void ReplayPage::makeCommands() {
    const QList<QAction*> landmarks{jumps_.nextDeadEnd, jumps_.previousDeadEnd, jumps_.stepOut,
                                    jumps_.firstFault};
    jumpMenu_->addActions(landmarks);
    jumpMenu_->addSeparator();
    jumpMenu_->addActions({transport_.first, transport_.last, transport_.goToStep});
    overlayMenu_->addActions(board_->overlayActions() +
                             QList{tree_->hideFuture, jumps_.skipIdleArcs});
    auto* saving = new QMenu(tr("E&xport"), this);
    saving->addActions(
        code_->fileActions() +
        QList{tree_->save, makeAction(this, {"saveSlides", tr("Save Steps as Sli&des…")},
                                      &ReplayPage::saveSlides)});

    // These act on the details, so they bring them into sight.
    const QList<QAction*> inDetails =
        QList{jumps_.nextLine, jumps_.previousLine} + tree_->zoomAndPan;
    for (const QAction* action : inDetails) {
        connect(action, &QAction::triggered, this, [this] { details_->setChecked(true); });
    }
    const QList<QAction*> selecting = board_->makeSelectionActions();
    searchActions_ = landmarks + inDetails + selecting + overlayMenu_->actions() +
                     board_->breakpointMenu()->menu()->actions() +
                     QList{board_->breakpointMenu(), saving->menuAction()};
    setCommands(
        {.menu = {transport_.runOrPause, transport_.backwards, transport_.speedMenu->menuAction(),
                  jumpMenu_->menuAction(), board_->breakpointMenu(), makeSeparator(this), compare_,
                  saving->menuAction()},
         .view = QList{details_} + overlayMenu_->actions(),
         .keys = QList{transport_.forward, transport_.back} + inDetails + selecting});
}

void ReplayPage::buildLayout() {
    // Plain buttons: a checked one would look like the primary button.
    const auto toggler = [this](const char* name, const QString& text) {
        return buttonFor(makeAction(this, {name, text}, [this] { details_->trigger(); }));
    };
    plainOnly_ = {toggler("showDetails", tr("Show details"))};
    detailsOnly_ = {buttonFor(overlayMenu_), buttonFor(jumpMenu_)};
    controls_ = new QWidget;
    auto* column = new QVBoxLayout(controls_);
    column->setContentsMargins({});
    column->addWidget(board_->heatScale());
    column->addWidget(counters_);
    column->addWidget(new TransportBar(transport_, playback_, detailsOnly_ + plainOnly_));

    QWidgetList buttons{buttonFor(compare_)};
    if (!isRecording() || sources_.back().recorded()->mistake) {
        detailsOnly_ << (isRecording() ? buttonFor(jumps_.firstFault)
                                       : toggler("hideDetails", tr("Hide details")));
        buttons << detailsOnly_.last();
    }
    if (isRecording()) {
        buttons << buttonFor(makeAction(this,
                                        {"closeReplay", tr("Close the replay"), {}, Icon::Close},
                                        &ReplayPage::backWanted),
                             Qt::ToolButtonIconOnly);
    }
    panel_ = new WatchPanel(sourceBox_, buttons, detailsPane_);
    body_ = &layOut(board_, panel_);
    // Qt 6.4's setFocusProxy() breaks the order of Tab if the first child is a menu.
    body_->lower();
    footer_ = new Card(body_);
    auto* padding = new QVBoxLayout(footer_);
    padding->setContentsMargins(spacing::card, 12, spacing::card, spacing::control);
    padding->setAlignment(Qt::AlignTop);
    footer_->hide();
    raceFooter_ = new QWidget;
    (new QVBoxLayout(raceFooter_))->setContentsMargins(spacing::card, 0, 0, 0);
    raceView_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    raceView_->setContentsMargins(spacing::card, spacing::control, 0, 0);
    raceFooter_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    layout()->addWidget(raceView_);
    layout()->addWidget(raceFooter_);
}

void ReplayPage::connectParts() {
    connect(details_, &QAction::triggered, this,
            [](bool isOn) { QSettings().setValue(detailsKey, isOn); });
    connect(details_, &QAction::toggled, this, &ReplayPage::arrange);
    connect(compare_, &QAction::toggled, this, &ReplayPage::setComparing);
    connect(raceView_, &RaceView::started, this, [this] {
        raceView_->showsCollection() ? playback_.pause() : playback_.start();
        raceFooter_->setHidden(raceView_->showsCollection());
    });
    connect(&race_, &Race::failed, this, [this] { compare_->setChecked(false); });
    connect(sourceBox_, &SourceBox::chosen, this, &ReplayPage::choose);
    connect(panel_, &WatchPanel::switched, this,
            [this](const Strategy& strategy) { choose(SearchSource(strategy)); });
    connect(sourceBox_, &SourceBox::logicChosen, this, &ReplayPage::logicWanted);
    connect(panel_, &WatchPanel::strategyWanted, this, [this](const Strategy& strategy) {
        setFocus();
        start(clues_, SearchSource(strategy));
    });
    connect(code_, &CodePane::listingChanged, this, &ReplayPage::showFrame);
    connect(detailsPane_, &DetailsPane::stepChosen, &jumps_, &JumpActions::goTo);
    connect(tree_, &TreePane::cellPointedAt, board_, &WatchBoard::spotlight);
    connect(&session_, &Run::frameChanged, this, &ReplayPage::showFrame);
    connect(&race_, &Run::frameChanged, this, &ReplayPage::showFrame);
    connect(&session_, &SearchRun::viewChanged, this, &ReplayPage::showFrame);
    connect(&commentary_, &Commentary::changed, this, &ReplayPage::showFrame);
    connect(&playback_, &Playback::changed, this, &ReplayPage::showFrame);
    connect(&jumps_, &JumpActions::remarkChanged, this, [this] {
        board_->spotlight(jumps_.remark().cell);
        showFrame();
    });
}

void ReplayPage::choose(const SearchSource& source) {
    const bool hadEnded = session_.isAtEnd();
    switchTo(source);
    if (hadEnded) {
        playback_.start();
    }
}

void ReplayPage::switchTo(const SearchSource& source) {
    // No pane may show the old frame together with the new source.
    session_.stop();
    source_ = source;
    sourceBox_->present(sources_, source);
    jumps_.setSource(source);
    code_->setSource(source);
    session_.start(source.start(clues_), source.lookAhead());
    emit sourceChanged(source);
}

void ReplayPage::saveSlides() {
    playback_.pause();
    const SlideDeck shown{*session_.frame(),
                          0,
                          0,
                          source_.title(),
                          code_->listing(),
                          {{code_->listing().language() != nullptr}},
                          board_->overlays()};
    RangeDialog::ask(this, session_,
                     [this, shown, start = source_.start(clues_)](StepCount first, StepCount last) {
                         SlideDeck deck = shown;
                         deck.start = first < shown.start.stepNumber() ? start : shown.start;
                         deck.first = first;
                         deck.last = last;
                         exports_->saveFile(tr("steps.pdf"),
                                            [deck](QIODevice& file, Progress& progress) {
                                                return deck.write(file, progress);
                                            });
                     });
}

void ReplayPage::setComparing(bool comparing) {
    playback_.setRun(comparing ? static_cast<Run&>(race_) : session_);
    if (comparing) {
        raceView_->start(clues_, source_, sources_, collection_());
    } else {
        race_.stop();
    }
    arrange();
}

void ReplayPage::leaveRace() {
    if (isRecording()) {
        emit backWanted();
    } else {
        compare_->setChecked(false);
    }
}

void ReplayPage::arrange() {
    const bool isRace = compare_->isChecked();
    const bool isDetailed = details_->isChecked() && !isRace;
    QWidget* const host = isDetailed ? footer_ : panel_;
    (isRace ? raceFooter_ : host)->layout()->addWidget(controls_);
    for (QWidget* widget : plainOnly_ + detailsOnly_) {
        widget->setVisible(!isRace && detailsOnly_.contains(widget) == isDetailed);
    }
    for (QAction* action : std::as_const(searchActions_)) {
        action->setEnabled(!isRace);
    }
    details_->setEnabled(!isRace && !isRecording());
    tree_->hideFuture->setEnabled(isDetailed);
    jumps_.skipIdleArcs->setEnabled(isDetailed);
    tree_->save->setEnabled(isDetailed);
    board_->setDetailed(isDetailed);

    counters_->setVisible(!isRace);
    panel_->setDetailed(isDetailed);
    controls_->show();
    body_->setFooter(isDetailed ? footer_ : nullptr);
    body_->setVisible(!isRace);
    raceView_->setVisible(isRace);
    raceFooter_->setVisible(isRace && !raceView_->showsCollection());

    setFocusProxy(isRace ? static_cast<QWidget*>(raceView_) : board_);
    if (session_.frame()) {
        setFocus();
    }
    showFrame();
    emit needsFullWidthChanged();
}

void ReplayPage::showFrame() {
    if (compare_->isChecked()) {
        describe(race_.isAtEnd() ? tr("All four have finished.") : QString());
        return;
    }
    const bool isDetailed = details_->isChecked();
    session_.setNames({isRecording() || (isDetailed && code_->listing().language() != nullptr)});
    if (!session_.frame()) {
        return;
    }
    const JumpActions::Remark& remark = jumps_.remark();
    const Commentary::Text text =
        remark.text.isEmpty() ? commentary_.textFor(source_, isDetailed)
                              : Commentary::Text{{Tone::Accent, remark.text, remark.advice}};
    panel_->present(source_, text);
    counters_->present(*session_.frame(), isDetailed);
    if (isDetailed) {
        detailsPane_->present();
    }
    describe(playback_.isRunning() ? tr("Running.") : Words::paragraph({text.heading, text.body}));
}

} // namespace ninefold
