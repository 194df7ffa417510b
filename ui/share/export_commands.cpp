#include "ui/share/export_commands.h"

#include "core/io/limits.h"
#include "core/io/line_file.h"
#include "core/words/words.h"
#include "ui/share/printing.h"
#include "ui/widgets/actions.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>

#include <ranges>

namespace ninefold {

namespace {

Notice noticeOf(const std::variant<Addition, WriteError>& result, const QString& file) {
    if (const auto* error = std::get_if<WriteError>(&result)) {
        return {Tone::Error,
                ExportCommands::tr("Could not save %1: %2. Nothing on disk was changed.")
                    .arg(file, error->reason)};
    }
    const auto [outcome, number] = std::get<Addition>(result);
    switch (outcome) {
    case Addition::Outcome::Added:
        return {Tone::Good,
                ExportCommands::tr("Added to %1 as puzzle %2.").arg(file, Words::number(number))};
    case Addition::Outcome::AlreadyThere:
        return {Tone::Accent, ExportCommands::tr("%1 has it already, as puzzle %2.")
                                  .arg(file, Words::number(number))};
    case Addition::Outcome::NotLines:
        return {Tone::Error, ExportCommands::tr(
                                 "Nothing was added: %1 is not a plain file of one puzzle a line.")
                                 .arg(file)};
    case Addition::Outcome::TooLarge:
        return {Tone::Error, ExportCommands::tr("Nothing was added: %1 is larger than %2 MiB.")
                                 .arg(file, Words::number(limits::extendedBytes >> 20))};
    case Addition::Outcome::Changed:
        return {Tone::Error,
                ExportCommands::tr("Nothing was added: %1 changed meanwhile. Please try again.")
                    .arg(file)};
    default:
        return {Tone::Plain, ExportCommands::tr("Cancelled. %1 was not written.").arg(file)};
    }
}

std::optional<WorkParts> nothingLeftOutIf(bool isWritten) {
    return isWritten ? std::optional(WorkParts()) : std::nullopt;
}

Notice noticeOfSaving(const QString& file, WorkParts leftOut) {
    if (!leftOut) {
        return {Tone::Good, ExportCommands::tr("Saved %1").arg(file)};
    }
    return {Tone::Warning,
            ExportCommands::tr("Saved %1. Its format cannot hold these, so they were left out: %2.")
                .arg(file, Words::all(namesOf(leftOut)))};
}

} // namespace

ExportCommands::ExportCommands(Session& session, QWidget* window)
    : session_(&session), window_(window), dialogs_(window),
      share_(makeShareAction({"share", tr("S&hare or Print…"), {}, Icon::Share, tr("Share")},
                             ShareDialog::Purpose::Copy)),
      addToFile_(makeAction(this, {"addToFile", tr("Add to a Collection &File…")},
                            &ExportCommands::addToFile)),
      keyActions_{makeShareAction({"export", tr("Export…"), {Qt::CTRL | Qt::Key_E}},
                                  ShareDialog::Purpose::Export),
                  makeShareAction({"print", tr("Print…"), {QKeySequence::Print}},
                                  ShareDialog::Purpose::Print)} {
    connect(session_, &Session::autosaveOfPastedFailed, this,
            [this](const PuzzleList& puzzles, const Callback& proceed) {
                dialogs_.askAboutUnkeptWork(
                    tr("The puzzles that you pasted could not be kept. Save them to a file?"),
                    [=, this] { exportList(puzzles, Format::Line, proceed); }, proceed);
            });
}

QAction* ExportCommands::makeShareAction(const ActionSpec& spec, ShareDialog::Purpose purpose) {
    return makeAction(this, spec, [this, purpose] {
        (new ShareDialog(window_, *this, *session_, shownBoard_(), purpose))->open();
    });
}

void ExportCommands::share(const PuzzleList& list) {
    (new ShareDialog(window_, *this, session_->notifier(), list))->open();
}

void ExportCommands::exportList(const PuzzleList& list, Format suggested, const Callback& then) {
    const bool isSeveral = list.size > 1 || list.awaitWhole;
    std::vector<Format> formats{suggested};
    std::ranges::copy_if(allFormats, std::back_inserter(formats), [&](Format format) {
        return format != suggested && (!isSeveral || holdsSeveral(format));
    });
    dialogs_.askWhereToSave(
        tr("Export"), list.stem, formats, [=, this](const QString& path, Format format) {
            if (isSeveral && !holdsSeveral(format)) {
                session_->notifier().notify(
                    {Tone::Error, tr("Nothing was written: a .%1 file holds only one puzzle.")
                                      .arg(suffixOf(format))});
                return;
            }
            write(
                path, list,
                [format](QIODevice& file, const PuzzleList& all, Progress& progress) {
                    return all.write(format, file, progress);
                },
                then);
        });
}

void ExportCommands::copyList(const PuzzleList& list, Format format) {
    const auto text = std::make_shared<std::optional<QString>>();
    const auto task = [=](Progress& progress) -> Notice {
        QBuffer lines;
        lines.open(QIODevice::WriteOnly);
        const PuzzleList all = list.whole(progress);
        if (!all.write(format, lines, progress) || progress.isCancelled()) {
            return {Tone::Plain, tr("Cancelled. Nothing was copied.")};
        }
        *text = QString::fromUtf8(lines.data());
        const auto count =
            std::ranges::count_if(std::views::iota(qint64{0}, all.size),
                                  [&](qint64 i) { return !all.isDamaged || !all.isDamaged(i); });
        return {Tone::Good, tr("Puzzles copied: %1.").arg(Words::number(count))};
    };
    session_->jobs().start(tr("Copying the selection…"), task, [text] {
        if (*text) {
            QGuiApplication::clipboard()->setText(**text);
        }
    });
}

void ExportCommands::addToFile() {
    const Puzzle puzzle = session_->document().puzzle();
    if (puzzle.clues.isEmpty()) {
        session_->notifier().notify(
            {Tone::Warning, tr("The board is empty, so there is nothing to add.")});
        return;
    }
    dialogs_.askWhatToAddTo([=, this](const QString& path) {
        session_->jobs().start(
            tr("Writing %1…").arg(QFileInfo(path).fileName()),
            [=](Progress& progress) {
                return noticeOf(addToLineFile(path, puzzle, progress.stopToken()),
                                QFileInfo(path).fileName());
            },
            [this, path] { session_->refreshCollection(path); });
    });
}

void ExportCommands::print(const PuzzleList& list, const SheetOptions& layout) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(layout.paper));
    auto* dialog = new QPrintDialog(printer.get(), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        const SheetOptions options = withChoicesOf(*printer, layout);
        if (!printer->outputFileName().isEmpty()) {
            writePages(printer->outputFileName(), printer->pageLayout(), list, options);
            return;
        }
        session_->jobs().start(
            tr("Preparing the pages to print…"), [=](Progress& progress) -> Notice {
                const auto refusal = printSheets(*printer, list.whole(progress), options, progress);
                if (!refusal) {
                    return {Tone::Good, tr("Sent to the printer.")};
                }
                return progress.isCancelled()
                           ? Notice{Tone::Plain, tr("Printing was cancelled. Nothing was sent.")}
                           : Notice{Tone::Error,
                                    tr("The printer did not take the job. %1").arg(*refusal)};
            });
    });
    dialog->open();
}

