#include "ui/code/program_document.h"

#include <QFileInfo>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>

namespace ninefold {
namespace {

constexpr auto fileKey = "code/file";
constexpr auto keptKey = "code/kept";
constexpr auto conflictSubject = "programFile";
constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

std::variant<Program, CannotRun> tryToRead(const QString& path) {
    try {
        return Program::read(path);
    } catch (const CannotRun& failure) {
        return failure;
    }
}

Program pastedProgram(const QByteArray& source) {
    return Program::pasted(source).value_or(
        Program{.language = &languages::python, .source = source, .isEdited = true});
}

} // namespace

ProgramDocument::ProgramDocument(QPlainTextEdit* editor, const KeptFolder& folder,
                                 Notifier& notifier)
    : editor_(editor), notifier_(&notifier), dialogs_(editor), autosaver_(folder, notifier),
      jobs_(notifier) {
    settleTimer_.setSingleShot(true);
    settleTimer_.setInterval(std::chrono::milliseconds(100));
    settleTimer_.callOnTimeout(this, &ProgramDocument::checkFile);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { settleTimer_.start(); });
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this,
            [this] { settleTimer_.start(); });
    connect(&autosaver_, &ProgramAutosaver::changed, this, &PageDocument::changed);
    connect(editor_, &QPlainTextEdit::textChanged, this, &ProgramDocument::followEdit);
    load(QSettings().value(fileKey).toString(), QSettings().value(keptKey).toString(), true);
}

void ProgramDocument::open(const QString& path) {
    load(QFileInfo(path).absoluteFilePath(), {}, false);
}

void ProgramDocument::discard() {
    autosaver_.forget();
    showSource(original_, true);
}

bool ProgramDocument::takeFile(const QString& path) {
    // On some disks every file is executable, puzzles too.
    const QFileInfo file(path);
    const bool isProgram =
        languageOf(path) != nullptr ||
        (file.isExecutable() && QStringList{"", "exe", "out", "sh"}.contains(file.suffix()));
    if (isProgram) {
        open(path);
    }
    return isProgram;
}

bool ProgramDocument::takeText(const QString& text) {
    const auto program =
        text.size() <= Program::sizeLimit ? Program::pasted(text.toUtf8()) : std::nullopt;
    if (program) {
        replace(program, {}, false);
        keep();
    }
    return program.has_value();
}

bool ProgramDocument::save() {
    if (!hasSource() || program_->path.isEmpty()) {
        return saveAs();
    }
    write(program_->path, false);
    return true;
}

bool ProgramDocument::saveAs() {
    if (hasSource()) {
        dialogs_.askWhereToSaveFile(program_->name(),
                                    [this, generation = generation_](const QString& path) {
                                        if (generation == generation_) {
                                            write(path, true);
                                        }
                                    });
    }
    return hasSource();
}

bool ProgramDocument::canUndo() const {
    return editor_->document()->isUndoAvailable();
}

bool ProgramDocument::canRedo() const {
    return editor_->document()->isRedoAvailable();
}

void ProgramDocument::undo() {
    editor_->undo();
}

void ProgramDocument::redo() {
    editor_->redo();
}

Notice ProgramDocument::storageState() const {
    if (!hasSource()) {
        return {};
    }
    if (!program_->isEdited) {
        return {Tone::Muted, tr("Saved in its file")};
    }
    if (autosaver_.isFailing()) {
        return {Tone::Error, tr("Not kept")};
    }
    return {Tone::Muted,
            program_->path.isEmpty() ? tr("Kept automatically") : tr("Kept, not yet saved")};
}

void ProgramDocument::load(const QString& path, const QString& keptName, bool isRestoring) {
    const auto read = [path, programs = autosaver_.programs()](const std::stop_token&) {
        return std::pair(tryToRead(path), programs.readAll());
    };
    const auto show = [=, this, generation = ++generation_](const auto& result) {
        const auto& [file, all] = result;
        if (generation != generation_) {
            return;
        }
        const auto kept = std::ranges::find_if(all, [&](const KeptProgram& each) {
            return path.isEmpty() ? each.name == keptName : each.path == path;
        });
        if (kept != all.end()) {
            // The edits outlive their file.
            replace(path.isEmpty() ? pastedProgram(kept->source)
                                   : Program{path, languageOf(path), kept->source, true},
                    *kept, isRestoring);
            checkFile();
        } else if (const auto* program = std::get_if<Program>(&file)) {
            replace(*program, {}, isRestoring);
        } else if (isRestoring) {
            replace({}, {}, true);
        } else {
            notifier_->notify({Tone::Error, std::get<CannotRun>(file).text});
        }
    };
    autosaver_.afterWrites([this, read, show] { jobs_.run(read, show); });
}

void ProgramDocument::replace(const std::optional<Program>& program, const KeptProgram& kept,
                              bool isRestored) {
    ++generation_;
    autosaver_.begin(kept);
    program_ = program;
    original_ = program && !program->isEdited ? program->source : kept.original;
    showSource(program ? program->source : QByteArray(), false);
    // Saving would replace the bytes that could not be read.
    editor_->setReadOnly(program && (!hasSource() || !program->isUtf8()));
    notifier_->notify(
        {.tone = Tone::Warning,
         .text = program && !program->isUtf8() ? program->encodingAdvice() : QString(),
         .subject = conflictSubject});
    QSettings().setValue(keptKey, kept.name);
    watchFile();
    listOthers();
    emit replaced(isRestored);
    emit changed();
}

