#include "ui/commands/edit_commands.h"

#include "core/io/puzzle_writer.h"
#include "ui/board/title_fields.h"
#include "ui/commands/mime_data.h"
#include "ui/widgets/actions.h"

#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>

namespace ninefold {

EditCommands::EditCommands(Session& session, std::function<Page&()> page, QAction* erase,
                           QWidget* window)
    : session_(&session), document_(&session.document()), page_(std::move(page)), window_(window),
      undo_(makeAction(
          this,
          {"undo", tr("&Undo"), keysFor(QKeySequence::Undo, Qt::CTRL | Qt::Key_Z), Icon::Undo},
          [this] {
              PageDocument* own = page_().ownDocument();
              own ? own->undo() : session_->undo();
          })),
      redo_(makeAction(this,
                       {"redo", tr("&Redo"),
                        keysFor(QKeySequence::Redo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z), Icon::Redo},
                       [this] {
                           PageDocument* own = page_().ownDocument();
                           own ? own->redo() : session_->redo();
                       })),
      clearEntries_(
          makeAction(this, {"clearEntries", tr("Clear &Entries")}, &EditCommands::clearEntries)),
      clearBoard_(makeAction(this, {"clearBoard", tr("Clear &Board")},
                             [this] { session_->begin({}, Session::Reason::Cleared); })),
      copyForJudge_(makeAction(
          this, {"copyJudge", tr("Copy for an Online Judge"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
          [this] { copy(Format::Judge); })) {
    actions_ = {
        undo_,
        redo_,
        makeSeparator(this),
        makeAction(this, {"copy", tr("&Copy"), keysFor(QKeySequence::Copy, Qt::CTRL | Qt::Key_C)},
                   [this] { copy(Format::Line); }),
        makeAction(this,
                   {"paste", tr("&Paste"), keysFor(QKeySequence::Paste, Qt::CTRL | Qt::Key_V)},
                   [this] {
                       if (const QMimeData* data = QGuiApplication::clipboard()->mimeData()) {
                           openMimeData(*data, *session_, page_().ownDocument());
                       }
                   }),
        makeSeparator(this),
        erase,
        clearEntries_,
        clearBoard_,
        makeSeparator(this),
        makeAction(this, {"title", tr("&Title and Author…"), {Qt::Key_F2}},
                   &EditCommands::askForTitle),
    };
    // The modes that have no cell to clear show none of the three.
    for (QAction* action : {clearEntries_, clearBoard_}) {
        connect(erase, &QAction::visibleChanged, action,
                [=] { action->setVisible(erase->isVisible()); });
    }
    connect(document_, &Document::changed, this, &EditCommands::updateActions);
    updateActions();
}

void EditCommands::copy(Format format) {
    const QString text = QString::fromStdString(formatPuzzle({page_().shownDigits()}, format));
    QGuiApplication::clipboard()->setText(format == Format::Line ? text.trimmed() : text);
    session_->notifier().confirm(tr("Copied the board"));
}

void EditCommands::clearEntries() {
    Puzzle next = document_->puzzle();
    next.clearWork();
    document_->edit(next, tr("Clear Entries"));
}

void EditCommands::askForTitle() {
    auto* dialog = new QDialog(window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Title and Author"));
    auto* form = new QFormLayout(dialog);
    const TitleFields fields(*form, document_->puzzle());
    fields.title->setMinimumWidth(dialog->fontMetrics().height() * 18);
    fields.title->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, fields, generation = document_->generation()] {
        if (generation == document_->generation()) {
            document_->edit(fields.appliedTo(document_->puzzle()), tr("Title"));
        }
    });
    dialog->open();
}

void EditCommands::updateActions() {
    const PageDocument* own = page_().ownDocument();
    const auto toUndo = own ? std::nullopt : session_->undoText();
    const auto toRedo = own ? std::nullopt : session_->redoText();
    undo_->setEnabled(own ? own->canUndo() : toUndo.has_value());
    undo_->setText(toUndo ? tr("&Undo %1").arg(*toUndo) : tr("&Undo"));
    redo_->setEnabled(own ? own->canRedo() : toRedo.has_value());
    redo_->setText(toRedo ? tr("&Redo %1").arg(*toRedo) : tr("&Redo"));

    const Puzzle& puzzle = document_->puzzle();
    clearEntries_->setEnabled(puzzle.hasWork());
    clearBoard_->setEnabled(puzzle.hasWork() || !puzzle.clues.isEmpty());
}

} // namespace ninefold