void ExportCommands::savePdf(const PuzzleList& list, const SheetOptions& layout) {
    dialogs_.askWhereToSaveFile(list.stem + ".pdf", [=, this](const QString& path) {
        const QPageLayout page(QPageSize(layout.paper), QPageLayout::Portrait,
                               QMarginsF(10, 10, 10, 10));
        writePages(path, page, list, layout);
    });
}

void ExportCommands::savePng(const QString& suggestedName, const QImage& image) {
    saveFile(suggestedName,
             [image](QIODevice& file, Progress&) { return image.save(&file, "PNG"); });
}

void ExportCommands::saveFile(const QString& suggestedName,
                              const std::function<bool(QIODevice&, Progress&)>& writer) {
    dialogs_.askWhereToSaveFile(suggestedName, [this, writer](const QString& path) {
        write(path, {}, [writer](QIODevice& file, const PuzzleList&, Progress& progress) {
            return nothingLeftOutIf(writer(file, progress));
        });
    });
}

void ExportCommands::write(const QString& path, const PuzzleList& list, const Writer& writer,
                           const Callback& then) {
    if (!session_->saver().allowsCopyAt(path)) {
        return;
    }
    const QString shown = QDir::toNativeSeparators(path);
    const auto isSaved = std::make_shared<bool>();
    session_->jobs().start(
        tr("Writing %1…").arg(QFileInfo(path).fileName()),
        [=](Progress& progress) -> Notice {
            const PuzzleList all = list.whole(progress);
            std::optional<WorkParts> leftOut;
            const auto error = saveAtomically(path, [&](QIODevice& file) {
                leftOut = writer(file, all, progress);
                return leftOut && !progress.isCancelled();
            });
            *isSaved = !error;
            if (*isSaved) {
                return noticeOfSaving(shown, *leftOut);
            }
            return progress.isCancelled()
                       ? Notice{Tone::Plain, tr("Cancelled. %1 was not written.").arg(shown)}
                       : Notice{Tone::Error,
                                tr("Could not save %1: %2. Nothing on disk was changed.")
                                    .arg(shown, error->reason)};
        },
        [isSaved, then] {
            if (*isSaved) {
                then();
            }
        });
}

void ExportCommands::writePages(const QString& path, const QPageLayout& page,
                                const PuzzleList& list, const SheetOptions& options) {
    write(path, list, [=](QIODevice& file, const PuzzleList& all, Progress& progress) {
        return nothingLeftOutIf(writePdf(file, page, all, options, progress));
    });
}

} // namespace ninefold
