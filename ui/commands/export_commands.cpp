#include "ui/commands/export_commands.h"

#include "core/io/puzzle_writer.h"
#include "ui/board/board_print.h"
#include "ui/commands/printing.h"
#include "ui/commands/sheet_dialog.h"
#include "ui/widgets/actions.h"

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>

namespace ninefold {

namespace {

bool writeList(const PuzzleList& list, Format format, QIODevice& file, Progress& progress) {
    PuzzleWriter writer(format);
    for (qint64 i = 0; i < list.size; ++i) {
        progress.advance(i, list.size);
        const auto item = list.at(i);
        if (progress.isCancelled() || (item && !writeAll(file, writer.next(item->puzzle)))) {
            return false;
        }
    }
    return writeAll(file, writer.end());
}

PuzzleList whole(const PuzzleList& list, Progress& progress) {
    if (!list.awaitWhole) {
        return list;
    }
    const QString title = progress.stage().text;
    progress.begin(ExportCommands::tr("Waiting until all of the collection is read and rated…"));
    PuzzleList all = list.awaitWhole(progress);
    progress.begin(title);
    return all;
}

} // namespace

ExportCommands::ExportCommands(Session& session, QWidget* window)
    : session_(&session), window_(window), dialogs_(window) {
    actions_ = {
        makeAction(this, {"export", tr("&Export…"), {Qt::CTRL | Qt::Key_E}},
                   [this] { exportList(board()); }),
        makeAction(this, {"savePng", tr("Save the Board as PN&G…")},
                   &ExportCommands::saveBoardAsPng),
        makeAction(this, {"savePdf", tr("Save as P&DF…")}, [this] { savePdf(board()); }),
        makeAction(this, {"print", tr("&Print…"), {QKeySequence::Print}},
                   [this] { print(board()); }),
    };
}

void ExportCommands::exportList(const PuzzleList& list) {
    const bool isSeveral = list.size > 1 || list.awaitWhole;
    std::vector<Format> formats{isSeveral ? Format::Line : Format::Judge};
    std::ranges::copy_if(allFormats, std::back_inserter(formats),
                         [&, first = formats.front()](Format format) {
                             return format != first && (!isSeveral || holdsSeveral(format));
                         });
    dialogs_.askWhereToSave(
        tr("Export"), list.stem, formats, [=, this](const QString& path, Format format) {
            if (isSeveral && !holdsSeveral(format)) {
                emit session_->noticed(
                    {Tone::Error, tr("Nothing was written: a .%1 file holds only one puzzle.")
                                      .arg(suffixOf(format))});
                return;
            }
            write(path, list, [format](QIODevice& file, const PuzzleList& all, Progress& progress) {
                return writeList(all, format, file, progress);
            });
        });
}

void ExportCommands::print(const PuzzleList& list, const std::optional<SheetOptions>& layout) {
    if (!layout) {
        SheetDialog::ask(window_, list,
                         [=, this](const SheetOptions& options) { print(list, options); });
        return;
    }
    const SheetOptions options = *layout;
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(options.paper));
    auto* dialog = new QPrintDialog(printer.get(), window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        if (!printer->outputFileName().isEmpty()) {
            writePages(printer->outputFileName(), printer->pageLayout(), list, options);
            return;
        }
        session_->jobs().start(
            tr("Preparing the pages to print…"), [=](Progress& progress) -> Notice {
                const auto refusal =
                    printSheets(*printer, whole(list, progress), options, progress);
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

void ExportCommands::savePdf(const PuzzleList& list, const std::optional<SheetOptions>& layout) {
    if (!layout) {
        SheetDialog::ask(window_, list,
                         [=, this](const SheetOptions& options) { savePdf(list, options); });
        return;
    }
    dialogs_.askWhereToSaveFile(list.stem + ".pdf", [=, this](const QString& path) {
        const QPageLayout page(QPageSize(layout->paper), QPageLayout::Portrait,
                               QMarginsF(10, 10, 10, 10));
        writePages(path, page, list, *layout);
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
            return writer(file, progress);
        });
    });
}

void ExportCommands::saveBoardAsPng() {
    const QImage shown = pictureSource_ ? pictureSource_() : QImage();
    savePng(board().stem + ".png",
            shown.isNull() ? pictureOf(plainSceneOf(session_->document().puzzle())) : shown);
}

PuzzleList ExportCommands::board() const {
    const Work work = session_->document().snapshot();
    return {1,
            [item = PuzzleList::Item{work.puzzle, work.collection.number}](qint64) { return item; },
            suggestedStem(work)};
}

void ExportCommands::write(const QString& path, const PuzzleList& list, const Writer& writer) {
    if (!session_->saver().allowsCopyAt(path)) {
        return;
    }
    const QString shown = QDir::toNativeSeparators(path);
    session_->jobs().start(
        tr("Writing %1…").arg(QFileInfo(path).fileName()), [=](Progress& progress) -> Notice {
            const PuzzleList all = whole(list, progress);
            const auto error = saveAtomically(path, [&](QIODevice& file) {
                return writer(file, all, progress) && !progress.isCancelled();
            });
            if (!error) {
                return {Tone::Good, tr("Saved %1").arg(shown)};
            }
            return progress.isCancelled()
                       ? Notice{Tone::Plain, tr("Cancelled. %1 was not written.").arg(shown)}
                       : Notice{Tone::Error,
                                tr("Could not save %1: %2. Nothing on disk was changed.")
                                    .arg(shown, error->reason)};
        });
}

void ExportCommands::writePages(const QString& path, const QPageLayout& page,
                                const PuzzleList& list, const SheetOptions& options) {
    write(path, list, [=](QIODevice& file, const PuzzleList& all, Progress& progress) {
        return writePdf(file, page, all, options, progress);
    });
}

} // namespace ninefold
