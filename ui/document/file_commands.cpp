#include "ui/document/file_commands.h"

#include "ui/common/actions.h"
#include "ui/document/recent_files.h"
#include "ui/document/samples.h"

#include <QDir>

namespace ninefold {

FileCommands::FileCommands(Document& document, QWidget* window)
    : document_(&document), dialogs_(window), recent_(new RecentFiles(window)),
      new_(makeAction(this, {"new", tr("&New"), {QKeySequence::New}, Icon::New},
                      [this] { startOn({}); })),
      open_(makeAction(this, {"open", tr("&Open…"), {QKeySequence::Open}, Icon::Open, tr("Open")},
                       [this] {
                           dialogs_.askWhatToOpen(RecentFiles::lastFolder(),
                                                  [this](const QString& path) { open(path); });
                       })),
      save_(makeAction(this, {"save", tr("&Save"), {QKeySequence::Save}, Icon::Save},
                       [this] { save([] {}); })) {
    actions_ = {
        new_,
        open_,
        recent_->menuAction(),
        makeSamplesMenu(window)->menuAction(),
        makeSeparator(this),
        save_,
        makeAction(this,
                   {"saveAs", tr("Save &As…"),
                    keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
                   [this] { saveAs([] {}); }),
    };
    connect(recent_, &RecentFiles::chosen, this, &FileCommands::open);
}

void FileCommands::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    reading_.cancel();
    reading_.run([absolute](const std::stop_token&) { return loadFile(absolute); },
                 [this, absolute](const LoadResult& result) { adopt(absolute, result); });
}

void FileCommands::secureWork(const Continuation& proceed) {
    if (savesUnderWay_ > 0) {
        // Jobs finish in order, so this one comes back after the saves.
        writing_.run([](const std::stop_token&) { return true; },
                     [this, proceed](bool) { secureWork(proceed); });
    } else if (document_->hasUnsavedWork()) {
        dialogs_.askAboutUnsavedWork(
            document_->displayName(), [this, proceed] { save([=, this] { secureWork(proceed); }); },
            proceed);
    } else {
        proceed();
    }
}

QMenu* FileCommands::makeSamplesMenu(QWidget* window) {
    auto* menu = new QMenu(tr("Sa&mples"), window);
    menu->setObjectName("samples");
    for (const Puzzle& sample : Samples::all()) {
        menu->addAction(QString::fromStdString(sample.title), this,
                        [this, sample] { startOn(sample); });
    }
    return menu;
}

void FileCommands::startOn(const Puzzle& puzzle) {
    reading_.cancel();
    secureWork([this, puzzle] { document_->reset(puzzle); });
}

// The question about unsaved work comes after the reading: a bad file then costs no answer, and
// whatever was typed in the meantime is covered too.
void FileCommands::adopt(const QString& path, const LoadResult& result) {
    const QString name = QFileInfo(path).fileName();
    if (const auto* error = std::get_if<ReadError>(&result)) {
        const QString shown = QDir::toNativeSeparators(path);
        const QString place =
            error->line > 0 ? tr("%1, line %2").arg(shown, QString::number(error->line)) : shown;
        emit noticed({Tone::Error, tr("Could not open %1: %2.").arg(place, describe(*error))});
        return;
    }
    secureWork([=, this, wasSecure = isWorkSecure(), loaded = std::get<LoadedPuzzle>(result)] {
        if (!wasSecure && isWorkSecure()) {
            // The work was saved first, perhaps into this very file.
            open(path);
            return;
        }
        document_->reset(loaded.puzzle, {path, loaded.rewritableAs});
        recent_->remember(path);
        if (loaded.othersFollow) {
            emit noticed(
                {Tone::Accent, tr("%1 holds more than one puzzle. This is the first.").arg(name)});
        }
    });
}

void FileCommands::save(const Continuation& then) {
    const Origin& origin = document_->origin();
    if (origin.format && keepsAllOf(*origin.format, document_->puzzle())) {
        write(origin.path, *origin.format, then);
    } else {
        saveAs(then);
    }
}

void FileCommands::saveAs(const Continuation& then) {
    const QFileInfo source(document_->origin().path);
    const QString stem = source.filePath().isEmpty()
                             ? QDir(RecentFiles::lastFolder()).filePath(tr("puzzle"))
                             : source.dir().filePath(source.completeBaseName());
    dialogs_.askWhereToSave(
        stem + u'.' + suffixOf(Format::Ninefold), Format::Ninefold,
        [this, then](const QString& path, Format format) { write(path, format, then); });
}

void FileCommands::write(const QString& path, Format format, const Continuation& then) {
    const Puzzle puzzle = document_->puzzle();
    const auto finish = [=, this](const std::optional<WriteError>& error) {
        --savesUnderWay_;
        const QString name = QFileInfo(path).fileName();
        if (error) {
            emit noticed({Tone::Error, tr("Could not save %1: %2. Nothing on disk was changed.")
                                           .arg(QDir::toNativeSeparators(path), error->reason)});
            return;
        }
        recent_->remember(path);
        if (!keepsAllOf(format, puzzle)) {
            emit noticed({Tone::Warning, tr("%1 holds the clues only. To keep the entries, notes "
                                            "and title too, save a .ninefold file. To get the "
                                            "solution as text, copy the board.")
                                             .arg(name)});
            return;
        }
        document_->markSaved(puzzle, {path, format});
        emit confirmed(tr("Saved %1").arg(name));
        then();
    };
    ++savesUnderWay_;
    writing_.run(
        [=](const std::stop_token&) { return saveAtomically(path, formatPuzzle(puzzle, format)); },
        finish);
}

} // namespace ninefold
