#pragma once

#include "core/program/run/program.h"
#include "ui/board/page_document.h"
#include "ui/storage/program_autosaver.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileSystemWatcher>

class QPlainTextEdit;

namespace ninefold {

/// The user's program: its file, the edits to it, and which one was open last. It never runs it.
class ProgramDocument : public PageDocument {
    Q_OBJECT

public:
    /// It fills the editor, and follows what is typed there.
    ProgramDocument(QPlainTextEdit* editor, const KeptFolder& folder, Notifier& notifier);

    /// With the edits so far.
    const std::optional<Program>& program() const { return program_; }
    /// The other programs that are kept, as they were when this one was opened.
    const std::vector<KeptProgram>& others() const { return others_; }

    /// Goes on with unsaved edits to the file, if any were kept.
    void open(const QString& path);
    void resume(const KeptProgram& kept) { load(kept.path, kept.name, false); }
    /// Goes back to what the file holds; or for pasted code, deletes it. Undo brings it back.
    void discard();

    bool takeFile(const QString& path) override;
    bool takeText(const QString& text) override;
    bool save() override;
    bool saveAs() override;
    bool canUndo() const override;
    bool canRedo() const override;
    void undo() override;
    void redo() override;
    Notice storageState() const override;

signals:
    /// Another program has been opened; `isRestored` if it is only the one that was open last.
    void replaced(bool isRestored);

private:
    void load(const QString& path, const QString& keptName, bool isRestoring);
    void replace(const std::optional<Program>& program, const KeptProgram& kept, bool isRestored);
    void listOthers();
    void showSource(const QByteArray& source, bool isUndoable);
    void followEdit();
    void keep();
    void write(const QString& path, bool overwrites);
    void watchFile();
    void checkFile();
    void offerChoice(const QByteArray& theirs);
    void adoptFile(const QByteArray& contents);
    bool hasSource() const { return program_ && program_->language != nullptr; }

    QPlainTextEdit* editor_;
    Notifier* notifier_;
    FileDialogs dialogs_;
    std::optional<Program> program_;
    /// What the file held when we last read or wrote it.
    QByteArray original_;
    std::vector<KeptProgram> others_;
    /// Rises with each program, so that late results for an earlier one are dropped.
    int generation_ = 0;
    bool isFilling_ = false;
    ProgramAutosaver autosaver_;
    QFileSystemWatcher watcher_;
    /// An editor saves in several steps.
    QTimer settleTimer_;
    JobRunner jobs_;
};

} // namespace ninefold
