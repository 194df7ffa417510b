#include "ui/commands/file_commands.h"

#include "ui/commands/recent_files_menu.h"
#include "ui/commands/samples.h"
#include "ui/commands/your_puzzles_dialog.h"
#include "ui/widgets/actions.h"

#include <QDir>

namespace ninefold {

FileCommands::FileCommands(Session& session, std::function<Page&()> page, QWidget* window)
    : session_(&session), page_(std::move(page)), dialogs_(window),
      new_(makeAction(this, {"new", tr("&New"), {QKeySequence::New}},
                      [this] { session_->begin({}, Session::Reason::New); })),
      open_(makeAction(this, {"open", tr("&Open…"), {QKeySequence::Open}, Icon::Open, tr("Open")},
                       [this] {
                           dialogs_.askWhatToOpen(page_().ownDocument()
                                                      ? tr("Open a Program or a Puzzle")
                                                      : tr("Open a Puzzle"),
                                                  [this](const QString& path) { open(path); });
                       })),
      openPicture_(makeAction(
          this, {"openPicture", tr("From a photo…")},
          [this] {
              dialogs_.askWhatToOpen(
                  tr("Open a Photo"), [this](const QString& path) { session_->open(path); },
                  tr("Pictures and PDF (%1)")
                      .arg("*.jpg *.jpeg *.png *.webp *.tif *.tiff *.bmp *.gif *.pdf"));
          })),
      yourPuzzles_(
          makeAction(this,
                     {"yourPuzzles",
                      tr("&Your Puzzles…"),
                      {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
                      Icon::List,
                      tr("Your puzzles")},
                     [this, window] { (new YourPuzzlesDialog(*session_, window))->open(); })),
      save_(makeAction(this, {"save", tr("&Save"), {QKeySequence::Save}, Icon::Save},
                       &FileCommands::save)) {
    auto* recent = new RecentFiles(window);
    actions_ = {
        open_,
        recent->menuAction(),
        yourPuzzles_,
        makeSamplesMenu(window)->menuAction(),
        makeSeparator(this),
        save_,
        makeAction(this,
                   {"saveAs", tr("Save &As…"),
                    keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
                   &FileCommands::saveAs),
    };
    connect(recent, &RecentFiles::chosen, this,
            [this](const QString& path) { session_->open(path); });
    connect(&session.saver(), &Saver::nameWanted, this, &FileCommands::askForName);
    connect(session_, &Session::autosaveFailed, this, [this](const Callback& proceed) {
        dialogs_.askAboutUnkeptWork(
            tr("“%1” could not be kept among Your Puzzles. Save it to a file?")
                .arg(session_->document().state().name()),
            [this, proceed] { session_->saver().save(proceed); }, proceed);
    });
}

QMenu* FileCommands::makeSamplesMenu(QWidget* window) {
    auto* menu = new QMenu(tr("Sa&mples"), window);
    menu->setObjectName("samples");
    const auto fill = [this, menu] {
        for (const Puzzle& sample : Samples::all()) {
            menu->addAction(QString::fromStdString(sample.title), this,
                            [this, sample] { session_->begin(sample, Session::Reason::Sample); });
        }
    };
    // Reading them would slow every start.
    connect(menu, &QMenu::aboutToShow, this, fill, Qt::SingleShotConnection);
    return menu;
}

void FileCommands::open(const QString& path) {
    if (PageDocument* own = page_().ownDocument(); own == nullptr || !own->takeFile(path)) {
        session_->open(path);
    }
}

void FileCommands::save() {
    if (PageDocument* own = page_().ownDocument(); own == nullptr || !own->save()) {
        session_->saver().save();
    }
}

void FileCommands::saveAs() {
    if (PageDocument* own = page_().ownDocument(); own == nullptr || !own->saveAs()) {
        askForName([] {});
    }
}

void FileCommands::askForName(const Callback& then) {
    const Document& document = session_->document();
    dialogs_.askWhereToSave(
        tr("Save As"), document.state().suggestedFileName(), {allFormats.begin(), allFormats.end()},
        [this, then, &document, generation = document.generation()](const QString& path,
                                                                    Format format) {
            if (generation == document.generation()) {
                session_->saver().saveAs(path, format, then);
            } else {
                session_->notifier().notify(
                    {Tone::Error,
                     tr("Nothing was saved: another puzzle has come onto the board meanwhile.")});
            }
        });
}

} // namespace ninefold