void ProgramDocument::listOthers() {
    const auto read = [programs = autosaver_.programs()](const std::stop_token&) {
        return programs.readAll();
    };
    autosaver_.afterWrites([this, read] {
        jobs_.run(read, [this](const std::vector<KeptProgram>& all) {
            others_ = all;
            std::erase_if(others_, [this](const KeptProgram& kept) {
                return kept.name == autosaver_.name();
            });
        });
    });
}

void ProgramDocument::showSource(const QByteArray& source, bool isUndoable) {
    const QString text = QString::fromUtf8(source).remove(u'\r');
    isFilling_ = true;
    if (isUndoable) {
        const int top = editor_->verticalScrollBar()->value();
        QTextCursor all(editor_->document());
        all.select(QTextCursor::Document);
        all.insertText(text);
        editor_->verticalScrollBar()->setValue(top);
    } else {
        editor_->setPlainText(text);
    }
    isFilling_ = false;
    if (isUndoable) {
        followEdit();
    }
}

void ProgramDocument::followEdit() {
    if (isFilling_ || (program_ && !hasSource())) {
        return;
    }
    // Unlike toPlainText(), this leaves every character as it is.
    const QString text = editor_->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    QByteArray source = original_;
    if (text != QString::fromUtf8(original_).remove(u'\r')) {
        source = text.toUtf8().replace("\n", original_.contains("\r\n") ? "\r\n" : "\n");
        source.prepend(original_.startsWith(byteOrderMark) ? byteOrderMark : "");
    }
    // New colours count as a change of the text too.
    if (source == (program_ ? program_->source : QByteArray())) {
        return;
    }
    if (program_ && !program_->path.isEmpty()) {
        program_->source = source;
        program_->isEdited = source != original_;
        keep();
    } else if (source.isEmpty()) {
        // What comes next is another program, and must not take the place of this one.
        program_.reset();
        autosaver_.begin();
        QSettings().remove(keptKey);
        listOthers();
    } else {
        generation_ += program_ ? 0 : 1;
        program_ = pastedProgram(source);
        keep();
    }
    emit changed();
}

void ProgramDocument::keep() {
    program_->isEdited ? autosaver_.keep(program_->path, original_, program_->source)
                       : autosaver_.forget();
    QSettings().setValue(keptKey, autosaver_.name());
}

void ProgramDocument::write(const QString& path, bool overwrites) {
    using Result = std::variant<std::optional<WriteError>, QByteArray>;
    jobs_.run(
        [path, overwrites, source = program_->source,
         original = original_](const std::stop_token&) {
            const auto file = tryToRead(path);
            if (const auto* theirs = std::get_if<Program>(&file);
                theirs && !overwrites && theirs->source != original && theirs->source != source) {
                return Result(theirs->source);
            }
            return Result(saveAtomically(path, source.toStdString()));
        },
        [this, path, source = program_->source, generation = generation_](const Result& result) {
            const auto* error = std::get_if<0>(&result);
            if (error != nullptr && *error) {
                notifier_->notify(
                    {Tone::Error, tr("%1 could not be saved: %2.")
                                      .arg(QFileInfo(path).fileName(), (*error)->reason)});
            } else if (generation != generation_ || !hasSource()) {
                return;
            } else if (error == nullptr) {
                offerChoice(std::get<QByteArray>(result));
            } else if (languageOf(path) != nullptr) {
                original_ = source;
                program_ = {path, languageOf(path), program_->source, program_->source != source};
                watchFile();
                keep();
                notifier_->notify({.subject = conflictSubject});
                emit changed();
            }
        });
}

void ProgramDocument::checkFile() {
    if (!hasSource() || program_->path.isEmpty()) {
        return;
    }
    // A file that is replaced is no longer watched.
    watchFile();
    jobs_.run([path = program_->path](const std::stop_token&) { return tryToRead(path); },
              [this, generation = generation_](const auto& file) {
                  const auto* theirs = std::get_if<Program>(&file);
                  if (generation != generation_ || theirs == nullptr ||
                      theirs->source == original_) {
                      return;
                  }
                  const bool hasOwnEdits = program_->isEdited && program_->source != theirs->source;
                  hasOwnEdits ? offerChoice(theirs->source) : adoptFile(theirs->source);
              });
}

void ProgramDocument::offerChoice(const QByteArray& theirs) {
    const auto whileOpen = [this](const Callback& act) {
        return [this, act, generation = generation_] {
            if (generation == generation_) {
                act();
            }
        };
    };
    notifier_->notify(
        {.tone = Tone::Warning,
         .text = tr("%1 was changed in another program, and you have changed it here too.")
                     .arg(program_->name()),
         .offers = {{tr("Load the File"), whileOpen([this, theirs] { adoptFile(theirs); })},
                    {tr("Save Mine over It"), whileOpen([this] { write(program_->path, true); })}},
         .subject = conflictSubject});
}

void ProgramDocument::adoptFile(const QByteArray& contents) {
    original_ = program_->source = contents;
    program_->isEdited = false;
    editor_->setReadOnly(!program_->isUtf8());
    showSource(contents, true);
    keep();
    notifier_->confirm(tr("Loaded the changed file"));
    emit changed();
}

void ProgramDocument::watchFile() {
    const QString path = program_ ? program_->path : QString();
    QSettings().setValue(fileKey, path);
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        watcher_.removePath(watched);
    }
    // Many editors save by putting a new file in its place, which only the folder notices.
    if (hasSource() && !path.isEmpty()) {
        watcher_.addPaths({path, QFileInfo(path).path()});
    }
}

} // namespace ninefold
