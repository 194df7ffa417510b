#include "ui/main_window.h"

#include "core/words/words.h"
#include "ui/collection/collection_dock.h"
#include "ui/commands/mime_data.h"
#include "ui/shell/help.h"
#include "ui/shell/languages.h"
#include "ui/shell/layout_saver.h"
#include "ui/shell/menu_bar.h"
#include "ui/shell/modes.h"
#include "ui/shell/notice_tray.h"
#include "ui/shell/preferences.h"
#include "ui/shell/text_scaler.h"
#include "ui/shell/tool_bar.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/actions.h"

#include <QCloseEvent>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QKeyEvent>
#include <QMenuBar>
#include <QVBoxLayout>

namespace ninefold {

MainWindow::MainWindow()
    : modes_(new Modes(session_, verdict_, exports_,
                       {.open = files_.openAction(),
                        .openPicture = files_.openPictureAction(),
                        .levels = newPuzzles_.levelActions()})),
      edits_(
          session_, [this]() -> Page& { return page(); }, modes_->eraseAction(), this),
      collection_(new CollectionDock(session_, exports_)) {
    buildBody();
    buildBars();
    connectParts();
    new LayoutSaver(this);
    setAcceptDrops(true);
    modes_->setMode(Mode::Clues);
    showTitle();
}

// These use the session, so they must be destroyed before that member is.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete menuBar();
    delete centralWidget();
    delete collection_;
}

void MainWindow::startWatching(const QString& path, const std::optional<Strategy>& strategy,
                               StepCount step) {
    session_.start(path, [=, this] { modes_->watchStep(strategy, step); });
}

Page& MainWindow::page() const {
    return modes_->page();
}

void MainWindow::buildBody() {
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    // The numbers of the rows and columns stand in the other two margins.
    layout->setContentsMargins(0, 0, spacing::card, spacing::group);
    layout->addWidget(modes_);
    notices_ = new NoticeTray(*modes_);
    setCentralWidget(body);
    addDockWidget(Qt::LeftDockWidgetArea, collection_);
}

void MainWindow::buildBars() {
    toolBar_ = new ToolBar({files_.toolBarActions(),
                            {edits_.undoAction(), edits_.redoAction()},
                            modes_->switchActions(),
                            exports_.shareAction()});
    addToolBar(toolBar_);

    QAction* quit =
        makeAction(this, {"quit", tr("&Quit"), keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)},
                   &QWidget::close);
    setMenuBar(
        new MenuBar({.file = QList{files_.newAction()} + newPuzzles_.actions() +
                             QList{makeSeparator(this)} + files_.actions() +
                             QList{exports_.shareAction(), exports_.addToFileAction(),
                                   collection_->menuAction(), makeSeparator(this), quit},
                     .edit = edits_.actions(),
                     .view = QList{(new TextScaler(this))->fullScreenAction()} +
                             Preferences::makeActions(this) +
                             QList{Languages::makeMenu(this, [this] { emit reopeningWanted(); })},
                     .help = Help::makeActions(this, *modes_)},
                    *modes_));
    addActions(exports_.keyActions() +
               QList{edits_.copyForJudgeAction(), modes_->solveAction(), modes_->leaveAction()});
}

void MainWindow::connectParts() {
    modes_->setCollection([this] { return collection_->shown(); });
    exports_.setBoardSource([this] { return ShownBoard{page().shownDigits(), page().picture()}; });
    connect(&session_.document(), &Document::changed, this, &MainWindow::follow);
    connect(&verdict_, &LiveVerdict::changed, this, &MainWindow::showTitle);
    connect(&session_.notifier(), &Notifier::notified, notices_, &NoticeTray::present);
    connect(&session_.notifier(), &Notifier::notified, this, &MainWindow::showStorageState);
    connect(&session_.notifier(), &Notifier::confirmed, toolBar_, &ToolBar::confirm);
    connect(modes_, &Modes::modeAboutToChange, this, [this] { notices_->clear(false); });
    connect(modes_, &Modes::pageChanged, this, &MainWindow::followPage);
    connect(&session_.jobs(), &Jobs::started, notices_, &NoticeTray::track);
    connect(&session_.jobs(), &Jobs::startedReading, notices_, &NoticeTray::trackIfSlow);

    connect(modes_, &Modes::nextGameWanted, this, [this](std::optional<Level> level) {
        if (!collection_->step(1)) {
            newPuzzles_.generate(level);
        }
    });
    connect(collection_, &CollectionDock::digitTyped, this, [this](QKeyEvent* event) {
        page().setFocus();
        QCoreApplication::sendEvent(page().focusWidget(), event);
    });
    connect(collection_, &QDockWidget::visibilityChanged, this, [this](bool visible) {
        if (!visible) {
            page().setFocus();
        }
    });
}

void MainWindow::follow(const Change& change) {
    // An error outlasts edits: it must not vanish under the next key before it has been read.
    notices_->clear(change.cause == Change::Cause::Replaced || change.cause == Change::Cause::Save);
    showTitle();
    showStorageState();
}

void MainWindow::followPage() {
    if (const PageDocument* own = page().ownDocument()) {
        connect(own, &PageDocument::changed, this, &MainWindow::followPage, Qt::UniqueConnection);
    }
    collection_->setSuppressed(page().needsFullWidth());
    edits_.updateActions();
    showStorageState();
}

void MainWindow::showTitle() {
    const DocumentState& state = session_.document().state();
    const QString source = state.sourceName();
    QString name = state.name();
    if (const auto grade = verdict_.findings().grade;
        grade && state.puzzle.title.empty() && source.isEmpty()) {
        name = Words::levelAndRating(grade->rating);
    } else if (!source.isEmpty() && source != name) {
        name = tr("%1 (%2)").arg(name, source);
    }
    // "[*]" is Qt's placeholder for the modified mark, and is escaped by doubling it. We add the
    // program's name ourselves, because Qt's long dash is dropped by window lists that know only
    // ASCII.
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] - Ninefold");
    setWindowModified(session_.document().isModified());
}

void MainWindow::showStorageState() {
    const Document& document = session_.document();
    const DocumentState& state = document.state();
    // Save would not write to a photo, or to a file that holds more than the puzzle.
    const bool hasFile = state.file.format.has_value();
    if (const PageDocument* own = page().ownDocument()) {
        toolBar_->setStorageState(own->storageState().tone, own->storageState().text);
    } else if (hasFile && !document.isModified()) {
        toolBar_->setStorageState(Tone::Muted, tr("Saved in its file"));
    } else if (session_.autosaver().isFailing()) {
        toolBar_->setStorageState(Tone::Error, tr("Not kept"));
    } else if (hasFile) {
        toolBar_->setStorageState(Tone::Muted, tr("Kept, not yet saved"));
    } else {
        toolBar_->setStorageState(Tone::Muted, state.shouldAutosave && !state.puzzle.looksLike({})
                                                   ? tr("Kept automatically")
                                                   : QString());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(session_.mayQuit([this] {
        // Someone who has opened a dialog meanwhile has gone back to work.
        if (std::ranges::none_of(findChildren<QDialog*>(), [](const QDialog* dialog) {
                return dialog->isVisible() && dialog->isModal();
            })) {
            close();
        }
    }));
    if (event->isAccepted()) {
        modes_->stopRuns();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (mayHoldPuzzle(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    openMimeData(*event->mimeData(), session_, page().ownDocument());
    // Accepting a proposed move would make the source delete what it gave.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace ninefold
