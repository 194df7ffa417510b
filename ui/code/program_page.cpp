#include "ui/code/program_page.h"

#include "ui/board/board_print.h"
#include "ui/board/board_view.h"
#include "ui/board/cell_marks.h"
#include "ui/code/judgement_display.h"
#include "ui/code/program_options.h"
#include "ui/code/source_editor.h"
#include "ui/code/verdict_card.h"
#include "ui/replay/focus_key_filter.h"
#include "ui/replay/panes/search_scene.h"
#include "ui/replay/panes/transport_bar.h"
#include "ui/widgets/actions.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QHideEvent>

namespace ninefold {

ProgramPage::ProgramPage(Notifier& notifier, const KeptFolder& folder)
    : notifier_(&notifier), editor_(new SourceEditor), document_(editor_, folder, notifier),
      tester_(notifier),
      actions_{
          makeAction(this, {"testProgram", tr("&Test It"), {Qt::CTRL | Qt::Key_R}},
                     &ProgramPage::test),
          makeAction(this, {"stopProgram", tr("Stop")}, [this] { tester_.stop(); }),
          makeAction(
              this,
              {"watchOnPuzzle", tr("&Watch It on My Puzzle"), {}, {}, tr("Watch on my puzzle")},
              [this] { record(puzzle_, [this](const auto& run) { emit replayWanted(run, {}); }); }),
          makeAction(this, {"programTree", tr("Show Its Tr&ee"), {}, {}, tr("Show the tree")},
                     [this] { emit replayWanted(failed()->recorded, replay_.position()); }),
          makeAction(this, {"raceProgram", tr("R&ace It"), {Qt::Key_F6}, {}, tr("Race it")},
                     &ProgramPage::race)},
      toFault_(makeAction(
          this, {"toFault", tr("Back to the &Mistake"), {Qt::Key_W}, {}, tr("Back to the mistake")},
          [this] { transport_.goTo(failed()->fault.step); })),
      opening_(new QMenu(tr("Open or paste"), this)), options_(new ProgramOptions(this)),
      board_(new BoardView(BoardView::Use::Watching)),
      panel_(new ProgramPanel(actions_, opening_, options_, editor_)) {
    auto* transport = new TransportBar(transport_, playback_);
    transport->makeCompact();
    verdict_ = new VerdictCard(transport, toFault_);
    auto* frame = new BoardFrame(board_);
    frame->setFirstNumber(0);
    board_->setObjectName("programBoard");
    replay_.setNames({true});

    BoardWithPanel& body = layOut(frame, panel_);
    body.setFooter(verdict_);
    // Qt 6.4's setFocusProxy() breaks the order of Tab if the first child is a menu.
    body.lower();
    setFocusProxy(board_);
    makeCommands();
    new FocusKeyFilter(this);

    connect(editor_, &SourceEditor::testWanted, actions_.test, &QAction::trigger);
    connect(editor_, &SourceEditor::leaveWanted, this, [this] { setFocus(); });
    connect(&document_, &ProgramDocument::replaced, this, [this](bool isRestored) {
        tester_.clear();
        if (!isRestored) {
            options_->recogniseAgain();
        }
    });
    connect(&document_, &PageDocument::changed, this, &ProgramPage::refresh);
    connect(options_, &ProgramOptions::chosen, this, &ProgramPage::refresh);
    connect(&tester_, &ProgramTester::progressed, this, &ProgramPage::refresh);
    connect(&tester_, &ProgramTester::resultsChanged, this, &ProgramPage::startReplay);
    connect(&replay_, &Run::frameChanged, this, &ProgramPage::showStep);
    refresh();
}

// The transport bar uses the playback, so it must be destroyed before that member is.
ProgramPage::~ProgramPage() {
    delete verdict_;
}

void ProgramPage::setPuzzle(const Grid& clues) {
    puzzle_ = clues;
    refresh();
}

Grid ProgramPage::shownDigits() const {
    return failed() ? failed()->judgement.failure->input : puzzle_;
}

QImage ProgramPage::picture() {
    return pictureOf(board_->scene());
}

void ProgramPage::hideEvent(QHideEvent* event) {
    // Not when the window is only minimised.
    if (!event->spontaneous()) {
        tester_.cancel();
        playback_.pause();
    }
}

void ProgramPage::makeCommands() {
    QAction* open = makeAction(this, {"chooseProgram", tr("&Open a Program…")}, [this] {
        dialogs_.askWhatToOpen(tr("Open a Program"),
                               [this](const QString& path) { document_.open(path); });
    });
    QAction* paste = makeAction(this, {"pasteProgram", tr("&Paste a Program")}, [this] {
        if (!document_.takeText(QGuiApplication::clipboard()->text())) {
            notifier_->notify(
                {Tone::Warning,
                 tr("The clipboard holds no Python, JavaScript, Java, C or C++ program.")});
        }
    });
    opening_->addActions({open, paste});
    opening_->setObjectName("opening");
    connect(opening_, &QMenu::aboutToShow, this, &ProgramPage::fillOpeningMenu);
    connect(board_, &BoardView::returnPressed, this,
            [this, open] { (document_.program() ? actions_.test : open)->trigger(); });
    setCommands({.menu = {open, paste, makeSeparator(this), actions_.test, actions_.stop, toFault_,
                          actions_.watchPuzzle, actions_.tree, actions_.race},
                 .keys = {transport_.runOrPause, transport_.forward, transport_.back,
                          transport_.first, transport_.last}});
}

void ProgramPage::fillOpeningMenu() {
    qDeleteAll(opening_->actions().mid(2));
    if (const auto& program = document_.program(); program && program->isEdited) {
        opening_->addAction(program->path.isEmpty() ? tr("Delete This Code")
                                                    : tr("Discard My Changes"),
                            &document_, &ProgramDocument::discard);
    }
    opening_->addSeparator();
    for (const KeptProgram& kept : document_.others()) {
        const QString when = QLocale().toString(kept.changed, QLocale::ShortFormat);
        const QString text =
            kept.path.isEmpty() ? tr("Code pasted on %1").arg(when)
                                : tr("%1, edited on %2").arg(QFileInfo(kept.path).fileName(), when);
        opening_->addAction(literalMenuText(text), this, [this, kept] { document_.resume(kept); });
    }
}

void ProgramPage::test() {
    tester_.test(*document_.program(), options_->options());
}

void ProgramPage::race() {
    const auto show = [this](const auto& recorded) { emit raceWanted(recorded); };
    if (replayed()) {
        show(failed()->recorded);
    } else {
        record(actions_.watchPuzzle->isEnabled() ? puzzle_ : SpeedReport::gridForRace(), show);
    }
}

void ProgramPage::record(const Grid& clues,
                         const std::function<void(std::shared_ptr<const RecordedRun>)>& done) {
    const auto& report = tester_.results().report;
    const auto chosen = options_->options().rules;
    tester_.record(*document_.program(), clues,
                   !chosen && report && isCurrent() ? report->judgement.rules : chosen, done);
}

void ProgramPage::startReplay() {
    playback_.pause();
    replay_.stop();
    if (const RecordedRun* recorded = replayed()) {
        replay_.start(Search::replay(recorded->recording), endOfRun);
        replay_.goTo(failed()->fault.step);
    }
    refresh();
}

void ProgramPage::refresh() {
    const auto& program = document_.program();
    const ProgramTester::Results& results = tester_.results();
    const bool canRun = program && !tester_.progress();
    // The focused button may be about to be hidden.
    if (qobject_cast<QToolButton*>(focusWidget()) != nullptr && focusWidget()->hasFocus()) {
        setFocus();
    }
    actions_.test->setEnabled(canRun);
    retitle(*actions_.test, tr("&Test It"),
            results.report || results.failure ? tr("Test again") : tr("Test it"));
    actions_.stop->setEnabled(tester_.progress().has_value());
    actions_.watchPuzzle->setEnabled(canRun && !puzzle_.isEmpty() && !hasConflict(puzzle_));
    actions_.tree->setEnabled(canRun && replayed() != nullptr);
    actions_.race->setEnabled(canRun &&
                              (replayed() != nullptr || (results.report && failed() == nullptr)));
    for (QAction* action : commands().keys) {
        action->setEnabled(replayed() != nullptr);
    }

    editor_->setLanguage(program ? program->language : nullptr);
    editor_->setPlaceholderText(program ? tr("An executable has no source to show.")
                                        : tr("Paste or drop your solver here."));
    QMap<int, Tone> marks;
    for (const int line : isCurrent() ? JudgementDisplay::linesOf(results) : std::vector<int>()) {
        marks[line - 1] = marks.isEmpty() ? Tone::Error : Tone::Warning;
    }
    editor_->setMarks(marks);
    const bool isOutdated = (results.report || results.failure) && !isCurrent();
    const QAction* next = likelyNext();
    verdict_->setRunIsNext(next == nullptr);
    panel_->present(
        {program ? program->name() : QString(),
         options_->summary(results.report ? std::optional(results.report->judgement.rules)
                                          : std::nullopt),
         JudgementDisplay::outputOf(results),
         isOutdated ? tr("Changed since the test") : JudgementDisplay::tallyOf(results), next},
        tester_.progress());
    showStep();
}

const QAction* ProgramPage::likelyNext() const {
    if (!tester_.results().report || !isCurrent()) {
        return actions_.test;
    }
    if (failed() == nullptr) {
        return actions_.race;
    }
    return replayed() != nullptr ? nullptr : actions_.test;
}

void ProgramPage::showStep() {
    const ProgramTester::Results& results = tester_.results();
    const std::vector<int> lines = JudgementDisplay::linesOf(results);
    PanelText text = JudgementDisplay::textOf(results);
    QString advice = JudgementDisplay::adviceOf(results);
    int line = lines.empty() ? 0 : lines.front();
    const Variables* variables =
        failed() && failed()->fault.variables ? &*failed()->fault.variables : nullptr;
    if (!isAtFault()) {
        const Search& search = *replay_.frame();
        text.body = replay_.narration().of(search, replay_.lineEvent());
        advice.clear();
        line = replayed()->source.lineAt(search, replay_.lineEvent()) + 1;
        variables = replayed()->variablesAt(search.stepNumber());
    } else if (text.heading.isEmpty()) {
        text = {Tone::Plain, tester_.progress() ? tr("Testing") : tr("Test your own solver"),
                tr("Python, JavaScript, Java, C or C++, as it is: for LeetCode, Baekjoon or a "
                   "course. Ninefold finds a small grid that it gets wrong, and shows the line.")};
        advice = tr("It runs on this computer with your own rights, so test only a program that "
                    "you trust.");
    }
    toFault_->setEnabled(!isAtFault());
    verdict_->present(text, advice, replayed() != nullptr);
    editor_->setCurrentLine(isCurrent() ? line - 1 : -1);
    panel_->showVariables(isCurrent() ? variables : nullptr);
    board_->setScene(scene(), playback_.animationTime());
    describe(Words::paragraph({text.heading, text.body}));
}

BoardScene ProgramPage::scene() const {
    if (failed() == nullptr) {
        return plainSceneOf({puzzle_});
    }
    const std::optional<Cell> cell = failed()->fault.cell;
    // With no cell to blame, the fault is in what it printed.
    if (!replay_.frame() || (isAtFault() && !cell && failed()->judgement.failure->answer)) {
        return JudgementDisplay::sceneOf(*failed()->judgement.failure);
    }
    BoardScene scene = sceneOf(*replay_.frame(), replay_.lineEvent());
    if (isAtFault() && cell) {
        CellAppearance& look = scene.cells[*cell];
        look.tint = Tone::Error;
        look.ring = Ring::Clash;
        look.remark = failed()->fault.text;
    }
    return scene;
}

const ProgramReport* ProgramPage::failed() const {
    const auto& report = tester_.results().report;
    return report && report->judgement.failure ? &*report : nullptr;
}

const RecordedRun* ProgramPage::replayed() const {
    return failed() && failed()->recorded->recording ? failed()->recorded.get() : nullptr;
}

bool ProgramPage::isAtFault() const {
    return replayed() == nullptr || !replay_.frame() || replay_.position() == failed()->fault.step;
}

bool ProgramPage::isCurrent() const {
    return document_.program() && document_.program()->source == tester_.results().source;
}

} // namespace ninefold
